//! The state that abilities keep, as a board shows it. A value is marked where it can decide a move.

use std::{
    fmt,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use bevy_ecs::prelude::*;

use super::{
    ability::{Abilities, Ability},
    counter::{Counter, Holder, Name},
    effect::Deed,
    memory::{Account, Firings, GameAccount, Ledger, Slot},
    rulebook::Rulebook,
    sentence::{count, title},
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
    /// The blocks, or other firings, that the ability with this index has left.
    Blocks(usize),
    Uses(usize),
    /// The same for an ability of the perk with this name.
    PerkUses(Name, usize),
    /// What will be taken off this value after this many more turns.
    Loan(Value, u32),
    /// What the hammer will do from the next turn on.
    NextHammer,
    /// It will be another kind again once it has hidden.
    Disguised,
    /// It has been hit and healed, and so will not grow.
    WasHit,
}

impl Mark {
    /// Its name and number, if it is a counter.
    pub fn counter(&self) -> Option<(&str, i64)> {
        let (Marked::Value(Value::Counter(counter)) | Marked::KindIn(counter, _)) = &self.what
        else {
            return None;
        };
        Some((counter.name(), self.number))
    }

    /// Whether this is a counter whose number stands for a kind.
    #[cfg(feature = "cli")]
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
        let name = |value: Value| value.name().replace('_', " ");
        f.pad(&match self.what {
            Marked::Value(Value::PopUps) => format!("pop-ups {number:+}"),
            Marked::Value(Value::FullHitPoints) => format!("full hp {number}"),
            Marked::Value(Value::ActiveTurns) => format!("stays {number}"),
            Marked::Value(Value::Closed) if number == 0 => "closed now".into(),
            Marked::KindIn(counter, kind) => {
                format!("{} {}", name(counter.into()), title(kind.as_str()))
            }
            Marked::Value(value) => format!("{} {number}", name(value)),
            Marked::Blocks(_) => left("block", "no block"),
            Marked::Uses(_) => left("use", "used up"),
            Marked::PerkUses(perk, _) => format!("{} {}", perk.as_str(), left("use", "used up")),
            Marked::Loan(value, turns) => {
                let turns = count(u64::from(turns) + 1, "turn");
                format!("{} {number:+} for {turns}", name(value))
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
    let is_aged = state.is_standing() && rulebook.reads(Value::Age);
    mark(is_aged, Mark::of(Value::Age, turn.saturating_sub(turns.first)));
    mark(
        tally.knockouts > 0 && rulebook.reads(Value::Falls),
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
    if !firings.counts.is_empty() {
        let abilities = entity.get::<Abilities>().map_or(&[][..], |own| &own.list);
        let uses = uses_left(kind, abilities, firings);
        let is_shown =
            |&(index, _): &(usize, _)| state.is_standing() || abilities[index].works_hidden;
        marks.extend(uses.filter(is_shown).map(|(index, number)| match abilities[index].deed {
            Deed::Block => Mark { what: Marked::Blocks(index), number },
            _ => Mark { what: Marked::Uses(index), number },
        }));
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
    let GameAccount { ledger, tickets, .. } = world.get_resource().unwrap_or(&unused);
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
        let what = |index| Marked::PerkUses(Name::new(perk.name()), index);
        marks.extend(uses.map(|(index, number)| Mark { what: what(index), number }));
    }
    let closed = world.resource::<ClosedHoles>().iter();
    let mut of_holes =
        Vec::from_iter(closed.map(|(hole, turns)| (hole, Mark::of(Value::Closed, turns))));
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
