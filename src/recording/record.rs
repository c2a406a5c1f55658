//! A player's record with one run's file: what has been won, and what that has opened.
//!
//! The record follows from the recordings, and goes by their [labels](RunLabel) and not by their
//! rules. So it has no file of its own to lose, and it outlasts a rebalancing.

use std::collections::{BTreeMap, BTreeSet};

use super::{index::Index, reader::Recording};
use crate::game::{
    Feat, FeatMeasure, Ladder, PlayedRound, Run, RunAction, RunLabel, RunSource, Rung,
};

#[derive(Clone, Debug)]
pub struct Record {
    pub source: RunSource,
    pub ladder: Ladder,
    /// One for each ring of the ladder, or just one if it has no rings.
    pub rings: Vec<RingRecord>,
    /// The names of the kinds and perks that the player has had in the last round of a win.
    pub won_with: BTreeSet<String>,
    progress: BTreeMap<FeatMeasure, i64>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RingRecord {
    pub runs: usize,
    pub wins: usize,
    /// The highest level that has been won, or 0.
    pub level_won: usize,
    /// The most rounds cleared in one run, with those of its encore.
    pub most_rounds: usize,
    pub best_swing: i64,
}

impl Index {
    /// The runs that count toward the record of `source`, in the order in which they were begun.
    pub fn runs_of<'a>(
        &'a self,
        source: &'a RunSource,
    ) -> impl Iterator<Item = (&'a Recording, &'a Run)> {
        let runs =
            self.finished().filter_map(|recording| Some((recording, recording.run.as_ref()?)));
        runs.filter(move |(_, run)| run.definition.label.counts_toward(source))
    }

    pub fn record(&self, source: &RunSource, ladder: &Ladder) -> Record {
        let mut record = Record::empty(source, ladder);
        self.runs_of(source).for_each(|(_, run)| record.add(run));
        record
    }
}

impl RunLabel {
    /// A daily run has a twist, and opens nothing.
    fn counts_toward(&self, source: &RunSource) -> bool {
        self.source == *source
            && self.source != RunSource::Mod
            && !self.practice
            && self.twist.is_none()
    }
}

impl Record {
    pub fn empty(source: &RunSource, ladder: &Ladder) -> Self {
        Self {
            source: source.clone(),
            ladder: ladder.clone(),
            rings: vec![RingRecord::default(); ladder.ring_count()],
            won_with: BTreeSet::new(),
            progress: BTreeMap::new(),
        }
    }

    /// Takes in a run that has been won or lost, if it counts.
    pub fn add(&mut self, run: &Run) {
        let label = &run.definition.label;
        if !label.counts_toward(&self.source) {
            return;
        }
        for (_, measure) in FeatMeasure::WORDS {
            let (so_far, more) = (self.progress.entry(measure).or_default(), measure.of(run));
            *so_far =
                if measure == FeatMeasure::BestSwing { more.max(*so_far) } else { *so_far + more };
        }
        if let Some(last) = run.played.get(run.rules().goals.len() - 1).filter(|_| run.is_won()) {
            let kit = &last.round.kit;
            self.won_with
                .extend(kit.moles.iter().map(|mole| &mole.kind).chain(&kit.perks).cloned());
        }
        // A run from before the file had rings and levels counts as its first ring at level 1.
        let place = |name: &String| self.ladder.rings.iter().position(|ring| ring.name == *name);
        let Some(ring) = label.ring.as_ref().map_or(Some(0), place) else { return };
        let ring = &mut self.rings[ring];
        ring.runs += 1;
        ring.most_rounds = ring.most_rounds.max(run.rounds_cleared());
        ring.best_swing = ring.best_swing.max(run.best_swing());
        if run.is_won() {
            ring.wins += 1;
            ring.level_won = ring.level_won.max(label.level.unwrap_or(1));
        }
    }

    /// How far the player has come toward `feat`.
    pub fn progress(&self, feat: Feat) -> i64 {
        self.progress.get(&feat.measure).copied().unwrap_or(0)
    }

    /// A ring that has once been played stays open, even if its feat is made harder later.
    pub fn is_open(&self, ring: usize) -> bool {
        let feat = self.ladder.rings.get(ring).and_then(|ring| ring.feat);
        self.source == RunSource::Mod
            || self.rings[ring].runs > 0
            || feat.is_none_or(|feat| self.progress(feat) >= feat.needed.into())
    }

    /// The highest level that is open with `ring`, which is 0 if the ring itself is not.
    pub fn open_level(&self, ring: usize) -> usize {
        match self.source {
            RunSource::Mod => self.ladder.top_level(),
            _ if self.is_open(ring) => {
                (self.rings[ring].level_won + 1).min(self.ladder.top_level())
            }
            _ => 0,
        }
    }

    pub fn allows(&self, rung: Rung) -> bool {
        rung.level <= self.open_level(rung.ring)
    }

    /// The rungs that are open and have not been won, the lowest level first.
    pub fn to_try(&self) -> Vec<Rung> {
        let unwon = |ring: usize| {
            let level = self.open_level(ring);
            (level > self.rings[ring].level_won).then_some(Rung { ring, level, twist: None })
        };
        let mut rungs = Vec::from_iter((0..self.rings.len()).filter_map(unwon));
        rungs.sort_by_key(|rung| rung.level);
        rungs
    }

    /// The rungs that are open in this record, and were not in an `earlier` one.
    pub fn opened_since(&self, earlier: &Self) -> Vec<Rung> {
        self.to_try().into_iter().filter(|&rung| !earlier.allows(rung)).collect()
    }
}

impl FeatMeasure {
    /// What `run` contributes to a feat.
    fn of(self, run: &Run) -> i64 {
        let deals = || run.played.iter().flat_map(|played| &played.deals);
        let beat_a_boss =
            |played: &&PlayedRound| played.is_cleared() && played.round.boss.is_some();
        let count = match self {
            Self::BestSwing => return run.best_swing(),
            Self::Knockouts => return run.result().knockouts.cast_signed(),
            Self::Wins => run.is_won().into(),
            Self::Rounds => run.rounds_cleared(),
            Self::Bosses => run.played.iter().filter(beat_a_boss).count(),
            Self::Purchases => run.played.iter().flat_map(PlayedRound::bought).count(),
            Self::Trainings => {
                deals().filter(|it| matches!(it.action, RunAction::Train(_))).count()
            }
        };
        count as i64
    }
}
