//! The sums over many runs. They are whole numbers, so the order of adding makes no difference.

use std::collections::BTreeMap;

use crate::game::Run;

pub struct RunTally {
    pub runs: u64,
    pub wins: u64,
    pub rounds: Vec<RoundTally>,
    pub offers: BTreeMap<String, OfferTally>,
    pub bosses: BTreeMap<String, BossTally>,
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
}

#[derive(Default)]
pub struct BossTally {
    pub met: u64,
    pub beaten: u64,
}

impl RunTally {
    pub(super) fn empty(run: &Run) -> Self {
        fn zeros<'a, T: Default>(names: impl Iterator<Item = &'a str>) -> BTreeMap<String, T> {
            names.map(|name| (name.into(), T::default())).collect()
        }
        let (rules, rounds) =
            (run.rules(), vec![RoundTally::default(); run.rules().rounds().count()]);
        Self {
            runs: 0,
            wins: 0,
            rounds,
            offers: zeros(rules.offer_names()),
            bosses: zeros(rules.bosses.iter().map(String::as_str)),
        }
    }

    /// Adds a run that is over.
    pub(super) fn count(&mut self, run: &Run, decisions: &[u64]) {
        let won = u64::from(run.result().won == Some(true));
        self.runs += 1;
        self.wins += won;
        for (index, (played, &decisions)) in run.played.iter().zip(decisions).enumerate() {
            let cleared = u64::from(played.result.won == Some(true));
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
                let taken = played.bought().any(|one| one.name() == offer).into();
                self.add_offer(offer, OfferTally { offered: 1, taken, won: taken * won });
            }
        }
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        self.runs += other.runs;
        self.wins += other.wins;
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
    }

    fn add_boss(&mut self, name: &str, more: BossTally) {
        let sum = self.bosses.entry(name.into()).or_default();
        sum.met += more.met;
        sum.beaten += more.beaten;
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
