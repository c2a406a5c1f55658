//! Tests two moves by rollouts: each move is played on to the end of the game many times, with the
//! same dice for both.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    budget::{Budget, Work, board_work},
    chance::ChanceWatch,
    estimate::Estimate,
    lanes::Lanes,
    performance::Performance,
    plan::patience,
    position::Position,
    strategy::Strategy,
};
use crate::{
    ModelError, WhacAMoleModel,
    game::{Moment, Move, Pool, Seed, Unit, turn},
    model::Saved,
};

/// The number of pairs of rollouts that have been played by the end of each batch.
const BATCHES: [u64; 6] = [1, 32, 64, 128, 256, 512];
/// With fewer pairs than this, the standard error can't be trusted.
const FEWEST_PAIRS: usize = 12;
/// The number of turns that a race is assumed to last if it has no par.
const UNKNOWN_RACE_TURNS: f64 = 30.0;
const EVENT_WORK: Work = 4;

#[derive(Default)]
pub struct Rollouts {
    pairs: Vec<[Rollout; 2]>,
}

/// One rollout: a game from one of the two moves to its end.
struct Rollout {
    performance: Performance,
    /// The points that each kind and perk scored after the move's own turn, under the name that the
    /// player sees.
    sources: BTreeMap<String, i64>,
    met_chance: bool,
}

impl Rollouts {
    /// Plays rollouts of both `moves` with `strategy`, until `is_enough` says so or the budget is
    /// spent.
    pub fn play(
        strategy: &Strategy,
        position: &Position,
        moves: [Move; 2],
        lanes: &Lanes,
        budget: &mut Budget,
        is_enough: impl Fn(&Self) -> bool,
    ) -> Result<Self, ModelError> {
        let race_turns = || strategy.par().figure.unwrap_or(UNKNOWN_RACE_TURNS) as u64;
        let last_turn = match strategy.game.turn_limit() {
            Some(_) => u64::MAX,
            None => position.board.turn + patience(race_turns()),
        };
        let start = RolloutStart {
            strategy,
            position: position.model.save(),
            played: position.played,
            last_turn,
        };
        let mut rollouts = Self::default();
        for wanted in BATCHES {
            let done = rollouts.pairs.len() as u64;
            rollouts.pairs.extend(lanes.play(wanted - done, budget, |number, pool, budget| {
                let [one, other] =
                    moves.map(|swing| start.play(swing, done + number, pool, budget));
                Ok(one?.zip(other?).map(Into::into))
            })?);
            let is_short = (rollouts.pairs.len() as u64) < wanted;
            if is_short || rollouts.is_certain() || rollouts.is_usable() && is_enough(&rollouts) {
                break;
            }
        }
        Ok(rollouts)
    }

    pub fn reversed(mut self) -> Self {
        self.pairs.iter_mut().for_each(|pair| pair.reverse());
        self
    }

    /// Whether chance had no part, so that the one pair of games is all that can happen.
    pub fn is_certain(&self) -> bool {
        self.pairs.first().is_some_and(|pair| pair.iter().all(|game| !game.met_chance))
    }

    fn is_usable(&self) -> bool {
        self.pairs.len() >= FEWEST_PAIRS || self.is_certain()
    }

    /// The mean result of each move, if there are enough rollouts and all of them reached the end.
    pub fn results(&self) -> Option<[f64; 2]> {
        let mean =
            |side: usize| Estimate::of(self.pairs.iter().map(|pair| pair[side].performance.result));
        (self.is_usable() && self.given_up() == [0.0; 2])
            .then(|| [0, 1].map(|side| mean(side).mean))
    }

    /// By how much the first move's result is better.
    pub fn lead(&self) -> Option<Estimate> {
        self.results()
            .map(|_| self.mean(|[one, other]| one.performance.result - other.performance.result))
    }

    /// By how many turns the first move wins sooner, if both always won.
    pub fn sooner(&self) -> Option<Estimate> {
        let turns = |game: &Rollout| game.performance.turns as f64;
        (self.results()? == [1.0; 2]).then(|| self.mean(|[one, other]| turns(other) - turns(one)))
    }

