//! Behaviours from another crate: what they can do, and what stops them.

use bevy_ecs::prelude::*;
use whacamole::{behaviours::*, ecs::*, events::*, testing::Scene, *};

use crate::{scripted, tricks::*};

#[test]
fn hooks_run_once_in_the_order_of_names_whatever_the_roster() {
    behaviour!(Zed, "zed", before, PopUp, say("zed"));
    behaviour!(Abe, "abe", before, PopUp, say("abe"));
    behaviour!(Late, "abe", after, PopUp, say("late"));
    let mut moles = [Kind::simple().with(Zed).with(Late), Kind::simple().with(Abe).with(Zed)];
    for _ in 0..2 {
        let expected = [Said("abe").at(0), Said("zed").at(0), PoppedUp.at(0), Said("late").at(0)];
        assert_eq!(Scene::new(moles.clone()).run(Verb::PopUp, [0]), expected);
        moles.reverse();
    }
}

#[test]
fn an_event_of_your_own_has_a_flash_by_default() {
    let flash = Flash::new("said so", '*', Colour::Pink);
    assert_eq!(Said("hello").at(0).flash(), Some(flash));
}

#[test]
fn a_hook_can_change_damage() {
    behaviour!(Armour, "armour", before, Hit, |mut targets: ResMut<Targets>| {
        targets.hits().for_each(|(_, damage)| damage.0 /= 2);
    });
    let mole = Kind::simple().with_hit_points(9).with(Armour);
    let mut scene = Scene::new([mole]).up([0]).hammer(Damage(6));
    assert_eq!(scene.hit(0), [Wounded { hit_points: 6 }.at(0)]);
}

#[test]
fn a_hook_with_the_whole_world_can_tell_the_swing_from_a_blast_and_say_so() {
    behaviour!(Witness, "witness", after, Hit, |world: &mut World| {
        if let Some(mole) = world.resource::<Targets>().swung_at() {
            Journal::push(world, mole, Said("ouch"));
        }
    });
    let moles = [Kind::simple().with(Witness), Kind::simple().with(Explosive)];
    let events = Scene::new(moles).up([0, 1]).hit(1);
    let said = Vec::from_iter(events.iter().filter(|event| event.name() == Said::NAME));
    assert_eq!(said, [&Said("ouch").at(1)]);
}

#[test]
fn a_hook_can_score_by_the_turn() {
    behaviour!(Rent, "rent", after, Elapse, |turn: Res<Turn>, mut score: ResMut<Score>| {
        score.add(turn.get() as i64);
    });
    let mut scene = Scene::new([Kind::simple().with(Rent)]).up([0]);
    scene.finish_turn();
    scene.finish_turn();
    assert_eq!(scene.total_points(), 1 + 2);
}

fn hop(targets: Res<Targets>, mut queue: ResMut<Queue>) {
    for mole in targets.iter() {
        queue.move_to(mole, 5);
        queue.push(Verb::Hide, mole);
    }
}

#[test]
fn queued_work_follows_a_mole_that_moves() {
    behaviour!(Hopper, "hopper", after, Hit, hop);
    let moles = [Kind::rich().with(Hopper), Kind::simple(), Kind::bomb()];
    let mut scene = Scene::new(moles).up([0]);
    scene.run_system(hop, [0]);
    assert_eq!(scene.queued(), [(Verb::Move, 0), (Verb::Hide, 0)]);

    assert_eq!(scene.hit(0), [KnockedOut { points: 1 }.at(0), Moved { from: 0 }.at(2), Hid.at(2)]);
    assert_eq!([0, 2].map(|hole| scene.mole(hole).to_string()), ["Bomb", "Rich"]);
}

#[test]
fn a_hook_can_use_commands() {
    behaviour!(Heir, "heir", before, Hide, |targets: Res<Targets>, mut commands: Commands| {
        for mole in targets.iter() {
            commands.entity(mole).insert(Rich::new(10));
        }
    });
    let mut scene = Scene::new([Kind::rich().with(Heir)]).up([0]);
    assert_eq!(scene.run(Verb::Hide, [0]), [Hid.at(0), Grew { points: 11 }.at(0)]);
}

behaviour!(Shy, "shy", after, PopUp, bounce(Verb::Hide));
behaviour!(Bold, "bold", after, Hide, bounce(Verb::PopUp));

#[test]
fn an_endless_chain_is_an_error_that_ends_the_game() {
    let mut model = scripted(vec![Kind::simple().with(Shy).with(Bold); 3], &[0]);
    let mut mole = model.mole(0).unwrap();
    assert_eq!(mole.pop_up(), Err(ModelError::EndlessChain(Verb::PopUp)));
    assert_eq!(mole.hide(), Err(ModelError::GameOver));
    assert!(model.is_game_over());
    assert_eq!(model.events().len(), 3_000);
}

