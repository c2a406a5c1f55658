//! Input on Unix: one wait for both the terminal and the signals.
//!
//! crossterm's own reader is not used here. It spins on a terminal that has closed, leaves the
//! rest of a long burst unread, and mistakes the end of an unknown sequence for keys.

mod decoder;
mod discard;
mod sequence;
mod signals;
mod wait;

use std::{io, os::fd::AsRawFd, time::Instant};

use rustix::{io::Errno, process, termios};

use super::input::{Event, Input};
use {decoder::Decoder, signals::Signals};
pub use {discard::discard_input, signals::spawn};

pub struct InputReader {
    signals: Signals,
    decoder: Decoder,
}

impl InputReader {
    pub fn new() -> io::Result<Self> {
        Ok(Self { signals: Signals::catch()?, decoder: Decoder::new(Instant::now()) })
    }

    /// Waits until something happens or `deadline` passes.
    pub fn read(&mut self, deadline: Option<Instant>) -> io::Result<Vec<(Event, Instant)>> {
        let deadline = deadline.into_iter().chain(self.decoder.deadline()).min();
        let terminal = io::stdin();
        let [has_input, has_signal] =
            wait::readable([terminal.as_raw_fd(), self.signals.as_raw_fd()], deadline)?;
        let now = Instant::now();
        // Signals come first. If the process was stopped, the input may be meant for the shell.
        if has_signal {
            return Ok(self.signals.take().into_iter().map(|event| (event, now)).collect());
        }
        if !has_input {
            return Ok(self.decoder.expire(now));
        }
        let mut bytes = [0; 4096];
        Ok(match rustix::io::read(&terminal, &mut bytes) {
            Err(Errno::INTR | Errno::AGAIN) => Vec::new(),
            // The window has closed, whether or not a signal said so.
            Ok(0) | Err(_) => vec![(Input::Quit.into(), now)],
            Ok(count) => self.decoder.feed(&bytes[..count], now),
        })
    }

    /// Stops this process and the rest of its job, as Ctrl-Z would, until `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        self.signals.by_default(|| {
            process::kill_current_process_group(process::Signal::TSTP)?;
            stop_while_in_background()
        })
    }

    pub fn wait_for_foreground(&mut self) -> io::Result<()> {
        if is_foreground() { Ok(()) } else { self.signals.by_default(stop_while_in_background) }
    }
}

/// Whether Ctrl-Z may stop the process. With no shell above it, nobody could bring it back.
pub fn can_suspend() -> bool {
    process::getsid(None).is_ok_and(|session| session != process::getpgrp())
}

/// Whether the process may use the terminal. If that is not its controlling terminal, it always may.
pub fn is_foreground() -> bool {
    termios::tcgetpgrp(io::stdin()).ok().is_none_or(|group| group == process::getpgrp())
}

/// Returns once the process is in the foreground. `tcdrain` changes nothing, but the kernel stops
/// a background job that calls it.
fn stop_while_in_background() -> io::Result<()> {
    Ok(rustix::io::retry_on_intr(|| termios::tcdrain(io::stdin()))?)
}
