//! The command line: one file a command.

mod check;
mod completions;
mod failure;
mod options;
mod play;
mod replay;
mod resume;
mod review;
mod saved;
mod scores;
mod simulate;
mod usage;

use std::{process::ExitCode, sync::Arc};

use clap::{Parser, Subcommand};

use crate::{
    ChaCha8Rng, ModelError, WhacAMoleModel,
    game::{Catalogue, Game},
    text,
};

/// Turn-based Whac-A-Mole for the terminal. With no command, it lists the games to pick from.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    view: options::ViewOptions,
}

const EXAMPLES: &str = "Examples:
  whacamole                      pick a game and play it
  whacamole play phase1          go straight into a game
  whacamole help play            the options of a command";

#[derive(Subcommand)]
enum Command {
    Play(play::Args),
    Check(check::Args),
    Resume(resume::Args),
    Replay(replay::Args),
    Scores(scores::Args),
    Review(review::Args),
    Simulate(simulate::Args),
    Completions(completions::Args),
}

/// Runs the whole command line on the arguments of the process, with the behaviours of `catalogue`.
///
/// Return the result from `main`. See [`Catalogue`] for an example.
pub fn run(catalogue: Catalogue) -> ExitCode {
    // Caught, this signal turns a limit on file size into a failed write, which a game survives.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    let (Cli { command, view }, catalogue) = (usage::parse(), &Arc::new(catalogue));
    failure::report(match command {
        None => play::run_bare(view, catalogue),
        Some(Command::Play(args)) => play::run(args, catalogue),
        Some(Command::Check(args)) => check::run(args, catalogue),
        Some(Command::Resume(args)) => resume::run(args, catalogue),
        Some(Command::Replay(args)) => replay::run(args, catalogue),
        Some(Command::Scores(args)) => scores::run(args, catalogue),
        Some(Command::Review(args)) => review::run(args, catalogue),
        Some(Command::Simulate(args)) => simulate::run(args, catalogue),
        Some(Command::Completions(args)) => completions::run(args),
    })
}

/// Plays a game that is made in code, which may have its own plan and end condition.
///
/// `make` is called for each new game. The process takes `--seed`, `--plain`, `--json` and
/// `--ascii`, and is full-screen on a terminal. Such a game is not recorded or solved, because its
/// rules can't be written down.
///
/// ```no_run
/// use whacamole::*;
///
/// fn main() -> std::process::ExitCode {
///     play("Lucky six", |rng| {
///         let moles = vec![Kind::lucky(); 6];
///         WhacAMoleModel::new(moles, rng, Damage(1), SimpleMolePopupPlan, GoalPoints(10))
///     })
/// }
/// ```
pub fn play(
    name: &str,
    make: impl Fn(ChaCha8Rng) -> Result<WhacAMoleModel, ModelError> + Send + Sync + 'static,
) -> ExitCode {
    let game = Game::Coded { name: text::printable(name), make: Box::new(make) };
    failure::report(play::run_coded(game, usage::parse()))
}
