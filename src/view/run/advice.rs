//! Phrases for what the coach says between two rounds.

use super::deal;
use crate::{
    coach::{ChoiceHint, ReviewedChoice},
    game::RunDefinition,
    text::count,
};

/// `take Keg in place of Simple: about 24 points next round (a good guess)`
pub fn hint(run: &RunDefinition, ChoiceHint { trade, .. }: &ChoiceHint) -> String {
    let points = count(trade.points.round() + 0.0, "point");
    format!("{}: about {points} next round (a good guess)", deal(run, &trade.deal))
}

/// `After round 2: take Keg in place of Simple; better: take Venom (cost about 4 points next round)`
pub fn reviewed(run: &RunDefinition, choice: &ReviewedChoice) -> String {
    let [played, best] = [&choice.played, &choice.best].map(|trade| deal(run, &trade.deal));
    let verdict = match choice.cost().round() {
        0.0 => ", a good choice".into(),
        cost => format!("; better: {best} (cost about {} next round)", count(cost, "point")),
    };
    format!("After round {}: {played}{verdict}", choice.round)
}
