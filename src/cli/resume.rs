//! `resume`.

use std::{path::PathBuf, sync::Arc};

use super::{failure::Failure, options::ViewOptions, saved};
use crate::{controller::Session, game::Catalogue, recording::Folder};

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

pub fn run(args: Args, catalogue: &Arc<Catalogue>, folder: &Folder) -> Result<(), Failure> {
    let path = saved::unfinished(args.file, catalogue, folder)?;
    args.view.play(Session::resume(&path, catalogue)?, catalogue, folder)
}
