//! What a move does to each hole.

use std::collections::BTreeMap;

use crate::{
    Outcome,
    events::{EventAt, KnockedOut, Wounded},
    text,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Fate {
    /// `out +2`, `hurt`, or the word of an event's effect.
    pub word: String,
    pub chance: f64,
    /// Whether the fate is known to come about. A chance that comes from samples can't tell that.
    pub is_sure: bool,
    pub is_loss: bool,
}

/// How much an event matters. Of all the events at a hole, only the gravest is told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gravity {
    Routine,
    Effect,
    Wound,
    Knockout,
}

/// For each hole, the events that may happen as the turn finishes even if the player waits. A
/// preview leaves them out, since they are not the doing of a swing.
#[derive(Default)]
pub(super) struct Background(BTreeMap<usize, Vec<EventAt>>);

impl Background {
    pub fn of(waiting: &[Outcome]) -> Self {
        let mut by_hole = BTreeMap::<_, Vec<_>>::new();
        for event in waiting.iter().flat_map(|outcome| &outcome.later_events) {
            let events = by_hole.entry(event.hole()).or_default();
            if !events.contains(event) {
                events.push(event.clone());
            }
        }
        Self(by_hole)
    }

    /// The events of `outcome` that are the move's doing.
    pub fn news<'o>(&self, outcome: &'o Outcome) -> impl Iterator<Item = &'o EventAt> {
        let later = outcome.later_events.iter().filter(|event| {
            let is_usual = self.0.get(&event.hole()).is_some_and(|usual| usual.contains(event));
            !is_usual && !event.is_secret() && event.flash().is_some()
        });
        outcome.swing_events.iter().chain(later)
    }
}

/// One fate of a hole, and the number of outcomes that have it.
struct FateCount {
    gravity: Gravity,
    fate: Fate,
    outcomes: usize,
}

/// For each hole, the gravest thing that may happen there, and the chance that exactly that
/// happens.
pub(super) fn by_hole(outcomes: &[Outcome], background: &Background) -> BTreeMap<usize, Fate> {
    let mut counts = BTreeMap::<usize, FateCount>::new();
    for outcome in outcomes {
        let mut gravest = BTreeMap::<usize, FateCount>::new();
        for (index, event) in background.news(outcome).enumerate() {
            let is_of_the_swing = index < outcome.swing_events.len();
            let is_known = outcome.is_exact || outcome.swing_is_certain && is_of_the_swing;
            let count = FateCount::of(event, outcome.chance, is_known);
            let is_graver = |known: &FateCount| count.gravity > known.gravity;
            if !event.is_secret() && gravest.get(&event.hole()).is_none_or(is_graver) {
                gravest.insert(event.hole(), count);
            }
        }
        for (hole, count) in gravest {
            match counts.get_mut(&hole) {
                Some(known) if known.fate.word == count.fate.word => {
                    known.fate.chance += count.fate.chance;
                    known.outcomes += 1;
                }
                Some(known) if known.gravity >= count.gravity => {}
                _ => _ = counts.insert(hole, count),
            }
        }
    }
    let fate = |count: FateCount| Fate {
        is_sure: count.fate.is_sure && count.outcomes == outcomes.len(),
        ..count.fate
    };
    counts.into_iter().map(|(hole, count)| (hole, fate(count))).collect()
}

impl FateCount {
    fn of(event: &EventAt, chance: f64, is_sure: bool) -> Self {
        let (gravity, word) = match (event.get(), event.flash()) {
            (Some(KnockedOut { points }), _) => (Gravity::Knockout, format!("out {points:+}")),
            _ if event.get::<Wounded>().is_some() => (Gravity::Wound, "hurt".into()),
            (_, Some(flash)) => {
                (Gravity::Effect, text::printable(flash.word.trim_end_matches('!')))
            }
            (_, None) => (Gravity::Routine, event.name().replace('_', " ")),
        };
        let is_loss = event.scored() < 0;
        Self { gravity, fate: Fate { word, chance, is_sure, is_loss }, outcomes: 1 }
    }
}
