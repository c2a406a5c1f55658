//! What formulas come to.

use super::*;

/// What `text` comes to for a hurt mole in hole 1, in turn 2, beside a Bomb and with a Rich further on.
fn worked_out(text: &str) -> i64 {
    let asker = able(tough().with_points(7), [pay(TurnEnds, text).only_if(holds("turn == 2"))]);
    let moles = [Kind::bomb(), asker, plain(), Kind::rich(), plain()];
    let mut scene = Scene::new(moles).up([0, 1, 3, 4]).hammer(Damage(2));
    scene.hit(4);
    scene.finish_turn();
    scene.hit(1);
    gains::<1>(&mut scene)[0]
}

#[track_caller]
fn assert_all(cases: &[(&str, i64)]) {
    let found = cases.iter().map(|&(text, _)| (text, worked_out(text)));
    assert_eq!(Vec::from_iter(found), cases);
}

#[test]
fn arithmetic_has_the_usual_order_and_rounds_toward_zero() {
    assert_all(&[
        ("1 + 2 * 3", 7),
        ("(1 + 2) * 3", 9),
        ("10 - 3 - 2", 5),
        ("-7 / 2", -3),
        ("-7 % 2", -1),
        ("7 / 0 + 7 % 0", 0),
        ("-(2 - turn * 3)", 4),
        ("MIN(3, 9) + max(30, 90)", 93),
    ]);
}

#[test]
fn true_is_one_and_anything_but_zero_is_true() {
    assert_all(&[
        ("(1 < 1) + 2 * (1 <= 1) + 4 * (1 == 1) + 8 * (1 != 1) + 16 * (1 >= 1) + 32 * (1 > 1)", 22),
        ("(1 < 2) + 2 * (1 <= 2) + 4 * (1 == 2) + 8 * (1 != 2) + 16 * (1 >= 2) + 32 * (1 > 2)", 11),
        (
            "(5 and -2) + 2 * (5 and 0) + 4 * (0 or 3) + 8 * (0 or 0) + 16 * (not 0) + 32 * (not 9)",
            21,
        ),
        ("true or false and false", 1),
        ("not 1 == 2", 1),
    ]);
}

#[test]
fn results_stop_at_the_ends_of_their_range() {
    assert_all(&[
        ("9223372036854775807 + 1", i64::MAX),
        ("-9223372036854775807 - 9", i64::MIN),
        ("9223372036854775807 * -2 / -1", i64::MAX),
        ("-(9223372036854775807 * -2)", i64::MAX),
        ("9223372036854775807 * -2 % -1", 0),
    ]);
}

#[test]
fn the_games_values_are_read() {
    let cases = [("turn", 2), ("holes", 5), ("knockouts", 1), ("chain", 0), ("streak", 1)];
    assert_all(&cases);
    assert_all(&[("hammer", 2), ("pop_ups", 0), ("damage + by_hammer + overkill + change", 0)]);
}

#[test]
fn the_owners_values_are_read() {
    assert_all(&[("points", 7), ("turns_left", 4), ("hole", 1), ("hit_points", 7), ("age", 1)]);
    assert_all(&[("full_hit_points", 9), ("active_turns", 5), ("up", 1), ("falls + sleep", 0)]);
    assert_all(&[("first_turn + last_turn + unhurt", 0), ("is(able) + 2 * it.is(bomb)", 1)]);
    assert_all(&[("standing", 2), ("standing(rich) + standing(able)", 1), ("beside", 1)]);
    assert_all(&[("beside(bomb) + 2 * beside('rich')", 1), ("it.distance", 0)]);
}

#[test]
fn a_hit_tells_its_damage_its_source_and_what_it_had_to_spare() {
    let figures = "100 * damage + 10 * by_hammer + overkill";
    let heard = |when, hit_points, by_hammer| {
        let mole = able(plain().with_hit_points(hit_points), [pay(when, figures)]);
        let mut scene = all_up([mole]).hammer(Damage(3));
        gain(&mut scene, |scene| if by_hammer { scene.hit(0) } else { scene.run(Verb::Hit, [0]) })
    };
    assert_eq!([Attacked, Struck, KnockedOut].map(|when| heard(when, 1, true)), [312; 3]);
    assert_eq!([heard(Wounded, 5, true), heard(KnockedOut, 3, false)], [310, 300]);
}

