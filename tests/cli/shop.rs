//! Seats and the shop, through the plain and JSON views.

use serde_json::{Value, json};

use crate::{home::*, player::*};

/// Steps that take every action of the shop, go back once, and win the run.
const WHOLE_RUN: &str = "w tips train piggy swap 0 b 1 3 reroll w w w sell tips rich 2 w w w w";

#[test]
fn a_round_pays_tickets_and_the_options_are_what_they_can_buy() {
    let choice = after(&home_with(MARKET), "w");
    assert_eq!(choice["tickets"], 5 + 3 + 2 * 3, "the start, the reward and three spare turns");
    let mut stock = names(&choice)[..3].to_vec();
    stock.sort_unstable();
    assert_eq!(stock, ["cheer", "rich", "tips"], "one way is stocked, and tier 2 is not open yet");
    let actions = json!(["buy", "buy", "buy", "train", "reroll", "go_on", "swap"]);
    assert_eq!(each(&choice["options"], "action"), actions);
    assert_eq!(each(&choice["seats"], "kind"), json!(["keg", "piggy", "simple", "simple"]));

    let later = after(&home_with(MARKET), "w w w w");
    let ice = later["stock"].as_array().unwrap().iter().find(|it| it["name"] == "ice").unwrap();
    assert_eq!(ice["price"], 50);
    assert!(!names(&later).contains(&"ice"), "what is too dear is no option");
}

#[test]
fn nothing_is_paid_until_the_last_step_and_each_step_can_be_taken_back() {
    let home = home_with(MARKET);
    let state = |choice: &Value| json!([choice["tickets"], choice["seats"], choice["stock"]]);
    let first = after(&home, "w");
    for (steps, action) in
        [("rich", "buy"), ("train", "train"), ("swap", "swap"), ("swap 1", "swap")]
    {
        let step = after(&home, &format!("w {steps}"));
        assert_eq!((&step["for"], state(&step)), (&json!(action), state(&first)), "{steps}");
        assert_eq!(names(&step), ["keg", "piggy", "simple", "simple"]);
        let back = after(&home, &format!("w {steps}{}", " b".repeat(steps.split(' ').count())));
        assert_eq!((&back["options"], state(&back)), (&first["options"], state(&first)));
        let round = &home.json(
            "play my.toml --seed 1",
            typed(&home, "my.toml --seed 1", &format!("w {steps} w")),
        );
        assert_eq!(
            of_type(round, "round")[1]["tickets"],
            first["tickets"],
            "w goes on from {steps}"
        );
    }
    assert_eq!(after(&home, "w rich")["newcomer"], "rich");
    assert_eq!(after(&home, "w b")["message"], "there is no step to take back");
}

#[test]
fn each_action_has_its_price_and_its_effect() {
    let home = home_with(MARKET);
    let facts = |steps: &str| {
        let choice = after(&home, &format!("w {steps}"));
        let seats = [each(&choice["seats"], "kind"), each(&choice["seats"], "rank")];
        json!([choice["tickets"], seats, choice["perks"]])
    };
    let (ring, untrained) = (["keg", "piggy", "simple", "simple"], [1, 1, 1, 1]);
    assert_eq!(
        facts("rich 3"),
        json!([11, [["keg", "piggy", "simple", "rich"], untrained], ["wage"]])
    );
    assert_eq!(facts("tips"), json!([10, [ring, untrained], ["wage", "tips"]]));
    assert_eq!(facts("tips sell tips"), json!([12, [ring, untrained], ["wage"]]));
    assert_eq!(facts("reroll reroll"), json!([11, [ring, untrained], ["wage"]]));
    assert_eq!(facts("train 0 train 0"), json!([6, [ring, [3, 1, 1, 1]], ["wage"]]));
    let swapped = ["simple", "piggy", "keg", "simple"];
    assert_eq!(facts("train 0 swap 0 2"), json!([12, [swapped, [1, 1, 2, 1]], ["wage"]]));

    assert!(!names(&after(&home, "w tips")).contains(&"cheer"), "the one slot is taken");
    assert!(!names(&after(&home, "w reroll reroll")).contains(&"reroll"));
    assert!(!names(&after(&home, "w train 0 train 0 train")).contains(&"keg"), "3 is the top rank");
}

#[test]
fn a_round_starts_from_the_seating_with_the_boss_in_the_hole_that_was_shown() {
    let home = home_with(MARKET);
    let hole = after(&home, "w")["next_boss"]["hole"].as_u64().unwrap() as usize;
    let board = after(&home, "w train 1 swap 1 3 w");
    let (mut kinds, mut ranks) = (vec!["keg", "simple", "simple", "piggy"], vec![1, 1, 1, 2]);
    kinds.insert(hole, "vault");
    ranks.insert(hole, 1);
    assert_eq!(
        [each(&board["seats"], "kind"), each(&board["seats"], "rank")],
        [json!(kinds), json!(ranks)]
    );
}

