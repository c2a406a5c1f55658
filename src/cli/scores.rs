//! The `scores` command.

use std::io;

use super::{failure::Failure, saved};
use crate::{files::Catalogue, lines::report, recording::Folder};

/// List your best games under each set of rules
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole scores
  whacamole scores --json")]
pub struct Args {
    /// Every finished game with its file, one JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, catalogue: &Catalogue, folder: &Folder) -> Result<(), Failure> {
    let index = saved::index(catalogue, folder)?;
    let write = if args.json { report::scores::json } else { report::scores::text };
    Ok(write(&mut io::stdout(), &index)?)
}
