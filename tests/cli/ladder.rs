//! Rings, levels, the encore, the daily run and the record.

use serde_json::{Value, json};

use crate::{home::*, player::*};

/// The market is among the player's own games, so it has a record.
fn home() -> Home {
    let home = Home::new();
    home.write("data/games/market.toml", MARKET);
    home
}

fn wait_out(home: &Home, name: &str, args: &str) -> Vec<Value> {
    home.record(name, &format!("market --seed 1 {args}"), &"w\n".repeat(40))
}

/// For each ring of `game`: whether it is open, its runs, its wins and the highest level won.
fn grid(home: &Home, game: &str) -> Value {
    let lines = home.json("stats", "").into_iter().filter(|line| line["game"] == game);
    lines.map(|it| json!([it["open"], it["runs"], it["wins"], it["level_won"]])).collect()
}

#[test]
fn a_ring_and_each_level_up_to_the_chosen_one_change_the_rules() {
    let first_round = |args: &str| {
        let round = home().json(&format!("play market {args}"), "").remove(1);
        json!([round["goal"], round["moles"], round["perks"]])
    };
    let usual = json!({ "keg": 1, "piggy": 1, "simple": 2 });
    assert_eq!(first_round(""), json!([1, usual, ["wage"]]));
    assert_eq!(first_round("--ring SECOND"), json!([1, { "miner": 2, "piggy": 1 }, ["wage"]]));
    assert_eq!(first_round("--level 3"), json!([2, usual, ["wage", "toll"]]));
    let report = home().json("check market", "").remove(0);
    assert_eq!(each(&report["rings"], "name"), json!(["first", "second", "third"]));
    assert_eq!(each(&report["levels"], "text")[1], "Higher goals");
}

#[test]
fn a_win_opens_the_next_level_and_feats_open_rings() {
    let home = home();
    let (shut, open) = (json!([false, 0, 0, 0]), json!([true, 0, 0, 0]));
    assert_eq!(grid(&home, "Market"), json!([open, shut, shut]));
    let text = home.ok("play market --record data/1.jsonl", "w\n".repeat(20));
    assert_has(&text, &["Now open: the Second ring, and level 2 with the First ring."]);
    assert_eq!(grid(&home, "Market"), json!([[true, 1, 1, 1], open, shut]));
    assert_has(&home.ok("stats", ""), &["To open the Third ring, clear 5 rounds (3 so far)."]);
    assert_eq!(wait_out(&home, "2", "--level 2")[0]["practice"], Value::Null);
    assert_eq!(grid(&home, "Market"), json!([[true, 2, 2, 2], open, open]));

    home.write("data/games/market.toml", MARKET.replace("goals = [1, 2, 3]", "goals = [2, 2, 9]"));
    assert_eq!(
        grid(&home, "Market")[0],
        json!([true, 2, 2, 2]),
        "the record outlasts a rebalancing"
    );
}

#[test]
fn practice_and_changed_rules_count_for_nothing() {
    let home = home();
    let before = grid(&home, "Market");
    let all = ["--level 2", "--ring second", "--with tips", "--round 2", "--turns 9", "--damage 5"];
    for (number, args) in all.into_iter().enumerate() {
        let lines = wait_out(&home, &number.to_string(), args);
        assert_eq!([&lines[0]["practice"], &lines.last().unwrap()["won"]], [true; 2], "{args}");
    }
    assert_eq!(grid(&home, "Market"), before);
    assert!(home.json("scores", "").iter().all(|score| score["practice"] == true));
}

#[test]
fn with_and_round_set_a_trial_up() {
    let lines = home().json("play market --with ice,tips,vault --round 3", "w\n".repeat(9));
    let [round] = of_type(&lines, "round")[..] else { panic!("one round is played") };
    let moles = json!({ "ice": 1, "keg": 1, "piggy": 1, "simple": 1, "vault": 1 });
    let facts =
        json!([round["round"], round["goal"], round["boss"], round["moles"], round["perks"]]);
    assert_eq!(facts, json!([3, 3, "vault", moles, ["wage", "tips"]]));
}

