//! What a move does to each hole.

use std::{collections::BTreeMap, fmt};

use crate::{
    Outcome,
    events::{EventAt, KnockedOut, Wounded},
    game::Source,
    text,
};

const KNOCKOUT: &str = "out";

/// What a move does to one hole. It displays as a word or two, such as `out +2` or `hurt`.
#[derive(Clone, Debug, PartialEq)]
pub struct Fate {
    /// `out` or `pays` for points in the swing, `then` for points as the turn finishes, and
    /// otherwise `hurt` or the word of an event's effect.
    pub word: String,
    /// All that the mole pays in that part of the turn, by its knockout and by its abilities. So
    /// the holes and the perks together add up to what the swing scores.
    pub points: Option<i64>,
    pub chance: f64,
    /// Whether the fate is known to come about. A chance that comes from samples can't tell that.
    pub is_sure: bool,
}

impl Fate {
    /// Whether the swing itself knocks the mole out.
    pub fn is_knockout(&self) -> bool {
        self.word == KNOCKOUT
    }
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.word)?;
        self.points.map_or(Ok(()), |points| write!(f, " {points:+}"))
    }
}

/// How much an event matters. Of all the events at a hole, only the gravest is told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gravity {
    Routine,
    Effect,
    Wound,
    LaterPayment,
    Payment,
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
        for (hole, count) in gravest_in(outcome, background) {
            match counts.get_mut(&hole) {
                Some(known) if known.fate.to_string() == count.fate.to_string() => {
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

/// The gravest thing that happens at each hole in one `outcome`.
fn gravest_in(outcome: &Outcome, background: &Background) -> BTreeMap<usize, FateCount> {
    let mut gravest = BTreeMap::<usize, FateCount>::new();
    // What has been paid at each hole, in the swing and after it.
    let mut paid = BTreeMap::<(usize, bool), i64>::new();
    for (index, event) in background.news(outcome).enumerate() {
        // A perk's points are the perk's, even though a mole at some hole has set them off.
        let is_paid_by_a_perk = event.scored() != 0 && matches!(Source::of(event), Source::Perk(_));
        if event.is_secret() || is_paid_by_a_perk {
            continue;
        }
        let is_of_the_swing = index < outcome.swing_events.len();
        let sum = paid.entry((event.hole(), is_of_the_swing)).or_default();
        *sum = sum.saturating_add(event.scored());
        let (gravity, word) = describe(event, is_of_the_swing);
        if gravest.get(&event.hole()).is_none_or(|known| gravity > known.gravity) {
            let is_sure = outcome.is_exact || outcome.swing_is_certain && is_of_the_swing;
            let fate = Fate { word, points: None, chance: outcome.chance, is_sure };
            gravest.insert(event.hole(), FateCount { gravity, fate, outcomes: 1 });
        }
    }
    for (&hole, FateCount { gravity, fate, .. }) in &mut gravest {
        if *gravity >= Gravity::LaterPayment {
            fate.points = paid.get(&(hole, *gravity > Gravity::LaterPayment)).copied();
        }
    }
    gravest
}

fn describe(event: &EventAt, is_of_the_swing: bool) -> (Gravity, String) {
    let is_knockout = event.get::<KnockedOut>().is_some();
    match event.flash() {
        _ if is_knockout && is_of_the_swing => (Gravity::Knockout, KNOCKOUT.into()),
        _ if event.scored() != 0 && is_of_the_swing => (Gravity::Payment, "pays".into()),
        _ if is_knockout || event.scored() != 0 => (Gravity::LaterPayment, "then".into()),
        _ if event.get::<Wounded>().is_some() => (Gravity::Wound, "hurt".into()),
        Some(flash) => (Gravity::Effect, text::printable(flash.word.trim_end_matches('!'))),
        None => (Gravity::Routine, event.name().replace('_', " ")),
    }
}
