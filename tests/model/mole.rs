//! `Mole` and `MoleInfo`.

use whacamole::{behaviours::*, events::*, *};

use crate::{scripted, snapshot};

fn brute() -> Kind {
    let kind = Kind::new("Brute").with_points(7);
    kind.with_hit_points(5).with_active_turns(4)
}

#[test]
fn a_mole_reads_like_its_info() {
    let mut model = scripted(vec![brute()], &[]);
    let mut mole = model.mole(0).unwrap();
    mole.pop_up().unwrap();
    mole.elapse_turn().unwrap();
    mole.receive_hit(Damage(3)).unwrap();

    assert_eq!((mole.base_hit_points(), mole.base_active_turns()), (5, 4));
    assert_eq!((mole.hit_points(), mole.info().turns_left()), (2, 3));
    assert_eq!((mole.points(), mole.state()), (7, MoleState::Hit));
    assert_eq!(format!("{mole:>6}|{}", mole.info()), " Brute|Brute");
    assert!(format!("{mole:?}").starts_with(r#"Mole(MoleInfo { kind: "brute", state: Hit"#));
}

#[test]
fn prepare_hides_and_restores() {
    let mut model = scripted(vec![brute()], &[]);
    let mut mole = model.mole(0).unwrap();
    mole.pop_up().unwrap();
    mole.receive_hit(Damage(1)).unwrap();
    mole.prepare().unwrap();
    assert_eq!((mole.state(), mole.hit_points()), (MoleState::Inactive, 5));
}

#[test]
fn verbs_run_the_same_systems_and_hooks_as_a_turn() {
    let mut model = scripted(vec![Kind::scaredy(), Kind::rich()], &[]);
    model.mole(1).unwrap().pop_up().unwrap();
    let mut scaredy = model.mole(0).unwrap();
    scaredy.pop_up().unwrap();
    scaredy.receive_hit(Damage(9)).unwrap();
    scaredy.affect_moles().unwrap();

    let expected = [Scared.at(1), Hid.at(1), Grew { points: 2 }.at(1)];
    assert_eq!(model.events(), expected);
    assert_eq!((model.total_points(), model.current_turn()), (1, 1));

    model.mole(0).unwrap().hide().unwrap();
    assert_eq!(model.events(), [Hid.at(0)]);
}

#[test]
fn a_hit_with_no_damage_is_refused() {
    let mut model = scripted(vec![brute()], &[0]);
    model.start_turn().unwrap();
    let before = snapshot(&model);
    let result = model.mole(0).unwrap().receive_hit(Damage(0));
    assert_eq!((result, snapshot(&model)), (Err(ModelError::NoDamage), before));
}

#[test]
fn a_hit_through_the_handle_is_not_the_turns_swing() {
    let mut model = scripted(vec![brute()], &[0]);
    model.start_turn().unwrap();
    model.mole(0).unwrap().receive_hit(Damage(1)).unwrap();
    model.process_hit(0).unwrap();
    assert_eq!(model.events(), [Wounded { hit_points: 3 }.at(0)]);
}
