//! The coach in the Fair: hints in the shop, the review of a run, and the designer's bench.

use std::{
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    measure::{BINARY, median, milliseconds, row, time},
    pty::{self, Pty},
};

/// The runs over which the time of a simulated run is averaged.
const RUNS: usize = 10;

pub fn all(home: TempDir) {
    let home = home.path();
    println!("\n| The Fair | Time |\n|---|---:|");
    let hints = (1..).find_map(|seed| win_by_hints(home, seed)).unwrap();
    row("a hint in the shop, median", &[median(hints.clone())], "ms");
    row("a hint in the shop, slowest", &[hints.into_iter().fold(0.0, f64::max)], "ms");
    row(
        "the first figures of a won run's result",
        &[median((0..5).map(|_| first_figures(home)))],
        "ms",
    );
    row("`review` of that run", &[time(home, 1, "review won.jsonl", "")], "ms");

    for bot in ["reader", "strong"] {
        let args =
            format!("simulate fair --seed 1 --bot {bot} --picks coach --games {RUNS} --threads 1");
        let seconds = time(home, 1, &args, "") / 1_000.0 / RUNS as f64;
        row(&format!("a run by the {bot} bot with the coach's shopping"), &[seconds], "s");
    }
    let pairs = "simulate fair --seed 1 --bot reader --with cannon --round 3 --games 1000";
    row("1,000 pairs of one round by the reader", &[time(home, 3, pairs, "") / 1_000.0], "s");
}

/// Plays the Fair by hints alone, and records it as `won.jsonl`. If that wins the run, it returns
/// the milliseconds that each hint in the shop took.
fn win_by_hints(home: &Path, seed: u64) -> Option<Vec<f64>> {
    let _ = std::fs::remove_file(home.join("won.jsonl"));
    let mut command = Command::new(BINARY);
    command.args(["play", "fair", "--json", "--record", "won.jsonl", "--seed", &seed.to_string()]);
    command.current_dir(home).env("WHACAMOLE_DATA_DIR", home.join("data"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());

    let (mut hints, mut asked_in_shop, mut is_won) = (Vec::new(), None, false);
    for line in BufReader::new(output).lines() {
        let line: Value = serde_json::from_str(&line.unwrap()).unwrap();
        match line["type"].as_str().unwrap() {
            prompt @ ("turn" | "choice") => {
                asked_in_shop = (prompt == "choice").then(Instant::now);
                writeln!(input, "h").unwrap();
            }
            "hint" => {
                hints.extend(asked_in_shop.map(milliseconds));
                let answer = line["hole"].as_u64().map_or("w".into(), |hole| hole.to_string());
                writeln!(input, "{answer}").unwrap();
            }
            "over" => is_won = line["won"] == true,
            "error" => panic!("{line}"),
            _ => {}
        }
    }
    child.wait().unwrap();
    is_won.then_some(hints)
}

/// The milliseconds from launch until the result of `won.jsonl` shows a figure of the review.
fn first_figures(home: &Path) -> f64 {
    let start = Instant::now();
    let mut pty = Pty::spawn(pty::command(BINARY, &["replay", "won.jsonl"], home), 120, 40);
    pty.expect("f rounds");
    pty.send("f");
    pty.expect("Accuracy: ");
    milliseconds(start)
}
