//! What a game plainly does not allow. In doubt, as with another crate's behaviours, it passes.

use super::{Definition, End};
use crate::{
    Kind,
    behaviours::{Explosive, Lucky, Rich},
};

impl Definition {
    /// Refuses an end that can't be reached.
    pub fn check_end(&self) -> Result<(), String> {
        if matches!(self.end, End::Turns(_)) || !self.has_only_built_in_behaviours() {
            return Ok(());
        }
        let (beatable, _) = self.by_beatability();
        let pays = |kind: &&Kind| kind.points() > 0 || kind.behaviour().map_or(0, Rich::step) > 0;
        if beatable.is_empty() {
            Err("no mole can ever be knocked out, so the end is out of reach: lower their hit \
                 points or dodging, or end by turns"
                .into())
        } else if matches!(self.end, End::Goal(_)) && !beatable.iter().any(pays) {
            Err("no mole can ever give a point, so the goal is out of reach: add a kind that is \
                 worth points and can be knocked out, or end by turns"
                .into())
        } else {
            Ok(())
        }
    }

    /// The kinds that can never be knocked out.
    pub fn unbeatable_kinds(&self) -> Vec<&Kind> {
        if self.has_only_built_in_behaviours() { self.by_beatability().1 } else { Vec::new() }
    }

    /// The kinds that might be knocked out, and the others.
    fn by_beatability(&self) -> (Vec<&Kind>, Vec<&Kind>) {
        let kinds = || self.roster().map(|(kind, _)| kind);
        let can_be_hit = |kind: &Kind| kind.behaviour().map_or(0.0, Lucky::chance) < 1.0;
        let falls_to_swings = |kind: &Kind| {
            let most_damage = u64::from(self.hammer_damage.0) * u64::from(kind.active_turns());
            can_be_hit(kind) && u64::from(kind.hit_points()) <= most_damage
        };
        let blasts = kinds().any(|k| k.behaviour::<Explosive>().is_some() && falls_to_swings(k));
        kinds().partition(|kind| falls_to_swings(kind) || blasts && can_be_hit(kind))
    }
}
