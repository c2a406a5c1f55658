//! What an ability does.

use std::collections::BTreeMap;

use bevy_ecs::prelude::*;

use super::{
    memory::Memory,
    target::{is_hidden, is_standing},
};
use crate::{Colour, Damage, Kind, ecs::*, events::Flash};

/// What an ability does. It acts on standing moles, unless it says otherwise.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Effect {
    /// Adds to the player's points. It has no target.
    Score(i64),
    /// Stops the hit, as a guard does. It goes with [`Attacked`](super::Trigger::Attacked) alone.
    Block,
    /// Adds to the target's points for the rest of the game, and to its own in any state.
    Worth(i64),
    /// Adds to the target's points until it next hides.
    Bonus(i64),
    /// Hits under the full rules: guards, armour, dodges, knockouts and points.
    Hit(Damage),
    /// Gives back up to this many hit points.
    Heal(u32),
    /// Adds to the turns left, which stay at least 1.
    Stay(i32),
    /// The target hides, as if scared.
    Hide,
    /// A hidden target pops up. Its timer starts with the first turn in which it can be swung at.
    PopUp,
    /// The target changes places with the hole this much further clockwise.
    Move(usize),
    /// The target changes places with the next hidden mole clockwise, if there is one.
    Hop,
    /// The target, or the mole itself in any state, is of this kind from now on. It keeps its
    /// state, and its timer starts as after [`PopUp`](Self::PopUp).
    ///
    /// If the game [has a kind](Kinds) of the same name, that one is meant.
    Become(Kind),
}

/// The ring as it will be once the hops that are queued have been made.
#[derive(Default)]
pub(super) struct Hops {
    empty: Vec<bool>,
    /// The hole that each mole that hops lands in.
    landings: BTreeMap<Entity, usize>,
}

impl Effect {
    pub(super) fn can_act_on(&self, world: &World, mole: Entity, is_itself: bool) -> bool {
        match self {
            Self::Score(_) | Self::Block => is_itself,
            Self::Worth(_) | Self::Become(_) => is_itself || is_standing(world, mole),
            Self::PopUp => is_hidden(world, mole),
            _ => is_standing(world, mole),
        }
    }

    /// Acts on `mole`, or queues the verb that will. Returns whether that changes anything.
    pub(super) fn apply(&self, world: &mut World, mole: Entity, hops: &mut Hops) -> bool {
        match *self {
            Self::Score(points) => world.resource_mut::<Score>().add(points),
            Self::Block => {}
            Self::Worth(points) => add_points(world, mole, points),
            Self::Bonus(points) => {
                add_points(world, mole, points);
                let bonuses = &mut world.resource_mut::<Memory>().into_inner().bonuses;
                let bonus = bonuses.entry(mole).or_default();
                *bonus = bonus.saturating_add(points);
            }
            Self::Hit(damage) => world.resource_mut::<Queue>().hit(mole, damage),
            Self::Heal(amount) => {
                return world
                    .get_mut::<HitPoints>(mole)
                    .is_some_and(|mut own| own.heal(amount) > 0);
            }
            Self::Stay(turns) => add_turns(world, mole, turns),
            Self::Hide => world.resource_mut::<Queue>().push(Verb::Hide, mole),
            Self::PopUp => world.resource_mut::<Queue>().push(Verb::PopUp, mole),
            Self::Move(steps) => {
                let ring = world.resource::<Ring>();
                let hole = ring.hole_of(mole) + steps % ring.moles().len();
                world.resource_mut::<Queue>().move_to(mole, hole);
            }
            Self::Hop => return hops.queue(world, mole),
            Self::Become(ref kind) => become_a(world, mole, kind),
        }
        true
    }

