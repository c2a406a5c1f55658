//! `completions`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, failure::Failure};

/// Print a script that completes commands and options in your shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(whacamole completions bash)
  whacamole completions fish > ~/.config/fish/completions/whacamole.fish")]
pub struct Args {
    /// The shell to write it for
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: Args) -> Result<(), Failure> {
    // Another crate's program has its own name.
    let program = std::env::args_os().next().map(std::path::PathBuf::from).unwrap_or_default();
    let name = program.file_stem().and_then(|stem| stem.to_str()).unwrap_or("whacamole");
    // clap_complete panics if it can't write, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), name, &mut script);
    Ok(io::stdout().write_all(&script)?)
}
