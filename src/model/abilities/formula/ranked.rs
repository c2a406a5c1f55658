//! The parts of a formula that are known before a game starts: numbers, and the owner's rank.

use super::{Expr, Formula, Operator, Subject};
use crate::{Rank, abilities::Value};

impl Formula {
    /// What the formula comes to for a mole of `rank`, if it depends on nothing else.
    pub(crate) fn fixed_at(&self, rank: Rank) -> Option<i64> {
        self.0.fixed_at(rank)
    }

    /// The largest parts that depend on nothing but the rank, in the order in which they are
    /// written. In `3 * rank * beside + 1` those are `3 * rank` and `1`.
    pub(crate) fn fixed_parts(&self) -> Vec<Self> {
        fn visit(part: &Expr) -> Vec<Formula> {
            match part.fixed_at(Rank::default()) {
                Some(_) => vec![part.clone().into()],
                None => part.operands().flat_map(visit).collect(),
            }
        }
        visit(&self.0)
    }

    /// A formula for the size of this one, without its sign.
    pub(crate) fn size(&self) -> Self {
        let part = || Box::new(Expr::clone(&self.0));
        Expr::Both(part(), Operator::Max, Expr::Negate(part()).into()).into()
    }

    /// This formula with each of its [fixed parts](Self::fixed_parts) worked out for `rank`.
    pub(crate) fn at_rank(&self, rank: Rank) -> Self {
        fn visit(part: &mut Expr, rank: Rank) {
            match part.fixed_at(rank) {
                Some(number) => *part = Expr::Number(number),
                None => part.operands_mut().for_each(|operand| visit(operand, rank)),
            }
            part.merge_factors();
        }
        let mut tree = Expr::clone(&self.0);
        visit(&mut tree, rank);
        tree.into()
    }
}

impl Expr {
    /// Turns `2 * x * 3` into `6 * x`, and `x * 1` into `x`.
    fn merge_factors(&mut self) {
        let Some((outer, rest)) = self.as_multiple() else { return };
        let (inner, rest) = rest.as_multiple().unwrap_or((1, rest));
        *self = match outer.saturating_mul(inner) {
            1 => rest.clone(),
            factor => Self::Both(Self::Number(factor).into(), Operator::Times, rest.clone().into()),
        };
    }

    /// The number and the other factor, if this is a product with a number on either side.
    pub(super) fn as_multiple(&self) -> Option<(i64, &Self)> {
        let Self::Both(left, Operator::Times, right) = self else { return None };
        match (&**left, &**right) {
            (Self::Number(factor), rest) | (rest, Self::Number(factor)) => Some((*factor, rest)),
            _ => None,
        }
    }

    fn fixed_at(&self, rank: Rank) -> Option<i64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Read(Subject::Owner, Value::Rank) => Some(rank.0.into()),
            Self::Not(part) => Some((part.fixed_at(rank)? == 0).into()),
            Self::Negate(part) => Some(part.fixed_at(rank)?.saturating_neg()),
            Self::Both(left, operator, right) => {
                let (left, right) = (left.fixed_at(rank)?, right.fixed_at(rank)?);
                Some(operator.apply(left, || right))
            }
            _ => None,
        }
    }
}
