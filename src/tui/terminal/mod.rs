//! A full screen to draw on, and the keys and the mouse. Nothing here knows of the game.

#[cfg(any(test, not(unix)))]
mod console_keys;
mod display;
mod double_click;
mod focus;
mod input;
mod modes;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;
mod repeat;

use std::{collections::VecDeque, env, io, time::Instant};

use crossterm::{clipboard::CopyToClipboard, tty::IsTty};
use ratatui::{Frame, layout::Rect};

pub use input::{Input, Key};
pub use platform::spawn;
use {
    display::Display, double_click::Clicks, focus::Focus, input::Event, modes::ModeGuard,
    platform::InputReader, repeat::Repeats,
};

/// Whether the full screen can be used.
pub fn is_available() -> bool {
    // In Git Bash without ConPTY no key could be read. crossterm's test knows that, and the
    // standard library's `IsTerminal` does not.
    let is_terminal = io::stdin().is_tty() && io::stdout().is_tty();
    is_terminal && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// The terminal, in full-screen mode until this is dropped or the program panics.
pub struct Terminal {
    // Fields drop in this order, so signals are caught until the modes have been restored.
    display: Display,
    modes: ModeGuard,
    source: InputReader,
    focus: Focus,
    clicks: Clicks,
    repeats: Repeats,
    events: VecDeque<Event>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let mut source = InputReader::new()?;
        source.wait_for_foreground()?;
        Ok(Self {
            modes: ModeGuard::enter()?,
            source,
            display: Display::new()?,
            focus: Focus::default(),
            clicks: Clicks::default(),
            repeats: Repeats::new(Instant::now()),
            events: VecDeque::new(),
        })
    }

    pub fn area(&self) -> Rect {
        self.display.area
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.display.draw(render)
    }

    /// Asks the terminal to put `text` on the clipboard. A terminal never says whether it has.
    pub fn copy(&mut self, text: &str) {
        self.display.offer(CopyToClipboard::to_clipboard_from(text));
    }

    /// Whether `next` would return without waiting.
    pub fn has_more(&self) -> bool {
        !self.events.is_empty()
    }

    /// Waits for input, at most until `deadline`. It may also return `None` before the deadline.
    ///
    /// While the screen `is_new`, a held key or a double click that opened it does not count again.
    pub fn next(&mut self, deadline: Option<Instant>, is_new: bool) -> io::Result<Option<Input>> {
        self.repeats.doubts_first = is_new;
        if self.events.is_empty() {
            self.read(deadline)?;
        }
        Ok(Some(match self.events.pop_front() {
            Some(Event::Input(Input::Click(place))) => {
                let is_left_over = self.clicks.is_second(place, Instant::now()) && is_new;
                if is_left_over { Input::Hover(place) } else { Input::Click(place) }
            }
            Some(Event::Input(input)) => input,
            Some(Event::Redraw) => self.redraw()?,
            Some(Event::Suspend) if platform::can_suspend() => {
                self.modes.restore();
                self.source.suspend()?;
                self.resume()?
            }
            Some(Event::Continue) => self.resume()?,
            Some(Event::Suspend | Event::Focus(_)) | None => return Ok(None),
        }))
    }

    fn read(&mut self, deadline: Option<Instant>) -> io::Result<()> {
        let events = self.source.read(deadline.into_iter().chain(self.repeats.deadline()).min())?;
        for run in events.chunk_by(|a, b| a == b) {
            let (event, at) = run[0];
            if let Event::Input(Input::Hover(_) | Input::Click(_) | Input::Scroll(_)) = event {
                self.modes.mouse_used = Some(at);
            }
            if let Some(event) = self.focus.filter(event, at) {
                self.events.extend(self.repeats.filter(event, run.len(), at));
            }
        }
        self.events.extend(self.repeats.expire(Instant::now()));
        Ok(())
    }

    /// Takes the terminal back from a shell, which may have changed the modes and drawn on it.
    fn resume(&mut self) -> io::Result<Input> {
        if !platform::is_foreground() {
            self.modes.restore();
            self.source.wait_for_foreground()?;
        }
        self.modes.apply()?;
        self.redraw()
    }

    /// Has the next frame drawn in full, at the window's present size.
    fn redraw(&mut self) -> io::Result<Input> {
        self.display = Display::new()?;
        Ok(Input::Redraw)
    }
}