#[test]
fn the_chain_includes_the_knockout_that_is_answered() {
    let keg = able(plain().with(Explosive), [pay(KnockedOut, "chain + 10 * falls")]);
    let mut scene = Scene::new(vec![keg; 4]).up(0..3);
    assert_eq!(gain(&mut scene, |scene| scene.hit(0)), 11 + 12 + 13);
}

#[test]
fn a_die_has_exact_odds_and_one_with_no_sides_is_zero() {
    let mole = able(plain(), [pay(Struck, "roll(6) + roll(0) + roll(-3) + 10 * roll(1)")]);
    let mut model = crate::scripted(vec![mole], &[0]);
    model.start_turn().unwrap();
    let mut outcomes = model.what_if(Some(0)).unwrap();
    outcomes.sort_by_key(|outcome| outcome.swing_points);
    assert!(outcomes.iter().map(|outcome| outcome.swing_points).eq(11..=16));
    for outcome in outcomes {
        approx::assert_abs_diff_eq!(outcome.chance, 1.0 / 6.0, epsilon = 1e-12);
        assert!(outcome.is_exact && !outcome.swing_is_certain && outcome.end_is_certain);
    }
}

#[test]
fn a_condition_that_rolls_uses_up_the_turn_even_when_it_fails() {
    let swings = |condition| {
        let mole = able(tough(), [pay(Attacked, "1").only_if(holds(condition))]);
        // The first roll is a 1, and any later one a 2.
        let mut scene = all_up([mole]).rolls([true, false]);
        [(); 2].map(|()| gain(&mut scene, |scene| scene.hit(0)))
    };
    assert_eq!(["roll(2) == 2", "not unhurt and roll(2) == 1"].map(swings), [[0, 0], [0, 1]]);
}

#[test]
fn a_formula_sees_what_earlier_abilities_changed() {
    let abilities = [on(TurnEnds, Stay(1)), pay(TurnEnds, "turns_left").unless(holds("last_turn"))];
    assert_eq!(gains(&mut all_up([able(plain().with_active_turns(1), abilities)])), [2]);
}

#[test]
fn where_most_least_and_count_pick_the_targets() {
    let picked = |narrow: fn(Ability) -> Ability| {
        let picker = able(plain().with_points(9), [narrow(on(TurnEnds, Hide).to(Target::Others))]);
        let worth = |points| plain().with_points(points);
        let mut scene = all_up([worth(3), worth(1), picker, worth(1), worth(3), worth(2)]);
        scene.finish_turn();
        Vec::from_iter((0..6).filter(|hole| !up(&scene).contains(hole)))
    };
    assert_eq!(picked(|one| one.only_where(formula("target.distance == 2"))), [0, 4]);
    assert_eq!(picked(|one| one.most(formula("target.points"))), [4], "the first clockwise");
    assert_eq!(picked(|one| one.least(formula("target.points")).count(3)), [1, 3, 5]);
    assert_eq!(picked(|one| one.to(Target::All).most(formula("target.points"))), [2]);
    assert_eq!(picked(|one| one.to(Target::Neighbours).most(formula("target.points"))), [3]);
    assert_eq!(picked(|one| one.to(Target::Random).count(2)).len(), 2);
    assert_eq!(picked(|one| one.to(Target::Random).only_where(formula("target.points == 2"))), [5]);
}

#[test]
fn amounts_are_fixed_before_any_is_applied() {
    let copy = on(TurnEnds, Worth(1)).amount(formula("points + target.hole")).to(Target::All);
    let mut scene = all_up([able(plain().with_points(10), [copy]), plain(), plain()]);
    scene.finish_turn();
    assert_eq!(each(&scene, MoleInfo::points), [20, 11, 12]);
}

#[test]
fn an_amount_below_zero_does_nothing_where_it_has_no_sense() {
    for effect in [Hit(Damage(1)), Heal(1), Move(1)] {
        let mole = able(plain(), [on(TurnEnds, effect).amount(formula("-turn"))]);
        assert_eq!(all_up([mole, plain()]).finish_turn(), []);
    }
}
