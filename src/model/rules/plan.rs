//! Who pops up.

use rand::{RngExt, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::model::{
    components::MoleState,
    observe::{board::Board, mole_info::MoleInfo},
};

/// Chooses the moles that pop up as a turn starts.
///
/// ```
/// use whacamole::{ChaCha8Rng, MoleInfo, MolePopupPlan};
///
/// /// One hole a turn, round and round.
/// struct Clockwise;
///
/// impl MolePopupPlan for Clockwise {
///     fn choose_moles_to_popup(
///         &mut self,
///         moles: &[MoleInfo],
///         current_turn: u64,
///         _rng: &mut ChaCha8Rng,
///     ) -> Vec<usize> {
///         vec![current_turn as usize % moles.len()]
///     }
/// }
/// ```
pub trait MolePopupPlan: Send + Sync + 'static {
    /// Returns holes, as indices into `moles`, which have just been shuffled.
    ///
    /// A repeated hole or a mole that is up or asleep is ignored. A hole outside the ring fails
    /// the turn.
    fn choose_moles_to_popup(
        &mut self,
        moles: &[MoleInfo],
        current_turn: u64,
        rng: &mut ChaCha8Rng,
    ) -> Vec<usize>;

    /// Like [`choose_moles_to_popup`](Self::choose_moles_to_popup), in a turn for which abilities
    /// have asked for `extra` more pop-ups. A negative number asks for fewer.
    ///
    /// By default, moles are added to the plan's own choice or taken from it at random.
    fn choose_with_extra(
        &mut self,
        moles: &[MoleInfo],
        current_turn: u64,
        extra: i64,
        rng: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        let holes = self.choose_moles_to_popup(moles, current_turn, rng);
        if extra == 0 {
            return holes;
        }
        let (chosen, others): (Vec<_>, _) =
            ready_holes(moles).into_iter().partition(|hole| holes.contains(hole));
        if extra > 0 {
            [holes, choose(others, 0, extra, rng)].concat()
        } else {
            choose(chosen.clone(), chosen.len(), extra, rng)
        }
    }
}

/// A plan that is chosen at run time.
impl MolePopupPlan for Box<dyn MolePopupPlan> {
    fn choose_moles_to_popup(
        &mut self,
        moles: &[MoleInfo],
        current_turn: u64,
        rng: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        self.as_mut().choose_moles_to_popup(moles, current_turn, rng)
    }

    fn choose_with_extra(
        &mut self,
        moles: &[MoleInfo],
        current_turn: u64,
        extra: i64,
        rng: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        self.as_mut().choose_with_extra(moles, current_turn, extra, rng)
    }
}

/// Pops up from none to half of the hidden moles, and at least one on turn 1.
///
/// The number is uniform, and so is the choice of that many.
#[derive(Clone, Copy, Debug, Default)]
pub struct SimpleMolePopupPlan;

impl MolePopupPlan for SimpleMolePopupPlan {
    fn choose_moles_to_popup(
        &mut self,
        moles: &[MoleInfo],
        current_turn: u64,
        rng: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        let hidden = ready_holes(moles);
        if hidden.is_empty() {
            return hidden;
        }
        let PopUps { least, most } = PopUps::simple(hidden.len(), current_turn);
        let count = rng.random_range(least..=most);
        choose(hidden, count, 0, rng)
    }
}

/// Pops up a number of moles that is uniform within a range, or all the hidden ones if there are
/// fewer. The choice of that many is uniform too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PopUps {
    pub least: usize,
    pub most: usize,
}

impl PopUps {
    /// The range of [`SimpleMolePopupPlan`].
    fn simple(hidden: usize, turn: u64) -> Self {
        let least = usize::from(turn == 1);
        Self { least, most: least.max(hidden / 2) }
    }
}

impl MolePopupPlan for PopUps {
    fn choose_moles_to_popup(
        &mut self,
        moles: &[MoleInfo],
        current_turn: u64,
        rng: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        self.choose_with_extra(moles, current_turn, 0, rng)
    }

    // The number that this plan draws may exceed the number of hidden moles, so `extra` has to be
    // added to the draw and not to the choice.
    fn choose_with_extra(
        &mut self,
        moles: &[MoleInfo],
        _: u64,
        extra: i64,
        rng: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        let count = rng.random_range(self.least..=self.most);
        choose(ready_holes(moles), count, extra, rng)
    }
}

impl Board {
    /// Whether the player can know, between turns, what the next pop-ups will show. That is so if
    /// nobody will come up, or if everybody will and no hole holds a surprise. With no `plan`, the
    /// simple plan is meant.
    pub(crate) fn pop_ups_are_certain(&self, plan: Option<PopUps>) -> bool {
        let ready = self.hidden.iter().filter(|mole| !mole.is_asleep()).count();
        let PopUps { least, most } = plan.unwrap_or_else(|| PopUps::simple(ready, self.turn));
        let [least, most] = [least, most].map(|count| with_extra(count, self.extra_pop_ups));
        ready == 0 || most == 0 || least >= ready && self.hidden_are_alike()
    }
}

/// The holes of the moles that are hidden and awake.
fn ready_holes(moles: &[MoleInfo]) -> Vec<usize> {
    let mut holes: Vec<_> = (0..moles.len()).collect();
    holes.retain(|&hole| moles[hole].state() == MoleState::Inactive && moles[hole].sleep() == 0);
    holes
}

fn with_extra(count: usize, extra: i64) -> usize {
    usize::try_from((count as u64).saturating_add_signed(extra)).unwrap_or(usize::MAX)
}

fn choose(mut holes: Vec<usize>, count: usize, extra: i64, rng: &mut ChaCha8Rng) -> Vec<usize> {
    let (chosen, _) = holes.partial_shuffle(rng, with_extra(count, extra));
    chosen.sort_unstable();
    chosen.to_vec()
}

#[cfg(test)]
mod tests {
    use approx::assert_abs_diff_eq;

    use super::*;
    use crate::{Kind, SeedableRng, testing::Scene};

    #[test]
    fn pop_ups_are_uniform_in_number_and_choice_and_stop_at_the_hidden() {
        let scene = Scene::new(vec![Kind::simple(); 4]).up([1]);
        let (moles, mut rng) = (scene.moles_info(), ChaCha8Rng::seed_from_u64(1));
        let (mut numbers, mut holes) = ([0.0; 4], [0.0; 4]);
        for _ in 0..4_000 {
            let chosen = PopUps { least: 1, most: 4 }.choose_moles_to_popup(&moles, 1, &mut rng);
            numbers[chosen.len()] += 1.0;
            chosen.iter().for_each(|&hole| holes[hole] += 1.0);
        }
        // Four standard deviations.
        assert_abs_diff_eq!(numbers[..], [0.0, 1e3, 1e3, 2e3][..], epsilon = 127.0);
        assert_abs_diff_eq!(holes[..], [3e3, 0.0, 3e3, 3e3][..], epsilon = 110.0);
    }
}
