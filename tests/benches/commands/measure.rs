//! Timing, and printing the figures.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

pub const BINARY: &str = env!("CARGO_BIN_EXE_whacamole");

/// A file starts up to a tenth slower as the linker wrote it than as a copy, so first frames are
/// timed on copies.
pub fn copy(build: &str, folder: &Path) -> String {
    let copy = folder.join("whacamole");
    fs::create_dir(folder).unwrap();
    fs::copy(build, &copy).unwrap();
    copy.to_str().unwrap().into()
}

pub fn row(what: &str, figures: &[f64], unit: &str) {
    let cell = |figure: &f64| format!("{figure:.*} {unit}", if *figure < 20.0 { 2 } else { 0 });
    println!("| {what} | {} |", figures.iter().map(cell).collect::<Vec<_>>().join(" | "));
}

pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

pub fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1_000.0
}

/// The milliseconds that a command takes, and its output.
pub fn run(home: &Path, args: &str, input: &str) -> (f64, String) {
    let mut command = Command::new(BINARY);
    command.args(args.split(' ')).current_dir(home).env("WHACAMOLE_DATA_DIR", home.join("data"));
    let start = Instant::now();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    });
    assert!(output.status.success());
    (milliseconds(start), String::from_utf8(output.stdout).unwrap())
}

/// The median time of a command.
pub fn time(home: &Path, runs: usize, args: &str, input: &str) -> f64 {
    median((0..runs).map(|_| run(home, args, input).0))
}
