//! Keeping a second process from playing the same game.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use same_file::Handle;

use super::format::Digest;

/// A lock on an empty file, which is removed when the lock is let go.
///
/// On Windows and SMB, a lock on a recording itself would keep `scores` from reading it.
pub struct Lock(Option<(Handle, PathBuf)>);

enum Attempt {
    Taken(Lock),
    Busy,
    /// The last holder removed the file after we had opened it, so locking it would keep nobody out.
    Removed,
}

impl Lock {
    /// Where nothing can be locked, it is better to play unlocked than not at all.
    pub(super) const NONE: Self = Self(None);

    /// The lock of `recording`, or `None` if another process has it.
    pub fn take(recording: &Path) -> Option<Self> {
        let Ok(recording) = recording.canonicalize() else { return Some(Self::NONE) };
        // The recording's own name may leave no room for a suffix.
        let Digest(id) = Digest::of(recording.file_name().unwrap_or_default().as_encoded_bytes());
        Self::take_at(&recording.with_file_name(format!(".whacamole-{id:08x}.lock")))
    }

    /// The lock whose file is `path`, or `None` if another process has it.
    pub(super) fn take_at(path: &Path) -> Option<Self> {
        // A file system that can't tell files apart would have this go round for ever.
        for _ in 0..100 {
            let file = File::options().write(true).create(true).truncate(false).open(path);
            let Ok(file) = file.and_then(Handle::from_file) else { break };
            match Self::attempt(file, path) {
                Attempt::Taken(lock) => return Some(lock),
                Attempt::Busy => return None,
                Attempt::Removed => {}
            }
        }
        Some(Self::NONE)
    }

    fn attempt(file: Handle, path: &Path) -> Attempt {
        match file.as_file().try_lock() {
            Err(TryLockError::WouldBlock) => Attempt::Busy,
            _ if Handle::from_path(path).is_ok_and(|named| named == file) => {
                Attempt::Taken(Self(Some((file, path.into()))))
            }
            _ => Attempt::Removed,
        }
    }
}

impl Drop for Lock {
    /// The file is removed while it is still locked, so nobody else can be holding it.
    fn drop(&mut self) {
        if let Some((_, path)) = &self.0 {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_was_opened_before_its_holder_let_go_gives_no_lock() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("lock");
        let first = Lock::take_at(&path).unwrap();
        let [early, also_early] = [(); 2].map(|()| Handle::from_path(&path).unwrap());
        drop(first);
        assert!(matches!(Lock::attempt(early, &path), Attempt::Removed));

        let _second = Lock::take_at(&path).unwrap();
        assert!(matches!(Lock::attempt(also_early, &path), Attempt::Removed));
        assert!(Lock::take_at(&path).is_none());
    }
}
