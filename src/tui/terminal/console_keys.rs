//! Turns the events that crossterm reads on a Windows console into this module's events. It is
//! also built for the tests of other platforms.

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::input::{Event, Input, Key};

/// The letters on the C key of Russian, Serbian, Greek, Hebrew, Arabic and Thai keyboards. For
/// Ctrl-C, crossterm reports that letter and not the control code.
const C_ON_OTHER_LAYOUTS: [char; 6] = ['с', 'ц', 'ψ', 'ב', 'ؤ', 'แ'];

pub fn translate(event: event::Event) -> Option<Event> {
    match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => translate_key(key),
        event::Event::Mouse(mouse) => {
            let position = Position::new(mouse.column, mouse.row);
            Some(Event::Input(match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => Input::Click(position),
                MouseEventKind::Moved => Input::Hover(position),
                MouseEventKind::ScrollUp => Input::Scroll(-1),
                MouseEventKind::ScrollDown => Input::Scroll(1),
                _ => return None,
            }))
        }
        event::Event::FocusGained => Some(Event::Focus(true)),
        event::Event::FocusLost => Some(Event::Focus(false)),
        event::Event::Resize(..) => Some(Event::Redraw),
        _ => None,
    }
}

fn translate_key(KeyEvent { code, modifiers, .. }: KeyEvent) -> Option<Event> {
    let is_control = modifiers.contains(KeyModifiers::CONTROL);
    let is_alt = modifiers.contains(KeyModifiers::ALT);
    let key = match code {
        // Windows reports AltGr as Control with Alt, and crossterm fills in the key's plain character
        // where that types nothing. Of the game's keys, only `?` ever takes AltGr.
        KeyCode::Char(c) if is_control && is_alt => return (c == '?').then(|| Event::typed(c)),
        KeyCode::Char(c) if is_control => {
            let is_c = c.to_lowercase().any(|letter| C_ON_OTHER_LAYOUTS.contains(&letter));
            return Event::control(if is_c { 'c' } else { c });
        }
        KeyCode::Char(c) if !is_alt => return Some(Event::typed(c)),
        KeyCode::BackTab => Key::BackTab,
        _ if !modifiers.is_empty() => return None,
        KeyCode::Enter => Key::Enter,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(key.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_release_is_no_key() {
        let key = |kind| KeyEvent::new_with_kind(KeyCode::Char('3'), KeyModifiers::NONE, kind);
        let kinds = [KeyEventKind::Press, KeyEventKind::Release];
        let events = kinds.map(|kind| translate(event::Event::Key(key(kind))));
        assert_eq!(events, [Some(Event::typed('3')), None]);
    }

    #[test]
    fn shift_and_alt_gr_type_text_and_shortcuts_do_not() {
        let press = |code, modifiers| translate_key(KeyEvent::new(code, modifiers));
        let (control, alt) = (KeyModifiers::CONTROL, KeyModifiers::ALT);
        assert_eq!(press(KeyCode::Char('W'), KeyModifiers::SHIFT), Some(Key::Char('w').into()));
        assert_eq!(press(KeyCode::Char('?'), control | alt), Some(Key::Char('?').into()));
        assert_eq!(press(KeyCode::Char('C'), control), Some(Input::Quit.into()));
        assert_eq!(press(KeyCode::Char('w'), control), None);
        assert_eq!(press(KeyCode::Char('1'), alt), None);
        assert_eq!(press(KeyCode::Enter, alt), None);
        for key in ['1', 'w', ' ', 'q'] {
            assert_eq!(press(KeyCode::Char(key), control | alt), None);
        }
    }

    #[test]
    fn ctrl_c_quits_on_a_cyrillic_or_greek_layout() {
        let control = |c| translate_key(KeyEvent::new(KeyCode::Char(c), KeyModifiers::CONTROL));
        assert_eq!(['с', 'С', 'ψ', 'Ψ'].map(control), [Some(Input::Quit.into()); 4]);
        assert_eq!(control('й'), None);
    }
}
