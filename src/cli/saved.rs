//! Finding the recording that a command is about.

use std::path::PathBuf;

use super::failure::{Failure, note};
use crate::{
    game::Catalogue,
    recording::{Folder, Recording, Shelf},
    text, threads,
};

/// Reads the data folder, with a note on each file that has to be left out.
pub fn shelf(catalogue: &Catalogue) -> Result<Shelf, Failure> {
    let shelf = Shelf::scan(&folder()?, catalogue, threads::cores(), || true)?;
    shelf.skipped.iter().for_each(|error| note(format!("skipped {error}")));
    Ok(shelf)
}

/// `file`, or else the latest unfinished game.
pub fn unfinished(file: Option<PathBuf>, catalogue: &Catalogue) -> Result<PathBuf, Failure> {
    file.map_or_else(|| Ok(latest("unfinished", Shelf::latest_unfinished, catalogue)?.path), Ok)
}

/// The recording in `file`, or else the latest finished game.
pub fn finished(file: Option<PathBuf>, catalogue: &Catalogue) -> Result<Recording, Failure> {
    match file {
        Some(path) => Ok(Recording::open(&path, catalogue)?),
        None => latest("finished", Shelf::latest_finished, catalogue),
    }
}

fn latest(
    sort: &str,
    find: fn(&Shelf) -> Option<&Recording>,
    catalogue: &Catalogue,
) -> Result<Recording, Failure> {
    let folder = text::path(folder()?.path());
    let none = format!("there is no {sort} game in {folder}: play one, or name a recording");
    find(&shelf(catalogue)?).cloned().ok_or(Failure::Other(none))
}

fn folder() -> Result<Folder, Failure> {
    Folder::locate().map_err(|error| Failure::Other(error.to_string()))
}
