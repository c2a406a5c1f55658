//! The things that can be done to a mole, who they are being done to, and what is to be done next.

use std::collections::VecDeque;

use bevy_ecs::prelude::*;

use super::components::Damage;

/// Something done to a mole: a core system between its hooks, run over the [`Targets`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verb {
    /// The mole is hidden, with full hit points and turns. Only
    /// [`Mole::prepare`](crate::Mole::prepare) and behaviours ask for it.
    Prepare,
    /// A hidden mole comes up, with full hit points and turns.
    PopUp,
    /// A standing mole loses hit points. Hooks never see a hidden or knocked-out target.
    Hit,
    /// A standing mole is knocked out and scored.
    KnockOut,
    /// A mole that is up acts on others as the turn ends. The core does nothing here.
    Affect,
    /// A mole that is up loses a turn.
    Elapse,
    /// A mole that is up goes down.
    Hide,
    /// A mole, up or hidden, changes holes with another. Only behaviours ask for it.
    Move,
    /// The turn has started and its pop-ups are through. The targets are the moles that are up.
    Start,
    /// The player has chosen a [`Swing`](crate::ecs::Swing) or a wait, and nothing has landed yet.
    /// The targets are the moles that are up.
    Swing,
    /// The turn is about to be counted: all else has been done. The targets are the moles that are
    /// still up.
    End,
    /// The turn that has just finished is the last of the game, and nothing that a hook does now
    /// makes the game go on. The targets are the moles that are still up.
    GameOver,
}

impl Verb {
    /// In the order of declaration, so that `verb as usize` is an index.
    pub(super) const ALL: [Self; 12] = [
        Self::Prepare,
        Self::PopUp,
        Self::Hit,
        Self::KnockOut,
        Self::Affect,
        Self::Elapse,
        Self::Hide,
        Self::Move,
        Self::Start,
        Self::Swing,
        Self::End,
        Self::GameOver,
    ];
}

/// One mole that a verb is done to, with what that verb needs to know.
#[derive(Clone, Copy, Debug)]
pub(super) struct VerbTarget {
    pub mole: Entity,
    /// The damage of a hit, or of the hit that led to a knockout.
    pub damage: Damage,
    /// By how much that hit passed the mole's hit points.
    pub overkill: u32,
    /// Whether that hit is the turn's swing.
    pub is_swing: bool,
    /// Whether that hit was meant for another mole.
    pub is_deflected: bool,
    /// Whether a mole that hides is sent away, and so does not escape.
    pub is_banished: bool,
    /// Whether this is a queued hit that will do whatever damage the hammer does when the hit
    /// lands.
    pub takes_the_hammers_damage: bool,
    /// Where a move goes. `None` is the next hole.
    pub destination: Option<usize>,
}

impl VerbTarget {
    pub fn new(mole: Entity) -> Self {
        Self {
            mole,
            damage: Damage(0),
            overkill: 0,
            is_swing: false,
            is_deflected: false,
            is_banished: false,
            takes_the_hammers_damage: false,
            destination: None,
        }
    }

    fn of(verb: Verb, mole: Entity) -> Self {
        Self { takes_the_hammers_damage: verb == Verb::Hit, ..Self::new(mole) }
    }
}

/// The moles that the running verb is being done to, in order.
///
/// The core system keeps only those that it did something to, so a hook that runs
/// [after](crate::ecs::Hooks::after) it sees what really happened.
#[derive(Resource, Debug, Default)]
pub struct Targets {
    pub(super) list: Vec<VerbTarget>,
    /// The targets that [`retain`](Self::retain) has dropped.
    pub(super) cancelled: Vec<VerbTarget>,
    /// Whether the turn itself is doing the verb to the whole ring, as opposed to work that was
    /// queued.
    pub(super) is_round: bool,
}

impl Targets {
    /// `moles` as the targets of any verb, each with `damage` if it is a hit. This is for tests.
    pub fn new(moles: impl IntoIterator<Item = Entity>, damage: Damage) -> Self {
        let list =
            moles.into_iter().map(|mole| VerbTarget { damage, ..VerbTarget::new(mole) }).collect();
        Self { list, ..Self::default() }
    }

    /// The target of a hit, or of the knockout that follows, if that is the swing and not a blast.
    pub fn swung_at(&self) -> Option<Entity> {
        self.list.iter().find(|target| target.is_swing).map(|target| target.mole)
    }

    /// The targets in order. A mole that two blasts reach at once is there twice.
    pub fn iter(&self) -> impl Iterator<Item = Entity> {
        self.list.iter().map(|target| target.mole)
    }

    /// Cancels the verb for each mole that `keep` returns false for.
    pub fn retain(&mut self, mut keep: impl FnMut(Entity) -> bool) {
        self.retain_hits(|mole, _| keep(mole));
    }

