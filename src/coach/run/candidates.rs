//! The purchases and swaps that the coach tries out, the likeliest first.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;

use crate::{
    ChaCha8Rng,
    game::{Run, RunAction, Seat, Seed},
};

/// One or two actions, and the run that they leave.
pub struct Candidate {
    pub actions: Vec<RunAction>,
    pub after: Run,
}

impl Candidate {
    /// Every purchase and training that changes the ring, and each perk that a sale makes room for.
    /// The likeliest of each family come first, then the second likeliest, and so on.
    pub fn purchases(run: &Run) -> Vec<Self> {
        let mut candidates = Vec::new();
        for action in run.actions().into_iter().map(|open| open.action) {
            match action {
                RunAction::Buy { .. } | RunAction::Train(_) => {
                    candidates.extend(Self::of(run, &[action]));
                }
                RunAction::Sell(_) if !run.has_a_free_slot() => {
                    let perks =
                        (0..run.stock().len()).map(|offer| RunAction::Buy { offer, seat: None });
                    candidates.extend(perks.filter_map(|buy| Self::of(run, &[action, buy])));
                }
                _ => {}
            }
        }
        let (had, mut family_sizes) = (run.kit(), BTreeMap::new());
        candidates
            .retain(|it| it.after.kit().moles != had.moles || it.after.kit().perks != had.perks);
        candidates.shuffle(&mut dice(run));
        candidates.sort_by_key(|candidate| doubt(run, candidate.actions[0]));
        let with_place = |candidate: Self| {
            let size = family_sizes.entry(candidate.family()).or_insert(0);
            *size += 1;
            (*size, candidate)
        };
        let mut placed = Vec::from_iter(candidates.into_iter().map(with_place));
        placed.sort_by_key(|&(place, _)| place);
        placed.into_iter().map(|(_, candidate)| candidate).collect()
    }

    /// Every swap that changes the seating, in no particular order.
    pub fn swaps(run: &Run) -> Vec<Self> {
        let moles = &run.kit().moles;
        let changes_seating = |action: &RunAction| matches!(action, RunAction::Swap(a, b) if a < b && moles[a.0] != moles[b.0]);
        let swaps = run.actions().into_iter().map(|open| open.action).filter(changes_seating);
        let mut candidates = Vec::from_iter(swaps.filter_map(|swap| Self::of(run, &[swap])));
        candidates.shuffle(&mut dice(run));
        candidates
    }

    /// `None` unless each of `actions` is open in its turn.
    fn of(run: &Run, actions: &[RunAction]) -> Option<Self> {
        let mut after = run.clone();
        actions.iter().try_for_each(|&action| after.apply(action)).ok()?;
        Some(Self { actions: actions.to_vec(), after })
    }

    /// The ways to buy one offer are a family, and so are the trainings. Without families, a mole
    /// with eight seats to try would crowd out a perk by luck alone.
    pub fn family(&self) -> Option<usize> {
        match self.actions.last() {
            Some(&RunAction::Buy { offer, .. }) => Some(offer),
            _ => None,
        }
    }
}

/// Puts candidates in another order for each decision, so that no seat is always left out.
fn dice(run: &Run) -> ChaCha8Rng {
    let deals = run.played.last().map_or(0, |played| played.deals.len());
    Seed(run.round_number() as u64).stream(deals as u64)
}

/// A first guess at how poor an action is: it is likelier to pay to give up what was cheap, and to
/// train what was dear.
fn doubt(run: &Run, action: RunAction) -> i64 {
    let price = |name| run.rules().offer(name).map_or(0, |offer| i64::from(offer.price));
    let cost_of = |Seat(seat)| {
        let mole = &run.kit().moles[seat];
        (1 + price(&mole.kind)) * i64::from(mole.rank)
    };
    match action {
        RunAction::Buy { seat: Some(seat), .. } => cost_of(seat),
        RunAction::Train(seat) => -cost_of(seat),
        RunAction::Sell(place) => price(&run.kit().perks[place]),
        _ => 0,
    }
}
