//! The time and the memory that a first hint takes, in games that are made to be hard on the coach.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use tempfile::TempDir;
use whacamole::{Catalogue, ChaCha8Rng, Game, SeedableRng};

use crate::{generated, measure::BINARY};

const HARD: [(&str, &str); 8] = [
    (
        "12 moles that all hit each other, with no chance",
        "moles.link = 12\npop_ups = { least = 12, most = 12 }\n[kinds.link]\nhit_points = 3\n\
         active_turns = 5\nabilities = [{ when = 'struck', do = 'hit', to = 'neighbours' }]",
    ),
    (
        "6 of 16 moles summon others",
        "moles = { summoner = 6, simple = 10 }\n\
         kinds.summoner.abilities = [{ when = 'turn_ends', do = 'pop_up', to = 'random' }]",
    ),
    (
        "100 moles that all hit all others",
        "moles.m = 100\npop_ups = { least = 50, most = 100 }\n[kinds.m]\nhit_points = 1000000\n\
         active_turns = 4\nabilities = [{ when = 'turn_ends', do = 'hit', to = 'others' }]",
    ),
    (
        "a race whose positions never repeat",
        "start = ['ox', '-']\npop_ups.most = 0\nend.knockouts = 1\n[kinds.ox]\nhit_points = 500\n\
         active_turns = 100000\nabilities = [{ when = 'turn_ends', do = 'score' }]",
    ),
    (
        "the largest that the solver takes",
        "moles = { simple = 4, bomb = 1, lucky = 1, rich = 1, scaredy = 1 }",
    ),
    (
        "too large for the solver",
        "moles = { a = 2, b = 2, c = 1, d = 1 }\nkinds.a = { hit_points = 20, active_turns = 20 }\n\
         kinds.b = { hit_points = 20, active_turns = 20, points = 2 }\n\
         kinds.c = { hit_points = 20, active_turns = 20, points = 3 }\n\
         kinds.d = { hit_points = 20, active_turns = 20, points = 4 }",
    ),
    (
        "1,000 moles and a million turns",
        "end.turns = 1000000\n\
         moles = { simple = 400, bomb = 150, lucky = 150, rich = 150, scaredy = 150 }",
    ),
    (
        "1,000 moles, all up, with no chance",
        "moles.simple = 1000\npop_ups = { least = 1000, most = 1000 }",
    ),
];

/// The games of each size that are tried, of which the worst is shown.
const GAMES_A_SIZE: usize = 5;

pub fn all(home: TempDir) {
    let (home, path) = (home.path(), home.path().join("game.toml"));
    let print = |what: &str, [seconds, megabytes]: [f64; 2]| {
        println!("| {what} | {seconds:.2} s | {megabytes:.0} MB |");
    };
    println!("\n| Game | First hint | Peak memory |\n|---|---:|---:|");
    for game in ["heist", "puzzle-24"] {
        print(&format!("`{game}`"), first_hint(home, game));
    }
    for (what, text) in HARD {
        fs::write(&path, text).unwrap();
        print(what, first_hint(home, "game.toml"));
    }
    for moles in [12, 24, 100, 1_000] {
        let mut rng = ChaCha8Rng::seed_from_u64(moles);
        let drafts = std::iter::repeat_with(|| fs::write(&path, ring_of(moles, &mut rng)).unwrap());
        let games = drafts.filter(|()| Game::load(&path, &Catalogue::default()).is_ok());
        let costs = games.take(GAMES_A_SIZE).map(|()| first_hint(home, "game.toml"));
        let worst = costs.fold([0.0_f64; 2], |[a, b], [c, d]| [a.max(c), b.max(d)]);
        print(&format!("the worst of {GAMES_A_SIZE} generated games of {moles} moles"), worst);
    }
}

/// Three random kinds and Simple, in equal parts.
fn ring_of(moles: u64, rng: &mut ChaCha8Rng) -> String {
    let kinds = generated::kinds(&["ant", "bee", "cat"], rng);
    let text = format!(
        "{1}moles = {{ ant = {0}, bee = {0}, cat = {0}, simple = {0} }}\n{kinds}",
        moles / 4,
        generated::counters_in(&kinds)
    );
    generated::filled(&text, rng)
}

/// The seconds from launch to the hint, and the most megabytes in use until then.
fn first_hint(home: &Path, game: &str) -> [f64; 2] {
    let mut command = Command::new(BINARY);
    command.args(["play", game, "--json", "--seed", "1"]).current_dir(home);
    command
        .env("WHACAMOLE_DATA_DIR", home.join("data"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped());
    let (start, mut child) = (Instant::now(), command.spawn().unwrap());
    writeln!(child.stdin.as_mut().unwrap(), "h").unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
    let answer =
        lines.find(|line| line.contains(r#""type":"hint""#) || line.contains(r#""type":"error""#));
    let seconds = start.elapsed().as_secs_f64();
    assert!(answer.as_ref().is_some_and(|line| line.contains("guess")), "{game}: {answer:?}");
    let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    let peak = status.split_once("VmHWM:").unwrap().1.split_whitespace().next().unwrap();
    child.wait_with_output().unwrap();
    [seconds, peak.parse::<f64>().unwrap() / 1_024.0]
}
