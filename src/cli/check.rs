//! The `check` command.

use std::io::{self, Write};

use super::{failure::Failure, options::GameOptions, random_puzzle::PuzzleOptions};
use crate::{
    coach::{Coach, IdleAbilities},
    files::Catalogue,
    game::{GameOrRun, Run, Seed},
    lines::report::{self, run::check::CheckedRun},
    recording::Folder,
};

/// Validate a game, and describe its moles, its end and its par
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole check my.toml
  whacamole check phase2 --turns 30")]
pub struct Args {
    /// One JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(args: Args, catalogue: &Catalogue, folder: &Folder) -> Result<(), Failure> {
    let source = args.puzzle.source(args.game.name(), catalogue, folder)?;
    let (file, out) = (source.file()?, &mut io::stdout());
    let game = match args.game.load(&source, &file, args.puzzle.level.level, catalogue)? {
        GameOrRun::Game(game) => game,
        GameOrRun::Run(run) => {
            let variants = &file.open_every_run(catalogue)?;
            let first_round =
                &Coach::of_round(&Run::new(run.clone(), Seed(0)).round().game()).par()?;
            let write = if args.json { report::run::check::json } else { report::run::check::text };
            return Ok(write(
                out,
                CheckedRun { run: &run, variants, first_round, file_notes: file.notes().collect() },
            )?);
        }
    };
    let definition = game.definition().expect("a game from a file has a definition");
    // A game that stops with an error has that reported in place of its par.
    let of_rules = || report::check::notes(definition, IdleAbilities::of(&game).ok());
    let notes = || Vec::from_iter(file.notes().chain(of_rules()));
    if args.json {
        return Ok(report::check::json(out, definition, notes(), &Coach::new(&game).par()?)?);
    }
    report::check::text(out, &game, definition, &game.start(Seed(0).rng())?.board())?;
    report::check::print_notes(out, &notes())?;
    match Coach::new(&game).par() {
        Ok(par) => Ok(report::check::par(out, &par)?),
        // Only another crate's behaviours can stop a game, and the file is no less valid for that.
        Err(error) => Ok(writeln!(out, "\nNo par: {error}.")?),
    }
}
