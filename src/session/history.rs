//! What earlier games have to say about this one.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::civil::Date;

use super::{Played, Session};
use crate::{
    Catalogue,
    files::{GameFile, built_in, own},
    game::{
        Ladder, RunDefinition, RunSource,
        daily::{self, Streak},
    },
    recording::{Folder, Index, Origin},
    threads::{self, IsWanted},
    view::{Best, Setting},
};

/// The data folder, and the behaviours that the files in it may name.
#[derive(Clone, Default)]
pub struct Store {
    pub folder: Folder,
    pub catalogue: Arc<Catalogue>,
}

impl Store {
    /// Reads the recordings. Files that can't be read are for `scores` to report.
    pub fn index(&self, is_wanted: IsWanted) -> Index {
        Index::scan(&self.folder, &self.catalogue, threads::cores(), is_wanted).unwrap_or_default()
    }

    pub fn history(&self, setting: &Setting, is_wanted: IsWanted) -> History {
        let (rules, index) = (setting.whole_game().rules_key(), self.index(is_wanted));
        let best = index.table(&rules).into_iter().take(2);
        let best = best.map(|game| (game.path.clone(), Best::of(game))).collect();
        History { best, daily_dates: index.daily_dates() }
    }

    /// The rings and levels of the file that `run` comes from. A resumed run does not bring them
    /// along, so its file is looked for among the built-in runs and the player's own.
    pub fn ladder_of(&self, run: &RunDefinition) -> Ladder {
        let of_file = match &run.label.source {
            _ if !run.ladder.rings.is_empty() || !run.ladder.levels.is_empty() => None,
            RunSource::BuiltIn(id) => built_in::find(id)
                .and_then(|file| Some(GameFile::built_in(&file).ok()?.ladder().clone())),
            source => {
                let own = self.folder.path().map(|path| own::list(path, &self.catalogue));
                let mut runs =
                    own.into_iter().flatten().filter_map(|own| own.game.ok()?.run().cloned());
                runs.find(|run| run.label.source == *source).map(|run| run.ladder.clone())
            }
        };
        of_file.unwrap_or_else(|| run.ladder.clone())
    }
}

pub struct History {
    /// The best two games under the same rules. Two are kept, since this game may be one of them
    /// if it ended before the recordings were read.
    best: Vec<(PathBuf, Best)>,
    daily_dates: BTreeSet<Date>,
}

impl History {
    /// The best game other than that of `session`.
    pub fn best(&self, session: &Session) -> Option<Best> {
        let real = |file: &Path| file.canonicalize().unwrap_or_else(|_| file.into());
        let own = session.recorder.path().map(real);
        self.best.iter().find(|(file, _)| Some(real(file)) != own).map(|&(_, best)| best)
    }

    pub fn streak(&self, played: &Played) -> Option<Streak> {
        streak(self.daily_dates.clone(), played.setting.origin)
    }
}

/// The streak once the daily game of `origin` has been finished, after those of other `dates`. A try
/// that counts does so for its own date, even if midnight has passed.
pub(super) fn streak(mut dates: BTreeSet<Date>, origin: Origin) -> Option<Streak> {
    let daily = origin.daily?;
    dates.extend((!daily.is_practice).then_some(daily.date));
    Some(Streak::of(&dates, if daily.is_practice { daily::today() } else { daily.date }))
}
