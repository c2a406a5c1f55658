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
    if let Some(file) = file {
        return Ok(file);
    }
    let path = path_of(folder)?;
    let latest = folder.latest_unfinished(catalogue, |error| note(format!("skipped {error}")));
    let latest = latest.map_err(|error| FileError::unreadable(path, error))?;
    latest.map(|recording| recording.path).ok_or_else(|| none_in(path, "unfinished"))
}

/// The recording in `file`, or else the latest finished game.
pub fn finished(
    file: Option<PathBuf>,
    catalogue: &Catalogue,
    folder: &Folder,
) -> Result<Recording, Failure> {
    if let Some(file) = file {
        return Ok(Recording::open(&file, catalogue)?);
    }
    let path = path_of(folder)?;
    index(catalogue, folder)?.latest_finished().cloned().ok_or_else(|| none_in(path, "finished"))
}

fn none_in(folder: &Path, sort: &str) -> Failure {
    let place = text::path(folder);
    Failure::Other(format!("there is no {sort} game in {place}: play one, or name a recording"))
}

fn path_of(folder: &Folder) -> Result<&Path, Failure> {
    folder.path().map_err(|error| Failure::Other(error.to_string()))
}
