//! The most that the built-in behaviours can do, for telling what a game plainly does not allow.

use crate::{
    Kind,
    behaviours::{Armoured, Explosive, Guardian, Lucky, Rich, Scaredy},
    model::abilities::{Abilities, Deed, Target, Value},
};

/// The most that a kind's behaviours could do for or against the player.
#[derive(Clone, Copy, Default)]
pub(super) struct Powers {
    /// The damage that it takes off every hit.
    pub absorbs: u32,
    /// The hardest hit that it deals, apart from a blast of the hammer's strength.
    pub hits_for: u32,
    pub blasts: bool,
    /// Whether it may help to knock out a mole that the hammer alone could not: by hitting it, by
    /// keeping it up for more swings, or by changing its kind.
    pub wears_down: bool,
    pub scores: bool,
    pub grows: bool,
    pub enriches_others: bool,
}

impl Powers {
    /// `None` if `kind` might do anything, as with a behaviour that this crate did not write.
    pub fn of(kind: &Kind) -> Option<Self> {
        let (armour, lucky, rich) = (kind.behaviour(), kind.behaviour(), kind.behaviour());
        let (blasts, abilities) =
            (kind.behaviour::<Explosive>().is_some(), kind.behaviour::<Abilities>());
        let harmless =
            [kind.behaviour::<Guardian>().is_some(), kind.behaviour::<Scaredy>().is_some()];
        let known =
            [armour.is_some(), lucky.is_some(), rich.is_some(), blasts, abilities.is_some()];
        if known.iter().chain(&harmless).filter(|&&has| has).count()
            < kind.behaviour_names().count()
            || kind.copies().is_some()
        {
            return None;
        }
        let always_dodges = lucky.map_or(0.0, Lucky::chance) >= 1.0;
        let mut powers = Self {
            absorbs: if always_dodges { u32::MAX } else { armour.map_or(0, Armoured::amount) },
            blasts,
            grows: rich.map_or(0, Rich::step) > 0,
            ..Self::default()
        };
        for ability in Abilities::of(kind) {
            let is_own = ability.to == Target::Itself;
            let is_sure =
                ability.checks.is_empty() && ability.times.is_none() && ability.chance >= 1.0;
            // There is no telling what a formula comes to.
            let amount = ability.amount.constant()?;
            let gains = amount > 0 || ability.lasts.is_some();
            match ability.deed {
                Deed::Block if is_sure && !ability.watches() => powers.absorbs = u32::MAX,
                Deed::Add(Value::Score) => powers.scores |= gains,
                Deed::Add(Value::Points) | Deed::Bonus if is_own => powers.grows |= gains,
                Deed::Add(Value::Points) | Deed::Bonus => powers.enriches_others |= gains,
                Deed::Hit => {
                    powers.hits_for = powers.hits_for.max(amount.try_into().ok()?);
                    powers.wears_down = true;
                }
                Deed::Add(Value::TurnsLeft) => powers.wears_down |= gains,
                Deed::Become(_) | Deed::PopUp(Some(_)) | Deed::Deflect => powers.wears_down = true,
                Deed::Block | Deed::Heal | Deed::Hide | Deed::PopUp(None) => {}
                Deed::Banish | Deed::Move | Deed::Hop | Deed::Swap => {}
                Deed::Add(_) | Deed::Set(_) => return None,
            }
        }
        Some(powers)
    }
}
