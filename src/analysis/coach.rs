//! The best move and why, from a solution that is worked out when first asked for.

use std::{
    fmt,
    sync::{Arc, OnceLock},
};

use super::{Review, Solution, Unsolved, bots::greedy};
use crate::{
    behaviours::{Lucky, Rich, Scaredy},
    game::{Board, Game, Move, Seed, Seen},
    recording::Recording,
};

/// Clones share one solution.
#[derive(Clone)]
pub struct Coach {
    game: Arc<Game>,
    solution: Arc<OnceLock<Result<Solution, Unsolved>>>,
}

pub struct Hint {
    pub swing: Move,
    pub reason: String,
    /// Set where there is no solution, and the move is only the greedy one.
    pub is_guess: bool,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.swing {
            Some(hole) => write!(f, "whack {hole}: {}", self.reason)?,
            None => write!(f, "wait: {}", self.reason)?,
        }
        f.write_str(if self.is_guess { " (only a guess)" } else { "" })
    }
}

impl Coach {
    pub fn new(game: Arc<Game>) -> Self {
        Self { game, solution: Arc::default() }
    }

    /// May take as long as the solver's budget, the first time.
    pub fn hint(&self, board: &Board) -> Hint {
        let best = self.solution().map(|solution| solution.rate(board).best());
        let swing = best.as_ref().map_or_else(|_| greedy(board), |&swing| swing);
        Hint { swing, reason: reason(board, swing), is_guess: best.is_err() }
    }

    pub fn review(&self, seed: Seed, moves: &[Move]) -> Result<Review, Unsolved> {
        let solution = self.solution()?;
        let review = self.game.start(seed).and_then(|model| Review::of(model, moves, solution));
        Ok(review.expect("the moves have been played on this game and seed before"))
    }

    /// Solves the game of `recording`, and goes over its moves.
    pub fn review_recorded(recording: &Recording) -> Result<Review, Unsolved> {
        Self::new(Arc::new(recording.game())).review(recording.seed, &recording.moves)
    }

    fn solution(&self) -> Result<&Solution, Unsolved> {
        let solve = || Solution::of(self.game.definition().ok_or(Unsolved::MadeInCode)?);
        self.solution.get_or_init(solve).as_ref().map_err(Clone::clone)
    }
}

/// Puts into words what sets `swing` apart from taking the best mole in sight.
fn reason(board: &Board, swing: Move) -> String {
    let obvious = greedy(board);
    let mole_in = |swing: Move| board.holes[swing?].as_ref();
    let passed_over = mole_in(obvious).filter(|_| obvious != swing);
    if let Some(spared) = passed_over.filter(|mole| will_grow(mole)) {
        return format!("{} is worth more later", spared.kind);
    }
    let (Some(hole), Some(mole)) = (swing, mole_in(swing)) else {
        return match board.up().next() {
            Some(_) => "no swing would pay".into(),
            None => "nobody is up".into(),
        };
    };
    let Some(other) = passed_over else {
        return match obvious {
            Some(_) => format!("{} is the best in sight", mole.kind),
            None => "it pays off in later turns".into(),
        };
    };
    let scares = mole.kind.behaviour::<Scaredy>().is_some();
    let dodging = |mole: &Seen| mole.kind.behaviour().map_or(0.0, Lucky::chance);
    match board.standing_beside(hole).find(|(_, next)| scares && will_grow(next)) {
        Some((_, next)) => format!("a scared {} grows sooner", next.kind),
        None if mole.turns_left < other.turns_left => format!("{} can wait a turn", other.kind),
        None if dodging(mole) < dodging(other) => format!("{} might dodge", other.kind),
        None => format!("{} pays better than {} in the long run", mole.kind, other.kind),
    }
}

fn will_grow(mole: &Seen) -> bool {
    let step = mole.kind.behaviour().map_or(0, Rich::step);
    step > 0 && mole.hit_points == mole.kind.hit_points()
}
