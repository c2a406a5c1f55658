//! What only the crate can ask of a model: saving, going back, starting over and a given start.

use bevy_ecs::prelude::*;

use super::{Call, Engine, VERB_WORK};
use crate::{
    abilities::*,
    ecs::*,
    model::{
        plan::PopUps,
        setup::{Setup, Standing},
        what_if::Effort,
    },
    *,
};

/// Pays more for each hit, and keeps its count in the place that `WHERE` stands for.
#[derive(Component, Clone)]
struct Rising<const WHERE: u8>;

#[derive(Resource, Clone, Default, Hash)]
struct Count(i64);

const IN_MEMORY: u8 = 0;
const IN_RESOURCE: u8 = 1;
const IN_LOCAL: u8 = 2;

impl<const WHERE: u8> Behaviour for Rising<WHERE> {
    const NAME: &str = "rising";

    fn describe(&self) -> String {
        "pays more for each hit".into()
    }

    fn install(hooks: &mut Hooks) {
        match WHERE {
            IN_MEMORY => hooks.init_memory::<Count>(),
            IN_RESOURCE => hooks.init_resource::<Count>(),
            _ => {
                return hooks.after(
                    Verb::Hit,
                    |mut count: Local<i64>, mut score: ResMut<Score>| {
                        *count += 1;
                        score.add(*count);
                    },
                );
            }
        }
        hooks.after(Verb::Hit, |mut count: ResMut<Count>, mut score: ResMut<Score>| {
            count.0 += 1;
            score.add(count.0);
        });
    }
}

fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

fn grub() -> Kind {
    let abilities = [
        Ability::new(Trigger::Attacked, Effect::Block).times(1),
        Ability::new(Trigger::TurnEnds, Effect::Bonus(1)),
        Ability::new(Trigger::Escapes, Effect::Become(Kind::lucky())),
    ];
    abilities.into_iter().fold(Kind::new("grub").with_active_turns(4), Kind::with_ability)
}

/// One mole for each way of going back.
fn moles() -> [Kind; 4] {
    let simple = Kind::simple;
    [
        grub(),
        simple().with(Rising::<IN_MEMORY>),
        simple().with(Rising::<IN_RESOURCE>),
        simple().with(Rising::<IN_LOCAL>),
    ]
}

fn game(mole: &Kind, seed: u64) -> WhacAMoleModel {
    let moles = [mole.clone(), mole.clone(), Kind::rich(), Kind::lucky(), Kind::bomb()];
    let end = SimpleGameOverCondition::new(200);
    WhacAMoleModel::new(moles, rng(seed), Damage(1), SimpleMolePopupPlan, end).unwrap()
}

/// A game in which `moles` are up from the start, and nobody else ever is.
fn puzzle(moles: &[Kind], up: &[usize], seed: u64) -> WhacAMoleModel {
    let mut setup = Setup::new(moles.to_vec(), Damage(1), SimpleGameOverCondition::default());
    let standing = |&hole: &usize| Standing { hole, hit_points: 1, turns_left: 4 };
    setup.start = Some(up.iter().map(standing).collect());
    let mut model = WhacAMoleModel::set_up(setup, rng(seed), PopUps { least: 0, most: 0 }).unwrap();
    model.start_turn().unwrap();
    model
}

/// Plays `turns`, and returns all that could be seen.
fn play(model: &mut WhacAMoleModel, turns: usize) -> Vec<String> {
    let turn = |_| {
        model.start_turn().unwrap();
        model.process_hit(model.board().up().next().map_or(0, |(hole, _)| hole)).unwrap();
        let swing = model.events();
        model.finish_turn().unwrap();
        format!("{swing:?} {:?} {model:?} {:?}", model.events(), model.rng().get_word_pos())
    };
    (0..turns).map(turn).collect()
}

#[test]
fn a_restored_game_goes_on_as_it_did_in_this_model_or_another() {
    for mole in moles() {
        let (mut model, mut other) = (game(&mole, 1), game(&mole, 2));
        play(&mut model, 3);
        play(&mut other, 9);
        let saved = model.save();
        let future = play(&mut model, 12);
        for model in [&mut model, &mut other] {
            model.restore(&saved);
            assert_eq!(play(model, 12), future);
        }
    }
}

