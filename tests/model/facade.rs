//! `WhacAMoleModel`: a turn, and every misuse.

use whacamole::{events::*, *};

use crate::{rosters::*, scripted, snapshot};

fn states(model: &WhacAMoleModel) -> Vec<MoleState> {
    model.moles_info().iter().map(MoleInfo::state).collect()
}

#[track_caller]
fn assert_refused(
    model: &mut WhacAMoleModel,
    call: impl FnOnce(&mut WhacAMoleModel) -> Result<(), ModelError>,
    expected: ModelError,
) {
    let before = snapshot(model);
    assert_eq!(call(model), Err(expected));
    assert_eq!(snapshot(model), before);
}

#[test]
fn a_new_game_has_its_moles_hidden_in_the_order_given() {
    let model = game(vec![Kind::rich(), Kind::bomb()], 5, GoalPoints(1));
    let names: Vec<_> = model.moles_info().iter().map(MoleInfo::to_string).collect();
    assert_eq!(names, ["Rich", "Bomb"]);
    assert_eq!(states(&model), [MoleState::Inactive; 2]);
    assert_eq!((model.current_turn(), model.total_points()), (1, 0));
    assert_eq!((model.rng(), model.is_game_over()), (&rng(5), false));
}

#[test]
fn a_turn_step_by_step() {
    use MoleState::*;
    let mut model = scripted(vec![Kind::simple(); 3], &[0, 2]);

    model.start_turn().unwrap();
    assert_eq!(model.events(), [PoppedUp.at(0), PoppedUp.at(2)]);
    assert_eq!(states(&model), [Active, Inactive, Active]);

    model.process_hit(2).unwrap();
    assert_eq!(model.events(), [KnockedOut { points: 1 }.at(2)]);
    assert_eq!(states(&model), [Active, Inactive, Hit]);
    assert_eq!((model.current_turn(), model.total_points()), (1, 1));

    model.finish_turn().unwrap();
    assert_eq!(model.events(), [Hid.at(2)]);
    assert_eq!(states(&model), [Active, Inactive, Inactive]);
    assert_eq!(model.current_turn(), 2);
    assert_eq!(model.progress(), Some(Progress::new("Turn", 2, 3)));

    model.start_turn().unwrap();
    assert_eq!(model.events(), [PoppedUp.at(2)]);
}

#[test]
fn a_mole_with_two_turns_can_be_swung_at_twice() {
    let mut model = scripted(vec![Kind::simple().with_hit_points(2)], &[0, 0]);
    for expected in [Wounded { hit_points: 1 }.at(0), KnockedOut { points: 1 }.at(0)] {
        model.start_turn().unwrap();
        model.process_hit(0).unwrap();
        assert_eq!(model.events(), [expected]);
        model.finish_turn().unwrap();
    }
}

#[test]
fn a_miss_changes_no_mole_and_uses_up_the_swing() {
    let mut model = scripted(vec![Kind::simple(); 2], &[0]);
    model.start_turn().unwrap();
    let before = format!("{:?}", model.moles_info());
    model.process_hit(1).unwrap();
    assert_eq!(model.events(), [Missed.at(1)]);
    assert_eq!(format!("{:?}", model.moles_info()), before);
    assert_refused(&mut model, |m| m.process_hit(0), ModelError::AlreadySwung);
}

#[test]
fn the_hammer_does_its_damage() {
    let (moles, end) = ([Kind::simple().with_hit_points(5)], GoalPoints(1));
    let mut model =
        WhacAMoleModel::new(moles, rng(1), Damage(3), SimpleMolePopupPlan, end).unwrap();
    model.start_turn().unwrap();
    model.process_hit(0).unwrap();
    assert_eq!(model.events(), [Wounded { hit_points: 2 }.at(0)]);
}

#[test]
fn the_shuffle_runs_even_when_all_moles_are_alike() {
    let mut model = scripted(vec![Kind::simple(); 6], &[]);
    model.start_turn().unwrap();
    assert_ne!(model.rng(), &rng(1));
}

#[test]
fn calls_out_of_order_are_refused() {
    let mut model = scripted(phase2(), &[0]);
    assert_refused(&mut model, |m| m.process_hit(0), ModelError::TurnNotStarted);
    assert_refused(&mut model, |m| m.finish_turn(), ModelError::TurnNotStarted);
    model.start_turn().unwrap();
    assert_refused(&mut model, |m| m.start_turn(), ModelError::TurnNotFinished);
    model.process_hit(0).unwrap();
    assert_refused(&mut model, |m| m.start_turn(), ModelError::TurnNotFinished);
}

