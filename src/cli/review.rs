//! `review`.

use std::{io, path::PathBuf};

use super::{failure::Failure, progress::with_progress, saved};
use crate::{
    coach::{Coach, RunReview},
    files::{Catalogue, file::FileError},
    game::GameOrRun,
    lines::report,
    recording::Folder,
};

/// Split a game's score into par, luck and mistakes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole review
  whacamole review game.jsonl --json")]
pub struct Args {
    /// A recording [default: the latest finished game]
    file: Option<PathBuf>,
    /// One JSON object, with every turn
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, catalogue: &Catalogue, folder: &Folder) -> Result<(), Failure> {
    let recording = saved::finished(args.file, catalogue, folder)?;
    let refusal = |cause: String| FileError::new(&recording.path, None, cause);
    if !recording.is_over {
        return Err(refusal("this game is not finished: `resume` it first".into()).into());
    }
    let game = match (&recording.game, &recording.run) {
        (GameOrRun::Game(game), _) => game,
        (GameOrRun::Run(_), run) => {
            let run = run.as_ref().expect("the recording of a run has followed it");
            let write =
                if args.json { report::run::review::json } else { report::run::review::text };
            let parts = RunReview::parts(run) as u64;
            let review = with_progress(parts, "parts of the run", |tick| {
                RunReview::of(run, &|| true, || tick(1))
            })?;
            return Ok(write(&mut io::stdout(), run, &review)?);
        }
    };
    let review = Coach::new(game).review(recording.origin.seed, &recording.moves, &|| true)?;
    if args.json {
        Ok(report::review::json(&mut io::stdout(), &review)?)
    } else {
        Ok(report::review::text(&mut io::stdout(), &recording, &review)?)
    }
}
