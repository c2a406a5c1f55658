//! What the line views say that a move would do.

use serde_json::{Value, json};

use crate::home::*;

const GAMBLER: &str = r#"start = ["gambler", "simple", "-"]
pop_ups.most = 0
kinds.gambler.abilities = [{ when = "turn_ends", do = "score", amount = -10, chance = 0.5 }]"#;

fn preview(game: &str, line: &str) -> Value {
    let home = Home::new();
    home.write("my.toml", game);
    let name = if game.contains('=') { "my.toml" } else { game };
    home.json(&format!("play {name} --seed 1"), format!("{line}\n")).pop().unwrap()
}

fn figures(preview: &Value) -> Value {
    json!(["hole", "points", "certain", "end_points", "end_certain"].map(|field| &preview[field]))
}

#[test]
fn the_end_of_the_turn_has_its_odds_after_a_swing_and_after_a_wait() {
    assert_eq!(figures(&preview(GAMBLER, "p 1")), json!([1, 1, true, -5.0, false]));
    assert_eq!(figures(&preview(GAMBLER, "p 0")), json!([0, 1, true, 0, true]));
    for wait in ["p w", "pw", "Preview wait"] {
        assert_eq!(figures(&preview(GAMBLER, wait)), json!([null, 0, true, -5.0, false]));
    }
    assert_eq!(
        preview(GAMBLER, "p 1")["text"],
        "A swing at 1 scores +1; then 50% 0, 50% -10 as the turn ends, from Gambler at 0. \
         Chance plays a part. Simple at 1 is knocked out: +1."
    );
}

#[test]
fn a_loss_as_the_turn_ends_names_the_mole_that_causes_it() {
    let text = |line| preview("puzzle-7", line)["text"].to_string();
    assert_has(&text("p 0"), &["scores +3; then -2 as the turn ends, from Thief at 2."]);
    assert_has(&text("p w"), &["A wait scores 0; then -2 as the turn ends, from Thief at 2."]);
    assert!(!text("p 2").contains("turn ends"));
}

#[test]
fn a_chain_that_adds_up_to_the_moles_own_worth_is_marked() {
    let plain = Home::new().ok("play powder-keg --seed 20261229", "w\n2\n");
    assert_has(plain.rsplit("Turn 3").next().unwrap(), &["Keg, 1 point", "scores +1: Moles 1."]);
}

#[test]
fn the_sum_of_a_swing_includes_what_abilities_scored() {
    let home = Home::new();
    home.write(
        "my.toml",
        "start = ['keg', 'simple', '-']\nkinds.keg = { behaviours = 'explosive', abilities = \
         [{ when = 'knocked_out', do = 'score', amount = 5 }] }",
    );
    assert_has(&home.ok("play my.toml", "0\n"), &["Swing: Moles 2 + Keg 5 = 7.", "Points 7."]);
}