#[test]
fn a_position_has_its_phase_and_its_end() {
    for mole in moles() {
        let mut model = game(&mole, 1);
        model.start_turn().unwrap();
        model.process_hit(0).unwrap();
        let swung = model.save();
        model.finish_turn().unwrap();
        play(&mut model, 199);
        let over = model.save();
        model.restore(&swung);
        assert_eq!(model.process_hit(0), Err(ModelError::AlreadySwung));
        model.restore(&over);
        assert_eq!(model.start_turn(), Err(ModelError::GameOver));
    }
}

#[test]
fn going_back_leaves_a_kind_that_has_not_changed_in_its_place() {
    let setup = Setup::new([Kind::simple()], Damage(1), GoalPoints(9));
    let mut engine = Engine::new(setup, rng(1), SimpleMolePopupPlan).unwrap();
    let last_set = |engine: &Engine| {
        engine.world.entity(engine.ring()[0]).get_change_ticks::<Kind>().unwrap().changed
    };
    let (saved, before) = (engine.save(), last_set(&engine));
    engine.start_turn().unwrap();
    engine.restore(&saved);
    assert_eq!(last_set(&engine), before);
}

#[test]
fn a_restarted_game_is_as_good_as_new() {
    for mole in moles() {
        let mut model = game(&mole, 1);
        play(&mut model, 200);
        model.restart(rng(2));
        assert_eq!(model.events(), []);
        assert_eq!(play(&mut model, 20), play(&mut game(&mole, 2), 20));
    }
}

#[test]
fn a_game_is_played_again_only_where_no_snapshot_will_do() {
    let ways = moles().map(|mole| {
        let mut model = game(&mole, 1);
        play(&mut model, 2);
        let saved = model.save();
        (saved.is_snapshot(), saved.has_foreign_hooks(), saved.digest().is_some())
    });
    let replayed = (false, true, false);
    assert_eq!(ways, [(true, false, true), (true, true, false), replayed, replayed]);
    assert!(moles()[1].descriptions().eq(["pays more for each hit"]));
}

#[test]
fn a_long_game_keeps_all_its_calls_only_where_no_snapshot_will_do() {
    let kept = moles().map(|mole| {
        let setup = Setup::new([mole], Damage(1), GoalPoints(i64::MAX));
        let mut engine = Engine::new(setup, rng(1), SimpleMolePopupPlan).unwrap();
        for _ in 0..150 {
            engine.start_turn().unwrap();
            engine.call(Call::Finish).unwrap();
        }
        engine.history.calls.len()
    });
    assert_eq!(kept, [0, 300 - 256, 300, 300]);
}

#[test]
fn digests_are_equal_for_positions_that_play_alike() {
    let digest = |seed, swings: [Option<usize>; 2]| {
        let simple = Kind::simple;
        let mut model =
            puzzle(&[simple(), simple(), grub(), Kind::bomb(), Kind::rich()], &[0, 1, 2], seed);
        for swing in swings {
            swing.into_iter().for_each(|hole| model.process_hit(hole).unwrap());
            model.finish_turn().unwrap();
            model.start_turn().unwrap();
        }
        model.save().digest().unwrap()
    };
    assert_eq!(digest(1, [Some(0), Some(1)]), digest(2, [Some(1), Some(0)]));
    assert_eq!(digest(1, [None, None]), digest(2, [Some(3), None]));
    assert_ne!(digest(1, [Some(0), None]), digest(1, [Some(1), None]));
    assert_ne!(digest(1, [None, None]), digest(1, [Some(2), None]), "the block is used up");
}

#[test]
fn a_digest_forgets_in_which_past_turn_an_ability_fired() {
    let abilities = [Effect::Score(1), Effect::Block].map(|e| Ability::new(Trigger::Attacked, e));
    let mole = Kind::simple().with(Abilities::from_iter(abilities));
    let digest = |turn_of_swing| {
        let mut model = puzzle(std::slice::from_ref(&mole), &[0], 1);
        for turn in 1..=3 {
            if turn == turn_of_swing {
                model.process_hit(0).unwrap();
            }
            model.finish_turn().unwrap();
            model.start_turn().unwrap();
        }
        model.save().digest().unwrap()
    };
    assert_eq!(digest(1), digest(2));
}

