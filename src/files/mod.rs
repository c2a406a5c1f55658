//! Game files: from bytes on disk, or built in, to a checked definition.

mod advice;
pub mod bestiary;
pub mod built_in;
mod catalogue;
pub mod file;
mod game_file;
mod nesting;
mod node;
mod overlay;
pub mod own;
mod read;

pub use {
    catalogue::{Catalogue, Params},
    game_file::GameFile,
};

/// The built-in game named `source`, or else the game whose file has that text.
#[cfg(test)]
pub fn for_test(source: &str) -> crate::game::Definition {
    let catalogue = Catalogue::default();
    let own = || file::parse("Test".as_ref(), source.as_bytes(), &catalogue);
    built_in::find(source).map_or_else(own, |game| game.load(&catalogue)).unwrap()
}

/// The built-in game or run named `source`, or else the game or run whose file has that text.
#[cfg(test)]
pub fn whole_for_test(source: &str) -> crate::game::GameOrRun {
    let (catalogue, own) = (Catalogue::default(), || GameFile::parse("Test".as_ref(), source));
    let file = built_in::find(source).map_or_else(own, |game| GameFile::built_in(&game)).unwrap();
    if file.is_run() { file.open(&catalogue).unwrap() } else { for_test(source).into() }
}
