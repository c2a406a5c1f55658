//! The most that a game's turns can still bring, so that no medal is offered that is out of reach.
//!
//! The ceiling errs upward, and a game with anything in it that is not listed here has none.

use super::definition::Definition;
use crate::{
    Board, Kind, Progress,
    behaviours::{Armoured, Explosive, Guardian, Lucky, Rich, Scaredy},
    model::abilities::{Abilities, Deed, Target, Value},
};

/// How fast the kinds of a game let a player get on.
#[derive(Default)]
struct Pace {
    /// Whether a turn can have more knockouts than that of the hammer.
    has_chains: bool,
    /// The most that one mole's worth grows in a turn.
    growth: i128,
}

impl Definition {
    /// Whether it may be possible to have `wanted` by the end of `last_turn`, from `board` as it
    /// awaits a move. `label` says of what: points or knockouts.
    pub(super) fn may_reach(
        &self,
        board: &Board,
        label: &str,
        wanted: i64,
        last_turn: u64,
    ) -> bool {
        let turns = i128::from((last_turn + 1).saturating_sub(board.turn));
        let mut pace = Pace::default();
        let is_known = self.kinds_in_play().all(|kind| pace.take_in(kind).is_some());
        if !is_known || !self.perks.is_empty() {
            return turns > 0;
        }
        let knockouts_a_turn = if pace.has_chains { self.holes() as i128 } else { 1 };
        let ceiling = if label == Progress::POINTS {
            let worths = board.moles().map(|mole| i128::from(mole.points.max(0)));
            let worth_a_turn =
                if pace.has_chains { worths.sum() } else { worths.max().unwrap_or(0) };
            let growth = knockouts_a_turn * pace.growth * turns * (turns + 1) / 2;
            i128::from(board.points) + turns * worth_a_turn + growth
        } else {
            i128::from(board.knockouts()) + turns * knockouts_a_turn
        };
        turns > 0 && ceiling >= wanted.into()
    }
}

impl Pace {
    /// `None` if there is no telling what `kind` can do.
    fn take_in(&mut self, kind: &Kind) -> Option<()> {
        let (rich, abilities) = (kind.behaviour::<Rich>(), kind.behaviour::<Abilities>());
        let explodes = kind.behaviour::<Explosive>().is_some();
        let known = [
            kind.behaviour::<Armoured>().is_some(),
            kind.behaviour::<Guardian>().is_some(),
            kind.behaviour::<Lucky>().is_some(),
            kind.behaviour::<Scaredy>().is_some(),
            explodes,
            rich.is_some(),
            abilities.is_some(),
        ];
        if known.iter().filter(|&&has| has).count() < kind.behaviour_names().count()
            || kind.copies().is_some()
        {
            return None;
        }
        self.has_chains |= explodes;
        let mut growth = i128::from(rich.map_or(0, Rich::step).max(0));
        for ability in Abilities::of(kind) {
            let is_own = ability.to == Target::Itself && !ability.watches();
            match (&ability.deed, ability.amount.constant()) {
                (Deed::Add(Value::Points) | Deed::Bonus, Some(points @ 1..)) if is_own => {
                    growth += i128::from(points);
                }
                (Deed::Hit | Deed::Deflect, _) => self.has_chains = true,
                (Deed::Add(Value::Score | Value::Points), Some(..=0))
                    if ability.lasts.is_none() => {}
                (Deed::Add(Value::TurnsLeft) | Deed::Block | Deed::Heal, _) => {}
                (Deed::Hide | Deed::Banish | Deed::Move | Deed::Hop | Deed::Swap, _) => {}
                (Deed::Add(_) | Deed::Set(_) | Deed::Bonus, _) => return None,
                (Deed::PopUp(_) | Deed::Become(_), _) => return None,
            }
        }
        self.growth = self.growth.max(growth);
        Some(())
    }
}
