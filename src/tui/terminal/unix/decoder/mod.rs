//! Turns the bytes that a Unix terminal sends into events, however the bytes are cut into reads.
//!
//! Lag can put a pause anywhere, so a pause never ends a sequence. Only a byte that can't belong to
//! the sequence ends it. The price is that a sequence which is never finished may swallow a key.

#[cfg(test)]
mod tests;

use std::{
    mem,
    time::{Duration, Instant},
};

use super::sequence::{self, ESC, Sequence};
use crate::tui::terminal::input::{Event, Input, Key};

/// An ESC byte that is followed by this much silence counts as the Esc key. If the rest of a
/// sequence comes after all, the sequence is still read whole.
const ESC_TIMEOUT: Duration = Duration::from_millis(200);
/// A byte that comes alone after this much silence may have been typed.
const TYPING_PAUSE: Duration = Duration::from_millis(150);
/// Only the start of a sequence matters, so a long sequence is cut to this length.
const MOST_BYTES: usize = 64;
const PASTE_END: &[u8] = b"\x1b[201~";

pub struct Decoder {
    /// The sequence so far.
    pending: Vec<u8>,
    /// When the pending sequence began.
    started: Instant,
    escape: Escape,
    /// Set during a paste, to the number of bytes of `PASTE_END` that have just come.
    paste: Option<usize>,
    /// The latest byte, and when it came.
    latest: (u8, Instant),
    events: Vec<(Event, Instant)>,
}

/// What is known of the ESC that began the pending sequence.
#[derive(Clone, Copy, Default)]
struct Escape {
    /// Another ESC came just before. That one was the Esc key, or rxvt's way of sending Alt.
    is_second: bool,
    /// The ESC came in a reply of the terminal, and is the start of that reply's end mark.
    ends_reply: bool,
    /// Nothing followed the ESC within `ESC_TIMEOUT`.
    has_expired: bool,
}

impl Decoder {
    pub fn new(now: Instant) -> Self {
        Self {
            pending: Vec::new(),
            started: now,
            escape: Escape::default(),
            paste: None,
            latest: (0, now),
            events: Vec::new(),
        }
    }

    /// The events that `bytes` complete, each with its time.
    pub fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<(Event, Instant)> {
        let seems_typed = bytes.len() == 1 && now >= self.latest.1 + TYPING_PAUSE;
        for &byte in bytes {
            let (previous, _) = mem::replace(&mut self.latest, (byte, now));
            let is_in_text = self.paste.is_some() || sequence::is_reply(&self.pending);
            match (previous, byte) {
                (b'\r', b'\n') => {}
                // If the end mark of a paste or a reply was lost, `q` must still quit.
                (_, b'q') if seems_typed && is_in_text => self.emit(Event::typed('q')),
                _ if self.paste.is_some() && !(seems_typed && sequence::is_shortcut(byte)) => {
                    self.skip_pasted(byte);
                }
                (_, ESC) => self.begin_escape(),
                _ => self.advance(byte, seems_typed),
            }
        }
        mem::take(&mut self.events)
    }

    /// When to call `expire`.
    pub fn deadline(&self) -> Option<Instant> {
        (self.pending == [ESC] && !self.escape.has_expired).then(|| self.latest.1 + ESC_TIMEOUT)
    }

    /// Takes note that there was nothing to read at `now`. The clock alone can't show that the
    /// terminal was silent, because this process may have been slow to read.
    pub fn expire(&mut self, now: Instant) -> Vec<(Event, Instant)> {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.escape.has_expired = true;
            for _ in 0..u8::from(self.escape.is_second) + u8::from(!self.escape.ends_reply) {
                self.emit(Key::Esc.into());
            }
        }
        mem::take(&mut self.events)
    }

    fn skip_pasted(&mut self, byte: u8) {
        let seen = self.paste.unwrap_or(0);
        let seen = if byte == PASTE_END[seen] { seen + 1 } else { usize::from(byte == ESC) };
        self.paste = (seen < PASTE_END.len()).then_some(seen);
    }

    fn begin_escape(&mut self) {
        let is_second = self.deadline().is_some();
        if is_second && self.escape.is_second {
            self.emit(Key::Esc.into());
        }
        let ends_reply = sequence::is_reply(&self.pending);
        self.restart();
        self.escape = Escape { is_second, ends_reply, has_expired: false };
        self.pending.push(ESC);
    }

    fn advance(&mut self, byte: u8, seems_typed: bool) {
        let follows_esc_key = self.pending == [ESC] && self.escape.has_expired;
        // Every sequence has one of these bytes after its ESC. Any other byte was typed.
        let goes_on = b"[O]P_".contains(&byte) || byte == b'\\' && self.escape.ends_reply;
        if self.pending.is_empty() || follows_esc_key && !goes_on {
            self.restart();
        } else if follows_esc_key && !self.escape.ends_reply {
            self.emit(Input::NotEsc.into());
        }
        self.pending.truncate(MOST_BYTES);
        match byte {
            // The eight-bit forms of `ESC O` and `ESC [`.
            0x8f | 0x9b if self.pending.is_empty() => self.pending.extend([ESC, byte - 64]),
            _ => self.pending.push(byte),
        }
        let is_key = seems_typed && self.pending.len() > 2 && sequence::is_unlikely(&self.pending);
        match if is_key { Sequence::Broken } else { sequence::parse(&self.pending) } {
            Sequence::Unfinished => {}
            Sequence::Ignored => self.restart(),
            Sequence::Event(event) => self.finish(event),
            Sequence::Broken => {
                self.restart();
                self.advance(byte, seems_typed);
            }
            Sequence::PasteStart => {
                self.restart();
                self.paste = Some(0);
            }
        }
    }

    fn finish(&mut self, event: Event) {
        let Escape { is_second, has_expired, .. } = self.escape;
        match event {
            Event::Input(Input::Key(_)) if is_second => {}
            Event::Input(Input::Key(_)) => self.emit(event),
            _ => {
                if is_second && !has_expired {
                    self.emit(Key::Esc.into());
                }
                // A click is dated by its first byte. Lag must not set it apart from the report of
                // focus that it caused.
                let is_click = matches!(event, Event::Input(Input::Click(_)));
                self.events.push((event, if is_click { self.started } else { self.latest.1 }));
            }
        }
        self.restart();
    }

    fn emit(&mut self, event: Event) {
        self.events.push((event, self.latest.1));
    }

    fn restart(&mut self) {
        self.pending.clear();
        (self.started, self.escape, self.paste) = (self.latest.1, Escape::default(), None);
    }
}
