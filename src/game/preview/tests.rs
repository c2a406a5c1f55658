use approx::assert_abs_diff_eq;

use super::*;
use crate::{
    files::for_test,
    game::{Seed, turn},
};

const KINDS: &str = r#"
[kinds]
keg.behaviours = ["explosive"]
guard.behaviours = ["guardian"]
miner = { hit_points = 2, points = 3, active_turns = 9 }
dud.points = 0
gambler = { points = 4, behaviours = [{ lucky = { chance = 0.25 } }] }
coward.abilities = [{ when = "neighbour_knocked_out", do = "hide" }]
idler = { active_turns = 9, abilities = [{ when = "turn_ends", do = "score", amount = -3, chance = 0.2 }] }
"#;

/// The first turn of a game with that `start`, where `own` are the abilities of the kind `own`.
fn position(start: &str, own: &str) -> WhacAMoleModel {
    let start = Vec::from_iter(start.split(' '));
    let source = format!("start = {start:?}\npop_ups.most = 0\n{KINDS}own.abilities = [{own}]");
    let mut model = for_test(&source).start(Seed(1).rng()).unwrap();
    model.start_turn().unwrap();
    model
}

fn at(model: &WhacAMoleModel, hole: usize) -> Preview {
    Preview::of(model, Some(hole)).unwrap()
}

/// Of a swing at hole 0, each as `hole: word`, with its chance in percent unless it is sure.
fn fates_in(start: &str, own: &str) -> Vec<String> {
    let tell = |(hole, fate): (usize, Fate)| match (100.0 * fate.chance).round() {
        100.0 => format!("{hole}: {fate}"),
        percent => format!("{hole}: {fate} {percent}%"),
    };
    at(&position(start, own), 0).fates.into_iter().map(tell).collect()
}

#[test]
fn a_gamble_has_its_odds_its_mean_and_its_likeliest_story() {
    let preview = at(&position("gambler -", ""), 0);
    assert_eq!((preview.odds.mean(), preview.is_certain, preview.can_hurt), (3.0, false, true));
    assert_eq!(preview.odds.each, [(4, 0.75), (0, 0.25)]);
    assert_eq!(Vec::from_iter(preview.events.iter().map(|event| event.name)), ["knocked_out"]);
}

#[test]
fn a_sure_swing_stays_sure_and_whole_whatever_chance_does_after_it() {
    let mut model = position("bomb idler idler miner", "");
    model.mole(3).unwrap().receive_hit(crate::Damage(1)).unwrap();
    turn::close(&mut model, Some(0), turn::unwatched).unwrap();
    model.start_turn().unwrap();
    let preview = at(&model, 3);
    assert_eq!((preview.odds.mean(), preview.is_certain), (3.0, true));
    assert_abs_diff_eq!(preview.end.odds.mean(), -1.2, epsilon = 1e-9);
}

