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

/// Each of these would end the process with the terminal's modes still set.
const FATAL: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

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
        for signal in FATAL.into_iter().chain([SIGTSTP]).filter(|_| is_first) {
            flag::register_conditional_default(signal, uncaught.clone())?;
        }
        let (read, write) = UnixStream::pair()?;
        let delivery = SignalDelivery::with_pipe(read, write, SignalOnly, watched())?;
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
        // One that has come since the last look would go unanswered too.
        let mut missed = self.delivery.pending().filter(|signal| FATAL.contains(signal));
        let result = missed.try_for_each(emulate_default_handler).and_then(|()| stop());
        // These have had their effect.
        self.take();
        self.uncaught.store(false, Ordering::SeqCst);
        result
    }
}

/// Starts a thread that leaves the signals to this one. Were it to take a `kill` just as this one
/// stops the process, nobody would answer.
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
