//! A run gone over, for `review`.

use std::io::{self, Write};

use serde_json::json;

use crate::{
    coach::{ReviewedChoice, RunReview},
    game::{Piece, Run},
    lines::json::write_line,
    view::{run as words, verdict},
};

/// Of each round.
const MOST_LISTED: usize = 3;

pub fn text(out: &mut impl Write, run: &Run, review: &RunReview) -> io::Result<()> {
    writeln!(out, "{}, seed {}\n{}.", run.definition.name(), run.seed, words::headline(run))?;
    writeln!(out, "Accuracy: {} of 100", review.accuracy)?;
    writeln!(out, "Par, luck and mistakes are estimated chances to clear a round.")?;
    for (played, round) in run.played.iter().zip(&review.rounds) {
        writeln!(out, "\n{}\n  {}", words::outcome(played), verdict::split(round))?;
        for turn in round.costliest().iter().take(MOST_LISTED) {
            writeln!(out, "  {}", verdict::turn(turn, round))?;
            turn.why.iter().try_for_each(|why| writeln!(out, "    {why}"))?;
        }
        let mut choices = review.choices.iter().filter(|one| one.round == played.round.number);
        choices
            .try_for_each(|choice| writeln!(out, "{}", words::reviewed(&run.definition, choice)))?;
    }
    Ok(())
}

pub fn json(out: &mut impl Write, run: &Run, review: &RunReview) -> io::Result<()> {
    let choice = |choice: &ReviewedChoice| {
        let [played, best] = [&choice.played, &choice.best].map(|trade| {
            let (taken, given_up) = (trade.deal.piece.as_ref(), trade.deal.displaced.as_ref());
            json!({ "taken": taken.map(Piece::name), "given_up": given_up.map(|mole| &mole.kind) })
        });
        json!({ "round": choice.round, "played": played, "best": best, "cost": choice.cost() })
    };
    let report = json!({
        "won": run.result().won,
        "points": run.result().points,
        "accuracy": review.accuracy,
        "rounds": review.rounds,
        "choices": Vec::from_iter(review.choices.iter().map(choice)),
    });
    write_line(out, &report)
}
