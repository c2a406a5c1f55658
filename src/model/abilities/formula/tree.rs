//! The parts that a formula is made of.

use crate::abilities::{Holder, Target, Value};

/// A formula, or a part of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(i64),
    Read(Subject, Value),
    /// Whether the subject is of the kind with this name.
    Is(Subject, Box<str>),
    /// How many other moles stand, of this kind or of any.
    Standing(Subject, Option<Box<str>>),
    /// How many neighbours stand, of this kind or of any.
    Beside(Subject, Option<Box<str>>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Roll(Box<Expr>),
    Both(Box<Expr>, Operator, Box<Expr>),
    /// The [number](crate::Kind::number) of the kind with this name.
    KindNamed(Box<str>),
    /// A figure is worked out for each standing mole of a group, with that mole as `target`, and the
    /// figures are folded into one. The group is reckoned from the subject.
    Over(Subject, Fold, Target, Box<Expr>),
}

vocabulary! {
    /// How the figures of a group of moles become one number. With no moles, that number is 0.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Fold {
        Sum => "sum",
        Highest => "highest",
        Lowest => "lowest",
        Different => "different",
        /// The group is one hole, and the whole is written like `next.points`.
        Single => "",
    }
}

/// The mole that a name in a formula is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Owner,
    It,
    Target,
}

vocabulary! {
    /// An operator with two operands. Where one word starts with another, as `<=` does with `<`, the
    /// longer word comes first, so that the parser finds it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Operator {
        Or => "or",
        And => "and",
        AtMost => "<=",
        AtLeast => ">=",
        Below => "<",
        Above => ">",
        Equals => "==",
        Differs => "!=",
        Plus => "+",
        Minus => "-",
        Times => "*",
        Over => "/",
        Remainder => "%",
        Min => "min",
        Max => "max",
    }
}

impl Expr {
    pub fn operands(&self) -> impl Iterator<Item = &Self> {
        let operands = match self {
            Self::Not(one) | Self::Negate(one) | Self::Roll(one) | Self::Over(.., one) => {
                [Some(one), None]
            }
            Self::Both(left, _, right) => [Some(left), Some(right)],
            Self::Number(_) | Self::Read(..) | Self::Is(..) => [None, None],
            Self::Standing(..) | Self::Beside(..) | Self::KindNamed(_) => [None, None],
        };
        operands.into_iter().flatten().map(Box::as_ref)
    }

    pub(super) fn operands_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        let operands = match self {
            Self::Not(one) | Self::Negate(one) | Self::Roll(one) | Self::Over(.., one) => {
                [Some(one), None]
            }
            Self::Both(left, _, right) => [Some(left), Some(right)],
            Self::Number(_) | Self::Read(..) | Self::Is(..) => [None, None],
            Self::Standing(..) | Self::Beside(..) | Self::KindNamed(_) => [None, None],
        };
        operands.into_iter().flatten().map(Box::as_mut)
    }

    /// The mole that this part is about, leaving its operands aside.
    pub fn subject(&self) -> Option<Subject> {
        match self {
            Self::Read(_, value) if value.holder() == Holder::Game => None,
            Self::Read(subject, _) | Self::Is(subject, _) | Self::Over(subject, ..) => {
                Some(*subject)
            }
            Self::Standing(subject, _) | Self::Beside(subject, _) => Some(*subject),
            Self::Number(_) | Self::KindNamed(_) | Self::Both(..) => None,
            Self::Not(_) | Self::Negate(_) | Self::Roll(_) => None,
        }
    }

    pub(super) fn names(&self, subject: Subject) -> bool {
        let has_its_own = subject == Subject::Target && matches!(self, Self::Over(..));
        self.subject() == Some(subject)
            || !has_its_own && self.operands().any(|operand| operand.names(subject))
    }

    pub(super) fn most_steps(&self, holes: usize) -> u64 {
        let repeats =
            if let Self::Over(_, _, group, _) = self { group.most_moles(holes) } else { 1 };
        let steps = self.operands().map(|operand| operand.most_steps(holes));
        steps.fold(0, u64::saturating_add).saturating_mul(repeats as u64).saturating_add(1)
    }

    pub(super) fn kind(&self) -> Option<&str> {
        match self {
            Self::Is(_, kind) | Self::KindNamed(kind) => Some(kind),
            Self::Standing(_, kind) | Self::Beside(_, kind) => kind.as_deref(),
            _ => None,
        }
    }

    /// How tightly this part binds. A part that binds more loosely than its place asks needs brackets.
    pub(super) fn power(&self) -> i64 {
        match self {
            Self::Both(_, operator, _) => operator.power(),
            Self::Not(_) => NOT_POWER,
            _ => NEGATION_POWER,
        }
    }
}

pub(super) const NOT_POWER: i64 = 3;
pub(super) const COMPARISON_POWER: i64 = 4;
pub(super) const NEGATION_POWER: i64 = 7;

impl Operator {
    pub(super) fn power(self) -> i64 {
        match self {
            Self::Or => 1,
            Self::And => 2,
            Self::AtMost | Self::AtLeast | Self::Below | Self::Above => COMPARISON_POWER,
            Self::Equals | Self::Differs => COMPARISON_POWER,
            Self::Plus | Self::Minus => 5,
            Self::Times | Self::Over | Self::Remainder => 6,
            Self::Min | Self::Max => NEGATION_POWER,
        }
    }
}
