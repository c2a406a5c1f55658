//! The County Fair has what its page in the manual promises.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};

use crate::home::*;

const FAIR: &str = include_str!("../../src/files/built_in/fair.toml");
const FIRST_FAIR: &str = include_str!("../fixtures/format-2/fair.toml");
const WAYS: [&str; 5] = ["chains", "flocks", "patience", "hammer", "stars"];

fn list<'a>(report: &'a Value, key: &str) -> &'a [Value] {
    report[key].as_array().unwrap()
}

fn name(entry: &Value) -> &str {
    entry["name"].as_str().unwrap()
}

/// The table in the Fair's file that defines the kind or the perk called `name`.
fn table_of(name: &str) -> &'static str {
    let headings = [format!("[kinds.{name}]\n"), format!("[[perks]]\nname = \"{name}\"\n")];
    let mut tables = FAIR.split("\n\n");
    let table = tables.find(|table| headings.iter().any(|heading| table.starts_with(heading)));
    table.unwrap_or_else(|| panic!("the Fair does not define {name}"))
}

/// The first quoted word of a perk's table is its name.
fn perks_of_the_first_fair() -> impl Iterator<Item = &'static str> {
    let tables = FIRST_FAIR.split("[[perks]]").skip(1);
    tables.map(|table| table.split('"').nth(1).unwrap())
}

#[test]
fn it_has_seventy_described_offers_in_three_tiers_and_twelve_bosses() {
    let report = &Home::new().json("check fair", "")[0];
    assert_eq!(report["notes"], json!([]));
    let (offers, bosses) = (list(report, "offers"), list(report, "bosses"));
    let count = |key, value: Value| offers.iter().filter(|offer| offer[key] == value).count();
    assert_eq!([1, 2, 3].map(|tier| count("tier", tier.into())), [38, 22, 10]);
    assert_eq!(WAYS.map(|way| count("way", way.into())), [12; 5]);
    assert_eq!((offers.len(), bosses.len()), (70, 12));
    let lengths = ["rings", "levels", "twists"].map(|key| list(report, key).len());
    assert_eq!(lengths, [5, 6, 8]);

    let mut faces = BTreeSet::new();
    for piece in offers.iter().chain(bosses) {
        let table = table_of(name(piece));
        let line = |key: &str| table.lines().find(|line| line.starts_with(key));
        assert!(line("description = ").is_some(), "{table}");
        // A kind from the bestiary brings its looks with it.
        if line("like = ").is_none() {
            assert!(faces.insert(line("face = ").expect(table)), "{table}");
            let has_mole_looks = line("hat = ").and(line("colour = ")).is_some();
            assert!(piece["perk"] == true || has_mole_looks, "{table}");
        }
    }

    // A mod of the first Fair may name any of its perks.
    let names = BTreeSet::from_iter(offers.iter().chain(bosses).map(name));
    assert_eq!(perks_of_the_first_fair().filter(|perk| names.contains(perk)).count(), 19);
}

#[test]
fn every_ring_starts_at_every_level_with_seats_of_its_own() {
    let home = Home::new();
    let mut seatings = BTreeSet::new();
    for ring in ["powder", "farmyard", "garden", "forge", "stage"] {
        for level in 1..=6 {
            let lines = home.json(&format!("play fair --seed 1 --ring {ring} --level {level}"), "");
            let start = &lines[0];
            assert_eq!(json!([start["ring"], start["level"]]), json!([ring, level]));
            let round = lines.iter().find(|line| line["type"] == "round").unwrap();
            // A boss may sit among the seats at a higher level.
            seatings.extend((level == 1).then(|| round["seats"].to_string()));
        }
    }
    assert_eq!(seatings.len(), 5);
}

#[test]
fn an_untrained_kind_of_the_bestiary_plays_as_it_does_there() {
    let home = Home::new();
    let outcome = |kind: &str, table: &str| {
        let seats = format!("['{kind}', 'miner', 'keg', '{kind}', 'simple', 'vault', 'king']");
        home.write("my.toml", format!("seats = {seats}\npop_ups.most = 4\n{table}"));
        let report = last(home.json("simulate my.toml --bot random --games 20 --seed 1", ""));
        json!([report["mean_points"], report["kinds"]])
    };
    let bestiary = fs::read_to_string(in_repository("src/files/bestiary.toml")).unwrap();
    let released = bestiary.lines().filter_map(|it| it.strip_prefix("[kinds.")?.strip_suffix(']'));
    let redefined = Vec::from_iter(released.filter(|it| FAIR.contains(&format!("[kinds.{it}]"))));
    assert!(redefined.contains(&"gardener"));
    for kind in redefined {
        assert_eq!(outcome(kind, table_of(kind)), outcome(kind, ""), "{kind}");
    }
}

#[test]
fn the_builds_that_played_the_first_fair_by_themselves_lose_the_last_round() {
    let home = Home::new();
    home.write("first.toml", FIRST_FAIR);
    let wins = |game: &str, build: &str, keys: &str| {
        let is_won = |seed: &u32| {
            let mut command = home.command(&format!("play {game} --round 9 --seed {seed} --json"));
            command.args(["--with", build]);
            let ran = Ran::of(command, input(keys).repeat(10).as_bytes());
            last(json_lines(&ran.out))["won"].as_bool().unwrap()
        };
        (1..=10).filter(is_won).count()
    };
    let waiting = ("siesta,tip jar,drummer,goose", "w");
    let stomping =
        ("stomp,fireworks,snowball,top billing,rocket,rocket,rocket,rocket,cannon", "0 1");
    for (build, keys) in [waiting, stomping] {
        assert!(wins("first.toml", build, keys) >= 3, "{build}");
        assert_eq!(wins("fair", build, keys), 0, "{build}");
    }
}