#[test]
fn wrong_options_and_faulty_ladders_are_refused() {
    let wrong = [
        ("market --ring secnod", "did you mean `second`?"),
        ("market --level 4", "this run has 3 levels"),
        ("market --round 4", "this run has 3 rounds"),
        ("market --with tipz", "did you mean `tips`?"),
        ("market --with tips,tips", "only once"),
        ("phase1 --ring first", "--ring is for a run"),
        ("phase1 --encore", "--encore is for a run"),
    ];
    for (args, cause) in wrong {
        assert_has(&home().error(&format!("play {args}"), 2), &[cause]);
    }
    let faults = [
        ("{ wins = 1 }", "{ winz = 1 }", "did you mean `wins`?"),
        (r#"["miner", "miner", "piggy"]"#, r#"["miner", "minr"]"#, "did you mean `miner`?"),
        ("run.goal_percent", "goal_percent", "write `run.goal_percent` here"),
        ("amount = -1 }] }]", "amount = 0 }] }]", "can never do anything"),
    ];
    for (good, bad, cause) in faults {
        let line = 1 + MARKET[..MARKET.find(good).unwrap()].matches('\n').count();
        let error = home_with(&MARKET.replacen(good, bad, 1)).error("check my.toml", 1);
        assert_has(&error, &[&format!("my.toml:{line}:"), cause]);
    }
}

#[test]
fn an_encore_goes_on_until_a_goal_is_missed_and_the_win_is_recorded_first() {
    let home = home();
    home.record("run", "market --seed 1 --encore", &"w\n".repeat(8));
    assert_eq!(home.json("scores", "")[0]["won"], true);
    assert_eq!(grid(&home, "Market")[0], json!([true, 1, 1, 1]));

    let lines = home.json("resume", "w\n".repeat(20));
    assert_eq!(Vec::from_iter(of_type(&lines, "round").iter().map(|it| &it["goal"])), [4, 6]);
    let [over] = of_type(&lines, "over")[..] else { panic!("a run is over once") };
    assert_eq!(json!([over["won"], over["rounds"]]), json!([true, 4]));
    assert_eq!(home.json("replay", "").last(), Some(over));
    assert_has(&home.ok("stats market", ""), &["Longest encore: 1 round."]);
}

#[test]
fn an_encore_ends_where_its_goal_would_pass_the_largest_score() {
    let source = "end.turns = 1\nmoles.simple = 2\nrun = { goals = [1], offers = [], encore_percent = 1000 }
        perks = [{ name = 'all', abilities = [{ when = 'wait', do = 'score', amount = '999999 * 999999 * 999999 * 999999' }] }]";
    let lines = home_with(source).json("play my.toml --encore", "w\n".repeat(30));
    assert_eq!(of_type(&lines, "round").last().unwrap()["goal"], 10_i64.pow(18));
    let over = lines.last().unwrap();
    assert_eq!(json!([over["won"], over["rounds"], over["points"]]), json!([true, 19, i64::MAX]));
}

#[test]
fn a_win_of_the_first_fair_counts_as_level_1_with_the_first_ring() {
    let home = Home::new();
    home.write("data/won.jsonl", include_str!("../fixtures/format-2/fair.jsonl"));
    home.write("data/lost.jsonl", include_str!("../fixtures/format-2/lost.jsonl"));
    home.write("data/other.jsonl", include_str!("../fixtures/format-2/every-key.jsonl"));
    let grid = grid(&home, "County Fair");
    assert_eq!([&grid[0], &grid[1]], [&json!([true, 2, 1, 1]), &json!([true, 0, 0, 0])]);
}

#[test]
fn the_date_decides_the_daily_run() {
    let start = |date: &str| Home::new().json(&format!("daily fair --date {date}"), "").remove(0);
    let days = Vec::from_iter((20..28).map(|day| start(&format!("2026-12-{day}"))));
    assert_eq!(start("2026-12-24"), days[4]);
    assert_eq!(
        json!([days[4]["seed"], days[4]["level"], days[4]["daily"]]),
        json!([120261224, 1, "2026-12-24"])
    );
    assert!(days.iter().all(|day| day["twist"].is_string()));
    assert!(days.iter().any(|day| day["ring"] != days[0]["ring"]));

    let lines = Home::new().json("daily fair --date 2026-12-24", "w\n".repeat(200));
    assert!(lines[1]["perks"].as_array().unwrap().contains(&days[4]["twist"]));
    let share = lines.last().unwrap()["share"].as_str().unwrap();
    assert_has(share, &["Whac-A-Mole daily 2026-12-24: County Fair", "of 9 rounds", "practice"]);
}
