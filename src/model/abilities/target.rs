//! Whom an ability acts on, and whom it watches.

use bevy_ecs::prelude::*;

use super::voice::Called;
use crate::ecs::Ring;

vocabulary! {
    /// Whom an ability acts on or watches. Moles that the effect can't act on are left out.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Target {
        /// The mole that has the ability. A perk acts on [`It`](Self::It) instead.
        #[default]
        Itself => "self",
        /// The moles on both sides.
        Neighbours => "neighbours",
        /// The next mole clockwise.
        Next => "next",
        /// The next mole anticlockwise.
        Previous => "previous",
        /// The mole half the ring further clockwise, rounded down.
        Opposite => "opposite",
        /// Every other mole, clockwise from this one.
        Others => "others",
        /// One of the others.
        Random => "random",
        /// The mole whose event has set the ability off.
        It => "it",
        /// Every mole, clockwise from this one and this one first.
        All => "all",
    }
}

impl Target {
    /// The targets that are one hole, reckoned from a mole.
    pub(crate) const PLACES: [Self; 3] = [Self::Next, Self::Previous, Self::Opposite];

    /// The mole in this place, as seen from `origin`. On a ring of one there is none.
    pub(super) fn mole_from(self, ring: &Ring, origin: Entity) -> Option<Entity> {
        let (seats, holes) = (ring.peek_moles(), ring.peek_moles().len());
        let is_meant = |&steps: &usize| steps < holes && self.has(steps, holes);
        let steps = [1, holes - 1, holes / 2].into_iter().find(is_meant)?;
        Some(seats[(ring.peek_hole_of(origin) + steps) % holes])
    }

    /// The moles of this group in any state, reckoned from `origin`. `it` is the mole that is watched.
    pub(super) fn candidates(
        self,
        ring: &Ring,
        origin: Option<Entity>,
        it: Option<Entity>,
    ) -> Vec<Entity> {
        let seats = ring.peek_moles();
        let Some(own) = origin.map(|mole| ring.peek_hole_of(mole)) else {
            return if self.needs_an_origin() { Vec::new() } else { seats.to_vec() };
        };
        let at = |steps| seats[(own + steps) % seats.len()];
        match self {
            Self::Itself => Vec::from_iter(origin),
            Self::It => Vec::from_iter(it),
            Self::Neighbours => ring.around(own).collect(),
            Self::Others | Self::Random => (1..seats.len()).map(at).collect(),
            Self::All => (0..seats.len()).map(at).collect(),
            Self::Next | Self::Previous | Self::Opposite => {
                Vec::from_iter(self.mole_from(ring, seats[own]))
            }
        }
    }

    /// Whether this group takes in the mole that is `steps` holes clockwise, on a ring of `holes`.
    pub(super) fn has(self, steps: usize, holes: usize) -> bool {
        match self {
            Self::All => true,
            Self::Itself | Self::It => steps == 0,
            _ if steps == 0 => false,
            Self::Neighbours => steps == 1 || steps == holes - 1,
            Self::Next => steps == 1,
            Self::Previous => steps == holes - 1,
            Self::Opposite => steps == holes / 2,
            Self::Others | Self::Random => true,
        }
    }

    /// The most moles that this group can have, on a ring of `holes`.
    pub(crate) fn most_moles(self, holes: usize) -> usize {
        match self {
            Self::Itself | Self::It | Self::Next | Self::Previous | Self::Opposite => 1,
            Self::Neighbours => 2,
            Self::Others | Self::Random | Self::All => holes,
        }
    }

    /// Whether this group has to be reckoned from some mole.
    pub(crate) fn needs_an_origin(self) -> bool {
        !matches!(self, Self::All | Self::Random)
    }

    /// These moles as the object of a verb. `mole` is the noun for one of them, `state` is a word such
    /// as `standing `, and `origin` is the mole that they are reckoned from.
    pub(super) fn phrase(self, mole: &str, state: &str, origin: Called) -> String {
        let Called { name, possessive } = origin;
        match self {
            Self::Itself => "itself".into(),
            Self::It => format!("that {mole}"),
            Self::Neighbours if mole == "mole" => format!("{possessive} neighbours"),
            Self::Neighbours => format!("each {mole} beside {name}"),
            _ if mole == "mole" && Self::PLACES.contains(&self) => {
                Called::in_place(self).name.into()
            }
            Self::Next => format!("the {mole} after {name}"),
            Self::Previous => format!("the {mole} before {name}"),
            Self::Opposite => format!("the {mole} opposite {name}"),
            Self::Others => format!("every other {state}{mole}"),
            Self::Random => format!("a random {state}{mole}"),
            Self::All => format!("every {state}{mole}"),
        }
    }

    /// The standing moles of this group, as the end of a phrase such as `the total worth of`.
    pub(super) fn standing_moles(self, origin: Called) -> String {
        match self {
            Self::All => "all standing moles".into(),
            Self::Others => format!("the standing moles besides {}", origin.name),
            Self::Neighbours => format!("{} standing neighbours", origin.possessive),
            _ => format!("{}, if standing", self.phrase("mole", "", origin)),
        }
    }

    /// One of these moles as the subject of a trigger, unless the owner watches only itself.
    pub(super) fn watched_phrase(self) -> Option<&'static str> {
        Some(match self {
            Self::Itself | Self::It => return None,
            Self::Neighbours => "a neighbour",
            Self::Others | Self::Random => "another mole",
            Self::All => "any mole",
            Self::Next | Self::Previous | Self::Opposite => Called::in_place(self).name,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::{Target::*, *};

    const ALL: [Target; 9] =
        [Itself, It, Neighbours, Next, Previous, Opposite, Others, Random, All];

    #[test]
    fn none_takes_in_more_moles_than_it_says() {
        let taken_in = |target: Target| (0..6).filter(|&steps| target.has(steps, 6)).count();
        assert_eq!(ALL.map(taken_in), [1, 1, 2, 1, 1, 1, 5, 5, 6]);
        assert_eq!(ALL.map(|target| target.most_moles(6)), [1, 1, 2, 1, 1, 1, 6, 6, 6]);
    }

    #[test]
    fn each_has_words_for_moles_of_one_kind() {
        assert_eq!(
            ALL.map(|target| target.phrase("Keg", "hidden ", Called::IT)).join("; "),
            "itself; that Keg; each Keg beside it; the Keg after it; the Keg before it; \
             the Keg opposite it; every other hidden Keg; a random hidden Keg; every hidden Keg"
        );
    }
}
