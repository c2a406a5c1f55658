//! Finding the recording that a command is about.

use std::path::{Path, PathBuf};

use super::failure::{Failure, note};
use crate::{
    files::{Catalogue, file::FileError},
    recording::{Folder, Index, Recording},
    text, threads,
};

/// Reads the data folder, with a note on each file that has to be left out.
pub fn index(catalogue: &Catalogue, folder: &Folder) -> Result<Index, Failure> {
    let path = path_of(folder)?;
    let index = Index::scan(folder, catalogue, threads::cores(), || true)
        .map_err(|error| FileError::unreadable(path, error))?;
    index.skipped.iter().for_each(|error| note(format!("skipped {error}")));
    Ok(index)
}

/// `file`, or else the latest unfinished game.
pub fn unfinished(
    file: Option<PathBuf>,
    catalogue: &Catalogue,
    folder: &Folder,
) -> Result<PathBuf, Failure> {
    file.map_or_else(
        || Ok(latest("unfinished", Index::latest_unfinished, catalogue, folder)?.path),
        Ok,
    )
}

/// The recording in `file`, or else the latest finished game.
pub fn finished(
    file: Option<PathBuf>,
    catalogue: &Catalogue,
    folder: &Folder,
) -> Result<Recording, Failure> {
    match file {
        Some(path) => Ok(Recording::open(&path, catalogue)?),
        None => latest("finished", Index::latest_finished, catalogue, folder),
    }
}

fn latest(
    sort: &str,
    find: fn(&Index) -> Option<&Recording>,
    catalogue: &Catalogue,
    folder: &Folder,
) -> Result<Recording, Failure> {
    let place = text::path(path_of(folder)?);
    let none = format!("there is no {sort} game in {place}: play one, or name a recording");
    find(&index(catalogue, folder)?).cloned().ok_or(Failure::Other(none))
}

fn path_of(folder: &Folder) -> Result<&Path, Failure> {
    folder.path().map_err(|error| Failure::Other(error.to_string()))
}
