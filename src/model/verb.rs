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
}

impl Verb {
    /// In the order of declaration, so that `verb as usize` is an index.
    pub(super) const ALL: [Self; 8] = [
        Self::Prepare,
        Self::PopUp,
        Self::Hit,
        Self::KnockOut,
        Self::Affect,
        Self::Elapse,
        Self::Hide,
        Self::Move,
    ];
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub mole: Entity,
    /// Read only when the verb is [`Verb::Hit`].
    pub damage: Damage,
    /// Read only when the verb is [`Verb::Move`]. `None` is the next hole.
    pub destination: Option<usize>,
    pub is_swing: bool,
}

impl Target {
    pub fn new(mole: Entity, damage: Damage) -> Self {
        Self { mole, damage, destination: None, is_swing: false }
    }
}

/// The moles that the running verb is being done to, in order.
///
/// The core system keeps only those that it did something to, so a hook that runs
/// [after](crate::ecs::Hooks::after) it sees what really happened.
#[derive(Resource, Debug, Default)]
pub struct Targets(pub(super) Vec<Target>);

impl Targets {
    /// `moles` as the targets of any verb, each with `damage` if it is a hit. This is for tests.
    pub fn new(moles: impl IntoIterator<Item = Entity>, damage: Damage) -> Self {
        Self(moles.into_iter().map(|mole| Target::new(mole, damage)).collect())
    }

    /// The target of a [`Verb::Hit`] that the hammer itself is coming down on, not a blast.
    pub fn swung_at(&self) -> Option<Entity> {
        self.0.iter().find(|target| target.is_swing).map(|target| target.mole)
    }

    /// The targets in order. A mole that two blasts reach at once is there twice.
    pub fn iter(&self) -> impl Iterator<Item = Entity> {
        self.0.iter().map(|target| target.mole)
    }

    /// Cancels the verb for each mole that `keep` returns false for.
    pub fn retain(&mut self, mut keep: impl FnMut(Entity) -> bool) {
        self.0.retain(|target| keep(target.mole));
    }

    /// Each target of a [`Verb::Hit`] with its damage, which a hook may change.
    pub fn hits(&mut self) -> impl Iterator<Item = (Entity, &mut Damage)> {
        let targets = self.0.iter_mut();
        targets.map(|target| (target.mole, &mut target.damage))
    }
}

/// Work to be done, first come first served, once the running verb is through.
///
/// Consecutive entries with the same verb run together, as one set of [`Targets`]. The default has
/// a hammer of 1.
#[derive(Resource, Debug)]
pub struct Queue {
    orders: VecDeque<(Verb, Target)>,
    deferred: VecDeque<(Verb, Target)>,
    /// See [`allow`](Self::allow).
    pub(super) allowed: usize,
    pub(super) hammer: Damage,
}

impl Default for Queue {
    fn default() -> Self {
        Self::new(Damage(1))
    }
}

impl Queue {
    pub(super) fn new(hammer: Damage) -> Self {
        Self { orders: VecDeque::new(), deferred: VecDeque::new(), allowed: 0, hammer }
    }

    /// What is waiting to be done, in order.
    pub fn iter(&self) -> impl Iterator<Item = (Verb, Entity)> {
        self.orders.iter().chain(&self.deferred).map(|(verb, target)| (*verb, target.mole))
    }

    /// Has `verb` done to `mole`, hooks and all.
    ///
    /// A hit does the hammer's damage, and a move goes one hole clockwise.
    pub fn push(&mut self, verb: Verb, mole: Entity) {
        self.orders.push_back((verb, Target::new(mole, self.hammer)));
    }

    /// Has `mole` hit for `damage`.
    pub fn hit(&mut self, mole: Entity, damage: Damage) {
        self.orders.push_back((Verb::Hit, Target::new(mole, damage)));
    }

    /// Has `mole` change places with whoever is in `hole` by then. Holes count on round the ring.
    pub fn move_to(&mut self, mole: Entity, hole: usize) {
        let target = Target { destination: Some(hole), ..Target::new(mole, self.hammer) };
        self.orders.push_back((Verb::Move, target));
    }

    /// Like [`push`](Self::push), but only once all other work is done, and all that follows from it.
    pub fn defer(&mut self, verb: Verb, mole: Entity) {
        self.deferred.push_back((verb, Target::new(mole, self.hammer)));
    }

    /// Lets this chain run through `targets` more before it counts as
    /// [endless](crate::ModelError::EndlessChain). It is for work that is known to end.
    pub fn allow(&mut self, targets: usize) {
        self.allowed = self.allowed.saturating_add(targets);
    }

    pub(super) fn swing(&mut self, mole: Entity) {
        let target = Target { is_swing: true, ..Target::new(mole, self.hammer) };
        self.orders.push_back((Verb::Hit, target));
    }

    pub(super) fn clear(&mut self) {
        self.orders.clear();
        self.deferred.clear();
        self.allowed = 0;
    }

    /// Moves the leading run of one verb to `batch`, and returns that verb.
    pub(super) fn take_run(&mut self, batch: &mut Vec<Target>) -> Option<Verb> {
        let (verb, first) = self.orders.pop_front().or_else(|| self.deferred.pop_front())?;
        batch.push(first);
        while let Some((_, target)) = self.orders.pop_front_if(|(next, _)| *next == verb) {
            batch.push(target);
        }
        Some(verb)
    }
}
