//! `what_if`: right for any behaviour, with no trace and no peeking.

use std::panic::{AssertUnwindSafe, catch_unwind};

use approx::assert_abs_diff_eq;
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

fn chance_of(outcomes: &[Outcome], holds: impl Fn(&Outcome) -> bool) -> f64 {
    outcomes.iter().filter(|outcome| holds(outcome)).map(|outcome| outcome.chance).sum()
}

/// Plays a game with `mole`, whose trick is sure, and tries every move twice before each turn's.
/// Returns the points, which the what-ifs must not have changed.
#[track_caller]
fn assert_foreseen(mole: Kind, turns: u64) -> i64 {
    let new = || {
        let moles = vec![mole.clone().with_hit_points(2), mole.clone(), Kind::rich(), Kind::bomb()];
        game(moles, 4, SimpleGameOverCondition::new(turns))
    };
    let (mut model, mut unasked) = (new(), new());
    while !model.is_game_over() {
        model.start_turn().unwrap();
        let hole = model.board().up().next().map_or(0, |(hole, _)| hole);
        let first = model.what_if(Some(hole)).unwrap();
        for other in [None, Some(0), Some(1), Some(2), Some(3)] {
            model.what_if(other).unwrap();
        }
        let second = model.what_if(Some(hole)).unwrap();

        let before = model.total_points();
        model.process_hit(hole).unwrap();
        let (swing_points, swing_events) = (model.total_points() - before, model.events());
        model.finish_turn().unwrap();
        for outcomes in [first, second] {
            let [outcome] = &outcomes[..] else { panic!("it is not sure: {outcomes:?}") };
            assert_eq!((outcome.chance, outcome.swing_points), (1.0, swing_points));
            assert_eq!(outcome.swing_events, swing_events);
            assert_eq!((&outcome.later_events, &outcome.board), (&model.events(), &model.board()));
        }

        unasked.start_turn().unwrap();
        unasked.process_hit(hole).unwrap();
        unasked.finish_turn().unwrap();
        assert_eq!(snapshot(&model), snapshot(&unasked));
    }
    model.total_points()
}

/// The same for a trick that pays more each time, so that a state that is off shows.
#[track_caller]
fn assert_rising_pay_is_foreseen(trick: impl Behaviour) {
    assert!(assert_foreseen(Kind::simple().with(trick), 12) > 300);
}

/// State that no snapshot can copy.
#[derive(Component, Default)]
struct Bruises(i64);

fn bruise(
    targets: Res<Targets>,
    mut all: Query<&mut Bruises>,
    mut score: ResMut<Score>,
    mut commands: Commands,
) {
    for mole in targets.iter() {
        match all.get_mut(mole) {
            Ok(mut bruises) => {
                bruises.0 += 100;
                score.add(bruises.0);
            }
            Err(_) => _ = commands.entity(mole).insert(Bruises(0)),
        }
    }
}

#[test]
fn it_is_right_for_state_in_a_behaviours_own_component() {
    #[derive(Component, Clone)]
    struct Grudge(i64);

    impl Behaviour for Grudge {
        const NAME: &str = "grudge";

        fn describe(&self) -> String {
            "pays more each time".into()
        }

        fn install(hooks: &mut Hooks) {
            hooks.after(Verb::Hit, |mut all: Query<&mut Grudge>, mut score: ResMut<Score>| {
                for mut grudge in &mut all {
                    grudge.0 += 100;
                    score.add(grudge.0);
                }
            });
        }
    }
    assert_rising_pay_is_foreseen(Grudge(0));
}

#[test]
fn it_is_right_for_state_in_a_component_that_is_inserted() {
    behaviour!(Tender, "tender", after, Hit, bruise);
    assert_rising_pay_is_foreseen(Tender);
}

#[test]
fn it_is_right_for_state_that_first_turns_up_late_in_a_long_game() {
    behaviour!(Late, "late", after, Hit, |turn: Res<Turn>, mut commands: Commands| {
        if turn.get() > 100 {
            commands.run_system_cached(bruise);
        }
    });
    assert!(assert_foreseen(Kind::simple().with(Late), 112) > 300);
}

#[test]
fn it_is_right_for_state_in_entities_that_are_spawned() {
    behaviour!(Litter, |hooks| {
        hooks.after(
            Verb::Hit,
            |all: Query<&Bruises>, mut score: ResMut<Score>, mut commands: Commands| {
                score.add(all.iter().map(|bruises| bruises.0).sum());
                commands.spawn(Bruises(100));
            },
        );
    });
    assert_rising_pay_is_foreseen(Litter);

    // No component of these is new to the world.
    behaviour!(Brood, |hooks| {
        hooks.after(
            Verb::Hit,
            |all: Query<&Brood>, mut score: ResMut<Score>, mut commands: Commands| {
                score.add(10 * all.iter().count() as i64);
                commands.spawn(Brood);
            },
        );
    });
    assert_rising_pay_is_foreseen(Brood);
}

#[test]
fn it_is_right_for_state_in_a_resource_or_a_memory() {
    #[derive(Resource, Default)]
    struct Pot(i64);
    #[derive(Resource, Clone, Default, Hash)]
    struct Purse(i64);

    fn pay(pot: &mut i64, score: &mut Score) {
        *pot += 100;
        score.add(*pot);
    }
    behaviour!(Saver, |hooks| {
        hooks.init_resource::<Pot>();
        hooks.after(Verb::Hit, |mut pot: ResMut<Pot>, mut score: ResMut<Score>| {
            pay(&mut pot.0, &mut score)
        });
    });
    behaviour!(Keeper, |hooks| {
        hooks.init_memory::<Purse>();
        hooks.after(Verb::Hit, |mut pot: ResMut<Purse>, mut score: ResMut<Score>| {
            pay(&mut pot.0, &mut score)
        });
    });
    behaviour!(Finder, "finder", after, Hit, |world: &mut World| {
        world.init_resource::<Pot>();
        world.resource_scope(|world, mut pot: Mut<Pot>| pay(&mut pot.0, &mut world.resource_mut()));
    });
    assert_rising_pay_is_foreseen(Saver);
    assert_rising_pay_is_foreseen(Keeper);
    assert_rising_pay_is_foreseen(Finder);
}

#[test]
fn it_is_right_for_state_in_a_system() {
    behaviour!(Counter, "counter", after, Hit, |mut pay: Local<i64>, mut score: ResMut<Score>| {
        *pay += 100;
        score.add(*pay);
    });
    behaviour!(Closure, |hooks| {
        let mut pay = 0;
        hooks.after(Verb::Hit, move |mut score: ResMut<Score>| {
            pay += 100;
            score.add(pay);
        });
    });
    behaviour!(Exclusive, "exclusive", after, Hit, |world: &mut World, mut pay: Local<i64>| {
        *pay += 100;
        world.resource_mut::<Score>().add(*pay);
    });
    assert_rising_pay_is_foreseen(Counter);
    assert_rising_pay_is_foreseen(Closure);
    assert_rising_pay_is_foreseen(Exclusive);
}

#[test]
fn it_is_right_where_behaviours_and_kinds_come_and_go() {
    behaviour!(Giver, "giver", after, Hit, |targets: Res<Targets>, mut commands: Commands| {
        let pay = Ability::new(Trigger::KnockedOut, Effect::Score(100)).times(1);
        for mole in targets.iter() {
            let gifts = (Abilities::from_iter([pay.clone()]), Explosive, Kind::new("gifted"));
            commands.entity(mole).insert(gifts).remove::<Rich>();
        }
    });
    assert_rising_pay_is_foreseen(Giver);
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
