//! What a swing would do, summed up from its what-if.

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::shown::ShownEvent;
use crate::{
    ModelError, Outcome, WhacAMoleModel,
    ecs::Aim,
    events::{EventAt, KnockedOut, Wounded},
    text,
};

#[derive(Clone, Debug)]
pub struct Preview {
    pub hole: usize,
    /// What the swing itself adds to the score on average.
    pub points: f64,
    /// Whether chance plays no part in the swing.
    pub is_certain: bool,
    /// Each number of points that the swing may add, most first, with its chance.
    pub odds: Vec<(i64, f64)>,
    /// What the rest of the turn then adds on average.
    pub later_points: f64,
    /// Whether the mole that is swung at might be hurt.
    pub can_hurt: bool,
    /// What befalls each hole that the swing reaches, then or as the turn finishes.
    pub fates: BTreeMap<usize, Fate>,
    /// What happens in the likeliest outcome, but for what waiting would bring too.
    pub events: Vec<ShownEvent>,
    /// What the behaviours of the mole and its neighbours have to say.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fate {
    /// `out +2`, `hurt`, or the word of an event's effect.
    pub word: String,
    pub chance: f64,
    pub is_loss: bool,
}

/// On a larger ring, only the swing that is aimed is previewed.
const MOST_HOLES: usize = 24;

impl Preview {
    /// Those of the swings at the moles that are up, or on a large ring just at the one that is
    /// `aimed` at. A swing that would end in an error has none.
    pub fn of_all(model: &WhacAMoleModel, aimed: Option<usize>) -> Vec<Self> {
        let board = model.board();
        let holes = board.up().map(|(hole, _)| hole);
        let holes: Vec<_> =
            holes.filter(|&hole| board.holes.len() <= MOST_HOLES || Some(hole) == aimed).collect();
        let Some(Ok(waiting)) = holes.first().map(|_| model.what_if(None)) else {
            return Vec::new();
        };
        holes.into_iter().filter_map(|hole| Self::of(model, hole, &waiting).ok()).collect()
    }

    /// `waiting` is the what-if of the same turn with no swing.
    pub fn of(
        model: &WhacAMoleModel,
        hole: usize,
        waiting: &[Outcome],
    ) -> Result<Self, ModelError> {
        let outcomes = model.what_if(Some(hole))?;
        let mean = |figure: &dyn Fn(&Outcome) -> f64| {
            outcomes.iter().map(|outcome| outcome.chance * figure(outcome)).sum::<f64>()
        };
        let mut odds = BTreeMap::new();
        outcomes.iter().for_each(|one| *odds.entry(one.swing_points).or_default() += one.chance);
        let odds: Vec<_> = odds.into_iter().rev().collect();
        let points = match odds[..] {
            [(only, _)] => only as f64,
            _ => mean(&|outcome| outcome.swing_points as f64),
        };
        let later = |one: &Outcome| {
            (i128::from(one.board.points)
                - i128::from(model.total_points())
                - i128::from(one.swing_points)) as f64
        };
        let is_sure =
            |one: &Outcome| !one.drew[0] && !one.swing_rolled && one.has_same_swing(&outcomes[0]);
        let anyway = Anyway::of(waiting);
        let likeliest = outcomes.iter().rev().max_by(|a, b| a.chance.total_cmp(&b.chance));
        let likeliest: Vec<_> =
            likeliest.iter().flat_map(|one| anyway.news(one)).cloned().collect();
        let fates = fates(&outcomes, &anyway);
        Ok(Self {
            hole,
            points,
            is_certain: outcomes.iter().all(is_sure),
            odds,
            later_points: mean(&later),
            can_hurt: outcomes.iter().any(|outcome| outcome.swing_hurt),
            events: ShownEvent::all(&likeliest),
            notes: notes(model, hole, fates.len() > 1),
            fates,
        })
    }
}

/// What may happen as the turn finishes even with no swing, by hole.
struct Anyway<'a>(BTreeMap<usize, Vec<&'a EventAt>>);

impl<'a> Anyway<'a> {
    fn of(waiting: &'a [Outcome]) -> Self {
        let mut by_hole = BTreeMap::<_, Vec<_>>::new();
        for event in waiting.iter().flat_map(|outcome| &outcome.later_events) {
            let events = by_hole.entry(event.hole()).or_default();
            if !events.contains(&event) {
                events.push(event);
            }
        }
        Self(by_hole)
    }

    /// The events of `outcome` that are the swing's doing.
    fn news<'o>(&self, outcome: &'o Outcome) -> impl Iterator<Item = &'o EventAt> {
        let later = outcome.later_events.iter().filter(|event| {
            let is_usual = self.0.get(&event.hole()).is_some_and(|usual| usual.contains(event));
            !is_usual && !event.is_secret() && event.flash().is_some()
        });
        outcome.swing_events.iter().chain(later)
    }
}

/// For each hole, the gravest thing that may befall it, with the chance of just that.
fn fates(outcomes: &[Outcome], anyway: &Anyway) -> BTreeMap<usize, Fate> {
    let mut fates = BTreeMap::<usize, (u8, Fate)>::new();
    for outcome in outcomes {
        let mut own = BTreeMap::<usize, (u8, Fate)>::new();
        for event in anyway.news(outcome).filter(|event| !event.is_secret()) {
            let (gravity, word, is_loss) = match (event.get(), event.flash()) {
                (Some(&KnockedOut { points }), _) => (3, format!("out {points:+}"), points < 0),
                _ if event.get::<Wounded>().is_some() => (2, "hurt".into(), false),
                (_, Some(flash)) => (1, text::printable(flash.word.trim_end_matches('!')), false),
                (_, None) => (0, event.name().replace('_', " "), false),
            };
            if own.get(&event.hole()).is_none_or(|&(graver, _)| gravity > graver) {
                own.insert(event.hole(), (gravity, Fate { word, chance: outcome.chance, is_loss }));
            }
        }
        for (hole, (gravity, fate)) in own {
            match fates.get_mut(&hole) {
                Some((_, known)) if known.word == fate.word => known.chance += fate.chance,
                Some((graver, _)) if *graver >= gravity => {}
                _ => _ = fates.insert(hole, (gravity, fate)),
            }
        }
    }
    fates.into_iter().map(|(hole, (_, fate))| (hole, fate)).collect()
}

/// Where the swing `spreads`, the mole's own notes tell only of its start, and would mislead.
fn notes(model: &WhacAMoleModel, hole: usize, spreads: bool) -> Vec<String> {
    let (board, moles) = (model.board(), model.moles_info());
    if board.holes[hole].as_ref().is_none_or(|mole| mole.is_knocked_out) {
        return Vec::new();
    }
    let of = |hole: usize, at_neighbour| {
        let neighbours = board.standing_beside(hole).map(|(hole, _)| hole).collect();
        moles[hole].current_kind().notes(&Aim { at_neighbour, neighbours }).collect::<Vec<_>>()
    };
    let neighbours = board.standing_beside(hole).flat_map(|(next, mole)| {
        of(next, true).into_iter().map(move |note| format!("{} at {next} {note}", mole.kind))
    });
    neighbours
        .chain(of(hole, false).into_iter().filter(|_| !spreads))
        .map(|note| text::printable(&note))
        .collect()
}
