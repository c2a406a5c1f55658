//! A first look at a game: how large its figures are, and how much of it can be played in time.

use super::{candidates::try_candidates, features::Norms};
use crate::{
    Board, Game, ModelError, RngExt, WhacAMoleModel,
    coach::position::Position,
    game::{Move, Pool, Seed, Unit, turn},
    threads::IsWanted,
};

/// All the work of learning, in the model's own count, so that no clock has a say.
const BUDGET: u64 = 24_000_000;
/// More games than this teach nothing new, however short they are.
const MOST_GAMES: f64 = 10_000.0;
const MOST_TURNS: u64 = 400;
const MOST_TURNS_A_GAME: u64 = 100;

pub struct Survey {
    pub norms: Norms,
    /// The largest number that divides every change of the score.
    pub step: f64,
    /// What a careless player scores in a turn, and the standard deviation of that.
    pub rate: f64,
    pub spread: f64,
    pub target: i64,
    pub affordable_turns: u64,
}

impl Survey {
    /// The score is the points or, where there is a target, the progress toward it.
    pub fn of(game: &Game, is_wanted: IsWanted) -> Result<Self, ModelError> {
        let counts_progress = game.unit() != Unit::Points;
        let (mut pool, mut rng, mut norms) = (Pool::new(game), Seed(1).rng(), Norms::default());
        let (mut gains, mut games, mut work, mut target) = (Vec::new(), 0.0, 0, 0);
        for number in 0..MOST_TURNS {
            let model = pool.start(Seed(2).stream(number))?;
            let (start, work_before) = (model.board(), model.work());
            target = start.progress.map_or(0, |progress| progress.target);
            let is_enough =
                |turns, work| turns as u64 >= MOST_TURNS || work > BUDGET / 32 || !is_wanted();
            let mut before = score(&start, counts_progress);
            while !model.is_game_over()
                && model.current_turn() <= MOST_TURNS_A_GAME
                && !is_enough(gains.len(), work + model.work() - work_before)
            {
                let choose = |model: &WhacAMoleModel| {
                    let mut moves =
                        best_at_once_first(&Position::new(model, &[]), counts_progress)?;
                    // Only greed starts on a mole that takes two swings.
                    if number % 2 == 1 {
                        moves.insert(0, Position::new(model, &[]).obvious_move());
                    }
                    moves.truncate(if rng.random_bool(0.25) { moves.len() } else { 1 });
                    Ok(moves[rng.random_range(0..moves.len())])
                };
                turn::play(model, choose, turn::unwatched)?;
                let board = model.board();
                norms.observe(&board, &start);
                let now = score(&board, counts_progress);
                gains.push(now.saturating_sub(std::mem::replace(&mut before, now)));
            }
            work += model.work() - work_before;
            games += 1.0;
            if is_enough(gains.len(), work) {
                break;
            }
        }
        let turns = gains.len().max(1) as f64;
        let mean = |of: &dyn Fn(f64) -> f64| {
            gains.iter().map(|&gain| of(gain as f64)).sum::<f64>() / turns
        };
        let step = gains.iter().map(|gain| gain.unsigned_abs()).fold(0, divisor).max(1) as f64;
        let usual = mean(&|gain| gain);
        let mut survey = Self {
            norms,
            step,
            rate: mean(&|gain| gain.max(0.0)).max(step / 20.0),
            spread: mean(&|gain| (gain - usual) * (gain - usual)).sqrt().max(step / 4.0),
            target,
            affordable_turns: (turns * (BUDGET as f64 / work.max(1) as f64).min(MOST_GAMES / games))
                as u64,
        };
        survey.watch_idly(pool.start(Seed(2).rng())?)?;
        Ok(survey)
    }

    /// Moles that are left alone may grow far past what a careless player lets them.
    fn watch_idly(&mut self, model: &mut WhacAMoleModel) -> Result<(), ModelError> {
        let start = model.board();
        while !model.is_game_over() && model.current_turn() <= self.longest_game() {
            turn::repeat(model, None)?;
            self.norms.observe(&model.board(), &start);
        }
        Ok(())
    }

    /// A longer game is learnt from its first turns, so that there is time to play it often.
    pub fn longest_game(&self) -> u64 {
        let turns = self.affordable_turns;
        (turns / 200).max((turns / 8).min(24)).max(1)
    }
}

pub fn score(board: &Board, counts_progress: bool) -> i64 {
    board.progress.filter(|_| counts_progress).map_or(board.points, |progress| progress.done)
}

fn best_at_once_first(position: &Position, counts_progress: bool) -> Result<Vec<Move>, ModelError> {
    let mut moves = try_candidates(position, None, |swing, outcomes| {
        let scores = outcomes.iter().map(|o| o.chance * score(&o.board, counts_progress) as f64);
        (swing, scores.sum::<f64>())
    })?;
    moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    Ok(moves.into_iter().map(|(swing, _)| swing).collect())
}

/// The greatest common one.
fn divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { divisor(b, a % b) }
}
