//! Input on Unix: one `poll` over the terminal and the signals.
//!
//! crossterm's own reader is not used here. It spins on a terminal that has closed, leaves the
//! rest of a long burst unread, and takes every later key as part of an unfinished sequence.

use std::{
    collections::VecDeque,
    io,
    os::unix::net::UnixStream,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::Errno,
    process,
    termios::{QueueSelector, tcflush},
};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH},
    flag,
    iterator::{backend::SignalDelivery, exfiltrator::SignalOnly},
};

use super::decode::Decoder;
use crate::controller::screen::keys::{Action, action};

/// Each of these would end or stop the process with the terminal still taken over.
const DISRUPTIVE: [i32; 5] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP];

pub struct Input {
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// While this is set, signals do what they would by default.
    uncaught: Arc<AtomicBool>,
    decoder: Decoder,
    actions: VecDeque<Action>,
}

impl Input {
    pub fn new() -> io::Result<Self> {
        // A handler can't be taken out again, so they are put in once and switched off.
        static UNCAUGHT: OnceLock<Arc<AtomicBool>> = OnceLock::new();
        let is_first = UNCAUGHT.get().is_none();
        let uncaught = UNCAUGHT.get_or_init(Arc::default).clone();
        for signal in DISRUPTIVE.into_iter().filter(|_| is_first) {
            flag::register_conditional_default(signal, uncaught.clone())?;
        }
        let (read, write) = UnixStream::pair()?;
        let watched = DISRUPTIVE.into_iter().chain([SIGWINCH]);
        let signals = SignalDelivery::with_pipe(read, write, SignalOnly, watched)?;
        uncaught.store(false, Ordering::SeqCst);
        Ok(Self { signals, uncaught, decoder: Decoder::default(), actions: VecDeque::new() })
    }

    pub fn has_more(&self) -> bool {
        !self.actions.is_empty()
    }

    pub fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Action>> {
        if self.actions.is_empty() {
            let escape =
                self.decoder.deadline().map(|at| at.saturating_duration_since(Instant::now()));
            self.wait(patience.into_iter().chain(escape).min())?;
        }
        Ok(self.actions.pop_front())
    }

    /// Stops this process and the rest of its job, as Ctrl-Z would, until `fg`.
    pub fn suspend(&mut self) -> io::Result<()> {
        // Started with no shell above it, nobody could bring it back.
        if process::getsid(None)? == process::getpgrp() {
            return Ok(());
        }
        self.uncaught.store(true, Ordering::SeqCst);
        process::kill_current_process_group(process::Signal::TSTP)?;
        self.uncaught.store(false, Ordering::SeqCst);
        self.take_signals();
        self.actions.retain(|&action| action != Action::Suspend);
        Ok(())
    }

    fn wait(&mut self, patience: Option<Duration>) -> io::Result<()> {
        let (terminal, timeout) = (io::stdin(), patience.and_then(|p| Timespec::try_from(p).ok()));
        let mut watched = [
            PollFd::new(&terminal, PollFlags::IN),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
        ];
        match poll(&mut watched, timeout.as_ref()) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let [has_input, has_signal] = watched.map(|fd| !fd.revents().is_empty());
        if has_signal {
            self.take_signals();
        }
        let mut bytes = [0; 4096];
        let count = match has_input.then(|| rustix::io::read(&terminal, &mut bytes)) {
            None | Some(Err(Errno::INTR | Errno::AGAIN)) => 0,
            // The window has closed, whether or not a signal said so.
            Some(Ok(0) | Err(_)) => {
                self.actions.push_back(Action::Quit);
                0
            }
            Some(Ok(count)) => count,
        };
        let events = self.decoder.feed(&bytes[..count], Instant::now());
        self.actions.extend(events.into_iter().filter_map(action));
        Ok(())
    }

    fn take_signals(&mut self) {
        self.actions.extend(self.signals.pending().map(|signal| match signal {
            SIGWINCH => Action::Redraw,
            SIGTSTP => Action::Suspend,
            _ => Action::Quit,
        }));
    }
}

impl Drop for Input {
    fn drop(&mut self) {
        self.uncaught.store(true, Ordering::SeqCst);
    }
}

/// Keeps keys that were meant for the game out of the shell.
pub fn discard_unread() {
    let _ = tcflush(io::stdin(), QueueSelector::IFlush);
}
