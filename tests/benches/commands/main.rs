//! The speed of the real binary, through a pty and a pipe, and the strength of its coach:
//! `cargo bench --bench commands`.
//!
//! Add the name of a part, as in `-- screen`, for that one alone. With `BASELINE` set to the path of
//! another build, the screen is measured for both, in turns. It reads `/proc`, so it runs on Linux only.

#[cfg(target_os = "linux")]
mod coach;
#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
#[path = "../../support/generated.rs"]
mod generated;
#[cfg(target_os = "linux")]
mod hints;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
mod plans;
#[cfg(target_os = "linux")]
#[path = "../../support/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod puzzles;
#[cfg(target_os = "linux")]
mod runs;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod stored_runs;

fn main() {
    #[cfg(target_os = "linux")]
    for (name, part) in [
        ("screen", screen::all as fn(_)),
        ("commands", commands::all),
        ("stored", stored_runs::all),
        ("coach", coach::all),
        ("hints", hints::all),
        ("plans", plans::all),
        ("puzzles", puzzles::all),
        ("runs", runs::all),
    ] {
        if std::env::args().nth(1).is_none_or(|wanted| wanted == name || wanted.starts_with('-')) {
            part(tempfile::tempdir().unwrap());
        }
    }
}
