//! Keeping a second process from playing on the same recording.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use super::format::Digest;

/// A lock on an empty file beside the recording.
///
/// On Windows and SMB, a lock on the recording itself would keep `scores` from reading it.
pub struct Lock(Option<(File, PathBuf)>);

impl Lock {
    /// `None` if another process has it.
    pub fn take(recording: &Path) -> Option<Self> {
        // Where nothing can be locked, an unlocked recording beats none.
        let Ok((file, path)) = open_beside(recording) else { return Some(Self(None)) };
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => None,
            _ => Some(Self(Some((file, path)))),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((_, path)) = &self.0 {
            let _ = fs::remove_file(path);
        }
    }
}

fn open_beside(recording: &Path) -> io::Result<(File, PathBuf)> {
    let recording = recording.canonicalize()?;
    // The recording's own name may leave no room for a suffix.
    let Digest(id) = Digest::of(recording.file_name().unwrap_or_default().as_encoded_bytes());
    let path = recording.with_file_name(format!(".whacamole-{id:08x}.lock"));
    Ok((File::options().write(true).create(true).truncate(false).open(&path)?, path))
}
