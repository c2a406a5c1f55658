//! A game described, for `check`.

use std::io::{self, Write};

use crate::{
    analysis::{Solution, Unsolved},
    game::{Board, Definition, LOOK_COLUMNS},
    text::{pad, width},
    view::{looks::Looks, words},
};

/// `board` is the game before turn 1.
pub fn text(out: &mut impl Write, game: &Definition, board: &Board) -> io::Result<()> {
    let colon = if game.description.is_empty() { "" } else { ": " };
    writeln!(out, "{}{colon}{}", game.name, game.description)?;
    writeln!(out, "{} The hammer does {} damage.\n", words::setting(board), game.hammer_damage.0)?;

    let kinds = board.kinds();
    let looks = Looks::of(kinds.iter().map(|summary| summary.kind));
    let columns = kinds.iter().map(|summary| width(summary.kind.name())).max().unwrap_or(0);
    for summary in &kinds {
        let face = pad(&looks.get(summary.kind).face, LOOK_COLUMNS);
        let name = pad(&summary.kind.to_string(), columns);
        writeln!(out, "{:>4} {name}  {face} {}", summary.count, words::traits(summary))?;
    }
    for kind in game.idle_kinds() {
        writeln!(
            out,
            "\nNote: {kind} has no moles. To play with it, give it a count under [moles]."
        )?;
    }
    for kind in game.unbeatable_kinds() {
        writeln!(out, "\nNote: {kind} always hides or dodges before it can be knocked out.")?;
    }
    out.flush()
}

pub fn par(out: &mut impl Write, solution: Result<Solution, Unsolved>) -> io::Result<()> {
    match solution {
        Ok(solution) => {
            writeln!(out, "\nPar: {:.4}, the mean score of perfect play.", solution.par())
        }
        Err(reason) => writeln!(out, "\nNo par: {reason}."),
    }
}
