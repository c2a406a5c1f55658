//! The command line: one file a command.

mod check;
mod completions;
mod daily;
mod export;
mod failure;
mod games;
mod options;
mod play;
mod progress;
mod random_puzzle;
mod replay;
mod resume;
mod review;
mod run_options;
mod saved;
mod scores;
mod simulate;
mod source;
mod stats;
mod usage;

use std::{process::ExitCode, sync::Arc};

use clap::{CommandFactory, Parser, Subcommand};

use crate::{
    ChaCha8Rng, ModelError, WhacAMoleModel, files::Catalogue, game::Game, recording::Folder,
    session::Store, text,
};
use failure::Failure;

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
    Daily(daily::Args),
    Games(games::Args),
    Check(check::Args),
    Export(export::Args),
    Resume(resume::Args),
    Replay(replay::Args),
    Scores(scores::Args),
    Stats(stats::Args),
    Review(review::Args),
    Simulate(simulate::Args),
    Completions(completions::Args),
}

/// Runs the whole command line on the arguments of the process, with the behaviours of `catalogue`.
///
/// Return the result from `main`. See [`Catalogue`] for an example. `--version` gives the name of
/// the program's file; use [`run_as`] to give it a version too.
pub fn run(catalogue: Catalogue) -> ExitCode {
    let library = concat!("(built on whacamole ", env!("CARGO_PKG_VERSION"), ")");
    run_as(&usage::program_name(), library, catalogue)
}

/// [`run`], for a program whose `--version` gives this `name` and `version`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     let catalogue = whacamole::Catalogue::default();
///     whacamole::run_as(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), catalogue)
/// }
/// ```
pub fn run_as(name: &str, version: &'static str, catalogue: Catalogue) -> ExitCode {
    // A limit on file size kills a process with this signal. If the signal is caught, the write
    // fails instead, and the game goes on unsaved.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    let cli = usage::parse(Cli::command().display_name(name).version(version));
    let store = Store { folder: Folder::locate(), catalogue: Arc::new(catalogue) };
    failure::report(cli.and_then(|cli| dispatch(cli, &store)))
}

fn dispatch(cli: Cli, store: &Store) -> Result<(), Failure> {
    let Store { folder, catalogue } = store;
    match cli.command {
        None => play::run_bare(cli.view, store),
        Some(Command::Play(args)) => play::run(args, store),
        Some(Command::Check(args)) => check::run(args, catalogue, folder),
        Some(Command::Export(args)) => export::run(args, catalogue, folder),
        Some(Command::Daily(args)) => daily::run(args, store),
        Some(Command::Games(args)) => games::run(args, catalogue, folder),
        Some(Command::Resume(args)) => resume::run(args, store),
        Some(Command::Replay(args)) => replay::run(args, store),
        Some(Command::Scores(args)) => scores::run(args, catalogue, folder),
        Some(Command::Stats(args)) => stats::run(args, catalogue, folder),
        Some(Command::Review(args)) => review::run(args, catalogue, folder),
        Some(Command::Simulate(args)) => simulate::run(args, catalogue, folder),
        Some(Command::Completions(args)) => completions::run(args, Cli::command()),
    }
}

/// Plays a game that is made in code, which may have its own plan and end condition.
///
/// `make` is called for each new game, and for those that previews and the coach work on. The
/// process takes `--seed`, `--plain`, `--json` and `--ascii`, and is full-screen on a terminal. Such
/// a game is not recorded, because its rules can't be written down.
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
    let args = usage::parse(play::CodedArgs::command());
    failure::report(args.and_then(|args| {
        play::run_coded(&Game::coded(text::printable(name), Box::new(make))?, args)
    }))
}
