//! The speed of the real binary, through a pty and a pipe: `cargo bench --bench commands`.
//!
//! It reads `/proc`, so it runs on Linux only.

#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../../support/pty.rs"]
mod pty;

fn main() {
    #[cfg(target_os = "linux")]
    measure::all();
}