#[test]
fn work_counts_turns_what_ifs_and_rebuilding_the_same_every_time() {
    let work = |mole: &Kind| {
        let mut model = game(mole, 1);
        let new = model.work();
        model.start_turn().unwrap();
        let started = model.work();
        model.what_if(None).unwrap();
        let asked = model.work();
        model.restart(rng(1));
        [new, started - new, asked - started, model.work() - asked]
    };
    let [quick, _, _, rebuilt] = moles().each_ref().map(work);
    assert!(quick.iter().all(|&work| work > 0) && quick == work(&grub()));
    assert!(rebuilt[3] > 100 * quick[3]);
}

/// The coach's budgets are in this unit, so another count would change its advice.
#[test]
fn work_is_counted_by_the_mole_the_verb_and_the_target() {
    let setup = Setup::new(vec![Kind::simple(); 5], Damage(1), GoalPoints(9));
    let mut model = WhacAMoleModel::set_up(setup, rng(1), PopUps { least: 3, most: 3 }).unwrap();
    let set_up = model.work();
    model.start_turn().unwrap();
    assert_eq!([set_up, model.work() - set_up], [10 * 5, 5 + VERB_WORK + 3]);
}

#[test]
fn looking_for_targets_is_work_even_if_there_are_none() {
    let work = |target| {
        let heal = Ability::new(Trigger::TurnEnds, Effect::Heal(1)).to(target);
        let mut model = puzzle(&vec![Kind::simple().with_ability(heal); 101], &[0], 1);
        model.finish_turn().unwrap();
        model.work()
    };
    assert_eq!(work(Target::Others) - work(Target::Next), 100 / 4);
}

#[test]
fn a_what_if_stops_sampling_when_it_has_done_enough() {
    let call = Ability::new(Trigger::Struck, Effect::PopUp).to(Target::Others);
    let mut moles = [vec![Kind::simple(); 500], vec![Kind::bomb(); 500]].concat();
    moles[0] = Kind::new("caller").with_ability(call);
    let model = puzzle(&moles, &[0], 1);
    let outcomes = model.what_if(Some(0)).unwrap();
    assert!((300_000..500_000).contains(&model.work()) && outcomes.len() < 200);
}

#[test]
fn a_what_if_samples_the_rolls_too_where_going_through_them_would_take_too_long() {
    let riot = Ability::new(Trigger::TurnEnds, Effect::Hit(Damage(1))).to(Target::Others);
    let moles = vec![Kind::simple().with_ability(riot.chance(0.5)); 300];
    let model = puzzle(&moles, &Vec::from_iter(0..300), 1);
    let chances: f64 = model.what_if(None).unwrap().iter().map(|outcome| outcome.chance).sum();
    assert!((1_200_000..1_800_000).contains(&model.work()) && (chances - 1.0).abs() < 1e-9);
}

#[test]
fn a_knockout_stays_with_the_kind_that_the_mole_was() {
    let hatch = Ability::new(Trigger::KnockedOut, Effect::Become(Kind::new("hen")));
    let mut model = puzzle(&vec![Kind::new("egg").with_ability(hatch); 2], &[0, 1], 1);
    let (before, saved) = (model.board(), model.save());
    model.process_hit(0).unwrap();
    let (after, saved_after) = (model.board(), model.save());
    let corrections = after.former_kinds.corrections().map(|(kind, count)| (kind.name(), count));
    assert_eq!(Vec::from_iter(corrections), [("egg", 1), ("hen", -1)]);
    assert_ne!(before.former_kinds, after.former_kinds);
    for (position, board) in [(saved, before), (saved_after, after)] {
        model.restore(&position);
        assert_eq!(model.board(), board);
    }
    model.restart(rng(1));
    assert_eq!(model.board().former_kinds.corrections().count(), 0);
}

#[test]
fn hidden_moles_that_make_no_difference_are_dealt_out_for_one_round_only() {
    let work = |hidden: Kind| {
        let model = puzzle(&[Kind::simple(), Kind::simple(), Kind::simple(), hidden], &[0], 1);
        model.what_if(Some(0)).unwrap();
        let before = model.work();
        model.what_if(Some(0)).unwrap();
        model.work() - before
    };
    assert_eq!(work(Kind::bomb()), 3 * work(Kind::simple()));
}

