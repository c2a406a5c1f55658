//! A full screen to draw on, and the keys and the mouse. Nothing here knows of the game.

mod double_click;
mod focus;
mod input;
mod modes;
mod output;
#[cfg_attr(unix, path = "unix/mod.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod platform;
mod repeat;

use std::{
    collections::VecDeque,
    env, io,
    time::{Duration, Instant},
};

use crossterm::tty::IsTty;
use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

pub use input::{Input, Key};
pub use platform::spawn;
use {
    double_click::Clicks, focus::Focus, input::Event, modes::ModeGuard, output::Output,
    platform::Source, repeat::Repeats,
};

/// Whether the full screen can be used.
pub fn is_available() -> bool {
    // Unlike std's test, this one fails in Git Bash without ConPTY, where no key could be read.
    let is_terminal = io::stdin().is_tty() && io::stdout().is_tty();
    is_terminal && env::var_os("TERM").is_none_or(|term| term != "dumb")
}

/// The terminal, in full-screen mode until this is dropped or the program panics.
pub struct Terminal {
    // Fields drop in this order, so signals are caught until the modes have been restored.
    modes: ModeGuard,
    source: Source,
    output: Output,
    area: Rect,
    /// A blank buffer for the next frame.
    spare: Option<Buffer>,
    focus: Focus,
    clicks: Clicks,
    repeats: Repeats,
    events: VecDeque<Event>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let mut source = Source::new()?;
        source.wait_for_foreground()?;
        let mut terminal = Self {
            modes: ModeGuard::enter()?,
            source,
            output: Output::default(),
            area: Rect::ZERO,
            spare: None,
            focus: Focus::default(),
            clicks: Clicks::default(),
            repeats: Repeats::new(Instant::now()),
            events: VecDeque::new(),
        };
        terminal.reset_screen();
        Ok(terminal)
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Shows what `render` puts in a blank buffer, and the cursor where it says, if anywhere.
    ///
    /// Only changes are written, and all at once, so that nothing flickers.
    pub fn draw(&mut self, render: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<()> {
        let mut buffer = self.spare.take().unwrap_or_else(|| Buffer::empty(self.area));
        let cursor = render(&mut buffer);
        self.spare = self.output.show(buffer, cursor, &mut io::stdout().lock())?;
        // Now, so that the next key does not wait for it.
        self.spare.get_or_insert_with(|| Buffer::empty(self.area)).reset();
        Ok(())
    }

    /// Whether `next` would return without waiting.
    pub fn has_more(&self) -> bool {
        !self.events.is_empty()
    }

    /// Waits for input, at most for `timeout`. `None` may come sooner, and means: draw again.
    ///
    /// While the screen `is_new`, the key or the click that led to it does not count again.
    pub fn next(&mut self, timeout: Option<Duration>, is_new: bool) -> io::Result<Option<Input>> {
        self.repeats.doubts_first = is_new;
        if self.events.is_empty() {
            self.read(timeout.and_then(|timeout| Instant::now().checked_add(timeout)))?;
        }
        match self.events.pop_front() {
            Some(Event::Input(Input::Click(place))) => {
                let is_left_over = self.clicks.is_second(place, Instant::now()) && is_new;
                return Ok(Some(if is_left_over {
                    Input::Hover(place)
                } else {
                    Input::Click(place)
                }));
            }
            Some(Event::Input(input)) => return Ok(Some(input)),
            Some(Event::Redraw) => self.reset_screen(),
            Some(Event::Suspend) if platform::can_suspend() => {
                self.modes.restore();
                self.source.suspend()?;
                self.resume()?;
            }
            Some(Event::Continue) => self.resume()?,
            Some(Event::Suspend | Event::Focus(_)) | None => {}
        }
        Ok(None)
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

    /// A shell has had the terminal, and may have changed its modes and drawn on it.
    fn resume(&mut self) -> io::Result<()> {
        if !platform::is_foreground() {
            self.modes.restore();
            self.source.wait_for_foreground()?;
        }
        self.modes.apply()?;
        self.reset_screen();
        Ok(())
    }

    /// Makes the next frame a whole one, of the window's size.
    fn reset_screen(&mut self) {
        self.area = match crossterm::terminal::size() {
            Ok((columns @ 1.., rows @ 1..)) => Rect::new(0, 0, columns.min(1_000), rows.min(500)),
            // A serial line or a bare pty reports no size.
            _ => Rect::new(0, 0, 80, 24),
        };
        self.spare = None;
        self.output.reset();
    }
}
