//! Working a formula out.

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;

use super::{Expr, Fold, Formula, Operator, Subject};
use crate::model::abilities::{firing::Firing, kind_number::number_of};

impl Firing<'_, '_, '_> {
    /// What `formula` comes to now, where `target.` means `target`.
    pub fn work_out(&mut self, formula: &Formula, target: Option<Entity>) -> i64 {
        self.part(&formula.0, target)
    }

    fn part(&mut self, part: &Expr, target: Option<Entity>) -> i64 {
        self.field.count_work(1);
        let mole = |subject: &Subject| match subject {
            Subject::Owner => self.origin(),
            Subject::It => self.it(),
            Subject::Target => target.or(self.origin()),
        };
        match part {
            Expr::Number(number) => *number,
            Expr::Read(subject, value) => self.read(*value, mole(subject)),
            Expr::Is(subject, kind) => mole(subject).is_some_and(|mole| self.is(mole, kind)).into(),
            Expr::Standing(subject, kind) => {
                // A perk is no mole, so it has no mole of its own to leave out of the count.
                let own = if *subject == Subject::Owner { self.owner() } else { mole(subject) };
                let is_counted = own.is_some_and(|own| self.stands_as(own, kind.as_deref()));
                self.census(kind.as_deref()) - i64::from(is_counted)
            }
            Expr::Beside(subject, kind) => {
                let ring = &self.field.ring;
                let moles =
                    mole(subject).into_iter().flat_map(|mole| ring.around(ring.peek_hole_of(mole)));
                moles.filter(|&mole| self.stands_as(mole, kind.as_deref())).count() as i64
            }
            Expr::KindNamed(name) => number_of(name),
            Expr::Over(subject, fold, group, figure) => {
                let mut moles = self.field.group(*group, mole(subject), self.it());
                moles.retain(|&mole| self.field.is_standing(mole));
                fold.apply(moles.into_iter().map(|mole| self.part(figure, Some(mole))))
            }
            Expr::Not(part) => (self.part(part, target) == 0).into(),
            Expr::Negate(part) => self.part(part, target).saturating_neg(),
            Expr::Roll(sides) => {
                let sides = self.part(sides, target).max(0);
                self.has_rolled = true;
                sides.min(1) + self.field.dice.pick(sides.unsigned_abs()).cast_signed()
            }
            Expr::Both(left, operator, right) => {
                let left = self.part(left, target);
                operator.apply(left, || self.part(right, target))
            }
        }
    }

    fn is(&self, mole: Entity, kind: &str) -> bool {
        self.field.mole(mole).kind.name() == kind
    }

    fn stands_as(&self, mole: Entity, kind: Option<&str>) -> bool {
        self.field.is_standing(mole) && kind.is_none_or(|kind| self.is(mole, kind))
    }

    /// How many moles of `kind` stand, or of any kind. The wave remembers the count.
    fn census(&mut self, kind: Option<&str>) -> i64 {
        if let Some(&(_, count)) = self.wave.census.iter().find(|(one, _)| one.as_deref() == kind) {
            return count;
        }
        let moles = self.field.ring.peek_moles();
        let count = moles.iter().filter(|&&mole| self.stands_as(mole, kind)).count() as i64;
        self.field.count_work(moles.len() as u64 / 2);
        self.wave.census.push((kind.map(Box::from), count));
        count
    }
}

impl Fold {
    fn apply(self, figures: impl Iterator<Item = i64>) -> i64 {
        match self {
            Self::Sum | Self::Single => figures.fold(0, i64::saturating_add),
            Self::Highest => figures.max().unwrap_or(0),
            Self::Lowest => figures.min().unwrap_or(0),
            Self::Different => BTreeSet::from_iter(figures).len() as i64,
        }
    }
}

impl Operator {
    /// `and` and `or` work out their right side only if it matters, so a die there may go unrolled.
    pub(super) fn apply(self, left: i64, right: impl FnOnce() -> i64) -> i64 {
        match self {
            Self::Or => (left != 0 || right() != 0).into(),
            Self::And => (left != 0 && right() != 0).into(),
            Self::AtMost => (left <= right()).into(),
            Self::AtLeast => (left >= right()).into(),
            Self::Below => (left < right()).into(),
            Self::Above => (left > right()).into(),
            Self::Equals => (left == right()).into(),
            Self::Differs => (left != right()).into(),
            Self::Plus => left.saturating_add(right()),
            Self::Minus => left.saturating_sub(right()),
            Self::Times => left.saturating_mul(right()),
            Self::Over => {
                Some(right()).filter(|&by| by != 0).map_or(0, |by| left.saturating_div(by))
            }
            Self::Remainder => left.checked_rem(right()).unwrap_or(0),
            Self::Min => left.min(right()),
            Self::Max => left.max(right()),
        }
    }
}
