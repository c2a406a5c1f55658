//! Which offer to take, and which mole to give up for it.
//!
//! Each action leaves a ring, which is judged by what it scores in the next round if no goal cuts
//! that short. The trials have dice of their own, so advice knows no luck to come.

use crate::{
    ModelError,
    coach::appraise,
    game::{Deal, Definition, End, OpenAction, Pick, Run, RunAction},
    threads::IsWanted,
};

/// The work of advising a person on one choice, as a share of that of learning a game.
pub const ADVICE_EFFORT: f64 = 0.25;
/// A longer round is judged by its first turns.
const MOST_TURNS: u32 = 40;

/// An action, and what the ring that it leaves would score.
#[derive(Clone, Debug)]
pub struct Trade {
    pub deal: Deal,
    pub points: f64,
}

/// The best action between two rounds.
#[derive(Clone, Debug)]
pub struct ChoiceHint {
    pub trade: Trade,
    /// The next answer on the way to the action.
    pub pick: Pick,
}

impl Trade {
    /// The purchases and trainings that are open in `run`, and going on, best first.
    pub fn ranked(run: &Run, effort: f64, is_wanted: IsWanted) -> Result<Vec<Self>, ModelError> {
        let mut open = run.actions();
        open.retain(|it| {
            matches!(it.action, RunAction::Buy { .. } | RunAction::Train(_) | RunAction::GoOn)
        });
        let (each, mut trades) = (effort / open.len() as f64, Vec::new());
        for OpenAction { action, .. } in open {
            let (mut after, deal) = (run.clone(), run.deal(action).expect("the action is open"));
            after.apply(action).expect("the action is open");
            let round = after.round();
            let end = End { turns: Some(round.turns.min(MOST_TURNS)), target: None };
            let trial = Definition { end, ..round.definition() }.into();
            trades.push(Self {
                deal,
                points: if is_wanted() { appraise(&trial, each)? } else { 0.0 },
            });
        }
        trades.sort_by(|a, b| b.points.total_cmp(&a.points));
        Ok(trades)
    }
}

impl ChoiceHint {
    pub fn of(run: &Run, is_wanted: IsWanted) -> Result<Self, ModelError> {
        let trade = Trade::ranked(run, ADVICE_EFFORT, is_wanted)?.swap_remove(0);
        Ok(Self { pick: run.pick_toward(trade.deal.action).expect("the action is open"), trade })
    }
}
