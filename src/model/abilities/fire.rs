//! From a trigger to its effects: which abilities are due, and what stops one from firing.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bevy_ecs::prelude::*;

use super::{
    ability::{Abilities, Fired},
    condition::Found,
    effect::{Effect, Hops},
    memory::{Memory, Slot},
    target::{Target, is_a},
    trigger::Trigger,
};
use crate::{Kind, behaviours::Repelled, ecs::*};

/// More than the verbs that the built-in behaviours can add to one verb on one mole.
const FOLLOW_UPS: usize = 16;

/// An ability whose trigger has come and whose conditions hold.
struct Due {
    /// Which of the triggered moles has it.
    place: usize,
    slot: Slot,
    event: Fired,
}

/// Fires the abilities that `triggered` sets off, mole by mole and in the order written.
///
/// Returns the places in `triggered` of the moles that blocked.
pub(super) fn fire(world: &mut World, triggered: &[(Entity, &[Trigger])]) -> Vec<usize> {
    let (mut blocked, mut hops) = (Vec::new(), Hops::default());
    for Due { place, slot, event } in due(world, triggered) {
        let is_block = event.ability().is_block();
        if is_block && blocked.last() == Some(&place) {
            continue;
        }
        if attempt(world, slot, event, &mut hops) && is_block {
            blocked.push(place);
        }
    }
    blocked
}

/// Every condition is asked before any effect, so that no mole gains by its place in the ring.
fn due(world: &World, triggered: &[(Entity, &[Trigger])]) -> Vec<Due> {
    let (found, mut due) = (Found::new(world), Vec::new());
    for (place, &(mole, triggers)) in triggered.iter().enumerate() {
        let Some(abilities) = world.get::<Abilities>(mole) else { continue };
        for (index, ability) in abilities.0.iter().enumerate() {
            let mut conditions = ability.conditions.iter();
            if triggers.contains(&ability.when)
                && (ability.when == Trigger::Attacked || !ability.is_block())
                && conditions.all(|(condition, holds)| found.holds(condition, mole) == *holds)
            {
                let name = world.get(mole).map(Kind::name);
                let kind = BuildHasherDefault::<DefaultHasher>::new().hash_one(name);
                let event = Fired { abilities: abilities.clone(), index };
                due.push(Due { place, slot: Slot { mole, kind, index }, event });
            }
        }
    }
    due
}

/// Fires an ability, unless it is used up or fails its chance.
fn attempt(world: &mut World, slot: Slot, event: Fired, hops: &mut Hops) -> bool {
    let (ability, mole, turn) = (event.ability(), slot.mole, world.resource::<Turn>().get());
    let is_block = ability.is_block();
    let mut memory = world.resource_mut::<Memory>();
    if memory.is_spent(slot, turn) || ability.times.is_some_and(|n| memory.firings(slot) >= n) {
        return false;
    }
    if !is_block {
        memory.spend(slot, turn);
    }

    let mut targets = ability.to.candidates(world.resource(), mole);
    // A block starts nothing.
    world.resource_mut::<Queue>().allow(if is_block { 0 } else { FOLLOW_UPS * targets.len() });
    targets.retain(|&target| {
        ability.effect.can_act_on(world, target, ability.to == Target::Itself)
            && ability.kind.as_ref().is_none_or(|name| is_a(world, target, name))
    });
    // A firing that acts on nobody and uses nothing up is not worth a draw or a word.
    let is_limited = ability.times.is_some();
    let mut dice = world.resource_mut::<Dice>();
    if targets.is_empty() && !is_limited || ability.chance < 1.0 && !dice.roll(ability.chance) {
        return false;
    }
    ability.to.choose(&mut targets, &mut dice);
    if is_limited {
        world.resource_mut::<Memory>().count_firing(slot);
    }

    // A mole that changes its kind is reported under the old one.
    let is_reported_first = matches!(ability.effect, Effect::Become(_));
    if is_reported_first {
        Journal::push(world, mole, event.clone());
    }
    let changes = targets.into_iter().filter(|&target| ability.effect.apply(world, target, hops));
    let is_news = changes.count() > 0 || is_limited;
    if is_block {
        Journal::push(world, mole, Repelled);
    } else if is_news && !is_reported_first {
        Journal::push(world, mole, event);
    }
    true
}
