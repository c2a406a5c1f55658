//! The features of a board, which suit any game.

use super::{
    ranges::Ranges,
    weights::{Feature, FeatureKey},
};
use crate::{Board, MoleView, model::abilities::Mark};

/// With more moles up than this, only moles that are near each other form pairs.
const MOST_FOR_ALL_PAIRS: usize = 7;
/// With less than this left on the clock, each step of the clock has features of its own.
const LAST_STEPS: f32 = 3.5;

/// The types of feature. A mole's *state* is its kind, its hit points and its turns left. A feature
/// that is *by the clock* has separate weights for different stages of the game.
#[derive(Clone, Copy)]
pub enum FeatureType {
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
    /// A mole has been attacked more often than it has lost hit points, so it may have used up a
    /// defence.
    ShruggedOff,
    /// The turns that a tough mole will stay beyond those that it takes to knock it out.
    SpareTurns,
    SpareTurnsTimesWounds,
    Wounds,
    /// The value of a mark, by the clock. Marks are counters, the hammer, a streak and the like.
    Mark,
    /// The value of a mark as a curve, since twice the value need not be twice as good.
    MarkLevel,
    /// The value of a mark, and the state of a mole that it may bear on.
    StateTimesMark,
    StateAndMarkLevel,
    /// How many moles are up.
    Crowd,
    PairAnywhere,
    /// The kinds of two moles, with the number of holes between them.
    KindsApart,
    /// The states of two moles, with the number of holes between them.
    StatesApart,
    RowOfThree,
    /// A first estimate of the log-odds of a win, by the clock.
    Odds,
    /// How far off the target is, by the clock.
    Missing,
    MissingAndState,
    /// In a game with seats, the state of a mole together with its hole. The hole identifies the
    /// mole, and so stands for its rank and its fixed neighbours.
    SeatAndState,
    /// In a game with seats, the kind that lives in a hole, by the clock. Effects can move
    /// a mole to a better or a worse seat for the rest of the game.
    SeatAndKind,
}

impl FeatureType {
    pub fn of(self, subject: impl Into<FeatureKey>) -> FeatureKey {
        FeatureKey::default().and(self as u64).and(subject)
    }
}

/// How much of a game is left, as a number from 1 up: the turns to play, or the steps to the
/// target.
#[derive(Clone, Copy)]
pub enum Clock {
    Turns(f32),
    Progress(f32),
}

/// A mole that is up.
struct VisibleMole {
    hole: usize,
    kind: FeatureKey,
    state: FeatureKey,
}

