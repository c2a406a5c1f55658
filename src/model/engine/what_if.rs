//! Trying a move on the real systems, in a world of its own.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;
use rand::{SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::{Call, Engine, odds, snapshot::Snapshot, work::WorkItem};
use crate::model::{
    chance::{Dice, Doubt},
    components::State,
    error::ModelError,
    kind::Kind,
    observe::{board::Board, event::EventAt, journal::Journal},
    resources::{Score, Turn},
    ring::Ring,
    systems::{KnockedOut, Wounded},
};

/// One way that a turn can end. See [`what_if`](crate::WhacAMoleModel::what_if).
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// How likely the outcome is. The chances of a move's outcomes add up to 1.
    pub chance: f64,
    /// Whether every way that the move can go has been tried. If not, the chances come in part from
    /// samples, and a rare outcome may be missing.
    pub is_exact: bool,
    /// What the swing itself adds to the score.
    pub swing_points: i64,
    /// What the swing itself does.
    pub swing_events: Vec<EventAt>,
    /// Whether it is known that the swing can go no other way.
    pub swing_is_certain: bool,
    /// What happens after that, as the turn finishes.
    pub later_events: Vec<EventAt>,
    /// Whether it is known that, after such a swing, the turn can finish in no other way.
    pub end_is_certain: bool,
    /// The game when the turn has finished.
    pub board: Board,
    /// Whether the swing wounded or knocked out the mole that it was aimed at, even if that mole
    /// had moved to another hole by then.
    pub(crate) swing_hurt: bool,
    /// The score when the swing is through, and before the turn finishes.
    pub(crate) points_after_the_swing: i64,
}

/// How hard to look into a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// An estimate for a bot: a few trials, with no events.
    Quick,
    Full,
    /// As `Full`, but with about this much [work](crate::WhacAMoleModel::work) at most. One trial
    /// is always made.
    Within(u64),
}

/// A game that awaits a move, and a second world in which to try moves from there.
pub struct Sandbox<'a> {
    game: &'a Engine,
    engine: &'a mut Engine,
    /// A copy of the game's position, unless another crate's state makes that impossible.
    snapshot: Option<Snapshot>,
    /// The moles whose holes are a secret, in an order that does not depend on those holes. Each has
    /// the number of its group: the moles of a group play alike.
    pub(super) hidden: Vec<(usize, Entity)>,
    /// The generator for the trials. It is seeded by the turn and the score, which the player
    /// knows, so it tells nothing of the game's own dice.
    pub(super) rng: ChaCha8Rng,
}

/// One way that a move went, and what decided it.
pub(super) struct Trial {
    pub outcome: Outcome,
    /// The doubts of the swing, followed by the doubts of the rest of the turn.
    pub doubts: Vec<Doubt>,
    pub doubts_of_the_swing: usize,
}

impl Engine {
    /// See [`Sandbox::hidden`].
    fn hidden_in_groups(&self) -> Vec<(usize, Entity)> {
        if self.world.resource::<Ring>().has_seats() {
            return Vec::new();
        }
        let hidden = self.hidden_holes().map(|hole| self.peek_moles()[hole]);
        let mut hidden: Vec<_> = hidden.map(|mole| (self.view(mole), mole)).collect();
        hidden.sort_unstable_by(|a, b| (a.0.sort_key(), a.0.id).cmp(&(b.0.sort_key(), b.0.id)));
        // Another crate's hooks may tell any two moles apart.
        let look_alike =
            hidden.chunk_by(|a, b| !self.has_foreign_hooks() && a.0.looks() == b.0.looks());
        let mut grouped = Vec::with_capacity(hidden.len());
        for moles in look_alike {
            // A memory is a hash, which may differ between builds, so it must not decide the order.
            // A group is numbered by the place of its first mole instead.
            let mut groups = BTreeMap::new();
            for (view, mole) in moles {
                grouped.push((*groups.entry(view.memory).or_insert(grouped.len()), *mole));
            }
        }
        grouped.sort_by_key(|&(group, _)| group);
        grouped
    }

    fn hidden_holes(&self) -> impl Iterator<Item = usize> {
        let is_up = |mole| self.world.get(mole).is_some_and(State::is_up);
        let moles = self.peek_moles().iter().enumerate();
        moles.filter(move |&(_, &mole)| !is_up(mole)).map(|(hole, _)| hole)
    }

    /// Replaces all that the player can't know: the dice, and which hidden mole is where.
    pub fn redeal(&mut self, mut rng: ChaCha8Rng) -> Result<(), ModelError> {
        let mut hidden: Vec<_> = self.hidden_in_groups().iter().map(|&(_, mole)| mole).collect();
        hidden.shuffle(&mut rng);
        self.call(Call::Deal(hidden, rng.into()))
    }

    pub(super) fn deal(&mut self, hidden: &[Entity], rng: ChaCha8Rng) {
        let holes = Vec::from_iter(self.hidden_holes());
        let mut ring = self.world.resource_mut::<Ring>();
        holes.into_iter().zip(hidden).for_each(|(hole, &mole)| ring.place(hole, mole));
        ring.keep_secret(hidden);
        self.world.resource_mut::<Dice>().rng = rng;
    }
}

