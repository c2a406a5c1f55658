//! What each key and each move of the mouse asks for. The screens decide what comes of it.

use ratatui::layout::Position;

use crate::terminal::{Input, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Digit(u8),
    Erase,
    Left,
    Right,
    Up,
    Down,
    First,
    Last,
    Enter,
    Wait,
    Hint,
    Help,
    Back,
    Again,
    New,
    Continue,
    Click(Position),
    Hover(Position),
    /// The wheel, which only ever scrolls.
    Scroll(isize),
    Quit,
}

pub fn action(input: Input) -> Option<Action> {
    match input {
        Input::Key(key) => key_action(key),
        // A held key only ever aims or steps.
        Input::Held(key) => key_action(key).filter(|action| action.step().is_some()),
        Input::Click(position) => Some(Action::Click(position)),
        Input::Hover(position) => Some(Action::Hover(position)),
        Input::Scroll(rows) => Some(Action::Scroll(rows)),
        Input::Quit => Some(Action::Quit),
    }
}

fn key_action(key: Key) -> Option<Action> {
    Some(match key {
        Key::Char(digit @ '0'..='9') => Action::Digit(digit as u8 - b'0'),
        Key::Char(' ' | 'w') => Action::Wait,
        Key::Char('h') => Action::Hint,
        Key::Char('?') => Action::Help,
        Key::Char('q') => Action::Quit,
        Key::Char('r') => Action::Again,
        Key::Char('n') => Action::New,
        Key::Char('c') => Action::Continue,
        Key::Left | Key::Char('-') => Action::Left,
        Key::Right | Key::Char('+') => Action::Right,
        Key::Up | Key::BackTab => Action::Up,
        Key::Down | Key::Tab => Action::Down,
        Key::Home => Action::First,
        Key::End => Action::Last,
        Key::Enter => Action::Enter,
        Key::Backspace => Action::Erase,
        Key::Esc => Action::Back,
        Key::Char(_) | Key::PageUp | Key::PageDown => return None,
    })
}

impl Action {
    /// Which way this goes through a ring or a list.
    pub fn step(self) -> Option<isize> {
        match self {
            Self::Left | Self::Up => Some(-1),
            Self::Right | Self::Down => Some(1),
            _ => None,
        }
    }
}
