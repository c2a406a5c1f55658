//! The totals of many games by one bot.

use std::collections::BTreeMap;

use super::{histogram::Histogram, mean::Mean};
use crate::{
    Game, Kind, WhacAMoleModel,
    abilities::Abilities,
    events::{KnockedOut, PoppedUp},
    game::{GameResult, Moment},
    model::abilities::LoanEnded,
};

/// What came of a [`Simulation`](crate::bots::Simulation).
// The sums are whole numbers, so the order of adding changes nothing.
#[derive(Debug, Default)]
pub struct Report {
    pub(crate) games: u64,
    pub(crate) unfinished: u64,
    pub(crate) wins: u64,
    pub(crate) turns: u128,
    points: i128,
    /// The sum of the squared scores modulo 2^128, which is enough to work out the variance
    /// exactly.
    squares: i128,
    pub(crate) histogram: Histogram<24>,
    pub(crate) winning_turns: Histogram<24>,
    merits: Histogram<4_096>,
    pub(crate) kinds: BTreeMap<String, KindTotals>,
    /// The abilities of the kinds in the order of their names, and then the abilities of the perks.
    pub(crate) abilities: Vec<AbilityTotals>,
    /// For the name of each kind and perk, the index in `abilities` of its first ability.
    first_abilities: BTreeMap<String, usize>,
}

#[derive(Debug, Default)]
pub struct KindTotals {
    pub pop_ups: u64,
    pub knockouts: u64,
    pub points: i128,
}

#[derive(Debug)]
pub struct AbilityTotals {
    /// A kind, or a perk in the form of one.
    pub owner: Kind,
    /// The ability's place among its owner's abilities.
    pub index: usize,
    pub text: String,
    pub firings: u64,
    /// The points that the ability itself gave or took. The knockouts that it caused count for the
    /// fallen moles' kinds.
    pub points: i128,
}

impl Report {
    pub(super) fn empty(game: &Game) -> Self {
        let mut report = Self::default();
        let Some(game) = game.definition() else { return report };
        for kind in game.kinds_in_play() {
            report.kinds.insert(kind.name().into(), KindTotals::default());
            report.add_abilities(kind, kind.behaviour().into_iter().flat_map(Abilities::sentences));
        }
        for entry in &game.perks {
            report.add_abilities(entry.perk.as_kind(), entry.perk.rules());
        }
        report
    }

    fn add_abilities(&mut self, owner: &Kind, texts: impl Iterator<Item = String>) {
        self.first_abilities.insert(owner.name().into(), self.abilities.len());
        let totals = |(index, text)| AbilityTotals {
            owner: owner.clone(),
            index,
            text,
            firings: 0,
            points: 0,
        };
        self.abilities.extend(texts.enumerate().map(totals));
    }

    /// The mean of the final scores.
    pub fn mean_points(&self) -> f64 {
        self.mean_score().as_f64()
    }

    /// The mean of the final scores, in a form that is safe to show.
    pub(crate) fn mean_score(&self) -> Mean {
        self.mean(self.points)
    }

    /// The mean for one game of a `sum` over all the games.
    pub(crate) fn mean(&self, sum: i128) -> Mean {
        Mean { sum, count: self.games }
    }

    /// The sample standard deviation of the final scores, which is 0 for one game.
    pub fn sd_points(&self) -> f64 {
        // The squares are taken about a whole number near the mean, so that no digits are lost to
        // cancellation.
        let games = i128::from(self.games);
        let (near, rest) = (self.points / games, self.points % games);
        let squares = self.squares.wrapping_sub(near.wrapping_mul(self.points + rest));
        let spread = squares.cast_unsigned() as f64 - self.per_game((rest * rest) as f64);
        (spread.max(0.0) / (self.games - 1).max(1) as f64).sqrt()
    }

    /// The standard error of the mean score.
    pub fn se_points(&self) -> f64 {
        self.sd_points() / (self.games as f64).sqrt()
    }

