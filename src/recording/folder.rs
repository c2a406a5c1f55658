//! Where recordings are kept.

use std::{
    env, fs, io,
    path::{self, Path, PathBuf},
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};
use jiff::civil::Date;

use super::{lock::Lock, reader};
use crate::game::{Seed, daily::DailyKind};

const OVERRIDE: &str = "WHACAMOLE_DATA_DIR";
const EXTENSION: &str = "jsonl";

/// The data folder, if the user has one. The folder is made when the first game is saved.
///
/// The default value stands for no folder: nothing is found in it, and nothing can be saved.
#[derive(Clone, Debug, Default)]
pub struct Folder(Option<PathBuf>);

impl Folder {
    /// Reads the environment. The command line does so once, and passes the folder on.
    pub fn locate() -> Self {
        let chosen = env::var_os(OVERRIDE).filter(|path| !path.is_empty()).map(PathBuf::from);
        Self(chosen.or_else(|| Some(choose_native_strategy().ok()?.data_dir().join("whacamole"))))
    }

    pub fn path(&self) -> io::Result<&Path> {
        let missing = || io::Error::other(format!("there is no home folder: set {OVERRIDE}"));
        self.0.as_deref().ok_or_else(missing)
    }

    /// The folder at `path`.
    #[cfg(test)]
    pub fn at(path: &Path) -> Self {
        Self(Some(path.into()))
    }

    /// Every recording, in the order of their names.
    pub(super) fn list(&self) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(self.path()?) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut paths = Vec::new();
        for entry in entries {
            let entry = entry?;
            let path = entry.path();
            // Opening a named pipe would wait for ever.
            if has_extension(&path) && (entry.file_type()?.is_file() || path.is_file()) {
                paths.push(path);
            }
        }
        paths.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        Ok(paths)
    }

    /// Whether the folder has no recordings yet. The search stops at the first one, so it is quick.
    pub fn is_unused(&self) -> bool {
        let entries = self.path().and_then(fs::read_dir).into_iter().flatten();
        !entries.flatten().any(|entry| has_extension(&entry.path()))
    }

    /// The folder that `file` is in.
    pub fn of(file: &Path) -> Self {
        Self(path::absolute(file).ok().and_then(|file| Some(file.parent()?.into())))
    }

    /// The recordings that have `seed`, under any rules. A folder that can't be read has none.
    pub fn with_seed(&self, seed: Seed) -> Vec<PathBuf> {
        let mut paths = self.list().unwrap_or_default();
        paths.retain(|path| reader::seed_of(path) == Some(seed));
        paths
    }

    /// Locks the daily game or run of `date`, or returns `None` if another process holds the lock.
    /// If the folder can't be made, the lock holds nothing, so that play can begin all the same.
    pub fn claim_daily(&self, date: Date, kind: DailyKind) -> Option<Lock> {
        let run = if kind == DailyKind::Run { "-run" } else { "" };
        match self.path().and_then(|folder| fs::create_dir_all(folder).map(|()| folder)) {
            Ok(folder) => Lock::take_at(&folder.join(format!(".whacamole-{date}{run}.lock"))),
            // The first move will fail to be saved, and the player is told then.
            Err(_) => Some(Lock::NONE),
        }
    }

    /// Makes a new, empty file named after `stem`, with a number if that name is taken.
    pub(super) fn create(&self, stem: &str) -> io::Result<PathBuf> {
        let folder = self.path()?;
        fs::create_dir_all(folder)?;
        let mut path = folder.join(format!("{stem}.{EXTENSION}"));
        let mut number = 1;
        loop {
            match fs::File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                file => return file.map(|_| path),
            }
            path.set_file_name(format!("{stem}_{number}.{EXTENSION}"));
        }
    }
}

fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}
