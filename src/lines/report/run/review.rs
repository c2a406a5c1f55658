//! A run gone over, for `review`.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::{
    coach::{ReviewedChoice, RunReview},
    game::{Deal, Piece, Run, RunAction},
    lines::json::write_line,
    view::{run as words, verdict},
};

/// The most mistakes that are listed for one round.
const MOST_LISTED: usize = 3;

pub fn text(out: &mut impl Write, run: &Run, review: &RunReview) -> io::Result<()> {
    writeln!(out, "{}, seed {}\n{}.", run.definition.name(), run.seed, words::headline(run))?;
    writeln!(out, "{}", words::accuracy(review))?;
    words::costliest(run, review).iter().try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "Par, luck and mistakes are estimated chances to clear a round.")?;
    for (played, round) in run.played.iter().zip(review.rounds.values()) {
        writeln!(out, "\n{}\n  {}", words::outcome(played), verdict::split(round))?;
        writeln!(out, "  {}", verdict::accuracy(round))?;
        for turn in round.costliest().iter().take(MOST_LISTED) {
            writeln!(out, "  {}", verdict::turn(turn, round))?;
            turn.why.iter().try_for_each(|why| writeln!(out, "    {why}"))?;
        }
        for choice in review.choices.iter().filter(|one| one.round == played.round.number) {
            writeln!(out, "{}", words::reviewed(&run.definition, choice))?;
        }
    }
    Ok(())
}

pub fn json(out: &mut impl Write, run: &Run, review: &RunReview) -> io::Result<()> {
    let choice = |choice: &ReviewedChoice| {
        json!({
            "round": choice.round,
            "about": choice.matter,
            "played": deals(run, &choice.played),
            "best": deals(run, &choice.best),
            "cost": choice.cost,
        })
    };
    let report = json!({
        "won": run.result().won,
        "points": run.result().points,
        "accuracy": review.accuracy(),
        "rounds": Vec::from_iter(review.rounds.values()),
        "choices": Vec::from_iter(review.choices.iter().map(choice)),
        "costliest_choice": review.costliest_choice().map(choice),
    });
    write_line(out, &report)
}

/// All of `deals` in words, and the names in the first purchase among them.
fn deals(run: &Run, deals: &[Deal]) -> Value {
    let purchase = deals.iter().find(|deal| matches!(deal.action, RunAction::Buy { .. }));
    json!({
        "taken": purchase.and_then(|deal| deal.piece.as_ref()).map(Piece::name),
        "given_up": purchase.and_then(|deal| deal.displaced.as_ref()).map(|mole| &mole.kind),
        "actions": Vec::from_iter(deals.iter().map(|deal| words::deal(&run.definition, deal))),
    })
}
