//! What has to hold for an ability to fire.

use super::{
    formula::{Expr, Formula, Subject},
    value::Value,
};

vocabulary! {
    /// Something that has to hold. A named condition is asked of the owner as the trigger finds it,
    /// before any ability has answered. A formula is asked later.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Condition {
        /// This is the first turn in which the owner can be swung at.
        FirstTurn => "first_turn",
        /// The owner has one turn left, or its timer has just hidden it.
        LastTurn => "last_turn",
        /// The owner has its full hit points.
        Unhurt => "unhurt",
        /// Another mole of the kind with this name is standing.
        Standing(String = String::new()) => "standing",
        /// A mole of the kind with this name is standing next to the owner.
        Beside(String = String::new()) => "beside",
        /// The formula comes to anything but 0, as the ability is about to fire.
        Formula(Formula = Formula::from(1)) => "",
    }
}

impl From<Formula> for Condition {
    fn from(formula: Formula) -> Self {
        Self::Formula(formula)
    }
}

/// A condition, and the answer that it has to give.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    pub formula: Formula,
    pub answer: bool,
    /// Whether the condition is asked before any ability has answered the trigger.
    pub is_early: bool,
}

impl Condition {
    pub(crate) fn check(self, answer: bool) -> Check {
        let named = match self {
            Self::Formula(formula) => return Check { formula, answer, is_early: false },
            Self::FirstTurn => Expr::Read(Subject::Owner, Value::FirstTurn),
            Self::LastTurn => Expr::Read(Subject::Owner, Value::LastTurn),
            Self::Unhurt => Expr::Read(Subject::Owner, Value::Unhurt),
            Self::Standing(name) => {
                Expr::Standing(Subject::Owner, Some(name.to_lowercase().into()))
            }
            Self::Beside(name) => Expr::Beside(Subject::Owner, Some(name.to_lowercase().into())),
        };
        Check { formula: named.into(), answer, is_early: true }
    }
}
