//! Formulas: parsed once into a tree, which is worked out as an ability fires.

mod evaluate;
mod parse;
mod print;
mod ranked;
#[cfg(test)]
mod tests;
mod tree;
mod words;

use std::{str::FromStr, sync::Arc};

use super::{counter::Counter, value::Value};
pub(super) use parse::{built_in_names, is_a_word, is_reserved};
use tree::{COMPARISON_POWER, NEGATION_POWER, NOT_POWER};
pub use tree::{Expr, Fold, Operator, Subject};

/// The most characters in a formula, not counting spaces.
const MOST_CHARACTERS: usize = 200;
/// The most brackets that may be open at once.
const MOST_DEPTH: usize = 12;

/// Arithmetic on whole numbers and the game's [values](Value). It displays as it is written.
///
/// ```
/// use whacamole::{Kind, abilities::*, testing::Scene};
///
/// let flock = Ability::new(Trigger::KnockedOut, Effect::Score(1))
///     .amount(Formula::new("2 * standing(sheep)")?);
/// assert_eq!(flock.to_string(), "when knocked out, +2 for each other Sheep standing");
///
/// let mut scene = Scene::new(vec![Kind::new("sheep").with_ability(flock); 3]).up(0..3);
/// scene.hit(0);
/// assert_eq!(scene.total_points(), 1 + 4);
/// # Ok::<(), FormulaError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula(Arc<Expr>);

/// Why a formula, or a counter's name, is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormulaError {
    /// The formula has more than 200 characters, not counting spaces.
    #[error("a formula has at most {MOST_CHARACTERS} characters: keep a part of it in a counter")]
    TooLong,
    /// The formula has more than 12 brackets open at once.
    #[error("a formula has at most {MOST_DEPTH} brackets open at once: remove some")]
    TooDeep,
    /// The formula makes no sense from this text on.
    #[error("{}", parse::advice(.0))]
    Syntax(String),
    /// This name is neither a value nor a counter.
    #[error("a formula has no name `{0}`: correct it, or declare it as a counter")]
    UnknownName(String),
    /// This name follows a prefix such as `it.`, but is not a value that a mole has.
    #[error("`{0}` is no value of a mole's: write it with nothing before it")]
    NotOfAMole(String),
    /// This name has a dot after it, but names no mole.
    #[error("`{0}.` names no mole: write `it.`, `target.`, `next.`, `previous.` or `opposite.`")]
    NotASubject(String),
    /// A function such as `sum` has this name where it needs a group of moles.
    #[error("`{0}` is no group of moles: use one of `to`, as in `sum(neighbours, target.points)`")]
    NotAGroup(String),
    /// A counter can't have this name, since a formula could not spell it.
    #[error("a counter's name is a word of up to 16 letters, digits and `_`, and {0:?} is not")]
    NotAName(String),
    /// A counter can't have this name, since it has a meaning already.
    #[error("`{0}` has a meaning in formulas already: give the counter another name")]
    NameTaken(String),
}

impl Formula {
    /// Parses `text`. Letter case doesn't matter.
    ///
    /// # Errors
    /// If `text` is not a formula, has an unknown name, or is too long or too deep.
    pub fn new(text: &str) -> Result<Self, FormulaError> {
        Self::with_counters(text, &[])
    }

