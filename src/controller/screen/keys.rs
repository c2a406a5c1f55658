//! What each key and each move of the mouse asks for. The screens decide what comes of it.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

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
    Suspend,
    /// The window has changed, or may have been drawn over.
    Redraw,
}

pub fn action(event: Event) -> Option<Action> {
    match event {
        // Windows reports releases too.
        Event::Key(key) if key.kind != KeyEventKind::Release => key_action(key),
        Event::Mouse(mouse) => {
            let position = Position::new(mouse.column, mouse.row);
            match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Some(Action::Click(position)),
                MouseEventKind::Moved => Some(Action::Hover(position)),
                MouseEventKind::ScrollUp => Some(Action::Scroll(-1)),
                MouseEventKind::ScrollDown => Some(Action::Scroll(1)),
                _ => None,
            }
        }
        Event::Resize(..) => Some(Action::Redraw),
        _ => None,
    }
}

fn key_action(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Action> {
    // Shift never matters. Control with Alt is how Windows reports AltGr, which types text.
    let is_control = modifiers.contains(KeyModifiers::CONTROL);
    let is_alt = modifiers.contains(KeyModifiers::ALT);
    Some(match code {
        KeyCode::Char(c) if is_control && !is_alt => match c.to_ascii_lowercase() {
            'c' | '\\' => Action::Quit,
            'z' => Action::Suspend,
            'l' => Action::Redraw,
            'j' | 'm' => Action::Enter,
            'h' => Action::Erase,
            _ => return None,
        },
        KeyCode::Char(_) if is_alt && !is_control => return None,
        KeyCode::Char(c) => match c.to_ascii_lowercase() {
            digit @ '0'..='9' => Action::Digit(digit as u8 - b'0'),
            ' ' | 'w' => Action::Wait,
            'h' => Action::Hint,
            '?' => Action::Help,
            'q' => Action::Quit,
            'r' => Action::Again,
            'n' => Action::New,
            'c' => Action::Continue,
            '-' => Action::Left,
            '+' => Action::Right,
            _ => return None,
        },
        KeyCode::Left => Action::Left,
        KeyCode::Right => Action::Right,
        KeyCode::Up | KeyCode::BackTab => Action::Up,
        KeyCode::Down | KeyCode::Tab => Action::Down,
        KeyCode::Home => Action::First,
        KeyCode::End => Action::Last,
        KeyCode::Enter => Action::Enter,
        KeyCode::Backspace => Action::Erase,
        KeyCode::Esc => Action::Back,
        _ => return None,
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

#[cfg(test)]
mod tests {
    use super::*;

    fn press(c: char, modifiers: KeyModifiers) -> Option<Action> {
        action(Event::Key(KeyEvent::new(KeyCode::Char(c), modifiers)))
    }

    #[test]
    fn one_press_is_one_move_where_releases_are_reported_too() {
        let key = |kind| KeyEvent::new_with_kind(KeyCode::Char('3'), KeyModifiers::NONE, kind);
        let kinds = [KeyEventKind::Press, KeyEventKind::Release];
        assert_eq!(kinds.map(|kind| action(Event::Key(key(kind)))), [Some(Action::Digit(3)), None]);
    }

    #[test]
    fn caps_lock_shifted_digits_alt_gr_and_line_feeds_work() {
        assert_eq!(press('W', KeyModifiers::SHIFT), Some(Action::Wait));
        assert_eq!(press('7', KeyModifiers::SHIFT), Some(Action::Digit(7)));
        assert_eq!(press('?', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Action::Help));
        assert_eq!(press('j', KeyModifiers::CONTROL), Some(Action::Enter));
        assert_eq!(press('C', KeyModifiers::CONTROL), Some(Action::Quit));
    }

    #[test]
    fn shortcuts_and_pastes_make_no_move() {
        assert_eq!(press('1', KeyModifiers::ALT), None);
        assert_eq!(press('w', KeyModifiers::CONTROL), None);
        assert_eq!(action(Event::Paste("123".into())), None);
    }
}
