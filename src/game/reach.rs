//! Refusing a game whose end plainly can't be reached. A game that is in doubt, as one with another
//! crate's behaviours is, is accepted.

use super::{definition::Definition, end::EndTarget, powers::Powers};
use crate::{
    Kind, ThreeNPlusOne,
    abilities::{Abilities, Ability, Trigger, Value},
};

/// What can't be done to a kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Immunity {
    /// Every hit is stopped.
    Hurt,
    /// The mole hides before it has lost its hit points.
    KnockedOut,
}

impl Definition {
    /// Refuses a new game that could not be played to its end.
    pub fn check_end(&self) -> Result<(), String> {
        self.check_load()?;

        let (None, Some(target)) = (self.end.turns, self.end.target) else { return Ok(()) };
        if let Some(value) = self.abilities().find_map(value_that_needs_a_limit) {
            return Err(format!(
                "a game whose abilities use `{}` needs a turn limit: add `turns` under [end]",
                value.name()
            ));
        }
        if self.abilities().any(|ability| ability.when == Trigger::Rises) {
            return Err(
                "a game that blocks pop-ups needs a turn limit: add `turns` under [end]".into()
            );
        }
        let has_helpers = !self.perks.is_empty() || self.abilities().any(|one| one.works_hidden);
        if self.pop_ups.is_some_and(|plan| plan.most == 0) && self.start.is_none() && !has_helpers {
            return Err("nobody ever pops up, so the end is out of reach: raise `most` under \
                        [pop_ups], give a `start`, or end by turns"
                .into());
        }
        let Some(kinds) = self.survey() else { return Ok(()) };
        let is_goal = matches!(target, EndTarget::Goal(_));
        let mut beatable = kinds.iter().filter(|(.., immunity)| immunity.is_none()).peekable();
        if is_goal && kinds.iter().any(|(_, powers, _)| powers.scores) {
            Ok(())
        } else if beatable.peek().is_none() {
            Err("no mole can ever be knocked out, so the end is out of reach: lower their hit \
                 points or defences, or end by turns"
                .into())
        } else if is_goal
            && !kinds.iter().any(|(_, powers, _)| powers.enriches_others)
            && !beatable.any(|(kind, powers, _)| kind.points() > 0 || powers.grows)
        {
            Err("no mole can ever give a point, so the goal is out of reach: add a kind that is \
                 worth points and can be knocked out, or end by turns"
                .into())
        } else if self.start_falls_short_of(target) {
            Err("the moles of `start` are too few for the end, and nobody else pops up: raise \
                 `most` under [pop_ups], lower the target, or end by turns"
                .into())
        } else {
            Ok(())
        }
    }

    /// Whether the moles of the start are all that ever come up, and not enough.
    fn start_falls_short_of(&self, target: EndTarget) -> bool {
        let has_abilities = |kind: &Kind| kind.behaviour::<Abilities>().is_some();
        if self.pop_ups.is_none_or(|plan| plan.most > 0) || self.kinds_in_play().any(has_abilities)
        {
            return false;
        }
        let moles = self.start.iter().flatten().flatten().map(|mole| &self.kinds[&mole.kind].kind);
        match target {
            EndTarget::Goal(goal) => moles.map(|kind| kind.points().max(0)).sum::<i64>() < goal,
            EndTarget::Knockouts(needed) => moles.count() < needed as usize,
            EndTarget::ThreeNPlusOne => {
                (moles.count() as u64) < ThreeNPlusOne::for_ring(self.holes()).0
            }
        }
    }

    /// The kinds that can never be knocked out.
    pub fn immune_kinds(&self) -> impl Iterator<Item = (&Kind, Immunity)> {
        self.survey()
            .into_iter()
            .flatten()
            .filter_map(|(kind, _, immunity)| Some((kind, immunity?)))
    }

    /// Each kind in play with its powers and any immunity, or `None` if there is no telling what some
    /// part of the game can do.
    fn survey(&self) -> Option<Vec<(&Kind, Powers, Option<Immunity>)>> {
        if !self.perks.is_empty() {
            return None;
        }
        let powers = |kind| Powers::of(kind).filter(|powers| !powers.has_formulas);
        let kinds = self.kinds_in_play().map(|kind| Some((kind, powers(kind)?)));
        let kinds: Vec<_> = kinds.collect::<Option<_>>()?;
        let hammer = self.hammer_damage.0;
        let hardest = kinds.iter().map(|(_, powers)| powers.hits_for).fold(hammer, u32::max);
        let falls_to_swings = |kind: &Kind, powers: &Powers| {
            let each = u64::from(hammer.saturating_sub(powers.absorbs));
            u64::from(kind.hit_points()) <= each * u64::from(kind.active_turns())
        };
        let gets_help = self.start.is_some()
            || kinds.iter().any(|(kind, powers)| {
                powers.wears_down || powers.blasts && falls_to_swings(kind, powers)
            });
        let immunity = |kind, powers: &Powers| {
            if powers.absorbs >= hardest {
                Some(Immunity::Hurt)
            } else {
                (!gets_help && !falls_to_swings(kind, powers)).then_some(Immunity::KnockedOut)
            }
        };
        Some(kinds.iter().map(|&(kind, powers)| (kind, powers, immunity(kind, &powers))).collect())
    }
}

/// A value that `ability` uses and that, in a game with no turn limit, could stall play for ever or
/// has no meaning.
fn value_that_needs_a_limit(ability: &Ability) -> Option<Value> {
    let stalls = |value: &Value| {
        matches!(value, Value::Hammer | Value::PopUps | Value::Sleep | Value::Closed)
    };
    ability
        .effect
        .value()
        .filter(stalls)
        .or_else(|| ability.values().find(|&value| value == Value::TurnsToGo))
}
