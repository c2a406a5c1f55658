//! Seeded means against values worked out by dynamic programming, within four standard errors.

use std::cmp::Reverse;

use approx::assert_abs_diff_eq;
use whacamole::{events::PoppedUp, *};

use crate::rosters::{game, phase2, rng};

const GAMES: u64 = 2_000;

type Player = fn(&[MoleInfo], &mut ChaCha8Rng) -> Option<usize>;

const RANDOM: Player = |moles, rng| Some(rng.random_range(0..moles.len()));
const WAITS: Player = |_, _| None;
const GREEDY: Player = |moles, _| {
    let worth_it =
        |&hole: &usize| moles[hole].state() == MoleState::Active && moles[hole].points() > 0;
    let rank = |&hole: &usize| (Reverse(moles[hole].points()), moles[hole].turns_left());
    (0..moles.len()).filter(worth_it).min_by_key(rank)
};

fn phase1() -> Vec<Kind> {
    vec![Kind::simple(); 6]
}

fn twenty_turns() -> SimpleGameOverCondition {
    SimpleGameOverCondition::default()
}

/// Each game as it ended, with the pop-ups that it saw.
fn games(
    moles: Vec<Kind>,
    end: impl GameOverCondition + Copy,
    player: Player,
) -> impl Iterator<Item = (WhacAMoleModel, usize)> {
    let mut whims = rng(u64::MAX);
    (0..GAMES).map(move |seed| {
        let (mut model, mut pop_ups) = (game(moles.clone(), seed, end), 0);
        while !model.is_game_over() {
            assert!(model.current_turn() < 500, "the game should be long over");
            model.start_turn().unwrap();
            pop_ups += model.events().iter().filter_map(|e| e.get::<PoppedUp>()).count();
            if let Some(hole) = player(&model.moles_info(), &mut whims) {
                model.process_hit(hole).unwrap();
            }
            model.finish_turn().unwrap();
        }
        (model, pop_ups)
    })
}

#[track_caller]
fn assert_mean(samples: impl Iterator<Item = f64>, mean: f64, deviation: Option<f64>) {
    let samples: Vec<_> = samples.collect();
    let count = samples.len() as f64;
    let seen = samples.iter().sum::<f64>() / count;
    let moment = |power| samples.iter().map(|x| (x - seen).powi(power)).sum::<f64>() / count;
    assert_abs_diff_eq!(seen, mean, epsilon = 4.0 * (moment(2) / count).sqrt());
    if let Some(deviation) = deviation {
        let error = ((moment(4) - moment(2).powi(2)) / count).sqrt();
        assert_abs_diff_eq!(moment(2), deviation * deviation, epsilon = 4.0 * error);
    }
}

fn scores(moles: Vec<Kind>, player: Player) -> impl Iterator<Item = f64> {
    games(moles, twenty_turns(), player).map(|(model, _)| model.total_points() as f64)
}

#[test]
fn a_random_player_scores() {
    assert_mean(scores(phase1(), RANDOM), 7.1225, Some(2.1261));
    assert_mean(scores(phase2(), RANDOM), 1.2180, Some(6.3102));
}

#[test]
fn a_greedy_player_scores() {
    assert_mean(scores(phase1(), GREEDY), 18.1200, Some(1.5258));
    assert_mean(scores(phase2(), GREEDY), 19.5598, Some(3.6750));
}

#[test]
fn a_player_who_waits_sees_pop_ups_and_rich_grow() {
    let pop_ups = games(phase1(), twenty_turns(), WAITS).map(|(_, pop_ups)| pop_ups as f64);
    assert_mean(pop_ups, 23.0533, None);

    let (pop_ups, worth): (Vec<_>, Vec<_>) = games(phase2(), twenty_turns(), WAITS)
        .map(|(model, pop_ups)| {
            let moles = model.moles_info();
            let rich = moles.iter().find(|mole| mole.kind().name() == "rich");
            (pop_ups as f64, rich.unwrap().points() as f64)
        })
        .unzip();
    assert_mean(pop_ups.into_iter(), 25.8722, None);
    assert_mean(worth.into_iter(), 4.5903, None);
}

#[test]
fn a_random_player_needs_turns_for_three_n_plus_one() {
    let games = games(phase2(), ThreeNPlusOne, RANDOM);
    let turns = games.map(|(model, _)| (model.current_turn() - 1) as f64);
    assert_mean(turns, 65.5002, Some(11.2709));
}
