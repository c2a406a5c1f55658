//! All the recordings in the data folder, and the scores that follow from them.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    num::NonZeroUsize,
};

use super::{Folder, Recording, SeedSource, format::Digest, reader::Reader};
use crate::{
    game::{Catalogue, End, file::FileError},
    threads,
};

#[derive(Default)]
pub struct Shelf {
    /// In the order they were last played in.
    recordings: Vec<Recording>,
    /// Why each of the other files was left out.
    pub skipped: Vec<FileError>,
}

/// How good a result is under its rules. The better sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(u64, Reverse<i64>);

impl Rank {
    /// Fewest turns, then most points. Under a turn limit all games are equally long.
    pub fn of(turns: u64, points: i64) -> Self {
        Self(turns, Reverse(points))
    }
}

impl Recording {
    pub fn turns(&self) -> u64 {
        self.moves.len() as u64
    }

    pub fn rank(&self) -> Rank {
        Rank::of(self.turns(), self.points)
    }

    /// Whether its rules rank by points, not by turns.
    pub fn counts_points(&self) -> bool {
        matches!(self.definition.end, End::Turns(_))
    }

    /// A short name for its rules.
    pub fn rules_id(&self) -> String {
        format!("{:08x}", Digest::of(self.rules.as_bytes()).0)
    }

    /// What may have helped the player.
    pub fn marks(&self) -> Vec<&'static str> {
        let seed = match self.seed_source {
            SeedSource::Drawn => None,
            SeedSource::Chosen => Some("chosen seed"),
            SeedSource::Repeated => Some("repeated seed"),
        };
        seed.into_iter().chain(self.hinted.then_some("hints")).collect()
    }
}

impl Shelf {
    /// Reads and replays the recordings in `folder`, for as long as the result `is_wanted`.
    pub fn scan(
        folder: &Folder,
        catalogue: &Catalogue,
        threads: NonZeroUsize,
        is_wanted: impl Fn() -> bool + Sync,
    ) -> Result<Self, FileError> {
        let paths = folder.list().map_err(|error| FileError::unreadable(folder.path(), error))?;
        let shares = threads::share(paths.len() as u64, threads, |indices| {
            let mut reader = Reader::new(catalogue);
            let indices = indices.take_while(|_| is_wanted());
            indices.map(|index| (index, reader.open(&paths[index as usize]))).collect::<Vec<_>>()
        });
        let mut results: Vec<_> = shares.into_iter().flatten().collect();
        results.sort_by_key(|&(index, _)| index);

        let mut shelf = Self::default();
        for (_, result) in results {
            match result {
                Ok(recording) => shelf.recordings.push(recording),
                Err(error) => shelf.skipped.push(error),
            }
        }
        shelf.recordings.sort_by_key(|recording| recording.last_played);
        shelf.mark_repeats();
        Ok(shelf)
    }

    /// A seed can also come up again by chance, or by copying a file to play on from it twice.
    fn mark_repeats(&mut self) {
        let mut seen = HashSet::new();
        for recording in &mut self.recordings {
            let is_first = seen.insert((recording.seed.0, recording.rules.clone()));
            if !is_first && recording.seed_source == SeedSource::Drawn {
                recording.seed_source = SeedSource::Repeated;
            }
        }
    }

    pub fn latest_unfinished(&self) -> Option<&Recording> {
        self.recordings.iter().rfind(|recording| !recording.has_result)
    }

    pub fn latest_finished(&self) -> Option<&Recording> {
        self.finished().next_back()
    }

    /// The finished games under `rules`, best first.
    pub fn table(&self, rules: &str) -> Vec<&Recording> {
        ranked(self.finished().filter(|game| *game.rules == *rules).collect())
    }

    fn finished(&self) -> impl DoubleEndedIterator<Item = &Recording> {
        self.recordings.iter().filter(|recording| recording.is_over)
    }

    /// The finished games under each set of rules, best first.
    pub fn tables(&self) -> Vec<Vec<&Recording>> {
        let mut by_rules = BTreeMap::<_, Vec<_>>::new();
        for recording in self.finished() {
            by_rules.entry(&recording.rules).or_default().push(recording);
        }
        let mut tables: Vec<_> = by_rules.into_values().map(ranked).collect();
        tables.sort_by_key(|table| &table[0].definition.name);
        tables
    }
}

/// The earlier game wins a tie.
fn ranked(mut games: Vec<&Recording>) -> Vec<&Recording> {
    games.sort_by_key(|game| game.rank());
    games
}
