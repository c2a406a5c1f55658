//! The `[run]` table of a file.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::shop::Shop;

/// A boss joins every third round, unless the file says otherwise.
pub const USUAL_BOSS_EVERY: usize = 3;
/// Each goal of an encore is half as high again as the last, unless the file says otherwise.
pub const USUAL_ENCORE_PERCENT: u32 = 150;

#[derive(Clone, Debug)]
pub struct RunRules {
    /// The points that clear each round.
    pub goals: Vec<u32>,
    pub offers: Vec<Offer>,
    /// The names of kinds and of perks.
    pub bosses: Vec<String>,
    /// A boss joins each round whose number is a multiple of this.
    pub boss_every: usize,
    /// The most spare turns that a round hands on to the next.
    pub carry_turns: u32,
    /// Each goal of an encore, as a percentage of the goal before.
    pub encore_percent: u32,
    /// The names of the counters that go on from round to round.
    pub kept: BTreeSet<String>,
    /// A run with no shop lets the player take one of three offers, for free.
    pub shop: Option<Shop>,
    pub bench: Bench,
    /// The line of the file at which the table starts.
    pub line: Option<usize>,
}

/// A mole or a perk that the player may get between two rounds.
#[derive(Clone, Debug)]
pub struct Offer {
    pub name: String,
    /// Which of the shop's tiers the offer is in, from 1.
    pub tier: usize,
    /// The price in tickets. It is 0 in a run with no shop.
    pub price: u32,
    /// The way of building that the offer belongs to. An offer with none is in every run's shop.
    pub way: Option<String>,
}

/// How a designer has set a run up to try something out, with `--with` and `--round`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bench {
    /// The offers that the player starts with, and the boss of the first round that is played.
    pub with: Vec<String>,
    /// The only round to play.
    pub round: Option<usize>,
}

impl RunRules {
    /// The kinds and perks that are no part of a round until they are taken, or come as its boss.
    pub fn newcomers(&self) -> impl Iterator<Item = &str> {
        self.offer_names().chain(self.bosses.iter().map(String::as_str))
    }

    pub fn offer_names(&self) -> impl Iterator<Item = &str> {
        self.offers.iter().map(|offer| offer.name.as_str())
    }

    pub fn offer(&self, name: &str) -> Option<&Offer> {
        self.offers.iter().find(|offer| offer.name == name)
    }

    /// The most offers that a player can take before an encore.
    pub fn most_offers_taken(&self) -> usize {
        let between_rounds = self.goals.len() - 1;
        if self.shop.is_some() { usize::MAX } else { between_rounds + self.bench.with.len() }
    }

    pub fn has_boss_rounds(&self) -> bool {
        self.benched_boss().is_some()
            || !self.bosses.is_empty() && self.goals.len() >= self.boss_every
    }

    /// The boss that `--with` has brought into the first round.
    pub(super) fn benched_boss(&self) -> Option<&str> {
        let is_boss = |name: &&String| self.offer(name).is_none();
        self.bench.with.iter().find(is_boss).map(String::as_str)
    }

    /// The numbers of the rounds that make up the run, with no encore.
    pub fn rounds(&self) -> std::ops::RangeInclusive<usize> {
        self.bench.round.map_or(1..=self.goals.len(), |only| only..=only)
    }

    /// The goal of round `number`. An encore ends where its next goal would not fit in a score.
    pub fn goal(&self, number: usize) -> Option<i64> {
        let listed = self.goals[number.min(self.goals.len()) - 1];
        (self.goals.len()..number).try_fold(listed.into(), |goal, _| self.goal_after(goal))
    }

    /// The next goal of an encore. It is rounded up to two digits, which is easy to read at any size.
    fn goal_after(&self, goal: i64) -> Option<i64> {
        let exact =
            (u128::from(goal.unsigned_abs()) * u128::from(self.encore_percent)).div_ceil(100);
        let step = 10_u128.pow(exact.ilog10().saturating_sub(1));
        exact.next_multiple_of(step).try_into().ok()
    }

    /// A key that the run does not use is left out, so that adding a key changes no `rules_id`.
    pub fn to_json(&self) -> Value {
        let Self { goals, bosses, carry_turns, bench, .. } = self;
        let offer = |Offer { name, tier, price, way }: &Offer| match (&self.shop, way) {
            (None, _) => json!(name),
            (Some(_), None) => json!({ "name": name, "tier": tier, "price": price }),
            (Some(_), Some(way)) => {
                json!({ "name": name, "tier": tier, "price": price, "way": way })
            }
        };
        let offers = Vec::from_iter(self.offers.iter().map(offer));
        let mut json = json!({ "goals": goals, "offers": offers, "bosses": bosses, "carry_turns": carry_turns });
        let optional = [
            ("boss_every", (self.boss_every != USUAL_BOSS_EVERY).then(|| json!(self.boss_every))),
            (
                "encore_percent",
                (self.encore_percent != USUAL_ENCORE_PERCENT).then(|| json!(self.encore_percent)),
            ),
            ("shop", self.shop.as_ref().map(|shop| json!(shop))),
            ("with", (!bench.with.is_empty()).then(|| json!(bench.with))),
            ("round", bench.round.map(Value::from)),
        ];
        for (key, value) in optional {
            value.into_iter().for_each(|value| json[key] = value);
        }
        json
    }
}
