//! One row of the list of games: what it shows, and what stands under the list for it.

use std::path::{Path, PathBuf};

use jiff::civil::Date;

use super::settings::{Field, Settings};
use crate::{
    Catalogue, FileError,
    files::{GameFile, built_in},
    game::{Definition, GameOrRun, daily::DailyKind},
    recording::Index,
    session::of_the_day,
    tui::{
        context::Context,
        screens::unfinished,
        widgets::{Entry, Footnote},
    },
    view::{Best, verdict, words},
};

pub enum Row {
    /// It is blank until an unfinished game turns up, so that nothing moves when one does.
    Continue,
    /// For a player who has no recordings yet.
    Tutorial,
    /// A game, and its file if it is the player's own.
    Game(Box<Settings>, Option<PathBuf>),
    /// A run, and its file if it is the player's own.
    Run(GameOrRun, Option<PathBuf>),
    /// A file of the player's that is no game.
    Broken {
        name: String,
        path: PathBuf,
        fault: String,
    },
    Daily(Date, Box<Definition>),
    Puzzles,
    RandomPuzzle,
}

pub fn load(path: &Path, catalogue: &Catalogue) -> Result<GameOrRun, String> {
    let game = GameFile::read(path).and_then(|file| file.open_to_play(catalogue));
    game.map_err(|fault| fault.to_string())
}

fn definition(game: &GameOrRun) -> Definition {
    game.definition().expect("a game from a file has a definition").clone()
}

/// In each of these, `index` is `None` until the recordings have been read.
impl Row {
    pub fn daily(context: &Context) -> Result<Self, FileError> {
        let game =
            definition(&of_the_day(context.today, DailyKind::Game, &context.store.catalogue)?);
        Ok(Self::Daily(context.today, game.into()))
    }

    pub fn own(name: String, path: PathBuf, game: Result<GameOrRun, String>) -> Self {
        match game {
            Ok(run @ GameOrRun::Run(_)) => Self::Run(run, Some(path)),
            Ok(game) => Self::Game(Settings::new(definition(&game), None).into(), Some(path)),
            Err(fault) => Self::Broken { name, path, fault },
        }
    }

    /// Takes in any edits to its file.
    pub fn read_again(&mut self, catalogue: &Catalogue) {
        *self = match self {
            Self::Game(settings, Some(path)) => match load(path, catalogue) {
                Ok(game @ GameOrRun::Game(_)) => return settings.set_original(definition(&game)),
                fault => Self::own(settings.game.name.clone(), path.clone(), fault),
            },
            Self::Run(run, Some(path)) => {
                Self::own(run.name().into(), path.clone(), load(path, catalogue))
            }
            Self::Broken { name, path, .. } => {
                Self::own(name.clone(), path.clone(), load(path, catalogue))
            }
            _ => return,
        };
    }

    pub fn game<'a>(&'a self, index: Option<&'a Index>) -> Option<&'a Definition> {
        match self {
            Self::Continue => Some(index?.latest_unfinished()?.definition()),
            Self::Daily(_, game) => Some(game),
            Self::Run(run, _) => run.definition(),
            Self::Game(settings, _) => Some(&settings.game),
            Self::Broken { .. } | Self::Tutorial | Self::Puzzles | Self::RandomPuzzle => None,
        }
    }

    pub fn entry(&self, index: Option<&Index>, is_selected: bool) -> Entry {
        let mut detail = self.game(index).map(|game| game.end.to_string()).unwrap_or_default();
        let mut badge = None;
        let (name, about) = match self {
            Self::Continue => {
                let left = index.map(Index::unfinished).unwrap_or_default();
                let [latest, others @ ..] = &left[..] else { return Entry::default() };
                detail = words::length(&latest.game);
                if !others.is_empty() {
                    detail = format!("and {} more", others.len());
                }
                ("Continue", format!("{}: {}", latest.game.name(), unfinished::progress(latest)))
            }
            Self::Daily(today, game) => {
                let played = index
                    .and_then(|index| index.daily(*today, DailyKind::Game))
                    .filter(|it| it.is_over);
                badge =
                    played.map(|it| it.medal().map_or("done".into(), |medal| medal.to_string()));
                let streak = index.map(|index| index.streak(*today).days);
                let streak = streak.map(|days| format!(", streak {days}")).unwrap_or_default();
                ("Daily game", format!("{today}: {}{streak}", game.name))
            }
            Self::Tutorial => {
                let solved = index.map(Index::solved_puzzles).unwrap_or_default();
                let done = built_in::lessons().filter(|lesson| lesson.is_among(&solved)).count();
                detail = format!("{done}/{} done", built_in::lessons().count());
                ("Tutorial", "New here? A minute for each mole".into())
            }
            Self::Puzzles => {
                let solved = index.map_or(0, |index| index.solved_puzzles().len());
                detail = format!("{solved}/{} solved", built_in::puzzles().len());
                ("Puzzles", "Learn the moles, then outwit them".into())
            }
            Self::RandomPuzzle => {
                detail = index.map(|index| index.puzzle_level().to_string()).unwrap_or_default();
                ("Random puzzle", "A new one each time, at your level".into())
            }
            Self::Game(settings, _) => {
                let medal = || settings.game.medals?.earned(best(settings, index)?.result);
                badge = medal().map(|medal| medal.to_string());
                if is_selected && settings.field == Some(Field::Goal) {
                    detail = format!("◄ {detail} ►");
                }
                (&*settings.game.name, settings.game.description.clone())
            }
            Self::Run(run, _) => {
                detail = words::length(run);
                (run.name(), run.definition().map(|it| it.description.clone()).unwrap_or_default())
            }
            Self::Broken { name, .. } => (&**name, "This file has a fault".into()),
        };
        Entry { name: name.into(), about, detail, badge: badge.unwrap_or_default(), colour: None }
    }

    /// What stands under the list while it is selected.
    pub fn footnote(&self, index: Option<&Index>) -> Footnote {
        match self {
            Self::Broken { fault, .. } => Footnote::Urgent(fault.clone()),
            Self::Game(settings, _) if let Some(prompt) = settings.prompt() => {
                Footnote::Urgent(prompt)
            }
            Self::Game(settings, _) => {
                let best = best(settings, index).map(verdict::figure);
                let best = best.map(|best| format!("Your best: {best}."));
                let parts = [settings.summary(), best, words::medals(&settings.game)];
                Footnote::Quiet(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
            }
            Self::Daily(today, _) if let Some(index) = index => {
                Footnote::Quiet(verdict::streak(index.streak(*today)))
            }
            _ => Footnote::Quiet(String::new()),
        }
    }
}

fn best(settings: &Settings, index: Option<&Index>) -> Option<Best> {
    Some(Best::of(index?.best(&settings.rules_key)?))
}
