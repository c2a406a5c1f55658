//! Files that extend a built-in game.

use serde_json::{Value, json};

use crate::{home::*, player::*};

const MOD: &str = r#"extends = "Fair"
run.offers = ["gnome", "troll", "fireworks"]

[kinds.gnome]
abilities = [{ when = "knocked_out", do = "score", amount = "2 * rank" }]

[kinds.troll]
points = 9
"#;

fn listed(report: &Value, list: &str) -> Vec<Value> {
    each(&report[list], "name").as_array().unwrap().clone()
}

#[test]
fn a_mod_adds_its_offers_to_those_of_the_fair_at_the_first_tiers_price() {
    let home = home_with(MOD);
    let [fair, my] =
        ["fair", "my.toml"].map(|game| home.json(&format!("check {game}"), "").remove(0));
    assert_eq!(
        listed(&my, "offers"),
        [listed(&fair, "offers"), vec!["gnome".into(), "troll".into()]].concat()
    );
    let gnome = my["offers"].as_array().unwrap().iter().find(|it| it["name"] == "gnome").unwrap();
    assert_eq!(gnome["price"], fair["shop"]["tiers"][0]["price"]);
    assert_eq!(
        (&my["game"], &my["goals"], &my["rings"]),
        (&json!("my"), &fair["goals"], &fair["rings"])
    );
}

#[test]
fn a_mod_has_its_own_name_and_scores_and_no_record_and_its_recording_stands_alone() {
    let home = Home::new();
    home.write("data/games/gnomes.toml", MOD);
    let listed = home.json("games", "").into_iter().find(|game| game["group"] == "own").unwrap();
    assert_eq!(json!([listed["name"], listed["title"]]), json!(["gnomes", "gnomes"]));
    let before = home.json("stats", "");
    let played = home.record("mod", "gnomes --seed 1 --level 2", &"w\n".repeat(200));
    assert_eq!(played[0]["practice"], Value::Null, "all of a mod's levels are open");
    assert_eq!(
        (home.json("stats", ""), &home.json("scores", "")[0]["game"]),
        (before, &json!("gnomes"))
    );
    assert!(!home.read("data/mod.jsonl").contains("extends"));
    std::fs::remove_file(home.path("data/games/gnomes.toml")).unwrap();
    assert_eq!(home.json("replay", ""), played);
}

#[test]
fn any_other_key_replaces_and_so_does_an_entry_of_the_same_name() {
    let first_round = |source: &str| home_with(source).json("play my.toml", "").remove(1);
    let round = first_round(
        "extends = 'fair'\nmoles.simple = 3\nend.turns = 2\nrun.goals = [5]\nrun.shop.tickets = 9",
    );
    let facts =
        json!([round["moles"], round["turns"], round["goal"], round["rounds"], round["tickets"]]);
    assert_eq!(facts, json!([{ "simple": 3 }, 2, 5, 1, 9]));

    let board = first_round("extends = 'phase2'\nseats = ['bomb', 'rich']");
    assert_eq!(each(&board["seats"], "kind"), json!(["bomb", "rich"]));

    let source = "extends = 'fair'\nkinds.fireworks.points = 77\nrun.offers = ['curfew']";
    let report = home_with(source).json("check my.toml", "").remove(0);
    let fireworks =
        report["offers"].as_array().unwrap().iter().find(|it| it["name"] == "fireworks");
    assert_eq!(fireworks.unwrap()["perk"], false);
    assert_has(report["notes"][0].as_str().unwrap(), &["Your `fireworks` replaces"]);
    assert!(!listed(&report, "bosses").contains(&"curfew".into()));
}

#[test]
fn errors_name_the_mods_own_line() {
    let faults = [
        ("\"Fair\"", "\"fiar\"", ":1: unknown built-in game `fiar`: did you mean `fair`?"),
        ("\"troll\",", "\"trol\",", ":2: unknown name `trol`: did you mean `troll`?"),
        ("\"troll\",", "\"gnome\",", ":2: `offers` has `gnome` twice"),
        ("2 * rank", "2 * rnak", ":5: in `amount`"),
        ("points = 9", "pionts = 9", ":8: unknown key `pionts`"),
        (
            "run.offers",
            "run.shop.tiers = [{}]\nrun.offers",
            ":1: `tier` must be a whole number from 1 to 1",
        ),
    ];
    for (good, bad, cause) in faults {
        assert_has(&home_with(&MOD.replace(good, bad)).error("check my.toml", 1), &[cause]);
    }
}

#[test]
fn the_exported_fair_plays_as_the_fair_does() {
    let home = Home::new();
    home.write("my.toml", home.ok("export fair", ""));
    let [fair, my] =
        ["fair", "my.toml"].map(|game| home.json(&format!("play {game} --seed 1"), moves(0..7)));
    assert_eq!(fair, my);
}
