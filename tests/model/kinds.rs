//! Kinds, and what they and their events tell a player.

use whacamole::{behaviours::*, ecs::Aim, events::*, testing::Scene, *};

#[test]
fn the_classic_kinds() {
    let table = [
        (Kind::simple(), "Simple 1 2 1"),
        (Kind::bomb(), "Bomb 1 3 -5"),
        (Kind::lucky(), "Lucky 1 2 2 dodges 50% of hits"),
        (Kind::rich(), "Rich 1 2 1 gains 1 for good if it hides unhit"),
        (Kind::scaredy(), "Scaredy 1 2 1 scares its neighbours when knocked out"),
    ];
    for (kind, expected) in table {
        let (hit_points, turns, points) = (kind.hit_points(), kind.active_turns(), kind.points());
        let tricks: String = kind.descriptions().collect();
        let row = format!("{kind} {hit_points} {turns} {points} {tricks}");
        assert_eq!(row.trim_end(), expected);
    }
}

#[test]
fn a_look_is_optional_and_editing_a_clone_leaves_the_original() {
    let plain = Kind::new("ÉLAN");
    let dressed = plain.clone().with_face("(-.-)").with_hat("^");
    let dressed = dressed.with_colour(Colour::Pink);
    assert_eq!((plain.face(), plain.hat(), plain.colour()), (None, None, None));
    assert_eq!((dressed.face(), dressed.hat()), (Some("(-.-)"), Some("^")));
    assert_eq!(dressed.colour(), Some(Colour::Pink));
    assert_eq!(format!("{plain} {plain:?}"), "Élan Kind(\"élan\")");
}

#[test]
fn behaviours_are_sorted_and_the_later_of_two_alike_counts() {
    let kind = Kind::scaredy().with(Lucky::new(0.1)).with(Rich::new(4));
    let kind = kind.with(Lucky::new(0.2));
    assert!(kind.behaviour_names().eq(["lucky", "rich", "scaredy"]));
    assert_eq!(kind.behaviour(), Some(&Lucky::new(0.2)));
    assert_eq!(kind.behaviour::<Guardian>(), None);
}

#[test]
fn armour_tells_its_amount() {
    assert_eq!(Armoured::new(3).amount(), 3);
}

#[test]
fn notes_follow_the_aim() {
    let kind = Kind::scaredy().with(Explosive).with(Guardian);
    let kind = kind.with(Lucky::default());
    let notes = |at_neighbour, neighbours: &[usize]| {
        let mut aim = Aim::default();
        (aim.at_neighbour, aim.neighbours) = (at_neighbour, neighbours.to_vec());
        kind.notes(&aim).collect::<Vec<_>>().join("; ")
    };
    let always = "blocks hits on its neighbours; dodges 50% of hits";
    let crowded = format!("a knockout hits 0 and 2; {always}; a knockout scares 0 and 2");
    assert_eq!(notes(false, &[]), always);
    assert_eq!(notes(false, &[0, 2]), crowded);
    assert_eq!(notes(true, &[0]), "blocks the hit");
    let blast = kind.descriptions().next().unwrap();
    assert_eq!(blast, "hits its neighbours when knocked out");
}

#[test]
fn every_event_has_a_name_a_sentence_and_perhaps_a_flash() {
    let events = [
        PoppedUp.at(1),
        Hid.at(1),
        Missed.at(1),
        Wounded { hit_points: 1 }.at(1),
        Wounded { hit_points: 2 }.at(1),
        KnockedOut { points: 0 }.at(1),
        KnockedOut { points: -1 }.at(1),
        Dodged.at(1),
        Grew { points: 4 }.at(1),
        Scared.at(1),
        Exploded.at(1),
        Blocked.at(1),
        Moved { from: 3 }.at(1),
    ];
    let row = |event: EventAt| {
        let flash = event.flash().map(|f| format!(" {} {}", f.spark, f.word));
        format!("{}: {event}{}", event.name(), flash.unwrap_or_default())
    };
    insta::assert_snapshot!(events.map(row).join("\n"), @r"
    popped_up: Hole 1 pops up.
    hid: Hole 1 hides.
    missed: Hole 1 is empty: a miss. . miss
    wounded: Hole 1 is hit and has 1 hit point left. ' ouch!
    wounded: Hole 1 is hit and has 2 hit points left. ' ouch!
    knocked_out: Hole 1 is knocked out: +0. * WHACK +0
    knocked_out: Hole 1 is knocked out: -1. # BOOM -1
    dodged: Hole 1 dodges. ~ dodged!
    grew: Hole 1 hid unhit and is now worth 4. $ now +4
    scared: Hole 1 is scared away. ! eek!
    exploded: Hole 1 explodes. % KABLAM!
    blocked: Hole 1 is guarded: the hit is blocked. | blocked
    moved: Hole 1 has moved there from 3. = from 3
    ");
}

#[test]
fn events_compare_by_hole_type_and_value() {
    let events = Scene::new(vec![Kind::bomb(); 3]).up([2]).hit(2);
    let event = events[0].clone();
    assert_eq!(event, KnockedOut { points: -5 }.at(2));
    assert_ne!(event, KnockedOut { points: -5 }.at(1));
    assert_ne!(event, KnockedOut { points: 5 }.at(2));
    assert_ne!(event, Hid.at(2));
    assert_eq!((event.hole(), event.kind().unwrap().name()), (2, "bomb"));
    assert_eq!(event.get(), Some(&KnockedOut { points: -5 }));
    assert_eq!(event.to_string(), "Bomb at 2 is knocked out: -5.");
    assert_eq!(format!("{event:?}"), "KnockedOut { points: -5 }.at(2)");
}
