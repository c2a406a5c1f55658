//! The `games` command.

use std::io;

use super::failure::Failure;
use crate::{
    files::{
        Catalogue, GameFile,
        built_in::{self, BuiltIn},
        own::{self, OwnGame},
    },
    lines::report::{
        self,
        games::{Group, Listed},
    },
    recording::Folder,
    text,
};

/// List the built-in games, runs and puzzles, and your own
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole games
  whacamole games --json")]
pub struct Args {
    /// One JSON object a line
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, catalogue: &Catalogue, folder: &Folder) -> Result<(), Failure> {
    let listed = |group| {
        move |game: BuiltIn| Listed {
            game: GameFile::built_in(&game).and_then(|file| file.open(catalogue)),
            name: game.id,
            file: None,
            group,
        }
    };
    let mut games: Vec<_> = built_in::games().map(listed(Group::Game)).collect();
    games.extend(built_in::runs().map(listed(Group::Run)));
    games.extend(built_in::puzzles().map(listed(Group::Puzzle)));
    let own = folder.path().map(|path| own::list(path, catalogue)).unwrap_or_default();
    games.extend(own.into_iter().map(|OwnGame { name, path, game }| Listed {
        name,
        file: Some(path),
        group: Group::Own,
        game,
    }));
    if args.json {
        return Ok(report::games::json(&mut io::stdout(), &games)?);
    }
    let place = folder.path().map_or_else(
        |error| format!("no folder, as {error}"),
        |path| text::path(&own::folder(path)),
    );
    Ok(report::games::text(&mut io::stdout(), &games, &place)?)
}