#[test]
fn a_swing_is_not_sure_if_chance_or_a_hidden_mole_decides_any_part_of_it() {
    let cheer = r#"{ when = "struck", do = "worth", to = "random" }"#;
    assert!(at(&position("own dud -", cheer), 0).is_certain);
    assert!(!at(&position("own dud dud", cheer), 0).is_certain);

    let mut model =
        position("own bomb simple", r#"{ when = "struck", do = "pop_up", to = "next" }"#);
    model.mole(1).unwrap().hide().unwrap();
    assert!(at(&model, 0).is_certain);
    model.mole(2).unwrap().hide().unwrap();
    assert!(!at(&model, 0).is_certain);
}

#[test]
fn only_harm_to_the_mole_that_is_swung_at_counts_as_hurting_it() {
    let parry =
        r#"{ when = "attacked", do = "hit", to = "next" }, { when = "attacked", do = "block" }"#;
    let model = position("own simple miner", parry);
    assert_eq!([0, 1, 2].map(|hole| at(&model, hole).can_hurt), [false, true, true]);
    assert!(at(&position("own simple -", r#"{ when = "attacked", do = "hop" }"#), 0).can_hurt);
}

#[test]
fn each_hole_has_the_gravest_thing_that_befalls_it() {
    assert_eq!(fates_in("keg miner - bomb", ""), ["0: out +1", "1: hurt", "3: out -5"]);
    assert_eq!(fates_in("keg miner keg", ""), ["0: out +1", "1: out +3", "2: out +1"]);
    assert_eq!(fates_in("simple guard", ""), ["0: blocked"]);
    assert_eq!(fates_in("simple coward -", ""), ["0: out +1", "1: duck"]);
}

#[test]
fn a_hole_is_marked_with_all_that_its_mole_pays_or_else_with_its_first_effect() {
    let fates = |deeds: [&str; 2]| {
        let abilities = deeds.map(|deed| format!("{{ when = 'attacked', do = '{deed}' }}"));
        fates_in("own -", &abilities.join(", "))
    };
    assert_eq!(fates(["score", "block"]), ["0: pays +1"]);
    assert_eq!(fates(["score", "score"]), ["0: out +3"]);
    assert_eq!(fates(["bonus", "block"]), ["0: worth +1"]);
}

#[test]
fn a_fate_has_the_chance_of_all_the_outcomes_in_which_it_comes_about() {
    let fates = fates_in("keg gambler - gambler", "");
    assert_eq!(fates, ["0: out +1", "1: out +4 75%", "3: out +4 75%"]);
    let lash_out = r#"{ when = "struck", do = "hit", to = "next" },
        { when = "struck", do = "hit", to = "next", chance = 0.2 }"#;
    assert_eq!(fates_in("own miner", lash_out), ["0: out +1", "1: out +3 20%"]);
}

#[test]
fn only_points_that_are_taken_away_are_a_loss() {
    let fates = at(&position("keg dud bomb", ""), 0).fates;
    assert_eq!(Vec::from_iter(fates.values().map(|fate| fate.points)), [1, 0, -5].map(Some));
}

#[test]
fn what_waiting_would_bring_too_is_not_the_doing_of_the_swing() {
    assert_eq!(fates_in("simple - idler -", ""), ["0: out +1"]);
    let alone = r#"{ when = "turn_ends", do = "score", unless = { standing = "simple" } }"#;
    assert_eq!(fates_in("simple - own -", alone), ["0: out +1", "2: then +1"]);
}

#[test]
fn on_a_large_ring_the_budget_goes_to_the_aimed_swing_first_and_the_rest_are_untried() {
    let model = position(&["simple"; 1_000].join(" "), "");
    let (start, previews) = (model.work(), Preview::of_board(&model, Some(999), &|| true));
    assert!(model.work() - start < 2 * BUDGET);
    let mole = model.board().holes.remove(0).unwrap();
    let marks = [999, 998].map(|hole| SwingMark::of(&mole, previews.get(&Some(hole))));
    assert_eq!(marks, [SwingMark::Usual, SwingMark::Untried]);
}

#[test]
fn a_job_previews_its_own_position_on_any_thread_and_only_while_it_is_wanted() {
    let game = crate::Game::from(for_test("puzzle-7"));
    let mut model = game.start(Seed(1).rng()).unwrap();
    model.start_turn().unwrap();
    let job = Previewer::new(&game).at(&model);
    turn::close(&mut model, Some(1), turn::unwatched).unwrap();
    assert!(job.board(None, &|| false).is_empty());
    let previews = std::thread::spawn(move || job.board(None, &|| true)).join().unwrap();
    let points = previews.values().map(|preview| preview.odds.sure().unwrap());
    assert_eq!(Vec::from_iter(points), [0, 3, 4, 3]);
}

#[test]
fn a_mark_tells_every_swing_apart_that_is_more_or_less_than_a_plain_knockout() {
    let mark = |start, own: &str| {
        let model = position(start, own);
        SwingMark::of(model.board().holes[0].as_ref().unwrap(), Some(&at(&model, 0)))
    };
    let (tip, tax) = (
        r#"{ when = "attacked", do = "score" }"#,
        r#"{ when = "struck", do = "score", amount = -1 }"#,
    );
    assert_eq!(mark("simple -", ""), SwingMark::Usual);
    assert_eq!(mark("dud -", ""), SwingMark::Usual);
    assert_eq!(mark("miner -", ""), SwingMark::Wounds);
    assert_eq!(mark("own guard", ""), SwingMark::Harmless);
    assert_eq!(
        mark("own -", &format!(r#"{tip}, {{ when = "attacked", do = "block" }}"#)),
        SwingMark::HarmlessBut(1.0)
    );
    assert_eq!(mark("gambler -", ""), SwingMark::Gamble);
    assert_eq!(mark("keg gambler -", ""), SwingMark::Average(4.0));
    assert_eq!(mark("keg simple -", ""), SwingMark::Total(2));
    // These add up to the mole's own worth.
    assert_eq!(mark("keg dud -", ""), SwingMark::Total(1));
    assert_eq!(mark("own -", &format!("{tip}, {tax}")), SwingMark::Total(1));
}

#[test]
fn a_moles_own_notes_are_left_out_where_the_swing_spreads() {
    let notes = |start| at(&position(start, ""), 0).notes;
    assert_eq!(notes("gambler -"), ["dodges 25% of hits"]);
    assert_eq!(notes("keg simple -"), [""; 0]);
    assert_eq!(notes("simple guard -"), ["Guard at 1 blocks the hit"]);
    assert_eq!(notes("- guard -"), [""; 0]);
}

#[test]
fn a_busy_board_keeps_to_one_budget_and_still_has_every_mark() {
    let summoners = "moles = { summoner = 12, simple = 12 }\n\
        kinds.summoner.abilities = [{ when = 'turn_ends', do = 'pop_up', to = 'random' }]";
    let mut model = for_test(summoners).start(Seed(1).rng()).unwrap();
    let mut has_sampled = false;
    for _ in 0..6 {
        model.start_turn().unwrap();
        let (start, previews) = (model.work(), Preview::of_board(&model, None, &|| true));
        assert!(model.work() - start < BUDGET * 5 / 4);
        for (hole, mole) in model.board().up() {
            assert_eq!(SwingMark::of(mole, previews.get(&Some(hole))), SwingMark::Usual);
        }
        has_sampled |= !previews[&None].end.odds.is_exact;
        model.finish_turn().unwrap();
    }
    assert!(has_sampled);
}
