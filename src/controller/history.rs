//! What earlier games have to say about this one.

use std::{
    collections::BTreeSet,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use jiff::civil::Date;

use crate::{
    Catalogue,
    game::daily,
    recording::{Folder, Index},
    threads::IsWanted,
    view::{Best, Setting},
};

/// Reads the recordings on one thread, which leaves a core to the player. Files that can't be read
/// are for `scores` to report.
pub fn scan(folder: &Folder, catalogue: &Catalogue, is_wanted: IsWanted) -> Index {
    Index::scan(folder, catalogue, NonZeroUsize::MIN, is_wanted).unwrap_or_default()
}

pub struct History {
    /// The best two games under the same rules. If the player is quick, one is this game.
    best: Vec<(PathBuf, Best)>,
    daily_dates: BTreeSet<Date>,
}

impl History {
    pub fn of(setting: &Setting, index: &Index) -> Self {
        let rules = setting.game.definition().map(|game| game.rules_key()).unwrap_or_default();
        let best =
            index.table(&rules).into_iter().take(2).map(|game| (game.path.clone(), Best::of(game)));
        Self { best: best.collect(), daily_dates: index.daily_dates() }
    }

    /// The best game that is not in `own_file`.
    pub fn best(&self, own_file: Option<&Path>) -> Option<Best> {
        let is_own = |file: &Path| {
            own_file.is_some_and(|own| {
                own == file
                    || own
                        .canonicalize()
                        .is_ok_and(|own| file.canonicalize().is_ok_and(|file| file == own))
            })
        };
        self.best.iter().find(|(file, _)| !is_own(file)).map(|&(_, best)| best)
    }

    /// The streak once a daily game has been finished. One that counts does so for its own date,
    /// even if midnight has passed.
    pub fn streak(&self, setting: &Setting) -> Option<usize> {
        let (daily, mut dates) = (setting.origin.daily?, self.daily_dates.clone());
        dates.extend((!daily.is_practice).then_some(daily.date));
        Some(daily::streak(&dates, if daily.is_practice { daily::today() } else { daily.date }))
    }
}
