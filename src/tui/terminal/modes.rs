//! Setting the terminal's modes, and restoring them whatever happens.

use std::{
    io::{self, Write},
    panic,
    sync::{
        Once,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use crossterm::{
    cursor::{Hide, MoveTo, Show},
    event::{
        DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
        EnableFocusChange, EnableMouseCapture,
    },
    queue,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};

use super::platform;

/// A mouse that was used this recently may still be moving.
const MOUSE_AT_REST: Duration = Duration::from_secs(1);

/// Whether the modes are set. This is a static, because the panic hook can't reach the guard.
static ARE_SET: AtomicBool = AtomicBool::new(false);

/// While this guard lives, the terminal is in raw mode, shows the alternate screen, and reports
/// the mouse, the focus and pastes.
pub struct ModeGuard {
    pub mouse_used: Option<Instant>,
}

impl ModeGuard {
    pub fn enter() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        // A panic prints before it unwinds, and its message would vanish with the alternate screen.
        HOOK.call_once(|| {
            let report = panic::take_hook();
            panic::set_hook(Box::new(move |info| {
                restore(false);
                report(info);
            }));
        });
        let guard = Self { mouse_used: None };
        guard.apply()?;
        Ok(guard)
    }

    /// Sets the modes, whatever has been done to them since the last time.
    pub fn apply(&self) -> io::Result<()> {
        // crossterm does nothing if it believes that raw mode is still on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        let mut out = io::stdout().lock();
        // Entering twice would overwrite the saved position of the shell's cursor.
        if !ARE_SET.swap(true, Ordering::SeqCst) {
            queue!(out, EnterAlternateScreen)?;
        }
        queue!(out, Hide, EnableMouseCapture, EnableFocusChange)?;
        // Older Windows consoles refuse this, and can be played on without it.
        let _ = queue!(out, EnableBracketedPaste);
        out.flush()
    }

    pub fn restore(&self) {
        restore(self.mouse_used.is_some_and(|at| at.elapsed() < MOUSE_AT_REST));
    }
}

impl Drop for ModeGuard {
    fn drop(&mut self) {
        self.restore();
    }
}

/// Tries every step, even if one before it fails: the terminal may be gone.
pub fn restore(is_mouse_moving: bool) {
    if !ARE_SET.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout().lock();
    let _ = queue!(out, DisableBracketedPaste);
    let _ = queue!(out, DisableFocusChange, DisableMouseCapture);
    let _ = out.flush();
    // In the background the input is the shell's, and touching it would stop this process.
    if platform::is_foreground() {
        platform::discard_input(is_mouse_moving);
        let _ = terminal::disable_raw_mode();
    }
    // Where there is no alternate screen, the last frame would stay under the prompt.
    let _ = queue!(out, Clear(ClearType::All), MoveTo(0, 0), Show, LeaveAlternateScreen);
    let _ = out.flush();
}
