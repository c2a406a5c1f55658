//! One row of the list of games: what it shows, and what stands under the list for it.

use std::path::{Path, PathBuf};

use super::settings::{SettingField, Settings};
use crate::{
    Catalogue,
    files::GameFile,
    game::{Definition, GameOrRun},
    recording::Index,
    tui::widgets::{Entry, Footnote},
    view::{Best, verdict, words},
};

pub enum GameRow {
    /// A game, and its file if it is the player's own.
    Game(Box<Settings>, Option<PathBuf>),
    /// A run or a mod of the player's own, and its file.
    Run(GameOrRun, PathBuf),
    /// A file of the player's that is no game.
    Broken { name: String, path: PathBuf, fault: String },
}

pub fn load(path: &Path, catalogue: &Catalogue) -> Result<GameOrRun, String> {
    let game = GameFile::read(path).and_then(|file| file.open_to_play(catalogue));
    game.map_err(|fault| fault.to_string())
}

fn definition(game: &GameOrRun) -> Definition {
    game.definition().expect("a game from a file has a definition").clone()
}

impl GameRow {
    pub fn own(name: String, path: PathBuf, game: Result<GameOrRun, String>) -> Self {
        match game {
            Ok(run @ GameOrRun::Run(_)) => Self::Run(run, path),
            Ok(game) => Self::Game(Settings::new(definition(&game), None).into(), Some(path)),
            Err(fault) => Self::Broken { name, path, fault },
        }
    }

    /// Takes in any edits to the row's file.
    pub fn read_again(&mut self, catalogue: &Catalogue) {
        *self = match self {
            Self::Game(settings, Some(path)) => match load(path, catalogue) {
                Ok(game @ GameOrRun::Game(_)) => return settings.set_original(definition(&game)),
                fault => Self::own(settings.game.name.clone(), path.clone(), fault),
            },
            Self::Run(run, path) => {
                Self::own(run.name().into(), path.clone(), load(path, catalogue))
            }
            Self::Broken { name, path, .. } => {
                Self::own(name.clone(), path.clone(), load(path, catalogue))
            }
            _ => return,
        };
    }

    pub fn game(&self) -> Option<&Definition> {
        match self {
            Self::Run(run, _) => run.definition(),
            Self::Game(settings, _) => Some(&settings.game),
            Self::Broken { .. } => None,
        }
    }

    /// `index` is `None` until the recordings have been read.
    pub fn entry(&self, index: Option<&Index>, is_selected: bool) -> Entry {
        let mut detail = self.game().map(|game| game.end.to_string()).unwrap_or_default();
        let mut badge = None;
        let (name, about) = match self {
            Self::Game(settings, _) => {
                let medal = || settings.game.medals?.earned(best(settings, index)?.result);
                badge = medal().map(|medal| medal.to_string());
                if is_selected && settings.field == Some(SettingField::Goal) {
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

    /// What stands under the list while this row is selected.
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
            _ => Footnote::Quiet(String::new()),
        }
    }
}

fn best(settings: &Settings, index: Option<&Index>) -> Option<Best> {
    Some(Best::of(index?.best(&settings.rules_key)?))
}
