//! What a move would do, summed up from its what-if.

mod fate;
mod job;
mod mark;
mod odds;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use super::{
    receipt::{Receipt, Source},
    shown::ShownEvent,
    turn::Move,
};
use crate::{
    ModelError, Outcome, WhacAMoleModel,
    ecs::Aim,
    events::{EventAt, KnockedOut},
    model::engine::what_if::{Effort, Sandbox},
    text,
    threads::IsWanted,
};
use fate::Background;
pub use {
    fate::Fate,
    job::{PreviewJob, Previewer},
    mark::SwingMark,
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
    /// Who pays what for the swing itself, if the swing is certain.
    pub receipt: Option<Receipt>,
    /// False only if the mole that is swung at is sure not to be hurt.
    pub can_hurt: bool,
    /// See [`knockouts`].
    knockouts: Option<usize>,
    /// Whether the swing may knock out or score anything besides that mole.
    sets_off_more: bool,
    /// What happens at each hole that the move reaches, at once or as the turn finishes.
    pub fates: BTreeMap<usize, Fate>,
    /// The events of the likeliest outcome. For a swing, the events that a wait would also bring
    /// are left out.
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
    /// Whether chance plays no part in those points.
    pub is_certain: bool,
    /// Who pays what as the turn finishes, if that is certain.
    pub receipt: Option<Receipt>,
    /// Who may give or take those points, like `Thief at 2`.
    pub causes: Vec<String>,
}

/// The [work](WhacAMoleModel::work) that all the previews of a board share.
const BUDGET: u64 = 100_000;
/// A move may take one part in this many of the budget that is left, however many moves are still
/// to come. Most moves need far less, and with an even share no move on a large ring would get more
/// than one sample.
const LEAST_SHARE: u64 = 6;

impl Preview {
    /// Previews one move, which gets a whole budget to itself.
    pub fn of(model: &WhacAMoleModel, swing: Move) -> Result<Self, ModelError> {
        model.in_sandbox(|sandbox| {
            let Some(_) = swing else {
                let outcomes = sandbox.try_move(None, Effort::Within(BUDGET))?;
                return Ok(Self::from_outcomes(model, None, &outcomes, &Background::default()));
            };
            let outcomes = sandbox.try_move(swing, Effort::Within(BUDGET * 3 / 4))?;
            let waiting = sandbox.try_move(None, Effort::Within(BUDGET / 4)).unwrap_or_default();
            Ok(Self::from_outcomes(model, swing, &outcomes, &Background::of(&waiting)))
        })
    }

    /// Every move that [may differ](crate::Board::moves), for as long as the budget lasts: the wait,
    /// the `aimed` swing, the swings at moles, and then the swings at empty holes. A move that would
    /// end in an error has no preview.
    pub fn of_board(model: &WhacAMoleModel, aimed: Move, is_wanted: IsWanted) -> Previews {
        let board = model.board();
        let mut moves = Vec::from_iter(board.moves());
        moves.sort_by_key(|swing| swing.map(|hole| (*swing != aimed, board.holes[hole].is_none())));
        let try_all = |sandbox: &mut Sandbox| {
            let (mut previews, mut background) = (Previews::new(), Background::default());
            let end_of_budget = sandbox.work() + BUDGET;
            for (tried, &swing) in moves.iter().enumerate() {
                let left = end_of_budget.saturating_sub(sandbox.work());
                if !is_wanted() || left == 0 && swing != aimed {
                    break;
                }
                let share = left / LEAST_SHARE.min((moves.len() - tried) as u64);
                let Ok(outcomes) = sandbox.try_move(swing, Effort::Within(share)) else { continue };
                // A gamble that was seen to go only one way, for lack of samples, would mislead.
                if let [Outcome { is_exact: false, swing_is_certain: false, .. }] = outcomes[..] {
                    continue;
                }
                previews.insert(swing, Self::from_outcomes(model, swing, &outcomes, &background));
                if swing.is_none() {
                    background = Background::of(&outcomes);
                }
            }
            Ok(previews)
        };
        model.in_sandbox(try_all).unwrap_or_default()
    }

