//! A player's own games: the files in the `games` folder of the data folder.

use std::{
    fs,
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use unicode_normalization::UnicodeNormalization;

use super::{built_in, catalogue::Catalogue, file::FileError, game_file::GameFile};
use crate::game::GameOrRun;

pub struct OwnGame {
    /// What to give to `play`: the file's stem, or its path if that would find another game.
    pub name: String,
    pub path: PathBuf,
    pub game: Result<GameOrRun, FileError>,
}

pub fn folder(data_folder: &Path) -> PathBuf {
    data_folder.join("games")
}

/// Every game in `data_folder`, or its fault, in the order of their names. A folder that can't be
/// read is listed in their place, with that as its fault.
pub fn list(data_folder: &Path, catalogue: &Catalogue) -> Vec<OwnGame> {
    let files = match files(data_folder) {
        Ok(files) => files,
        Err(fault) => {
            let path = folder(data_folder);
            return vec![OwnGame { name: path.to_string_lossy().into(), path, game: Err(fault) }];
        }
    };
    let load = |path: &PathBuf| {
        let stem = stem(path);
        let is_found = built_in::find(&stem).is_none()
            && !built_in::is_random_puzzle(&stem)
            && !Path::new(&stem).is_file()
            && among(&files, &stem) == Some(path);
        let name = if is_found { stem } else { path.to_string_lossy().into() };
        let game = GameFile::read(path).and_then(|file| file.open_to_play(catalogue));
        OwnGame { name, path: path.clone(), game }
    };
    files.iter().map(load).collect()
}

/// The one of `files` whose stem is `name`, in any letter case and however an accent is typed.
pub fn among<'a>(files: &'a [PathBuf], name: &str) -> Option<&'a PathBuf> {
    let comparable = |name: &str| name.to_lowercase().nfc().collect::<String>();
    let alike = files.iter().filter(|path| comparable(&stem(path)) == comparable(name));
    alike.min_by_key(|path| stem(path) != name)
}

/// The game files, in the order of their names. A folder that does not exist has none.
pub fn files(data_folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let folder = folder(data_folder);
    let paths = fs::read_dir(&folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
    let mut files = match paths {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        paths => paths.map_err(|error| FileError::unreadable(&folder, error))?,
    };
    files.retain(|path| {
        // Opening a named pipe would wait for ever. A broken link stays, so that it is reported.
        let is_special = path.metadata().is_ok_and(|metadata| !metadata.is_file());
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) && !is_special
    });
    files.sort_by_key(|path| (stem(path).to_lowercase(), path.clone()));
    Ok(files)
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
