//! The most that a kind's rules can do for the player. This is the one place that goes through a
//! kind's behaviours and effects to judge them, and `reach.rs` and `ceiling.rs` go by its findings.

use crate::{
    Kind,
    behaviours::{Armoured, Explosive, Guardian, Lucky, Rich, Scaredy},
    model::abilities::{Abilities, Ability, Effect, Target, Trigger, Value},
};

/// The most that a mole of one kind could do. Every figure errs in the player's favour.
#[derive(Clone, Copy, Default)]
pub(super) struct Powers {
    /// The damage that the mole takes off every hit on itself.
    pub absorbs: u32,
    /// The hardest hit that the mole deals, apart from a blast of the hammer's strength.
    pub hits_for: u32,
    pub blasts: bool,
    /// Whether the mole may hit others or pass a hit on, so that a turn can have several knockouts.
    pub starts_chains: bool,
    /// Whether the mole may help to knock out one that the hammer alone could not: by hitting it, by
    /// keeping it up for more swings, or by changing its kind.
    pub wears_down: bool,
    pub scores: bool,
    pub grows: bool,
    pub enriches_others: bool,
    /// The most that the mole's own worth grows in a turn. It is `None` if the mole can bring the
    /// player points in any other way, or without a known limit.
    pub steady_growth: Option<i128>,
    /// Whether any amount is a formula. There is no telling how hard the mole hits then.
    pub has_formulas: bool,
}

impl Powers {
    /// `None` if `kind` might do anything, as with a behaviour that this crate did not write.
    pub fn of(kind: &Kind) -> Option<Self> {
        let (armour, lucky, rich) = (kind.behaviour(), kind.behaviour(), kind.behaviour());
        let blasts = kind.behaviour::<Explosive>().is_some();
        let known = [
            armour.is_some(),
            lucky.is_some(),
            rich.is_some(),
            blasts,
            kind.behaviour::<Abilities>().is_some() && kind.copies().is_none(),
            kind.behaviour::<Guardian>().is_some(),
            kind.behaviour::<Scaredy>().is_some(),
        ];
        if known.iter().filter(|&&has| has).count() < kind.behaviour_names().count() {
            return None;
        }
        let always_dodges = lucky.map_or(0.0, Lucky::chance) >= 1.0;
        let step = rich.map_or(0, Rich::step).max(0);
        let mut powers = Self {
            absorbs: if always_dodges { u32::MAX } else { armour.map_or(0, Armoured::amount) },
            blasts,
            starts_chains: blasts,
            grows: step > 0,
            steady_growth: Some(step.into()),
            ..Self::default()
        };
        Abilities::of(kind).iter().try_for_each(|ability| powers.take_in(ability))?;
        Some(powers)
    }

    /// Returns `None` if there is no telling what `ability` can do. That goes for every effect that
    /// is not named here, so a new effect can never make a game be refused by mistake.
    fn take_in(&mut self, ability: &Ability) -> Option<()> {
        let (amount, is_own) = (ability.amount.constant(), ability.to == Target::Itself);
        self.has_formulas |= amount.is_none();
        // A loss that is lent for some turns ends with a gain.
        let gains = amount.is_none_or(|amount| amount > 0) || ability.lasts.is_some();
        let is_bonus = matches!(ability.effect, Effect::Bonus(_));
        let mut growth = Some(0);
        match (&ability.effect, ability.effect.added_value()) {
            (_, Some(Value::Score)) => {
                self.scores |= gains;
                growth = (!gains).then_some(0);
            }
            (Effect::Bonus(_), _) | (_, Some(Value::Points)) => {
                *if is_own { &mut self.grows } else { &mut self.enriches_others } |= gains;
                growth = match amount {
                    Some(1..) if is_own && !ability.watches() => amount,
                    // The end of a bonus that took points away gives them back.
                    _ => (!gains && !is_bonus).then_some(0),
                };
            }
            (_, Some(Value::TurnsLeft)) => self.wears_down |= gains,
            (Effect::Hit(_), _) => {
                let damage = amount.and_then(|amount| amount.max(0).try_into().ok());
                self.hits_for = self.hits_for.max(damage.unwrap_or(u32::MAX));
                (self.wears_down, self.starts_chains) = (true, true);
            }
            (Effect::Deflect, _) => (self.wears_down, self.starts_chains) = (true, true),
            (Effect::Block, _) if ability.when == Trigger::Attacked => {
                let is_sure =
                    ability.checks.is_empty() && ability.times.is_none() && ability.chance >= 1.0;
                if is_sure && !ability.watches() {
                    self.absorbs = u32::MAX;
                }
            }
            (Effect::PopUp, _) => growth = None,
            (effect, _) if effect.form().is_some() => (self.wears_down, growth) = (true, None),
            (Effect::Heal(_) | Effect::Hide | Effect::Banish, _) => {}
            (Effect::Move(_) | Effect::Hop | Effect::Swap, _) => {}
            _ => return None,
        }
        self.steady_growth =
            self.steady_growth.zip(growth).map(|(sum, more)| sum + i128::from(more));
        Some(())
    }
}
