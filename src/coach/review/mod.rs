//! A result, split into par, luck and mistakes.

mod accuracy;
mod turn;

use serde::Serialize;

use super::{
    budget::Budget, chance::ChanceWatch, comparison::Comparison, lanes::Lanes,
    performance::Performance, position::Position, strategy::Strategy,
};
use crate::{
    ModelError, WhacAMoleModel,
    game::{self, Move, Seed, Unit},
};
pub use turn::ReviewedTurn;

/// The most moves that are tested by rollouts and explained. In a very long game, the other moves
/// are judged by their ratings alone.
const MOST_TESTED_MOVES: usize = 100;

#[derive(Clone, Debug, Serialize)]
pub struct Review {
    pub points: i64,
    /// What the best play comes to on average, if that can be given.
    pub par: Option<f64>,
    /// What par and the mistakes leave unexplained.
    pub luck: Option<f64>,
    /// The sum of the moves' costs.
    pub mistakes: f64,
    /// The sum of the turns by which moves put off a win without making it less likely. These
    /// moves are no mistakes, but they lower the accuracy.
    #[serde(skip_serializing_if = "turn::is_zero")]
    pub delay: f64,
    /// From 0 for play that is no better than random, to 100 for play without a fault.
    pub accuracy: u8,
    pub exact: bool,
    /// The unit of par, of luck, of the mistakes and of each move's cost.
    pub unit: Unit,
    pub turns: Vec<ReviewedTurn>,
    /// The points, the turns played, or 1 for a win.
    #[serde(skip)]
    pub result: f64,
}

impl Review {
    /// Goes over `moves` twice: first to rate them all, and then to test the suspect ones by
    /// rollouts.
    pub(super) fn of(
        strategy: &Strategy,
        seed: Seed,
        moves: &[Move],
        budget: &mut Budget,
    ) -> Result<Self, ModelError> {
        let (game, par) = (&strategy.game, strategy.par());
        let mut model = game.start(seed.rng())?;
        let (mut chance, mut turns) = (ChanceWatch::new(game, model.board()), Vec::new());
        for (index, &played) in moves.iter().enumerate().take_while(|_| budget.is_wanted()) {
            let rate = |model: &WhacAMoleModel| {
                turns.push(ReviewedTurn::rated(
                    strategy,
                    &Position::new(model, &moves[..index]),
                    played,
                )?);
                Ok(played)
            };
            game::turn::play(&mut model, rate, |moment, model| chance.see(moment, model))?;
        }
        let board = model.board();
        let ending = Performance::of(game, &board);
        let exact = par.is_exact && turns.iter().all(|turn| turn.is_proven);
        let is_without_chance = !exact && !chance.has_shown() && ending.is_over;
        test_suspects(strategy, seed, moves, &mut turns, is_without_chance, budget)?;

        let sign = if par.unit == Unit::Turns { -1.0 } else { 1.0 };
        let figure = match is_without_chance {
            true => Some(sign * cost_by_lines(&mut turns, ending.result)),
            false => par.figure.ok(),
        };
        let mistakes = turns.iter().fold(0.0, |sum, turn| sum + turn.cost);
        let turn_worth = match par.unit {
            Unit::Points => figure.unwrap_or(ending.result).abs() / whole_turns(strategy, moves),
            Unit::Turns => 1.0,
            Unit::Wins => 0.2,
        };
        turns.iter_mut().for_each(|turn| turn.grade(turn_worth));
        Ok(Self {
            points: board.points,
            par: figure,
            luck: figure.map(|par| {
                if chance.has_shown() { ending.result - sign * par + mistakes } else { 0.0 }
            }),
            mistakes,
            delay: turns.iter().fold(0.0, |sum, turn| sum + turn.delay),
            accuracy: accuracy::of(&turns),
            exact,
            unit: par.unit,
            turns,
            result: sign * ending.result,
        })
    }

    /// The mistakes, costliest first.
    pub fn costliest(&self) -> Vec<&ReviewedTurn> {
        let mut mistakes: Vec<_> = self.turns.iter().filter(|turn| turn.is_mistake).collect();
        mistakes.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        mistakes
    }
}

/// The number of turns in a whole game.
fn whole_turns(strategy: &Strategy, moves: &[Move]) -> f64 {
    strategy.game.turn_limit().unwrap_or(moves.len() as u64).max(1) as f64
}

/// Tests the suspect moves by rollouts, each with an equal part of the remaining budget. Where the
/// game met no chance, a single rollout settles a move, so every move that is not the coach's own
/// is tested.
fn test_suspects(
    strategy: &Strategy,
    seed: Seed,
    moves: &[Move],
    turns: &mut [ReviewedTurn],
    is_without_chance: bool,
    budget: &mut Budget,
) -> Result<(), ModelError> {
    let is_suspect = |turn: &ReviewedTurn| turn.is_suspect || is_without_chance && turn.differs;
    let mut suspects = Vec::from_iter((0..turns.len()).filter(|&index| is_suspect(&turns[index])));
    suspects.sort_by(|&a, &b| turns[b].loss().total_cmp(&turns[a].loss()));
    suspects.truncate(MOST_TESTED_MOVES);
    suspects.sort_unstable();

    let (game, lanes) = (&strategy.game, Lanes::new(&strategy.game));
    let mut model = game.start(seed.rng())?;
    for (index, &played) in moves.iter().enumerate() {
        if suspects.is_empty() || budget.is_spent() {
            break;
        }
        game::turn::open(&mut model, game::turn::unwatched)?;
        if suspects[0] == index {
            let share = 1.0 / suspects.len() as f64;
            budget.pay_for(&mut model, |model, budget| {
                let position = Position::new(model, &moves[..index]);
                let ratings = strategy.rate(&position, Some(position.as_move(played)))?;
                let comparison =
                    Comparison::of_played(game.unit(), &ratings, position.as_move(played));
                let tried =
                    |part: &mut Budget| comparison.with_rollouts(strategy, &position, &lanes, part);
                turns[index].explain(strategy, &position, &budget.with_share(share, tried)?)
            })?;
            suspects.remove(0);
        }
        game::turn::close(&mut model, played, game::turn::unwatched)?;
    }
    Ok(())
}

/// Sets the costs of a game that met no chance and came to `result`, so that they leave nothing to
/// luck. The best result that was still possible before a move is taken to be the best of the lines
/// that were tried from there on. Returns the best result that was possible at the start.
fn cost_by_lines(turns: &mut [ReviewedTurn], result: f64) -> f64 {
    turns.iter_mut().rev().fold(result, |after, turn| {
        let before = turn.best_result.map_or(after, |best| best.max(after));
        turn.recost(before - after);
        before
    })
}
