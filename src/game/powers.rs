//! The most that the built-in behaviours can do, for telling what a game plainly does not allow.

use crate::{
    Kind,
    abilities::{Abilities, Effect, Target},
    behaviours::{Armoured, Explosive, Guardian, Lucky, Rich, Scaredy},
};

/// The most that a kind's behaviours could do for or against the player.
#[derive(Clone, Copy, Default)]
pub(super) struct Powers {
    /// The damage that it takes off every hit.
    pub absorbs: u32,
    /// The hardest hit that it deals, apart from a blast of the hammer's strength.
    pub hits_for: u32,
    pub blasts: bool,
    /// Whether it may bring a mole down by other means: hits, more time, or a change of kind.
    pub wears_down: bool,
    pub scores: bool,
    pub grows: bool,
    pub enriches_others: bool,
}

impl Powers {
    /// `None` if `kind` has a behaviour that this crate did not write.
    pub fn of(kind: &Kind) -> Option<Self> {
        let (armour, lucky, rich) = (kind.behaviour(), kind.behaviour(), kind.behaviour());
        let (blasts, abilities) = (kind.behaviour::<Explosive>().is_some(), kind.behaviour());
        let harmless =
            [kind.behaviour::<Guardian>().is_some(), kind.behaviour::<Scaredy>().is_some()];
        let known =
            [armour.is_some(), lucky.is_some(), rich.is_some(), blasts, abilities.is_some()];
        if known.iter().chain(&harmless).filter(|&&has| has).count()
            < kind.behaviour_names().count()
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
        for ability in abilities.iter().flat_map(|abilities: &&Abilities| abilities.0.iter()) {
            let is_sure =
                ability.conditions.is_empty() && ability.times.is_none() && ability.chance >= 1.0;
            match ability.effect {
                Effect::Block if is_sure => powers.absorbs = u32::MAX,
                Effect::Score(1..) => powers.scores = true,
                Effect::Worth(1..) | Effect::Bonus(1..) if ability.to == Target::Itself => {
                    powers.grows = true;
                }
                Effect::Worth(1..) | Effect::Bonus(1..) => powers.enriches_others = true,
                Effect::Hit(damage) => {
                    (powers.hits_for, powers.wears_down) = (powers.hits_for.max(damage.0), true);
                }
                Effect::Stay(1..) | Effect::Become(_) => powers.wears_down = true,
                _ => {}
            }
        }
        Some(powers)
    }
}
