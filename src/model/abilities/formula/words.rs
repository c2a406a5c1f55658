//! A formula in plain words where it has such a form, and otherwise as arithmetic in brackets.

use super::{Expr, Fold, Formula, Operator, Subject};
use crate::model::abilities::{
    Home, Target, Value,
    sentence::{Quantity, title},
    value::Words,
};

/// What a sentence calls `it` and `target`. The owner is always `it`.
#[derive(Clone, Copy)]
pub struct Voice {
    pub it: &'static str,
    pub its: &'static str,
    target: [&'static str; 2],
    /// What sets the moles that stand apart from the owner.
    other: &'static str,
}

impl Voice {
    /// The sentence has only one mole in it, but for its targets.
    pub const OF_ONE_MOLE: Self =
        Self { it: "it", its: "its", target: ["that one", "that one's"], other: "other " };
    pub const OF_A_WATCHER: Self =
        Self { it: "that mole", its: "that mole's", ..Self::OF_ONE_MOLE };
    pub const OF_A_SWING: Self =
        Self { it: "the mole there", its: "that mole's", ..Self::OF_ONE_MOLE };

    /// A perk is no mole, so no mole is another.
    pub fn of_a_perk(self) -> Self {
        Self { other: "", ..self }
    }

    /// For a sentence whose target is `it`.
    pub fn on_its_target(self) -> Self {
        Self { target: [self.it, self.its], ..self }
    }

    /// For the figure of `next.points` or the like, whose `target` is the mole in that `place`.
    fn across(self, place: Target) -> Self {
        let target = match place {
            Target::Next => ["the next mole", "the next mole's"],
            Target::Previous => ["the previous mole", "the previous mole's"],
            _ => ["the opposite mole", "the opposite mole's"],
        };
        Self { target, ..self }
    }

    fn names(self, subject: Subject) -> [&'static str; 2] {
        match subject {
            Subject::Owner => ["it", "its"],
            Subject::It => [self.it, self.its],
            Subject::Target => self.target,
        }
    }
}

impl Formula {
    /// As an amount.
    pub(in crate::model::abilities) fn quantity(&self, voice: Voice) -> Quantity {
        self.0.quantity(voice)
    }

    /// As the kind that a mole is turned into.
    pub(in crate::model::abilities) fn kind_in_words(&self, voice: Voice) -> String {
        let noun = self.0.noun(voice).unwrap_or_else(|| format!("({self})"));
        let is_a_kind = matches!(*self.0, Expr::KindNamed(_)) || noun.ends_with("kind");
        if is_a_kind { noun } else { format!("the kind in {noun}") }
    }

    /// The mole whose worth it is, if it is no more than that.
    pub(in crate::model::abilities) fn worth_of(&self) -> Option<Subject> {
        if let Expr::Read(subject, Value::Points) = *self.0 { Some(subject) } else { None }
    }

    /// Whether, asked of a swing, it holds just for a miss.
    pub(in crate::model::abilities) fn means_a_miss(&self) -> bool {
        matches!(&*self.0, Expr::Not(part) if **part == Expr::Read(Subject::It, Value::Up))
    }

    /// To follow `if`.
    pub(in crate::model::abilities) fn truth(&self, voice: Voice) -> String {
        self.0.truth(voice, true).unwrap_or_else(|| format!("({self})"))
    }

    /// To follow the targets that it narrows: `whose worth is above 2`.
    pub(in crate::model::abilities) fn clause(&self, voice: Voice) -> String {
        let about_the_target = self.0.truth(Voice { target: ["that", "whose"], ..voice }, true);
        let count =
            |words: &str| words.split(' ').filter(|w| matches!(*w, "that" | "whose")).count();
        let reads_well = |words: &String| {
            count(words) == 1 && ["that is", "whose "].iter().any(|start| words.starts_with(start))
        };
        about_the_target
            .filter(reads_well)
            .unwrap_or_else(|| format!("where {}", self.truth(voice)))
    }

