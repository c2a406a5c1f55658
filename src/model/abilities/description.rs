//! A designer's own words for a rule, whose numbers are taken from the rule itself.

use super::{formula::Formula, quantity::count};
use crate::Rank;

/// A description of a kind or a perk.
#[derive(Clone, Debug)]
pub struct Description {
    /// The text as it was written, with its placeholders. A recording stores this.
    pub template: String,
    passages: Vec<Passage>,
    /// The text as it reads for a mole that has not been trained.
    untrained: String,
}

#[derive(Clone, Debug)]
pub enum Passage {
    Text(String),
    /// A number that depends on nothing but the rank, and the noun that it counts, if it has one.
    Figure(Formula, Option<String>),
}

impl Description {
    pub fn new(template: &str, passages: Vec<Passage>) -> Self {
        let untrained = fill(&passages, Rank::default());
        Self { template: template.into(), passages, untrained }
    }

    /// A description in which braces are just braces.
    pub fn plain(text: &str) -> Self {
        Self::new(text, vec![Passage::Text(text.into())])
    }

    pub fn text(&self) -> &str {
        &self.untrained
    }

    pub fn text_at(&self, rank: Rank) -> String {
        fill(&self.passages, rank)
    }
}

fn fill(passages: &[Passage], rank: Rank) -> String {
    let text = |passage: &Passage| match passage {
        Passage::Text(text) => text.clone(),
        Passage::Figure(formula, noun) => {
            let number = formula.fixed_at(rank).expect("a figure depends on the rank alone");
            let sign = if number < 0 { "-" } else { "" };
            let counted = |noun: &String| format!("{sign}{}", count(number.unsigned_abs(), noun));
            noun.as_ref().map_or(number.to_string(), counted)
        }
    };
    passages.iter().map(text).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Kind;

    #[test]
    fn figures_follow_the_rank_and_nouns_follow_their_figures() {
        let figure = |text: &str, noun: Option<&str>| {
            Passage::Figure(text.parse().unwrap(), noun.map(String::from))
        };
        let and = Passage::Text(" and ".into());
        let passages = vec![figure("3 * rank", None), and, figure("-rank", Some("turn"))];
        let kind = Kind::simple().described(Description::new("", passages));
        assert_eq!(kind.description(), Some("3 and -1 turn"));
        assert_eq!(kind.description_at(Rank(2)).unwrap(), "6 and -2 turns");
        assert_eq!(Kind::simple().with_description("{1}").description(), Some("{1}"));
        assert_eq!(kind.description_template(), Some(""));
    }
}
