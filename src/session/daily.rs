//! Whether a try at the daily game counts, and what may have helped its player.

use std::{num::NonZeroUsize, path::PathBuf};

use jiff::civil::Date;
use same_file::is_same_file;

use super::{Destination, PlayError, Session};
use crate::{
    Catalogue, FileError,
    files::{GameFile, built_in},
    game::{
        GameOrRun,
        daily::{self, Daily, DailyKind},
    },
    recording::{Folder, Index, Origin, SeedSource},
};

impl Session {
    /// The daily game of `date`: the try that counts if it is still to be made or finished, and
    /// else practice. With no `folder` nothing is recorded, so nothing counts.
    pub fn daily(
        date: Date,
        kind: DailyKind,
        folder: Option<&Folder>,
        catalogue: &Catalogue,
    ) -> Result<Self, PlayError> {
        let seed = if kind == DailyKind::Run { daily::run_seed(date) } else { daily::seed(date) };
        let is_today = date == daily::today();
        // The claim comes before the folder is read, so that two windows can't both find it empty.
        let claim = folder.filter(|_| is_today).and_then(|folder| folder.claim_daily(date, kind));
        let tries = folder.map(|folder| folder.with_seed(seed)).unwrap_or_default();
        let index = Index::of(&tries, catalogue, NonZeroUsize::MIN, || true);
        let counted = index.daily(date, kind);
        if let Some(left) = counted.filter(|counted| !counted.has_result) {
            return Self::resume(&left.path, catalogue);
        }
        let claim = claim.filter(|_| counted.is_none());
        let source = match (tries.is_empty(), &claim) {
            (false, _) => SeedSource::Repeated,
            (true, Some(_)) => SeedSource::Drawn,
            (true, None) => SeedSource::Chosen,
        };
        let origin =
            Origin { seed, source, daily: Some(Daily { date, is_practice: claim.is_none() }) };
        let destination = folder.cloned().map_or(Destination::Nowhere, Destination::Folder);
        let game = of_the_day(date, kind, catalogue)?;
        Ok(Self { _claim: claim, ..Self::new(&game, origin, destination)? })
    }

    /// Takes in what has happened since a daily game that counts was begun: its time may have run
    /// out, or its seed may have been played on the side.
    pub(super) fn review_daily(&mut self) {
        // An encore comes after the try has counted, and may take as long as it likes.
        let is_in_encore = self.run().is_some_and(|run| run.is_in_encore());
        let origin = &mut self.played.setting.origin;
        let Some(date) = origin.counted_date().filter(|_| !is_in_encore) else { return };
        origin.daily = Some(Daily { date, is_practice: daily::is_overdue(date, daily::today()) });
        let Some(own) = self.recorder.path() else { return };
        let is_another = |path: &PathBuf| !is_same_file(path, own).unwrap_or(true);
        if Folder::of(own).with_seed(origin.seed).iter().any(is_another) {
            origin.source = SeedSource::Repeated;
        }
    }

    /// A streak follows from the recordings, so a finished game that they lack adds nothing to it.
    pub(super) fn discount_unsaved_daily(&mut self) {
        let origin = &mut self.played.setting.origin;
        if let Some(date) = origin.counted_date().filter(|_| self.recorder.has_failed()) {
            origin.daily = Some(Daily { date, is_practice: true });
            self.played.is_unsaved = true;
        }
    }
}

/// The rules of the daily game or the daily run of `date`.
fn of_the_day(date: Date, kind: DailyKind, catalogue: &Catalogue) -> Result<GameOrRun, FileError> {
    if kind == DailyKind::Game {
        return Ok(built_in::of_the_day(date).load(catalogue)?.into());
    }
    let file = GameFile::built_in(&built_in::find(daily::RUN).expect("the daily run is built in"))?;
    Ok(file.open_run(daily::rung(date, file.ladder()), catalogue)?.into())
}