    fn from_outcomes(
        model: &WhacAMoleModel,
        swing: Move,
        outcomes: &[Outcome],
        background: &Background,
    ) -> Self {
        let likeliest = outcomes.iter().rev().max_by(|a, b| a.chance.total_cmp(&b.chance));
        let likeliest = likeliest.expect("a move has an outcome");
        let (is_exact, is_certain) = (likeliest.is_exact, likeliest.swing_is_certain);
        let odds = Odds::of(outcomes, |outcome| outcome.swing_points, is_exact || is_certain);
        let events: Vec<_> = background.news(likeliest).cloned().collect();
        let has_later_news = events.len() > likeliest.swing_events.len();
        let fates = fate::by_hole(outcomes, background);
        let (points_now, after_the_swing) =
            (model.total_points(), likeliest.points_after_the_swing);
        Self {
            swing,
            is_certain,
            receipt: is_certain
                .then(|| Receipt::of(&likeliest.swing_events, points_now, after_the_swing)),
            can_hurt: outcomes.iter().any(|outcome| outcome.swing_hurt) || !odds.is_exact,
            knockouts: knockouts(outcomes),
            sets_off_more: outcomes.iter().any(|outcome| sets_off_more(outcome, swing)),
            odds,
            events: ShownEvent::all(&events),
            events_are_sure: is_certain && (!has_later_news || likeliest.end_is_certain),
            notes: swing.map_or(Vec::new(), |hole| notes(model, hole, fates.len() > 1)),
            fates,
            end: TurnEnd::of(outcomes),
        }
    }
}

impl TurnEnd {
    fn of(outcomes: &[Outcome]) -> Self {
        let added =
            |outcome: &Outcome| outcome.board.points.saturating_sub(outcome.points_after_the_swing);
        let receipt_of = |outcome: &Outcome| {
            Receipt::of(&outcome.later_events, outcome.points_after_the_swing, outcome.board.points)
        };
        let odds = Odds::of(outcomes, added, outcomes.iter().all(|outcome| outcome.is_exact));
        let events = outcomes.iter().flat_map(|outcome| &outcome.later_events);
        let causes: BTreeSet<_> = events.filter(|event| event.scored() != 0).map(cause).collect();
        // Chance in the swing may decide the end too, as when a Thief dodges and then gets away.
        let is_certain = odds.sure().is_some() && outcomes.iter().all(|one| one.end_is_certain);
        // The points may be certain while chance decides who pays them.
        let is_shared =
            |receipt: &Receipt| outcomes[1..].iter().all(|one| receipt_of(one) == *receipt);
        Self {
            is_certain,
            receipt: is_certain.then(|| receipt_of(&outcomes[0])).filter(is_shared),
            odds,
            causes: causes.into_iter().map(|(_, name)| name).collect(),
        }
    }
}

/// A hole to sort by, and words for whose doing `event` is, such as `Thief at 2`.
fn cause(event: &EventAt) -> (Option<usize>, String) {
    match (Source::of(event), event.hole()) {
        (source, _) if event.kind().is_none() => (None, source.to_string()),
        (kind, _) if event.is_secret() => (None, format!("a hidden {kind}")),
        (kind, hole) => (Some(hole), format!("{kind} at {hole}")),
    }
}

fn is_knockout(event: &EventAt) -> bool {
    event.get::<KnockedOut>().is_some()
}

/// How many moles the swing knocks out, if it always hurts the mole that it is aimed at and the
/// number is the same in every outcome.
fn knockouts(outcomes: &[Outcome]) -> Option<usize> {
    let mut counts = outcomes.iter().map(|outcome| {
        outcome.swing_hurt.then(|| outcome.swing_events.iter().filter(|e| is_knockout(e)).count())
    });
    let first = counts.next()?;
    first.filter(|_| counts.all(|count| count == first))
}

fn sets_off_more(outcome: &Outcome, swing: Move) -> bool {
    let (knockouts, others): (Vec<_>, Vec<_>) =
        outcome.swing_events.iter().partition(|event| is_knockout(event));
    knockouts.len() > usize::from(outcome.swing_hurt)
        || knockouts.iter().any(|event| Some(event.hole()) != swing)
        || others.iter().any(|event| event.scored() != 0)
}

/// What the behaviours of the mole in `hole` and of its neighbours have to say. The mole's own
/// notes tell only of the first hit, so they are left out if the swing `spreads` to other holes.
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
