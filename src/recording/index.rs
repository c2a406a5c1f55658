//! All the recordings in the data folder, and the scores that follow from them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashSet},
    io,
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use jiff::civil::Date;

use super::{
    folder::Folder,
    format::{SeedSource, rules_id},
    reader::{Recording, RecordingReader},
};
use crate::{
    files::{Catalogue, file::FileError},
    game::{
        Level,
        daily::{DailyKind, Streak},
    },
    threads,
};

#[derive(Default)]
pub struct Index {
    /// The recordings, in the order in which their games were begun.
    recordings: Vec<Recording>,
    /// Why each of the other files was left out.
    pub skipped: Vec<FileError>,
}

impl Recording {
    /// A short name for its rules.
    pub fn rules_id(&self) -> String {
        rules_id(&self.rules)
    }

    /// What may have helped the player.
    pub fn marks(&self) -> Vec<&'static str> {
        self.origin.source.mark().into_iter().chain(self.hinted.then_some("hints")).collect()
    }
}

impl Index {
    /// Reads and replays the recordings in `folder`, for as long as the result `is_wanted`.
    pub fn scan(
        folder: &Folder,
        catalogue: &Catalogue,
        threads: NonZeroUsize,
        is_wanted: impl Fn() -> bool + Sync,
    ) -> io::Result<Self> {
        Ok(Self::of(&folder.list()?, catalogue, threads, is_wanted))
    }

    /// Reads and replays the recordings at `paths`.
    pub fn of(
        paths: &[PathBuf],
        catalogue: &Catalogue,
        threads: NonZeroUsize,
        is_wanted: impl Fn() -> bool + Sync,
    ) -> Self {
        let shares = threads::share(paths.len() as u64, threads, |numbers| {
            let mut reader = RecordingReader::new(catalogue);
            let numbers = numbers.take_while(|_| is_wanted());
            numbers.map(|n| (n as usize, reader.open(&paths[n as usize]))).collect::<Vec<_>>()
        });
        let mut results: Vec<_> = shares.into_iter().flatten().collect();
        results.sort_by_key(|&(number, _)| number);

        let mut index = Self::default();
        for (number, result) in results {
            match result {
                Ok(recording) => index.recordings.push(recording),
                // A kill before the first write leaves an empty file, and no game is lost in it.
                Err(_) if is_empty(&paths[number]) => {}
                Err(error) => index.skipped.push(error),
            }
        }
        index.recordings.sort_by_cached_key(playing_order);
        index.mark_repeats();
        index
    }

    /// Marks each game whose seed and rules an earlier game had too. That can happen by chance, or if a
    /// player copies an unfinished file and plays on from it twice.
    fn mark_repeats(&mut self) {
        let mut seen = HashSet::new();
        for recording in &mut self.recordings {
            let is_first = seen.insert((recording.origin.seed.0, recording.rules.clone()));
            if !is_first && recording.origin.source == SeedSource::Drawn {
                recording.origin.source = SeedSource::Repeated;
            }
        }
    }

    /// The games that can be resumed, the latest first.
    pub fn unfinished(&self) -> Vec<&Recording> {
        let mut games: Vec<_> =
            self.recordings.iter().rev().filter(|game| !game.has_result).collect();
        games.sort_by_key(|game| Reverse(game.modified));
        games
    }

    pub fn latest_finished(&self) -> Option<&Recording> {
        self.finished().filter(|game| game.is_over).max_by_key(|game| game.modified)
    }

    /// The finished games under `rules`, best first.
    pub fn table(&self, rules: &str) -> Vec<&Recording> {
        ranked(self.finished().filter(|game| *game.rules == *rules).collect())
    }

    pub fn best(&self, rules: &str) -> Option<&Recording> {
        self.finished().filter(|game| *game.rules == *rules).min_by_key(|game| game.result.rank())
    }

    /// The try at the daily game of `date` that counts.
    pub fn daily(&self, date: Date, kind: DailyKind) -> Option<&Recording> {
        let mut tries = self.recordings.iter().filter(|recording| recording.daily_kind() == kind);
        tries.find(|recording| recording.origin.counted_date() == Some(date))
    }

    /// Forgets the recordings that are `unwanted`, and says whether there were any.
    pub fn remove(&mut self, unwanted: impl Fn(&Recording) -> bool) -> bool {
        self.recordings.extract_if(.., |recording| unwanted(recording)).count() > 0
    }

    /// The dates whose daily games were begun on the day, and finished in time.
    pub fn daily_dates(&self) -> BTreeSet<Date> {
        self.finished().filter_map(|recording| recording.origin.counted_date()).collect()
    }

    pub fn streak(&self, today: Date) -> Streak {
        Streak::of(&self.daily_dates(), today)
    }

    /// The numbers of the puzzles that have been solved.
    pub fn solved_puzzles(&self) -> BTreeSet<usize> {
        self.finished().filter_map(|recording| recording.puzzle()?.number()).collect()
    }

    /// The first solution of each random puzzle: its level, and whether it took a hint.
    pub fn random_solutions(&self) -> impl Iterator<Item = (Level, bool)> {
        let mut seen = HashSet::new();
        self.finished().filter_map(move |recording @ Recording { rules, hinted, .. }| {
            let level = recording.puzzle()?.level()?;
            seen.insert(rules).then_some((level, *hinted))
        })
    }

    /// The level of the random puzzles that suit the player.
    pub fn puzzle_level(&self) -> Level {
        Level::earned(self.random_solutions())
    }

    pub(super) fn finished(&self) -> impl Iterator<Item = &Recording> {
        self.recordings.iter().filter(|recording| recording.is_finished())
    }

    /// The finished games under each set of rules, best first.
    pub fn tables(&self) -> Vec<Vec<&Recording>> {
        let mut by_rules = BTreeMap::<_, Vec<_>>::new();
        for recording in self.finished() {
            by_rules.entry(&recording.rules).or_default().push(recording);
        }
        let mut tables: Vec<_> = by_rules.into_values().map(ranked).collect();
        tables.sort_by_key(|table| table[0].game.name());
        tables
    }
}

pub(super) fn is_empty(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.len() == 0)
}

/// Orders games by their contents, since a file's time changes when it is touched or copied.
///
/// Copies of one game share a start. The best of them is put last and so marked as a repeat, since
/// its player may have learnt the luck from the others.
fn playing_order(game: &Recording) -> impl Ord + use<> {
    (
        game.start(),
        game.started_nanos,
        game.is_over,
        Reverse(game.result.rank()),
        game.origin.seed.0,
    )
}

/// Sorts `games` with the best first. The earlier game wins a tie.
fn ranked(mut games: Vec<&Recording>) -> Vec<&Recording> {
    games.sort_by_key(|game| game.result.rank());
    games
}
