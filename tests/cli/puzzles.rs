//! The files of the built-in puzzles. The coach's own tests solve them.

use std::{collections::HashMap, fs};

use crate::home::{assert_has, in_repository};

#[test]
fn every_behaviour_that_needs_no_chance_is_used() {
    let mut used = String::new();
    for file in fs::read_dir(in_repository("src/files/puzzles")).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        used.extend(source.lines().filter(|line| line.starts_with("behaviours = ")));
    }
    assert_has(&used, &["rich", "scaredy", "explosive", "guardian", "armoured"]);
}

#[test]
fn a_kind_is_the_same_in_every_puzzle_and_game() {
    let mut kinds = HashMap::new();
    for folder in ["src/files/built_in", "src/files/puzzles"] {
        for file in fs::read_dir(in_repository(folder)).unwrap() {
            let path = file.unwrap().path();
            for table in fs::read_to_string(&path).unwrap().split("[kinds.").skip(1) {
                let lines = table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
                let lines: Vec<_> = lines.map(str::to_owned).collect();
                let first = kinds.entry(lines[0].clone()).or_insert_with(|| lines.clone());
                assert_eq!(*first, lines, "{}", path.display());
            }
        }
    }
}
