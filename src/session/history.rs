//! What earlier games have to say about this one.

use std::{
    collections::BTreeSet,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::civil::Date;

use super::{Played, Session};
use crate::{
    Catalogue,
    game::daily::{self, Streak},
    recording::{Folder, Index},
    threads::IsWanted,
    view::{Best, Setting},
};

/// The data folder, and the behaviours that the files in it may name.
#[derive(Clone, Default)]
pub struct Store {
    pub folder: Folder,
    pub catalogue: Arc<Catalogue>,
}

impl Store {
    /// Reads the recordings on one thread, which leaves a core to the player. Files that can't be
    /// read are for `scores` to report.
    pub fn index(&self, is_wanted: IsWanted) -> Index {
        Index::scan(&self.folder, &self.catalogue, NonZeroUsize::MIN, is_wanted).unwrap_or_default()
    }

    pub fn history(&self, setting: &Setting, is_wanted: IsWanted) -> History {
        let rules =
            setting.whole_game().definition().map(|game| game.rules_key()).unwrap_or_default();
        let index = self.index(is_wanted);
        let best = index.table(&rules).into_iter().take(2);
        let best = best.map(|game| (game.path.clone(), Best::of(game))).collect();
        History { best, daily_dates: index.daily_dates() }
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

    /// The streak once a daily game has been finished. One that counts does so for its own date,
    /// even if midnight has passed.
    pub fn streak(&self, played: &Played) -> Option<Streak> {
        let (daily, mut dates) = (played.setting.origin.daily?, self.daily_dates.clone());
        dates.extend((!daily.is_practice).then_some(daily.date));
        Some(Streak::of(&dates, if daily.is_practice { daily::today() } else { daily.date }))
    }
}
