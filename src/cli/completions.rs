//! The `completions` command.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use os_display::Quoted;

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

pub fn run(args: Args, command: Command) -> Result<(), Failure> {
    let name = usage::program_name();
    let plain: &str = name.replace(|c: char| !c.is_ascii_alphanumeric(), "_").leak();
    let command = command.name(plain);
    let script = match args.shell {
        // clap_complete's bash script finds no command if the name has a hyphen. So it is made for
        // the plain name, and registered for the real one.
        Shell::Bash => script(Shell::Bash, command, plain).replace(
            &format!("-o default {plain}\n"),
            &format!("-o default {}\n", Quoted::unix(&name).force(false)),
        ),
        shell => script(shell, command, &name),
    };
    Ok(io::stdout().write_all(script.as_bytes())?)
}

fn script(shell: Shell, mut command: Command, name: &str) -> String {
    // clap_complete panics if it can't write, so it is given memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, name, &mut script);
    String::from_utf8_lossy(&script).into()
}