impl<'a> Sandbox<'a> {
    pub(in crate::model) fn new(game: &'a Engine, engine: &'a mut Engine) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(game.world.resource::<Turn>().get());
        rng.set_stream(game.world.resource::<Score>().get().cast_unsigned());
        let fits = !game.has_foreign_hooks() || game.fits_a_snapshot();
        let (snapshot, hidden) = (fits.then(|| Snapshot::of(game)), game.hidden_in_groups());
        engine.count(WorkItem::PrepareTrials);
        Self { game, engine, snapshot, hidden, rng }
    }

    pub fn work(&self) -> u64 {
        self.engine.work
    }

    /// The ways that `swing` can turn out. Every move is tried with the same random samples, so
    /// that moves can be compared fairly.
    pub fn try_move(
        &mut self,
        swing: Option<usize>,
        effort: Effort,
    ) -> Result<Vec<Outcome>, ModelError> {
        swing.map(|hole| self.game.mole_at(hole)).transpose()?;
        let mut outcomes = odds::explore(self, swing, effort)?;
        if effort == Effort::Quick && self.game.has_foreign_hooks() {
            for outcome in &mut outcomes {
                outcome.is_exact = false;
                (outcome.swing_is_certain, outcome.end_is_certain) = (false, false);
            }
        }
        Ok(outcomes)
    }

    /// Plays the rest of the turn, with the hidden moles dealt as in `deal` and the first rolls
    /// falling as in `rolls`. Any other chance comes from `rng`.
    pub(super) fn play(
        &mut self,
        (swing, effort): (Option<usize>, Effort),
        deal: &[Entity],
        rolls: &[bool],
        rng: &mut ChaCha8Rng,
    ) -> Result<Trial, ModelError> {
        self.go_back(effort);
        let engine = &mut *self.engine;
        engine.deal(deal, rng.clone());
        engine.world.resource_mut::<Dice>().fixed.extend(rolls);

        let points = engine.world.resource::<Score>().get();
        let aimed_at = swing.map(|hole| engine.peek_moles()[hole]);
        let mut doubts = Vec::new();
        let mut make = |engine: &mut Engine, call| -> Result<_, ModelError> {
            engine.call(call)?;
            doubts.append(&mut engine.trail.doubts());
            let events = (effort != Effort::Quick).then(|| Journal::read(&engine.world));
            engine.count(WorkItem::ReadEvents(events.as_ref().map_or(0, Vec::len)));
            Ok((events.unwrap_or_default(), doubts.len()))
        };
        let swing = swing.map(|hole| make(engine, Call::Swing(hole))).transpose()?;
        let (swing_events, doubts_of_the_swing) = swing.unwrap_or_default();
        let points_after_the_swing = engine.world.resource::<Score>().get();
        let (later_events, _) = make(engine, Call::Finish)?;
        rng.clone_from(&engine.world.resource::<Dice>().rng);
        engine.count(WorkItem::ReadBoard);

        let is_harm = |event: &EventAt| {
            event.get::<Wounded>().is_some() || event.get::<KnockedOut>().is_some()
        };
        let outcome = Outcome {
            swing_hurt: swing_events.iter().any(|event| event.mole == aimed_at && is_harm(event)),
            chance: 1.0,
            is_exact: true,
            swing_points: points_after_the_swing.saturating_sub(points),
            points_after_the_swing,
            swing_events,
            swing_is_certain: true,
            later_events,
            end_is_certain: true,
            board: engine.board(),
        };
        Ok(Trial { outcome, doubts, doubts_of_the_swing })
    }

    fn go_back(&mut self, effort: Effort) {
        let (game, is_estimate) = (self.game, effort == Effort::Quick);
        let snapshot = self.snapshot.as_ref().filter(|_| {
            !game.has_foreign_hooks()
                || is_estimate && self.engine.fits_a_snapshot() && game.snapshots_agree()
        });
        match snapshot {
            Some(snapshot) => snapshot.put_in(self.engine),
            None => self.engine.replay(&game.history),
        }
        let notes_every_look = game.has_foreign_hooks() && !is_estimate;
        self.engine.world.resource_mut::<Ring>().notes_every_look = notes_every_look;
    }
}

impl Outcome {
    /// Whether a player could not tell the swings apart.
    pub(crate) fn has_same_swing(&self, other: &Self) -> bool {
        self.points_after_the_swing == other.points_after_the_swing
            && look_alike(&self.swing_events, &other.swing_events)
    }

    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.board.looks_like(&other.board)
            && self.has_same_swing(other)
            && look_alike(&self.later_events, &other.later_events)
    }
}

/// Secret events come in the order of secret holes, so only what they score is compared, in any
/// order. The board tells whatever else they did.
fn look_alike(one: &[EventAt], other: &[EventAt]) -> bool {
    fn seen(event: &EventAt) -> Option<(&EventAt, Option<&str>)> {
        (!event.is_secret()).then(|| (event, event.kind().map(Kind::name)))
    }
    fn secret_points(events: &[EventAt]) -> Vec<(Option<&str>, i64)> {
        let secret = events.iter().filter(|event| event.is_secret() && event.scored() != 0);
        let mut points = Vec::from_iter(secret.map(|event| (event.source(), event.scored())));
        points.sort_unstable();
        points
    }
    one.len() == other.len()
        && one.iter().filter_map(seen).eq(other.iter().filter_map(seen))
        && secret_points(one) == secret_points(other)
}
