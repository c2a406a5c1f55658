//! A board that may become a puzzle, and its game file.

use std::fmt;

use crate::{
    Kind,
    game::{Level, Seed},
};

const TASK: &str = "Only one line of play wins, and every mole matters";

#[derive(Clone)]
pub struct Draft {
    /// The moles from hole 0 on. A hole is empty only while the critic tests whether its mole
    /// matters.
    pub holes: Vec<Option<Starter>>,
    pub turns: u32,
    /// The goal, which is set once the highest possible score is known.
    pub goal: Option<i64>,
    /// A kind that is stripped of its behaviours and abilities, while the critic tests whether they
    /// matter.
    pub plain_kind: Option<Kind>,
}

/// A mole as turn 1 shows it.
#[derive(Clone)]
pub struct Starter {
    pub kind: Kind,
    pub turns_left: u32,
}

impl Draft {
    /// Each kind on the board, once.
    pub fn kinds(&self) -> Vec<&Kind> {
        let mut kinds = Vec::from_iter(self.holes.iter().flatten().map(|mole| &mole.kind));
        kinds.sort_by_key(|kind| kind.name());
        kinds.dedup_by_key(|kind| kind.name());
        kinds
    }

    pub fn without_mole(&self, hole: usize) -> Self {
        let mut draft = self.clone();
        draft.holes[hole] = None;
        draft
    }

    pub fn without_trick(&self, kind: &Kind) -> Self {
        Self { plain_kind: Some(kind.clone()), ..self.clone() }
    }

    /// The whole file of the finished puzzle.
    pub fn with_title(&self, level: Level, seed: Seed) -> String {
        format!("name = \"Level {} puzzle {seed}\"\ndescription = {TASK:?}\n{self}", level.number())
    }
}

pub fn has_trick(kind: &Kind) -> bool {
    kind.behaviour_names().next().is_some()
}

/// Writes the board's game file, which takes its kinds from the bestiary.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "start = [")?;
        for hole in &self.holes {
            match hole {
                None => writeln!(f, "    \"-\","),
                Some(Starter { kind, turns_left }) if *turns_left == kind.active_turns() => {
                    writeln!(f, "    {:?},", kind.name())
                }
                Some(Starter { kind, turns_left }) => {
                    writeln!(f, "    {{ kind = {:?}, turns_left = {turns_left} }},", kind.name())
                }
            }?;
        }
        writeln!(f, "]\n\n[pop_ups]\nmost = 0\n\n[end]\nturns = {}", self.turns)?;
        if let Some(goal) = self.goal {
            writeln!(f, "goal = {goal}")?;
        }
        if let Some(name) = self.plain_kind.as_ref().map(Kind::name) {
            writeln!(f, "\n[kinds.{name:?}]\nlike = {name:?}\nbehaviours = []\nabilities = []")?;
        }
        Ok(())
    }
}

impl PartialEq for Starter {
    fn eq(&self, other: &Self) -> bool {
        (self.kind.name(), self.turns_left) == (other.kind.name(), other.turns_left)
    }
}
