//! Finds abilities that never do anything. It watches games to find them, so that it need not
//! restate any rule.

use rand::seq::IndexedRandom;

use super::{
    budget::{Budget, board_work},
    position::Position,
    report::{AbilityTotals, Report},
};
use crate::{
    Game, ModelError, RngExt, WhacAMoleModel,
    game::{Move, Pool, Seed},
};

/// The share of the full budget for this task. It is small enough for `check` to seem to answer at
/// once.
const SHARE: f64 = 0.06;
const MOST_GAMES: u64 = 2_000;
/// With fewer whole games than this, no ability is reported as idle.
const FEWEST_GAMES: u64 = 20;
/// A race is abandoned after this many turns, and then does not count as a whole game.
const MOST_RACE_TURNS: u64 = 200;

pub struct IdleAbilities {
    pub abilities: Vec<AbilityTotals>,
    /// The number of whole games in which these abilities did nothing.
    pub games: u64,
}

impl IdleAbilities {
    pub fn of(game: &Game) -> Result<Self, ModelError> {
        let (mut report, mut pool, mut games) = (Report::empty(game), Pool::new(game), 0);
        let (mut budget, mut rng) = (Budget::new(SHARE, &|| true), Seed(12).rng());
        let last_turn = if game.turn_limit().is_some() { u64::MAX } else { MOST_RACE_TURNS };
        for number in 0..MOST_GAMES {
            if budget.is_spent() || report.abilities.iter().all(|totals| totals.firings > 0) {
                break;
            }
            // The games are played in several styles. A stubborn player wears a tough mole down,
            // and a player who mostly waits sees what happens over time.
            let (stubbornness, idleness) =
                (rng.random::<f64>(), [0.0, 0.0, 0.3, 0.9][number as usize % 4]);
            let mut latest: Move = None;
            let choose = |model: &WhacAMoleModel, budget: &mut Budget| {
                let position = Position::new(model, &[]);
                budget.spend(4 * board_work(position.board.holes.len()));
                if position.kind_at(latest).is_none() || !rng.random_bool(stubbornness) {
                    let swing = position.moves()[1..].choose(&mut rng).copied().flatten();
                    latest = swing.filter(|_| !rng.random_bool(idleness));
                }
                Ok(latest)
            };
            let model = pool.start(Seed(13).stream(number))?;
            budget.play_until(last_turn, model, choose, |moment, model| {
                report.watch(moment, model)
            })?;
            games += u64::from(model.is_game_over());
        }
        report.abilities.retain(|totals| totals.firings == 0 && games >= FEWEST_GAMES);
        Ok(Self { abilities: report.abilities, games })
    }
}
