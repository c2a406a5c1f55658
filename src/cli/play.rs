//! `play`, and the bare command.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use super::{
    failure::Failure,
    options::{GameOptions, ViewOptions},
    random_puzzle::LevelOption,
    run_options::only_for_a_run,
    source::GameSource,
    usage::whole,
};
use crate::{
    game::{Game, GameOrRun, RunDefinition, Seed},
    recording::{Folder, Origin},
    session::{Destination, Session, Store},
    tui::{self, Start},
};

/// Play a game
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole play fair --encore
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
    /// After winning a run, go on until a goal is missed
    #[arg(long, help_heading = "Runs")]
    encore: bool,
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
        Some(theme) => Ok(tui::run(Start::FrontDoor, store, theme)?),
        None => {
            let (level, game) = (LevelOption::default(), GameOptions::default());
            run(Args { seed: None, level, record: None, encore: false, game, view }, store)
        }
    }
}

pub fn run(args: Args, store: &Store) -> Result<(), Failure> {
    let origin = Origin::new(args.seed.map(Seed));
    let source = args.level.source(args.game.name(), origin, &store.catalogue, &store.folder)?;
    let rules = PlayOptions { options: args.game, level: args.level.level, encore: args.encore };
    let game = rules.load(&source, store)?;
    let destination = match args.record {
        Some(path) => Destination::File(path),
        None if io::stdin().is_terminal() => Destination::Folder(store.folder.clone()),
        None => Destination::Nowhere,
    };
    let mut session = Session::new(&game, origin, destination)?;
    if source.is_editable() {
        let store = store.clone();
        session =
            session.rereading(move || rules.load(&source, &store).map_err(|it| it.to_string()));
    }
    args.view.play(session, store)
}

/// All that the arguments say of what is to be played, besides its file.
struct PlayOptions {
    options: GameOptions,
    level: Option<u8>,
    encore: bool,
}

impl PlayOptions {
    fn load(&self, source: &GameSource, store: &Store) -> Result<GameOrRun, Failure> {
        let whole = self.options.load(source, &source.file()?, self.level, &store.catalogue)?;
        let Some(run) = whole.run() else {
            return if self.encore { Err(only_for_a_run("--encore")) } else { Ok(whole) };
        };
        let mut run = RunDefinition::clone(run);
        let rung = self.options.run.rung(&run.ladder, self.level).map_err(Failure::Usage)?;
        // The first ring is always open at level 1, so the usual start reads no recordings.
        let record = || store.index(&|| true).record(&run.label.source, &run.ladder);
        let is_shut = rung != Default::default() && !record().allows(rung);
        run.label.practice |= is_shut;
        run.label.encore = self.encore;
        Ok(run.into())
    }
}

pub fn run_coded(game: &Game, args: CodedArgs) -> Result<(), Failure> {
    let session =
        Session::new(&game.clone().into(), Origin::new(args.seed.map(Seed)), Destination::Nowhere)?;
    args.view.play(session, &Store { folder: Folder::locate(), ..Store::default() })
}
