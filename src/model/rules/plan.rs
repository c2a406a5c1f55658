//! Who pops up.

use rand::{RngExt, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use crate::model::{components::MoleState, observe::mole_info::MoleInfo};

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
    /// A repeated hole or a mole that is up is ignored. A hole outside the ring fails the turn.
    fn choose_moles_to_popup(
        &mut self,
        moles: &[MoleInfo],
        current_turn: u64,
        rng: &mut ChaCha8Rng,
    ) -> Vec<usize>;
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
        let hidden = hidden_holes(moles);
        if hidden.is_empty() {
            return hidden;
        }
        let fewest = usize::from(current_turn == 1);
        let count = rng.random_range(fewest..=fewest.max(hidden.len() / 2));
        choose(hidden, count, rng)
    }
}

/// Pops up a number of moles that is uniform within a range, or all the hidden ones if there are
/// fewer. The choice of that many is uniform too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PopUps {
    pub least: usize,
    pub most: usize,
}

impl MolePopupPlan for PopUps {
    fn choose_moles_to_popup(
        &mut self,
        moles: &[MoleInfo],
        _: u64,
        rng: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        let count = rng.random_range(self.least..=self.most);
        choose(hidden_holes(moles), count, rng)
    }
}

fn hidden_holes(moles: &[MoleInfo]) -> Vec<usize> {
    let mut holes: Vec<_> = (0..moles.len()).collect();
    holes.retain(|&hole| moles[hole].state() == MoleState::Inactive);
    holes
}

fn choose(mut holes: Vec<usize>, count: usize, rng: &mut ChaCha8Rng) -> Vec<usize> {
    let (chosen, _) = holes.partial_shuffle(rng, count);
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
