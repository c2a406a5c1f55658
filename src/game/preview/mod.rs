//! What a move would do, summed up from its what-if.

mod fate;
mod job;
mod mark;
mod odds;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::{shown::ShownEvent, turn::Move};
use crate::{
    ModelError, Outcome, WhacAMoleModel,
    ecs::Aim,
    events::{EventAt, KnockedOut},
    text,
    threads::IsWanted,
};
use fate::Background;
pub use {
    fate::Fate,
    job::{PreviewJob, Previewer},
    mark::Mark,
    odds::Odds,
};

/// The previews of a board. A move that is missing has not been tried.
pub type Previews = BTreeMap<Move, Preview>;

#[derive(Clone, Debug)]
pub struct Preview {
    pub swing: Move,
    /// What the swing itself adds to the score.
    pub odds: Odds,
    /// Whether chance plays no part in the swing.
    pub is_certain: bool,
    /// False only if the mole that is swung at is sure not to be hurt.
    pub can_hurt: bool,
    /// Whether the swing is sure to wound that mole, and to knock nobody out.
    only_wounds: bool,
    /// Whether the swing may knock out or score anything besides that mole.
    sets_off_more: bool,
    /// What befalls each hole that the move reaches, then or as the turn finishes.
    pub fates: BTreeMap<usize, Fate>,
    /// What happens in the likeliest outcome. For a swing, what a wait would bring too is left out.
    pub events: Vec<ShownEvent>,
    /// Whether those events are known to happen.
    pub events_are_sure: bool,
    /// What the behaviours of the mole and its neighbours have to say.
    pub notes: Vec<String>,
    pub end: TurnEnd,
}

/// What the rest of the turn adds to the score after a move.
#[derive(Clone, Debug)]
pub struct TurnEnd {
    pub odds: Odds,
    /// Whether chance plays no part in it.
    pub is_certain: bool,
    /// Who may give or take those points, like `Thief at 2`.
    pub causes: Vec<String>,
}

/// The work that all the previews of a board share. See [`WhacAMoleModel::work`].
const BUDGET: u64 = 100_000;

impl Preview {
    /// One move, with a whole budget to itself.
    pub fn of(model: &WhacAMoleModel, swing: Move) -> Result<Self, ModelError> {
        let outcomes = model.what_if(swing)?;
        let background = match swing {
            Some(_) => Background::of(&model.what_if(None)?),
            None => Background::default(),
        };
        Ok(Self::from_outcomes(model, swing, &outcomes, &background))
    }

    /// The wait, and then the swings at the moles that are up, the `aimed` one first, for as long
    /// as the budget lasts. A move that would end in an error has no preview.
    pub fn of_board(model: &WhacAMoleModel, aimed: Move, is_wanted: IsWanted) -> Previews {
        let board = model.board();
        let mut moves: Vec<_> = board.up().map(|(hole, _)| Some(hole)).collect();
        moves.sort_by_key(|&swing| swing != aimed);
        moves.insert(0, None);
        let (start, mut previews, mut background) =
            (model.work(), Previews::new(), Background::default());
        for swing in moves {
            if !is_wanted() || swing.is_some() && swing != aimed && model.work() - start > BUDGET {
                break;
            }
            let Ok(outcomes) = model.what_if(swing) else { continue };
            previews.insert(swing, Self::from_outcomes(model, swing, &outcomes, &background));
            if swing.is_none() {
                background = Background::of(&outcomes);
            }
        }
        previews
    }

    fn from_outcomes(
        model: &WhacAMoleModel,
        swing: Move,
        outcomes: &[Outcome],
        background: &Background,
    ) -> Self {
        let is_exact = outcomes.iter().all(|outcome| outcome.is_exact);
        let is_certain = outcomes.iter().all(|outcome| outcome.swing_is_certain);
        let odds = Odds::of(outcomes, |outcome| outcome.swing_points, is_exact || is_certain);
        let likeliest = outcomes.iter().rev().max_by(|a, b| a.chance.total_cmp(&b.chance));
        let likeliest = likeliest.expect("a move has an outcome");
        let events: Vec<_> = background.news(likeliest).cloned().collect();
        let has_later_news = events.len() > likeliest.swing_events.len();
        let fates = fate::by_hole(outcomes, background, is_exact, is_certain);
        Self {
            swing,
            is_certain,
            can_hurt: outcomes.iter().any(|outcome| outcome.swing_hurt) || !odds.is_exact,
            only_wounds: outcomes.iter().all(|one| one.swing_hurt && knockouts(one).count() == 0),
            sets_off_more: outcomes.iter().any(|outcome| sets_off_more(outcome, swing)),
            odds,
            events: ShownEvent::all(&events),
            events_are_sure: is_certain && (!has_later_news || is_exact && outcomes.len() == 1),
            notes: swing.map_or(Vec::new(), |hole| notes(model, hole, fates.len() > 1)),
            fates,
            end: TurnEnd::of(outcomes, model.total_points(), is_exact, is_certain),
        }
    }
}

impl TurnEnd {
    fn of(outcomes: &[Outcome], points_now: i64, is_exact: bool, swing_is_certain: bool) -> Self {
        let added = |outcome: &Outcome| {
            outcome.board.points.saturating_sub(points_now).saturating_sub(outcome.swing_points)
        };
        let odds = Odds::of(outcomes, added, is_exact);
        let scoring = outcomes.iter().flat_map(|outcome| &outcome.later_events);
        let scoring = scoring.filter(|event| event.scored() != 0);
        let mut causes: Vec<_> = scoring.map(cause).collect();
        causes.sort();
        causes.dedup();
        let _ = swing_is_certain;
        Self {
            is_certain: odds.sure().is_some(),
            odds,
            causes: causes.into_iter().map(|(_, name)| name).collect(),
        }
    }
}

/// Who `event` happened to, after a hole to sort by. A hidden mole's hole is a secret.
fn cause(event: &EventAt) -> (Option<usize>, String) {
    match (event.kind(), event.hole()) {
        (Some(kind), _) if event.is_secret() => (None, format!("a hidden {kind}")),
        (Some(kind), hole) => (Some(hole), format!("{kind} at {hole}")),
        (None, hole) => (Some(hole), format!("hole {hole}")),
    }
}

fn knockouts(outcome: &Outcome) -> impl Iterator<Item = &EventAt> {
    outcome.swing_events.iter().filter(|event| event.get::<KnockedOut>().is_some())
}

fn sets_off_more(outcome: &Outcome, swing: Move) -> bool {
    let scores_otherwise =
        |event: &EventAt| event.get::<KnockedOut>().is_none() && event.scored() != 0;
    knockouts(outcome).enumerate().any(|(index, event)| index > 0 || Some(event.hole()) != swing)
        || outcome.swing_events.iter().any(scores_otherwise)
}

/// A mole's own notes tell only of the first hit, so they are left out if the swing `spreads`.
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
