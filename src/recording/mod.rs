//! Games on disk. A recording is a definition, a seed and the moves; all else is derived.

mod appender;
mod command;
mod folder;
mod follow;
mod format;
mod index;
mod latest;
mod lock;
mod reader;
mod record;
mod writer;

pub use {
    command::resume_command,
    folder::Folder,
    format::{Origin, SeedSource, rules_id},
    index::Index,
    lock::Lock,
    reader::Recording,
    record::Record,
    writer::Recorder,
};
