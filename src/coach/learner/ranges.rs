//! How far the figures of a board range in one game. Features are scaled by these ranges, so that
//! they have a similar size in every game.

use std::collections::BTreeMap;

use super::{features::kind_key, weights::FeatureKey};
use crate::{Board, MoleView};

/// The size that the largest figure of a game is scaled to.
const FULL_SCALE: f32 = 4.0;

#[derive(Clone, Default)]
pub struct Ranges {
    kinds: BTreeMap<FeatureKey, KindRange>,
    /// For each name of a mark, the size of the largest number that has been seen.
    marks: BTreeMap<FeatureKey, f32>,
    /// Whether the game has seats, and a mole has been seen outside of the seat that it began in.
    pub seating_changes: bool,
}

#[derive(Clone, Copy, Default)]
pub struct KindRange {
    /// The largest change of worth that has been seen.
    gain: f32,
    /// Whether a mole has been seen to turn into this kind, or out of it.
    pub comes_and_goes: bool,
}

impl Ranges {
    /// Widens the ranges to cover `board`, in a game that began at `start`.
    pub fn observe(&mut self, board: &Board, start: &Board) {
        let mut counts = BTreeMap::<FeatureKey, isize>::new();
        start.moles().for_each(|mole| *counts.entry(kind_key(mole)).or_default() -= 1);
        for mole in board.moles() {
            let range = self.kinds.entry(kind_key(mole)).or_default();
            range.gain = range.gain.max(gain(mole).abs());
            *counts.entry(kind_key(mole)).or_default() += 1;
        }
        let mole_in = |board: &Board, hole| board.mole_in(hole).map(|mole| mole.id);
        let has_changed = |hole| mole_in(board, hole) != mole_in(start, hole);
        self.seating_changes |= board.has_seats && (0..board.holes.len()).any(has_changed);
        let of_holes = board.hole_marks.iter().map(|(_, mark)| mark);
        for mark in board.moles().flat_map(|mole| &mole.marks).chain(&board.marks).chain(of_holes) {
            let largest = self.marks.entry(FeatureKey::of(mark.what)).or_default();
            *largest = largest.max(mark.number.unsigned_abs() as f32);
        }
        for (kind, _) in counts.into_iter().filter(|&(_, change)| change != 0) {
            self.kinds.entry(kind).or_default().comes_and_goes = true;
        }
    }

    pub fn scale_mark(&self, name: FeatureKey, number: i64) -> f32 {
        scaled(number as f32, self.marks.get(&name).copied().unwrap_or(0.0))
    }

    pub fn of_kind(&self, kind: FeatureKey) -> KindRange {
        self.kinds.get(&kind).copied().unwrap_or(KindRange { gain: 0.0, comes_and_goes: true })
    }
}

impl KindRange {
    pub fn can_gain(self) -> bool {
        self.gain != 0.0
    }

    /// What `mole` has gained in worth, scaled to this kind's range.
    pub fn gain(self, mole: &MoleView) -> f32 {
        scaled(gain(mole), self.gain)
    }
}

fn gain(mole: &MoleView) -> f32 {
    mole.points.saturating_sub(mole.kind.points_at(mole.rank)) as f32
}

/// Scales `figure` by the `largest` that has been seen. Good play may go far past that, so the
/// result is clamped: a feature that is far larger than the others would drown them.
fn scaled(figure: f32, largest: f32) -> f32 {
    match figure {
        0.0 => 0.0,
        _ if largest == 0.0 => figure.signum(),
        _ => FULL_SCALE * (figure / largest).clamp(-8.0, 8.0),
    }
}
