//! From a tree back to text. A recording stores this text, so its spelling must not change.

use std::fmt;

use super::{COMPARISON_POWER, Expr, Fold, Formula, NEGATION_POWER, NOT_POWER, Operator, Subject};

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
        let kind = self.kind().map_or(String::new(), in_brackets);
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
            Self::KindNamed(_) => write!(f, "kind{kind}"),
            Self::Over(_, Fold::Single, place, figure) => {
                let figure = figure.to_string();
                write!(f, "{whose}{}.{}", place.word(), figure.trim_start_matches("target."))
            }
            Self::Over(_, fold, group, figure) => {
                write!(f, "{whose}{}({}, {figure})", fold.word(), group.word())
            }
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

/// A kind's name in brackets, and in quotes too unless it is only letters, digits and `_`.
fn in_brackets(kind: &str) -> String {
    let is_plain = kind.starts_with(|c: char| !c.is_ascii_digit())
        && kind.chars().all(|c| c.is_alphanumeric() || c == '_');
    if is_plain { format!("({kind})") } else { format!("('{kind}')") }
}
