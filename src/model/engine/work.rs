//! What each of the engine's tasks costs.
//!
//! The coach's budgets count this work in place of time, so that a hint is the same on every machine.

use super::Engine;

/// Something that the engine has done.
pub(super) enum WorkItem {
    BuildWorld,
    StartTurn,
    RunVerb {
        targets: usize,
    },
    /// Abilities count their own work, and hand the count over through the queue.
    Abilities(u64),
    /// A position was copied for a what-if.
    PrepareTrials,
    /// A snapshot was put back, with this many behaviours' memories.
    RestoreSnapshot {
        memories: usize,
    },
    ReadEvents(usize),
    ReadBoard,
    /// The work of an engine that is being dropped, which would otherwise be lost from the count.
    Inherited(u64),
}

impl Engine {
    pub(super) fn count(&mut self, task: WorkItem) {
        let holes = self.blueprint.holes() as u64;
        self.work += match task {
            WorkItem::BuildWorld => 8_000 + 50 * self.cast.len() as u64,
            WorkItem::StartTurn => holes,
            WorkItem::RunVerb { targets } => 8 + targets as u64,
            WorkItem::PrepareTrials => 4 * holes,
            WorkItem::RestoreSnapshot { memories } => 10 + (2 + memories as u64) * holes,
            WorkItem::ReadEvents(events) => 4 * events as u64,
            WorkItem::ReadBoard => 2 * holes,
            WorkItem::Abilities(work) | WorkItem::Inherited(work) => work,
        };
    }

    /// Adds the work of `other`, which is about to be dropped, to this engine's count.
    pub fn inherit_work(&mut self, other: &Self) {
        self.count(WorkItem::Inherited(other.work));
    }

    /// The work done so far.
    pub fn work(&self) -> u64 {
        self.work
    }
}
