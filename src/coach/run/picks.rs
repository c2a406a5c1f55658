//! Who makes a bot's choices between the rounds.

use super::shopper::Shopper;
use crate::{
    ChaCha8Rng, ModelError, RngExt,
    game::{ChoiceStep, Pick, Run, RunAction, Seat},
};

/// All but the first two leave out one part of the coach's shopping, to show what that part is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Picks {
    /// The coach buys, trains, rerolls and seats
    Coach,
    /// Buys and seats at random
    Random,
    /// The coach buys, and the seats are shuffled
    RandomSeats,
    /// Buys at random, and the coach seats
    RandomBuys,
    /// The coach shops, but never rerolls
    NoRerolls,
    /// The coach shops, but never trains
    NoTraining,
}

impl Picks {
    /// Makes the whole choice that `run` awaits, so that the next round can start.
    pub(super) fn choose(
        self,
        run: &mut Run,
        shopper: &mut Shopper,
        rng: &mut ChaCha8Rng,
    ) -> Result<(), ModelError> {
        match self {
            Self::Random | Self::RandomBuys => buy_at_random(run, rng),
            _ => spend(run, shopper, |action| self.allows(action))?,
        }
        match self {
            Self::Random | Self::RandomSeats => seat_at_random(run, rng),
            _ => seat(run, shopper)?,
        }
        // In a run with no shop, taking an offer has already ended the choice.
        let _ = run.apply(RunAction::GoOn);
        Ok(())
    }

    fn allows(self, action: RunAction) -> bool {
        !matches!(
            (self, action),
            (Self::NoRerolls, RunAction::Reroll) | (Self::NoTraining, RunAction::Train(_))
        )
    }
}

/// Follows the coach for as long as it would spend tickets on an action that `is_allowed`.
pub fn spend(
    run: &mut Run,
    shopper: &mut Shopper,
    is_allowed: impl Fn(RunAction) -> bool,
) -> Result<(), ModelError> {
    while let Some(advice) = shopper.spending(run, &is_allowed)? {
        run.apply(advice.deal.action).expect("the action is open");
    }
    Ok(())
}

/// Follows the coach for as long as it would swap two seats.
pub fn seat(run: &mut Run, shopper: &mut Shopper) -> Result<(), ModelError> {
    while let Some(advice) = shopper.swap(run)? {
        run.apply(advice.deal.action).expect("the action is open");
    }
    Ok(())
}

/// Buys any offer or trains any mole, until nothing more can be had.
fn buy_at_random(run: &mut Run, rng: &mut ChaCha8Rng) {
    while let Some(choice) = run.choice() {
        let is_purchase = |&option: &usize| {
            let step = choice.options[option].step;
            matches!(step, ChoiceStep::Buy(_) | ChoiceStep::Train | ChoiceStep::Seat(_))
        };
        let options = Vec::from_iter((0..choice.options.len()).filter(is_purchase));
        if options.is_empty() {
            return;
        }
        let option = options[rng.random_range(0..options.len())];
        run.pick(Pick::Option(option)).expect("it is one of the options");
    }
}

/// Makes every seating equally likely, in a run that allows swaps.
fn seat_at_random(run: &mut Run, rng: &mut ChaCha8Rng) {
    if run.deal(RunAction::Swap(Seat(0), Seat(0))).is_none() {
        return;
    }
    for last in (1..run.kit().moles.len()).rev() {
        let swap = RunAction::Swap(Seat(rng.random_range(0..=last)), Seat(last));
        run.apply(swap).expect("any two seats can be swapped");
    }
}
