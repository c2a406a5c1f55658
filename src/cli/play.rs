//! `play`, and the bare command.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
    sync::Arc,
};

use super::{
    failure::Failure,
    options::{GameOptions, ViewOptions},
    usage::whole,
};
use crate::{
    controller::{LinePlayer, Moves, Session, screen},
    game::{Catalogue, Game, Seed},
    recording::{Folder, Recorder, SeedSource},
    view::screen::Theme,
};

/// Play a game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole play phase3-goal --goal 30
  whacamole play --moles simple=4,lucky=2 --seed 7 --plain
  whacamole play my.toml")]
pub struct Args {
    /// The same game, seed and moves always give the same result [default: a new one]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    /// Record the game in this new file, not in the data folder
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    view: ViewOptions,
}

/// A game of Whac-A-Mole
#[derive(clap::Parser)]
pub struct CodedArgs {
    /// The same seed and moves always give the same result [default: a new one]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    view: ViewOptions,
}

pub fn run_bare(
    view: ViewOptions,
    catalogue: &Arc<Catalogue>,
    folder: &Folder,
) -> Result<(), Failure> {
    match view.theme() {
        Some(theme) => full_screen(None, theme, catalogue, folder),
        None => run(
            Args { seed: None, record: None, game: GameOptions::default(), view },
            catalogue,
            folder,
        ),
    }
}

pub fn run(args: Args, catalogue: &Arc<Catalogue>, folder: &Folder) -> Result<(), Failure> {
    let game = args.game.load(catalogue)?;
    let seed = args.seed.map_or_else(Seed::draw, Seed);
    let source = if args.seed.is_some() { SeedSource::Chosen } else { SeedSource::Drawn };
    let recorder = match args.record {
        Some(path) => Recorder::at(&path, &game, seed, source)?,
        None if io::stdin().is_terminal() => Recorder::in_folder(folder, &game, seed, source),
        None => Recorder::default(),
    };
    let mut session = Session::new(Game::Defined(game), seed)?;
    session.recorder = recorder;
    in_view(session, &args.view, catalogue, folder)
}

pub fn run_coded(game: Game, args: CodedArgs) -> Result<(), Failure> {
    let session = Session::new(game, args.seed.map_or_else(Seed::draw, Seed))?;
    in_view(session, &args.view, &Arc::default(), &Folder::default())
}

pub fn in_view(
    session: Session,
    view: &ViewOptions,
    catalogue: &Arc<Catalogue>,
    folder: &Folder,
) -> Result<(), Failure> {
    if let Some(theme) = view.theme() {
        return full_screen(Some(session), theme, catalogue, folder);
    }
    let moves = Moves::Typed(Box::new(io::stdin().lock()));
    Ok(LinePlayer { view: view.lines(&session, || None), moves }.play(session)?)
}

fn full_screen(
    first: Option<Session>,
    theme: Theme,
    catalogue: &Arc<Catalogue>,
    folder: &Folder,
) -> Result<(), Failure> {
    let mut farewell = None;
    let played = screen::run(first, catalogue, folder, theme, &mut farewell);
    // If the window has closed, there is nobody to say it to.
    let _ = farewell.map(|line| writeln!(io::stdout(), "{line}"));
    Ok(played?)
}
