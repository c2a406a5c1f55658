//! Game files: from bytes on disk, or built in, to a checked definition.

mod advice;
pub mod bestiary;
pub mod built_in;
mod catalogue;
pub mod file;
mod nesting;
mod node;
pub mod own;
mod read;

pub use catalogue::{Catalogue, Params};

/// The built-in game named `source`, or else the game whose file has that text.
#[cfg(test)]
pub fn for_test(source: &str) -> crate::game::Definition {
    let catalogue = Catalogue::default();
    let own = || file::parse("Test".as_ref(), source.as_bytes(), &catalogue);
    built_in::find(source).map_or_else(own, |game| game.load(&catalogue)).unwrap()
}
