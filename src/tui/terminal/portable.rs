//! Input through crossterm, where there are no Unix signals or job control to think of.

use std::{
    io,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Position;

use super::input::{Event, Input, Key};

pub struct Source;

impl Source {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// Waits until something happens or `deadline` passes.
    pub fn read(&mut self, deadline: Option<Instant>) -> io::Result<Vec<(Event, Instant)>> {
        let timeout = deadline.map(|at| at.saturating_duration_since(Instant::now()));
        let mut events = Vec::new();
        let mut is_ready = timeout.map_or(Ok(true), event::poll)?;
        while is_ready {
            events.extend(translate(event::read()?));
            is_ready = event::poll(Duration::ZERO)?;
        }
        let now = Instant::now();
        Ok(events.into_iter().map(|event| (event, now)).collect())
    }

    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub fn wait_for_foreground(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().spawn(work)
}

pub fn can_suspend() -> bool {
    false
}

pub fn is_foreground() -> bool {
    true
}

/// Keeps unread keys out of the shell. A console's mouse events are not text, and do no harm.
pub fn discard_input(_is_mouse_moving: bool) {
    while event::poll(Duration::ZERO).unwrap_or(false) && event::read().is_ok() {}
}

fn translate(event: event::Event) -> Option<Event> {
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
        // Control with Alt is how Windows reports AltGr, which types text.
        KeyCode::Char(c) if is_control == is_alt => return Some(Event::typed(c)),
        KeyCode::Char(c) if is_control => return Event::control(c),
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
    }
}
