//! The `resume` command.

use std::path::PathBuf;

use super::{failure::Failure, options::ViewOptions, saved};
use crate::session::{Session, Store};

/// Go on with a game where it stopped
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole resume
  whacamole resume game.jsonl --plain")]
pub struct Args {
    /// A recording [default: the latest unfinished game]
    file: Option<PathBuf>,
    #[command(flatten)]
    view: ViewOptions,
}

pub fn run(args: Args, store: &Store) -> Result<(), Failure> {
    let path = saved::unfinished(args.file, &store.catalogue, &store.folder)?;
    args.view.play(Session::resume(&path, &store.catalogue)?, store)
}
