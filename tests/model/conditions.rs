//! The end conditions.

use whacamole::{ecs::Verb, testing::Scene, *};

use crate::rosters::{game, phase2};

#[test]
fn a_turn_limit_counts_turns_played() {
    let twenty = SimpleGameOverCondition::default();
    let over = [20, 21, 22].map(|turn| twenty.is_game_over(&[], turn, 0));
    assert_eq!(over, [false, true, true]);
    let shown = [7, 21].map(|turn| twenty.progress(&[], turn, 0).unwrap());
    assert_eq!(shown, [7, 20].map(|done| Progress::new("Turn", done, 20)));

    let endless = SimpleGameOverCondition::new(u64::MAX);
    assert_eq!(endless.progress(&[], 1, 0).unwrap().target, i64::MAX);
}

#[test]
fn a_goal_is_met_or_passed_with_no_turn_limit() {
    let over = [14, 15, 16].map(|points| GoalPoints(15).is_game_over(&[], u64::MAX, points));
    assert_eq!(over, [false, true, true]);
    let progress = game(phase2(), 1, GoalPoints(15)).progress();
    assert_eq!(progress, Some(Progress::new("Points", 0, 15)));
}

#[test]
fn the_condition_is_asked_before_turn_one() {
    assert!(game(phase2(), 1, GoalPoints(0)).is_game_over());
}

#[test]
fn a_goal_reached_by_a_swing_ends_the_game_when_the_turn_does() {
    let mut model = game(vec![Kind::simple()], 1, GoalPoints(1));
    model.start_turn().unwrap();
    model.process_hit(0).unwrap();
    assert!(!model.is_game_over());
    model.finish_turn().unwrap();
    assert!(model.is_game_over());
}

#[test]
fn three_n_plus_one_counts_repeats_and_bombs() {
    for (holes, needed) in [(1, 4), (6, 3), (7, 22), (10, 5)] {
        let mut scene = Scene::new(vec![Kind::bomb(); holes]);
        for knockouts in 0..=needed + 1 {
            let moles = scene.moles_info();
            assert_eq!(ThreeNPlusOne.is_game_over(&moles, 1, 0), knockouts >= needed);
            let progress = Progress::new("Knockouts", knockouts, needed);
            assert_eq!(ThreeNPlusOne.progress(&moles, 1, 0), Some(progress));

            let hole = knockouts as usize % holes;
            scene.run(Verb::PopUp, [hole]);
            scene.hit(hole);
            scene.finish_turn();
        }
    }
}

#[test]
fn a_condition_of_your_own_sees_moles_turn_and_points() {
    struct Exactly;
    impl GameOverCondition for Exactly {
        fn is_game_over(&self, moles: &[MoleInfo], turn: u64, points: i64) -> bool {
            (moles[0].knockouts(), turn, points) == (1, 2, -5)
        }
    }

    let mut model = game(vec![Kind::bomb()], 1, Exactly);
    assert_eq!(model.progress(), None);
    model.start_turn().unwrap();
    model.process_hit(0).unwrap();
    model.finish_turn().unwrap();
    assert!(model.is_game_over());
}
