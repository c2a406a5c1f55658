//! Wherever a behaviour keeps its state, a what-if foresees it and leaves it alone.

use super::*;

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
            assert!(outcome.swing_is_certain && outcome.end_is_certain);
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
pub fn assert_rising_pay_is_foreseen(trick: impl Behaviour) {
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
