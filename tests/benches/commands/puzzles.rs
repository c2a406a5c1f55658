//! How long a random puzzle takes to make, and how evenly the kinds come up.

use std::collections::{BTreeMap, BTreeSet};

use tempfile::TempDir;

use crate::measure::{median, run};

const SEEDS_A_LEVEL: u32 = 40;

pub fn all(home: TempDir) {
    println!("\n| Level | Median | Slowest |\n|---:|---:|---:|");
    let mut puzzles_with = BTreeMap::<String, u32>::new();
    for level in 1..=5 {
        let mut seconds = Vec::new();
        for seed in 0..SEEDS_A_LEVEL {
            let args = format!("export random-puzzle --level {level} --seed {seed}");
            let (milliseconds, file) = run(home.path(), &args, "");
            seconds.push(milliseconds / 1_000.0);
            let holes = file.lines().filter(|line| line.starts_with(' '));
            for kind in BTreeSet::from_iter(holes.filter_map(|hole| hole.split('"').nth(1))) {
                *puzzles_with.entry(kind.into()).or_default() += 1;
            }
        }
        let slowest = seconds.iter().copied().fold(0.0, f64::max);
        println!("| {level} | {:.2} s | {slowest:.2} s |", median(seconds));
    }
    let (kind, count) = puzzles_with.iter().max_by_key(|&(_, count)| count).unwrap();
    let (kinds, puzzles) = (puzzles_with.len(), 5 * SEEDS_A_LEVEL);
    println!("\n{kinds} kinds came up. The commonest, {kind}, is in {count} of {puzzles} puzzles.");
}
