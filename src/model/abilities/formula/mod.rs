//! Formulas: parsed once into a tree, which is worked out as an ability fires.

mod evaluate;
mod parse;
#[cfg(test)]
mod tests;
mod words;

use std::{fmt, str::FromStr, sync::Arc};

use super::{counter::Counter, value::Value};
pub(super) use {
    parse::{built_in_names, is_a_word, is_reserved},
    words::Voice,
};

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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expr {
    Number(i64),
    Read(Subject, Value),
    /// Whether the subject is of the kind with this name.
    Is(Subject, Box<str>),
    /// How many other moles stand, of this kind or of any.
    Standing(Subject, Option<Box<str>>),
    Beside(Subject, Option<Box<str>>),
    Not(Box<Expr>),
    Negate(Box<Expr>),
    Roll(Box<Expr>),
    Both(Box<Expr>, Operator, Box<Expr>),
}

/// The mole that a name in a formula is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Owner,
    It,
    Target,
}

vocabulary! {
    /// Of two that start alike, the longer comes first, so that the parser finds it.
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

/// Why a formula, or a counter's name, is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormulaError {
    /// It has more than 200 characters, not counting spaces.
    #[error("a formula has at most {MOST_CHARACTERS} characters: keep a part of it in a counter")]
    TooLong,
    /// It has more than 12 brackets open at once.
    #[error("a formula has at most {MOST_DEPTH} brackets open at once: remove some")]
    TooDeep,
    /// It is not arithmetic from this text on.
    #[error("{}", parse::advice(.0))]
    Syntax(String),
    /// This name is neither a value nor a counter.
    #[error("a formula has no name `{0}`: correct it, or declare it as a counter")]
    UnknownName(String),
    /// This name has `it.` or `target.` before it, and is no mole's.
    #[error("`{0}` is no value of a mole's: write it with nothing before it")]
    NotOfAMole(String),
    /// This name has a dot after it, which only `it` and `target` can.
    #[error(
        "`{0}.` names no mole: choose one with `of` and write `it.`, or with `to` and write `target.`"
    )]
    NotASubject(String),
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
    /// If it is not a formula, has an unknown name, or is too long or too deep.
    pub fn new(text: &str) -> Result<Self, FormulaError> {
        Self::with_counters(text, &[])
    }

    /// The same, where it may name `counters` too.
    ///
    /// # Errors
    /// As [`new`](Self::new).
    pub fn with_counters(text: &str, counters: &[Counter]) -> Result<Self, FormulaError> {
        check_size(text)?;
        let formula = Self::from(parse::formula(&text.to_lowercase(), counters)?);
        // This is what a recording stores, so it has to be readable too.
        check_size(&formula.to_string()).map(|()| formula)
    }

    /// Every name that a formula may have, but for counters.
    pub(crate) fn built_in_names() -> Vec<&'static str> {
        built_in_names()
    }

    pub(crate) fn constant(&self) -> Option<i64> {
        if let Expr::Number(number) = *self.0 { Some(number) } else { None }
    }

    /// The kind's name, if all that it asks is whether the target is of that kind.
    pub(crate) fn kind_of_target(&self) -> Option<&str> {
        if let Expr::Is(Subject::Target, kind) = &*self.0 { Some(kind) } else { None }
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

    pub(crate) fn names(&self, subject: Subject) -> bool {
        fn names(part: &Expr, subject: Subject) -> bool {
            part.subject() == Some(subject) || part.operands().any(|part| names(part, subject))
        }
        names(&self.0, subject)
    }

    /// The same, with each kind's name as `rename` spells it.
    pub(crate) fn with_kinds<E>(
        self,
        rename: &impl Fn(&str) -> Result<String, E>,
    ) -> Result<Self, E> {
        fn visit<E>(part: &mut Expr, rename: &impl Fn(&str) -> Result<String, E>) -> Result<(), E> {
            match part {
                Expr::Is(_, kind) | Expr::Standing(_, Some(kind)) | Expr::Beside(_, Some(kind)) => {
                    *kind = rename(kind)?.into();
                }
                Expr::Not(one) | Expr::Negate(one) | Expr::Roll(one) => visit(one, rename)?,
                Expr::Both(left, _, right) => {
                    visit(left, rename).and_then(|()| visit(right, rename))?
                }
                Expr::Number(_) | Expr::Read(..) | Expr::Standing(..) | Expr::Beside(..) => {}
            }
            Ok(())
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

impl Expr {
    fn operands(&self) -> impl Iterator<Item = &Self> {
        let operands = match self {
            Self::Not(one) | Self::Negate(one) | Self::Roll(one) => [Some(one), None],
            Self::Both(left, _, right) => [Some(left), Some(right)],
            Self::Number(_) | Self::Read(..) | Self::Is(..) => [None, None],
            Self::Standing(..) | Self::Beside(..) => [None, None],
        };
        operands.into_iter().flatten().map(Box::as_ref)
    }

    /// The mole that this very part is about.
    pub fn subject(&self) -> Option<Subject> {
        match self {
            Self::Read(_, value) if value.holder() == super::Holder::Game => None,
            Self::Read(subject, _) | Self::Is(subject, _) => Some(*subject),
            Self::Standing(subject, _) | Self::Beside(subject, _) => Some(*subject),
            Self::Number(_) | Self::Not(_) | Self::Negate(_) | Self::Roll(_) | Self::Both(..) => {
                None
            }
        }
    }

    fn kind(&self) -> Option<&str> {
        match self {
            Self::Is(_, kind) | Self::Standing(_, Some(kind)) | Self::Beside(_, Some(kind)) => {
                Some(kind)
            }
            _ => None,
        }
    }

    /// How tightly it holds together. A part that is looser than its place needs brackets.
    fn power(&self) -> i64 {
        match self {
            Self::Both(_, operator, _) => operator.power(),
            Self::Not(_) => NOT_POWER,
            _ => NEGATION_POWER,
        }
    }
}

const NOT_POWER: i64 = 3;
const COMPARISON_POWER: i64 = 4;
const NEGATION_POWER: i64 = 7;

impl Operator {
    fn power(self) -> i64 {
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

    fn word(self) -> &'static str {
        Self::words().into_iter().find(|&(_, one)| one == self).map_or("", |(word, _)| word)
    }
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

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_string())
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let held = |part: &Self, power| match part.power() < power {
            true => format!("({part})"),
            false => part.to_string(),
        };
        let kind = self.kind().map_or(String::new(), |kind| match is_a_word(kind) {
            true => format!("({kind})"),
            false => format!("('{kind}')"),
        });
        let whose = match self.subject() {
            Some(Subject::It) => "it.",
            Some(Subject::Target) => "target.",
            Some(Subject::Owner) | None => "",
        };
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Read(_, value) => write!(f, "{whose}{}", value.name()),
            Self::Is(..) => write!(f, "{whose}is{kind}"),
            Self::Standing(..) => write!(f, "{whose}standing{kind}"),
            Self::Beside(..) => write!(f, "{whose}beside{kind}"),
            Self::Not(part) => write!(f, "not {}", held(part, NOT_POWER)),
            Self::Negate(part) => write!(f, "-{}", held(part, NEGATION_POWER)),
            Self::Roll(sides) => write!(f, "roll({sides})"),
            Self::Both(left, operator @ (Operator::Min | Operator::Max), right) => {
                write!(f, "{}({left}, {right})", operator.word())
            }
            Self::Both(left, operator, right) => {
                let power = operator.power();
                let left = held(left, power + i64::from(power == COMPARISON_POWER));
                write!(f, "{left} {} {}", operator.word(), held(right, power + 1))
            }
        }
    }
}
