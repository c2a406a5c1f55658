//! Finding the game that was left last, without playing all the others again.

use std::{
    cmp::Reverse,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

use super::{folder::Folder, format::Line, index::is_empty, reader::Recording};
use crate::files::{Catalogue, file::FileError};

/// An `over` line is much shorter than this.
const TAIL_BYTES: u64 = 512;

impl Folder {
    /// The unfinished game whose file changed last. `skip` is told of each later file with a fault.
    pub fn latest_unfinished(
        &self,
        catalogue: &Catalogue,
        mut skip: impl FnMut(FileError),
    ) -> io::Result<Option<Recording>> {
        let mut paths = self.list()?;
        // A file's name starts with the time at which its game began, which settles a tie.
        paths.reverse();
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        paths.retain(|path| !is_empty(path));
        let candidates = paths.iter().filter(|path| !ends_in_a_result(path).unwrap_or(false));
        let mut opened =
            candidates.filter_map(|path| Recording::open(path, catalogue).map_err(&mut skip).ok());
        Ok(opened.find(|recording| !recording.has_result))
    }
}

fn ends_in_a_result(path: &Path) -> io::Result<bool> {
    let (mut file, mut tail) = (File::open(path)?, Vec::new());
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(TAIL_BYTES)))?;
    file.read_to_end(&mut tail)?;
    let last_line = tail.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    Ok(matches!(serde_json::from_slice(last_line), Ok(Line::Over { .. })))
}
