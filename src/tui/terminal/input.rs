//! What the user did, in the same terms on every platform.

use ratatui::layout::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// An automatic repeat of a key that is held down.
    Held(Key),
    /// The Esc just before was not a key, but the first byte of an escape sequence whose other
    /// bytes came late.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only the Unix decoder can find that out"))]
    NotEsc,
    Click(Position),
    Hover(Position),
    /// The wheel, in rows downwards.
    Scroll(isize),
    /// The window has to be drawn afresh, perhaps at a new size.
    Redraw,
    /// Ctrl-C, a signal or a closed window.
    Quit,
}

/// A key without Control or Alt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A letter is in lower case, and a full-width character has become its ASCII form.
    Char(char),
    Enter,
    Backspace,
    Esc,
    Tab,
    BackTab,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
}

/// Input, or something that the `Terminal` deals with itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Input(Input),
    /// The window has gained the focus, or lost it.
    Focus(bool),
    /// The window has changed, or may have been drawn over.
    Redraw,
    Suspend,
    /// The process runs again after a stop.
    #[cfg_attr(not(unix), allow(dead_code))]
    Continue,
}

impl Event {
    pub fn typed(c: char) -> Self {
        const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
        let c = match c {
            '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET).unwrap_or(c),
            '\u{3000}' => ' ',
            _ => c,
        };
        Key::Char(c.to_ascii_lowercase()).into()
    }

    /// What Control with `letter` means.
    pub fn control(letter: char) -> Option<Self> {
        Some(match letter.to_ascii_lowercase() {
            'c' | '\\' => Input::Quit.into(),
            'h' => Key::Backspace.into(),
            'i' => Key::Tab.into(),
            'j' | 'm' => Key::Enter.into(),
            'l' => Self::Redraw,
            'z' => Self::Suspend,
            _ => return None,
        })
    }
}

impl From<Input> for Event {
    fn from(input: Input) -> Self {
        Self::Input(input)
    }
}

impl From<Key> for Event {
    fn from(key: Key) -> Self {
        Input::Key(key).into()
    }
}
