//! Which holes a kind's rule is about, so that a player can see where its mole should sit.

use std::collections::BTreeSet;

use super::{
    ability::Ability,
    formula::{Expr, Subject},
    of_a_kind::Abilities,
    target::Target,
};
use crate::{Kind, model::behaviour::Aim};

/// Some holes of a ring.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Places {
    /// The holes that are meant for where they are, such as the next one.
    pub holes: BTreeSet<usize>,
    /// Whether any mole may be meant too, wherever it sits.
    pub is_whole_ring: bool,
}

impl Places {
    fn add(&mut self, more: &Self) {
        self.holes.extend(&more.holes);
        self.is_whole_ring |= more.is_whole_ring;
    }

    /// The holes of `group`, reckoned from each of these holes on a ring of `size`.
    fn then(&self, group: Target, size: usize) -> Self {
        if self.is_whole_ring || matches!(group, Target::Others | Target::Random | Target::All) {
            return Self { holes: BTreeSet::new(), is_whole_ring: true };
        }
        let steps = (0..size).filter(|&steps| group.has(steps, size));
        let holes = steps.flat_map(|steps| self.holes.iter().map(move |it| (it + steps) % size));
        Self { holes: holes.collect(), is_whole_ring: false }
    }
}

impl Kind {
    /// The other holes that a mole of this kind acts on, watches, reads or copies, when it sits in
    /// `hole` on a ring of `size` holes.
    pub(crate) fn places_reached(&self, hole: usize, size: usize) -> Places {
        let own = Places { holes: [hole].into(), is_whole_ring: false };
        let mut reached = Places::default();
        for ability in Abilities::of(self) {
            reached.add(&ability.places_reached(&own, size));
        }
        let neighbours = self.has_notes_on_neighbours().then_some(Target::Neighbours);
        for group in self.copies().into_iter().chain(neighbours) {
            reached.add(&own.then(group, size));
        }
        reached.holes.remove(&hole);
        reached
    }

    /// A behaviour in Rust can't be looked into, but its notes show whether neighbours matter to it.
    fn has_notes_on_neighbours(&self) -> bool {
        let notes = |at_neighbour, neighbours| {
            Vec::from_iter(self.notes(&Aim { at_neighbour, neighbours }))
        };
        !notes(true, Vec::new()).is_empty() || notes(false, vec![0]) != notes(false, Vec::new())
    }
}

impl Ability {
    fn places_reached(&self, own: &Places, size: usize) -> Places {
        let it = own.then(self.of, size);
        let targets = if self.to == Target::It { it.clone() } else { own.then(self.to, size) };
        let mut reached = it.clone();
        reached.add(&targets);
        let mut parts = Vec::from_iter(self.formulas().map(|one| (one.root(), targets.clone())));
        while let Some((part, mut targets)) = parts.pop() {
            let group = |subject, group| match subject {
                Subject::Owner => own.then(group, size),
                Subject::It => it.then(group, size),
                Subject::Target => targets.then(group, size),
            };
            match *part {
                Expr::Standing(subject, _) => reached.add(&group(subject, Target::Others)),
                Expr::Beside(subject, _) => reached.add(&group(subject, Target::Neighbours)),
                // Inside a function such as `sum`, the targets are the moles of its group.
                Expr::Over(subject, _, moles, _) => targets = group(subject, moles),
                _ => {}
            }
            reached.add(&targets);
            parts.extend(part.operands().map(|operand| (operand, targets.clone())));
        }
        reached
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        abilities::{Effect, Formula, Trigger},
        behaviours::{Explosive, Guardian, Scaredy},
    };

    fn reached(kind: &Kind) -> (Vec<usize>, bool) {
        let Places { holes, is_whole_ring } = kind.places_reached(7, 8);
        (holes.into_iter().collect(), is_whole_ring)
    }

    #[test]
    fn an_ability_reaches_whom_it_watches_acts_on_and_reads() {
        use Target::*;
        let cases: [(_, _, _, &[usize], _); 9] = [
            (Itself, Itself, "points", &[], false),
            (Next, It, "1", &[0], false),
            (Previous, Opposite, "1", &[3, 6], false),
            (Itself, Itself, "2 * opposite.points", &[3], false),
            (Itself, Next, "target.beside", &[0, 1], false),
            (Opposite, It, "it.beside", &[2, 3, 4], false),
            (Itself, Itself, "sum(neighbours, target.beside)", &[0, 1, 5, 6], false),
            (Itself, Neighbours, "standing", &[0, 6], true),
            (All, It, "it.beside", &[], true),
        ];
        for (of, to, amount, holes, is_whole_ring) in cases {
            let ability = Ability::new(Trigger::KnockedOut, Effect::Score(1)).of(of).to(to);
            let kind = Kind::simple().with_ability(ability.amount(Formula::new(amount).unwrap()));
            assert_eq!(reached(&kind), (holes.into(), is_whole_ring), "{amount}");
        }
    }

    #[test]
    fn copying_and_behaviours_in_rust_reach_their_holes_too() {
        assert_eq!(reached(&Kind::simple()), (vec![], false));
        assert_eq!(reached(&Kind::simple().copying(Target::Next)), (vec![0], false));
        let simple = Kind::simple;
        for kind in [simple().with(Explosive), simple().with(Guardian), simple().with(Scaredy)] {
            assert_eq!(reached(&kind), (vec![0, 6], false));
        }
    }
}
