//! `what_if`: right for any behaviour, with no trace and no peeking.

mod certainty;
mod habits;
mod odds;
mod state;

use std::panic::{AssertUnwindSafe, catch_unwind};

use bevy_ecs::prelude::*;
use whacamole::{abilities::*, behaviours::*, ecs::*, events::*, *};

use crate::{Always, rosters::*, scripted, snapshot, tricks::*};

/// A game in its first turn, with `moles` in their holes and those in `up` up.
fn position(moles: Vec<Kind>, up: &[usize], seed: u64) -> WhacAMoleModel {
    let end = SimpleGameOverCondition::default();
    let mut model = WhacAMoleModel::new(moles, rng(seed), Damage(1), Always(vec![]), end).unwrap();
    up.iter().for_each(|&hole| model.mole(hole).unwrap().pop_up().unwrap());
    model.start_turn().unwrap();
    model
}

#[test]
fn it_leaves_the_game_as_it_was() {
    let model = position(phase2(), &[0, 3, 4, 5, 6], 1);
    let before = snapshot(&model);
    assert!((0..7).all(|hole| model.what_if(Some(hole)).is_ok()));
    assert_eq!(snapshot(&model), before);
}

#[test]
fn it_sees_neither_the_next_draws_nor_who_is_hidden_where() {
    behaviour!(
        Gambler,
        "gambler",
        after,
        Hit,
        |mut dice: ResMut<Dice>, mut score: ResMut<Score>| {
            score.add(dice.rng().random_range(0..3));
        }
    );
    behaviour!(Counter, "counter", after, Hit, |_: Local<u8>| {});
    let call = Ability::new(Trigger::Attacked, Effect::PopUp).to(Target::Next);
    let caller = Kind::lucky().with_ability(call);
    for caller in [caller.clone(), caller.clone().with(Gambler), caller.with(Gambler).with(Counter)]
    {
        let (mut told, mut happened) = (Vec::new(), Vec::new());
        for seed in 0..5 {
            let moles = vec![caller.clone(), Kind::bomb(), Kind::rich(), Kind::simple()];
            let mut model = position(moles, &[0], seed);
            told.push(format!("{:?}", model.what_if(Some(0))));
            model.process_hit(0).unwrap();
            happened.push(sentences(&model.events()));
        }
        assert!(told.iter().all(|outcomes| *outcomes == told[0]));
        assert!(happened.iter().any(|events| *events != happened[0]));
    }
}

#[test]
fn it_tells_the_swing_from_the_rest_of_the_turn_and_sees_the_end() {
    let toll = Ability::new(Trigger::Escapes, Effect::Score(-3));
    let mut model = scripted(vec![Kind::scaredy().with_ability(toll); 2], &[0, 1]);
    for _ in 0..2 {
        model.start_turn().unwrap();
        model.finish_turn().unwrap();
    }
    model.start_turn().unwrap();
    let outcome = model.what_if(Some(0)).unwrap().remove(0);
    assert_eq!(outcome.swing_events, [KnockedOut { points: 1 }.at(0)]);
    assert_eq!(outcome.later_events[0], Scared.at(1));
    assert_eq!((outcome.swing_points, outcome.board.points, outcome.board.is_over), (1, -8, true));
}

#[test]
fn misuse_is_refused_as_a_swing_would_be() {
    let mut model = scripted(vec![Kind::simple()], &[0]);
    let refusal = |model: &WhacAMoleModel, swing| model.what_if(swing).unwrap_err();
    for _ in 0..3 {
        assert_eq!(refusal(&model, None), ModelError::TurnNotStarted);
        model.start_turn().unwrap();
        assert_eq!(refusal(&model, Some(1)), ModelError::NoSuchHole { hole: 1, last: 0 });
        model.process_hit(0).unwrap();
        assert_eq!(refusal(&model, None), ModelError::AlreadySwung);
        model.finish_turn().unwrap();
    }
    assert_eq!(refusal(&model, None), ModelError::GameOver);
}

#[test]
fn an_endless_chain_or_a_panic_in_one_what_if_spoils_no_other() {
    behaviour!(Nag, "nag", after, KnockOut, |ring: Res<Ring>, mut queue: ResMut<Queue>| {
        queue.push(Verb::KnockOut, ring.moles()[0]);
    });
    behaviour!(Broken, "broken", after, Hit, || panic!("broken"));
    let endless = position(vec![Kind::simple().with(Nag)], &[0], 1);
    assert_eq!(endless.what_if(Some(0)).unwrap_err(), ModelError::EndlessChain(Verb::KnockOut));
    let broken = position(vec![Kind::simple().with(Broken)], &[0], 1);
    assert!(catch_unwind(AssertUnwindSafe(|| broken.what_if(Some(0)))).is_err());
    for model in [endless, broken] {
        let outcome = model.what_if(None).unwrap().remove(0);
        assert_eq!((outcome.later_events, model.is_game_over()), (vec![], false));
    }
}