    /// Parses `text`, which may name `counters` too.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn with_counters(text: &str, counters: &[Counter]) -> Result<Self, FormulaError> {
        check_size(text)?;
        let formula = Self::from(parse::formula(&text.to_lowercase(), counters)?);
        // A recording stores the formula as it is printed, so that text has to be within the limits too.
        check_size(&formula.to_string()).map(|()| formula)
    }

    /// Every name that a formula may have, but for counters.
    pub(crate) fn built_in_names() -> Vec<&'static str> {
        built_in_names()
    }

    pub(crate) fn constant(&self) -> Option<i64> {
        if let Expr::Number(number) = *self.0 { Some(number) } else { None }
    }

    /// The kind's name, if all that the formula asks is whether the target is of that kind.
    pub(crate) fn kind_of_target(&self) -> Option<&str> {
        if let Expr::Is(Subject::Target, kind) = &*self.0 { Some(kind) } else { None }
    }

    pub(super) fn root(&self) -> &Expr {
        &self.0
    }

    /// The whole tree, and every part of it.
    pub(crate) fn parts(&self) -> Vec<&Expr> {
        let mut parts = vec![&*self.0];
        let mut next = 0;
        while let Some(&part) = parts.get(next) {
            parts.extend(part.operands());
            next += 1;
        }
        parts
    }

    pub(crate) fn values(&self) -> impl Iterator<Item = Value> {
        let value = |part: &Expr| if let Expr::Read(_, value) = part { Some(*value) } else { None };
        self.parts().into_iter().filter_map(value)
    }

    pub(crate) fn kinds(&self) -> impl Iterator<Item = &str> {
        self.parts().into_iter().filter_map(Expr::kind)
    }

    /// The names of the kinds whose numbers the formula spells out, as in `kind(keg)`.
    pub(crate) fn kinds_as_values(&self) -> impl Iterator<Item = &str> {
        let numbers = self.parts().into_iter().filter(|part| matches!(part, Expr::KindNamed(_)));
        numbers.filter_map(Expr::kind)
    }

    /// Whether the formula has anything in it that a kind's number could come from.
    pub(crate) fn may_be_a_kind(&self) -> bool {
        self.values().any(|value| matches!(value, Value::Kind | Value::Counter(_)))
            || self.kinds_as_values().next().is_some()
    }

    /// Every part but those about the `target` of a function such as `sum`. That `target` is the
    /// function's own, and has nothing to do with the targets of the ability.
    pub(crate) fn free_parts(&self) -> Vec<&Expr> {
        fn visit<'a>(part: &'a Expr, is_inside_a_fold: bool, found: &mut Vec<&'a Expr>) {
            let is_bound = is_inside_a_fold && part.subject() == Some(Subject::Target);
            found.extend((!is_bound).then_some(part));
            let is_inside_a_fold = is_inside_a_fold || matches!(part, Expr::Over(..));
            part.operands().for_each(|operand| visit(operand, is_inside_a_fold, found));
        }
        let mut found = Vec::new();
        visit(&self.0, false, &mut found);
        found
    }

    /// Whether the result depends on who `subject` is.
    pub(crate) fn names(&self, subject: Subject) -> bool {
        self.0.names(subject)
    }

    /// The most parts that working the formula out may visit, on a ring of `holes`.
    pub(crate) fn most_steps(&self, holes: usize) -> u64 {
        self.0.most_steps(holes)
    }

    /// This formula with each kind's name as `rename` spells it.
    pub(crate) fn with_kinds<E>(
        self,
        rename: &impl Fn(&str) -> Result<String, E>,
    ) -> Result<Self, E> {
        fn visit<E>(part: &mut Expr, rename: &impl Fn(&str) -> Result<String, E>) -> Result<(), E> {
            if let Expr::Is(_, kind)
            | Expr::Standing(_, Some(kind))
            | Expr::Beside(_, Some(kind))
            | Expr::KindNamed(kind) = part
            {
                *kind = rename(kind)?.into();
            }
            part.operands_mut().try_for_each(|operand| visit(operand, rename))
        }
        let mut tree = Arc::unwrap_or_clone(self.0);
        visit(&mut tree, rename).map(|()| tree.into())
    }
}

fn check_size(text: &str) -> Result<(), FormulaError> {
    if text.chars().filter(|c| !c.is_whitespace()).nth(MOST_CHARACTERS).is_some() {
        return Err(FormulaError::TooLong);
    }
    let mut depths = text.chars().scan(0_usize, |depth, c| {
        *depth = (*depth + usize::from(c == '(')).saturating_sub((c == ')').into());
        Some(*depth)
    });
    if depths.any(|depth| depth > MOST_DEPTH) { Err(FormulaError::TooDeep) } else { Ok(()) }
}

impl From<Expr> for Formula {
    fn from(tree: Expr) -> Self {
        Self(tree.into())
    }
}

impl From<i64> for Formula {
    fn from(number: i64) -> Self {
        Expr::Number(number).into()
    }
}

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Self, FormulaError> {
        Self::new(text)
    }
}
