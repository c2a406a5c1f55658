//! `if` and `unless`.

use super::{Condition::*, *};

fn pay_one() -> Ability {
    on(TurnEnds, Score(1))
}

/// A mole that scores 1 where `condition` holds and 10 where it does not.
fn asker(kind: Kind, condition: Condition) -> Kind {
    able(kind, [pay_one().only_if(condition.clone()), on(TurnEnds, Score(10)).unless(condition)])
}

#[test]
fn the_first_and_the_last_turn_of_every_stay() {
    for (condition, expected) in [(FirstTurn, [1, 10, 10, 0]), (LastTurn, [10, 10, 1, 0])] {
        let mut scene = all_up([asker(plain().with_active_turns(3), condition)]);
        assert_eq!(gains(&mut scene), expected);
        scene.run(Verb::PopUp, [0]);
        assert_eq!(gains(&mut scene), expected);
    }
}

#[test]
fn the_first_turn_after_a_swing_is_the_next() {
    let guest = asker(tough(), FirstTurn).with_name("guest");
    for ability in [on(Struck, PopUp).to(Target::Next), on(Struck, Become(guest.clone()))] {
        let mut scene = Scene::new([able(tough(), [ability]), guest.clone()]).up([0]);
        scene.hit(0);
        assert_eq!(gains(&mut scene), [10, 1, 10]);
    }
}

#[test]
fn unhurt_is_at_full_hit_points() {
    let mut scene = all_up([asker(tough(), Unhurt).with_ability(on(TurnEnds, Heal(1)))]);
    assert_eq!(gains(&mut scene), [1]);
    scene.hit(0);
    assert_eq!(gains(&mut scene), [10, 1]);
}

#[test]
fn another_mole_stands_anywhere_or_beside_it() {
    let answers = |condition: Condition, others: &[usize], knocked_out: bool| {
        let moles = [asker(plain(), condition), Kind::bomb(), Kind::bomb(), plain()];
        let mut scene = Scene::new(moles).up([0, 3]).up(others.to_vec());
        knocked_out.then(|| scene.hit(1));
        gains::<1>(&mut scene) == [1]
    };
    let cases: [(&[usize], bool); 4] = [(&[], false), (&[1], false), (&[2], false), (&[1], true)];
    let table = |condition: Condition| cases.map(|(up, out)| answers(condition.clone(), up, out));
    assert_eq!(table(Standing("Bomb".into())), [false, true, true, false]);
    assert_eq!(table(Beside("Bomb".into())), [false, true, false, false]);
}

#[test]
fn a_mole_is_not_another_of_its_own_kind() {
    let twins = || vec![asker(plain(), Standing("able".into())); 2];
    assert_eq!(gains(&mut Scene::new(twins()).up([0])), [10]);
    assert_eq!(gains(&mut all_up(twins())), [2]);

    let twin = able(plain(), [on(KnockedOut, Score(1)).only_if(Standing("able".into()))]);
    let mut scene = all_up(vec![twin; 2]);
    assert_eq!([0, 1].map(|hole| gain(&mut scene, |scene| scene.hit(hole))), [1, 0]);
}

#[test]
fn a_condition_is_asked_of_the_mole_as_the_trigger_found_it() {
    let abilities = [on(TurnEnds, Stay(1)).only_if(LastTurn), pay_one().only_if(LastTurn)];
    assert_eq!(gains(&mut all_up([able(plain().with_active_turns(1), abilities)])), [1, 1]);
}

#[test]
fn every_condition_has_to_hold() {
    let mole = able(tough().with_active_turns(3), [pay_one().only_if(Unhurt).unless(FirstTurn)]);
    let mut scene = all_up([mole]);
    assert_eq!(gains(&mut scene), [0, 1]);
    scene.hit(0);
    assert_eq!(gains(&mut scene), [0]);
}

#[test]
fn a_failed_condition_is_no_firing() {
    let mut scene = all_up([able(tough(), [on(Attacked, Score(1)).unless(Unhurt).times(1)])]);
    assert_eq!([(); 2].map(|()| gain(&mut scene, |scene| scene.hit(0))), [0, 1]);
}
