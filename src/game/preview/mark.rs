//! The short word on a swing that stands beside a hole, in every view.

use super::{Preview, Previews};
use crate::{Board, MoleView};

/// How a swing at a mole differs from knocking it out for its own worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SwingMark {
    /// The swing has not been previewed, so it might do anything.
    Untried,
    /// The swing is sure to score the mole's own worth, and nothing else.
    Usual,
    /// The swing is sure to wound the mole, and to score nothing.
    Wounds,
    /// The swing is sure not to hurt the mole, and to score nothing.
    Harmless,
    /// The swing is sure not to hurt the mole, but scores this on average in other ways.
    HarmlessBut(f64),
    /// The swing is sure to score this in total. A chain gets this mark even if it adds up to the
    /// mole's own worth.
    Total(i64),
    /// Chance decides whether the swing scores the mole's own worth or nothing.
    Gamble,
    /// Chance decides, and the swing scores this on average.
    Average(f64),
}

impl SwingMark {
    /// The mark of a swing at `hole`. A hole with no standing mole has a mark only if a swing there
    /// may score, as it does with a perk that answers misses.
    pub fn at(board: &Board, hole: usize, previews: &Previews) -> Option<Self> {
        let preview = previews.get(&Some(hole));
        if let Some(mole) = board.holes[hole].as_ref().filter(|mole| !mole.is_knocked_out) {
            return Some(Self::of(mole, preview));
        }
        let Some(Preview { odds, .. }) = preview else {
            return board.misses_matter.then_some(Self::Untried);
        };
        match odds.sure() {
            Some(0) => None,
            Some(points) => Some(Self::Total(points)),
            None => Some(Self::Average(odds.mean())),
        }
    }

    /// The mark of a swing at `mole`, which is standing, from the `preview` of that swing.
    pub fn of(mole: &MoleView, preview: Option<&Preview>) -> Self {
        let Some(preview @ Preview { odds, can_hurt, sets_off_more, .. }) = preview else {
            return Self::Untried;
        };
        let is_own_or_nothing = |&(points, _): &(i64, f64)| points == mole.points || points == 0;
        match (can_hurt, odds.sure(), sets_off_more) {
            (false, Some(0), false) => Self::Harmless,
            (false, ..) => Self::HarmlessBut(odds.mean()),
            (true, Some(0), false) if preview.knockouts == Some(0) => Self::Wounds,
            (true, Some(points), false)
                if points == mole.points && preview.knockouts == Some(1) =>
            {
                Self::Usual
            }
            (true, Some(points), _) => Self::Total(points),
            (true, None, false) if odds.is_exact && odds.each.iter().all(is_own_or_nothing) => {
                Self::Gamble
            }
            (true, None, _) => Self::Average(odds.mean()),
        }
    }
}
