//! From the bytes that a Unix terminal sends to crossterm's events.

use std::time::{Duration, Instant};

use anstyle_parse::{Params, Parser, Perform};
use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

const ESC: u8 = 0x1b;
/// After this much silence, a sequence is not going to be finished, and a lone ESC was the key.
const SEQUENCE_GAP: Duration = Duration::from_millis(50);
/// A paste that pauses this long and goes on with a single key has lost its end mark.
const TYPING_GAP: Duration = Duration::from_millis(500);
/// Over a slow link, the instalments of a paste can be this far apart.
const PASTE_GAP: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Decoder {
    parser: Parser,
    keyboard: Keyboard,
    /// The latest byte, and when it came.
    latest: Option<(u8, Instant)>,
}

impl Decoder {
    /// When to call `feed` again even if nothing has come: an ESC is then known to be the key.
    pub fn deadline(&self) -> Option<Instant> {
        self.latest.filter(|&(byte, _)| byte == ESC).map(|(_, at)| at + self.gap(&[]))
    }

    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let gap = self.gap(bytes);
        if let Some((byte, _)) = self.latest.take_if(|(_, at)| now >= *at + gap) {
            // Bytes that are already here were kept waiting by this process, not by the sender.
            if byte == ESC && bytes.first().is_some_and(|next| b"[O".contains(next)) {
                self.latest = Some((byte, now));
            } else {
                if byte == ESC {
                    self.keyboard.press(KeyCode::Esc);
                }
                (self.parser, self.keyboard.mode) = Default::default();
            }
        }
        for &byte in bytes {
            match &mut self.keyboard.mode {
                Mode::OldMouse(report) => {
                    report.push(u16::from(byte.saturating_sub(b' ')));
                    if let [button, column, row] = report[..] {
                        self.keyboard.mode = Mode::Keys;
                        self.keyboard.mouse(button, column, row);
                    }
                }
                // The Esc key, with a move of the mouse or another key on its heels.
                _ if byte == ESC && matches!(self.latest, Some((ESC, _))) => {
                    self.keyboard.press(KeyCode::Esc)
                }
                _ => self.parser.advance(&mut self.keyboard, byte),
            }
            self.latest = Some((byte, now));
        }
        std::mem::take(&mut self.keyboard.events)
    }

    /// The silence before `bytes` that makes them a fresh start.
    fn gap(&self, bytes: &[u8]) -> Duration {
        match (&self.keyboard.mode, bytes) {
            (Mode::Paste, [_] | [ESC, _, _]) => TYPING_GAP,
            (Mode::Paste, _) => PASTE_GAP,
            _ => SEQUENCE_GAP,
        }
    }
}

#[derive(Default)]
struct Keyboard {
    mode: Mode,
    events: Vec<Event>,
}

#[derive(Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Keys,
    /// After `ESC O`: the next letter names a key.
    Named,
    /// After `ESC [ M`: three raw bytes, from a terminal without the newer mouse reports.
    OldMouse(Vec<u16>),
    Paste,
}

impl Keyboard {
    fn press(&mut self, key: impl Into<KeyEvent>) {
        if self.mode != Mode::Paste {
            self.events.push(Event::Key(key.into()));
        }
    }

    fn press_named(&mut self, letter: char) {
        self.press(match letter {
            'A' => KeyCode::Up,
            'B' => KeyCode::Down,
            'C' => KeyCode::Right,
            'D' => KeyCode::Left,
            'F' => KeyCode::End,
            'H' => KeyCode::Home,
            'M' => KeyCode::Enter,
            'Z' => KeyCode::BackTab,
            _ => return,
        });
    }

    /// Columns and rows count from 1 here.
    fn mouse(&mut self, button: u16, column: u16, row: u16) {
        let kind = match button {
            0 => MouseEventKind::Down(MouseButton::Left),
            35 => MouseEventKind::Moved,
            64 => MouseEventKind::ScrollUp,
            65 => MouseEventKind::ScrollDown,
            _ => return,
        };
        if let (Some(column), Some(row)) = (column.checked_sub(1), row.checked_sub(1)) {
            self.events.push(Event::Mouse(MouseEvent {
                kind,
                column,
                row,
                modifiers: KeyModifiers::NONE,
            }));
        }
    }
}

impl Perform for Keyboard {
    fn print(&mut self, c: char) {
        match c {
            _ if self.mode == Mode::Named => {
                self.mode = Mode::Keys;
                self.press_named(c);
            }
            '\x7f' => self.press(KeyCode::Backspace),
            _ => self.press(KeyCode::Char(c)),
        }
    }

