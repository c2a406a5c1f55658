//! Actions, and the table that gives a screen its keys, its footer and its help.

use ratatui::layout::Position;

use super::terminal::{Input, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A letter of the screen's table. The screen decides what the letter means.
    Letter(char),
    Digit(u8),
    Erase,
    /// Moves through a ring, a list or a replay.
    Step(isize),
    /// Raises or lowers a number.
    Adjust(isize),
    Confirm,
    Help,
    Back,
    /// Undoes the preceding `Back`, whose Esc has turned out to start an escape sequence. If that
    /// `Back` closed a screen, the stack reopens the screen instead. That Esc has turned out to be
    /// the start of an escape sequence, and no key.
    UndoBack,
    Quit,
    Click(Position),
    Hover(Position),
    /// The wheel, which only ever scrolls.
    Scroll(isize),
    /// A key that is not in the table.
    Unbound(Key),
    /// A key or a click that was meant for the screen before. It must decide nothing.
    Stray,
    /// It is time for the next picture of the turn's animation.
    Tick,
    /// The screen has come to the top, or work in the background is done.
    Refresh,
}

/// One row of a screen's table.
pub struct Binding {
    /// How the keys are written: `Enter`, `←→`.
    pub label: String,
    /// The footer's word for the keys. If it is empty, the footer leaves the keys out.
    pub word: &'static str,
    /// The help page's sentence for the keys.
    pub help: &'static str,
    keys: Vec<(Key, Action)>,
}

impl Binding {
    /// The same keys, left out of a footer that has no room for them.
    pub fn unlisted(self) -> Self {
        Self { word: "", ..self }
    }
}

pub fn bind(
    label: &str,
    word: &'static str,
    help: &'static str,
    keys: &[(Key, Action)],
) -> Binding {
    Binding { label: label.into(), word, help, keys: keys.into() }
}

pub fn letter(letter: char, word: &'static str, help: &'static str) -> Binding {
    bind(&letter.to_string(), word, help, &[(Key::Char(letter), Action::Letter(letter))])
}

pub fn enter(word: &'static str, help: &'static str) -> Binding {
    bind("Enter", word, help, &[(Key::Enter, Action::Confirm)])
}

/// A whole table: `rows`, followed by Esc, help and quit. `word` and `help` describe Esc.
pub fn table(mut rows: Vec<Binding>, word: &'static str, help: &'static str) -> Vec<Binding> {
    rows.push(bind("Esc", word, help, &[(Key::Esc, Action::Back)]));
    rows.push(bind("?", "help", "this page", &[(Key::Char('?'), Action::Help)]));
    rows.push(bind("q", "quit", "quit; Ctrl-C does too", &[(Key::Char('q'), Action::Quit)]));
    rows
}

/// In a table, this stands for all ten digits.
pub const DIGITS: (Key, Action) = (Key::Char('0'), Action::Digit(0));
/// A step so long that it reaches either end.
const FAR: isize = isize::MAX / 2;

/// All the keys that move through a list. A table shows them as `↑↓`.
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

/// What `input` asks of a screen with this `table`.
pub fn action(input: Input, table: &[Binding]) -> Option<Action> {
    let look_up = |key| {
        let digit = if let Key::Char(c) = key { c.to_digit(10) } else { None };
        let wanted = digit.map_or(key, |_| DIGITS.0);
        let found = table.iter().flat_map(|row| &row.keys).find(|(known, _)| *known == wanted);
        found.map_or(Action::Unbound(key), |&(_, action)| {
            digit.map_or(action, |digit| Action::Digit(digit as u8))
        })
    };
    match input {
        Input::Key(key) => Some(look_up(key)),
        // A key that is held down goes on stepping or erasing, but never swings or chooses.
        Input::Held(key) => Some(look_up(key))
            .filter(|action| matches!(action, Action::Step(_) | Action::Adjust(_) | Action::Erase)),
        Input::Click(position) => Some(Action::Click(position)),
        Input::Hover(position) => Some(Action::Hover(position)),
        Input::Scroll(rows) => Some(Action::Scroll(rows)),
        Input::Quit => Some(Action::Quit),
        Input::NotEsc => Some(Action::UndoBack),
        Input::Redraw => None,
    }
}
