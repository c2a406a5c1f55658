//! All state that decides a move is on the board.

use super::*;
use crate::{
    abilities::{Counter, Formula, Holder},
    testing::Scene,
};

/// The marks of hole 0 and of the game, after a swing at a mole with `abilities` and a turn's end.
fn marks(abilities: &[Ability], perk: &[Ability]) -> [String; 2] {
    let mole = Kind::rich().with_hit_points(3).with_active_turns(4);
    let moles = [mole.with(Abilities::from_iter(abilities.to_vec())), Kind::simple()];
    let perk = perk.iter().cloned().fold(Perk::new("charm"), Perk::with_ability);
    let mut scene = Scene::with_perks(moles, [perk]).up([0, 1]);
    scene.hit(1);
    scene.finish_turn();
    scene.hit(0);
    let board = scene.board();
    let marks = [Vec::from_iter(board.marks_at(0)), Vec::from_iter(&board.marks)];
    marks.map(|marks| Vec::from_iter(marks.iter().map(ToString::to_string)).join(", "))
}

fn on_attack(effect: Effect) -> Ability {
    Ability::new(Trigger::Attacked, effect)
}

#[test]
fn what_is_left_of_a_limit_is_marked_once_some_is_used() {
    let [block, pay] = [Effect::Block, Effect::Score(1)].map(on_attack);
    let unused = Ability::new(Trigger::Hides, Effect::Score(1)).times(1);
    let abilities = [pay.clone().times(1), pay.clone().times(3), block.clone().times(1), unused];
    let expected = ["used up, 2 uses left, no block", "charm 3 uses left"];
    assert_eq!(marks(&abilities, &[pay.of(Target::All).times(5)]), expected);
    assert_eq!(marks(&[block.times(2)], &[]), ["1 block left", ""]);
}

#[test]
fn changed_values_loans_and_disguises_are_marked() {
    let add = |value| on_attack(Effect::Add(value));
    let mud = Counter::new("mud").unwrap().on(Holder::Hole).into();
    let of_mole = [Value::FullHitPoints, Value::ActiveTurns, Value::Sleep].map(add);
    assert_eq!(marks(&of_mole, &[])[0], "full hp 4, stays 5, sleep 1");
    assert_eq!(marks(&[add(mud).for_turns(2)], &[])[0], "mud 1, mud +1 for 3 turns");

    let forge = Ability::new(Trigger::TurnEnds, Effect::Add(Value::Hammer));
    let of_game = [forge, add(Value::Hammer).for_turns(0), add(Value::PopUps)];
    let expected = "hammer 2, next hammer 3, pop-ups +1, hammer +1 for 1 turn";
    assert_eq!(marks(&of_game, &[])[1], expected);

    let disguise = on_attack(Effect::Become(Kind::new("ox").with_hit_points(9))).until_it_hides();
    assert_eq!(marks(&[disguise], &[])[0], "until it hides");
    assert_eq!(marks(&[Ability::new(Trigger::Wounded, Effect::Heal(1))], &[])[0], "was hit");
}

#[test]
fn what_a_player_could_count_is_marked_where_a_formula_reads_it() {
    let reader = on_attack(Effect::Score(1));
    let reader = reader.amount(Formula::new("age + falls + streak + knockouts + chain").unwrap());
    assert_eq!(marks(&[reader], &[]), ["age 1", "streak 1, knockouts 1"]);
}

#[test]
fn a_copied_ability_shows_its_uses_left_and_a_counter_the_kind_that_it_holds() {
    let memo = Counter::new("memo").unwrap().on(Holder::Hole);
    let note = on_attack(Effect::Set(memo.into())).amount(Formula::new("kind").unwrap());
    let knight =
        Kind::new("knight").with_ability(note).with_ability(on_attack(Effect::Block).times(2));
    let mirror = Kind::new("mirror").copying(Target::Next);
    let mut scene = Scene::new([mirror, knight]).up([0, 1]);
    scene.hit(0);
    let board = scene.board();
    assert!(board.marks_at(0).map(ToString::to_string).eq(["1 block left", "memo Mirror"]));
    assert!(board.marks_at(0).map(|mark| mark.holds_a_kind()).eq([false, true]));
}

#[test]
fn a_closed_hole_is_marked_until_its_last_closed_turn_is_over() {
    let wall = Ability::new(Trigger::PopsUp, Effect::Set(Value::Closed));
    let mut scene = Scene::new([Kind::simple().with_active_turns(9).with_ability(wall)]);
    let marks = [(); 3].map(|()| {
        scene.start_turn([0]);
        let marks = String::from_iter(scene.board().marks_at(0).map(ToString::to_string));
        scene.finish_turn();
        marks
    });
    assert_eq!(marks, ["closed 1", "opens next", ""]);
}

#[test]
fn a_perk_that_has_had_its_one_firing_is_not_marked_as_gone() {
    let pay = on_attack(Effect::Score(1)).of(Target::All);
    let marked = [1, 2].map(|times| marks(&[], &[pay.clone().times(times)])[1].clone());
    assert_eq!(marked, ["charm has acted", "charm 0 uses left"]);
}

#[test]
fn the_hole_of_the_last_swing_is_marked_where_a_rule_reads_it() {
    for (amount, expected) in [("from_last_swing", "last swung at"), ("swing_points", "")] {
        let ability = on_attack(Effect::Score(1)).amount(Formula::new(amount).unwrap());
        let mut scene = Scene::new([Kind::simple(), Kind::simple().with_ability(ability)]);
        scene.hit(0);
        scene.finish_turn();
        assert_eq!(String::from_iter(scene.board().marks_at(0).map(ToString::to_string)), expected);
    }
}

#[test]
fn a_moles_falls_are_marked_where_a_rule_reads_them() {
    let ability = on_attack(Effect::Score(1)).amount(Formula::new("falls").unwrap());
    let mut scene = Scene::new([Kind::simple().with_ability(ability), Kind::simple()]).up([0]);
    scene.hit(0);
    assert_eq!(String::from_iter(scene.board().marks_at(0).map(ToString::to_string)), "fell 1x");
}
