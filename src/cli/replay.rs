//! `replay`.

use std::{path::PathBuf, sync::Arc};

use super::{failure::Failure, options::ViewOptions, saved};
use crate::{
    controller::{
        lines,
        screen::{self, Start},
    },
    game::Catalogue,
    recording::Folder,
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

pub fn run(args: Args, catalogue: &Arc<Catalogue>, folder: &Folder) -> Result<(), Failure> {
    let recording = saved::finished(args.file, catalogue, folder)?;
    Ok(match args.view.theme() {
        Some(theme) => screen::run(Start::Replay(&recording), catalogue, folder, theme),
        None => lines::replay(&recording, &mut *args.view.lines()),
    }?)
}
