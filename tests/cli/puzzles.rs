//! The built-in puzzles: each can be won as its file says, and together they teach the game.

use std::{
    collections::{HashMap, HashSet},
    fs,
};

use serde_json::Value;

use crate::home::{Home, assert_has, in_repository};

struct Puzzle {
    name: String,
    source: String,
}

fn puzzles(home: &Home) -> Vec<Puzzle> {
    let puzzle = |game: &Value| {
        let name = game["name"].as_str().unwrap().to_owned();
        let path = format!("src/files/puzzles/{}.toml", name.strip_prefix("puzzle-").unwrap());
        Puzzle { name, source: fs::read_to_string(in_repository(&path)).unwrap() }
    };
    let games = home.json("games", "");
    let puzzles: Vec<_> =
        games.iter().filter(|game| game["group"] == "puzzle").map(puzzle).collect();
    assert!(puzzles.len() >= 20, "only {} puzzles are listed", puzzles.len());
    puzzles
}

impl Puzzle {
    fn stated_solutions(&self) -> u64 {
        let count = self.source.lines().next().and_then(|line| line.strip_prefix("# Solutions: "));
        count.expect(&self.name).parse().unwrap()
    }

    fn check(&self, home: &Home) -> Value {
        home.json(&format!("check {}", self.name), "").remove(0)
    }

    /// At most one line of play in 50 wins, and greedy loses.
    fn is_hard(&self, home: &Home) -> bool {
        let report = home.ok(&format!("check {}", self.name), "");
        let (_, rest) = report.split_once(" among ").expect(&report);
        let lines: u64 = rest.split(' ').next().unwrap().replace(',', "").parse().unwrap();
        let greedy = home.json(&format!("simulate {} --bot greedy --games 1", self.name), "");
        self.stated_solutions() * 50 <= lines && greedy[0]["win_rate"] == 0.0
    }

    /// The `over` line of a game in which every move is the hint's.
    fn follow_the_hints(&self, home: &Home) -> Value {
        let mut moves = String::new();
        loop {
            let lines = home.json(&format!("play {}", self.name), format!("{moves}h\n"));
            let line_of = |kind: &str| lines.iter().find(|line| line["type"] == kind);
            if let Some(over) = line_of("over") {
                return over.clone();
            }
            let hint = line_of("hint").expect(&self.name);
            assert_eq!(hint["guess"], false, "{}: {hint}", self.name);
            moves += &hint["hole"].as_u64().map_or("w\n".into(), |hole| format!("{hole}\n"));
        }
    }
}

#[test]
fn the_search_finds_the_stated_number_of_solutions() {
    let home = Home::new();
    for puzzle in puzzles(&home) {
        let (check, stated) = (puzzle.check(&home), puzzle.stated_solutions());
        assert!(stated > 0 && check["solutions"] == stated, "{}: {check}", puzzle.name);
    }
}

#[test]
fn following_the_hints_wins() {
    let home = Home::new();
    for puzzle in puzzles(&home) {
        assert_eq!(puzzle.follow_the_hints(&home)["won"], true, "{}", puzzle.name);
    }
}

#[test]
fn at_least_twelve_are_hard() {
    let home = Home::new();
    let hard = puzzles(&home).iter().filter(|puzzle| puzzle.is_hard(&home)).count();
    assert!(hard >= 12, "only {hard} are hard");
}

#[test]
fn no_two_have_the_same_rules() {
    let (home, mut seen) = (Home::new(), HashSet::new());
    for puzzle in puzzles(&home) {
        let rules = puzzle.check(&home)["rules_id"].as_str().unwrap().to_owned();
        assert!(seen.insert(rules), "{} repeats an earlier puzzle", puzzle.name);
    }
}

#[test]
fn every_behaviour_that_needs_no_chance_is_used() {
    let (home, mut used) = (Home::new(), String::new());
    for puzzle in puzzles(&home) {
        // A kind that is defined and never used would get a note.
        assert_eq!(puzzle.check(&home)["notes"], Value::Array(Vec::new()), "{}", puzzle.name);
        used.extend(puzzle.source.lines().filter(|line| line.starts_with("behaviours = ")));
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