    /// For each move, the share of the races that were given up.
    pub fn given_up(&self) -> [f64; 2] {
        [0, 1].map(|side| self.mean(|pair| f64::from(!pair[side].performance.is_over)).mean)
    }

    /// Whether the second move surely has more races given up than the first.
    pub fn strands_second(&self) -> bool {
        let stranded = |game: &Rollout| f64::from(!game.performance.is_over);
        self.is_usable()
            && self.mean(|[one, other]| stranded(other) - stranded(one)).is_surely_positive()
    }

    /// The kind or perk whose points in later turns make up most of what the first move gains.
    pub fn main_source(&self) -> Option<&str> {
        let games = self.pairs.iter().flatten();
        let names = BTreeSet::from_iter(games.flat_map(|game| game.sources.keys()));
        let gains = names.into_iter().map(|name| {
            let points =
                |game: &Rollout| game.sources.get(name).map_or(0.0, |&points| points as f64);
            (name, self.mean(|[one, other]| points(one) - points(other)))
        });
        let gains = Vec::from_iter(gains);
        let at_once = self.lead()?.mean - gains.iter().map(|(_, gain)| gain.mean).sum::<f64>();
        let all_gains =
            gains.iter().fold(at_once.max(0.0), |sum, (_, gain)| sum + gain.mean.max(0.0));
        let is_main = |gain: &Estimate| gain.mean > all_gains / 2.0 && gain.is_above_zero_by(2.5);
        gains.into_iter().find(|(_, gain)| is_main(gain)).map(|(name, _)| name.as_str())
    }

    fn mean(&self, figure: impl Fn(&[Rollout; 2]) -> f64) -> Estimate {
        Estimate::of(self.pairs.iter().map(figure))
    }
}

/// The position at which all the rollouts begin.
struct RolloutStart<'a> {
    strategy: &'a Strategy,
    position: Saved,
    played: &'a [Move],
    last_turn: u64,
}

impl RolloutStart<'_> {
    /// Plays one rollout of `swing` with the dice numbered `deal`. Returns `None` if the budget
    /// runs out first.
    fn play(
        &self,
        swing: Move,
        deal: u64,
        pool: &mut Pool,
        budget: &mut Budget,
    ) -> Result<Option<Rollout>, ModelError> {
        let (game, model) = (&self.strategy.game, pool.start(Seed(0).rng())?);
        let mut chance = budget.pay_for(model, |model, _| {
            model.restore(&self.position);
            model.redeal(Seed(10).stream(deal))?;
            let mut chance = ChanceWatch::new(game, model.board());
            turn::close(model, swing, |moment, model| chance.see(moment, model)).map(|()| chance)
        })?;
        let (mut played, mut sources, mut events) =
            ([self.played, &[swing]].concat(), BTreeMap::new(), 0);
        let choose = |model: &WhacAMoleModel, budget: &mut Budget| {
            let swing = self.strategy.choose(&Position::new(model, &played), budget)?;
            played.push(swing);
            Ok(swing)
        };
        let watch = |moment, model: &WhacAMoleModel| {
            chance.see(moment, model);
            if game.unit() == Unit::Points && moment != Moment::Swing(None) {
                events += count_points(model, &mut sources);
            }
        };
        let is_done = budget.play_until(self.last_turn, model, choose, watch)?;
        let board = model.board();
        budget.spend(EVENT_WORK * events + 4 * board_work(board.holes.len()));
        let (performance, met_chance) = (Performance::of(game, &board), chance.has_shown());
        Ok(is_done.then_some(Rollout { performance, sources, met_chance }))
    }
}

/// Adds the points of the latest events to their `sources`, and returns how many events there were.
fn count_points(model: &WhacAMoleModel, sources: &mut BTreeMap<String, i64>) -> Work {
    let events = model.events();
    for event in events.iter().filter(|event| event.scored() != 0) {
        let owner = event.firing.as_ref().map(|(owner, _)| owner);
        let Some(source) = owner.or(event.kind()) else { continue };
        let points = sources.entry(source.to_string()).or_default();
        *points = points.saturating_add(event.scored());
    }
    events.len() as Work + 1
}
