//! Adding to a file that another program may replace at any time, as sync tools do.

use std::{
    fs::{self, File},
    io::{self, ErrorKind, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

/// How much of a file's end is compared. That is enough to tell two versions apart, since the line
/// of each move has a digest of the whole game.
const COMPARED_BYTES: u64 = 4_096;

/// Opens its path anew for each write, so that no write goes to a file that has been replaced.
pub struct Appender {
    path: PathBuf,
    /// What follows this many bytes is a torn line, which the next write replaces.
    intact_bytes: u64,
    /// Whether the next write replaces the whole file.
    starts_over: bool,
    expected: FileEnd,
}

/// Enough of a file to tell a true copy of it from any other version.
#[derive(PartialEq)]
struct FileEnd {
    length: u64,
    last_bytes: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error("its file is read-only")]
    ReadOnly,
    #[error("another program has changed or removed its file")]
    Changed,
    #[error("its rules take over 1 MiB")]
    TooLong,
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl WriteError {
    /// The cause comes before the `path`, since a narrow screen cuts the end off.
    pub fn explain(&self, path: &str) -> String {
        match self {
            Self::ReadOnly => format!("{self}. Quit, make {path} writable and resume it"),
            Self::Changed => format!("{self}, {path}"),
            Self::TooLong => format!("{self}. Use fewer kinds"),
            Self::Io(error) => format!("{error} at {path}"),
        }
    }
}

impl Appender {
    /// Expects the file at `path` to stay as it is now.
    pub fn new(path: &Path) -> Result<Self, WriteError> {
        let expected = FileEnd::of(&mut open(path)?)?;
        Ok(Self { path: path.into(), intact_bytes: expected.length, starts_over: false, expected })
    }

    /// Has the next write replace what follows the first `intact_bytes`.
    pub fn keeping(self, intact_bytes: u64) -> Self {
        Self { intact_bytes, ..self }
    }

    /// Has the next write replace the whole file.
    pub fn replacing(self) -> Self {
        Self { starts_over: true, ..self }
    }

    pub fn append(&mut self, bytes: &[u8]) -> Result<(), WriteError> {
        let mut file = open(&self.path)?;
        if FileEnd::of(&mut file)? != self.expected {
            return Err(WriteError::Changed);
        }
        if std::mem::take(&mut self.starts_over) {
            // Windows can't replace a file that is open.
            drop(file);
            replace(&self.path, bytes)?;
            file = open(&self.path)?;
        } else {
            if self.expected.length > self.intact_bytes {
                file.set_len(self.intact_bytes)?;
            }
            file.seek(SeekFrom::End(0))?;
            file.write_all(bytes)?;
        }
        self.expected = FileEnd::of(&mut file)?;
        self.intact_bytes = self.expected.length;
        Ok(())
    }
}

impl FileEnd {
    fn of(file: &mut File) -> io::Result<Self> {
        let length = file.metadata()?.len();
        let mut last_bytes = vec![0; length.min(COMPARED_BYTES) as usize];
        file.seek(SeekFrom::Start(length.saturating_sub(COMPARED_BYTES)))?;
        file.read_exact(&mut last_bytes)?;
        Ok(Self { length, last_bytes })
    }
}

/// Writes a new file and renames it, so that a kill at any moment leaves one whole version.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize()?;
    let mut new = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    new.write_all(bytes)?;
    fs::set_permissions(new.path(), path.metadata()?.permissions())?;
    new.persist(path).map(drop).map_err(|failure| failure.error)
}

fn open(path: &Path) -> Result<File, WriteError> {
    File::options().read(true).write(true).open(path).map_err(|error| match error.kind() {
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => WriteError::ReadOnly,
        ErrorKind::NotFound => WriteError::Changed,
        _ => error.into(),
    })
}