    /// The mean length of a game.
    pub fn mean_turns(&self) -> f64 {
        self.per_game(self.turns as f64)
    }

    /// The share of games that reached the target; 0 where there is none.
    pub fn win_rate(&self) -> f64 {
        self.per_game(self.wins as f64)
    }

    /// The points that behaviours gave or took outside of knockouts.
    pub(crate) fn other_points(&self) -> i128 {
        self.points - self.kinds.values().map(|kind| kind.points).sum::<i128>()
    }

    pub(crate) fn per_game(&self, total: f64) -> f64 {
        total / self.games as f64
    }

    /// The share of games with at least this [merit](GameResult::merit).
    pub(super) fn share_reaching(&self, merit: i64) -> f64 {
        let bins = self.merits.bins().filter(|(merits, _)| *merits.start() >= merit);
        self.per_game(bins.map(|(_, games)| games).sum::<u64>() as f64)
    }

    /// The merit that was reached by as near to `share` of the games as possible. It is `None` if
    /// fewer games than that have any merit.
    pub(super) fn merit_reached_by(&self, share: f64) -> Option<i64> {
        let merits =
            self.merits.bins().filter(|&(_, games)| games > 0).map(|(merits, _)| *merits.start());
        let merits: Vec<_> = merits.collect();
        let first_below = merits.partition_point(|&merit| self.share_reaching(merit) >= share);
        let nearest = merits[first_below.checked_sub(1)?..].iter().take(2).copied();
        let miss = |merit: &i64| (self.share_reaching(*merit) - share).abs();
        nearest.min_by(|a, b| miss(a).total_cmp(&miss(b)))
    }

    /// Counts the events that `moment` has brought.
    pub(super) fn watch(&mut self, moment: Moment, model: &WhacAMoleModel) {
        if moment == Moment::Swing(None) {
            return;
        }
        for event in model.events() {
            if let Some((owner, index)) = &event.firing
                && let Some(first) = self.first_abilities.get(owner.name())
                && let Some(totals) = self.abilities.get_mut(first + index)
            {
                totals.firings += u64::from(event.get::<LoanEnded>().is_none());
                totals.points += i128::from(event.scored());
            }
            let Some(kind) = event.kind().and_then(|kind| self.kinds.get_mut(kind.name())) else {
                continue;
            };
            if let Some(&KnockedOut { points }) = event.get() {
                kind.knockouts += 1;
                kind.points += i128::from(points);
            } else if let Some(PoppedUp) = event.get() {
                kind.pop_ups += 1;
            }
        }
    }

    pub(super) fn count_game(&mut self, result: GameResult, is_over: bool) {
        let points = i128::from(result.points);
        self.games += 1;
        self.unfinished += u64::from(!is_over);
        if result.won == Some(true) {
            self.wins += 1;
            self.winning_turns.add(result.turns.cast_signed(), 1);
        }
        self.turns += u128::from(result.turns);
        self.points += points;
        self.squares = self.squares.wrapping_add(points * points);
        self.histogram.add(result.points, 1);
        result.merit().into_iter().for_each(|merit| self.merits.add(merit, 1));
    }

    pub(super) fn merge(mut self, other: Self) -> Self {
        self.games += other.games;
        self.unfinished += other.unfinished;
        self.turns += other.turns;
        self.points += other.points;
        self.squares = self.squares.wrapping_add(other.squares);
        self.wins += other.wins;
        self.winning_turns.merge(other.winning_turns);
        self.merits.merge(other.merits);
        self.histogram.merge(other.histogram);
        for (sum, more) in self.kinds.values_mut().zip(other.kinds.values()) {
            sum.pop_ups += more.pop_ups;
            sum.knockouts += more.knockouts;
            sum.points += more.points;
        }
        for (sum, more) in self.abilities.iter_mut().zip(other.abilities) {
            sum.firings += more.firings;
            sum.points += more.points;
        }
        self
    }
}
