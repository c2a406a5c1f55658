//! `play`, and the bare command.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use super::{
    failure::Failure,
    options::{GameOptions, ViewOptions},
    random_puzzle::LevelOption,
    usage::whole,
};
use crate::{
    game::{Game, Seed},
    recording::{Folder, Origin},
    session::{Destination, Session, Store},
    tui::{self, Start},
};

/// Play a game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole play phase3-goal --goal 30
  whacamole play --moles simple=4,lucky=2 --seed 7 --plain
  whacamole play random-puzzle --level 2
  whacamole play my.toml")]
pub struct Args {
    /// The same game, seed and moves always give the same result [default: a new one]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    level: LevelOption,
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

pub fn run_bare(view: ViewOptions, store: &Store) -> Result<(), Failure> {
    match view.theme() {
        Some(theme) => Ok(tui::run(Start::Picker, store, theme)?),
        None => {
            let (level, game) = (LevelOption::default(), GameOptions::default());
            run(Args { seed: None, level, record: None, game, view }, store)
        }
    }
}

pub fn run(args: Args, store: &Store) -> Result<(), Failure> {
    let origin = Origin::new(args.seed.map(Seed));
    let source = args.level.source(args.game.name(), origin, &store.catalogue, &store.folder)?;
    let game = args.game.load_from(&source, &store.catalogue)?.into();
    let destination = match args.record {
        Some(path) => Destination::File(path),
        None if io::stdin().is_terminal() => Destination::Folder(store.folder.clone()),
        None => Destination::Nowhere,
    };
    let mut session = Session::new(&game, origin, destination)?;
    if source.is_editable() {
        let (options, Store { catalogue, folder }) = (args.game, store.clone());
        let read = move || options.load(&catalogue, &folder).map_err(|failure| failure.to_string());
        session = session.rereading(move || read().map(Game::from));
    }
    args.view.play(session, store)
}

pub fn run_coded(game: &Game, args: CodedArgs) -> Result<(), Failure> {
    let session = Session::new(game, Origin::new(args.seed.map(Seed)), Destination::Nowhere)?;
    args.view.play(session, &Store { folder: Folder::locate(), ..Store::default() })
}
