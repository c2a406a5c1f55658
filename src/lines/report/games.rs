//! What there is to play, for `games`.

use std::{
    borrow::Cow,
    io::{self, Write},
    path::PathBuf,
};

use serde::Serialize;

use crate::{
    FileError,
    files::built_in::RANDOM_PUZZLE,
    game::GameOrRun,
    lines::json::write_line,
    text::{pad, printable, width},
};

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Group {
    Game,
    Run,
    Puzzle,
    Own,
}

pub struct Listed {
    pub name: String,
    pub group: Group,
    /// The path of a player's own game. A built-in game has none.
    pub file: Option<PathBuf>,
    pub game: Result<GameOrRun, FileError>,
}

/// `own_folder` is where the player's own games go.
pub fn text(out: &mut impl Write, games: &[Listed], own_folder: &str) -> io::Result<()> {
    let own = format!("\nYour own: the *.toml files in {own_folder}");
    for (group, heading) in [
        (Group::Game, "Games"),
        (Group::Run, "\nRuns"),
        (Group::Puzzle, "\nPuzzles"),
        (Group::Own, &own),
    ] {
        writeln!(out, "{heading}")?;
        let games = || games.iter().filter(|listed| listed.group == group);
        let columns = games().map(|listed| width(&listed.name)).max().unwrap_or(0).min(24);
        for Listed { name, game, .. } in games() {
            let about = match game.as_ref().map(|game| (game.name(), game.definition())) {
                Ok((title, Some(game)))
                    if group != Group::Puzzle && !game.description.is_empty() =>
                {
                    format!("{title}: {}", game.description)
                }
                Ok((title, _)) => title.into(),
                Err(error) => format!("broken: {error}"),
            };
            writeln!(out, "  {}  {about}", pad(&printable(name), columns))?;
        }
        if group == Group::Puzzle {
            writeln!(out, "  {RANDOM_PUZZLE}  A new one each time; --level 1 to 5")?;
        }
    }
    Ok(())
}

pub fn json(out: &mut impl Write, games: &[Listed]) -> io::Result<()> {
    #[derive(Serialize)]
    struct GameLine<'a> {
        name: &'a str,
        title: &'a str,
        group: Group,
        #[serde(skip_serializing_if = "Option::is_none")]
        file: Option<Cow<'a, str>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        error: Option<String>,
    }

    games.iter().try_for_each(|Listed { name, group, file, game }| {
        let file = file.as_ref().map(|path| path.to_string_lossy());
        let title = game.as_ref().map_or(name.as_str(), GameOrRun::name);
        let error = game.as_ref().err().map(FileError::to_string);
        write_line(out, &GameLine { name, title, group: *group, file, error })
    })
}
