//! Two moves put to the test: each is played on to the end of the game many times, with the same
//! dice for both.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    budget::{Budget, Work, board_work},
    chance::ChanceWatch,
    estimate::Estimate,
    lanes::Lanes,
    plan::patience,
    position::Position,
    standing::Standing,
    strategy::Strategy,
};
use crate::{
    ModelError, WhacAMoleModel,
    game::{Moment, Move, Pool, Seed, Unit, turn},
    model::Saved,
};

/// The pairs of games that have been played after each batch.
const BATCHES: [u64; 6] = [1, 32, 64, 128, 256, 512];
/// Fewer pairs than this say too little of how much they vary.
const FEWEST_PAIRS: usize = 12;
/// What a race is taken to last, where it has no par.
const UNKNOWN_RACE_TURNS: f64 = 30.0;
const EVENT_WORK: Work = 4;

#[derive(Default)]
pub struct Trial {
    pairs: Vec<[Playout; 2]>,
}

/// One game, from a move to its end.
struct Playout {
    ending: Standing,
    /// The points of each kind and perk after the move's own turn, by its name as it is shown.
    sources: BTreeMap<String, i64>,
    met_chance: bool,
}

impl Trial {
    /// Plays both `moves` on by `strategy`, until the trial `is_enough` or the budget is spent.
    pub fn hold(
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
        let start =
            Start { strategy, position: position.model.save(), played: position.played, last_turn };
        let mut trial = Self::default();
        for wanted in BATCHES {
            let done = trial.pairs.len() as u64;
            trial.pairs.extend(lanes.play(wanted - done, budget, |number, pool, budget| {
                let [one, other] =
                    moves.map(|swing| start.play(swing, done + number, pool, budget));
                Ok(one?.zip(other?).map(Into::into))
            })?);
            let is_short = (trial.pairs.len() as u64) < wanted;
            if is_short || trial.is_certain() || trial.is_usable() && is_enough(&trial) {
                break;
            }
        }
        Ok(trial)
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

    /// The mean result of each move, if the trial was long enough and all its games ended.
    pub fn results(&self) -> Option<[f64; 2]> {
        let mean =
            |side: usize| Estimate::of(self.pairs.iter().map(|pair| pair[side].ending.result));
        (self.is_usable() && self.given_up() == [0.0; 2])
            .then(|| [0, 1].map(|side| mean(side).mean))
    }

    /// By how much the first move's result is better.
    pub fn lead(&self) -> Option<Estimate> {
        self.results().map(|_| self.mean(|[one, other]| one.ending.result - other.ending.result))
    }

    /// By how many turns the first move wins sooner, if both always won.
    pub fn sooner(&self) -> Option<Estimate> {
        let turns = |game: &Playout| game.ending.turns as f64;
        (self.results()? == [1.0; 2]).then(|| self.mean(|[one, other]| turns(other) - turns(one)))
    }

    /// For each move, the share of the races that were given up.
    pub fn given_up(&self) -> [f64; 2] {
        [0, 1].map(|side| self.mean(|pair| f64::from(!pair[side].ending.is_over)).mean)
    }

    /// Whether the second move surely has more races given up than the first.
    pub fn strands_second(&self) -> bool {
        let stranded = |game: &Playout| f64::from(!game.ending.is_over);
        self.is_usable()
            && self.mean(|[one, other]| stranded(other) - stranded(one)).is_surely_positive()
    }

    /// The kind or perk whose points in later turns make up most of what the first move gains.
    pub fn main_source(&self) -> Option<&str> {
        let games = self.pairs.iter().flatten();
        let names = BTreeSet::from_iter(games.flat_map(|game| game.sources.keys()));
        let gains = names.into_iter().map(|name| {
            let points =
                |game: &Playout| game.sources.get(name).map_or(0.0, |&points| points as f64);
            (name, self.mean(|[one, other]| points(one) - points(other)))
        });
        let gains = Vec::from_iter(gains);
        let at_once = self.lead()?.mean - gains.iter().map(|(_, gain)| gain.mean).sum::<f64>();
        let all_gains =
            gains.iter().fold(at_once.max(0.0), |sum, (_, gain)| sum + gain.mean.max(0.0));
        let is_main = |gain: &Estimate| gain.mean > all_gains / 2.0 && gain.is_above_zero_by(2.5);
        gains.into_iter().find(|(_, gain)| is_main(gain)).map(|(name, _)| name.as_str())
    }

    fn mean(&self, figure: impl Fn(&[Playout; 2]) -> f64) -> Estimate {
        Estimate::of(self.pairs.iter().map(figure))
    }
}

/// Where all the games of a trial begin.
struct Start<'a> {
    strategy: &'a Strategy,
    position: Saved,
    played: &'a [Move],
    last_turn: u64,
}

impl Start<'_> {
    /// `None` if the budget runs out first.
    fn play(
        &self,
        swing: Move,
        deal: u64,
        pool: &mut Pool,
        budget: &mut Budget,
    ) -> Result<Option<Playout>, ModelError> {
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
        let (ending, met_chance) = (Standing::of(game, &board), chance.has_shown());
        Ok(is_done.then_some(Playout { ending, sources, met_chance }))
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
