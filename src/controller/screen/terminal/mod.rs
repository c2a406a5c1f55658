//! Taking the terminal over, and giving it back whatever happens.

#[cfg(unix)]
mod decode;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod input;

use std::{
    io::{self, Write},
    panic,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
    },
};

use crossterm::{
    cursor::{Hide, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    queue,
    terminal::{self, EnterAlternateScreen, LeaveAlternateScreen},
};
use ratatui::layout::Rect;

pub use input::Input;

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The window, or the usual one where a serial line or a bare pty reports none.
pub fn area() -> Rect {
    match terminal::size() {
        Ok((columns @ 1.., rows @ 1..)) => Rect::new(0, 0, columns.min(1_000), rows.min(500)),
        _ => Rect::new(0, 0, 80, 24),
    }
}

/// Raw mode, the alternate screen and the mouse, for as long as this lives.
pub struct Takeover(());

impl Takeover {
    pub fn begin() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        // A panic prints before it unwinds, and its message would vanish with the alternate screen.
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                give_back();
                report(info);
            }));
        });
        let takeover = Self(());
        take()?;
        Ok(takeover)
    }

    /// Gives the terminal back while `meanwhile` runs.
    pub fn pause(&mut self, meanwhile: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
        give_back();
        meanwhile()?;
        take()
    }
}

impl Drop for Takeover {
    fn drop(&mut self) {
        give_back();
    }
}

fn take() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    let mut out = io::stdout().lock();
    queue!(out, EnterAlternateScreen, Hide, EnableMouseCapture)?;
    // Older Windows consoles refuse this, and can be played on without it.
    let _ = queue!(out, EnableBracketedPaste);
    out.flush()
}

/// Tries every step, even if one before it fails: the terminal may be gone.
fn give_back() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout().lock();
        let _ = queue!(out, DisableBracketedPaste);
        let _ = queue!(out, DisableMouseCapture);
        let _ = queue!(out, Show, LeaveAlternateScreen);
        let _ = out.flush();
        input::discard_unread();
        let _ = terminal::disable_raw_mode();
    }
}