#[test]
fn a_hole_outside_the_ring_costs_no_swing() {
    let mut model = scripted(phase2(), &[0]);
    model.start_turn().unwrap();
    for hole in [7, usize::MAX] {
        let error = ModelError::NoSuchHole { hole, last: 6 };
        assert_refused(&mut model, |m| m.process_hit(hole), error.clone());
        assert_refused(&mut model, |m| m.mole(hole).map(drop), error);
    }
    assert_eq!(model.process_hit(6), Ok(()));
}

#[test]
fn nothing_goes_after_the_end() {
    let mut model = scripted(phase2(), &[0]);
    for _ in 0..3 {
        assert!(!model.is_game_over());
        model.start_turn().unwrap();
        model.finish_turn().unwrap();
    }
    assert_refused(&mut model, |m| m.start_turn(), ModelError::GameOver);
    assert_refused(&mut model, |m| m.process_hit(0), ModelError::GameOver);
    assert_refused(&mut model, |m| m.finish_turn(), ModelError::GameOver);
    assert_refused(&mut model, |m| m.mole(0).map(drop), ModelError::GameOver);
}

#[test]
fn a_plan_outside_the_ring_leaves_the_moles_and_the_generator_as_they_were() {
    let mut model = scripted(phase2(), &[0, 7]);
    let error = ModelError::PlanOutsideRing { hole: 7, last: 6 };
    for _ in 0..2 {
        assert_refused(&mut model, |m| m.start_turn(), error.clone());
    }
}

#[test]
fn a_game_that_cannot_be_played_is_not_made() {
    let error = |moles: &[Kind], damage| {
        let (plan, end) = (SimpleMolePopupPlan, ThreeNPlusOne);
        WhacAMoleModel::new(moles.to_vec(), rng(1), Damage(damage), plan, end).unwrap_err()
    };
    let odd = || Kind::new("odd");
    assert_eq!(error(&[], 1), ModelError::NoMoles);
    assert_eq!(error(&[odd()], 0), ModelError::NoDamage);
    let unfit = [
        (odd().with_hit_points(0), ModelError::NoHitPoints("odd".into())),
        (odd().with_active_turns(0), ModelError::NoActiveTurns("odd".into())),
        (odd().with_face("\x1b[2J"), ModelError::ControlCharacter("odd".into())),
        (odd().with_hat("\u{9b}"), ModelError::ControlCharacter("odd".into())),
        (Kind::new("a\nb"), ModelError::ControlCharacter("a\nb".into())),
    ];
    for (kind, expected) in unfit {
        assert_eq!(error(&[Kind::simple(), kind], 1), expected);
    }
}

#[test]
fn a_name_that_could_reorder_a_line_or_hide_in_it_is_refused() {
    for name in ["a\u{200b}", "a\u{feff}", "a\u{202e}", "a\u{2066}"] {
        let (moles, plan) = ([Kind::new(name)], SimpleMolePopupPlan);
        let made = WhacAMoleModel::new(moles, rng(1), Damage(1), plan, ThreeNPlusOne);
        assert_eq!(made.unwrap_err(), ModelError::ControlCharacter(name.into()));
    }
}

#[test]
fn views_of_a_mole_differ_by_how_it_looks_and_by_what_it_has_been_through() {
    type Step = fn(&mut Mole) -> Result<(), ModelError>;
    let view = |verbs: &[Step]| {
        let mut model = scripted(vec![Kind::simple()], &[]);
        verbs.iter().for_each(|verb| verb(&mut model.mole(0).unwrap()).unwrap());
        model.board().moles().next().unwrap().clone()
    };
    let up = view(&[|mole| mole.pop_up()]);
    assert_eq!(up, view(&[|mole| mole.pop_up(), |mole| mole.hide(), |mole| mole.pop_up()]));
    assert_ne!(up, view(&[|mole| mole.pop_up(), |mole| mole.hide()]));
    let mut veteran = up.clone();
    veteran.knockouts += 1;
    assert_ne!(up, veteran);
}

#[test]
fn debug_output_shows_the_whole_board() {
    assert_eq!(
        format!("{:?}", scripted(vec![Kind::bomb()], &[])),
        "WhacAMoleModel { turn: 1, phase: BetweenTurns, points: 0, is_game_over: false, moles: \
         [MoleInfo { kind: \"bomb\", state: Inactive, hit_points: 1, turns_left: 3, points: -5, \
         knockouts: 0 }], .. }"
    );
}
