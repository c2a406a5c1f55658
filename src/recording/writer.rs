//! Writing a game down as it is played.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::SystemTime,
};

use serde::Serialize;

use super::{
    Folder, Recording,
    format::{FORMAT, Header, Line, SeedSource},
    reader::Reader,
};
use crate::{
    WhacAMoleModel,
    game::{Catalogue, Definition, Move, Seed, file::FileError},
    text,
};

/// Appends to one recording, and holds its lock. After a failure it writes no more.
///
/// The default records nothing.
#[derive(Default)]
pub struct Recorder {
    sink: Sink,
    path: Option<PathBuf>,
    /// Lines that wait for the next write.
    pending: Vec<u8>,
    /// Why saving has stopped, until somebody asks.
    failure: Option<String>,
}

#[derive(Default)]
enum Sink {
    #[default]
    Off,
    /// A file with this stem is made in the data folder at the first move.
    Unmade(String),
    /// The file is cut to this length, which drops a torn line, before the next write.
    Resumed(File, u64),
    Open(File),
}

impl Recorder {
    /// Records in the data folder, from the first move on.
    pub fn in_folder(game: &Definition, seed: Seed, source: SeedSource) -> Self {
        let header = header(game, seed, source);
        let stem = format!("{}-{seed}", header.started.replace(':', ""));
        let mut recorder = Self { sink: Sink::Unmade(stem), ..Self::default() };
        recorder.note(&header);
        recorder
    }

    /// Records in a new file at `path`.
    pub fn at(
        path: &Path,
        game: &Definition,
        seed: Seed,
        source: SeedSource,
    ) -> Result<Self, FileError> {
        let file = File::create_new(path).map_err(|error| {
            let message = match error.kind() {
                io::ErrorKind::AlreadyExists => "it already exists: choose another name".into(),
                _ => format!("can't be created: {error}. Choose another place"),
            };
            FileError::new(path, None, message)
        })?;
        let mut recorder = Self::default();
        recorder.note(&header(game, seed, source));
        recorder.attempt(|recorder| recorder.begin(file, path.into()));
        Ok(recorder)
    }

    /// Takes over the recording at `path`, unless another process has it.
    pub fn resume(path: &Path, catalogue: &Catalogue) -> Result<(Self, Recording), FileError> {
        // A file that can only be read can still be played on, unsaved.
        let file = File::options().read(true).write(true).open(path).or_else(|_| File::open(path));
        let file = file.map_err(|error| FileError::unreadable(path, error))?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            let message = "this game is being played by another process: quit that one first";
            return Err(FileError::new(path, None, message));
        }
        let recording = Reader::new(catalogue).read(path, &file)?;
        if recording.has_result {
            let message = "this game is finished: watch it with `replay`, or start one with `play`";
            return Err(FileError::new(path, None, message));
        }
        let recorder = Self {
            sink: Sink::Resumed(file, recording.intact.bytes),
            path: Some(path.into()),
            pending: if recording.intact.ends_in_newline { Vec::new() } else { b"\n".into() },
            failure: None,
        };
        Ok((recorder, recording))
    }

    /// The file, while it has every move so far.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Says why the game is not being saved, once.
    pub fn take_warning(&mut self) -> Option<String> {
        self.failure.take().map(|cause| format!("This game is not being saved: {cause}."))
    }

    pub fn hint(&mut self, turn: u64) {
        self.note(&Line::Hint { turn });
        // Only a move makes a file.
        if !matches!(self.sink, Sink::Unmade(_)) {
            self.attempt(Self::flush);
        }
    }

    /// Records the turn that `model` has just finished.
    pub fn turn(&mut self, swing: Move, model: &WhacAMoleModel) {
        if !matches!(self.sink, Sink::Off) {
            self.note(&Line::after(swing, model));
            self.attempt(Self::flush);
        }
    }

    pub fn result(&mut self, model: &WhacAMoleModel) {
        self.note(&Line::result(model));
        self.attempt(Self::flush);
    }

    fn note(&mut self, line: &impl Serialize) {
        serde_json::to_writer(&mut self.pending, line).expect("a line is plain data");
        self.pending.push(b'\n');
    }

    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> io::Result<()>) {
        if let Err(error) = write(self) {
            let place = self.path.take().map(|path| format!(" at {}", text::path(&path)));
            self.failure = Some(format!("{error}{}", place.unwrap_or_default()));
        }
        self.pending.clear();
    }

    /// Writes what is pending. An early return leaves the sink off.
    fn flush(&mut self) -> io::Result<()> {
        let mut file = match std::mem::take(&mut self.sink) {
            Sink::Off => return Ok(()),
            Sink::Unmade(stem) => {
                let folder = Folder::locate()?;
                self.path = Some(folder.path().into());
                let (file, path) = folder.create(&stem)?;
                return self.begin(file, path);
            }
            Sink::Resumed(mut file, length) => {
                file.set_len(length)?;
                file.seek(SeekFrom::End(0))?;
                file
            }
            Sink::Open(file) => file,
        };
        file.write_all(&self.pending)?;
        self.sink = Sink::Open(file);
        Ok(())
    }

    /// Makes the first write to a file that this recorder has just created.
    fn begin(&mut self, file: File, path: PathBuf) -> io::Result<()> {
        // On a file system without locks, an unlocked recording beats none.
        let _ = file.try_lock();
        (self.sink, self.path) = (Sink::Open(file), Some(path.clone()));
        // Half a header holds no game, and would be reported as damaged ever after.
        self.flush().inspect_err(|_| drop(fs::remove_file(path)))
    }
}

fn header(game: &Definition, seed: Seed, seed_source: SeedSource) -> Header<serde_json::Value> {
    let now = SystemTime::now().max(SystemTime::UNIX_EPOCH);
    let started = humantime::format_rfc3339_seconds(now).to_string();
    Header { format: FORMAT, seed, seed_source, started, game: game.to_json() }
}
