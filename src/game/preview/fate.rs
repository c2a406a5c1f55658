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
    /// Whether it is known to come about, which a chance from samples can't tell.
    pub is_sure: bool,
    pub is_loss: bool,
}

/// Of all that befalls a hole, only the gravest is told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gravity {
    Routine,
    Effect,
    Wound,
    Knockout,
}

/// What may happen as the turn finishes even if the player waits, by hole. No swing is to be
/// blamed for it.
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

/// One fate of a hole, and the outcomes that have it.
struct Tally {
    gravity: Gravity,
    fate: Fate,
    outcomes: usize,
}

/// For each hole, the gravest thing that may befall it, with the chance of just that.
pub(super) fn by_hole(outcomes: &[Outcome], background: &Background) -> BTreeMap<usize, Fate> {
    let mut tallies = BTreeMap::<usize, Tally>::new();
    for outcome in outcomes {
        let mut gravest = BTreeMap::<usize, Tally>::new();
        for (index, event) in background.news(outcome).enumerate() {
            let is_of_the_swing = index < outcome.swing_events.len();
            let is_known = outcome.is_exact || outcome.swing_is_certain && is_of_the_swing;
            let tally = Tally::of(event, outcome.chance, is_known);
            let is_graver = |known: &Tally| tally.gravity > known.gravity;
            if !event.is_secret() && gravest.get(&event.hole()).is_none_or(is_graver) {
                gravest.insert(event.hole(), tally);
            }
        }
        for (hole, tally) in gravest {
            match tallies.get_mut(&hole) {
                Some(known) if known.fate.word == tally.fate.word => {
                    known.fate.chance += tally.fate.chance;
                    known.outcomes += 1;
                }
                Some(known) if known.gravity >= tally.gravity => {}
                _ => _ = tallies.insert(hole, tally),
            }
        }
    }
    let fate = |tally: Tally| Fate {
        is_sure: tally.fate.is_sure && tally.outcomes == outcomes.len(),
        ..tally.fate
    };
    tallies.into_iter().map(|(hole, tally)| (hole, fate(tally))).collect()
}

impl Tally {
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