/// Adds the features of `board` to `out`.
pub fn add_features(board: &Board, clock: Clock, ranges: &Ranges, out: &mut Vec<Feature>) {
    // A mole's turns left are capped at one more than the game has left, but never below 4.
    let (clock, most_turns) = match clock {
        Clock::Turns(turns) => (turns, (turns as u32).max(3) + 1),
        Clock::Progress(steps) => (steps, u32::MAX),
    };
    let near_end = (clock < LAST_STEPS).then_some(clock as u64);
    out.extend(knots(clock, 2).map(|(knot, share)| FeatureType::Clock.of(knot).with(2.0 * share)));

    let lasting = |holder: FeatureKey, mark: &Mark, out: &mut Vec<Feature>| {
        ScaledMark::of(mark, ranges).add_by_clock(holder, clock, out);
    };
    let of_the_game = Vec::from_iter(board.marks.iter().map(|mark| ScaledMark::of(mark, ranges)));
    of_the_game.iter().for_each(|mark| mark.add_by_clock(FeatureKey::default(), clock, out));
    // Without seats any mole may come up in any hole, so a mark means the same on all holes.
    let seat = |hole: usize| FeatureKey::from(if board.has_seats { hole as u64 + 1 } else { 0 });
    board.hole_marks.iter().for_each(|(hole, mark)| lasting(seat(*hole), mark, out));

    let mut up = Vec::with_capacity(board.holes.len());
    let holes = board.up().map(|(hole, mole)| (Some(hole), mole));
    for (hole, mole) in holes.chain(board.hidden.iter().map(|mole| (None, mole))) {
        let kind = kind_key(mole);
        let range = ranges.of_kind(kind);
        let gain = range.gain(mole);
        // A lasting gain is worth more the longer the game has to go.
        for (knot, share) in knots(clock, 1) {
            out.extend(
                (gain != 0.0)
                    .then(|| FeatureType::LastingGain.of(kind).and(knot).with(gain * share)),
            );
            out.extend(
                range.comes_and_goes.then(|| FeatureType::Count.of(kind).and(knot).with(share)),
            );
        }
        mole.marks.iter().for_each(|mark| lasting(kind, mark, out));
        if let Some(home) = hole.or(mole.underground_at).filter(|_| ranges.seating_changes) {
            let seated = FeatureType::SeatAndKind.of(kind).and(seat(home));
            out.extend(knots(clock, 0).map(|(knot, share)| seated.and(knot).with(0.5 * share)));
        }
        let Some(hole) = hole else { continue };

        let turns = mole.turns_left.min(most_turns);
        let state = kind.and(bucket(mole.hit_points)).and(bucket(turns));
        out.push(FeatureType::State.of(state).with(1.0));
        out.extend(
            board.has_seats.then(|| FeatureType::SeatAndState.of(state).and(seat(hole)).with(1.0)),
        );
        out.extend(near_end.map(|clock| FeatureType::StateNearEnd.of(state).and(clock).with(1.0)));
        if gain != 0.0 {
            out.push(FeatureType::StateTimesGain.of(state).with(gain));
            let late = |clock| FeatureType::StateTimesGainNearEnd.of(state).and(clock).with(gain);
            out.extend(near_end.map(late));
        }
        // Whether to let a mole grow depends on the time left, even before the mole has begun to
        // grow.
        if gain != 0.0 || range.can_gain() {
            let grower = FeatureType::GrowerState.of(state);
            out.extend(knots(clock, 0).map(|(knot, share)| grower.and(knot).with(share)));
        }
        of_the_game.iter().for_each(|mark| mark.add_with_state(state, out));
        board
            .marks_at(hole)
            .for_each(|mark| ScaledMark::of(mark, ranges).add_with_state(state, out));
        add_hits(mole, turns, state, out);
        up.push(VisibleMole { hole, kind, state });
    }
    out.push(FeatureType::Crowd.of(bucket(up.len() as u32)).and(near_end.unwrap_or(0)).with(1.0));
    add_pairs(&up, board.holes.len(), out);
}

/// A mark of the board, with its number scaled to the range that the game has shown.
struct ScaledMark {
    name: FeatureKey,
    number: i64,
    scaled: f32,
}

impl ScaledMark {
    fn of(mark: &Mark, ranges: &Ranges) -> Self {
        let name = FeatureKey::of(mark.what);
        Self { name, number: mark.number, scaled: ranges.scale_mark(name, mark.number) }
    }

    fn add_by_clock(&self, holder: FeatureKey, clock: f32, out: &mut Vec<Feature>) {
        let name = self.name.and(holder);
        for (knot, share) in knots(clock, 1).filter(|_| self.scaled != 0.0) {
            out.push(FeatureType::Mark.of(name).and(knot).with(self.scaled * share));
        }
        for (knot, share) in knots(clock, 0) {
            let key = FeatureType::MarkLevel.of(name).and(knot);
            out.extend(self.levels().map(|(level, part)| key.and(level).with(share * part)));
        }
    }

    fn add_with_state(&self, state: FeatureKey, out: &mut Vec<Feature>) {
        let name = self.name.and(state);
        out.extend(
            (self.scaled != 0.0)
                .then(|| FeatureType::StateTimesMark.of(name).with(self.scaled / 2.0)),
        );
        let key = FeatureType::StateAndMarkLevel.of(name);
        out.extend(self.levels().map(|(level, part)| key.and(level).with(0.7 * part)));
    }

    fn levels(&self) -> impl Iterator<Item = (FeatureKey, f32)> {
        let sign = FeatureKey::from(u64::from(self.number < 0));
        let knots = knots(self.number.unsigned_abs() as f32 + 1.0, 1);
        knots.map(move |(knot, part)| (sign.and(knot), part))
    }
}

