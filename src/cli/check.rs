//! `check`.

use std::io;

use super::{failure::Failure, options::GameOptions};
use crate::{
    analysis::Solution,
    game::{Board, Catalogue, Seed},
    view::report,
};

/// Validate a game, and describe its moles, its end and its par
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole check my.toml
  whacamole check phase2 --turns 30")]
pub struct Args {
    #[command(flatten)]
    game: GameOptions,
}

pub fn run(args: Args, catalogue: &Catalogue) -> Result<(), Failure> {
    let game = args.game.load(catalogue)?;
    let board = Board::of(&game.start(Seed(0).rng())?);
    report::check::text(&mut io::stdout(), &game, &board)?;
    Ok(report::check::par(&mut io::stdout(), Solution::of(&game))?)
}
