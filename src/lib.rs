//! Turn-based Whac-A-Mole on an entity component system.
//!
//! Moles sit in a ring, pop up at random and have tricks. The player swings once a turn:
//!
//! ```
//! use whacamole::*;
//!
//! let mut model = WhacAMoleModel::new(
//!     [Kind::simple(), Kind::simple(), Kind::lucky(), Kind::bomb()],
//!     ChaCha8Rng::seed_from_u64(7),
//!     Damage(1),
//!     SimpleMolePopupPlan,
//!     SimpleGameOverCondition::default(),
//! )?;
//! while !model.is_game_over() {
//!     model.start_turn()?;
//!     let worth_it = |mole: &MoleInfo| mole.state() == MoleState::Active && mole.points() > 0;
//!     if let Some(hole) = model.moles_info().iter().position(worth_it) {
//!         model.process_hit(hole)?;
//!     }
//!     model.finish_turn()?;
//! }
//! assert!(model.total_points() > 0);
//! # Ok::<(), ModelError>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | drive a game | [`WhacAMoleModel`] |
//! | compose a kind of mole | [`Kind`], [`behaviours`] |
//! | write a behaviour | [`ecs::Behaviour`] |
//! | change who pops up, or when a game ends | [`MolePopupPlan`], [`GameOverCondition`] |
//! | test a system | [`testing::Scene`] |
#![cfg_attr(
    feature = "cli",
    doc = "| have your behaviours in every command | [`run`], [`Catalogue`] |",
    doc = "| play a game made in code, full-screen | [`play`] |"
)]
//!
//! With `default-features = false` the crate is the model alone: no terminal, file or clock.

// Each module depends only on those below it.
#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
mod tui;

#[cfg(feature = "cli")]
mod lines;

#[cfg(feature = "cli")]
mod session;

#[cfg(feature = "cli")]
mod view;

#[cfg(feature = "cli")]
mod coach;

#[cfg(feature = "cli")]
mod recording;

#[cfg(feature = "cli")]
mod files;

#[cfg(feature = "cli")]
mod game;

#[cfg(feature = "cli")]
mod text;

#[cfg(feature = "cli")]
mod threads;

// Saving a position and a few other things are there for the modules above.
#[cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]
mod model;

#[cfg(all(test, feature = "cli"))]
mod tests;

/// The code in the manual is compiled and run as tests.
#[cfg(all(doctest, feature = "cli"))]
#[doc = include_str!("../docs/programming.md")]
#[doc = include_str!("../docs/behaviours.md")]
#[doc = include_str!("../docs/testing.md")]
#[doc = include_str!("../docs/analysis.md")]
#[doc = include_str!("../docs/architecture.md")]
mod manual {}

#[cfg(feature = "cli")]
pub use {
    cli::{play, run, run_as},
    files::{Catalogue, Params, file::FileError},
    game::Game,
};

/// Bots, and having one play a game many times.
#[cfg(feature = "cli")]
pub mod bots {
    pub use crate::coach::{Bot, Greedy, Position, Random, Reader, Report, Simulation, Strong};
}

pub use model::{
    behaviours,
    components::{Damage, MoleState, Rank},
    engine::what_if::Outcome,
    error::ModelError,
    facade::{WhacAMoleModel, mole::Mole},
    kind::Kind,
    observe::board::{Board, MoleView},
    observe::look::Colour,
    observe::mole_info::MoleInfo,
    rules::condition::{
        GameOverCondition, GoalPoints, Progress, SimpleGameOverCondition, ThreeNPlusOne,
    },
    rules::plan::{MolePopupPlan, SimpleMolePopupPlan},
};
#[doc(no_inline)]
pub use {
    rand::{RngExt, SeedableRng},
    rand_chacha::ChaCha8Rng,
};

/// Tricks that are put together from a few words, with no system to write.
///
/// An `Ability` is a `Trigger`, an `Effect` and a `Target`, and may have a `Condition`:
///
/// ```
/// use whacamole::{Kind, abilities::*, testing::Scene};
///
/// let thief = Kind::new("thief").with_ability(Ability::new(Trigger::Escapes, Effect::Score(-3)));
/// assert_eq!(thief.descriptions().next().unwrap(), "if it escapes, you lose 3");
///
/// let mut scene = Scene::new([thief]).up([0]);
/// scene.finish_turn();
/// scene.finish_turn();
/// assert_eq!(scene.total_points(), -3);
/// ```
///
/// Each ability fires at most once a turn for each mole that it watches, so none can set off an
/// endless chain. Those that only stop, turn aside or change a hit are exempt.
pub mod abilities {
    pub use crate::model::abilities::{
        Abilities, Ability, Condition, Counter, Effect, Fired, Formula, FormulaError, Holder, Perk,
        Shielded, Target, Trigger, Until, Value,
    };
}

/// What a behaviour is written with: the trait, and the components and resources for its systems.
pub mod ecs {
    pub use crate::model::{
        behaviour::{Aim, Behaviour, Hooks},
        chance::Dice,
        components::{ActiveTurns, Damage, HitPoints, Points, Rank, State},
        kind::Kinds,
        observe::journal::{Journal, Log},
        resources::{Hammer, Score, Swing, Turn},
        ring::{Ring, StandingMoles},
        verb::{Queue, Targets, Verb},
    };
}

/// What the core systems report, and how to define an event of your own.
///
/// An event's fields are final, so that tests can write it out. New facts come as new events.
pub mod events {
    pub use crate::model::{
        observe::event::{EventAt, GameEvent},
        observe::look::Flash,
        systems::{Hid, KnockedOut, Missed, Moved, PoppedUp, Wounded},
    };
}

/// Testing systems and behaviours on a `World`.
pub mod testing {
    pub use crate::model::facade::scene::Scene;
}
