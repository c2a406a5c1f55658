//! What somebody who knows bevy tries on a `World`.

use bevy_ecs::{prelude::*, system::RunSystemOnce};
use whacamole::{abilities::*, behaviours::*, ecs::*, events::*, testing::Scene, *};

use crate::{scripted, tricks::*};

fn entity(scene: &mut Scene, hole: usize) -> EntityWorldMut<'_> {
    let mole = scene.world().resource::<Ring>().moles()[hole];
    scene.world_mut().entity_mut(mole)
}

fn give<B: Behaviour + Default>(targets: Res<Targets>, mut commands: Commands) {
    targets.iter().for_each(|mole| _ = commands.entity(mole).insert(B::default()));
}

#[test]
fn inserting_and_removing_a_behaviour_takes_effect_and_shows() {
    let notes =
        |scene: &Scene, hole| Vec::from_iter(scene.mole(hole).current_kind().descriptions());
    let mut scene = Scene::new([Kind::simple(), Kind::lucky()]).up([0, 1]).rolls([true]);
    entity(&mut scene, 0).insert(Explosive);
    entity(&mut scene, 1).remove::<Lucky>();
    assert_eq!(notes(&scene, 0), ["hits its neighbours when knocked out"]);
    assert_eq!(notes(&scene, 1), [""; 0]);
    let knocked_out = |points, hole| KnockedOut { points }.at(hole);
    assert_eq!(scene.hit(0), [knocked_out(1, 0), Exploded.at(0), knocked_out(2, 1)]);
}

#[test]
fn abilities_can_be_inserted_too() {
    let mut scene = Scene::new([Kind::simple()]).up([0]);
    let ability = Ability::new(Trigger::TurnEnds, Effect::Score(4));
    entity(&mut scene, 0).insert(Abilities::from_iter([ability]));
    scene.finish_turn();
    assert_eq!(scene.total_points(), 4);
}

#[test]
fn a_behaviour_that_is_handed_out_in_the_middle_of_a_verb_acts_in_it_the_first_time_too() {
    behaviour!(Primer, "primer", before, KnockOut, give::<Explosive>);
    behaviour!(Amulet, "amulet", before, Hit, give::<Lucky>);
    let swing = |mole| Scene::new([mole]).up([0]).rolls([true]).hit(0);
    assert_eq!(swing(Kind::simple().with(Primer))[1..], [Exploded.at(0)]);
    assert_eq!(swing(Kind::simple().with(Amulet)), [Dodged.at(0)]);
}

#[test]
fn a_built_in_behaviour_that_is_inserted_acts_beside_another_crates_and_in_its_place() {
    behaviour!(Idle, "idle", after, PopUp, || {});
    behaviour!(Zed, "zed", before, Hit, say("zed"));
    for mole in [Kind::simple().with(Idle), Kind::simple().with(Zed)] {
        let mut scene = Scene::new([mole]).up([0]).rolls([true]);
        entity(&mut scene, 0).insert(Lucky::default());
        assert_eq!(scene.hit(0), [Dodged.at(0)]);
    }
}

#[test]
fn no_hook_of_a_built_in_behaviour_runs_until_a_mole_has_it() {
    behaviour!(Idle, "idle", after, PopUp, || {});
    // Each system that runs moves the world's tick on.
    let ticks = |mole| {
        let mut scene = Scene::new([mole]).up([0]);
        let before = scene.world().read_change_tick().get();
        scene.hit(0);
        scene.world().read_change_tick().get() - before
    };
    assert_eq!(ticks(Kind::simple().with(Idle)), ticks(Kind::simple()));
    assert!(ticks(Kind::simple().with(Explosive)) > ticks(Kind::simple()));
}

