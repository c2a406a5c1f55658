//! Phrases about a run: its rounds here, and the other parts in a file each.

mod advice;
mod ending;
mod ladder;
mod shop;

use super::{Rule, words};
use crate::{
    Kind, Rank,
    game::{Boss, KindSummary, Piece, PlayedRound, Round, Run, RunDefinition},
    text::{count, printable},
};
pub use {advice::*, ending::*, ladder::*, shop::*};

/// What a perk does, or a kind's figures and what it does, with no name before it.
pub fn rule(piece: &Piece) -> String {
    rule_at(piece, Rank::default())
}

/// The [`rule`], for a mole that has been trained to `rank`.
pub fn rule_at(piece: &Piece, rank: Rank) -> String {
    words::figures_and(summary(piece, rank).as_ref(), Rule::of(piece, rank).plain())
}

/// The [`rule`], with the exact wording after a description.
pub fn rule_in_full(piece: &Piece) -> String {
    let rank = Rank::default();
    words::figures_and(summary(piece, rank).as_ref(), Rule::of(piece, rank).in_full())
}

fn summary(piece: &Piece, rank: Rank) -> Option<KindSummary<'_>> {
    let Piece::Kind(kind) = piece else { return None };
    let worth = kind.points_at(rank)..=kind.points_at(rank);
    Some(KindSummary { kind, count: 0, worth, knockouts: 0 })
}

/// `Keg, a mole: 1 point, up for 2 turns; ...`
pub fn piece(piece: &Piece) -> String {
    format!("{piece}, a {}: {}", if piece.is_perk() { "perk" } else { "mole" }, rule(piece))
}

/// A name from a file as it is shown: `full house` becomes `Full house`.
pub fn capitalised(name: &str) -> String {
    Kind::new(name).to_string()
}

/// How a run goes, in a few sentences.
pub fn briefing(run: &RunDefinition) -> String {
    let (rules, turns) = (&run.rules, run.base.end.turns.unwrap_or_default());
    let goals = Vec::from_iter(rules.rounds().map(|number| rules.goals[number - 1].to_string()));
    let (rounds, turns) = (count(goals.len(), "round"), count(turns, "turn"));
    let mut lines = vec![format!(
        "A run of {rounds}, of {turns} each. Miss a goal and it ends. Goals: {}.",
        goals.join(", ")
    )];
    if run.has_seats() {
        lines.push("Each mole lives in its seat, and chance decides only who comes up.".into());
    }
    if goals.len() > 1 {
        lines.extend(between_rounds(run));
    }
    if goals.len() >= rules.boss_every && !rules.bosses.is_empty() {
        lines.push(match rules.boss_every {
            1 => "A boss joins every round, for that round only.".into(),
            every => format!("Once in {every} rounds a boss joins, for that round only."),
        });
    }
    lines.join("\n")
}

/// `Round 2 of 9: 12 points in 10 turns, 2 of them carried over`
pub fn round(round: &Round) -> String {
    let (goal, turns) = (count(round.goal, "point"), count(round.turns, "turn"));
    let carried = round.kit.carried_turns;
    let carried = (carried > 0).then(|| format!(", {carried} of them carried over"));
    let place =
        if round.is_encore() { ", an encore".into() } else { format!(" of {}", round.rounds()) };
    format!("Round {}{place}: {goal} in {turns}{}", round.number, carried.unwrap_or_default())
}

/// What there is to do in `round`, for when it begins.
pub fn task(round: &Round) -> String {
    let (goal, turns) = (count(round.goal, "point"), count(round.turns, "turn"));
    let carried = round.kit.carried_turns;
    let carried = (carried > 0).then(|| format!(", {carried} of them saved last round"));
    let boss = round.boss.as_ref().map(|boss| &boss.piece);
    let boss = boss.map(|boss| format!(" The boss is {boss}: {}.", rule(boss)));
    let [carried, boss] = [carried, boss].map(Option::unwrap_or_default);
    printable(&format!("Score {goal} in {turns}{carried}, or the run ends.{boss}"))
}

/// What comes after the round under way: `Next goal: 22. Boss in round 3: Taxman.`
pub fn outlook(run: &Run) -> Option<String> {
    let (number, rules) = (run.round_number(), run.rules());
    let has_next = run.is_in_encore() || rules.rounds().contains(&(number + 1));
    let goal =
        rules.goal(number + 1).filter(|_| has_next).map(|goal| format!("Next goal: {goal}."));
    let boss = run.boss_to_come().map(|Boss { round, piece, .. }| match round == number {
        true => format!("Boss: {piece}."),
        false => format!("Boss in round {round}: {piece}."),
    });
    goal.into_iter().chain(boss).reduce(|goal, boss| printable(&format!("{goal} {boss}")))
}

/// `The boss of round 3 is Taxman, in a hole between seats 3 and 4: ...`
pub fn boss_to_come(run: &Run) -> Option<String> {
    let Boss { round, piece, hole } = run.boss_to_come()?;
    let place = hole.map(|hole| {
        format!(", in a hole between seats {} and {}", hole - 1, hole % run.kit().moles.len())
    });
    Some(format!(
        "The boss of round {round} is {piece}{}: {}",
        place.unwrap_or_default(),
        rule(&piece)
    ))
}

/// `Round 2 cleared: 14 of 12 points in 5 turns`
pub fn outcome(played @ PlayedRound { round, result, .. }: &PlayedRound) -> String {
    let verb = if played.is_cleared() { "cleared" } else { "lost" };
    let (goal, turns) = (count(round.goal, "point"), count(result.turns, "turn"));
    format!("Round {} {verb}: {} of {goal} in {turns}", round.number, result.points)
}
