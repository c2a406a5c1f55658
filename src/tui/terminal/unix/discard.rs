//! Keeping input that was meant for the full screen out of the shell.

use std::{
    io::{self, Write},
    os::fd::AsRawFd,
    time::{Duration, Instant},
};

use rustix::termios::{QueueSelector, tcflush};

use super::wait;

/// How long to listen for further reports from a mouse that seemed to be at rest.
const QUIET: Duration = Duration::from_millis(50);
/// After this much silence, the terminal is not going to answer.
const ANSWER_TIMEOUT: Duration = Duration::from_millis(400);
const TOTAL_TIMEOUT: Duration = Duration::from_secs(1);

/// Drops the input that is unread or still on its way. Mouse reports must be switched off first.
pub fn discard_input(is_mouse_moving: bool) {
    // The terminal is only queried while mouse reports may be on their way, since an answer that
    // came too late would itself reach the shell.
    if is_mouse_moving || read(QUIET).is_some_and(|bytes| bytes.contains(&0x1b)) {
        read_up_to_answer();
    }
    let _ = tcflush(io::stdin(), QueueSelector::IFlush);
}

/// Asks the terminal to identify itself, and drops all input up to the answer. The answer comes
/// after every report that the terminal sent earlier, so no report is left.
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
