//! The full screen at 120x40. Each figure is a median, unless it says otherwise.

use std::{
    env, fs,
    path::Path,
    time::{Duration, Instant},
};

use tempfile::TempDir;

use crate::{
    measure::{BINARY, copy, median, milliseconds, row},
    pty::{self, Pty},
};

const QUIET: Duration = Duration::from_millis(10);

pub fn all(home: TempDir) {
    let (home, baseline) = (home.path(), env::var("BASELINE").ok());
    let builds = [BINARY].into_iter().chain(baseline.as_deref()).enumerate();
    let copies: Vec<_> = builds.map(|(n, build)| copy(build, &home.join(n.to_string()))).collect();
    let mut programs: Vec<_> = copies.iter().map(String::as_str).collect();
    let extra = if baseline.is_some() { [" Baseline |", "---:|"] } else { ["", ""] };
    println!("| Measure | Result |{}\n|---|---:|{}", extra[0], extra[1]);

    row(
        "launch of `echo`, for scale",
        &[median((0..101).map(|_| first_frame(home, "echo", &["quit"])))],
        "ms",
    );
    for (what, args) in [("the first screen", &[][..]), ("`play`", &["play"])] {
        let times = in_turns(&mut programs, 201, |program, _| first_frame(home, program, args));
        row(&format!("launch to first frame, {what}"), &each(&times, |&time| time), "ms");
    }
    for game in ["phase2", "powder-keg"] {
        keys(home, &programs, game);
    }
    let times = in_turns(&mut programs, 11, |program, _| hang_up(home, program));
    row("window closed to exit, with no SIGHUP", &each(&times, |&time| time), "ms");

    println!("\n| Game | First board | Slowest key | Peak memory |\n|---|---:|---:|---:|");
    for (name, source) in heavy_games() {
        heavy(home, programs[0], &name, &source);
    }
}

/// Games within the limits whose previews or turns take much work.
fn heavy_games() -> Vec<(String, String)> {
    let summons = "{ when = 'turn_ends', do = 'pop_up', to = 'random' }";
    let passes_on = "{ when = 'struck', do = 'hit', to = 'neighbours' }";
    let gambles = "{ when = 'turn_ends', do = 'score', amount = -1, chance = 0.5 }";
    let fires = ["{ when = 'turn_ends', do = 'hit', to = 'others' }"; 8].join(", ");
    let all_up = |moles: usize, kind: String| {
        format!(
            "moles.m = {moles}\npop_ups = {{ least = {moles}, most = {moles} }}\nkinds.m = {{ {kind} }}"
        )
    };
    let linked = format!("hit_points = 3, active_turns = 5, abilities = [{passes_on}]");
    let crossfire = format!("hit_points = 1000000, active_turns = 4, abilities = [{fires}]");
    let mut games = vec![
        (
            "16 moles, 6 that summon".into(),
            format!("moles = {{ m = 6, simple = 10 }}\nkinds.m.abilities = [{summons}]"),
        ),
        ("12 moles that pass a hit on".into(), all_up(12, linked)),
        ("70 moles that hit all others 8 times, near the limit".into(), all_up(70, crossfire)),
    ];
    games.extend([12, 24, 100, 1_000].map(|moles| {
        let kind = format!("hit_points = 3, behaviours = ['lucky'], abilities = [{summons}, {passes_on}, {gambles}]");
        (format!("{moles} moles that dodge, summon, chain and gamble"), all_up(moles, kind))
    }));
    games
}

/// Aims, swings and waits through a game, with pauses in which the previews get to work.
fn heavy(home: &Path, program: &str, name: &str, source: &str) {
    fs::write(home.join("heavy.toml"), source).unwrap();
    let args = ["play", "heavy.toml", "--seed", "1"];
    let first_board = median((0..11).map(|_| first_frame(home, program, &args)));

    let mut pty = Pty::spawn(pty::command(program, &args, home), 120, 40);
    pty.expect("q quit");
    let mut slowest = 0.0_f64;
    let keys = ["\x1b[C", "\x1b[C", "\r", "\x1b[D", "p", "w"].into_iter().cycle().take(54);
    for (key, marker) in keys.zip(["x", "y"].into_iter().cycle()) {
        while pty.pump(Duration::from_millis(150)) {}
        // The notice about a letter that is no key tells this frame from one that fills in marks.
        let (start, notice) = (Instant::now(), format!("`{marker}` is no key"));
        pty.send([key, marker].concat());
        pty.expect(&notice);
        slowest = slowest.max(milliseconds(start));
    }
    let memory = status(&pty, "VmHWM") / 1_024.0;
    println!("| {name} | {first_board:.1} ms | {slowest:.1} ms | {memory:.0} MB |");
}

