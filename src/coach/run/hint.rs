//! The coach's advice as an answer to the menu between two rounds.

use super::shopper::{Advice, Shopper};
use crate::{
    ModelError,
    game::{Pick, Run},
    threads::{self, IsWanted},
};

/// The games that go into one decision for a person. A hint takes two decisions at most.
const HINT_GAMES: u64 = 2_000;

/// The best action between two rounds.
#[derive(Clone, Debug)]
pub struct ChoiceHint {
    pub advice: Advice,
    /// The next answer on the way to the action.
    pub pick: Pick,
}

impl ChoiceHint {
    /// The advice does not depend on the step of the menu, so all steps of an action agree.
    pub fn of(run: &Run, is_wanted: IsWanted) -> Result<Self, ModelError> {
        let advice = Shopper::new(HINT_GAMES, threads::cores(), is_wanted).advise(run)?;
        let pick = run.pick_toward(advice.deal.action).expect("the action is open");
        Ok(Self { advice, pick })
    }
}
