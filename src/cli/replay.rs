//! `replay`.

use std::path::PathBuf;

use super::{failure::Failure, options::ViewOptions, saved};
use crate::{
    analysis::Coach,
    controller::{LinePlayer, Moves, Session, screen},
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

pub fn run(args: Args, catalogue: &Catalogue, folder: &Folder) -> Result<(), Failure> {
    let recording = saved::finished(args.file, catalogue, folder)?;
    if let Some(theme) = args.view.theme() {
        return Ok(screen::replay(&recording, theme)?);
    }
    let session = Session::after(&recording, 0)?;
    let view = args.view.lines(&session, || Coach::review_recorded(&recording).ok());
    Ok(LinePlayer { view, moves: Moves::Recorded(recording.moves.iter()) }.play(session)?)
}
