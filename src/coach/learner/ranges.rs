//! How far the figures of a board range in one game, so that features are of a like size in all.

use std::collections::BTreeMap;

use super::{features::kind_key, weights::Key};
use crate::{Board, MoleView};

/// The size that the largest figure of a game is scaled to.
const FULL_SCALE: f32 = 4.0;

#[derive(Clone, Default)]
pub struct Ranges {
    kinds: BTreeMap<Key, KindRange>,
    /// For each name of a mark, the size of the largest number that has been seen.
    marks: BTreeMap<Key, f32>,
}

#[derive(Clone, Copy, Default)]
pub struct KindRange {
    /// The largest change of worth that has been seen.
    gain: f32,
    /// Whether a mole has been seen to become one, or to cease to be one.
    pub comes_and_goes: bool,
}

impl Ranges {
    /// Takes note of `board`, in a game that began at `start`.
    pub fn observe(&mut self, board: &Board, start: &Board) {
        let mut counts = BTreeMap::<Key, isize>::new();
        start.moles().for_each(|mole| *counts.entry(kind_key(mole)).or_default() -= 1);
        for mole in board.moles() {
            let range = self.kinds.entry(kind_key(mole)).or_default();
            range.gain = range.gain.max(gain(mole).abs());
            *counts.entry(kind_key(mole)).or_default() += 1;
        }
        let of_holes = board.hole_marks.iter().map(|(_, mark)| mark);
        for mark in board.moles().flat_map(|mole| &mole.marks).chain(&board.marks).chain(of_holes) {
            let largest = self.marks.entry(Key::of(mark.what)).or_default();
            *largest = largest.max(mark.number.unsigned_abs() as f32);
        }
        for (kind, _) in counts.into_iter().filter(|&(_, change)| change != 0) {
            self.kinds.entry(kind).or_default().comes_and_goes = true;
        }
    }

    pub fn scale_mark(&self, name: Key, number: i64) -> f32 {
        scaled(number as f32, self.marks.get(&name).copied().unwrap_or(0.0))
    }

    pub fn of_kind(&self, kind: Key) -> KindRange {
        self.kinds.get(&kind).copied().unwrap_or(KindRange { gain: 0.0, comes_and_goes: true })
    }
}

impl KindRange {
    pub fn can_gain(self) -> bool {
        self.gain != 0.0
    }

    /// What `mole` has gained in worth, to scale.
    pub fn gain(self, mole: &MoleView) -> f32 {
        scaled(gain(mole), self.gain)
    }
}

fn gain(mole: &MoleView) -> f32 {
    mole.points.saturating_sub(mole.kind.points()) as f32
}

/// Good play may go past all that was seen, but a feature far larger than the others would drown
/// them.
fn scaled(figure: f32, largest: f32) -> f32 {
    match figure {
        0.0 => 0.0,
        _ if largest == 0.0 => figure.signum(),
        _ => FULL_SCALE * (figure / largest).clamp(-8.0, 8.0),
    }
}
