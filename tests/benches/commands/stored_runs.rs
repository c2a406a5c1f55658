//! What a thousand stored runs do to resuming, to the record and to the first frame.

use std::fs;

use tempfile::TempDir;

use crate::{
    measure::{BINARY, copy, median, row, run, time},
    screen::first_frame,
};

/// A run of the Fair that was won, so it has all nine rounds.
const WON: &str = include_str!("../../fixtures/format-3/fair.jsonl");

pub fn all(home: TempDir) {
    let home = home.path();
    fs::create_dir(home.join("data")).unwrap();
    // The unfinished run is the oldest file, which is the worst case for finding it.
    run(home, "play fair --json --seed 1 --record data/left.jsonl", "w\n");
    for number in 0..1_000 {
        fs::write(home.join(format!("data/{number}.jsonl")), WON).unwrap();
    }
    println!("\n| With 1,000 runs stored | Time |\n|---|---:|");
    for args in ["resume --json", "stats", "scores"] {
        row(&format!("`{args}`"), &[time(home, 5, args, "")], "ms");
    }
    let program = copy(BINARY, &home.join("copy"));
    for (what, args) in [("the first screen", &[][..]), ("`resume`", &["resume"])] {
        let time = median((0..11).map(|_| first_frame(home, &program, args)));
        row(&format!("first frame of {what}"), &[time], "ms");
    }
}
