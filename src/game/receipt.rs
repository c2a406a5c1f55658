//! Who paid what: a change of the score, split up by its sources.

use std::{cmp::Reverse, collections::BTreeMap, fmt};

use crate::{
    Kind, WhacAMoleModel,
    events::{EventAt, KnockedOut},
    model::observe::event::Doer,
};

/// Whose doing an event is, or who paid some points. It displays as a name with a capital.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    /// The moles of the kind with this name.
    Mole(String),
    /// The perk with this name.
    Perk(String),
    /// No event accounts for these points. Another crate's behaviour may have changed the score
    /// without saying so, or the score may have stopped at an end of its range.
    Unknown,
}

impl Source {
    pub fn of(event: &EventAt) -> Self {
        match event.source() {
            Some(name) if event.doer == Doer::Perk => Self::Perk(name.into()),
            Some(name) => Self::Mole(name.into()),
            None => Self::Unknown,
        }
    }

    /// The name in lower case, as game files and the JSON view have it.
    pub fn name(&self) -> &str {
        match self {
            Self::Mole(name) | Self::Perk(name) => name,
            Self::Unknown => "other",
        }
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Kind::new(self.name()).fmt(f)
    }
}

/// How often something paid, and how much in total.
///
/// The points are an `i128`, since one swing can take the score from one end of `i64` to the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Payments {
    pub count: u64,
    pub points: i128,
}

impl Payments {
    fn one(points: impl Into<i128>) -> Self {
        Self { count: 1, points: points.into() }
    }

    fn plus(self, other: Self) -> Self {
        Self { count: self.count + other.count, points: self.points + other.points }
    }
}

/// What one source paid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReceiptRow {
    /// The knockouts of moles of the source's kind, even those that were worth nothing.
    pub knockouts: Payments,
    /// All else that the source scored, which is mostly by its abilities.
    pub abilities: Payments,
}

impl ReceiptRow {
    pub fn total(&self) -> Payments {
        self.knockouts.plus(self.abilities)
    }
}

/// One term of the sum that a receipt is shown as, such as `Moles 32` or `Fireworks 31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReceiptTerm<'a> {
    /// `None` stands for the knockouts of every kind together.
    pub source: Option<&'a Source>,
    pub payments: Payments,
}

/// A change of the score, with a row for each source. The rows always add up to the change.
///
/// Nothing in it depends on the order of the events, so it tells nothing of hidden moles' holes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Receipt(BTreeMap<Source, ReceiptRow>);

impl Receipt {
    /// The receipt of `events`, during which the score went from `before` to `after`.
    pub fn of(events: &[EventAt], before: i64, after: i64) -> Self {
        let mut receipt = Self::default();
        for event in events {
            let (payment, none) = (Payments::one(event.scored()), Payments::default());
            if event.get::<KnockedOut>().is_some() {
                receipt.add(Source::of(event), ReceiptRow { knockouts: payment, abilities: none });
            } else if payment.points != 0 {
                receipt.add(Source::of(event), ReceiptRow { knockouts: none, abilities: payment });
            }
        }
        let unexplained = i128::from(after) - i128::from(before) - receipt.total();
        if unexplained != 0 {
            let abilities = Payments::one(unexplained);
            receipt.add(Source::Unknown, ReceiptRow { abilities, ..ReceiptRow::default() });
        }
        receipt
    }

    /// The receipt of `events`, which are those of the latest call on `model`.
    pub fn of_latest_call(events: &[EventAt], model: &WhacAMoleModel) -> Self {
        Self::of(events, model.points_before_the_events(), model.total_points())
    }

    /// Adds the rows of `other` to these.
    pub fn merge(&mut self, other: &Self) {
        other.0.iter().for_each(|(source, &row)| self.add(source.clone(), row));
    }

    fn add(&mut self, source: Source, more: ReceiptRow) {
        let row = self.0.entry(source).or_default();
        row.knockouts = row.knockouts.plus(more.knockouts);
        row.abilities = row.abilities.plus(more.abilities);
    }

    /// Whether nothing was knocked out and nothing scored.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The change of the score.
    pub fn total(&self) -> i128 {
        self.0.values().map(|row| row.total().points).sum()
    }

    /// Each source with its row, from the most points to the least.
    pub fn rows(&self) -> Vec<(&Source, ReceiptRow)> {
        let mut rows = Vec::from_iter(self.0.iter().map(|(source, &row)| (source, row)));
        rows.sort_by_key(|(_, row)| Reverse(row.total().points));
        rows
    }

    /// The same points as a short sum: all the knockouts as one term, and then the abilities of each
    /// source, from the most points to the least.
    pub fn terms(&self) -> Vec<ReceiptTerm<'_>> {
        let knockouts = self.0.values().map(|row| row.knockouts);
        let payments = knockouts.fold(Payments::default(), Payments::plus);
        let abilities = self.0.iter();
        let abilities = abilities
            .map(|(source, row)| ReceiptTerm { source: Some(source), payments: row.abilities });
        let mut terms = vec![ReceiptTerm { source: None, payments }];
        terms.extend(abilities);
        terms[1..].sort_by_key(|term| Reverse(term.payments.points));
        terms.retain(|term| term.payments.count > 0);
        terms
    }
}
