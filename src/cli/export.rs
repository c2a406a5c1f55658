//! The `export` command.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::ValueHint;

use super::{failure::Failure, random_puzzle::PuzzleOptions, source::GameSource};
use crate::{
    files::{Catalogue, GameFile},
    recording::Folder,
    text,
};

/// Print a game's file, to start your own from
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole export heist > my.toml
  whacamole export random-puzzle --seed 7 --level 4")]
pub struct Args {
    /// A game file, or a name that `games` lists
    #[arg(value_hint = ValueHint::FilePath)]
    game: PathBuf,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

pub fn run(args: Args, catalogue: &Catalogue, folder: &Folder) -> Result<(), Failure> {
    let source = args.puzzle.source(&args.game, catalogue, folder)?;
    let text = source.text()?;
    if args.puzzle.level.level.is_some() && !matches!(source, GameSource::Random(_)) {
        return Err(Failure::Usage(
            "--level chooses a random-puzzle: name that game, or leave it out".into(),
        ));
    }
    GameFile::parse(source.path(), &text)?.open(catalogue)?;
    let mut out = io::stdout().lock();
    for line in text.replace("\r\n", "\n").split_terminator(['\n', '\r']) {
        // Even a valid file can have a comment that would act on the terminal.
        let between_tabs: Vec<_> = line.split('\t').map(text::printable).collect();
        writeln!(out, "{}", between_tabs.join("\t"))?;
    }
    Ok(())
}
