//! The length and the cost of a game, which decide how many of its turns there is time to play.

use super::Plan;
use crate::{
    Game, Kind, ModelError,
    coach::budget::{Budget, Work},
    game::{Pool, Seed, Unit},
};

/// Stands for the last turn of a game that has a turn limit of its own, which abilities may move.
const TO_THE_END: u64 = u64::MAX;
/// The number of greedy games that are watched for a first impression.
const LOOKS: u64 = 8;
/// The search for a plan wants at least this many games. If whole games are too long for that, it
/// uses only their first turns.
const FEWEST_GAMES: u64 = 120;
/// The number of turns that a race is assumed to last if greedy play never finishes it.
const UNKNOWN_RACE_TURNS: u64 = 60;

/// How far the games are played in the search for a plan, and what a plan can choose from in them.
#[derive(Clone)]
pub struct Horizon {
    pub(super) kinds: Vec<Kind>,
    pub(super) misses_matter: bool,
    /// How many turns of a game are usually played.
    pub turns: u64,
    /// The turn after which a game is judged as it stands.
    pub last_turn: u64,
    /// The work of one turn that is played by a plan.
    pub turn_work: Work,
}

impl Horizon {
    /// Watches some greedy games, to measure what a turn costs and how long a game takes.
    pub(super) fn of(game: &Game, budget: &mut Budget) -> Result<Self, ModelError> {
        let (mut pool, greed) = (Pool::new(game), Plan::default());
        let model = pool.start(Seed(8).rng())?;
        let (kinds, misses_matter) =
            (model.kinds().iter().cloned().collect(), model.board().misses_matter);
        let (mut look, mut turns, mut games) = (budget.part(1.0 / 50.0), 0, 0);
        for number in 0..LOOKS {
            let model = pool.start(Seed(8).stream(number))?;
            let has_ended = greed.play_until(TO_THE_END, model, &mut look)?;
            (turns, games) = (turns + model.current_turn() - 1, games + u64::from(has_ended));
        }
        let turn_work = (look.spent() / turns.max(1)).max(1);
        budget.spend(look.spent());
        let affordable = budget.left() / (FEWEST_GAMES * turn_work);
        let (turns, last_turn) = match (game.unit(), game.turn_limit()) {
            (_, Some(_)) if games == LOOKS => (turns / games, TO_THE_END),
            (_, Some(limit)) => (limit, TO_THE_END),
            _ if games == 0 => (UNKNOWN_RACE_TURNS, UNKNOWN_RACE_TURNS),
            // A plan that starts slowly gets extra time to finish.
            _ => (turns / games, 2 * turns / games + 10),
        };
        Ok(Self { kinds, misses_matter, turns, last_turn, turn_work }.shortened(affordable))
    }

    /// Whether the games are sure to be played to their end.
    pub fn is_whole(&self) -> bool {
        self.last_turn == TO_THE_END
    }

    /// The same horizon, cut to the first `turns` turns if the games usually take longer.
    pub fn shortened(&self, turns: u64) -> Self {
        let turns = turns.max(1);
        if self.turns <= turns {
            self.clone()
        } else {
            Self { turns, last_turn: turns, ..self.clone() }
        }
    }

    /// The horizon that covers the whole `game`. Reaching a target is taken to need about
    /// `race_turns` turns.
    pub fn whole(&self, game: &Game, race_turns: f64) -> Self {
        let race_turns = (race_turns as u64).clamp(1, u32::MAX.into());
        let (turns, last_turn) = match (game.unit(), game.turn_limit()) {
            _ if self.is_whole() => (self.turns, TO_THE_END),
            (Unit::Points, limit) => {
                limit.map_or((self.turns, patience(self.turns)), |n| (n, TO_THE_END))
            }
            (_, Some(limit)) => (race_turns.min(limit), TO_THE_END),
            (_, None) => (race_turns, patience(race_turns)),
        };
        Self { turns, last_turn, ..self.clone() }
    }
}

/// The turn after which a race that usually takes so many `turns` is given up.
pub fn patience(turns: u64) -> u64 {
    10 * turns + 100
}