    /// To follow a subject: `hits its neighbours for 2`. With no `whom`, it acts on itself.
    pub(super) fn phrase(&self, whom: Option<&str>) -> String {
        let (is_itself, whom) = (whom.is_none(), whom.unwrap_or("itself"));
        let change = |amount: i64, unit: &str| match (is_itself, amount < 0, amount.unsigned_abs())
        {
            (true, false, size) => format!("gains {}", count(size, unit)),
            (true, true, size) => format!("loses {}", count(size, unit)),
            (false, false, size) => format!("adds {} to {whom}", count(size, unit)),
            (false, true, size) => format!("takes {} from {whom}", count(size, unit)),
        };
        let either = |own: &str, others: String| if is_itself { own.into() } else { others };
        match self {
            Self::Score(points @ ..0) => format!("takes {} of your points", points.unsigned_abs()),
            Self::Score(points) => format!("gives you {}", count(points.unsigned_abs(), "point")),
            Self::Block => "blocks hits".into(),
            Self::Worth(points) => format!("{} for good", change(*points, "point")),
            Self::Bonus(points) => format!("{} while up", change(*points, "point")),
            Self::Hit(Damage(damage)) => format!("hits {whom} for {damage}"),
            Self::Heal(amount) => format!("heals {whom} by {amount}"),
            Self::Stay(turns) => change((*turns).into(), "turn"),
            Self::Hide => either("ducks", format!("scares {whom} away")),
            Self::PopUp => either("comes back up", format!("calls up {whom}")),
            Self::Move(steps) => {
                let mover = either("moves", format!("moves {whom}"));
                format!("{mover} {} clockwise", count(*steps as u64, "hole"))
            }
            Self::Hop => either("hops", format!("sends {whom}")) + " to the next empty hole",
            Self::Become(kind) => {
                either("turns", format!("turns {whom}")) + &format!(" into {kind}")
            }
        }
    }

    pub(super) fn flash(&self) -> Flash {
        let signed = |amount: i64, word: String| {
            Flash::new(word, '$', if amount < 0 { Colour::Red } else { Colour::Yellow })
        };
        match *self {
            Self::Score(points) => signed(points, format!("you {points:+}")),
            Self::Worth(points) | Self::Bonus(points) => {
                signed(points, format!("worth {points:+}"))
            }
            Self::Block | Self::Hit(_) => Flash::new("POW!", '%', Colour::Orange),
            Self::Heal(_) => Flash::new("heals", '+', Colour::Green),
            Self::Stay(turns) => Flash::new(format!("time {turns:+}"), ':', Colour::Blue),
            Self::Hide => Flash::new("duck!", '!', Colour::Cyan),
            Self::PopUp => Flash::new("come up!", '^', Colour::Purple),
            Self::Move(_) | Self::Hop => Flash::new("whoosh!", '=', Colour::Blue),
            Self::Become(_) => Flash::new("poof!", '*', Colour::Pink),
        }
    }
}

impl Hops {
    fn queue(&mut self, world: &mut World, mole: Entity) -> bool {
        let (ring, empty) = (world.resource::<Ring>(), &mut self.empty);
        if empty.is_empty() {
            empty.extend(ring.moles().iter().map(|&mole| is_hidden(world, mole)));
        }
        let from = self.landings.get(&mole).copied().unwrap_or_else(|| ring.hole_of(mole));
        let mut onwards = (from + 1..empty.len()).chain(0..from);
        let Some(to) = onwards.find(|&hole| empty[hole]) else { return false };
        empty.swap(from, to);
        self.landings.insert(mole, to);
        world.resource_mut::<Queue>().move_to(mole, to);
        true
    }
}

pub(super) fn add_points(world: &mut World, mole: Entity, points: i64) {
    world.entity_mut(mole).modify_component(|own: &mut Points| own.add(points));
}

pub(super) fn add_turns(world: &mut World, mole: Entity, turns: i32) {
    let add = |own: &mut ActiveTurns| own.set_left(own.left().saturating_add_signed(turns).max(1));
    world.entity_mut(mole).modify_component(add);
}

fn become_a(world: &mut World, mole: Entity, kind: &Kind) {
    let kind = world.resource::<Kinds>().get(kind.name()).unwrap_or(kind).clone();
    kind.assign_to(&mut world.entity_mut(mole));
    let first_turn = world.resource::<Turn>().of_next_swing();
    let mut memory = world.resource_mut::<Memory>();
    memory.bonuses.remove(&mole);
    memory.set_first_turn(mole, first_turn);
}

fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