    /// To follow `with the`: `highest worth`.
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
            Self::Both(left, Operator::Times, right) => match (&**left, &**right) {
                (Self::Number(factor), part) | (part, Self::Number(factor)) => (*factor, part),
                (Self::Read(_, Value::Points), things) if things.each(voice).is_some() => {
                    return Quantity { each: things.each(voice), ..left.quantity(voice) };
                }
                _ => (1, self),
            },
            _ => (1, self),
        };
        if let Some(each) = part.each(voice) {
            return Quantity { each: Some(each), ..Quantity::from(factor) };
        }
        let noun = part.noun(voice).unwrap_or_else(|| format!("({part})"));
        let words = match factor.unsigned_abs() {
            1 => noun,
            2 => format!("twice {noun}"),
            times => format!("{times} times {noun}"),
        };
        Quantity { is_loss: factor < 0, size: Err(words), each: None }
    }

    fn subject_name(&self, voice: Voice) -> &'static str {
        voice.names(self.subject().unwrap_or(Subject::Owner))[0]
    }

    /// To follow `for each`, if it counts something.
    fn each(&self, voice: Voice) -> Option<String> {
        let mole = self.kind().map_or("mole".into(), title);
        let name = self.subject_name(voice);
        match self {
            Self::Standing(Subject::Owner, _) => Some(format!("{}{mole} standing", voice.other)),
            Self::Standing(..) => Some(format!("{mole} standing besides {name}")),
            Self::Beside(..) => Some(format!("{mole} standing beside {name}")),
            Self::Read(_, value) => match value.spoken() {
                Words::Count(_, each) => Some(each.replace("{}", name)),
                _ => None,
            },
            Self::Over(Subject::Owner, Fold::Different, group, figure) => {
                Some(format!("different {} among {}", figure.measure(), group.standing_moles(name)))
            }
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

    /// What it is equal to.
    fn noun(&self, voice: Voice) -> Option<String> {
        match self {
            Self::Number(number) => Some(number.to_string()),
            Self::Read(_, value) if matches!(value.spoken(), Words::Truth(..)) => None,
            Self::Read(_, value) => Some(match self.subject() {
                Some(subject) => format!("{} {}", voice.names(subject)[1], value.noun()),
                None => value.noun(),
            }),
            Self::Standing(..) | Self::Beside(..) => Some(format!(
                "the number of {}",
                self.each(voice)?.replacen(" standing", "s standing", 1)
            )),
            Self::Roll(sides) => Some(format!("a roll from 1 to {}", sides.simple_noun(voice)?)),
            Self::Both(left, Operator::Over, right) if **right == Self::Number(2) => {
                Some(format!("half {}", left.simple_noun(voice)?))
            }
            Self::Both(left, operator, right) => {
                let (left, right) = (left.simple_noun(voice)?, right.simple_noun(voice)?);
                match operator {
                    Operator::Plus => Some(format!("{left} plus {right}")),
                    Operator::Minus => Some(format!("{left} less {right}")),
                    Operator::Times => Some(format!("{left} times {right}")),
                    Operator::Min => Some(format!("the lesser of {left} and {right}")),
                    Operator::Max => Some(format!("the greater of {left} and {right}")),
                    _ => None,
                }
            }
            Self::KindNamed(kind) => Some(title(kind)),
            Self::Over(Subject::Owner, Fold::Single, place, figure) => {
                figure.noun(voice.across(*place)).filter(|_| !matches!(**figure, Self::Over(..)))
            }
            Self::Over(_, Fold::Single, ..) => None,
            Self::Over(_, fold, group, figure) => {
                let (measure, moles) =
                    (figure.measure(), group.standing_moles(self.subject_name(voice)));
                Some(match fold {
                    Fold::Different => {
                        format!("the count of each different {measure} among {moles}")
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

    /// The same for a part of something larger. Words have no brackets, so they go one level deep.
    fn simple_noun(&self, voice: Voice) -> Option<String> {
        self.noun(voice).filter(|_| !matches!(self, Self::Both(..) | Self::Roll(_)))
    }

    /// A clause that says that it holds, or that it does not.
    fn truth(&self, voice: Voice, holds: bool) -> Option<String> {
        let name = self.subject_name(voice);
        let (mole, any) =
            (self.kind().map_or("mole".into(), title), if holds { "any" } else { "no" });
        Some(match self {
            Self::Not(part) => return part.truth(voice, !holds),
            Self::Read(Subject::It, Value::Up) if name == Voice::OF_A_SWING.it => {
                if holds { "a mole stands there" } else { "it is a miss" }.into()
            }
            Self::Read(_, value) => match value.spoken() {
                Words::Truth(yes, no) => {
                    let name = if value.home() == Home::Hit { "the hit" } else { name };
                    format!("{name} {}", if holds { yes } else { no })
                }
                _ => {
                    let operator = if holds { Operator::Differs } else { Operator::Equals };
                    self.compared(operator, &Self::Number(0), voice)?
                }
            },
            Self::Is(..) => format!("{name} is {}{mole}", if holds { "" } else { "not " }),
            // The other truths are false of a mole that is hidden, and so would their opposites be.
            Self::Over(Subject::Owner, Fold::Single, place, figure)
                if matches!(**figure, Self::Read(_, Value::Up))
                    || holds && !matches!(**figure, Self::Over(..)) =>
            {
                figure.truth(voice.across(*place), holds)?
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
                    format!("both {} neighbours stand", voice.names(left.subject()?)[1])
                }
                (
                    Self::Standing(Subject::Owner, None),
                    Operator::AtLeast,
                    Self::Number(n @ 2..),
                ) => {
                    format!("{n} or more {}moles stand", voice.other)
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
