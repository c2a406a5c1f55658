//! Where recordings are kept.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use etcetera::{BaseStrategy, base_strategy::choose_native_strategy};

const OVERRIDE: &str = "WHACAMOLE_DATA_DIR";
const EXTENSION: &str = "jsonl";

/// The data folder. It is made when the first move is saved.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    pub fn locate() -> io::Result<Self> {
        if let Some(path) = env::var_os(OVERRIDE).filter(|path| !path.is_empty()) {
            return Ok(Self(path.into()));
        }
        let homeless = |_| io::Error::other(format!("there is no home folder: set {OVERRIDE}"));
        Ok(Self(choose_native_strategy().map_err(homeless)?.data_dir().join("whacamole")))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Whether `file` is among those that [`list`](Self::list) finds.
    pub fn holds(&self, file: &Path) -> bool {
        let (Ok(folder), Ok(file)) = (self.0.canonicalize(), file.canonicalize()) else {
            return false;
        };
        file.parent() == Some(&folder) && has_extension(&file)
    }

    /// Every recording, in the order of their names.
    pub(super) fn list(&self) -> io::Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.0) {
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
        paths.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
        Ok(paths)
    }

    /// Makes a new, empty file named after `stem`, with a number if that name is taken.
    pub(super) fn create(&self, stem: &str) -> io::Result<(fs::File, PathBuf)> {
        fs::create_dir_all(&self.0)?;
        let mut path = self.0.join(format!("{stem}.{EXTENSION}"));
        let mut number = 1;
        loop {
            match fs::File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                file => return Ok((file?, path)),
            }
            path.set_file_name(format!("{stem}_{number}.{EXTENSION}"));
        }
    }
}

fn has_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}
