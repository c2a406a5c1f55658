//! A message names the real cause of a slip, and a name is one name however it is typed.

use crate::home::*;

const COMPOSED: &str = "vol\u{e9}ur";
const DECOMPOSED: &str = "vole\u{301}ur";

fn refusal(file: &str) -> String {
    let home = Home::new();
    home.write("my.toml", file);
    home.error("check my.toml", 1)
}

#[test]
fn a_dotted_line_below_a_table_is_sent_above_the_first() {
    let ability = "[[kinds.simple.abilities]]\nwhen = 'struck'\ndo = 'score'";
    for table in ["[moles]\nsimple = 2", "[kinds.simple]", "[pop_ups]\nmost = 1", ability] {
        for line in ["end.turns = 30", "kinds.ninja.points = 2"] {
            let place = format!("my.toml:{}:", table.lines().count() + 1);
            let roster = if table.starts_with("[moles]") { "" } else { "[moles]\nsimple = 2" };
            let message = refusal(&format!("{table}\n{line}\n{roster}"));
            assert_has(&message, &[&place, "goes above the first [table]"]);
        }
    }
}

#[test]
fn a_slip_in_a_number_gets_its_advice_anywhere_in_an_ability() {
    for (slip, advice) in [("0,5", "has a comma"), (".5", "like 0.3"), ("50%", "like 0.3")] {
        for keys in ["chance = X, when = \"struck\"", "chance=X,times=2", "times = 2, chance = X"] {
            let ability = keys.replace('X', slip);
            assert_has(&refusal(&format!("kinds.a.abilities = [{{ {ability} }}]")), &[advice]);
        }
    }
}

#[test]
fn a_file_of_the_wrong_sort_is_sent_to_its_command() {
    let home = Home::new();
    home.write("output.jsonl", home.ok("play --json --record game.jsonl", "w\n"));
    home.write("my.toml", "moles.simple = 2");
    for command in ["play", "check", "simulate"] {
        let message = home.error(&format!("{command} game.jsonl"), 1);
        assert_has(&message, &["is a recording", "`resume` or `replay`"]);
    }
    for command in ["resume", "replay", "review"] {
        assert_has(&home.error(&format!("{command} my.toml"), 1), &["is a game file", "`play`"]);
        assert_has(&home.error(&format!("{command} output.jsonl"), 1), &["`--record`"]);
    }
}

#[test]
fn a_recording_that_was_saved_as_utf16_is_told_from_a_damaged_one() {
    let home = Home::new();
    home.record("game", "", "w\n");
    let text = home.read("data/game.jsonl");
    let little: fn(u16) -> [u8; 2] = u16::to_le_bytes;
    for (mark, bytes) in [("\u{feff}", little), ("\u{feff}", u16::to_be_bytes), ("", little)] {
        let marked = format!("{mark}{text}");
        home.write("wide.jsonl", Vec::from_iter(marked.encode_utf16().flat_map(bytes)));
        assert_has(&home.error("resume wide.jsonl", 1), &["saved as UTF-16", "save it as UTF-8"]);
    }
}

#[test]
fn a_games_folder_that_can_not_be_read_is_named_as_the_cause() {
    let home = Home::new();
    home.write("data/games", "a file, where the folder should be");
    assert_has(&home.error("play mine", 1), &["games: can't be read"]);
    assert_has(&home.ok("games", ""), &["games: can't be read"]);
}

#[test]
fn a_name_is_the_same_however_its_accent_is_typed() {
    let game = |defined: &str, used: &str| {
        format!(
            "start = ['{used}', '-', '-']\nmoles = {{ '{used}' = 2, simple = 1 }}\n\
             kinds.'{defined}'.points = 7\n\
             kinds.simple.abilities = [{{ when = 'pops_up', do = 'become', into = '{used}' }}]"
        )
    };
    let home = Home::new();
    for (defined, used) in [(COMPOSED, DECOMPOSED), (DECOMPOSED, COMPOSED)] {
        home.write("alike.toml", game(defined, defined));
        home.write(&format!("data/games/{defined}.toml"), game(defined, used));
        for rules in [String::new(), "--moles NAME=4".into()] {
            let play = |game, name| {
                let args = format!("play {game} --seed 1 {}", rules.replace("NAME", name));
                home.json(&args, moves(0..3)).split_off(1)
            };
            assert_eq!(play(used, used), play("alike.toml", defined));
        }
        std::fs::remove_dir_all(home.path("data/games")).unwrap();
    }
}

/// The first release took the two spellings for two kinds, and its checks have both.
#[test]
fn a_recording_with_both_spellings_of_a_name_still_opens() {
    let (home, recording) = (Home::new(), include_str!("../fixtures/format-1/accents.jsonl"));
    assert_has(recording, &[COMPOSED, DECOMPOSED]);
    home.write("game.jsonl", recording);
    let (replayed, stored) = (home.json("replay game.jsonl", ""), json_lines(recording));
    assert_eq!(replayed.last().unwrap()["points"], stored.last().unwrap()["points"]);
}
