//! What came of many runs. The sums are whole numbers, so the order of adding makes no difference.

use std::collections::BTreeMap;

use super::blind::BlindWin;
use crate::{
    coach::{Report, estimate::Estimate},
    game::{Kit, Run, RunDefinition, Seed},
};

pub struct RunTally {
    /// Each run counts as one game here.
    pub totals: Report,
    /// The builds that play themselves, by the numbers of their runs.
    pub blind_wins: BTreeMap<u64, BlindWin>,
    /// By the numbers of the runs.
    outcomes: BTreeMap<u64, RunOutcome>,
    /// If the runs are to be listed: the ring and the perks of each one's last round, by its number.
    pub(super) last_kits: BTreeMap<u64, Kit>,
    pub rounds: Vec<RoundTally>,
    pub offers: BTreeMap<String, OfferTally>,
    pub bosses: BTreeMap<String, BossTally>,
}

/// How one run ended.
pub struct RunOutcome {
    /// The seed with which `play` starts the same run.
    pub seed: Seed,
    pub is_won: bool,
    pub points: i64,
    pub rounds_cleared: usize,
}

#[derive(Clone, Default)]
pub struct RoundTally {
    pub played: u64,
    pub cleared: u64,
    pub points: i128,
    pub turns: u64,
    pub best_swings: i128,
    /// The turns on which the greedy move would have been a mistake.
    pub decisions: u64,
}

#[derive(Default)]
pub struct OfferTally {
    pub offered: u64,
    pub taken: u64,
    /// The times that it was taken in a run that went on to be won.
    pub won: u64,
    /// The won runs that had the offer in their last round.
    pub winning_builds: u64,
}

/// By how much one figure is above another over the same seeds, and the standard error of that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub mean: f64,
    pub error: f64,
}

#[derive(Default)]
pub struct BossTally {
    pub met: u64,
    pub beaten: u64,
}

impl RunTally {
    pub(super) fn empty(run: &RunDefinition) -> Self {
        fn zeros<'a, T: Default>(names: impl Iterator<Item = &'a str>) -> BTreeMap<String, T> {
            names.map(|name| (name.into(), T::default())).collect()
        }
        let rules = &run.rules;
        Self {
            totals: Report::empty(&run.base.clone().into()),
            blind_wins: BTreeMap::new(),
            outcomes: BTreeMap::new(),
            last_kits: BTreeMap::new(),
            rounds: vec![RoundTally::default(); rules.rounds().count()],
            offers: zeros(rules.offer_names()),
            bosses: zeros(rules.bosses.iter().map(String::as_str)),
        }
    }

    /// Adds a run that is over.
    pub(super) fn count(&mut self, number: u64, run: &Run, decisions: &[u64]) {
        let won = u64::from(run.is_won());
        self.totals.count_game(run.result(), true);
        let kit = run.round().kit;
        for (name, sums) in &mut self.offers {
            let has_it = kit.perks.contains(name) || kit.moles.iter().any(|one| one.kind == *name);
            sums.winning_builds += won * u64::from(has_it);
        }
        let (is_won, points, rounds_cleared) =
            (run.is_won(), run.result().points, run.rounds_cleared());
        self.outcomes.insert(number, RunOutcome { seed: run.seed, is_won, points, rounds_cleared });
        for (index, (played, &decisions)) in run.played.iter().zip(decisions).enumerate() {
            let cleared = u64::from(played.is_cleared());
            self.rounds[index].add(&RoundTally {
                played: 1,
                cleared,
                points: played.result.points.into(),
                turns: played.result.turns,
                best_swings: played.best_swing.into(),
                decisions,
            });
            if let Some(boss) = &played.round.boss {
                self.add_boss(boss.piece.name(), BossTally { met: 1, beaten: cleared });
            }
            for offer in &played.offered {
                self.add_offer(offer, OfferTally { offered: 1, ..OfferTally::default() });
            }
            for piece in played.bought() {
                self.add_offer(piece.name(), OfferTally { taken: 1, won, ..OfferTally::default() });
            }
        }
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        self.totals = self.totals.merge(other.totals);
        self.blind_wins.extend(other.blind_wins);
        self.outcomes.extend(other.outcomes);
        self.last_kits.extend(other.last_kits);
        self.rounds.iter_mut().zip(&other.rounds).for_each(|(sum, more)| sum.add(more));
        other.offers.into_iter().for_each(|(name, more)| self.add_offer(&name, more));
        other.bosses.into_iter().for_each(|(name, more)| self.add_boss(&name, more));
        self
    }

    fn add_offer(&mut self, name: &str, more: OfferTally) {
        let sum = self.offers.entry(name.into()).or_default();
        sum.offered += more.offered;
        sum.taken += more.taken;
        sum.won += more.won;
        sum.winning_builds += more.winning_builds;
    }

    fn add_boss(&mut self, name: &str, more: BossTally) {
        let sum = self.bosses.entry(name.into()).or_default();
        sum.met += more.met;
        sum.beaten += more.beaten;
    }

    /// Each run in order, with its last ring and perks. It is empty unless the runs were to be listed.
    pub fn listed_runs(&self) -> impl Iterator<Item = (&RunOutcome, &Kit)> {
        self.outcomes.values().zip(self.last_kits.values())
    }

    /// The standard error of the win rate.
    pub fn se_win_rate(&self) -> f64 {
        Estimate::of(self.outcomes.values().map(|run| f64::from(run.is_won))).error()
    }

    /// The gains in win rate and in mean points over `other`, which has played the same seeds.
    pub fn gains_over(&self, other: &Self) -> [Difference; 2] {
        let gain = |figure: fn(&RunOutcome) -> f64| {
            let pairs = self.outcomes.values().zip(other.outcomes.values());
            let gain = Estimate::of(pairs.map(|(own, others)| figure(own) - figure(others)));
            Difference { mean: gain.mean, error: gain.error() }
        };
        [gain(|run| run.is_won.into()), gain(|run| run.points as f64)]
    }

    /// All the rounds together.
    pub fn total(&self) -> RoundTally {
        let mut total = RoundTally::default();
        self.rounds.iter().for_each(|round| total.add(round));
        total
    }
}

impl RoundTally {
    fn add(&mut self, more: &Self) {
        self.played += more.played;
        self.cleared += more.cleared;
        self.points += more.points;
        self.turns += more.turns;
        self.best_swings += more.best_swings;
        self.decisions += more.decisions;
    }
}
