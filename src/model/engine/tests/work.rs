//! Counting work, and what a what-if leaves out to keep it bounded.

use super::*;

#[test]
fn work_counts_turns_what_ifs_and_rebuilding_the_same_every_time() {
    let work = |mole: &Kind| {
        let mut model = game(mole, 1);
        let new = model.work();
        model.start_turn().unwrap();
        let started = model.work();
        model.what_if(None).unwrap();
        let asked = model.work();
        model.restart(rng(1));
        [new, started - new, asked - started, model.work() - asked]
    };
    let [quick, _, _, rebuilt] = moles().each_ref().map(work);
    assert!(quick.iter().all(|&work| work > 0) && quick == work(&grub()));
    assert!(rebuilt[3] > 100 * quick[3]);
}

/// The coach's budgets are in this unit, so another count would change its advice.
#[test]
fn work_is_counted_by_the_mole_the_verb_and_the_target() {
    let setup = Setup::new(vec![Kind::simple(); 5], Damage(1), GoalPoints(9));
    let mut model = WhacAMoleModel::set_up(setup, rng(1), PopUps { least: 3, most: 3 }).unwrap();
    let set_up = model.work();
    model.start_turn().unwrap();
    assert_eq!([set_up, model.work() - set_up], [10 * 5, 5 + VERB_WORK + 3]);
}

#[test]
fn looking_for_targets_is_work_even_if_there_are_none() {
    let work = |target| {
        let heal = Ability::new(Trigger::TurnEnds, Effect::Heal(1)).to(target);
        let mut model = puzzle(&vec![Kind::simple().with_ability(heal); 101], &[0], 1);
        model.finish_turn().unwrap();
        model.work()
    };
    assert_eq!(work(Target::Others) - work(Target::Next), 100 / 4);
}

#[test]
fn a_what_if_stops_sampling_when_it_has_done_enough() {
    let call = Ability::new(Trigger::Struck, Effect::PopUp).to(Target::Others);
    let mut moles = [vec![Kind::simple(); 500], vec![Kind::bomb(); 500]].concat();
    moles[0] = Kind::new("caller").with_ability(call);
    let model = puzzle(&moles, &[0], 1);
    let outcomes = model.what_if(Some(0)).unwrap();
    assert!((300_000..500_000).contains(&model.work()) && outcomes.len() < 200);
}

#[test]
fn a_what_if_samples_the_rolls_too_where_going_through_them_would_take_too_long() {
    let riot = Ability::new(Trigger::TurnEnds, Effect::Hit(Damage(1))).to(Target::Others);
    let moles = vec![Kind::simple().with_ability(riot.chance(0.5)); 300];
    let model = puzzle(&moles, &Vec::from_iter(0..300), 1);
    let chances: f64 = model.what_if(None).unwrap().iter().map(|outcome| outcome.chance).sum();
    assert!((1_200_000..1_800_000).contains(&model.work()) && (chances - 1.0).abs() < 1e-9);
}

#[test]
fn hidden_moles_that_make_no_difference_are_dealt_out_for_one_round_only() {
    let work = |hidden: Kind| {
        let model = puzzle(&[Kind::simple(), Kind::simple(), Kind::simple(), hidden], &[0], 1);
        model.what_if(Some(0)).unwrap();
        let before = model.work();
        model.what_if(Some(0)).unwrap();
        model.work() - before
    };
    assert_eq!(work(Kind::bomb()), 3 * work(Kind::simple()));
}

#[test]
fn a_quick_trial_has_no_events_and_samples_only_where_it_has_to() {
    let call = Ability::new(Trigger::Struck, Effect::PopUp).to(Target::Previous);
    let caller = Kind::new("caller").with_ability(call);
    let trials = |hidden: Kind, hole| {
        let model = puzzle(&[caller.clone(), Kind::lucky(), Kind::bomb(), hidden], &[0, 1], 1);
        let outcomes = model.in_sandbox(|sandbox| sandbox.try_move(Some(hole), Effort::Quick));
        let outcomes = outcomes.unwrap();
        assert!(outcomes.iter().all(|o| o.swing_events.is_empty() && o.drew == [false; 2]));
        Vec::from_iter(outcomes.iter().map(|outcome| outcome.chance))
    };
    assert_eq!(trials(Kind::rich(), 1), [0.5; 2]);
    assert_eq!(trials(Kind::bomb(), 0), [1.0]);
    assert_eq!(trials(Kind::rich(), 0), [0.25; 4]);
}

#[test]
fn a_quick_trial_goes_through_three_rolls_both_ways_and_samples_a_fourth() {
    let pay = Ability::new(Trigger::TurnEnds, Effect::Score(1)).chance(0.5);
    let trials = |rolls| {
        let model =
            puzzle(&[Kind::simple().with(Abilities::from_iter(vec![pay.clone(); rolls]))], &[0], 1);
        let outcomes = model.in_sandbox(|sandbox| sandbox.try_move(None, Effort::Quick)).unwrap();
        Vec::from_iter(outcomes.iter().map(|outcome| outcome.drew[1]))
    };
    assert_eq!(trials(3), [false; 8]);
    assert_eq!(trials(4), [true; 4 * 8]);
}
