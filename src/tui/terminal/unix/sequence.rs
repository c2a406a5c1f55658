//! Finding where the bytes of a key or of a terminal's report end, and what they mean.
//!
//! A parser of ECMA-48 won't do, because keyboards break its grammar:
//! `ESC O 2 Q`, `ESC [ [ A`, `ESC [ 2 $`,
//! Alt with a space or with Enter, and the raw bytes of an X10 mouse report.

use ratatui::layout::Position;

use crate::tui::terminal::input::{Event, Input, Key};

pub const ESC: u8 = 0x1b;
const BELL: u8 = 0x07;
/// No key or report has a longer number.
const MOST_DIGITS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sequence {
    Unfinished,
    Event(Event),
    /// The sequence is complete, but the game has no use for it.
    Ignored,
    /// The last byte can't belong to the sequence before it.
    Broken,
    PasteStart,
}

impl From<Option<Event>> for Sequence {
    fn from(event: Option<Event>) -> Self {
        event.map_or(Self::Ignored, Self::Event)
    }
}

/// Parses `bytes`. The caller adds one byte at a time, so all but the last were `Unfinished`.
pub fn parse(bytes: &[u8]) -> Sequence {
    match *bytes {
        [ESC] | [ESC, b'[' | b'O' | b'?'] => Sequence::Unfinished,
        // xterm sends a zero for a column that the report can't hold.
        [ESC, b'[', b'M', ref report @ ..] if matches!(report.last(), None | Some(0 | b' '..)) => {
            x10_mouse(report)
        }
        [ESC, _, .., BELL] if is_reply(bytes) => Sequence::Ignored,
        [_, .., last] if is_shortcut(last) => Sequence::Broken,
        [ESC, _, .., ..b' '] => Sequence::Broken,
        _ if is_reply(bytes) => Sequence::Unfinished,
        // The Linux console's function keys.
        [ESC, b'[', b'['] => Sequence::Unfinished,
        [ESC, b'[', b'[', _] => Sequence::Ignored,
        [ESC, b'[' | b'O', ref before @ .., last] => control_sequence(bytes[1], before, last),
        // The keypad of a VT52.
        [ESC, b'?', b'l'..=b'y' | b'M'] => Sequence::Ignored,
        [ESC, b'?', _] => Sequence::Broken,
        // The Linux console's Shift-Tab.
        [ESC, b'\t'] => Sequence::Event(Key::BackTab.into()),
        // Alt with a key.
        [ESC, ref key @ ..] => match character(key) {
            Sequence::Event(_) => Sequence::Ignored,
            other => other,
        },
        _ => character(bytes),
    }
}

/// Whether `byte` is Ctrl-C or another shortcut. These bytes interrupt any unfinished sequence, so
/// the shortcuts always work.
pub fn is_shortcut(byte: u8) -> bool {
    matches!(
        character(&[byte]),
        Sequence::Event(Event::Input(Input::Quit) | Event::Redraw | Event::Suspend)
    )
}

/// Whether `bytes` start a string: OSC, DCS, APC, PM or SOS. Only `ESC \` or a bell ends one.
pub fn is_reply(bytes: &[u8]) -> bool {
    matches!(bytes, [ESC, b']' | b'P' | b'_' | b'^' | b'X', ..])
}

/// Whether `bytes` are more likely Alt with a key and then more typing than a terminal's reply or a
/// VT52 keypad code. Alt with `]` or `P` starts in the same way, so such bytes are probably that
/// key and then other keys.
pub fn is_unlikely(bytes: &[u8]) -> bool {
    let [ESC, introducer, text @ ..] = bytes else { return false };
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    match (introducer, text, &text[digits..]) {
        (b']', [b'l' | b'L'], _) | (b'_', [b'G'], _) => false,
        (b']', _, []) => digits > 4,
        (b']', _, [next]) => *next != b';',
        (b'P', _, []) => !matches!(text, [b'0'..=b'2']),
        (b'P', _, [next]) => !b"!$+=>|;".contains(next),
        (b'_' | b'^' | b'X' | b'?', [_], _) => true,
        _ => false,
    }
}

