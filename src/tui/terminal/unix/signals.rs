//! Catching Unix signals, and turning them into events.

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
    thread::{self, JoinHandle},
};

use nix::sys::signal::{SigSet, SigmaskHow, Signal};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH},
    flag,
    iterator::{backend::SignalDelivery, exfiltrator::SignalOnly},
    low_level::emulate_default_handler,
};

use crate::tui::terminal::input::{Event, Input};

/// Each of these signals would end the process with the terminal's modes still set.
const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

/// Catches signals for as long as it lives. Its pipe becomes readable when a signal has come.
pub struct Signals {
    delivery: SignalDelivery<UnixStream, SignalOnly>,
    /// While this is set, signals do what they would by default.
    uncaught: Arc<AtomicBool>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        // A handler can't be removed, so the handlers are installed once, and this flag switches
        // them off.
        static UNCAUGHT: OnceLock<Arc<AtomicBool>> = OnceLock::new();
        let is_first = UNCAUGHT.get().is_none();
        let uncaught = UNCAUGHT.get_or_init(Arc::default).clone();
        for signal in FATAL.into_iter().chain([SIGTSTP]).filter(|_| is_first) {
            flag::register_conditional_default(signal, uncaught.clone())?;
        }
        let (read, write) = UnixStream::pair()?;
        let delivery = SignalDelivery::with_pipe(read, write, SignalOnly, watched())?;
        uncaught.store(false, Ordering::SeqCst);
        Ok(Self { delivery, uncaught })
    }

    /// The event for the most drastic signal that has come. The other pending signals are dropped,
    /// since handling this one makes them unnecessary.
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
        // A fatal signal that has come since the last `take` would go unanswered too.
        let mut missed = self.delivery.pending().filter(|signal| FATAL.contains(signal));
        let result = missed.try_for_each(emulate_default_handler).and_then(|()| stop());
        // The signals that came during the stop have had their default effect, and are dropped.
        self.take();
        self.uncaught.store(false, Ordering::SeqCst);
        result
    }
}

/// Starts a thread with the watched signals blocked. If a worker took a `kill` just as the main
/// thread stopped the process, that signal would never be answered.
pub fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<JoinHandle<()>> {
    let watched = watched().map(Signal::try_from).collect::<Result<SigSet, _>>()?;
    let before = watched.thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let thread = thread::Builder::new().spawn(work);
    before.thread_set_mask()?;
    thread
}

fn watched() -> impl Iterator<Item = i32> {
    FATAL.into_iter().chain([SIGTSTP, SIGWINCH, SIGCONT])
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
