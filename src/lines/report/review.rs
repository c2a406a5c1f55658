//! Luck told from skill, for `review`.

use std::io::{self, Write};

use crate::{coach::Review, lines::json::write_line, recording::Recording, view::verdict};

const MOST_LISTED: usize = 10;

pub fn text(out: &mut impl Write, recording: &Recording, review: &Review) -> io::Result<()> {
    writeln!(out, "{}, seed {}", recording.game.name(), recording.origin.seed)?;
    writeln!(out, "{}\n{}", verdict::split(review), verdict::on_par(review))?;
    writeln!(out, "{}\n", verdict::accuracy(review))?;
    let mistakes = review.costliest();
    let heading = match mistakes.is_empty() {
        true if review.accuracy == 100 => "No move was a mistake.",
        true => verdict::without_mistakes(review),
        false => "Costliest moves:",
    };
    writeln!(out, "{heading}")?;
    for turn in mistakes.iter().take(MOST_LISTED) {
        writeln!(out, "  {}", verdict::turn(turn, review))?;
        if let Some(why) = &turn.why {
            writeln!(out, "    {why}")?;
        }
        if !turn.line.is_empty() {
            writeln!(out, "    the line from there: {}", verdict::line(&turn.line))?;
        }
    }
    if mistakes.len() > MOST_LISTED {
        writeln!(out, "  and {} more: `replay` shows them all", mistakes.len() - MOST_LISTED)?;
    }
    Ok(())
}

pub fn json(out: &mut impl Write, review: &Review) -> io::Result<()> {
    write_line(out, review)
}