#[test]
fn a_behaviour_can_require_anothers_systems_even_in_a_circle() {
    behaviour!(Cough, "cough", |hooks| {
        hooks.require::<Carrier>();
        hooks.after(Verb::Hide, |sick: Single<Entity, With<Cough>>, mut log: Log| {
            log.push(*sick, Said("ahem"));
        });
    });
    behaviour!(Carrier, "carrier", |hooks| {
        hooks.require::<Cough>();
        hooks.after(Verb::PopUp, |targets: Res<Targets>, mut commands: Commands| {
            targets.iter().for_each(|mole| _ = commands.entity(mole).insert(Cough));
        });
    });
    let mut scene = Scene::new([Kind::lucky().with(Carrier)]);
    scene.run(Verb::PopUp, [0]);
    assert!(scene.mole(0).current_kind().behaviour_names().eq(["carrier", "cough", "lucky"]));
    assert_eq!(scene.run(Verb::Hide, [0]), [Hid.at(0), Said("ahem").at(0)]);
}

#[test]
fn a_mole_can_be_given_a_kind_from_outside_the_roster() {
    behaviour!(Mask, "mask", after, PopUp, |targets: Res<Targets>, mut commands: Commands| {
        for mole in targets.iter() {
            let assign =
                |mut mole: EntityWorldMut| Kind::bomb().with(Guardian).assign_to(&mut mole);
            commands.entity(mole).queue(assign);
        }
    });
    let mut model = scripted(vec![Kind::simple().with(Mask); 2], &[0, 1]);
    model.start_turn().unwrap();
    assert_eq!(sentences(&model.events())[0], "Simple at 0 pops up.");
    let mole = model.board().holes[0].clone().unwrap();
    assert_eq!((mole.kind.name(), mole.points, mole.turns_left), ("bomb", -5, 3));
    model.process_hit(0).unwrap();
    assert_eq!(model.events(), [Blocked.at(0)]);
}

#[test]
fn a_kind_is_copied_under_another_name() {
    let copy = Kind::lucky().with_name("Ninja");
    assert_eq!((copy.name(), copy.points(), copy.face()), ("ninja", 2, Some("(^_~)")));
    assert_eq!(copy.behaviour(), Some(&Lucky::default()));
}

#[test]
fn a_game_knows_the_forms_of_forms_and_the_first_kind_of_each_name() {
    let cocoon = Kind::new("cocoon").with_form(Kind::new("moth").with_points(6));
    let grub = Kind::new("grub").with_form(cocoon).with_form(Kind::new("bomb"));
    let scene = Scene::new([grub, Kind::bomb()]);
    let points = |name| scene.world().resource::<Kinds>().get(name).map(Kind::points);
    assert_eq!(["moth", "bomb", "rich"].map(points), [Some(6), Some(-5), None]);
}

#[test]
fn a_system_runs_once_on_a_new_world() {
    fn flee(
        (targets, turn, states): (Res<Targets>, Res<Turn>, Query<&State>),
        (mut dice, mut score, mut queue): (ResMut<Dice>, ResMut<Score>, ResMut<Queue>),
        mut log: Log,
    ) {
        for mole in targets.iter().filter(|&mole| states.get(mole).unwrap().is_up()) {
            if dice.roll(0.0) {
                score.add(turn.get() as i64);
                queue.defer(Verb::Hide, mole);
                log.push(mole, Said("bye"));
            }
        }
    }

    let mut world = World::new();
    let moles = [Kind::simple(), Kind::bomb()].map(|kind| kind.spawn(&mut world));
    world.entity_mut(moles[1]).insert(State::ACTIVE);
    world.insert_resource(Ring::new(moles));
    world.insert_resource(Targets::new(moles, Damage(1)));
    world.init_resource::<Turn>();
    world.init_resource::<Score>();
    world.init_resource::<Queue>();
    world.init_resource::<Journal>();
    world.get_resource_or_init::<Dice>().rig([true]);
    world.run_system_once(flee).unwrap();

    assert_eq!(sentences(&Journal::read(&world)), ["Bomb at 1 says bye."]);
    assert!(world.resource::<Queue>().iter().eq([(Verb::Hide, moles[1])]));
    assert_eq!(world.resource::<Score>().get(), 1);
}
