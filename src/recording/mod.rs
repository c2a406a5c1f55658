//! Games on disk. A recording is a definition, a seed and the moves; all else is derived.

mod folder;
mod format;
mod reader;
mod shelf;
mod writer;

pub use {
    folder::Folder,
    format::SeedSource,
    reader::Recording,
    shelf::{Rank, Shelf},
    writer::Recorder,
};
