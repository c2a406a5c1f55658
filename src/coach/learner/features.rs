//! What there is to notice on a board, in any game.

use super::{
    ranges::Ranges,
    weights::{Feature, Key},
};
use crate::{Board, MoleView, model::abilities::Mark};

/// With more moles up, only those that are near each other are taken in pairs.
const MOST_FOR_ALL_PAIRS: usize = 7;
/// With no more than this left on the clock, each step of it has features of its own.
const LAST_STEPS: f32 = 3.5;

/// The sorts of feature. A mole's *state* is its kind, hit points and turns.
#[derive(Clone, Copy)]
pub enum Sort {
    Clock,
    /// The worth that a kind has gained, by the clock.
    LastingGain,
    /// The number of moles of a kind, by the clock.
    Count,
    State,
    StateNearEnd,
    StateTimesGain,
    StateTimesGainNearEnd,
    /// The state of a mole that can grow, by the clock.
    GrowerState,
    /// The hits that a mole has taken beyond its wounds.
    ShruggedOff,
    /// The turns that a tough mole will stay beyond those that it takes to knock it out.
    SpareTurns,
    SpareTurnsTimesWounds,
    Wounds,
    /// The number of a mark, by the clock. Marks are counters, the hammer, a streak and the like.
    Mark,
    /// The same as a curve, since twice the number need not be twice as good.
    MarkLevel,
    /// The number of a mark, and the state of a mole that it may bear on.
    StateTimesMark,
    StateAndMarkLevel,
    /// How many are up.
    Crowd,
    PairAnywhere,
    KindsApart,
    StatesApart,
    RowOfThree,
    /// The first guess at the odds of a win, by the clock.
    Odds,
    /// How far off the target is, by the clock.
    Missing,
    MissingAndState,
}

impl Sort {
    pub fn of(self, subject: impl Into<Key>) -> Key {
        Key::default().and(self as u64).and(subject)
    }
}

/// How much of a game is left, from 1 up.
#[derive(Clone, Copy)]
pub enum Clock {
    Turns(f32),
    Progress(f32),
}

/// A mole that is up.
struct Up {
    hole: usize,
    kind: Key,
    state: Key,
}

/// Adds the features of `board` to `out`.
pub fn notice(board: &Board, clock: Clock, ranges: &Ranges, out: &mut Vec<Feature>) {
    // All moles that will outlast the game have equally long.
    let (clock, most_turns) = match clock {
        Clock::Turns(turns) => (turns, (turns as u32).max(3) + 1),
        Clock::Progress(steps) => (steps, u32::MAX),
    };
    let near_end = (clock < LAST_STEPS).then_some(clock as u64);
    out.extend(knots(clock, 2).map(|(knot, share)| Sort::Clock.of(knot).with(2.0 * share)));

    let lasting = |holder: Key, mark: &Mark, out: &mut Vec<Feature>| {
        Gauge::of(mark, ranges).notice_by_clock(holder, clock, out);
    };
    let of_the_game = Vec::from_iter(board.marks.iter().map(|mark| Gauge::of(mark, ranges)));
    of_the_game.iter().for_each(|gauge| gauge.notice_by_clock(Key::default(), clock, out));
    board.hole_marks.iter().for_each(|(_, mark)| lasting(Key::default(), mark, out));

    let mut up = Vec::with_capacity(board.holes.len());
    let holes = board.up().map(|(hole, mole)| (Some(hole), mole));
    for (hole, mole) in holes.chain(board.hidden.iter().map(|mole| (None, mole))) {
        let kind = kind_key(mole);
        let range = ranges.of_kind(kind);
        let gain = range.gain(mole);
        // What lasts is worth more the longer the game has to go.
        for (knot, share) in knots(clock, 1) {
            out.extend(
                (gain != 0.0).then(|| Sort::LastingGain.of(kind).and(knot).with(gain * share)),
            );
            out.extend(range.comes_and_goes.then(|| Sort::Count.of(kind).and(knot).with(share)));
        }
        mole.marks.iter().for_each(|mark| lasting(kind, mark, out));
        let Some(hole) = hole else { continue };

        let turns = mole.turns_left.min(most_turns);
        let state = kind.and(rounded(mole.hit_points)).and(rounded(turns));
        out.push(Sort::State.of(state).with(1.0));
        out.extend(near_end.map(|clock| Sort::StateNearEnd.of(state).and(clock).with(1.0)));
        if gain != 0.0 {
            out.push(Sort::StateTimesGain.of(state).with(gain));
            let late = |clock| Sort::StateTimesGainNearEnd.of(state).and(clock).with(gain);
            out.extend(near_end.map(late));
        }
        // Whether to let a mole grow depends on the time left, even before it has begun to.
        if gain != 0.0 || range.can_gain() {
            let grower = Sort::GrowerState.of(state);
            out.extend(knots(clock, 0).map(|(knot, share)| grower.and(knot).with(share)));
        }
        of_the_game.iter().for_each(|gauge| gauge.notice_with(state, out));
        board.marks_at(hole).for_each(|mark| Gauge::of(mark, ranges).notice_with(state, out));
        notice_hits(mole, turns, state, out);
        up.push(Up { hole, kind, state });
    }
    out.push(Sort::Crowd.of(rounded(up.len() as u32)).and(near_end.unwrap_or(0)).with(1.0));
    notice_pairs(&up, board.holes.len(), out);
}

/// A mark, as the learner reads it.
struct Gauge {
    name: Key,
    number: i64,
    scaled: f32,
}

