//! What there is to notice on a board, in any game.

use std::collections::BTreeMap;

use super::weights::{Feature, Key};
use crate::{Board, MoleView};

/// With more moles up, only those that are near each other are taken in pairs.
const MOST_FOR_ALL_PAIRS: usize = 7;

/// What is usual for each kind in one game.
#[derive(Clone, Default)]
pub struct Norms(BTreeMap<Key, Norm>);

#[derive(Clone, Copy, Default)]
struct Norm {
    /// The largest change of worth that has been seen.
    gain: f32,
    /// Whether a mole has been seen to become one.
    is_a_form: bool,
}

impl Norms {
    /// Takes note of `board`, in a game that began at `start`.
    pub fn observe(&mut self, board: &Board, start: &Board) {
        let mut counts = BTreeMap::<Key, isize>::new();
        start.moles().for_each(|mole| *counts.entry(kind(mole)).or_default() -= 1);
        for mole in board.moles() {
            let norm = self.0.entry(kind(mole)).or_default();
            norm.gain = norm.gain.max(gain(mole).abs());
            *counts.entry(kind(mole)).or_default() += 1;
        }
        for (kind, _) in counts.into_iter().filter(|&(_, change)| change != 0) {
            self.0.entry(kind).or_default().is_a_form = true;
        }
    }
}

/// A mole that is up.
struct Up {
    hole: usize,
    kind: Key,
    /// Its kind, hit points and turns.
    state: Key,
}

/// How much of a game is left, from 1 up.
#[derive(Clone, Copy)]
pub enum Clock {
    Turns(f32),
    Progress(f32),
}

/// Adds the features of `board` to `out`.
pub fn notice(board: &Board, clock: Clock, norms: &Norms, out: &mut Vec<Feature>) {
    // All moles that will outlast the game have equally long.
    let (clock, most_turns) = match clock {
        Clock::Turns(turns) => (turns, (turns as u32).max(3) + 1),
        Clock::Progress(steps) => (steps, u32::MAX),
    };
    let near_end = (clock < 3.5).then_some(clock as u64);
    out.extend(between(clock, 2).map(|(knot, share)| Key(1).and(knot).with(2.0 * share)));

    let mut up = Vec::with_capacity(board.holes.len());
    let holes = board.up().map(|(hole, mole)| (Some(hole), mole));
    for (hole, mole) in holes.chain(board.hidden.iter().map(|mole| (None, mole))) {
        let kind = kind(mole);
        let norm = norms.0.get(&kind).copied().unwrap_or(Norm { gain: 0.0, is_a_form: true });
        let gain = match gain(mole) {
            0.0 => 0.0,
            gain if norm.gain == 0.0 => gain.signum(),
            gain => 4.0 * gain / norm.gain,
        };
        // What lasts is worth more the longer the game has to go.
        for (knot, share) in between(clock, 1) {
            out.extend((gain != 0.0).then(|| kind.and(2).and(knot).with(gain * share)));
            out.extend(norm.is_a_form.then(|| kind.and(3).and(knot).with(share)));
        }
        let Some(hole) = hole else { continue };

        let turns = mole.turns_left.min(most_turns);
        let state = kind.and(rounded(mole.hit_points)).and(rounded(turns));
        out.push(state.with(1.0));
        out.extend(near_end.map(|clock| state.and(4).and(clock).with(1.0)));
        if gain != 0.0 {
            out.push(state.and(5).with(gain));
            out.extend(near_end.map(|clock| state.and(6).and(clock).with(gain)));
        }
        // Whether to let a mole grow depends on the time left, even before it has begun to.
        if gain != 0.0 || norm.gain != 0.0 {
            out.extend(between(clock, 0).map(|(knot, share)| state.and(14).and(knot).with(share)));
        }
        // A hit that did no damage may have used up a defence, and damage adds up.
        let wounds = mole.kind.hit_points().saturating_sub(mole.hit_points);
        if mole.attacks > wounds {
            out.push(state.and(7).and(rounded(mole.attacks)).with(1.0));
        }
        if mole.kind.hit_points() > 3 {
            let spare_turns = (i64::from(turns) - i64::from(mole.hit_points)).clamp(-1, 6);
            let (key, harm) = (
                kind.and(8).and(spare_turns as u64),
                wounds as f32 / mole.kind.hit_points() as f32,
            );
            out.extend([key.with(1.0), key.and(0).with(2.0 * harm), kind.and(15).with(harm)]);
        }
        up.push(Up { hole, kind, state });
    }
    out.push(Key(9).and(rounded(up.len() as u32)).and(near_end.unwrap_or(0)).with(1.0));
    pairs(&up, board.holes.len(), out);
}

/// Moles act on those near them, and all compete for the one swing.
fn pairs(up: &[Up], holes: usize, out: &mut Vec<Feature>) {
    let either_way = |a: Key, b: Key| a.min(b).and(a.max(b).0);
    let reach = if up.len() <= MOST_FOR_ALL_PAIRS { up.len() } else { 3 };
    for (index, a) in up.iter().enumerate() {
        for onward in 1..reach {
            let b = &up[(index + onward) % up.len()];
            let steps = (b.hole + holes - a.hole) % holes;
            let both = either_way(a.state, b.state);
            if up.len() <= MOST_FOR_ALL_PAIRS && a.hole < b.hole {
                out.push(both.and(10).with(0.5));
            }
            if steps <= 2 || steps == holes / 2 {
                out.push(a.kind.and(11).and(b.kind.0).and(steps as u64).with(0.5));
            }
            if steps <= 2 {
                out.push(both.and(12).and(steps as u64).with(if steps == 1 { 1.0 } else { 0.5 }));
            }
            if steps == 2 && onward == 2 {
                let middle = &up[(index + 1) % up.len()];
                out.push(either_way(a.kind, b.kind).and(13).and(middle.state.0).with(0.7));
            }
        }
    }
}

pub fn kind(mole: &MoleView) -> Key {
    Key::of_text(mole.kind.name())
}

fn gain(mole: &MoleView) -> f32 {
    mole.points.saturating_sub(mole.kind.points()) as f32
}

/// Small numbers as they are, and larger ones ever more roughly.
fn rounded(number: u32) -> u64 {
    ((number as f32).to_bits() >> (f32::MANTISSA_DIGITS - 5)).into()
}

/// The knots on both sides of `number`, and its share of each. There are `2^bits` in an octave.
pub fn between(number: f32, bits: u32) -> impl Iterator<Item = (u64, f32)> {
    let shift = f32::MANTISSA_DIGITS - 1 - bits;
    let (knot, rest) = (number.to_bits() >> shift, number.to_bits() & ((1 << shift) - 1));
    let upper = rest as f32 / (1 << shift) as f32;
    [(knot.into(), 1.0 - upper), (u64::from(knot) + 1, upper)]
        .into_iter()
        .filter(|knot| knot.1 > 0.0)
}