    fn execute(&mut self, byte: u8) {
        match byte {
            b'\t' => self.press(KeyCode::Tab),
            // Control takes 64 off a key's code: Enter is Ctrl-M, or Ctrl-J.
            ..0x20 => {
                self.press(KeyEvent::new(KeyCode::Char((byte + 64).into()), KeyModifiers::CONTROL))
            }
            _ => {}
        }
    }

    fn csi_dispatch(&mut self, params: &Params, marks: &[u8], _overlong: bool, letter: u8) {
        let numbers: Vec<_> = params.iter().map(|param| param[0]).collect();
        match (marks, &numbers[..], letter) {
            ([], [201], b'~') => self.mode = Mode::Keys,
            _ if self.mode == Mode::Paste => {}
            ([], [200], b'~') => self.mode = Mode::Paste,
            ([b'<'], &[button, column, row], b'M') => self.mouse(button, column, row),
            ([], [] | [0], b'M') => self.mode = Mode::OldMouse(Vec::new()),
            ([], [1 | 7], b'~') => self.press(KeyCode::Home),
            ([], [4 | 8], b'~') => self.press(KeyCode::End),
            ([], [] | [0] | [1, _], b'A'..=b'H' | b'Z') => self.press_named(letter.into()),
            _ => {}
        }
    }

    fn esc_dispatch(&mut self, marks: &[u8], _overlong: bool, letter: u8) {
        if (marks, letter) == (&[], b'O') && self.mode == Mode::Keys {
            self.mode = Mode::Named;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controller::screen::keys::{Action, Action::*, action};

    /// The actions in `bursts` of bytes that come `gap` milliseconds apart.
    fn decode(gap: u64, bursts: &[&[u8]]) -> Vec<Action> {
        let (mut decoder, start) = (Decoder::default(), Instant::now());
        let times = (0..).map(|index| start + Duration::from_millis(gap * index));
        let events = bursts.iter().zip(times).flat_map(|(bytes, now)| decoder.feed(bytes, now));
        events.filter_map(action).collect()
    }

    #[test]
    fn keys_in_every_spelling() {
        let keys: &[u8] = b"3W\r\n\t\x7f\x08\x03\x1a\x1b[A\x1bOB\x1b[1;5C\x1b[Z\x1b[1~\x1b[F\x1bOM";
        let expected = [
            Digit(3),
            Wait,
            Enter,
            Enter,
            Down,
            Erase,
            Erase,
            Quit,
            Suspend,
            Up,
            Down,
            Right,
            Up,
            First,
            Last,
            Enter,
        ];
        assert_eq!(decode(0, &[keys]), expected);
        assert_eq!(decode(10, &keys.chunks(1).collect::<Vec<_>>()), expected);
    }

    #[test]
    fn escape_is_a_key_unless_it_starts_a_sequence() {
        assert_eq!(decode(60, &[b"\x1b", b"", b"", b"1"]), [Back, Digit(1)]);
        assert_eq!(decode(60, &[b"\x1b", b"[D"]), [Left]);
        assert_eq!(decode(0, &[b"\x1b\x1b[D"]), [Back, Left]);
        assert_eq!(decode(0, &[b"\x1b1\x1bw"]), []);
    }

    #[test]
    fn a_click_counts_once_in_either_format() {
        let click = Click((9, 4).into());
        assert_eq!(decode(0, &[b"\x1b[<0;10;5M\x1b[<0;10;5m\x1b[M *%\x1b[M#*%"]), [click, click]);
        assert_eq!(decode(0, &[b"\x1b[<35;1;1M\x1b[<0;0;0M"]), [Hover((0, 0).into())]);
    }

    #[test]
    fn a_paste_is_dropped_whole() {
        assert_eq!(decode(2_000, &[b"\x1b[200~12 q\r", b"", b"\x1b[A\x033\x1b[201~4"]), [Digit(4)]);
    }

    #[test]
    fn no_unfinished_sequence_swallows_a_later_key() {
        for stray in [
            &b"\x1b["[..],
            b"\x1b[<1;",
            b"\x1b]0;",
            b"\x1bP",
            b"\x1bO",
            b"\x1b[M",
            b"\x1b[200~",
            b"\xe2",
        ] {
            assert_eq!(decode(600, &[stray, b"q"]), [Quit], "{stray:?}");
        }
    }
}
