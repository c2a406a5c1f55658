//! A formula in plain words where it has such a form, and otherwise as arithmetic in brackets.

use super::{Expr, Fold, Formula, Operator, Subject};
use crate::model::abilities::{
    Home, Value,
    quantity::{Quantity, title, with_article},
    value::Wording,
    voice::{Called, Voice},
};

impl Formula {
    /// The formula as the amount of an effect.
    pub(in crate::model::abilities) fn quantity(&self, voice: Voice) -> Quantity {
        self.0.quantity(voice)
    }

    /// The formula as the kind that a mole is turned into.
    pub(in crate::model::abilities) fn kind_in_words(&self, voice: Voice) -> String {
        let noun = self.0.noun(voice).unwrap_or_else(|| format!("({self})"));
        let is_a_kind = matches!(*self.0, Expr::KindNamed(_)) || noun.ends_with("kind");
        if is_a_kind { noun } else { format!("the kind in {noun}") }
    }

    /// The mole whose worth the formula reads, if the formula is nothing more than that.
    pub(in crate::model::abilities) fn worth_of(&self) -> Option<Subject> {
        if let Expr::Read(subject, Value::Points) = *self.0 { Some(subject) } else { None }
    }

    /// The formula as a clause that follows `if`.
    pub(in crate::model::abilities) fn truth(&self, voice: Voice) -> String {
        self.0.truth(voice, true).unwrap_or_else(|| format!("({self})"))
    }

    /// The formula as a clause that follows the targets which it narrows: `whose worth is above 2`.
    pub(in crate::model::abilities) fn clause(&self, voice: Voice) -> String {
        let about_the_target = self.0.truth(voice.with_target(Called::WHOSE), true);
        let count =
            |words: &str| words.split(' ').filter(|w| matches!(*w, "that" | "whose")).count();
        let reads_well = |words: &String| {
            count(words) == 1 && ["that is", "whose "].iter().any(|start| words.starts_with(start))
        };
        about_the_target
            .filter(reads_well)
            .unwrap_or_else(|| format!("where {}", self.truth(voice)))
    }

    /// The formula as the words that follow `with the`: `highest worth`.
    pub(in crate::model::abilities) fn extreme(&self, is_highest: bool) -> String {
        let [high, low] = match *self.0 {
            Expr::Read(_, value) => {
                [value.agree("highest", "most"), value.agree("lowest", "fewest")]
            }
            _ => ["highest", "lowest"],
        };
        let figure = match *self.0 {
            Expr::Read(Subject::Target, value) => value.noun(),
            _ => format!("({self})"),
        };
        format!("{} {figure}", if is_highest { high } else { low })
    }
}

impl Expr {
    fn quantity(&self, voice: Voice) -> Quantity {
        let (factor, part) = match self {
            Self::Number(number) => return Quantity::from(*number),
            Self::Negate(part) => {
                let quantity = part.quantity(voice);
                return Quantity { is_loss: !quantity.is_loss, ..quantity };
            }
            Self::Both(left, Operator::Over, right) if let Self::Negate(size) = &**left => {
                let size = Self::Both(size.clone(), Operator::Over, right.clone());
                return Self::Negate(size.into()).quantity(voice);
            }
            _ if let Some(multiple) = self.as_multiple() => multiple,
            Self::Both(size, Operator::Times, things)
                if things.each(voice).is_some() && size.quantity(voice).each.is_none() =>
            {
                let Quantity { is_loss, size: words, .. } = size.quantity(voice);
                let size = words.map_err(|words| size.as_a_factor(words, voice));
                return Quantity { is_loss, size, each: things.each(voice) };
            }
            _ => (1, self),
        };
        if let Some(each) = part.each(voice) {
            return Quantity { each: Some(each), ..Quantity::from(factor) };
        }
        let noun = part.noun(voice).unwrap_or_else(|| format!("({part})"));
        let words = match factor.unsigned_abs() {
            1 => noun,
            2 => format!("twice {}", part.as_a_factor(noun, voice)),
            times => format!("{times} times {}", part.as_a_factor(noun, voice)),
        };
        Quantity { is_loss: factor < 0, size: Err(words), each: None }
    }

