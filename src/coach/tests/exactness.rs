//! Exact means exact: in generated games, every exact par and every proven rating is held against
//! play on the real model, by means that share no code with the solver or the search.

use rand::seq::IndexedRandom;

use super::{small_games, *};
use crate::{
    RngExt,
    coach::{budget::Budget, estimate::Estimate, search::Search, strategy::Strategy},
    game::Unit,
};

/// A race that takes longer than this is treated as one that can't be won.
const RACE_TURNS: usize = 3;

/// The best result that `moves` can lead to with the luck of `seed`. Every hole is tried, and each
/// line is played from the start.
fn best_result(game: &Game, model: &mut WhacAMoleModel, seed: u64, moves: &[Move]) -> f64 {
    model.restart(Seed(seed).rng());
    moves.iter().for_each(|&swing| turn::repeat(model, swing).unwrap());
    let board = model.board();
    match (game.unit(), board.is_over) {
        (Unit::Points, true) => board.points as f64,
        (Unit::Wins, true) => f64::from(game.result(&board).won == Some(true)),
        (Unit::Turns, true) => -(moves.len() as f64),
        (Unit::Turns, false) if moves.len() == RACE_TURNS => f64::NEG_INFINITY,
        (_, false) => {
            let swings = (0..board.holes.len()).map(Some).chain([None]);
            let lines = swings.map(|swing| [moves, &[swing]].concat());
            lines
                .map(|line| best_result(game, model, seed, &line))
                .fold(f64::NEG_INFINITY, f64::max)
        }
    }
}

/// The hint by the proof of the `whole` game, or else by a search of the rest of the game. These are
/// the coach's two ways to a proven hint, without the slow learner that it would also train.
fn proven_hint(
    game: &Game,
    whole: Option<&Strategy>,
    model: &mut WhacAMoleModel,
    moves: &[Move],
) -> Option<Hint> {
    let (saved, no_rollouts) = (model.save(), &mut Budget::new(0.0, &|| true));
    let hint = match whole {
        Some(strategy) => Hint::of(strategy, model, moves, no_rollouts),
        None => {
            let rest = Search::from(game, model, &mut small_budget());
            model.restore(&saved);
            Hint::of(&Strategy::searched(game, rest?), model, &[], no_rollouts)
        }
    };
    Some(hint.unwrap()).filter(|hint| !hint.is_guess)
}

fn small_budget() -> Budget<'static> {
    Budget::new(0.01, &|| true)
}

#[test]
fn without_chance_par_and_proven_hints_are_the_best_of_all_lines_on_any_seed() {
    let (mut pars, mut hints) = (0, 0);
    for number in 0..150 {
        let source = small_games::with_little_chance(number);
        let (game, mut rng) = (game(&source), Seed(number).rng());
        let mut scratch = game.start(Seed(0).rng()).unwrap();
        let mut best = |seed, moves: &[Move]| best_result(&game, &mut scratch, seed, moves);

        let whole = Strategy::perfect(&game, &mut small_budget()).ok();
        if let Some(par) = whole.as_ref().map(Strategy::par) {
            let claim = match (par.unit, par.figure) {
                (Unit::Turns, Ok(turns)) if turns <= RACE_TURNS as f64 => -turns,
                (Unit::Turns, _) => f64::NEG_INFINITY,
                (_, figure) => figure.unwrap(),
            };
            assert_eq!([1, 2].map(|seed| best(seed, &[])), [claim; 2], "{source}");
            pars += 1;
        }
        let (mut model, mut moves) = (game.start(Seed(number).rng()).unwrap(), Vec::new());
        while !model.is_game_over() && moves.len() < RACE_TURNS {
            model.start_turn().unwrap();
            if let Some(hint) = proven_hint(&game, whole.as_ref(), &mut model, &moves) {
                let advised = [&moves[..], &[hint.swing]].concat();
                assert_eq!(best(number, &advised), best(number, &moves), "{hint}\n{source}");
                hints += 1;
            }
            let swing = *Position::new(&model, &moves).moves().choose(&mut rng).unwrap();
            turn::close(&mut model, swing, turn::unwatched).unwrap();
            moves.push(swing);
        }
    }
    assert!(pars > 50 && hints > 200, "only {pars} pars and {hints} hints were exact");
}

/// With chance, a single game can't refute a mean. But whatever the moves are, par less their costs
/// has to be the mean score, and that holds only if par and the ratings of those moves are right.
#[test]
fn with_chance_an_exact_par_less_the_proven_costs_is_the_mean_score_of_any_play() {
    let (mut solved, mut refused) = (0, 0);
    for number in 0..80 {
        let source = small_games::nearly_classic(number);
        let (game, mut rng) = (game(&source), Seed(number).rng());
        let Ok(strategy) = Strategy::perfect(&game, &mut small_budget()) else {
            refused += 1;
            continue;
        };
        let mut model = game.start(Seed(0).rng()).unwrap();
        for carelessness in [0.0, 0.7] {
            let luck = Estimate::of((0..200).map(|seed| {
                let (mut expected, mut moves) = (strategy.par().figure.unwrap(), Vec::new());
                model.restart(Seed(number).stream(seed));
                while !model.is_game_over() {
                    model.start_turn().unwrap();
                    let position = Position::new(&model, &moves);
                    let ratings = strategy.rate(&position, None).unwrap();
                    let swing = match rng.random_bool(carelessness) {
                        true => *position.moves().choose(&mut rng).unwrap(),
                        false => ratings.best().swing,
                    };
                    let played = ratings.get(swing).unwrap_or_else(|| panic!("{source}"));
                    expected -= ratings.best().result - played.result;
                    turn::close(&mut model, swing, turn::unwatched).unwrap();
                    moves.push(swing);
                }
                model.total_points() as f64 - expected
            }));
            // A rare outcome that no game has met adds nothing to the measured error.
            assert!(luck.mean.abs() < 4.0 * luck.error() + 0.03, "{luck:?} in\n{source}");
        }
        solved += 1;
    }
    assert!(solved > 20 && refused > 20, "{solved} were solved, and {refused} refused");
}
