//! No event gives a hidden mole's hole away.

use bevy_ecs::prelude::*;
use whacamole::{abilities::*, ecs::*, testing::Scene, *};

use crate::tricks::*;

#[test]
fn an_event_about_a_hidden_mole_is_secret() {
    behaviour!(Snorer, "snorer", before, Affect, say("zz"));
    let events = Scene::new([Kind::bomb().with(Snorer), Kind::rich()]).up([0]).finish_turn();
    assert_eq!(sentences(&events), ["Bomb at 0 says zz.", "A hidden Rich says zz."]);
    assert_eq!([events[0].is_secret(), events[1].is_secret()], [false, true]);
}

#[test]
fn a_mole_that_is_seen_to_come_or_go_at_a_hole_is_no_secret_there() {
    behaviour!(Polite, |hooks| {
        hooks.before(Verb::PopUp, say("hello"));
        hooks.after(Verb::Hide, say("bye"));
        hooks.after(Verb::Prepare, say("again"));
    });
    let mut scene = Scene::new([Kind::simple().with(Polite)]);
    let mut told = |verb| sentences(&scene.run(verb, [0])).join(" ");
    assert_eq!(told(Verb::PopUp), "Simple at 0 says hello. Simple at 0 pops up.");
    assert_eq!(told(Verb::Hide), "Simple at 0 hides. Simple at 0 says bye.");
    assert_eq!(told(Verb::Prepare), "A hidden Simple says again.");
    told(Verb::PopUp);
    assert_eq!(told(Verb::Prepare), "Simple at 0 says again.");
}

#[test]
fn a_mole_that_moves_underground_is_a_secret_again() {
    behaviour!(Digger, |hooks| {
        hooks.after(Verb::Hide, bounce(Verb::Move));
        hooks.after(Verb::Move, say("here"));
    });
    let mut scene = Scene::new([Kind::rich().with(Digger), Kind::bomb()]).up([0]);
    let events = scene.run(Verb::Hide, [0]);
    assert_eq!(sentences(&events).last().unwrap(), "A hidden Rich says here.");
}

#[test]
fn an_event_tells_of_the_mole_as_it_was_then() {
    let abilities =
        [Effect::Move(1), Effect::Hide].map(|effect| Ability::new(Trigger::Struck, effect));
    let mole = Kind::new("grub").with_hit_points(2).with(Abilities::from_iter(abilities));
    let mole = mole.with_ability(Ability::new(Trigger::Escapes, Effect::Become(Kind::bomb())));
    let events = Scene::new([mole, Kind::simple()]).up([0]).hit(0);
    let expected = [
        "Grub at 0 is hit and has 1 hit point left.",
        "Grub at 0 moves clockwise by 1 hole.",
        "Grub at 0 ducks.",
        "Grub at 1 has moved there from 0.",
        "Grub at 1 hides.",
        "Grub at 1 turns into Bomb.",
    ];
    assert_eq!(sentences(&events), expected);
}

#[test]
fn the_first_event_after_a_change_of_kind_tells_of_the_new_kind() {
    let change = Ability::new(Trigger::Attacked, Effect::Become(Kind::bomb()));
    let events = Scene::new([Kind::new("grub").with_ability(change)]).up([0]).hit(0);
    assert_eq!(sentences(&events), ["Grub at 0 turns into Bomb.", "Bomb at 0 is knocked out: -5."]);
}

#[test]
fn a_board_is_the_same_wherever_the_hidden_moles_are() {
    let board = |seed| {
        let moles = [
            Kind::rich(),
            Kind::bomb(),
            Kind::lucky(),
            Kind::simple().with_points(4),
            Kind::simple(),
        ];
        let (rng, plan) = (crate::rosters::rng(seed), crate::Always(vec![]));
        let mut model = WhacAMoleModel::new(moles, rng, Damage(1), plan, ThreeNPlusOne).unwrap();
        model.start_turn().unwrap();
        model.board()
    };
    assert!((1..20).all(|seed| board(seed) == board(0)));
    let moles =
        Vec::from_iter(board(0).moles().map(|mole| format!("{} {}", mole.kind, mole.points)));
    assert_eq!(moles, ["Bomb -5", "Lucky 2", "Rich 1", "Simple 1", "Simple 4"]);
}
