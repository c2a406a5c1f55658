//! Phrases about a run.

use super::words;
use crate::{
    Kind,
    abilities::Perk,
    coach::ReviewedChoice,
    game::{BOSS_EVERY, Choice, GameResult, KindSummary, Piece, PlayedRound, Round, Run},
    text::{count, printable},
};

/// What a kind or a perk does, with no name before it.
pub fn rule(piece: &Piece) -> String {
    match piece {
        Piece::Kind(kind) => {
            let worth = kind.points()..=kind.points();
            words::traits(&KindSummary { kind, count: 0, worth, knockouts: 0 })
        }
        Piece::Perk(perk) => rules_of(perk),
    }
}

pub fn rules_of(perk: &Perk) -> String {
    printable(&Vec::from_iter(perk.rules()).join("; "))
}

/// The tricks of a kind, or with none its figures.
pub fn tricks_of(kind: &Kind) -> String {
    let tricks = kind.descriptions().reduce(|all, next| format!("{all}; {next}"));
    tricks.map_or_else(|| rule(&Piece::Kind(kind.clone())), |tricks| printable(&tricks))
}

/// The text on the card of an offer, which has the figures of a kind on its frame.
pub fn card(run: &Run, piece: &Piece) -> String {
    let own = match piece {
        Piece::Kind(kind) => tricks_of(kind),
        Piece::Perk(perk) => rules_of(perk),
    };
    let forms = run.definition().strangers_made_by(piece);
    forms.fold(own, |text, kind| format!("{text}. {kind}: {}", tricks_of(kind)))
}

/// `Keg, a mole: 1 point, up for 2 turns; ...`
pub fn piece(piece: &Piece) -> String {
    let sort = match piece {
        Piece::Kind(_) => "mole".into(),
        Piece::Perk(perk) => {
            perk.description().map_or("perk".into(), |about| format!("perk ({about})"))
        }
    };
    format!("{piece}, a {sort}: {}", rule(piece))
}

/// How a run goes, in a few sentences.
pub fn briefing(run: &Run) -> String {
    let (rules, turns) = (run.rules(), run.definition().end.turns.unwrap_or_default());
    let goals = Vec::from_iter(rules.goals.iter().map(u32::to_string)).join(", ");
    let (rounds, turns) = (count(rules.goals.len(), "round"), count(turns, "turn"));
    let mut text =
        format!("A run of {rounds}, of {turns} each. Miss a goal and it ends. Goals: {goals}.");
    if rules.choices() > 0 && !rules.offers.is_empty() {
        text += "\nBetween rounds, take an offer or pass. A new mole replaces one of yours.";
    }
    if rules.choices() > 0 && rules.carry_turns > 0 {
        let turns = count(rules.carry_turns, "spare turn");
        text += &format!("\nA quick win adds up to {turns} to the next round.");
    }
    if rules.has_boss_rounds() {
        text += &format!("\nOnce in {BOSS_EVERY} rounds a boss joins, for that round only.");
    }
    text
}

/// `Round 2 of 9: 12 points in 10 turns, 2 of them carried over`
pub fn round(round: &Round) -> String {
    let Round { number, rounds, goal, turns, carried_turns, .. } = *round;
    let (goal, turns) = (count(goal, "point"), count(turns, "turn"));
    let carried = (carried_turns > 0).then(|| format!(", {carried_turns} of them carried over"));
    format!("Round {number} of {rounds}: {goal} in {turns}{}", carried.unwrap_or_default())
}

/// What there is to do in `round`, for when it begins.
pub fn task(round: &Round) -> String {
    let (goal, turns) = (count(round.goal, "point"), count(round.turns, "turn"));
    let carried = (round.carried_turns > 0)
        .then(|| format!(", {} of them saved last round", round.carried_turns));
    let boss = round.boss.as_ref().map(|boss| format!(" The boss is {boss}: {}.", rule(boss)));
    let [carried, boss] = [carried, boss].map(Option::unwrap_or_default);
    printable(&format!("Score {goal} in {turns}{carried}, or the run ends.{boss}"))
}