#[test]
fn moles_keep_their_counters_and_abilities_earn_tickets() {
    let choice = after(&home_with(MARKET), "w tips train 1 swap 1 3 w w w");
    assert_eq!(choice["seats"][3]["counters"], json!({ "fat": 1 + 2 * 2 }));
    assert_eq!(choice["counters"], json!({ "laps": 3 }));
    assert_eq!(choice["tickets"], 14 - 4 - 2 + 2 * 10 + 3 + 2 * 2);
}

#[test]
fn always_answering_0_reaches_the_next_round() {
    let lines = home_with(MARKET).json("play my.toml --seed 1", "0\n".repeat(40));
    assert!(of_type(&lines, "round").len() >= 2 && of_type(&lines, "error").is_empty());
}

#[test]
fn it_resumes_from_every_step_with_the_same_stock() {
    let home = home_with(MARKET);
    let input = typed(&home, "my.toml --seed 1", WHOLE_RUN);
    let (whole, steps) =
        (home.json("play my.toml --seed 1", &input), Vec::from_iter(input.split_inclusive('\n')));
    assert_eq!(whole.last().unwrap()["won"], true);
    let lasting = |mut line: Value| {
        line.as_object_mut().unwrap().retain(|key, _| key != "events" && key != "receipt");
        line
    };
    for cut in 1..steps.len() {
        let left_at =
            last(home.record(&cut.to_string(), "my.toml --seed 1", &steps[..cut].concat()));
        let resumed_at = last(home.json(&format!("resume data/{cut}.jsonl"), ""));
        assert_eq!(lasting(resumed_at), lasting(left_at), "cut after {cut}");
        let rest = home.json(&format!("resume data/{cut}.jsonl"), steps[cut..].concat());
        assert_eq!(rest.last(), whole.last(), "cut after {cut}");
    }
    assert_eq!(home.json("replay data/5.jsonl", ""), whole);
}

#[test]
fn the_plain_view_and_check_explain_the_shop() {
    let home = home_with(MARKET);
    let text = home.ok("play my.toml --seed 1", "w\nw\nw\nw\n");
    let pay = "The round pays 9 tickets: 3 for clearing it, 6 for spare turns.";
    assert_has(&text, &[pay, "You have 14 tickets.", "0 Keg, 1 Piggy (fat 1)", "Kept: laps 1."]);
    assert_has(&text, &["Too dear: Ice", "in a hole between seats"]);
    assert_has(
        &home.ok("check my.toml", ""),
        &["The rerolls of one visit cost 1, then 2.", "Offers of tier 2"],
    );
}

#[test]
fn a_faulty_shop_is_refused_with_its_line_and_the_mend() {
    let faults = [
        ("stock = 4", "stock = 0", "`stock` must be a whole number from 1 to 6"),
        ("stock = 4", "stok = 4", "did you mean `stock`?"),
        ("[2, 6]", "[2, 6, 9]", "`training` has 0 to 2 entries"),
        ("tier = 2", "tier = 3", "`tier` must be a whole number from 1 to 2"),
        ("price = 4", "price = -4", "`price` must be a whole number"),
        ("ways = 1\nway = \"calm\"", "way = \"clam\"", "did you mean `calm`?"),
        (r#"["keg", "piggy", "simple", "simple"]"#, r#"["keg"]"#, "`seats` has 1"),
        (r#"["keg", "piggy","#, r#"["kge", "piggy","#, "did you mean `keg`?"),
    ];
    for (good, bad, cause) in faults {
        let line = 1 + MARKET[..MARKET.find(good).unwrap()].matches('\n').count();
        let error = home_with(&MARKET.replacen(good, bad, 1)).error("check my.toml", 1);
        assert_has(&error, &[&format!("my.toml:{line}:"), cause]);
    }
    let no_shop = "moles.simple = 3\nrun = { goals = [1], offers = [{ name = 'keg', price = 2 }] }";
    assert_has(&home_with(no_shop).error("check my.toml", 1), &["add a [run.shop] table"]);
    let both = "seats = ['keg', 'keg']\nmoles.simple = 3";
    assert_has(&home_with(both).error("check my.toml", 1), &["keep one of the two"]);
}

#[test]
fn a_kept_counter_can_hold_a_kind_that_has_left_the_ring_and_can_be_kept_out_of_sight() {
    let home = home_with(
        "seats = ['ox', 'simple']
        pop_ups = { least = 2, most = 2 }
        run = { goals = [1, 1], offers = ['keg'] }
        counters = { mask = { keep = true }, secret = { keep = true, shown = false } }
        [[perks]]
        name = 'ghost'
        abilities = [
            { when = 'turn_ends', do = 'score' },
            { when = 'turn_ends', do = 'add', what = 'secret' },
            { when = 'pops_up', of = 'any', if = 'round == 1 and it.hole == 0', do = 'set', what = 'mask', amount = 'it.kind' },
            { when = 'pops_up', of = 'any', if = 'round == 2', do = 'become', into = 'mask' },
        ]",
    );
    assert_has(&home.ok("play my.toml", "w\n"), &["Kept: mask Ox."]);
    assert_eq!(after(&home, "w")["counters"].as_object().unwrap().len(), 1);
    assert_eq!(each(&after(&home, "w keg ox")["holes"], "kind"), json!(["ox", "ox"]));
}
