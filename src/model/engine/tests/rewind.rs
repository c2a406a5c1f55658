//! Saving a position, going back to it and starting over.

use super::*;

#[test]
fn a_restored_game_goes_on_as_it_did_in_this_model_or_another() {
    for mole in moles() {
        let (mut model, mut other) = (game(&mole, 1), game(&mole, 2));
        play(&mut model, 3);
        play(&mut other, 9);
        let saved = model.save();
        let future = play(&mut model, 12);
        for model in [&mut model, &mut other] {
            model.restore(&saved);
            assert_eq!(play(model, 12), future);
        }
    }
}

#[test]
fn a_position_has_its_phase_and_its_end() {
    for mole in moles() {
        let mut model = game(&mole, 1);
        model.start_turn().unwrap();
        model.process_hit(0).unwrap();
        let swung = model.save();
        model.finish_turn().unwrap();
        play(&mut model, 199);
        let over = model.save();
        model.restore(&swung);
        assert_eq!(model.process_hit(0), Err(ModelError::AlreadySwung));
        model.restore(&over);
        assert_eq!(model.start_turn(), Err(ModelError::GameOver));
    }
}

#[test]
fn a_restarted_game_is_as_good_as_new() {
    for mole in moles() {
        let mut model = game(&mole, 1);
        play(&mut model, 200);
        model.restart(rng(2));
        assert_eq!(model.events(), []);
        assert_eq!(play(&mut model, 20), play(&mut game(&mole, 2), 20));
    }
}

#[test]
fn another_crates_hooks_are_always_played_again_and_snapshots_serve_estimates_where_they_work() {
    let ways = moles().map(|mole| {
        let setup = Setup::new([mole, Kind::simple()], Damage(1), GoalPoints(999));
        let engine = Engine::new(setup, rng(1), PopUps { least: 1, most: 2 }).unwrap();
        let saved = engine.save();
        (saved.is_snapshot(), saved.digest().is_some(), engine.snapshots_agree())
    });
    let replayed = (false, false, false);
    assert_eq!(ways, [(true, true, true), (false, false, true), replayed, replayed]);
    assert!(moles()[1].descriptions().eq(["pays more for each hit"]));
}

#[test]
fn snapshots_can_be_trusted_in_a_game_that_ends_before_the_experiment_would() {
    let setup = Setup::new(vec![moles()[1].clone(); 2], Damage(1), SimpleGameOverCondition::new(2));
    assert!(Engine::new(setup, rng(1), SimpleMolePopupPlan).unwrap().snapshots_agree());
}

#[test]
fn digests_are_equal_for_positions_that_play_alike() {
    let digest = |seed, swings: [Option<usize>; 2]| {
        let simple = Kind::simple;
        let mut model =
            puzzle(&[simple(), simple(), grub(), Kind::bomb(), Kind::rich()], &[0, 1, 2], seed);
        for swing in swings {
            swing.into_iter().for_each(|hole| model.process_hit(hole).unwrap());
            model.finish_turn().unwrap();
            model.start_turn().unwrap();
        }
        model.save().digest().unwrap()
    };
    assert_eq!(digest(1, [Some(0), Some(1)]), digest(2, [Some(1), Some(0)]));
    assert_eq!(digest(1, [None, None]), digest(2, [Some(3), None]));
    assert_ne!(digest(1, [Some(0), None]), digest(1, [Some(1), None]));
    assert_ne!(digest(1, [None, None]), digest(1, [Some(2), None]), "the block is used up");
}

#[test]
fn a_digest_forgets_in_which_past_turn_an_ability_fired() {
    let abilities = [Effect::Score(1), Effect::Block].map(|e| Ability::new(Trigger::Attacked, e));
    let mole = Kind::simple().with(Abilities::from_iter(abilities));
    let digest = |turn_of_swing| {
        let mut model = puzzle(std::slice::from_ref(&mole), &[0], 1);
        for turn in 1..=3 {
            if turn == turn_of_swing {
                model.process_hit(0).unwrap();
            }
            model.finish_turn().unwrap();
            model.start_turn().unwrap();
        }
        model.save().digest().unwrap()
    };
    assert_eq!(digest(1), digest(2));
}

#[test]
fn a_knockout_stays_with_the_kind_that_the_mole_was() {
    let hatch = Ability::new(Trigger::KnockedOut, Effect::Become(Kind::new("hen")));
    let mut model = puzzle(&vec![Kind::new("egg").with_ability(hatch); 2], &[0, 1], 1);
    let (before, saved) = (model.board(), model.save());
    model.process_hit(0).unwrap();
    let (after, saved_after) = (model.board(), model.save());
    let corrections = after.former_kinds.corrections().map(|(kind, count)| (kind.name(), count));
    assert_eq!(Vec::from_iter(corrections), [("egg", 1), ("hen", -1)]);
    assert_ne!(before.former_kinds, after.former_kinds);
    for (position, board) in [(saved, before), (saved_after, after)] {
        model.restore(&position);
        assert_eq!(model.board(), board);
    }
    model.restart(rng(1));
    assert_eq!(model.board().former_kinds.corrections().count(), 0);
}
