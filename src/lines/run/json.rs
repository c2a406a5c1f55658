//! The fields of a run's lines of JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    Kind,
    abilities::Perk,
    game::{Choice, Piece, Round, Run},
    view::run as words,
};

/// The round that is under way or next.
#[derive(Serialize)]
pub struct Outlook {
    round: usize,
    rounds: usize,
    goal: u32,
    turns: u32,
    #[serde(flatten)]
    possessions: Possessions,
    #[serde(skip_serializing_if = "Option::is_none")]
    boss: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_boss: Option<NextBoss>,
}

#[derive(Serialize)]
pub struct Possessions {
    moles: BTreeMap<String, usize>,
    perks: Vec<String>,
}

#[derive(Serialize)]
struct NextBoss {
    round: usize,
    #[serde(flatten)]
    boss: Described,
}

#[derive(Serialize)]
pub struct Options {
    options: Vec<Described>,
    #[serde(skip_serializing_if = "Option::is_none")]
    newcomer: Option<String>,
    #[serde(flatten)]
    outlook: Outlook,
}

#[derive(Serialize)]
pub struct Described {
    name: String,
    text: String,
    perk: bool,
}

impl Outlook {
    /// With the moles and perks of the round's game, among which is its boss.
    pub fn of_round(run: &Run) -> Self {
        let round = run.round();
        let perks = round.definition().perks.iter().map(|entry| &entry.perk);
        Self::with(Possessions::listing(round.definition().roster(), perks), &round, run)
    }

    fn with(possessions: Possessions, round: &Round, run: &Run) -> Self {
        let Round { number, rounds, goal, turns, .. } = *round;
        let next_boss =
            run.boss_to_come().map(|(round, boss)| NextBoss { round, boss: Described::of(&boss) });
        let boss = round.boss.as_ref().map(|boss| boss.name().into());
        Self { round: number, rounds, goal, turns, possessions, boss, next_boss }
    }
}

impl Possessions {
    pub fn of(run: &Run) -> Self {
        Self::listing(run.ring(), run.perks())
    }

    fn listing<'a>(
        moles: impl IntoIterator<Item = (&'a Kind, usize)>,
        perks: impl IntoIterator<Item = &'a Perk>,
    ) -> Self {
        Self {
            moles: moles.into_iter().map(|(kind, count)| (kind.name().into(), count)).collect(),
            perks: perks.into_iter().map(|perk| perk.name().into()).collect(),
        }
    }
}

impl Options {
    pub fn of(run: &Run, choice: &Choice) -> Self {
        Self {
            options: choice.options.iter().map(Described::of).collect(),
            newcomer: choice.newcomer.as_ref().map(|kind| kind.name().into()),
            outlook: Outlook::with(Possessions::of(run), &run.round(), run),
        }
    }
}

impl Described {
    pub fn of(piece: &Piece) -> Self {
        let perk = matches!(piece, Piece::Perk(_));
        Self { name: piece.name().into(), text: words::rule(piece), perk }
    }
}
