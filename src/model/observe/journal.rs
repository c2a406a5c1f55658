//! Where events are kept until the next call, and how a system reports one.

use std::collections::BTreeSet;

use bevy_ecs::{prelude::*, system::SystemParam, world::DeferredWorld};

use super::event::{Doer, EventAt, GameEvent, Gift};
use crate::model::{
    abilities::{Rulebook, Shielded},
    components::State,
    kind::Kind,
    ring::Ring,
};

/// The events of the latest call. A system adds to them through a [`Log`].
///
/// Most calls are a bot's, and nobody reads their events. So the journal keeps only cheap notes, and
/// [`read`](Self::read) works the rest out from them.
#[derive(Resource, Debug, Default)]
pub struct Journal {
    events: Vec<EventAt>,
    /// Going back through these tells what kind a mole was at an event, and whether it was in sight.
    changes: Vec<Change>,
    /// The number of events before each set of hits.
    links: Vec<usize>,
    /// The number of events before each [step](EventAt::step).
    steps: Vec<usize>,
    /// Each gift, with the index of the event that reports it.
    gifts: Vec<(usize, Gift)>,
    /// The score as the call began. It is `None` in a position that no call has led to.
    pub(crate) score_before: Option<i64>,
}

/// A mole came up, went down or became another kind.
#[derive(Debug)]
struct Change {
    events_before: usize,
    mole: Entity,
    before: Before,
}

/// What the mole was like before a [`Change`].
#[derive(Debug)]
enum Before {
    /// The mole came up or went down at `hole`.
    State {
        was_up: bool,
        hole: usize,
    },
    Kind(Kind),
}

impl Journal {
    /// The events on `world`, in order.
    pub fn read(world: &World) -> Vec<EventAt> {
        let journal = world.resource::<Self>();
        let mut events = journal.events.clone();
        journal.recall_the_moles(world, &mut events);
        for (index, event) in events.iter_mut().enumerate() {
            let has_begun = |&events_before: &usize| events_before <= index;
            event.link = journal.links.partition_point(has_begun);
            event.step = journal.steps.partition_point(has_begun);
            event.doer = doer(world, event);
        }
        for (index, gift) in &journal.gifts {
            events[*index].gifts.push(gift.clone());
        }
        events
    }

    /// Gives each event the kind that its mole was at the time, and marks the secret ones.
    fn recall_the_moles(&self, world: &World, events: &mut [EventAt]) {
        let ring = world.resource::<Ring>();
        // For the mole that is in each hole now: its kind and whether it was up, where those have
        // changed since the event at hand.
        let mut past = vec![(None, None); ring.peek_moles().len()];
        let mut changes = self.changes.iter().rev().peekable();
        let mut sightings = None;
        for (index, event) in events.iter_mut().enumerate().rev() {
            while let Some(change) = changes.next_if(|change| change.events_before > index) {
                let (kind, is_up) = &mut past[ring.peek_hole_of(change.mole)];
                match &change.before {
                    Before::Kind(old) => *kind = Some(old),
                    Before::State { was_up, .. } => *is_up = Some(*was_up),
                }
            }
            let Some(mole) = event.mole else { continue };
            let (kind, is_up) = past[ring.peek_hole_of(mole)];
            let is_up = is_up.or_else(|| world.get(mole).map(State::is_up));
            event.kind = kind.or_else(|| world.get(mole)).cloned();
            event.is_secret = is_up != Some(true)
                && !ring.has_seats()
                && !sightings
                    .get_or_insert_with(|| self.sightings())
                    .contains(&(mole, event.hole()));
        }
    }

    /// [`Log::push`], for a system that has the whole `World`.
    pub fn push(world: &mut World, mole: Entity, event: impl GameEvent) {
        let event = event.at(world.resource::<Ring>().peek_hole_of(mole));
        world.resource_mut::<Self>().events.push(event.of(mole));
    }