/// Adds features for the hits that a mole has taken. A hit that did no damage may have used up a
/// defence, and damage adds up.
fn add_hits(mole: &MoleView, turns: u32, state: FeatureKey, out: &mut Vec<Feature>) {
    let wounds = mole.kind.hit_points().saturating_sub(mole.hit_points);
    if mole.attacks > wounds {
        out.push(FeatureType::ShruggedOff.of(state).and(bucket(mole.attacks)).with(1.0));
    }
    if mole.kind.hit_points() > 3 {
        let (kind, harm) = (kind_key(mole), wounds as f32 / mole.kind.hit_points() as f32);
        let spare = (i64::from(turns) - i64::from(mole.hit_points)).clamp(-1, 6).cast_unsigned();
        out.push(FeatureType::SpareTurns.of(kind).and(spare).with(1.0));
        out.push(FeatureType::SpareTurnsTimesWounds.of(kind).and(spare).with(2.0 * harm));
        out.push(FeatureType::Wounds.of(kind).with(harm));
    }
}

/// Adds features for pairs and rows of moles. Moles act on their neighbours, and all of them
/// compete for the one swing.
fn add_pairs(up: &[VisibleMole], holes: usize, out: &mut Vec<Feature>) {
    let either_way = |a: FeatureKey, b: FeatureKey| a.min(b).and(a.max(b));
    let reach = if up.len() <= MOST_FOR_ALL_PAIRS { up.len() } else { 3 };
    for (index, a) in up.iter().enumerate() {
        for onward in 1..reach {
            let b = &up[(index + onward) % up.len()];
            let steps = ((b.hole + holes - a.hole) % holes) as u64;
            let both = either_way(a.state, b.state);
            if up.len() <= MOST_FOR_ALL_PAIRS && a.hole < b.hole {
                out.push(FeatureType::PairAnywhere.of(both).with(0.5));
            }
            if steps <= 2 || steps == holes as u64 / 2 {
                out.push(FeatureType::KindsApart.of(a.kind).and(b.kind).and(steps).with(0.5));
            }
            if steps <= 2 {
                out.push(FeatureType::StatesApart.of(both).and(steps).with(1.0 / steps as f32));
            }
            if steps == 2 && onward == 2 {
                let middle = &up[(index + 1) % up.len()];
                out.push(
                    FeatureType::RowOfThree
                        .of(either_way(a.kind, b.kind))
                        .and(middle.state)
                        .with(0.7),
                );
            }
        }
    }
}

/// Adds the features that tell the chance to win. `missing` is the distance to the target in steps
/// of the score, and `odds` is a first estimate of the log-odds of a win. In the last turns, each
/// mole that is up is also paired with the distance to the target.
pub fn add_target_features(
    board: &Board,
    turns: f32,
    missing: f32,
    odds: f32,
    out: &mut Vec<Feature>,
) {
    let gaps = || knots(missing.max(1.0), 2);
    for (clock, share) in knots(turns, 0) {
        out.push(FeatureType::Odds.of(clock).with(share * odds.clamp(-3.0, 3.0)));
        out.extend(
            gaps().map(|(gap, part)| {
                FeatureType::Missing.of(clock).and(gap).with(2.0 * share * part)
            }),
        );
    }
    for (_, mole) in board.up().filter(|_| turns < LAST_STEPS) {
        let state = kind_key(mole).and(bucket(mole.hit_points)).and(turns as u64);
        out.extend(
            gaps().map(|(gap, part)| FeatureType::MissingAndState.of(state).and(gap).with(part)),
        );
    }
}

pub fn kind_key(mole: &MoleView) -> FeatureKey {
    FeatureKey::of(mole.kind.name())
}

/// Puts `number` in a bucket. Each small number has its own, and the buckets widen as numbers grow.
fn bucket(number: u32) -> u64 {
    ((number as f32).to_bits() >> (f32::MANTISSA_DIGITS - 5)).into()
}

/// A curve is learnt as its heights at some knots, with straight lines between them. This returns
/// the knots on both sides of `number`, each with its weight in the interpolation. There are
/// `2^bits` knots between any number and its double.
fn knots(number: f32, bits: u32) -> impl Iterator<Item = (u64, f32)> {
    let shift = f32::MANTISSA_DIGITS - 1 - bits;
    let (knot, rest) = (number.to_bits() >> shift, number.to_bits() & ((1 << shift) - 1));
    let upper = rest as f32 / (1 << shift) as f32;
    [(knot.into(), 1.0 - upper), (u64::from(knot) + 1, upper)]
        .into_iter()
        .filter(|knot| knot.1 > 0.0)
}
