//! The three ways to rate a move, behind one face.

use super::{
    learner::Learner,
    position::Position,
    ratings::Ratings,
    search::Search,
    solver::{Solution, Unsolved},
};
use crate::{
    Game, ModelError,
    game::{Move, Unit},
    threads::IsWanted,
};

pub enum Strategy {
    Searched(Search),
    Solved(Solution),
    Learnt(Box<Learner>),
}

/// What the best play makes of a game on average.
#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Par {
    pub par: f64,
    /// Whether it is proven, not estimated.
    pub exact: bool,
    pub unit: Unit,
    /// The winning lines of a game with a target, a limit and no chance.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<u64>,
    /// All the lines of such a game.
    #[serde(skip)]
    pub lines: Option<u64>,
    /// Whether the game is a race that the learner never finished.
    #[serde(skip)]
    pub never_finished: bool,
}

impl Strategy {
    /// The best there is. Work stops early, with a poor result, once it is no longer wanted.
    pub fn of(game: &Game, is_wanted: IsWanted) -> Result<Self, ModelError> {
        Self::exact(game, is_wanted).or_else(|_| Self::learnt(game, is_wanted))
    }

    pub fn exact(game: &Game, is_wanted: IsWanted) -> Result<Self, Unsolved> {
        let definition = game.definition().ok_or(Unsolved::MadeInCode)?;
        let solved = Solution::of(definition, is_wanted).map(Self::Solved);
        solved.or_else(|reason| Search::of(game, is_wanted).map(Self::Searched).ok_or(reason))
    }

    /// The solver is left out, so that it stays a yardstick for the strong bot.
    pub fn without_solver(game: &Game, is_wanted: IsWanted) -> Result<Self, ModelError> {
        Search::of(game, is_wanted)
            .map_or_else(|| Self::learnt(game, is_wanted), |s| Ok(Self::Searched(s)))
    }

    fn learnt(game: &Game, is_wanted: IsWanted) -> Result<Self, ModelError> {
        Ok(Self::Learnt(Learner::of(game, is_wanted)?.into()))
    }

    /// The expected result of the game, as [`Ratings`] measure it.
    pub fn outlook(&self) -> f64 {
        match self {
            Self::Searched(search) => search.outlook(),
            Self::Solved(solution) => solution.par(),
            Self::Learnt(learner) => learner.outlook(),
        }
    }

    pub fn par(&self) -> Par {
        let (unit, lines) = match self {
            Self::Searched(search) => {
                (search.unit, (search.unit == Unit::Wins).then(|| search.lines()))
            }
            Self::Solved(_) => (Unit::Points, None),
            Self::Learnt(learner) => (learner.unit, None),
        };
        Par {
            par: if unit == Unit::Turns { -self.outlook() } else { self.outlook() },
            exact: !matches!(self, Self::Learnt(_)),
            unit,
            solutions: lines.map(|lines| lines.won),
            lines: lines.map(|lines| lines.all),
            never_finished: matches!(self, Self::Learnt(learner) if learner.never_finished()),
        }
    }

    /// On a large ring only some moves are rated, and `played` is among them.
    pub fn rate(&self, position: &Position, played: Move) -> Result<Ratings, ModelError> {
        Ok(match self {
            Self::Searched(search) => search.rate(position.moves),
            Self::Solved(solution) => {
                solution.rate(&position.board).preferring(position.obvious_move())
            }
            Self::Learnt(learner) => learner.rate(position, played)?,
        })
    }
}
