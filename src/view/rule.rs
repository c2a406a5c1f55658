//! What a kind or a perk does. Every view gets its words for a rule from here.

use std::collections::BTreeSet;

use super::Setting;
use crate::{Kind, Rank, abilities::Perk, game::Piece, text::printable};

/// A rule in the designer's words and in the game's own. All of its text is printable.
#[derive(PartialEq)]
pub struct Rule {
    description: Option<String>,
    /// One clause for each ability or behaviour. They are generated, so they can't be wrong.
    generated: Vec<String>,
}

impl Rule {
    /// The rule of a mole that has not been trained.
    pub fn of_kind(kind: &Kind) -> Self {
        Self::at_rank(kind, Rank::default())
    }

    pub fn at_rank(kind: &Kind, rank: Rank) -> Self {
        Self::new(kind.description_at(rank).as_deref(), kind.descriptions_at(rank).into_iter())
    }

    /// The rule of `kind` at each rank that the player's moles of that kind have in `setting`. If
    /// those rules read the same as an untrained mole's, there is just one, and it has no rank.
    pub fn by_rank(kind: &Kind, setting: &Setting) -> Vec<(Option<Rank>, Self)> {
        let owned = setting.round.iter().flat_map(|round| &round.kit.moles);
        let ranks = owned.filter(|mole| *mole.kind == *kind.name()).map(|mole| Rank(mole.rank));
        let ranked = BTreeSet::from_iter(ranks).into_iter();
        let ranked = Vec::from_iter(ranked.map(|rank| (Some(rank), Self::at_rank(kind, rank))));
        let untrained = Self::of_kind(kind);
        if ranked.iter().all(|(_, rule)| *rule == untrained) {
            vec![(None, untrained)]
        } else {
            ranked
        }
    }

    pub fn of_perk(perk: &Perk) -> Self {
        Self::new(perk.description(), perk.rules())
    }

    /// The rule of a perk, or of a mole that has been trained to `rank`.
    pub fn of(piece: &Piece, rank: Rank) -> Self {
        match piece {
            Piece::Kind(kind) => Self::at_rank(kind, rank),
            Piece::Perk(perk) => Self::of_perk(perk),
        }
    }

    fn new(description: Option<&str>, generated: impl Iterator<Item = String>) -> Self {
        let description = description.filter(|text| !text.is_empty());
        Self {
            // A view ends the sentence in its own way, as it does with a generated rule.
            description: description.map(|text| printable(text.trim_end_matches('.'))),
            generated: generated.map(|clause| printable(&clause)).collect(),
        }
    }

    /// Whether there is nothing to say, as for a kind with no abilities and no description.
    pub fn is_empty(&self) -> bool {
        self.clauses().is_empty()
    }

    /// The description if there is one, and otherwise each generated clause.
    pub fn clauses(&self) -> &[String] {
        if self.description.is_some() { self.description.as_slice() } else { &self.generated }
    }

    /// The rule as a card says it.
    pub fn plain(&self) -> String {
        self.clauses().join("; ")
    }

    /// The generated rule, if a description has taken its place in [`plain`](Self::plain).
    pub fn exact(&self) -> Option<String> {
        let is_replaced = self.description.is_some() && !self.generated.is_empty();
        is_replaced.then(|| self.generated.join("; "))
    }

    /// Both wordings, for a page of help: `Pays twice. Exactly: when it is knocked out, ...`
    pub fn in_full(&self) -> String {
        self.exact().map_or(self.plain(), |exact| format!("{}. Exactly: {exact}", self.plain()))
    }
}
