//! The coach's advice as an answer to the menu between two rounds.

use super::{
    shopper::{Advice, Shopper},
    sketch::Style,
};
use crate::{
    ModelError,
    game::{Pick, Run, RunAction},
    threads::{self, IsWanted},
};

/// The games that go into one decision for a person. A hint takes three decisions at most.
const HINT_GAMES: u64 = 1_600;
/// A purchase that the player has begun is as good as the best one if its gain is at most this much
/// smaller. The coach could not tell the two apart.
const SLACK: f64 = 0.03;

/// The best action between two rounds.
#[derive(Clone, Debug)]
pub struct ChoiceHint {
    pub advice: Advice,
    /// The next answer on the way to the action.
    pub pick: Pick,
}

impl ChoiceHint {
    pub fn of(run: &Run, is_wanted: IsWanted) -> Result<Self, ModelError> {
        Self::by(&mut Shopper::new(HINT_GAMES, Style::Patient, threads::cores(), is_wanted), run)
    }

    /// The best action does not depend on the step of the menu, so all its steps get the same advice.
    /// A player who has begun another action is sent back only if finishing it would be a loss.
    pub(super) fn by(shopper: &mut Shopper, run: &Run) -> Result<Self, ModelError> {
        let mut advice = shopper.advise(run)?;
        let is_begun = |action| {
            action != RunAction::GoOn && run.pick_toward(action).is_some_and(|it| it != Pick::Back)
        };
        match advice.deal.action {
            action if action == RunAction::GoOn || is_begun(action) => {}
            RunAction::Swap(one, other) => {
                let mirrored = Some(RunAction::Swap(other, one)).filter(|&swap| is_begun(swap));
                advice.deal = mirrored.and_then(|swap| run.deal(swap)).unwrap_or(advice.deal);
            }
            _ => {
                let begun = shopper.spending(run, is_begun)?;
                advice = begun.filter(|begun| is_no_loss(run, begun, &advice)).unwrap_or(advice);
            }
        }
        let pick = run.pick_toward(advice.deal.action).expect("the action is open");
        Ok(Self { advice, pick })
    }
}

/// Whether the `begun` purchase is about as good as the `best`, or leaves the tickets for that too.
fn is_no_loss(run: &Run, begun: &Advice, best: &Advice) -> bool {
    let can_have_both =
        run.rules().shop.is_some() && begun.deal.price + best.deal.price <= run.kit().tickets;
    can_have_both || begun.gain >= best.gain - SLACK
}
