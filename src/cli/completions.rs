//! `completions`.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;

use super::{failure::Failure, usage};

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

pub fn run(args: Args, mut command: Command) -> Result<(), Failure> {
    let name = usage::program_name();
    // clap_complete panics if it can't write, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, name, &mut script);
    Ok(io::stdout().write_all(&script)?)
}
