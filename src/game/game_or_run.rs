//! What a file describes, and what is recorded and ranked as a whole.

use std::sync::Arc;

use serde_json::Value;

use super::{Definition, Game, RunDefinition};

/// A single game or a whole run. Cloning it is cheap.
#[derive(Clone, Debug)]
pub enum GameOrRun {
    Game(Game),
    Run(Arc<RunDefinition>),
}

impl GameOrRun {
    pub fn name(&self) -> &str {
        match self {
            Self::Game(game) => game.name(),
            Self::Run(run) => run.name(),
        }
    }

    pub fn game(&self) -> Option<&Game> {
        if let Self::Game(game) = self { Some(game) } else { None }
    }

    pub fn run(&self) -> Option<&Arc<RunDefinition>> {
        if let Self::Run(run) = self { Some(run) } else { None }
    }

    /// The game's definition, or the [base](RunDefinition::base) of the run. A game that is made in
    /// code has none.
    pub fn definition(&self) -> Option<&Definition> {
        match self {
            Self::Game(game) => game.definition(),
            Self::Run(run) => Some(&run.base),
        }
    }

    /// What a recording stores. A game that is made in code can't be stored.
    pub fn to_json(&self) -> Option<Value> {
        match self {
            Self::Game(game) => game.definition().map(Definition::to_json),
            Self::Run(run) => Some(run.to_json()),
        }
    }

    /// A text that is equal for any two games or runs that play alike. It is empty for a game that
    /// is made in code.
    pub fn rules_key(&self) -> String {
        match self {
            Self::Game(game) => game.definition().map(Definition::rules_key).unwrap_or_default(),
            Self::Run(run) => run.rules_key(),
        }
    }
}

impl From<Game> for GameOrRun {
    fn from(game: Game) -> Self {
        Self::Game(game)
    }
}

impl From<Definition> for GameOrRun {
    fn from(definition: Definition) -> Self {
        Self::Game(definition.into())
    }
}

impl From<RunDefinition> for GameOrRun {
    fn from(definition: RunDefinition) -> Self {
        Self::Run(definition.into())
    }
}
