//! Rates moves by whichever of the solver, the search and the learner can handle the game.

use super::{
    budget::{Budget, Work, board_work},
    estimate::has_lost_digits,
    learner::Learner,
    par::{NoPar, Par, Solutions},
    position::Position,
    ratings::{ErrorSize, Rating, Ratings},
    search::Search,
    solver::{Solution, Unsolved},
};
use crate::{
    Game, ModelError,
    game::{Move, Unit},
};

/// The share of the budget that the search may take, which is lost if the game proves too large.
const SEARCH_SHARE: f64 = 0.6;
const LISTED_SOLUTIONS: usize = 10;

/// The coach plays by a proof or by the learner. A race that was searched only in part uses both.
pub struct Strategy {
    pub game: Game,
    proof: Option<Proof>,
    learner: Option<Learner>,
}

enum Proof {
    Solved(Solution),
    Searched(Search),
}

impl Strategy {
    /// The best strategy that can be found. All the methods that are tried share the one `budget`.
    pub fn of(game: &Game, budget: &mut Budget) -> Result<Self, ModelError> {
        Self::with_learner_if_needed(game, Proof::of(game, budget).ok(), budget)
    }

    /// A strategy that does not use the solver, so that the solver stays an independent yardstick
    /// for the strong bot.
    pub fn without_solver(game: &Game, budget: &mut Budget) -> Result<Self, ModelError> {
        Self::with_learner_if_needed(game, Proof::by_search(game, budget), budget)
    }

    /// A strategy whose own moves are all proven best.
    pub fn perfect(game: &Game, budget: &mut Budget) -> Result<Self, Unsolved> {
        Ok(Self { game: game.clone(), proof: Some(Proof::of(game, budget)?), learner: None })
    }

    /// A strategy for the rest of a game. The moves that it is told of count from where the
    /// `search` began.
    pub fn searched(game: &Game, search: Search) -> Self {
        Self { game: game.clone(), proof: Some(Proof::Searched(search)), learner: None }
    }

    fn with_learner_if_needed(
        game: &Game,
        proof: Option<Proof>,
        budget: &mut Budget,
    ) -> Result<Self, ModelError> {
        let has_gaps = match &proof {
            Some(Proof::Solved(_)) => false,
            Some(Proof::Searched(search)) => !search.is_whole(),
            None => true,
        };
        let learner = has_gaps.then(|| Learner::of(game, budget)).transpose()?;
        Ok(Self { game: game.clone(), proof, learner })
    }

    pub fn par(&self) -> Par {
        let unit = self.game.unit();
        let result = match &self.proof {
            Some(Proof::Solved(solution)) => Ok(solution.par()),
            Some(Proof::Searched(search)) => search.par().ok_or(NoPar::Unwinnable),
            None => self.learner.as_ref().map_or(Err(NoPar::TooLong), |learner| learner.par),
        };
        let solutions = self.search().filter(|_| unit == Unit::Wins).map(|search| Solutions {
            count: search.line_count(),
            listed: search.winning_lines(LISTED_SOLUTIONS),
        });
        let figure = result.map(|result| if unit == Unit::Turns { -result } else { result });
        let is_exact = self.proof.is_some() && !figure.is_ok_and(has_lost_digits);
        Par { figure, is_exact, unit, solutions }
    }

    /// Rates the moves of `position`. On a large ring only some moves are rated, and `played` is
    /// always among them.
    pub fn rate(&self, position: &Position, played: Option<Move>) -> Result<Ratings, ModelError> {
        let has_played =
            |ratings: &Ratings| played.is_none_or(|swing| ratings.get(swing).is_some());
        match (self.proven(position).filter(has_played), &self.learner) {
            (Some(ratings), _) => Ok(ratings),
            (None, Some(learner)) => learner.rate(position, played.flatten()),
            // A behaviour that does not act the same each time can lead off the lines that were
            // searched. Then nothing is known, and the greedy move is played.
            (None, None) => {
                let moves = position.moves().into_iter().map(|swing| Rating::new(swing, 0.0));
                let ratings =
                    Ratings::guessed(moves.collect(), ErrorSize { least: 1.0, share: 0.0 });
                Ok(ratings.preferring(position.obvious_move()))
            }
        }
    }

    /// The best move, paid for from `budget`.
    pub fn choose(&self, position: &Position, budget: &mut Budget) -> Result<Move, ModelError> {
        if let (None, Some(learner)) = (&self.proof, &self.learner) {
            return learner.choose(position, budget);
        }
        let holes = position.board.holes.len();
        budget.spend(board_work(holes) * holes as Work + position.played.len() as Work);
        Ok(self.rate(position, None)?.best().swing)
    }

    /// The best moves from `position` to the end, where chance plays no part.
    pub fn best_line(&self, position: &Position) -> Vec<Move> {
        self.search().map_or(Vec::new(), |search| search.best_line(position.played))
    }

    fn proven(&self, position: &Position) -> Option<Ratings> {
        match self.proof.as_ref()? {
            Proof::Searched(search) => search.rate(position.played),
            Proof::Solved(solution) => {
                Some(solution.rate(&position.board).preferring(position.obvious_move()))
            }
        }
    }

    fn search(&self) -> Option<&Search> {
        if let Some(Proof::Searched(search)) = &self.proof { Some(search) } else { None }
    }
}

impl Proof {
    fn of(game: &Game, budget: &mut Budget) -> Result<Self, Unsolved> {
        let definition = game.definition().ok_or(Unsolved::MadeInCode)?;
        let solved = Solution::of(definition, budget).map(Self::Solved);
        solved.or_else(|reason| Self::by_search(game, budget).ok_or(reason))
    }

    fn by_search(game: &Game, budget: &mut Budget) -> Option<Self> {
        budget.with_share(SEARCH_SHARE, |budget| Search::of(game, budget)).map(Self::Searched)
    }
}
