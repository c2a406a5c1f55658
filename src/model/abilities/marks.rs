//! The state that abilities keep, as marks for a board. A value gets a mark only in a game where it
//! can matter to the player's move.

use std::{
    fmt,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use bevy_ecs::prelude::*;

use super::{
    ability::Ability,
    counter::{Counter, Holder, Name},
    effect::Effect,
    memory::{Account, Firings, GameAccount, Ledger, Slot},
    of_a_kind::Abilities,
    quantity::{count, title},
    rulebook::Rulebook,
    value::Value,
};
use crate::{
    Kind,
    behaviours::Rich,
    ecs::*,
    model::{
        components::{A_MOLE, Sleep, Tally},
        engine::memory::Cast,
        resources::{ClosedHoles, ExtraPopUps, KnockoutCount},
    },
};

/// One fact about a mole, a hole or the game. It displays as a word or two, such as `poison 2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark {
    pub what: Marked,
    pub number: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Marked {
    Value(Value),
    /// A counter that holds the number of the kind with this name.
    KindIn(Counter, Name),
    /// The blocks that the ability with this index has left.
    Blocks(usize),
    /// The firings that any other ability with this index has left.
    Uses(usize),
    /// The firings that an ability has left, by the name of its perk and its index.
    PerkUses(Name, usize),
    /// An ability that may fire only once has done so. What it did may well last.
    PerkActed(Name, usize),
    /// The player's last swing was at this hole.
    LastSwing,
    /// What will be taken off this value after this many more turns.
    Loan(Value, u32),
    /// What the hammer will do from the next turn on.
    NextHammer,
    /// The mole will be its old kind again once it has hidden.
    Disguised,
    /// A Rich mole has been hit and then healed. It looks unhurt, but will not grow.
    WasHit,
}

impl Mark {
    /// The counter's name and number, if the mark is a counter.
    pub fn counter(&self) -> Option<(&str, i64)> {
        let (Marked::Value(Value::Counter(counter)) | Marked::KindIn(counter, _)) = &self.what
        else {
            return None;
        };
        Some((counter.name(), self.number))
    }

    /// Whether this is a counter whose number stands for a kind.
    pub fn holds_a_kind(&self) -> bool {
        matches!(self.what, Marked::KindIn(..))
    }

    /// False for a counter that is kept off the board. It can still decide a move, so the coach and
    /// the what-if go by it.
    pub fn is_shown(&self) -> bool {
        match self.what {
            Marked::Value(value) | Marked::Loan(value, _) => value.is_shown(),
            Marked::KindIn(counter, _) => counter.is_shown,
            _ => true,
        }
    }

    fn of_counter(counter: Counter, number: i64, world: &World) -> Self {
        match world.resource::<Kinds>().numbered(number) {
            Some(kind) => Self { what: Marked::KindIn(counter, Name::new(kind.name())), number },
            None => Self::of(counter.into(), number),
        }
    }

    fn of(value: Value, number: impl TryInto<i64>) -> Self {
        Self { what: Marked::Value(value), number: number.try_into().unwrap_or(i64::MAX) }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let number = self.number;
        let left = |noun, none: &str| match number {
            0 => none.into(),
            _ => format!("{} left", count(number.unsigned_abs(), noun)),
        };
        f.pad(&match self.what {
            Marked::Value(Value::PopUps) => format!("pop-ups {number:+}"),
            Marked::Value(Value::FullHitPoints) => format!("full hp {number}"),
            Marked::Value(Value::ActiveTurns) => format!("stays {number}"),
            Marked::Value(Value::Closed) if number == 0 => "opens next".into(),
            Marked::Value(Value::Falls) => format!("fell {number}x"),
            Marked::KindIn(counter, kind) => {
                format!("{} {}", Value::from(counter).label(), title(kind.as_str()))
            }
            Marked::Value(value) => format!("{} {number}", value.label()),
            Marked::Blocks(_) => left("block", "no block"),
            Marked::Uses(_) => left("use", "used up"),
            Marked::PerkUses(perk, _) => {
                format!("{} {}", perk.as_str(), left("use", "0 uses left"))
            }
            Marked::PerkActed(perk, _) => format!("{} has acted", perk.as_str()),
            Marked::LastSwing => "last swung at".into(),
            Marked::Loan(value, turns) => {
                let turns = count(u64::from(turns) + 1, "turn");
                format!("{} {number:+} for {turns}", value.label())
            }
            Marked::NextHammer => format!("next hammer {number}"),
            Marked::Disguised => "until it hides".into(),
            Marked::WasHit => "was hit".into(),
        })
    }
}

/// The marks of `mole`, and a digest of what else its abilities remember.
pub fn marks_of_mole(world: &World, mole: Entity, rulebook: &Rulebook) -> (Vec<Mark>, u64) {
    type Parts<'a> = (&'a Kind, &'a State, &'a HitPoints, &'a ActiveTurns, &'a Tally, &'a Sleep);
    let (entity, turn) = (world.entity(mole), world.resource::<Turn>().get());
    let (kind, state, hit_points, turns, tally, sleep) =
        entity.get_components::<Parts>().expect(A_MOLE);
    let mut marks = Vec::new();
    let mut mark = |is_shown: bool, mark| marks.extend(is_shown.then_some(mark));
    let is_aged = state.is_standing() && rulebook.reads_of(Value::Age, kind);
    mark(is_aged, Mark::of(Value::Age, turn.saturating_sub(turns.first)));
    mark(
        tally.knockouts > 0 && rulebook.reads_of(Value::Falls, kind),
        Mark::of(Value::Falls, tally.knockouts),
    );
    mark(hit_points.base != kind.hit_points(), Mark::of(Value::FullHitPoints, hit_points.base));
    mark(turns.base != kind.active_turns(), Mark::of(Value::ActiveTurns, turns.base));
    mark(sleep.0 > 0, Mark::of(Value::Sleep, sleep.0));
    let looks_unhit = state.is_standing() && hit_points.left >= hit_points.base;
    mark(
        state.was_hit() && looks_unhit && entity.contains::<Rich>(),
        Mark { what: Marked::WasHit, number: 1 },
    );

    let Some((account, firings)) = entity.get::<Account>().zip(entity.get::<Firings>()) else {
        return (marks, 0);
    };
    mark(account.disguise.is_some(), Mark { what: Marked::Disguised, number: 1 });
    marks.splice(0..0, marks_in(&account.ledger, world).map(|(_, mark)| mark));
    let own = entity.get::<Abilities>().map_or(&[][..], |own| &own.list);
    for (slot, &used) in &firings.counts {
        // Marks are told apart by an index, so copied abilities are numbered after the mole's own.
        let (abilities, first_index) = match slot.is_copied {
            true => (
                world.resource::<Kinds>().numbered(slot.source).map_or(&[][..], Abilities::of),
                own.len(),
            ),
            false => (if slot.source == kind.number() { own } else { &[] }, 0),
        };
        let ability =
            abilities.get(slot.index).filter(|one| state.is_standing() || one.works_hidden);
        let Some((ability, times)) = ability.and_then(|one| Some((one, one.times?))) else {
            continue;
        };
        let what =
            if matches!(ability.effect, Effect::Block) { Marked::Blocks } else { Marked::Uses };
        marks.push(Mark {
            what: what(first_index + slot.index),
            number: times.saturating_sub(used).into(),
        });
    }
    let rest = (firings.spent_in(turn), &account.disguise);
    let has_more = !rest.0.is_empty() || rest.1.is_some();
    (marks, if has_more { BuildHasherDefault::<DefaultHasher>::new().hash_one(rest) } else { 0 })
}

/// The marks of the game, and those of its holes.
pub fn marks_of_game(
    world: &World,
    first_hammer: Damage,
    rulebook: &Rulebook,
) -> (Vec<Mark>, Vec<(usize, Mark)>) {
    let unused = GameAccount::default();
    let GameAccount { ledger, tickets, swings, .. } = world.get_resource().unwrap_or(&unused);
    let counters = rulebook.counters.iter().filter(|counter| counter.holder == Holder::Game);
    let mut marks =
        Vec::from_iter(counters.map(|&one| Mark::of_counter(one, ledger.get(one, 0), world)));
    let mut mark = |is_shown: bool, mark| marks.extend(is_shown.then_some(mark));
    let (hammer, extra) = (world.resource::<Hammer>(), world.resource::<ExtraPopUps>().0);
    mark(hammer.damage() != first_hammer, Mark::of(Value::Hammer, hammer.damage().0));
    mark(
        hammer.next != hammer.damage(),
        Mark { what: Marked::NextHammer, number: hammer.next.0.into() },
    );
    mark(extra != 0, Mark::of(Value::PopUps, extra));
    mark(rulebook.uses(Value::Tickets), Mark::of(Value::Tickets, *tickets));
    let knockouts = world.resource::<KnockoutCount>();
    mark(rulebook.reads(Value::Streak), Mark::of(Value::Streak, knockouts.streak));
    mark(rulebook.reads(Value::Knockouts), Mark::of(Value::Knockouts, knockouts.in_game));
    mark(
        knockouts.in_turn > 0 && rulebook.reads(Value::Chain),
        Mark::of(Value::Chain, knockouts.in_turn),
    );

    let perks = world.resource::<Cast>().0.iter().rev().zip(rulebook.perks.iter().rev()).rev();
    for (firings, perk) in perks.filter_map(|(&entity, perk)| Some((world.get(entity)?, perk))) {
        let uses = uses_left(perk.as_kind(), perk.abilities(), firings);
        let what = |index: usize| match perk.abilities()[index].times {
            Some(1) => Marked::PerkActed(Name::new(perk.name()), index),
            _ => Marked::PerkUses(Name::new(perk.name()), index),
        };
        marks.extend(uses.map(|(index, number)| Mark { what: what(index), number }));
    }
    let closed = world.resource::<ClosedHoles>().iter();
    let mut of_holes =
        Vec::from_iter(closed.map(|(hole, turns)| (hole, Mark::of(Value::Closed, turns))));
    of_holes
        .extend(swings.last_hole.map(|hole| (hole, Mark { what: Marked::LastSwing, number: 1 })));
    for (hole, mark) in marks_in(ledger, world) {
        match mark.what {
            Marked::Value(value) | Marked::Loan(value, _) if value.holder() == Holder::Hole => {
                of_holes.push((hole, mark));
            }
            Marked::KindIn(counter, _) if counter.holder == Holder::Hole => {
                of_holes.push((hole, mark))
            }
            Marked::Value(_) | Marked::KindIn(..) => {}
            _ => marks.push(mark),
        }
    }
    (marks, of_holes)
}

/// The counters and loans of `ledger`, each with the hole under which it is kept.
fn marks_in(ledger: &Ledger, world: &World) -> impl Iterator<Item = (usize, Mark)> {
    let counters = ledger.counters.iter();
    let counters = counters
        .map(|(&(counter, hole), &number)| (hole, Mark::of_counter(counter, number, world)));
    let loan = |(&(value, hole, turns), &number)| {
        (hole, Mark { what: Marked::Loan(value, turns), number })
    };
    counters.chain(ledger.loans.iter().map(loan))
}

/// The index of each ability that has used some of its `times`, with the number left.
fn uses_left(
    source: &Kind,
    abilities: &[Ability],
    firings: &Firings,
) -> impl Iterator<Item = (usize, i64)> {
    abilities.iter().enumerate().filter_map(|(index, ability)| {
        let (times, used) = (ability.times?, firings.count(Slot::new(source, index)));
        (used > 0).then_some((index, times.saturating_sub(used).into()))
    })
}