#[test]
fn an_endless_chain_is_caught_at_the_end_of_a_turn_too() {
    behaviour!(Nag, "nag", after, Affect, bounce(Verb::Affect));
    behaviour!(Wait, "wait", before, Elapse, bounce(Verb::Elapse));
    for (kind, verb) in
        [(Kind::simple().with(Nag), Verb::Affect), (Kind::simple().with(Wait), Verb::Elapse)]
    {
        let mut model = scripted(vec![kind], &[0]);
        model.start_turn().unwrap();
        assert_eq!(model.finish_turn(), Err(ModelError::EndlessChain(verb)));
        assert!(model.is_game_over());
    }
}

#[test]
#[should_panic(expected = "there is no hole 3: choose one from 0 to 0")]
fn a_scene_fails_the_test_that_misuses_it() {
    Scene::new([Kind::simple()]).hit(3);
}

#[test]
fn a_scene_shows_its_moles_when_debugged_and_hooks_their_verbs() {
    behaviour!(Loud, |hooks| {
        hooks.after(Verb::Hide, say("bye"));
        hooks.before(Verb::Hit, say("ow"));
        panic!("{hooks:?}");
    });
    let scene = format!("{:?}", Scene::new([Kind::bomb()]));
    assert!(scene.starts_with(r#"Scene([MoleInfo { kind: "bomb", state: Inactive"#), "{scene}");
    let panic = std::panic::catch_unwind(|| Scene::new([Kind::simple().with(Loud)])).unwrap_err();
    assert_eq!(panic.downcast_ref::<String>().unwrap(), "[Hide, Hit]");
}

#[test]
fn a_run_of_one_verb_is_one_batch_and_the_next_verb_is_another() {
    behaviour!(Crowd, "crowd", after, PopUp, say("hello"));
    behaviour!(Leader, "leader", after, Hit, |ring: Res<Ring>, mut queue: ResMut<Queue>| {
        for (verb, hole) in [(Verb::PopUp, 1), (Verb::PopUp, 2), (Verb::Hide, 1)] {
            queue.push(verb, ring.moles()[hole]);
        }
    });
    let mole = Kind::simple().with_hit_points(2).with(Crowd).with(Leader);
    let events = Scene::new(vec![mole; 3]).up([0]).hit(0);
    let hello = |hole| Said("hello").at(hole);
    assert_eq!(events[1..], [PoppedUp.at(1), PoppedUp.at(2), hello(1), hello(2), Hid.at(1)]);
}

#[test]
fn a_behaviour_can_keep_a_resource_for_the_game() {
    #[derive(Resource, Default)]
    struct Streak(i64);

    #[derive(Component, Clone)]
    struct Combo;

    impl Behaviour for Combo {
        const NAME: &str = "combo";

        fn describe(&self) -> String {
            "pays more each time".into()
        }

        fn install(hooks: &mut Hooks) {
            hooks.init_resource::<Streak>();
            hooks.after(Verb::KnockOut, |mut streak: ResMut<Streak>, mut score: ResMut<Score>| {
                streak.0 += 10;
                score.add(streak.0);
            });
        }
    }

    let mut scene = Scene::new(vec![Kind::simple().with(Combo); 2]).up([0, 1]);
    scene.hit(0);
    scene.hit(1);
    assert_eq!(scene.total_points(), 11 + 21);
}

fn words(events: &[EventAt]) -> Vec<&'static str> {
    events.iter().map(|event| event.get().map_or(event.name(), |said: &Said| said.0)).collect()
}

#[test]
fn a_behaviours_own_hooks_run_as_they_were_added_and_see_each_others_commands() {
    #[derive(Component)]
    struct Mark;

    // Generic over `IntoSystem`, as a helper in another crate may be.
    fn add<M>(hooks: &mut Hooks, system: impl IntoSystem<(), (), M>) {
        hooks.before(Verb::Hide, system);
    }
    behaviour!(Many, |hooks| {
        add(hooks, say("one"));
        add(hooks, |ring: Res<Ring>, mut commands: Commands| {
            commands.entity(ring.moles()[0]).insert(Mark);
        });
        add(hooks, |marked: Single<Entity, With<Mark>>, mut log: Log| {
            log.push(*marked, Said("two"))
        });
        add(hooks, say("three"));
    });
    let events = Scene::new([Kind::simple().with(Many)]).up([0]).run(Verb::Hide, [0]);
    assert_eq!(words(&events), ["one", "two", "three", "hid"]);
}

#[test]
fn hooks_keep_their_places_among_the_built_in_ones() {
    behaviour!(Aa, "aa", before, Hit, say("aa"));
    behaviour!(Bb, "bb", before, Hit, say("bb"));
    behaviour!(Hh, "hh", before, Hit, say("hh"));
    behaviour!(Zz, "zz", before, Hit, say("zz"));
    let lucky = Kind::lucky().with(Zz).with(Hh).with(Bb).with(Aa);
    let scene = || Scene::new([lucky.clone(), Kind::simple().with(Guardian)]).rolls([true]);
    assert_eq!(words(&scene().up([0, 1]).hit(0)), ["aa", "bb", "blocked"]);
    assert_eq!(words(&scene().up([0]).hit(0)), ["aa", "bb", "hh", "dodged"]);
}

#[test]
fn a_hook_can_ask_for_a_place_and_moves_nobody_else() {
    behaviour!(Abe, "abe", before, Hit, say("abe").after(Hooks::of::<Max>()));
    behaviour!(Bob, "bob", before, Hit, say("bob"));
    behaviour!(Max, "max", before, Hit, say("max"));
    behaviour!(Ned, "ned", before, Hit, say("ned"));
    behaviour!(Zed, "zed", before, Hit, say("zed").before(Hooks::of::<Bob>()));
    let mole = Kind::simple().with(Abe).with(Bob).with(Max).with(Ned).with(Zed);
    let events = Scene::new([mole]).up([0]).hit(0);
    assert_eq!(words(&events), ["zed", "bob", "max", "abe", "ned", "knocked_out"]);
}

#[test]
fn chain_and_run_if_work() {
    behaviour!(Tidy, |hooks| {
        let on_turn_two = |turn: Res<Turn>| turn.get() == 2;
        hooks.after(Verb::Affect, (say("one"), say("two")).chain().run_if(on_turn_two));
        hooks.after(Verb::Affect, say("always"));
    });
    let mut scene = Scene::new([Kind::bomb().with(Tidy)]).up([0]);
    assert_eq!(words(&scene.finish_turn()), ["always"]);
    assert_eq!(words(&scene.finish_turn()), ["one", "two", "always"]);
}

#[test]
fn what_any_hook_does_late_in_a_turn_follows_the_same_timing_rules() {
    behaviour!(Last, "last", after, Hide, |ring: Res<Ring>, mut queue: ResMut<Queue>| {
        ring.moles()[1..3].iter().for_each(|&mole| queue.push(Verb::Hit, mole));
    });
    behaviour!(Caller, "caller", after, Affect, |ring: Res<Ring>, mut queue: ResMut<Queue>| {
        queue.push(Verb::PopUp, ring.moles()[3]);
    });
    let first = Kind::simple().with_active_turns(1).with(Last).with(Caller);
    let moles = [first, Kind::bomb(), Kind::bomb().with_hit_points(5), Kind::bomb()];
    let mut scene = Scene::new(moles).up(0..3);
    scene.finish_turn();
    assert_eq!(
        [1, 2].map(|hole| scene.mole(hole).state()),
        [MoleState::Inactive, MoleState::Active]
    );
    assert_eq!((scene.total_points(), scene.mole(3).turns_left()), (-5, 3));
}

#[test]
fn deferred_work_waits_for_all_that_follows_from_the_rest() {
    behaviour!(Slow, "slow", after, PopUp, |targets: Res<Targets>, mut queue: ResMut<Queue>| {
        for mole in targets.iter() {
            queue.defer(Verb::Hide, mole);
            queue.push(Verb::Hit, mole);
        }
    });
    let events = Scene::new([Kind::simple().with(Slow)]).run(Verb::PopUp, [0]);
    assert_eq!(words(&events), ["popped_up", "knocked_out", "hid"]);
}

#[test]
fn what_one_chain_is_allowed_is_not_left_for_the_next() {
    behaviour!(Patient, "patient", before, Hit, |mut queue: ResMut<Queue>| queue.allow(500));
    let mole = Kind::simple().with(Patient).with(Bold).with(Shy);
    let mut model = scripted(vec![mole], &[]);
    assert_eq!(model.mole(0).unwrap().receive_hit(Damage(1)), Ok(()));
    assert!(model.mole(0).unwrap().pop_up().is_err());
    assert_eq!(model.events().len(), 1_000);
}

#[test]
fn a_hook_can_read_and_change_the_hammer_and_the_swing() {
    behaviour!(
        Nudge,
        "nudge",
        before,
        Swing,
        |mut swing: ResMut<Swing>, mut hammer: ResMut<Hammer>| {
            swing.hole = swing.hole.map(|hole| hole + 1);
            let damage = hammer.damage();
            hammer.set(Damage(2 * damage.0));
        }
    );
    let mut scene = Scene::new(vec![Kind::simple().with_hit_points(9).with(Nudge); 2]).up([0]);
    assert_eq!(scene.hit(1), [Wounded { hit_points: 7 }.at(0)]);
    assert_eq!(scene.world().resource::<Swing>().hole, Some(2));
    assert_eq!((scene.board().moves().count(), Hammer::default().damage()), (3, Damage(1)));
    scene.finish_turn();
    assert_eq!(scene.world().resource::<Swing>().hole, None);
}

#[test]
fn the_moments_of_a_turn_come_in_order_to_the_moles_that_are_up() {
    behaviour!(Clock, |hooks| {
        hooks.after(Verb::Start, say("start"));
        hooks.after(Verb::Swing, say("swing"));
        hooks.after(Verb::End, say("end"));
    });
    let mut scene = Scene::new([Kind::bomb().with(Clock), Kind::simple()]);
    assert_eq!(words(&scene.start_turn([0])), ["popped_up", "start"]);
    assert_eq!(words(&scene.finish_turn()), ["swing", "end"], "a wait is a move too");
}