    /// Like [`retain`](Self::retain), for a [`Verb::Hit`]. Here `keep` may also change each hit's
    /// damage.
    pub fn retain_hits(&mut self, mut keep: impl FnMut(Entity, &mut Damage) -> bool) {
        let dropped = self.list.extract_if(.., |target| !keep(target.mole, &mut target.damage));
        self.cancelled.extend(dropped);
    }

    /// Each target of a [`Verb::Hit`] with its damage, which a hook may change.
    pub fn hits(&mut self) -> impl Iterator<Item = (Entity, &mut Damage)> {
        self.list.iter_mut().map(|target| (target.mole, &mut target.damage))
    }
}

/// Work to be done, first come first served, once the running verb is through.
///
/// Consecutive entries with the same verb run together, as one set of [`Targets`].
#[derive(Resource, Debug, Default)]
pub struct Queue {
    orders: VecDeque<(Verb, VerbTarget)>,
    deferred: VecDeque<(Verb, VerbTarget)>,
    /// See [`allow`](Self::allow).
    pub(super) allowed: usize,
    /// The work that abilities have done, which the engine adds to its own count.
    pub(super) work: u64,
}

impl Queue {
    /// What is waiting to be done, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Verb, Entity)> {
        self.orders.iter().chain(&self.deferred).map(|(verb, target)| (*verb, target.mole))
    }

    /// Queues `verb` for `mole`. It will run with all its hooks.
    ///
    /// A hit does the [`Hammer`](crate::ecs::Hammer)'s damage, and a move goes one hole clockwise.
    pub fn push(&mut self, verb: Verb, mole: Entity) {
        self.orders.push_back((verb, VerbTarget::of(verb, mole)));
    }

    /// Queues a hit on `mole` for `damage`.
    pub fn hit(&mut self, mole: Entity, damage: Damage) {
        self.orders.push_back((Verb::Hit, VerbTarget { damage, ..VerbTarget::new(mole) }));
    }

    /// Queues a move in which `mole` changes places with whoever is in `hole` by then. A number
    /// past the last hole wraps around the ring.
    pub fn move_to(&mut self, mole: Entity, hole: usize) {
        let target = VerbTarget { destination: Some(hole), ..VerbTarget::new(mole) };
        self.orders.push_back((Verb::Move, target));
    }

    /// Like [`push`](Self::push), but only once all other work is done, and all that follows from it.
    pub fn defer(&mut self, verb: Verb, mole: Entity) {
        self.deferred.push_back((verb, VerbTarget::of(verb, mole)));
    }

    /// Lets this chain run through `targets` more before it counts as
    /// [endless](crate::ModelError::EndlessChain). It is for work that is known to end.
    pub fn allow(&mut self, targets: usize) {
        self.allowed = self.allowed.saturating_add(targets);
    }

    pub(super) fn swing(&mut self, mole: Entity) {
        let target = VerbTarget { is_swing: true, ..VerbTarget::of(Verb::Hit, mole) };
        self.orders.push_back((Verb::Hit, target));
    }

    /// Queues `hit` for its new mole, marked as a hit that was meant for another.
    pub(super) fn deflect(&mut self, hit: VerbTarget) {
        self.orders.push_back((Verb::Hit, VerbTarget { is_deflected: true, ..hit }));
    }

    /// Queues `mole` to hide in a way that does not count as an escape.
    pub(super) fn banish(&mut self, mole: Entity) {
        self.orders
            .push_back((Verb::Hide, VerbTarget { is_banished: true, ..VerbTarget::new(mole) }));
    }

    /// Queues the knockout of the mole that `hit` has left with no hit points.
    pub(super) fn knock_out(&mut self, hit: VerbTarget) {
        self.orders.push_back((Verb::KnockOut, hit));
    }

    /// Drops the last `count` entries that were [deferred](Self::defer).
    pub(super) fn cancel_last_deferred(&mut self, count: usize) {
        self.deferred.truncate(self.deferred.len().saturating_sub(count));
    }

    pub(super) fn clear(&mut self) {
        self.orders.clear();
        self.deferred.clear();
        (self.allowed, self.work) = (0, 0);
    }

    /// Moves the leading run of one verb to `batch`, and returns that verb.
    pub(super) fn take_run(&mut self, batch: &mut Vec<VerbTarget>) -> Option<Verb> {
        let (verb, first) = self.orders.pop_front().or_else(|| self.deferred.pop_front())?;
        batch.push(first);
        while let Some((_, target)) = self.orders.pop_front_if(|(next, _)| *next == verb) {
            batch.push(target);
        }
        Some(verb)
    }
}
