//! Waiting for something to read.

use std::{
    io,
    os::fd::RawFd,
    time::{Duration, Instant},
};

// On macOS this `poll` is made of `select`, because the system's own fails on `/dev/tty`.
use filedescriptor::{Error, POLLIN, poll, pollfd};

/// Which of `files` can be read, as soon as one can or `deadline` passes.
pub fn readable<const N: usize>(
    files: [RawFd; N],
    deadline: Option<Instant>,
) -> io::Result<[bool; N]> {
    // `poll` rounds down to milliseconds, so the last millisecond would be spent in a busy loop.
    const ROUNDING: Duration = Duration::from_micros(999);
    let mut watched = files.map(|fd| pollfd { fd, events: POLLIN, revents: 0 });
    loop {
        let timeout = deadline.map(|at| at.saturating_duration_since(Instant::now()) + ROUNDING);
        match poll(&mut watched, timeout) {
            Ok(_) => return Ok(watched.map(|file| file.revents != 0)),
            Err(Error::Poll(error) | Error::Io(error))
                if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(io::Error::other(error)),
        }
    }
}
