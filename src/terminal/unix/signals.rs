//! Signals, as events.

use std::{
    io,
    os::{
        fd::{AsRawFd, RawFd},
        unix::net::UnixStream,
    },
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
};

use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH},
    flag,
    iterator::{backend::SignalDelivery, exfiltrator::SignalOnly},
};

use crate::terminal::input::{Event, Input};

/// Each of these would end or stop the process with the terminal's modes still set.
const DISRUPTIVE: [i32; 5] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP];

/// Catches signals for as long as it lives. Its file can be read when one has come.
pub struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    /// While this is set, signals do what they would by default.
    uncaught: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        // A handler can't be taken out again, so they are put in once and switched off.
        static UNCAUGHT: OnceLock<Arc<AtomicBool>> = OnceLock::new();
        let is_first = UNCAUGHT.get().is_none();
        let uncaught = UNCAUGHT.get_or_init(Arc::default).clone();
        for signal in DISRUPTIVE.into_iter().filter(|_| is_first) {
            flag::register_conditional_default(signal, uncaught.clone())?;
        }
        let (read, write) = UnixStream::pair()?;
        let watched = DISRUPTIVE.into_iter().chain([SIGWINCH, SIGCONT]);
        let delivery = SignalDelivery::with_pipe(read, write, SignalOnly, watched)?;
        uncaught.store(false, Ordering::SeqCst);
        Ok(Self { delivery, uncaught })
    }

    /// The weightiest of the signals that have come, which makes the others moot.
    pub fn take(&mut self) -> Option<Event> {
        let events = self.delivery.pending().map(|signal| match signal {
            SIGWINCH => (0, Event::Redraw),
            SIGCONT => (1, Event::Continue),
            SIGTSTP => (2, Event::Suspend),
            _ => (3, Input::Quit.into()),
        });
        events.max_by_key(|&(weight, _)| weight).map(|(_, event)| event)
    }

    /// Lets signals act by default during `stop`, since a stopped process can't answer a `kill`.
    pub fn by_default(&mut self, stop: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        self.uncaught.store(true, Ordering::SeqCst);
        let result = stop();
        // These have had their effect.
        self.take();
        self.uncaught.store(false, Ordering::SeqCst);
        result
    }
}

impl AsRawFd for Signals {
    fn as_raw_fd(&self) -> RawFd {
        self.delivery.get_read().as_raw_fd()
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        self.uncaught.store(true, Ordering::SeqCst);
    }
}
