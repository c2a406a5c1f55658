//! Input through crossterm, where there are no Unix signals and no job control.

use std::{
    io, process,
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use crossterm::event;

use super::{console_keys::translate, input::Event, modes};

/// What a process exits with after Ctrl-Break: `STATUS_CONTROL_C_EXIT`.
const BROKEN_OFF: i32 = 0xC000_013A_u32.cast_signed();

pub struct InputReader;

impl InputReader {
    pub fn new() -> io::Result<Self> {
        // Ctrl-Break is never a key, even in raw mode, and would end the process with the modes set.
        // There can be only one handler: if setting it fails, then one has been set before.
        let _ = ctrlc::set_handler(|| {
            modes::restore(false);
            process::exit(BROKEN_OFF);
        });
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
