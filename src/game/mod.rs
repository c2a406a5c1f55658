//! Games: their definitions, built in or from a file, and what a player sees and does in one.

mod advice;
mod board;
pub mod built_in;
mod catalogue;
pub mod daily;
mod definition;
mod end;
pub mod file;
mod limits;
mod nesting;
mod node;
pub mod own;
mod playable;
mod preview;
mod reach;
mod read;
mod result;
mod seed;
mod shown;
pub mod turn;

pub use {
    board::{KindSummary, plainest_first},
    catalogue::{Catalogue, Params},
    definition::Definition,
    end::{End, Target, Unit},
    limits::{LIMIT, LOOK_COLUMNS, MOLES},
    playable::{Game, Pool},
    preview::{Fate, Preview},
    reach::Immunity,
    result::{GameResult, Medal, Medals},
    seed::Seed,
    shown::ShownEvent,
    turn::{Moment, Move},
};

/// The built-in game named `source`, or else the game whose file has that text.
#[cfg(test)]
pub fn for_test(source: &str) -> Definition {
    let catalogue = Catalogue::default();
    let own = || file::parse("Test".as_ref(), source.as_bytes(), &catalogue);
    built_in::find(source).map_or_else(own, |game| game.load(&catalogue)).unwrap()
}
