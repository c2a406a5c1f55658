//! The systems that notice triggers. They take the whole `World`, since an effect may be anything,
//! and has to be in place before the next ability fires.

use bevy_ecs::prelude::*;

use super::{
    ability::{Abilities, Ability},
    effect::{Effect, add_points, add_turns},
    fire::fire,
    memory::Memory,
    target::is_standing,
    trigger::Trigger::{self, *},
};
use crate::{
    Kind,
    behaviours::{Armoured, Guardian, Lucky},
    ecs::*,
};

impl Kind {
    /// Adds an ability, after any that it has.
    #[must_use]
    pub fn with_ability(self, ability: Ability) -> Self {
        let earlier = self.behaviour::<Abilities>().cloned().unwrap_or_default();
        let kind = match &ability.effect {
            Effect::Become(form) => self.with_form(form.clone()),
            _ => self,
        };
        kind.with(Abilities::from_iter(earlier.0.iter().cloned().chain([ability])))
    }
}

impl Behaviour for Abilities {
    const NAME: &str = "abilities";

    fn describe(&self) -> String {
        self.0.iter().map(Ability::to_string).collect::<Vec<_>>().join("; ")
    }

    fn install(hooks: &mut Hooks) {
        hooks.init_memory::<Memory>();
        hooks.after(Verb::PopUp, popped_up);
        let attacked = attacked.after(Hooks::of::<Guardian>()).before(Hooks::of::<Armoured>());
        hooks.before(Verb::Hit, attacked.before(Hooks::of::<Lucky>()));
        hooks.after(Verb::Hit, hurt);
        hooks.after(Verb::KnockOut, knocked_out);
        hooks.after(Verb::Affect, turn_ends);
        hooks.before(Verb::Elapse, hold_new_timers);
        hooks.after(Verb::Hide, hid);
        hooks.after(Verb::Prepare, end_bonuses);
    }
}

/// The targets, each with what `triggers` makes of it.
fn triggered(
    world: &World,
    triggers: impl Fn(Entity) -> &'static [Trigger],
) -> Vec<(Entity, &'static [Trigger])> {
    world.resource::<Targets>().iter().map(|mole| (mole, triggers(mole))).collect()
}

/// Whether the turn is finishing, and abilities have had a part in it. A turn in which they have had
/// none is left as other behaviours made it.
fn is_late(world: &World) -> bool {
    let turn = world.resource::<Turn>();
    turn.is_finishing() && world.resource::<Memory>().has_spent_any(turn.get())
}

fn popped_up(world: &mut World) {
    let (moles, turn) = (triggered(world, |_| &[PopsUp]), *world.resource::<Turn>());
    for &(mole, _) in &moles {
        let is_able = world.entity(mole).contains::<Abilities>();
        let mut memory = world.resource_mut::<Memory>();
        memory.forget_firings(mole);
        // Where abilities have no part, it must make no difference whether this hook runs.
        if is_able || memory.has_spent_any(turn.get()) {
            memory.set_first_turn(mole, turn.of_next_swing());
        }
    }
    fire(world, &moles);
}

fn attacked(world: &mut World) {
    let blocked = fire(world, &triggered(world, |_| &[Attacked]));
    let (mut targets, mut places) = (world.resource_mut::<Targets>(), 0..);
    targets.retain(|_| places.next().is_some_and(|place| blocked.binary_search(&place).is_err()));
}

fn hurt(world: &mut World) {
    let struck = world.resource::<Targets>().swung_at();
    let lives = |mole| world.get(mole).is_some_and(|hit_points: &HitPoints| hit_points.left() > 0);
    let moles = triggered(world, |mole| match lives(mole) {
        true if struck == Some(mole) => &[Struck, Wounded],
        true => &[Wounded],
        false => &[],
    });
    // Other hits may come before its knockout, and must leave this note alone.
    if let Some(mole) = struck.filter(|&mole| !lives(mole)) {
        world.resource_mut::<Memory>().struck = Some(mole);
    }
    // Timers may have run already, and the next turn must not start with a mole that looks hit.
    if is_late(world) {
        for &(mole, _) in &moles {
            world.entity_mut(mole).modify_component(State::recover);
        }
    }
    fire(world, &moles);
}

fn knocked_out(world: &mut World) {
    let struck = world.resource_mut::<Memory>().struck.take();
    let mut moles = triggered(world, |mole| match struck == Some(mole) {
        true => &[Struck, KnockedOut],
        false => &[KnockedOut],
    });
    // These are too late for the turn's own sweeps, so they get to affect others and hide later.
    if is_late(world) {
        let mut queue = world.resource_mut::<Queue>();
        for &(mole, _) in &moles {
            queue.defer(Verb::Affect, mole);
            queue.defer(Verb::Hide, mole);
        }
    }
    let ducked = struck.filter(|&mole| moles.iter().all(|&(fallen, _)| fallen != mole));
    moles.extend(ducked.map(|mole| (mole, &[Struck][..])));
    let ring = world.resource::<Ring>();
    let neighbours = world.resource::<Targets>().iter().flat_map(|mole| ring.neighbours(mole));
    let witnesses = neighbours.filter(|&mole| is_standing(world, mole));
    moles.extend(witnesses.map(|mole| (mole, &[NeighbourKnockedOut][..])));
    fire(world, &moles);
}

fn turn_ends(world: &mut World) {
    let turn = world.resource::<Turn>().get();
    world.resource_mut::<Memory>().forget_before(turn);
    let moles = triggered(world, |mole| if is_standing(world, mole) { &[TurnEnds] } else { &[] });
    fire(world, &moles);
}

/// A mole that could not be swung at yet is given the turn that it is about to lose.
fn hold_new_timers(world: &mut World) {
    if !is_late(world) {
        return;
    }
    let (memory, turn) = (world.resource::<Memory>(), world.resource::<Turn>().get());
    let new = world.resource::<Targets>().iter().filter(|&mole| memory.first_turn(mole) > turn);
    for mole in Vec::from_iter(new.filter(|&mole| is_standing(world, mole))) {
        add_turns(world, mole, 1);
    }
}

fn hid(world: &mut World) {
    end_bonuses(world);
    let moles = triggered(world, |mole| {
        let timed_out = world.get(mole).is_some_and(|turns: &ActiveTurns| turns.left() == 0);
        match world.get(mole).is_some_and(State::was_knocked_out) {
            true => &[],
            false if timed_out => &[TimesOut, Escapes],
            false => &[Escapes],
        }
    });
    fire(world, &moles);
}

fn end_bonuses(world: &mut World) {
    for mole in Vec::from_iter(world.resource::<Targets>().iter()) {
        if let Some(bonus) = world.resource_mut::<Memory>().bonuses.remove(&mole) {
            add_points(world, mole, bonus.saturating_neg());
        }
    }
}