/// What comes after the round under way: `Next goal: 22. Boss in round 3: Taxman.`
pub fn outlook(run: &Run) -> Option<String> {
    let (number, boss) = (run.played.len() + 1, run.boss_to_come());
    let goal = run.goals().get(number).map(|goal| format!("Next goal: {goal}."));
    let boss = boss.map(|(round, boss)| match round == number {
        true => format!("Boss: {boss}."),
        false => format!("Boss in round {round}: {boss}."),
    });
    goal.into_iter().chain(boss).reduce(|goal, boss| printable(&format!("{goal} {boss}")))
}

/// `The boss of round 3 is Taxman: ...`
pub fn boss_to_come(run: &Run) -> Option<String> {
    let (number, boss) = run.boss_to_come()?;
    Some(format!("The boss of round {number} is {boss}: {}", rule(&boss)))
}

/// `Round 2 cleared: 14 of 12 points in 5 turns`
pub fn outcome(PlayedRound { round, result, .. }: &PlayedRound) -> String {
    let verb = if result.won == Some(true) { "cleared" } else { "lost" };
    let (goal, turns) = (count(round.goal, "point"), count(result.turns, "turn"));
    format!("Round {} {verb}: {} of {goal} in {turns}", round.number, result.points)
}

/// `Keg in place of Simple`, `Venom` or `no change`
pub fn trade(taken: Option<&Piece>, given_up: Option<&Kind>) -> String {
    match (taken, given_up) {
        (Some(taken), Some(given_up)) => format!("{taken} in place of {given_up}"),
        (Some(taken), None) => taken.to_string(),
        (None, _) => "no change".into(),
    }
}

/// `After round 2: Keg in place of Simple; better: Venom (cost about 4 points next round)`
pub fn reviewed(choice: &ReviewedChoice) -> String {
    let [played, best] =
        [&choice.played, &choice.best].map(|one| trade(one.taken.as_ref(), one.given_up.as_ref()));
    let verdict = match choice.cost().round() {
        0.0 => ", a good choice".into(),
        cost => format!("; better: {best} (cost about {} next round)", count(cost, "point")),
    };
    format!("After round {}: {played}{verdict}", choice.round)
}

/// `Your ring: 2 Bomb, 6 Simple. Your perks: Venom.`
pub fn possessions(run: &Run) -> String {
    let moles = Vec::from_iter(run.ring().iter().map(|(kind, count)| format!("{count} {kind}")));
    let mut text = format!("Your ring: {}.", moles.join(", "));
    let perks = Vec::from_iter(run.perks().iter().map(ToString::to_string));
    text.extend((!perks.is_empty()).then(|| format!(" Your perks: {}.", perks.join(", "))));
    text
}

/// What `choice` is about.
pub fn question(choice: &Choice) -> String {
    match &choice.newcomer {
        None => "Which offer do you take?".into(),
        Some(newcomer) => format!("Which mole makes room for {newcomer}?"),
    }
}

/// The same, with what a new player has to know.
pub fn invitation(choice: &Choice) -> String {
    match choice.newcomer {
        None => "Take one. A mole replaces one of yours, and a perk stays.".into(),
        Some(_) => question(choice),
    }
}

pub fn answers_allowed(choice: &Choice) -> String {
    let last = choice.options.len() - 1;
    format!("an option from 0 to {last}, w to pass, h for a hint, ? for help or q to quit")
}

/// `You won the run: 9 of 9 rounds, 812 points in 61 turns`
pub fn headline(run: &Run) -> String {
    let verb = if run.result().won == Some(true) { "won" } else { "lost" };
    format!("You {verb} the run: {}", score(run))
}

fn score(run: &Run) -> String {
    let GameResult { points, turns, rounds, .. } = run.result();
    let (cleared, all) = (rounds.unwrap_or_default(), count(run.goals().len(), "round"));
    format!("{cleared} of {all}, {} in {}", count(points, "point"), count(turns, "turn"))
}

/// The line that stays in the shell.
pub fn farewell(run: &Run, resume: Option<String>) -> String {
    let (name, played) = (run.game.name(), run.played.len());
    let mut text = match run.choice() {
        _ if run.is_over() => format!("{name} is over: {}.", score(run)),
        Some(_) => format!("Left {name} at the choice after round {played}."),
        None => format!("Left {name} in round {}.", played + 1),
    };
    text += &format!(" Seed {}.", run.seed);
    text.extend(resume.map(|command| format!(" Saved: `{command}` goes on.")));
    text
}
