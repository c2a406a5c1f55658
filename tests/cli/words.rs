//! Words that read other moles and kinds, descriptions, and formulas that once played wrongly.

use serde_json::{Value, json};

use crate::{home::*, player::home_with};

/// A home whose `my.toml` has `keys`, and two owls that are up in each of its four turns.
fn owls(keys: &str) -> Home {
    let home = Home::new();
    let game = "end.turns = 4\npop_ups = { least = 2, most = 2 }\nmoles.owl = 2";
    home.write("my.toml", format!("{game}\n{keys}"));
    home
}

/// Waits once and quits, resumes to the end, and replays. Returns the line that ends the game.
fn play_in_two_sittings(home: &Home) -> Value {
    home.record("game", "my.toml --seed 1", "w\n");
    let over = last(home.json("resume data/game.jsonl", "w\n".repeat(9)));
    assert_eq!(last(home.json("replay data/game.jsonl", ""))["points"], over["points"]);
    let in_one_sitting = last(home.json("play my.toml --seed 1", "w\n".repeat(9)));
    assert_eq!(in_one_sitting["points"], over["points"]);
    over
}

#[test]
fn recordings_of_formulas_that_a_new_file_may_not_have_replay_as_they_were_played() {
    let home = Home::new();
    for (name, points) in [("chained-comparison", 16), ("amounts-in-brackets", 12_000_003)] {
        let path = in_repository(&format!("tests/fixtures/format-1/{name}.jsonl"));
        home.write("game.jsonl", std::fs::read(path).unwrap());
        assert_eq!(last(home.json("replay game.jsonl", ""))["points"], points);
    }
}

#[test]
fn a_named_condition_in_brackets_is_still_a_formula_in_its_recording() {
    let points = |condition: &str| {
        let home = owls(&format!(
            "[kinds.owl]\nhit_points = 3\nabilities = [
                {{ when = 'wait', do = 'add', what = 'hit_points', amount = -1 }},
                {{ when = 'wait', do = 'score', if = '{condition}', amount = '(3)' }}]"
        ));
        play_in_two_sittings(&home)["points"].clone()
    };
    assert_eq!(["unhurt", "(unhurt)"].map(points), [12, 0]);
}

#[test]
fn a_game_with_the_most_kinds_and_more_from_the_bestiary_opens_from_its_recording() {
    let home = Home::new();
    let kinds = (0..999).map(|n| format!("kinds.k{n}.points = 1\n"));
    let moles = (0..999).map(|n| format!("moles.k{n} = 1\n"));
    let asks = "if = 'standing(keg) + standing(ice) + standing(ox) == 0'";
    let perk = format!(
        "perks = [{{ name = 'p', abilities = [{{ when = 'wait', do = 'score', {asks} }}] }}]"
    );
    home.write(
        "my.toml",
        format!("end.turns = 2\n{perk}\n{}", String::from_iter(kinds.chain(moles))),
    );
    home.record("game", "my.toml", "w\n");
    assert_eq!(last(home.json("resume", "w\n"))["points"], 2);
}

#[test]
fn a_counters_name_can_be_any_of_unicodes_identifiers() {
    for name in ["แต้ม", "स्कोर", "İz"] {
        let home = owls(&format!(
            "counters.'{name}'.start = 2\nkinds.owl.abilities = [
                {{ when = 'wait', do = 'add', what = '{name}' }},
                {{ when = 'round_ends', hidden = true, do = 'score', amount = '{name}' }}]"
        ));
        assert_eq!(play_in_two_sittings(&home)["points"], 2 * 10, "{name}");
    }
}

#[test]
fn a_files_own_counter_or_kind_keeps_its_meaning_where_a_new_word_has_its_name() {
    let home = owls(
        "counters = { round.start = 100, rank.start = 20, next.start = 3, closed = {} }
        kinds.kind.points = 1000
        kinds.owl.abilities = [
            { when = 'pops_up', do = 'add', what = 'closed', amount = 9 },
            { when = 'wait', do = 'score', amount = 'round + rank + next + next.points' },
            { when = 'turn_ends', do = 'become', into = 'kind' }]",
    );
    assert_eq!(play_in_two_sittings(&home)["points"], 2 * 124);
    assert_has(&home.ok("play my.toml --plain", "w\n"), &["closed 18", "turns into Kind"]);
}