impl Gauge {
    fn of(mark: &Mark, ranges: &Ranges) -> Self {
        let name = Key::of(mark.what);
        Self { name, number: mark.number, scaled: ranges.scale_mark(name, mark.number) }
    }

    fn notice_by_clock(&self, holder: Key, clock: f32, out: &mut Vec<Feature>) {
        let name = self.name.and(holder);
        for (knot, share) in knots(clock, 1).filter(|_| self.scaled != 0.0) {
            out.push(Sort::Mark.of(name).and(knot).with(self.scaled * share));
        }
        for (knot, share) in knots(clock, 0) {
            let key = Sort::MarkLevel.of(name).and(knot);
            out.extend(self.levels().map(|(level, part)| key.and(level).with(share * part)));
        }
    }

    fn notice_with(&self, state: Key, out: &mut Vec<Feature>) {
        let name = self.name.and(state);
        out.extend(
            (self.scaled != 0.0).then(|| Sort::StateTimesMark.of(name).with(self.scaled / 2.0)),
        );
        let key = Sort::StateAndMarkLevel.of(name);
        out.extend(self.levels().map(|(level, part)| key.and(level).with(0.7 * part)));
    }

    fn levels(&self) -> impl Iterator<Item = (Key, f32)> {
        let sign = Key::from(u64::from(self.number < 0));
        let knots = knots(self.number.unsigned_abs() as f32 + 1.0, 1);
        knots.map(move |(knot, part)| (sign.and(knot), part))
    }
}

/// A hit that did no damage may have used up a defence, and damage adds up.
fn notice_hits(mole: &MoleView, turns: u32, state: Key, out: &mut Vec<Feature>) {
    let wounds = mole.kind.hit_points().saturating_sub(mole.hit_points);
    if mole.attacks > wounds {
        out.push(Sort::ShruggedOff.of(state).and(rounded(mole.attacks)).with(1.0));
    }
    if mole.kind.hit_points() > 3 {
        let (kind, harm) = (kind_key(mole), wounds as f32 / mole.kind.hit_points() as f32);
        let spare = (i64::from(turns) - i64::from(mole.hit_points)).clamp(-1, 6).cast_unsigned();
        out.push(Sort::SpareTurns.of(kind).and(spare).with(1.0));
        out.push(Sort::SpareTurnsTimesWounds.of(kind).and(spare).with(2.0 * harm));
        out.push(Sort::Wounds.of(kind).with(harm));
    }
}

/// Moles act on those near them, and all compete for the one swing.
fn notice_pairs(up: &[Up], holes: usize, out: &mut Vec<Feature>) {
    let either_way = |a: Key, b: Key| a.min(b).and(a.max(b));
    let reach = if up.len() <= MOST_FOR_ALL_PAIRS { up.len() } else { 3 };
    for (index, a) in up.iter().enumerate() {
        for onward in 1..reach {
            let b = &up[(index + onward) % up.len()];
            let steps = ((b.hole + holes - a.hole) % holes) as u64;
            let both = either_way(a.state, b.state);
            if up.len() <= MOST_FOR_ALL_PAIRS && a.hole < b.hole {
                out.push(Sort::PairAnywhere.of(both).with(0.5));
            }
            if steps <= 2 || steps == holes as u64 / 2 {
                out.push(Sort::KindsApart.of(a.kind).and(b.kind).and(steps).with(0.5));
            }
            if steps <= 2 {
                out.push(Sort::StatesApart.of(both).and(steps).with(1.0 / steps as f32));
            }
            if steps == 2 && onward == 2 {
                let middle = &up[(index + 1) % up.len()];
                out.push(
                    Sort::RowOfThree.of(either_way(a.kind, b.kind)).and(middle.state).with(0.7),
                );
            }
        }
    }
}

/// Adds the features that tell the chance to win. `missing` is in steps of the score, and `odds` is
/// the first guess. Near the end, what counts is just who is up and how much is missing.
pub fn notice_target(board: &Board, turns: f32, missing: f32, odds: f32, out: &mut Vec<Feature>) {
    let gaps = || knots(missing.max(1.0), 2);
    for (clock, share) in knots(turns, 0) {
        out.push(Sort::Odds.of(clock).with(share * odds.clamp(-3.0, 3.0)));
        out.extend(
            gaps().map(|(gap, part)| Sort::Missing.of(clock).and(gap).with(2.0 * share * part)),
        );
    }
    for (_, mole) in board.up().filter(|_| turns < LAST_STEPS) {
        let state = kind_key(mole).and(rounded(mole.hit_points)).and(turns as u64);
        out.extend(gaps().map(|(gap, part)| Sort::MissingAndState.of(state).and(gap).with(part)));
    }
}

pub fn kind_key(mole: &MoleView) -> Key {
    Key::of(mole.kind.name())
}

/// Small numbers as they are, and larger ones ever more roughly.
fn rounded(number: u32) -> u64 {
    ((number as f32).to_bits() >> (f32::MANTISSA_DIGITS - 5)).into()
}

/// A curve is learnt as its heights at some knots, with straight lines between them. These are the
/// knots on both sides of `number`, and its share of each. From any number to its double there are
/// `2^bits` of them.
fn knots(number: f32, bits: u32) -> impl Iterator<Item = (u64, f32)> {
    let shift = f32::MANTISSA_DIGITS - 1 - bits;
    let (knot, rest) = (number.to_bits() >> shift, number.to_bits() & ((1 << shift) - 1));
    let upper = rest as f32 / (1 << shift) as f32;
    [(knot.into(), 1.0 - upper), (u64::from(knot) + 1, upper)]
        .into_iter()
        .filter(|knot| knot.1 > 0.0)
}
