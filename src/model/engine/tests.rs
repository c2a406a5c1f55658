//! What only the crate can ask of a model, such as a given start, and the games to ask it of.

mod marks;
mod rewind;
mod trials;

use bevy_ecs::prelude::*;

use super::{
    Engine,
    setup::{MoleUpAtStart, Setup},
    what_if::Effort,
};
use crate::{abilities::*, ecs::*, model::rules::plan::PopUps, *};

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
    let standing = |&hole: &usize| MoleUpAtStart { hole, hit_points: 1, turns_left: 4 };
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
fn a_start_is_up_without_popping_up_and_the_plan_first_runs_on_turn_two() {
    let greeter = grub().with_ability(Ability::new(Trigger::PopsUp, Effect::Score(1)));
    let mut setup = Setup::new(vec![greeter.with_hit_points(3); 3], Damage(1), GoalPoints(9));
    setup.start = Some(vec![MoleUpAtStart { hole: 1, hit_points: 2, turns_left: 7 }]);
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
        let before = model.board();
        model.start_turn().unwrap();
        model.chance_has_shown(&before)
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

#[test]
fn only_an_effect_that_moves_a_mole_up_or_down_or_hurts_it_sets_off_more() {
    let effects = [Effect::Hide, Effect::Add(Value::HitPoints), Effect::Score(1), Effect::Swap];
    assert_eq!(effects.map(|effect| effect.sets_off_more()), [true, true, false, false]);
}

#[test]
fn starting_over_forgets_what_another_crates_systems_counted_in_trials() {
    let moles = vec![Kind::simple().with(Rising::<IN_LOCAL>); 2];
    let plan = PopUps { least: 2, most: 2 };
    let mut model = WhacAMoleModel::new(moles, rng(1), Damage(1), plan, GoalPoints(99)).unwrap();
    let swing_points = [(); 2].map(|()| {
        model.restart(rng(1));
        model.start_turn().unwrap();
        model.what_if(Some(0)).unwrap()[0].swing_points
    });
    assert_eq!(swing_points, [2, 2]);
}