    /// The `words` for this part, in brackets if they are a sum, of which a reader might multiply
    /// only one side. A part that has no noun is in brackets already.
    fn as_a_factor(&self, words: String, voice: Voice) -> String {
        let is_a_sum = matches!(self, Self::Both(_, Operator::Plus | Operator::Minus, _));
        if is_a_sum && self.noun(voice).is_some() { format!("({words})") } else { words }
    }

    fn subject_name(&self, voice: Voice) -> &'static str {
        voice.of(self.subject().unwrap_or(Subject::Owner)).name
    }

    /// The words that follow `for each`, if this part counts something.
    fn each(&self, voice: Voice) -> Option<String> {
        let mole = self.kind().map_or("mole".into(), title);
        let name = self.subject_name(voice);
        match self {
            Self::Standing(Subject::Owner, _) => Some(format!("{}{mole} standing", voice.other())),
            Self::Standing(..) => Some(format!("{mole} standing besides {name}")),
            Self::Beside(..) => Some(format!("{mole} standing beside {name}")),
            Self::Read(_, value) => match value.wording() {
                Wording::Count(_, each) => Some(each.replace("{}", name)),
                _ => None,
            },
            Self::Over(Subject::Owner, Fold::Different, group, figure) => Some(format!(
                "different {} among {}",
                figure.measure(),
                group.standing_moles(voice.origin)
            )),
            _ => None,
        }
    }

    /// What a function such as `sum` measures of each mole: `worth`.
    fn measure(&self) -> String {
        if let Self::Read(Subject::Target, value) = self {
            value.noun()
        } else {
            format!("({self})")
        }
    }

    /// Words for what this part is equal to, if there are plain ones.
    fn noun(&self, voice: Voice) -> Option<String> {
        match self {
            Self::Number(number) => Some(number.to_string()),
            Self::Read(_, value) if matches!(value.wording(), Wording::Truth(..)) => None,
            Self::Read(_, value) => Some(match self.subject() {
                Some(subject) => format!("{} {}", voice.of(subject).possessive, value.noun()),
                None => value.noun(),
            }),
            Self::Standing(..) | Self::Beside(..) => {
                // A kind's name has no plural that can be relied on: think of Sheep and Fox.
                let plural = if self.kind().is_some() { " moles standing" } else { "s standing" };
                Some(format!(
                    "the number of {}",
                    self.each(voice)?.replacen(" standing", plural, 1)
                ))
            }
            Self::Roll(sides) => Some(format!("a roll from 1 to {}", sides.simple_noun(voice)?)),
            Self::Both(left, Operator::Over, right) if **right == Self::Number(2) => {
                Some(format!("half {}", left.simple_noun(voice)?))
            }
            Self::Both(left, operator, right) => {
                let (left, right) = (left.simple_noun(voice)?, right.simple_noun(voice)?);
                match operator {
                    Operator::Plus => Some(format!("{left} plus {right}")),
                    Operator::Minus => Some(format!("{left} minus {right}")),
                    Operator::Times => Some(format!("{left} times {right}")),
                    Operator::Min => Some(format!("the lesser of {left} and {right}")),
                    Operator::Max => Some(format!("the greater of {left} and {right}")),
                    _ => None,
                }
            }
            Self::KindNamed(kind) => Some(title(kind)),
            Self::Over(Subject::Owner, Fold::Single, place, figure) => figure
                .noun(voice.with_target(Called::in_place(*place)))
                .filter(|_| !matches!(**figure, Self::Over(..))),
            Self::Over(_, Fold::Single, ..) => None,
            Self::Over(subject, fold, group, figure) => {
                let (measure, moles) = (figure.measure(), group.standing_moles(voice.of(*subject)));
                Some(match fold {
                    Fold::Different => {
                        format!("the number of different values of {measure} among {moles}")
                    }
                    Fold::Highest | Fold::Lowest => {
                        format!("the {} {measure} among {moles}", fold.word())
                    }
                    Fold::Sum | Fold::Single => format!("the total {measure} of {moles}"),
                })
            }
            Self::Is(..) | Self::Not(_) | Self::Negate(_) => None,
        }
    }

    /// The noun of an operand. Words have no brackets, so an operand must have no operands itself.
    fn simple_noun(&self, voice: Voice) -> Option<String> {
        self.noun(voice).filter(|_| !matches!(self, Self::Both(..) | Self::Roll(_)))
    }

    /// A clause which says that this part `holds`, or that it does not.
    fn truth(&self, voice: Voice, holds: bool) -> Option<String> {
        let name = self.subject_name(voice);
        let (mole, any) =
            (self.kind().map_or("mole".into(), title), if holds { "any" } else { "no" });
        Some(match self {
            Self::Not(part) => return part.truth(voice, !holds),
            Self::Read(Subject::It, Value::Up) if voice.watched == Called::MOLE_THERE => {
                if holds { "a mole stands there" } else { "you miss" }.into()
            }
            Self::Read(_, value) => match value.wording() {
                Wording::Truth(yes, no) => {
                    let name = if value.home() == Home::Hit { "the hit" } else { name };
                    format!("{name} {}", if holds { yes } else { no })
                }
                _ => {
                    let operator = if holds { Operator::Differs } else { Operator::Equals };
                    self.compared(operator, &Self::Number(0), voice)?
                }
            },
            Self::Is(_, kind) => {
                format!("{name} is {}{}", if holds { "" } else { "not " }, with_article(kind))
            }
            // `not next.unhurt` holds of an empty hole too, so "the next mole is hurt" would be untrue.
            Self::Over(Subject::Owner, Fold::Single, place, figure)
                if matches!(**figure, Self::Read(_, Value::Up))
                    || holds && !matches!(**figure, Self::Over(..)) =>
            {
                figure.truth(voice.with_target(Called::in_place(*place)), holds)?
            }
            Self::Standing(..) => format!("{any} {mole} stands elsewhere"),
            Self::Beside(..) => format!("{any} {mole} stands beside {name}"),
            Self::Both(left, operator @ (Operator::And | Operator::Or), right) if holds => {
                let side = |part: &Self| match part {
                    Self::Both(_, other @ (Operator::And | Operator::Or), _)
                        if other != operator =>
                    {
                        None
                    }
                    _ => part.truth(voice, true),
                };
                format!("{} {} {}", side(left)?, operator.word(), side(right)?)
            }
            Self::Both(left, operator, right) if holds => match (&**left, operator, &**right) {
                (Self::Read(_, Value::Hole), Operator::Equals, Self::Number(hole)) => {
                    format!("{} is in hole {hole}", left.subject_name(voice))
                }
                (Self::Beside(_, None), Operator::Equals, Self::Number(2)) => {
                    format!("both {} neighbours stand", voice.of(left.subject()?).possessive)
                }
                (
                    Self::Standing(Subject::Owner, None),
                    Operator::AtLeast,
                    Self::Number(n @ 2..),
                ) => {
                    format!("{n} or more {}moles stand", voice.other())
                }
                _ => left.compared(*operator, right, voice)?,
            },
            _ => return None,
        })
    }

    fn compared(&self, operator: Operator, other: &Self, voice: Voice) -> Option<String> {
        let is = if let Self::Read(_, value) = self { value.agree("is", "are") } else { "is" };
        if let (Self::Both(number, Operator::Remainder, by), Self::Number(0)) = (self, other)
            && let (Self::Read(_, value), Operator::Equals) = (&**number, operator)
        {
            let (is, by) = (value.agree("is", "are"), by.simple_noun(voice)?);
            return Some(format!("{} {is} a multiple of {by}", number.noun(voice)?));
        }
        let relation = match operator {
            Operator::AtMost => "at most ",
            Operator::AtLeast => "at least ",
            Operator::Below => "below ",
            Operator::Above => "above ",
            Operator::Equals => "",
            Operator::Differs => "not ",
            _ => return None,
        };
        Some(format!("{} {is} {relation}{}", self.noun(voice)?, other.noun(voice)?))
    }
}