fn character(bytes: &[u8]) -> Sequence {
    match str::from_utf8(bytes).map(|text| text.chars().next()) {
        Ok(Some('\x7f')) => Sequence::Event(Key::Backspace.into()),
        // Control takes 64 off a key's code.
        Ok(Some(..' ')) => Event::control((bytes[0] + 64).into()).into(),
        Ok(c) => c.filter(|c| !c.is_control()).map(Event::typed).into(),
        Err(error) if error.error_len().is_none() => Sequence::Unfinished,
        Err(_) if bytes.len() > 1 => Sequence::Broken,
        Err(_) => Sequence::Ignored,
    }
}

/// What follows `ESC [` or `ESC O`: parameters, and a letter or sign to end them.
fn control_sequence(introducer: u8, parameters: &[u8], last: u8) -> Sequence {
    let digits = parameters.iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
    let key = match (introducer, parameters, last) {
        // rxvt's Shift with a key. After other parameters, `$` is in the middle of a reply.
        (_, [_, ..], b'$') if digits == parameters.len() => return Sequence::Ignored,
        (_, _, b'0'..=b'9') if digits == MOST_DIGITS => return Sequence::Broken,
        (b'O', [], b' ') => return Sequence::Ignored,
        (b'[', [b'<', numbers @ ..], b'M') => return text_mouse(numbers, 0),
        (b'[', [b'<', ..], b'm') => return Sequence::Ignored,
        (b'[', [b'<', ..], _) if !matches!(last, b'0'..=b';' | b'-') => return Sequence::Broken,
        (_, _, b' '..=b'?') => return Sequence::Unfinished,
        (_, _, 0x7f..) => return Sequence::Broken,
        (b'[', _, b'M') => return text_mouse(parameters, 32),
        (b'[', b"200", b'~') => return Sequence::PasteStart,
        (b'[', [], b'I' | b'O') => return Sequence::Event(Event::Focus(last == b'I')),
        (b'[', [], b'Z') => Key::BackTab,
        (b'O', [], b'M') => Key::Enter,
        (_, [], b'A') => Key::Up,
        (_, [], b'B') => Key::Down,
        (_, [], b'C') => Key::Right,
        (_, [], b'D') => Key::Left,
        (_, [], b'H') | (_, b"1" | b"7", b'~') => Key::Home,
        (_, [], b'F') | (_, b"4" | b"8", b'~') => Key::End,
        (_, b"5", b'~') => Key::PageUp,
        (_, b"6", b'~') => Key::PageDown,
        _ => return Sequence::Ignored,
    };
    Sequence::Event(key.into())
}

/// A mouse report of three numbers in decimal. urxvt adds an `offset` to the button.
fn text_mouse(numbers: &[u8], offset: u16) -> Sequence {
    let numbers: Option<Vec<u16>> =
        String::from_utf8_lossy(numbers).split(';').map(|number| number.parse().ok()).collect();
    match numbers.as_deref() {
        Some(&[button, column, row]) => mouse(button.wrapping_sub(offset), column, row).into(),
        _ => Sequence::Ignored,
    }
}

/// A mouse report of three numbers, each in one byte.
fn x10_mouse(report: &[u8]) -> Sequence {
    let Ok(report) = <[u8; 3]>::try_from(report) else { return Sequence::Unfinished };
    let [button, column, row] = report.map(|byte| byte.saturating_sub(b' ').into());
    mouse(button, column, row).into()
}

/// The event of a mouse report, whose columns and rows count from 1.
fn mouse(button: u16, column: u16, row: u16) -> Option<Event> {
    let position = Position::new(column.checked_sub(1)?, row.checked_sub(1)?);
    Some(Event::Input(match button {
        0 => Input::Click(position),
        35 => Input::Hover(position),
        64 => Input::Scroll(-1),
        65 => Input::Scroll(1),
        _ => return None,
    }))
}
