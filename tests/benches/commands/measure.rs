//! Each figure is a median, unless it says otherwise.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use crate::pty::{self, Pty};

const BINARY: &str = env!("CARGO_BIN_EXE_whacamole");
const RECORDINGS: u32 = 10_000;
const QUIET: Duration = Duration::from_millis(10);

pub fn all() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    println!("| Measure | Result |\n|---|---:|");
    row("launch of `echo`, for scale", first_frame(home, "echo", &["quit"]), "ms");
    first_frames(home, "");
    keys_and_idling(home);
    row("window closed to exit, with no SIGHUP", hang_up(home), "ms");

    row("`check phase2`, which solves it", median(9, || run(home, "check phase2", "")), "ms");
    let too_big = "check --moles simple=4,bomb=2,lucky=2,scaredy=2,rich=1";
    row("`check` of a game past the solver's budget", median(3, || run(home, too_big, "")), "ms");
    for bot in ["greedy", "perfect"] {
        let args = format!("simulate --bot {bot} --games 100000");
        row(&format!("`{args}`"), median(3, || run(home, &args, "")), "ms");
    }

    fs::remove_dir_all(home.join("data")).unwrap();
    fs::create_dir(home.join("data")).unwrap();
    for seed in 0..RECORDINGS {
        let moves: String = (seed..seed + 20).map(|turn| format!("{}\n", turn % 7)).collect();
        run(home, &format!("play --json --seed {seed} --record data/{seed}.jsonl"), &moves);
    }
    row("`scores`, 10,000 recordings", median(9, || run(home, "scores", "")), "ms");
    first_frames(home, ", 10,000 recordings");
}

fn row(what: &str, figure: f64, unit: &str) {
    let decimals = if figure < 20.0 { 2 } else { 0 };
    println!("| {what} | {figure:.decimals$} {unit} |");
}

fn median(runs: usize, mut measure: impl FnMut() -> f64) -> f64 {
    let mut figures: Vec<_> = (0..runs).map(|_| measure()).collect();
    figures.sort_by(f64::total_cmp);
    figures[runs / 2]
}

fn milliseconds(since: Instant) -> f64 {
    since.elapsed().as_secs_f64() * 1_000.0
}

fn run(home: &Path, args: &str, input: &str) -> f64 {
    let mut command = Command::new(BINARY);
    command.args(args.split(' ')).current_dir(home).env("WHACAMOLE_DATA_DIR", home.join("data"));
    let start = Instant::now();
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
    milliseconds(start)
}

fn first_frames(home: &Path, setting: &str) {
    row(&format!("launch to first frame, picker{setting}"), first_frame(home, BINARY, &[]), "ms");
    row(
        &format!("launch to first frame, `play`{setting}"),
        first_frame(home, BINARY, &["play"]),
        "ms",
    );
}

/// From the `exec` to the last word of the frame. Opening the pty and forking are not counted.
fn first_frame(home: &Path, program: &str, args: &[&str]) -> f64 {
    median(101, || {
        let mut pty = Pty::spawn(pty::command(program, args, home), 120, 40);
        let (start, mut output) = (Instant::now(), Vec::new());
        while !output.windows(4).any(|bytes| bytes == b"quit") {
            output.extend(pty.read(QUIET));
        }
        milliseconds(start)
    })
}

fn keys_and_idling(home: &Path) {
    let mut pty =
        Pty::spawn(pty::command(BINARY, &["play", "--seed", "7", "--turns", "999"], home), 120, 40);
    pty.expect("q quit");
    let (mut sizes, mut presses) = (Vec::new(), 0);
    let aim = median(280, || {
        // A new board now and then, since the bytes depend on who is up.
        presses += 1;
        if presses % 7 == 0 {
            press(&mut pty, "w");
            press(&mut pty, "\x1b[D");
        }
        let (time, bytes) = press(&mut pty, "\x1b[C");
        sizes.push(bytes as f64);
        time
    });
    row("arrow key to first byte", aim, "ms");
    row("swing to first byte, recorded", median(101, || press(&mut pty, "3").0), "ms");
    sizes.sort_by(f64::total_cmp);
    row("written for a move of the aim", sizes[sizes.len() / 2], "bytes");
    row("the same, at most", sizes[sizes.len() - 1], "bytes");

    while pty.pump(Duration::from_secs(1)) {}
    let status = format!("/proc/{}/status", pty.child.process_id().unwrap());
    let read = |field: &str| -> f64 {
        let status = fs::read_to_string(&status).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    };
    assert_eq!(read("Threads"), 1.0, "the wake-ups of other threads would go uncounted");
    let before = read("voluntary_ctxt_switches");
    std::thread::sleep(Duration::from_secs(5));
    row("wake-ups when idle", (read("voluntary_ctxt_switches") - before) / 5.0, "a second");
    row("peak memory in play", read("VmHWM") / 1_024.0, "MB");
}

/// The time until the first byte of the answer, and the size of all of it.
fn press(pty: &mut Pty, key: &str) -> (f64, usize) {
    let start = Instant::now();
    pty.send(key);
    let first = pty.read(Duration::from_secs(1)).len();
    let time = milliseconds(start);
    let rest = std::iter::repeat_with(|| pty.read(QUIET).len()).take_while(|&bytes| bytes > 0);
    (time, first + rest.sum::<usize>())
}

fn hang_up(home: &Path) -> f64 {
    median(11, || {
        let args = ["-c", "trap '' HUP; \"$0\" play; exit", BINARY];
        let mut pty = Pty::spawn(pty::command("sh", &args, home), 120, 40);
        pty.expect("q quit");
        let start = Instant::now();
        pty.window = None;
        pty.child.wait().unwrap();
        milliseconds(start)
    })
}
