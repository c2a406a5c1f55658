//! Actions, and the table that gives a screen its keys, its footer and its help.

use ratatui::layout::Position;

use crate::tui::{
    terminal::{Input, Key},
    widgets::{KeyHint, Menu},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Digit(u8),
    Erase,
    /// Through a ring, a list or a replay.
    Step(isize),
    /// Of a number.
    Adjust(isize),
    Confirm,
    Wait,
    Hint,
    Undo,
    Restart,
    Again,
    New,
    Mistake,
    Continue,
    Scores,
    Seed,
    Moles,
    Help,
    Back,
    /// The `Back` just before, which left the screen open, is taken back.
    NotBack,
    Quit,
    Click(Position),
    Hover(Position),
    /// The wheel, which only ever scrolls.
    Scroll(isize),
    /// A key that is not in the table.
    Other(Key),
    /// An effect has been shown for long enough.
    Tick,
    /// The screen has come to the top, or work in the background is done.
    Refresh,
}

type Text = &'static str;

/// One row of a screen's table.
pub struct Binding {
    keys: Vec<(Key, Action)>,
    pub hint: KeyHint,
}

/// With no `word`, it is left out of the footer. [`DIGITS`] stands for all ten.
pub fn bind(label: &str, word: Text, help: Text, keys: &[(Key, Action)]) -> Binding {
    Binding { keys: keys.into(), hint: KeyHint { keys: label.into(), word, help } }
}

pub fn letter(letter: char, action: Action, word: Text, help: Text) -> Binding {
    bind(&letter.to_string(), word, help, &[(Key::Char(letter), action)])
}

pub fn enter(word: Text, help: Text) -> Binding {
    bind("Enter", word, help, &[(Key::Enter, Action::Confirm)])
}

pub fn undoing() -> [Binding; 2] {
    [
        letter('u', Action::Undo, "undo", "take a move back"),
        letter('r', Action::Restart, "restart", "take them all back"),
    ]
}

pub const WAITING: &[(Key, Action)] =
    &[(Key::Char(' '), Action::Wait), (Key::Char('w'), Action::Wait)];
pub const DIGITS: (Key, Action) = (Key::Char('0'), Action::Digit(0));
/// So far that it reaches either end.
const FAR: isize = isize::MAX / 2;

/// Every way through a list, for the row `↑↓`.
pub const THROUGH_A_LIST: &[(Key, Action)] = &[
    (Key::Up, Action::Step(-1)),
    (Key::BackTab, Action::Step(-1)),
    (Key::Down, Action::Step(1)),
    (Key::Tab, Action::Step(1)),
    (Key::PageUp, Action::Step(-10)),
    (Key::PageDown, Action::Step(10)),
    (Key::Home, Action::Step(-FAR)),
    (Key::End, Action::Step(FAR)),
];

/// `rows`, and those that end every table. `word` and `help` are for Esc.
pub fn table(mut rows: Vec<Binding>, word: Text, help: Text) -> Vec<Binding> {
    rows.push(bind("Esc", word, help, &[(Key::Esc, Action::Back)]));
    rows.push(letter('?', Action::Help, "help", "this page"));
    rows.push(letter('q', Action::Quit, "quit", "quit; Ctrl-C does too"));
    rows
}

/// What `input` asks of a screen with this `table`.
pub fn action(input: Input, table: &[Binding]) -> Option<Action> {
    let look_up = |key| {
        let digit = if let Key::Char(c) = key { c.to_digit(10) } else { None };
        let wanted = digit.map_or(key, |_| DIGITS.0);
        let found = table.iter().flat_map(|row| &row.keys).find(|(known, _)| *known == wanted);
        found.map_or(Action::Other(key), |&(_, action)| {
            digit.map_or(action, |digit| Action::Digit(digit as u8))
        })
    };
    match input {
        Input::Key(key) => Some(look_up(key)),
        // A key that is held down goes on moving, but makes no move.
        Input::Held(key) => Some(look_up(key))
            .filter(|action| matches!(action, Action::Step(_) | Action::Adjust(_) | Action::Erase)),
        Input::Click(position) => Some(Action::Click(position)),
        Input::Hover(position) => Some(Action::Hover(position)),
        Input::Scroll(rows) => Some(Action::Scroll(rows)),
        Input::Quit => Some(Action::Quit),
        Input::NotEsc => Some(Action::NotBack),
    }
}

/// Moves the selection as `action` asks, and says whether it chooses the selected entry.
pub fn choose(menu: &mut Menu, action: Action) -> bool {
    match action {
        Action::Step(rows) | Action::Scroll(rows) => menu.step(rows),
        Action::Hover(position) | Action::Click(position) => {
            let entry = menu.entry_at(position);
            menu.selected = entry.unwrap_or(menu.selected);
            return entry.is_some() && matches!(action, Action::Click(_));
        }
        _ => {}
    }
    action == Action::Confirm
}

pub fn hints(table: Vec<Binding>) -> Vec<KeyHint> {
    table.into_iter().map(|row| row.hint).collect()
}