    pub(crate) fn clear(&mut self) {
        self.events.clear();
        self.changes.clear();
        self.links.clear();
        self.steps.clear();
        self.gifts.clear();
        self.score_before = None;
    }

    /// Notes that the events from here on may have been caused by the events so far.
    pub(crate) fn note_step(&mut self) {
        self.steps.push(self.events.len());
    }

    /// Notes a mole's [`Kind`] just before it is replaced, so that earlier events can still name
    /// it.
    pub(crate) fn keep_old_kind(mut world: DeferredWorld, entity: Entity) {
        let is_mole = world.resource::<Ring>().has(entity);
        if let Some(kind) = world.get::<Kind>(entity).filter(|_| is_mole).cloned() {
            world.resource_mut::<Self>().note(entity, Before::Kind(kind));
        }
    }

    fn note(&mut self, mole: Entity, before: Before) {
        self.changes.push(Change { events_before: self.events.len(), mole, before });
    }

    /// Each mole that was seen to come up or go down, with the hole.
    fn sightings(&self) -> BTreeSet<(Entity, usize)> {
        let sighting = |change: &Change| match change.before {
            Before::State { hole, .. } => Some((change.mole, hole)),
            Before::Kind(_) => None,
        };
        self.changes.iter().filter_map(sighting).collect()
    }
}

fn doer(world: &World, event: &EventAt) -> Doer {
    let is_a_perk = |owner: &Kind| {
        world.resource::<Rulebook>().perks.iter().any(|perk| perk.as_kind().is(owner))
    };
    match &event.firing {
        Some((owner, _)) if is_a_perk(owner) => Doer::Perk,
        Some(_) if event.get::<Shielded>().is_some() => Doer::AnotherMole,
        _ => event.mole.and_then(|mole| world.get(mole)).copied().map_or(Doer::Nobody, Doer::Mole),
    }
}

/// The system parameter that reports events: `mut log: Log`.
#[derive(SystemParam)]
pub struct Log<'w> {
    journal: ResMut<'w, Journal>,
    ring: Res<'w, Ring>,
}

impl Log<'_> {
    /// Reports that `event` happened to `mole`. The sentence names the mole's kind and, unless it
    /// [is a secret](EventAt::is_secret), its hole.
    pub fn push(&mut self, mole: Entity, event: impl GameEvent) {
        let event = event.at(self.ring.peek_hole_of(mole));
        self.journal.events.push(event.of(mole));
    }

    /// Reports an event at the hole of `mole` without telling who is in it.
    pub(crate) fn push_unnamed(&mut self, mole: Entity, event: impl GameEvent) {
        let event = event.at(self.ring.peek_hole_of(mole));
        self.journal.events.push(event);
    }

    /// Reports an event that concerns no hole.
    pub(crate) fn push_nowhere(&mut self, event: impl GameEvent) {
        let mut event = event.at(0);
        event.is_secret = true;
        self.journal.events.push(event);
    }

    /// Notes that the latest event came from the ability with this `index`, of the kind or perk
    /// `owner`.
    pub(crate) fn credit(&mut self, owner: Kind, index: usize) {
        self.journal.events.last_mut().expect("an event was pushed").firing = Some((owner, index));
    }

    /// Notes a change of a mole's worth, which the next event will report.
    pub(crate) fn note_gift(&mut self, gift: Gift) {
        let next_event = self.journal.events.len();
        self.journal.gifts.push((next_event, gift));
    }

    /// See [`Journal::note_step`].
    pub(crate) fn note_step(&mut self) {
        self.journal.note_step();
    }

    /// Notes that a set of hits begins, which is the next link of a chain.
    pub(crate) fn note_link(&mut self) {
        let events_before = self.journal.events.len();
        self.journal.links.push(events_before);
    }

    /// Notes that `mole` is coming up or, if it `was_up`, going down.
    pub(crate) fn note_state(&mut self, mole: Entity, was_up: bool) {
        self.journal.note(mole, Before::State { was_up, hole: self.ring.peek_hole_of(mole) });
    }
}
