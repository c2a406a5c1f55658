//! Moles that have the abilities of other moles.

use super::*;

fn mirror(place: Target) -> Kind {
    plain().with_name("mirror").copying(place)
}

fn payer(when: Trigger) -> Kind {
    able(plain(), [pay(when, "rank")])
}

#[test]
fn a_copy_is_the_copiers_own_ability_and_lasts_while_both_stand() {
    let ring = || Scene::new([mirror(Target::Next), payer(TurnEnds), plain()]).rank(0, Rank(10));
    let mut scene = ring().up(0..3);
    assert_eq!(
        told(scene.finish_turn()),
        ["Mirror at 0 gives you 10 points.", "Able at 1 gives you 1 point."]
    );
    assert_eq!([[0, 2], [1, 2]].map(|up| gains(&mut ring().up(up))), [[0], [1]]);
}

#[test]
fn a_copier_answers_its_own_knockout_or_escape_but_nothing_after_that() {
    let model = able(plain(), [pay(KnockedOut, "1"), pay(Hides, "10")]);
    let ring = || all_up([mirror(Target::Previous), plain(), model.clone()]);
    let mut scene = ring();
    assert_eq!(
        [gain(&mut scene, |scene| scene.hit(0)), gain(&mut scene, Scene::finish_turn)],
        [1, 0]
    );
    assert_eq!(gain(&mut ring(), |scene| scene.run(Verb::Hide, [0])), 10);
}

#[test]
fn a_copied_watcher_watches_from_the_copiers_hole() {
    let watcher = able(plain(), [pay(KnockedOut, "1").of(Target::Next)]);
    let mut scene = all_up([mirror(Target::Opposite), plain(), watcher, plain()]);
    assert_eq!(told(scene.hit(1)), ["Mirror at 0 gives you 1 point, set off by Plain at 1."]);
}

#[test]
fn copies_are_copied_and_each_kind_counts_once() {
    let mut chain = all_up([mirror(Target::Next), mirror(Target::Next), payer(TurnEnds)]);
    assert_eq!(gains(&mut chain), [3]);
    let mut circle = all_up(vec![payer(TurnEnds).copying(Target::Next); 50]);
    assert_eq!(gains(&mut circle), [100], "each has its own ability, and one copy");
    let pair = [Target::Next, Target::Previous].map(|place| payer(TurnEnds).copying(place));
    let mut beside_a_circle = all_up([mirror(Target::Next)].into_iter().chain(pair));
    assert_eq!(gains(&mut beside_a_circle), [5]);
}

#[test]
fn only_a_place_can_be_copied_and_later_abilities_leave_it_be() {
    let kind = mirror(Target::Next).with_ability(on(TurnEnds, Score(1)));
    let rule = "each turn, you gain 1; also has the abilities of the next mole while both stand";
    assert!(kind.descriptions().eq([rule]));
    assert_eq!(gains(&mut all_up([mirror(Target::Others), payer(TurnEnds)])), [1]);
    assert_eq!(gains(&mut all_up([mirror(Target::Next)])), [0]);
}
