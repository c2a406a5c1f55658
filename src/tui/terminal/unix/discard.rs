//! Keeping input that was meant for the full screen out of the shell.

use std::{
    io::{self, Write},
    os::fd::AsRawFd,
    time::{Duration, Instant},
};

use rustix::termios::{QueueSelector, tcflush};

use super::wait;

/// How long to listen for a mouse that seemed to be at rest.
const QUIET: Duration = Duration::from_millis(50);
/// After this much silence, the terminal is not going to answer.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(400);
const TOTAL_TIMEOUT: Duration = Duration::from_secs(1);

/// Drops what is unread, and what is still on its way. The mouse must have been switched off.
pub fn discard_input(is_mouse_moving: bool) {
    // The terminal is only asked if need be, since a late answer would itself reach the shell.
    if is_mouse_moving || read(QUIET).is_some_and(|bytes| bytes.contains(&0x1b)) {
        read_up_to_answer();
    }
    let _ = tcflush(io::stdin(), QueueSelector::IFlush);
}

/// Asks the terminal what it is. The answer comes after every report that it sent before.
fn read_up_to_answer() -> Option<()> {
    let mut out = io::stdout();
    out.write_all(b"\x1b[c").and_then(|()| out.flush()).ok()?;
    let (start, mut input) = (Instant::now(), Vec::new());
    let is_answer = |sequence: &[u8]| sequence.starts_with(b"[?") && sequence.contains(&b'c');
    while !input.split(|&byte| byte == 0x1b).any(is_answer) {
        input.extend(read(TOTAL_TIMEOUT.checked_sub(start.elapsed())?.min(ANSWER_TIMEOUT))?);
    }
    Some(())
}

fn read(timeout: Duration) -> Option<Vec<u8>> {
    let (terminal, mut bytes) = (io::stdin(), [0; 4096]);
    let [is_ready] = wait::readable([terminal.as_raw_fd()], Some(Instant::now() + timeout)).ok()?;
    let count = if is_ready { rustix::io::read(&terminal, &mut bytes).ok()? } else { 0 };
    (count > 0).then(|| bytes[..count].to_vec())
}