#[test]
fn a_quick_trial_has_no_events_and_samples_only_where_it_has_to() {
    let call = Ability::new(Trigger::Struck, Effect::PopUp).to(Target::Previous);
    let caller = Kind::new("caller").with_ability(call);
    let trials = |hidden: Kind, hole| {
        let model = puzzle(&[caller.clone(), Kind::lucky(), Kind::bomb(), hidden], &[0, 1], 1);
        let outcomes = model.in_sandbox(|sandbox| sandbox.try_move(Some(hole), Effort::Quick));
        let outcomes = outcomes.unwrap();
        assert!(outcomes.iter().all(|o| o.swing_events.is_empty() && o.drew == [false; 2]));
        Vec::from_iter(outcomes.iter().map(|outcome| outcome.chance))
    };
    assert_eq!(trials(Kind::rich(), 1), [0.5; 2]);
    assert_eq!(trials(Kind::bomb(), 0), [1.0]);
    assert_eq!(trials(Kind::rich(), 0), [0.25; 4]);
}

#[test]
fn a_quick_trial_goes_through_three_rolls_both_ways_and_samples_a_fourth() {
    let pay = Ability::new(Trigger::TurnEnds, Effect::Score(1)).chance(0.5);
    let trials = |rolls| {
        let model =
            puzzle(&[Kind::simple().with(Abilities::from_iter(vec![pay.clone(); rolls]))], &[0], 1);
        let outcomes = model.in_sandbox(|sandbox| sandbox.try_move(None, Effort::Quick)).unwrap();
        Vec::from_iter(outcomes.iter().map(|outcome| outcome.drew[1]))
    };
    assert_eq!(trials(3), [false; 8]);
    assert_eq!(trials(4), [true; 4 * 8]);
}

#[test]
fn a_start_is_up_without_popping_up_and_the_plan_first_runs_on_turn_two() {
    let greeter = grub().with_ability(Ability::new(Trigger::PopsUp, Effect::Score(1)));
    let mut setup = Setup::new(vec![greeter.with_hit_points(3); 3], Damage(1), GoalPoints(9));
    setup.start = Some(vec![Standing { hole: 1, hit_points: 2, turns_left: 7 }]);
    let mut model = WhacAMoleModel::set_up(setup, rng(1), PopUps { least: 5, most: 5 }).unwrap();
    assert!(model.kinds().iter().map(Kind::name).eq(["grub", "lucky"]));
    for _ in 0..2 {
        model.start_turn().unwrap();
        let board = model.board();
        assert!(board.up().map(|(hole, m)| (hole, m.hit_points, m.turns_left)).eq([(1, 2, 7)]));
        assert_eq!((model.events(), model.total_points()), (vec![], 0));
        model.finish_turn().unwrap();
        model.start_turn().unwrap();
        assert_eq!((model.board().up().count(), model.total_points()), (3, 2));
        model.restart(rng(2));
    }
}

#[test]
fn only_a_behaviours_draws_count_as_drawn_at_the_start() {
    let drew = |chance| {
        let mole =
            grub().with_ability(Ability::new(Trigger::PopsUp, Effect::Score(1)).chance(chance));
        let setup = Setup::new(vec![mole; 4], Damage(1), GoalPoints(9));
        let mut model = WhacAMoleModel::set_up(setup, rng(1), SimpleMolePopupPlan).unwrap();
        model.start_turn().unwrap();
        model.drew_at_start()
    };
    assert_eq!([1.0, 0.5].map(drew), [false, true]);
}

#[test]
fn each_set_of_hits_is_the_next_link_of_a_chain() {
    let keg = Kind::simple().with(behaviours::Explosive);
    let mut model = puzzle(&[keg.clone(), keg, Kind::simple(), Kind::bomb()], &[0, 1, 2, 3], 1);
    model.process_hit(0).unwrap();
    let knockouts = model.events().into_iter().filter(|event| event.name() == "knocked_out");
    let links = Vec::from_iter(knockouts.map(|event| (event.hole(), event.link)));
    assert_eq!(links, [(0, 1), (3, 2), (1, 2), (2, 3)]);
}
