//! The chances of outcomes: exact for rolls, and sampled for hidden moles and other draws.

use approx::assert_abs_diff_eq;

use super::*;

fn chance_of(outcomes: &[Outcome], holds: impl Fn(&Outcome) -> bool) -> f64 {
    outcomes.iter().filter(|outcome| holds(outcome)).map(|outcome| outcome.chance).sum()
}

#[test]
fn each_hidden_mole_is_as_likely_to_be_in_an_empty_hole() {
    let call = Ability::new(Trigger::Struck, Effect::PopUp).to(Target::Next);
    for call in [call.clone(), call.of_kind("bomb")] {
        let mut moles = vec![Kind::simple(); 8];
        (moles[0], moles[5]) = (Kind::new("caller").with_ability(call), Kind::bomb());
        let outcomes = position(moles, &[0], 1).what_if(Some(0)).unwrap();
        let is_bomb = |mole: &MoleView| mole.kind.name() == "bomb";
        let chance = chance_of(&outcomes, |o| o.board.holes[1].as_ref().is_some_and(is_bomb));
        assert_eq!(outcomes.len(), 2);
        assert_abs_diff_eq!(chance, 1.0 / 7.0, epsilon = 1e-12);
    }
}

#[test]
fn two_empty_holes_can_hold_any_two_hidden_moles() {
    let call = Ability::new(Trigger::Struck, Effect::PopUp).to(Target::Neighbours);
    let moles = vec![Kind::simple().with_ability(call), Kind::bomb(), Kind::rich(), Kind::lucky()];
    let outcomes = position(moles, &[0], 1).what_if(Some(0)).unwrap();
    assert_eq!(outcomes.len(), 6);
    outcomes.iter().for_each(|o| assert_abs_diff_eq!(o.chance, 1.0 / 6.0, epsilon = 0.04));
}

#[test]
fn hidden_moles_that_matter_without_coming_up_are_sampled_too() {
    fn rob(ring: Res<Ring>, worths: Query<&Points>, mut score: ResMut<Score>) {
        let worth = |hole: usize| worths.get(ring.moles()[hole]).unwrap().get();
        score.add(10 * worth(1) + worth(2));
    }
    behaviour!(Robber, "robber", after, Hit, rob);
    let mut moles = Vec::from_iter((0..4).map(|points| Kind::simple().with_points(points)));
    moles[0] = moles[0].clone().with(Robber);
    let outcomes = position(moles, &[0], 1).what_if(Some(0)).unwrap();
    assert_eq!(outcomes.len(), 6);
    for points in [12, 13, 21, 23, 31, 32] {
        let chance = chance_of(&outcomes, |outcome| outcome.swing_points == points);
        assert_abs_diff_eq!(chance, 1.0 / 6.0, epsilon = 0.04);
    }
}

#[test]
fn the_odds_of_rolls_are_exact() {
    let lucky = |chance, points| Kind::simple().with_points(points).with(Lucky::new(chance));
    let keg = lucky(0.1, 1).with(Explosive);
    let model = position(vec![lucky(0.3, 10), keg, lucky(0.25, 100)], &[0, 1, 2], 1);
    let outcomes = model.what_if(Some(1)).unwrap();
    let odds = [(0, 0.1), (1, 0.0675), (11, 0.1575), (101, 0.2025), (111, 0.4725)];
    assert_eq!(outcomes.len(), odds.len());
    for (points, chance) in odds {
        let found = chance_of(&outcomes, |outcome| outcome.swing_points == points);
        assert_abs_diff_eq!(found, chance, epsilon = 1e-12);
    }
}

#[test]
fn a_sure_roll_has_one_outcome() {
    for (chance, points) in [(0.0, 1), (1.0, 0)] {
        let model = position(vec![Kind::simple().with(Lucky::new(chance))], &[0], 1);
        let outcomes = model.what_if(Some(0)).unwrap();
        assert!(matches!(&outcomes[..], [o] if o.swing_points == points && o.chance == 1.0));
    }
}

#[test]
fn eight_rolls_are_exact_and_more_are_sampled() {
    let mean = |moles: usize| {
        let pay = Ability::new(Trigger::TurnEnds, Effect::Score(1)).chance(0.3);
        let model =
            position(vec![Kind::simple().with_ability(pay); moles], &Vec::from_iter(0..moles), 1);
        let outcomes = model.what_if(None).unwrap();
        outcomes.iter().map(|outcome| outcome.chance * outcome.board.points as f64).sum::<f64>()
    };
    assert_abs_diff_eq!(mean(8), 2.4, epsilon = 1e-9);
    assert_abs_diff_eq!(mean(9), 2.7, epsilon = 0.4);
}

#[test]
fn a_roll_that_depends_on_another_draw_keeps_its_odds() {
    behaviour!(Fickle, "fickle", after, Hit, |mut dice: ResMut<Dice>, mut score: ResMut<Score>| {
        if dice.rng().random_bool(0.5) && dice.roll(0.8) {
            score.add(10);
        }
    });
    let outcomes = position(vec![Kind::simple().with(Fickle)], &[0], 1).what_if(Some(0)).unwrap();
    // Three standard errors of 256 samples.
    assert_abs_diff_eq!(chance_of(&outcomes, |o| o.swing_points > 1), 0.4, epsilon = 0.075);
}

#[test]
fn outcomes_that_differ_only_in_their_events_or_their_boards_are_kept_apart() {
    behaviour!(Chatty, |hooks| {
        let chat = |ring: Res<Ring>, mut dice: ResMut<Dice>, mut log: Log| {
            log.push(ring.moles()[0], Said(if dice.roll(0.5) { "yes" } else { "no" }));
        };
        hooks.after(Verb::Hit, chat);
        hooks.after(Verb::Affect, chat);
        hooks.after(Verb::Affect, |mut dice: ResMut<Dice>, mut points: Single<&mut Points>| {
            points.add(dice.roll(0.5).into());
            // This one makes no difference.
            dice.roll(0.5);
        });
    });
    let outcomes = position(vec![Kind::simple().with(Chatty)], &[0], 1).what_if(Some(0)).unwrap();
    assert_eq!(Vec::from_iter(outcomes.iter().map(|outcome| outcome.chance)), [0.125; 8]);
}