#[test]
fn the_new_words_are_stored_and_a_kind_in_a_counter_is_shown_by_its_name() {
    let home = Home::new();
    home.write(
        "my.toml",
        "seats = ['owl', 'mirror', 'owl', 'simple']\nend.turns = 3\npop_ups = { least = 4, most = 4 }
        counters = { keg = {}, scratch.shown = false }
        kinds.mirror = { copies = 'next', description = 'Stays {active_turns:turn}.' }
        kinds.owl.abilities = [
            { when = 'wait', do = 'set', what = 'keg', amount = 'kind(rich)' },
            { when = 'wait', do = 'add', what = 'scratch', amount = 'sum(all, target.points)' },
            { when = 'turn_ends', do = 'banish', to = 'next', kind = 'simple' },
            { when = 'turn_ends', do = 'set', what = 'closed', to = 'next', kind = 'simple' },
            { when = 'round_ends', hidden = true, do = 'score', amount = 'scratch' },
            { when = 'round_ends', do = 'become', into = '(keg)' }]",
    );
    // The Simple is shut out after turn 1. Three moles add up who stands, and each scores the sum.
    assert_eq!(play_in_two_sittings(&home)["points"], 3 * 3 * (4 + 3 + 3));
    let told = home.ok("replay data/game.jsonl --json", "");
    assert_has(&told, &["keg Rich", "banishes Simple at 3", "turns into Rich"]);
    assert!(!told.contains("to the scratch.") && !told.contains(r#""scratch":"#), "{told}");
    assert_has(&home.read("data/game.jsonl"), &["Stays {active_turns:turn}."]);
    let turn = home.json("play my.toml", "w\n").into_iter().rfind(|line| line["type"] == "turn");
    assert_eq!(turn.unwrap()["marks"], json!(["keg Rich"]));
}

#[test]
fn a_kept_counter_holds_a_kind_from_one_round_to_the_next() {
    let home = Home::new();
    home.write(
        "my.toml",
        "seats = ['owl', 'simple']\nend.turns = 2\npop_ups = { least = 2, most = 2 }
        run = { goals = [1, 9], offers = ['bomb'] }
        counters.memo.keep = true
        kinds.simple.points = 9
        kinds.owl.abilities = [
            { when = 'knocked_out', do = 'set', what = 'memo', amount = 'next.kind' },
            { when = 'pops_up', do = 'become', into = 'memo', if = 'round == 2 and goal == 9' }]",
    );
    // The Bomb takes the seat of the only Simple, so just the counter remembers that kind.
    let over = last(home.json("play my.toml --seed 1", input("0 0 1 0")));
    assert_eq!((&over["type"], &over["won"]), (&json!("over"), &json!(true)));
}

#[test]
fn rules_and_events_speak_of_this_round_in_a_run_and_of_the_game_in_a_game() {
    let keys =
        "kinds.owl = { behaviours = ['rich'], abilities = [{ when = 'wait', do = 'worth' }] }
        perks = [{ name = 'charm', abilities = [{ when = 'wait', do = 'score', times = 1 }] }]";
    let told = |home: Home| home.ok("play my.toml --plain", "?\nw\n");
    let of_a_run = told(owls(&format!("{keys}\nrun = {{ goals = [9], offers = ['owl'] }}")));
    assert_has(&of_a_run, &["once a round", "gains 1 point for this round."]);
    assert!(!of_a_run.contains("for good") && !of_a_run.contains("once a game"), "{of_a_run}");
    assert_has(&told(owls(keys)), &["once a game", "gains 1 point for good."]);
}

#[test]
fn moles_that_copy_and_sums_within_sums_count_towards_the_limit_on_effects() {
    let home = Home::new();
    let mirrors = |moles: usize| {
        format!(
            "end.turns = 1\nmoles = {{ mirror = {moles}, gun = 1 }}\npop_ups = {{ least = 999, most = 999 }}
            kinds.mirror.copies = 'next'
            kinds.gun.abilities = [{{ when = 'turn_ends', do = 'worth', to = 'others' }}]"
        )
    };
    let sums = "sum(all, ".repeat(12) + "1" + &")".repeat(12);
    let nested = format!(
        "moles.a = 999\nkinds.a.abilities = [{{ when = 'wait', do = 'score', amount = '{sums}' }}]"
    );
    for heavy in [mirrors(300), nested] {
        home.write("my.toml", heavy);
        assert_has(&home.error("play my.toml", 1), &["the limit is 50000"]);
    }
    home.write("my.toml", mirrors(30));
    let over = last(home.json("play my.toml", "w\n"));
    assert_eq!(over["events"].to_string().matches("adds 1 point").count(), 31);
}

#[test]
fn the_fair_leaves_a_mod_room_for_moles_that_watch_at_every_level() {
    let watcher = "abilities = [
        { when = 'knocked_out', of = 'others', hidden = true, do = 'set', what = 'last', amount = 'it.points' },
        { when = { changes = 'last' }, hidden = true, do = 'set', what = 'points', amount = 'rank * last' },
        { when = 'pops_up', of = 'any', if = 'it.points > points', do = 'bonus', to = 'it' },
        { when = 'escapes', of = 'neighbours', do = 'hit', to = 'all' }]";
    let home = home_with(&format!(
        "extends = 'fair'\nrun.offers = ['one', 'two']\ncounters.last = {{}}
        [kinds.one]\n{watcher}\n[kinds.two]\n{watcher}"
    ));
    for level in 1..=6 {
        home.ok(&format!("play my.toml --plain --level {level}"), "");
    }
}

#[test]
fn a_game_that_is_too_heavy_is_told_which_kinds_and_perks_weigh_the_most() {
    let home = home_with(
        "moles = { gun = 300, owl = 1, simple = 1 }
        kinds.gun.abilities = [{ when = 'turn_ends', do = 'hit', to = 'others' }]
        kinds.owl.abilities = [{ when = 'wait', do = 'score' }]
        perks = [{ name = 'rain', abilities = [{ when = 'hides', of = 'any', do = 'heal', to = 'next' }] }]",
    );
    assert_has(&home.error("play my.toml", 1), &["The most come from `gun`, `rain`, `owl`"]);
}

#[test]
fn hidden_too_is_stored_and_is_refused_where_it_means_nothing() {
    let vampire = |keys: &str| {
        home_with(&format!(
            "end.turns = 1\nstart = ['vampire', '-', '-']\npop_ups.most = 0
            kinds.vampire.abilities = [{{ when = 'wait', hidden_too = true, {keys} }}]"
        ))
    };
    let home = vampire("do = 'worth', to = 'next'");
    let played = home.record("bite", "my.toml", "w\n");
    assert_has(&json!(played).to_string(), &["adds 1 point to a hidden mole"]);
    assert_eq!(home.json("replay", ""), played);
    for (keys, why) in
        [("do = 'hit', to = 'next'", "a hidden mole keeps"), ("do = 'worth'", "in any state")]
    {
        assert_has(&vampire(keys).error("play my.toml", 1), &[why]);
    }
}

#[test]
fn a_shy_mole_never_pops_up_beside_the_last_swing_in_a_shuffled_ring() {
    let game = |end: &str, effect: &str| {
        home_with(&format!(
            "end.{end}\nmoles = {{ shy = 3, plain = 3 }}\npop_ups = {{ least = 6, most = 6 }}
            kinds.plain.active_turns = 1\nkinds.shy.active_turns = 1
            kinds.shy.abilities = [{{ when = 'rises', if = 'from_last_swing == 1', do = '{effect}' }}]"
        ))
    };
    let told = game("turns = 99", "block").ok("play my.toml --plain --seed 1", "0\n".repeat(30));
    let pop_ups = |who: &str| told.matches(&format!("Hole {who}")).count();
    assert!(
        pop_ups("1: new Shy") <= 1 && pop_ups("5: new Shy") <= 1,
        "only before the first swing"
    );
    assert!(pop_ups("2: new Shy") > 5 && pop_ups("1: new Plain") > 5, "{told}");
    assert_has(&game("goal = 9", "block").error("play my.toml", 1), &["needs a turn limit"]);
    assert_has(&game("turns = 9", "score").error("play my.toml", 1), &["goes with `block` alone"]);
}
