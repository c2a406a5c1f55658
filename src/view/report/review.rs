//! Luck told from skill, for `review`.

use std::io::{self, Write};

use crate::{
    analysis::Review,
    recording::Recording,
    view::{json::write_line, words},
};

const MOST_LISTED: usize = 10;

pub fn text(out: &mut impl Write, recording: &Recording, review: &Review) -> io::Result<()> {
    writeln!(out, "{}, seed {}", recording.definition.name, recording.seed)?;
    writeln!(out, "Points: {}\n", words::split(review))?;
    let mistakes = review.costliest();
    let heading =
        if mistakes.is_empty() { "Every move was a best move." } else { "Costliest moves:" };
    writeln!(out, "{heading}")?;
    for turn in mistakes.iter().take(MOST_LISTED) {
        writeln!(out, "  {}", words::verdict(turn))?;
    }
    if mistakes.len() > MOST_LISTED {
        writeln!(out, "  and {} more: `replay` shows them all", mistakes.len() - MOST_LISTED)?;
    }
    Ok(())
}

pub fn json(out: &mut impl Write, review: &Review) -> io::Result<()> {
    write_line(out, review)
}
