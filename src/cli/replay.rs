//! The `replay` command.

use std::path::PathBuf;

use super::{failure::Failure, options::ViewOptions, saved};
use crate::{
    session::Store,
    tui::{self, Start},
};

/// Watch a recorded game, with what each move cost
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole replay
  whacamole replay game.jsonl --json")]
pub struct Args {
    /// A recording [default: the latest finished game]
    file: Option<PathBuf>,
    #[command(flatten)]
    view: ViewOptions,
}

pub fn run(args: Args, store: &Store) -> Result<(), Failure> {
    let recording = saved::finished(args.file, &store.catalogue, &store.folder)?;
    Ok(match args.view.theme() {
        Some(theme) => tui::run(Start::Replay(&recording), store, theme),
        None => args.view.lines().replay(&recording),
    }?)
}
