//! The `stats` command.

use std::{
    io::{self, Write},
    path::PathBuf,
    sync::Arc,
};

use clap::ValueHint;

use super::{failure::Failure, saved, source::GameSource};
use crate::{
    files::{Catalogue, GameFile, built_in, own},
    game::{RunDefinition, RunSource},
    lines::report,
    recording::Folder,
};

/// Show your record with each run: rings and levels won, and what to try for next
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole stats
  whacamole stats my-run.toml --json")]
pub struct Args {
    /// A run's file or name [default: the Fair, and your own runs in the games folder]
    #[arg(value_hint = ValueHint::FilePath)]
    run: Option<PathBuf>,
    /// One JSON object for each run and ring
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, catalogue: &Catalogue, folder: &Folder) -> Result<(), Failure> {
    let mut all = Vec::new();
    if let Some(given) = &args.run {
        all.push(GameSource::find(given, folder)?.file()?.open(catalogue)?);
    } else {
        for run in built_in::runs() {
            all.push(GameFile::built_in(&run)?.open(catalogue)?);
        }
        let own = folder.path().map(|path| own::list(path, catalogue)).unwrap_or_default();
        all.extend(own.into_iter().filter_map(|own| own.game.ok()));
    }
    let has_a_record = |run: &&Arc<RunDefinition>| run.label.source != RunSource::Mod;
    let runs = Vec::from_iter(all.iter().filter_map(|whole| whole.run()).filter(has_a_record));
    if runs.is_empty() {
        let refusal =
            "only a run that is no mod has a record: see `scores` for this one's best games";
        return Err(Failure::Usage(refusal.into()));
    }
    let (index, out) = (saved::index(catalogue, folder)?, &mut io::stdout());
    for (place, run) in runs.into_iter().enumerate() {
        if args.json {
            report::stats::json(out, run, &index)?;
        } else {
            write!(out, "{}", if place == 0 { "" } else { "\n" })?;
            report::stats::text(out, run, &index)?;
        }
    }
    Ok(())
}
