//! `add` and `set`, on each value that can be changed.

use super::*;
use crate::{Always, rosters::rng};

/// A game of 3 turns in which the first of `moles` is up, and `plan` brings up the rest.
fn game(moles: Vec<Kind>, plan: impl MolePopupPlan) -> WhacAMoleModel {
    let end = SimpleGameOverCondition::new(3);
    let mut model = WhacAMoleModel::new(moles, rng(1), Damage(1), plan, end).unwrap();
    model.mole(0).unwrap().pop_up().unwrap();
    model
}

/// What `look` sees as each turn of a game starts, in which the player only waits.
fn waiting<T>(mut model: WhacAMoleModel, look: impl Fn(&Board) -> T) -> Vec<T> {
    let mut seen = Vec::new();
    while !model.is_game_over() {
        model.start_turn().unwrap();
        seen.push(look(&model.board()));
        model.finish_turn().unwrap();
    }
    seen
}

fn lasting(abilities: impl IntoIterator<Item = Ability>) -> Kind {
    able(plain().with_active_turns(99), abilities)
}

#[test]
fn turns_can_be_added_up_to_ten_times_the_limit_and_taken_down_to_this_one() {
    let turns = |ability: Ability| {
        let model = game(vec![lasting([ability])], Always(vec![]));
        waiting(model, |board| (board.turn_limit.unwrap(), board.progress.unwrap().target))
    };
    let more = |turns| add(TurnEnds, Value::TurnsToGo, turns);
    assert_eq!(turns(more(2).times(1)), [(3, 3), (5, 5), (5, 5), (5, 5), (5, 5)]);
    assert_eq!(
        [more(1), more(99), more(-1), more(-99)].map(|one| turns(one).len()),
        [30, 30, 2, 1]
    );
}

#[test]
fn a_changed_hammer_counts_from_the_next_turn_and_at_zero_is_blocked() {
    let smith = able(tough(), [add(Attacked, Value::Hammer, 1), add(Struck, Value::Hammer, 1)]);
    let mut scene = all_up([smith]);
    scene.hit(0);
    scene.hit(0);
    assert_eq!((scene.mole(0).hit_points(), scene.board().hammer), (7, Damage(1)));
    scene.finish_turn();
    scene.hit(0);
    assert_eq!(scene.mole(0).hit_points(), 4);

    let mut scene = all_up([able(tough(), [add(TurnEnds, Value::Hammer, -5).times(1)])]);
    scene.finish_turn();
    assert_eq!(scene.hit(0), [Repelled.at(0)]);
}

#[test]
fn what_is_added_for_a_while_is_taken_back_as_far_as_it_was_really_added() {
    let hammers = |amount, turns| {
        let loan = add(TurnEnds, Value::Hammer, amount).for_turns(turns).times(1);
        let mut scene = all_up([lasting([loan])]);
        [(); 3].map(|()| (scene.finish_turn(), scene.board().hammer.0).1)
    };
    assert_eq!([hammers(2, 0), hammers(2, 1), hammers(2, 2)], [[1, 1, 1], [3, 1, 1], [3, 3, 1]]);
    assert_eq!(hammers(-5, 1), [0, 1, 1]);
}

#[test]
fn a_loan_of_hit_points_never_ends_in_a_knockout_and_ends_with_the_stay() {
    let shielded = || {
        let mut scene =
            Scene::new([able(plain(), [add(PopsUp, Value::HitPoints, 2).for_turns(1)])]);
        scene.run(Verb::PopUp, [0]);
        scene
    };
    let mut scene = shielded();
    scene.hit(0);
    assert_eq!([(); 2].map(|()| (scene.finish_turn(), scene.mole(0).hit_points()).1), [2, 1]);

    let mut scene = shielded();
    scene.finish_turn();
    scene.run(Verb::Hide, [0]);
    scene.run(Verb::PopUp, [0]);
    assert_eq!((scene.finish_turn(), scene.mole(0).hit_points()).1, 3);
}

#[test]
fn hit_points_change_past_every_defence_and_zero_is_a_knockout() {
    let venom =
        able(plain(), [add(TurnEnds, Value::HitPoints, -1).to(Target::Next)]).with(Guardian);
    let vault = Kind::lucky().with(Armoured::new(9)).with_hit_points(2).with_active_turns(5);
    let mut scene = all_up([venom, vault]);
    assert_eq!((gains(&mut scene), up(&scene)), ([0, 2], vec![0]));

    let medic = able(tough(), [add(Wounded, Value::HitPoints, 5).to(Target::Next)]);
    let mut scene = all_up([medic, Kind::simple()]);
    assert_eq!(
        (told(scene.run(Verb::Hit, [0, 1])).len(), scene.total_points()),
        (0, 1),
        "too late"
    );
}

#[test]
fn what_a_mole_pops_up_with_can_be_changed_in_any_state_but_stays_at_least_one() {
    let abilities = [add(Hides, Value::FullHitPoints, 2), add(Hides, Value::ActiveTurns, -9)];
    let mut scene = all_up([able(plain(), abilities)]);
    scene.run(Verb::Hide, [0]);
    scene.run(Verb::PopUp, [0]);
    assert_eq!((scene.mole(0).hit_points(), scene.mole(0).turns_left()), (3, 1));
}

#[test]
fn the_plan_passes_a_sleeping_mole_over_and_a_call_wakes_it() {
    let nap = on(Hides, Set(Value::Sleep)).amount(1);
    let sleeper = able(plain().with_active_turns(1), [nap]);
    let is_up = |board: &Board| board.up().count() == 1;
    assert_eq!(waiting(game(vec![sleeper.clone()], Always(vec![0])), is_up), [true, false, true]);

    let mut scene = all_up([sleeper]);
    let sleeps =
        [Verb::Hide, Verb::PopUp].map(|verb| (scene.run(verb, [0]), scene.mole(0).sleep()).1);
    assert_eq!(sleeps, [1, 0]);
}

#[test]
fn extra_pop_ups_go_into_the_next_draw_of_any_plan() {
    let up = |extra, holes: &[usize]| {
        let caller = lasting([add(TurnEnds, Value::PopUps, extra).times(1)]);
        let moles = [vec![caller], vec![plain().with_active_turns(1); 5]].concat();
        let plan: Box<dyn MolePopupPlan> = Box::new(Always(holes.to_vec()));
        waiting(game(moles, plan), |board| board.up().count() - 1)
    };
    assert_eq!([2, 99].map(|extra| up(extra, &[1])), [[1, 3, 1], [1, 5, 1]]);
    assert_eq!([-1, -99].map(|extra| up(extra, &[1, 2, 3])), [[3, 2, 3], [3, 0, 3]]);
}

#[test]
fn set_is_announced_when_it_changes_something_even_to_zero() {
    let mut scene =
        all_up([able(plain().with_points(4), [on(TurnEnds, Set(Value::Points)).amount(0)])]);
    assert_eq!(told(scene.finish_turn()), ["Able at 0 sets its worth to 0."]);
    assert_eq!(scene.finish_turn(), []);
}

#[test]
fn a_value_that_cannot_be_changed_is_left_alone() {
    for value in [Value::Turn, Value::Age, Value::Damage, Value::Hole] {
        assert_eq!(all_up([able(plain(), [add(TurnEnds, value, 1)])]).finish_turn(), []);
    }
}