/// Measures each subject once a round, so that noise falls on all alike.
fn in_turns<S, T>(
    subjects: &mut [S],
    rounds: usize,
    mut measure: impl FnMut(&mut S, usize) -> T,
) -> Vec<Vec<T>> {
    let mut figures: Vec<_> = subjects.iter().map(|_| Vec::new()).collect();
    for round in 0..rounds {
        figures
            .iter_mut()
            .zip(&mut *subjects)
            .for_each(|(own, subject)| own.push(measure(subject, round)));
    }
    figures
}

fn each<T>(figures: &[Vec<T>], part: fn(&T) -> f64) -> Vec<f64> {
    figures.iter().map(|own| median(own.iter().map(part))).collect()
}

/// From the `exec` to the last word of the frame. Opening the pty and forking are not counted.
pub fn first_frame(home: &Path, program: &str, args: &[&str]) -> f64 {
    let mut pty = Pty::spawn(pty::command(program, args, home), 120, 40);
    let (start, mut output) = (Instant::now(), Vec::new());
    while !output.windows(4).any(|bytes| bytes == b"quit") {
        assert!(start.elapsed() < Duration::from_secs(30), "{}", output.escape_ascii());
        output.extend(pty.read(QUIET));
    }
    milliseconds(start)
}

fn keys(home: &Path, programs: &[&str], game: &str) {
    let args = ["play", game, "--seed", "7", "--turns", "999"];
    let mut ptys: Vec<_> = programs
        .iter()
        .map(|program| Pty::spawn(pty::command(program, &args, home), 120, 40))
        .collect();
    ptys.iter_mut().for_each(|pty| pty.expect("q quit"));
    let aims = in_turns(&mut ptys, 280, |pty, round| {
        // A new board now and then, since the bytes depend on who is up.
        if round % 7 == 0 {
            press(pty, "w");
            press(pty, "\x1b[D");
        }
        press(pty, "\x1b[C")
    });
    // The same key over and over would be taken for one that is held.
    let swings = in_turns(&mut ptys, 201, |pty, round| press(pty, &(round % 7).to_string()));
    let most = aims.iter().map(|own| own.iter().map(|press| press.1).fold(0.0, f64::max));
    row(&format!("`{game}`: arrow key to first byte"), &each(&aims, |press| press.0), "ms");
    row(&format!("`{game}`: swing to first byte, recorded"), &each(&swings, |press| press.0), "ms");
    row(
        &format!("`{game}`: written for a move of the aim"),
        &each(&aims, |press| press.1),
        "bytes",
    );
    row(&format!("`{game}`: the same, at most"), &most.collect::<Vec<_>>(), "bytes");

    ptys.iter_mut().for_each(|pty| while pty.pump(Duration::from_secs(1)) {});
    let read = |field: &str| Vec::from_iter(ptys.iter().map(|pty| status(pty, field)));
    assert!(
        read("Threads").iter().all(|&threads| threads == 1.0),
        "their wake-ups would go uncounted"
    );
    let before = read("voluntary_ctxt_switches");
    std::thread::sleep(Duration::from_secs(5));
    let wake_ups = read("voluntary_ctxt_switches")
        .into_iter()
        .zip(before)
        .map(|(after, before)| after - before);
    row(&format!("`{game}`: wake-ups when idle"), &wake_ups.collect::<Vec<_>>(), "in 5 s");
    row(
        &format!("`{game}`: peak memory in play"),
        &Vec::from_iter(read("VmHWM").iter().map(|kb| kb / 1_024.0)),
        "MB",
    );
}

fn status(pty: &Pty, field: &str) -> f64 {
    let status =
        fs::read_to_string(format!("/proc/{}/status", pty.child.process_id().unwrap())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse().unwrap()
}

/// The time until the first byte of the answer, and the size of all of it.
pub fn press(pty: &mut Pty, key: &str) -> (f64, f64) {
    let start = Instant::now();
    pty.send(key);
    let first = pty.read(Duration::from_secs(1)).len();
    let time = milliseconds(start);
    let rest = std::iter::repeat_with(|| pty.read(QUIET).len()).take_while(|&bytes| bytes > 0);
    (time, (first + rest.sum::<usize>()) as f64)
}

fn hang_up(home: &Path, program: &str) -> f64 {
    let args = ["-c", "trap '' HUP; \"$0\" play; exit", program];
    let mut pty = Pty::spawn(pty::command("sh", &args, home), 120, 40);
    pty.expect("q quit");
    let start = Instant::now();
    pty.window = None;
    pty.child.wait().unwrap();
    milliseconds(start)
}
