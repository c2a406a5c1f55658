//! Writing a game down as it is played.

use std::{
    fs::{self, File},
    io, mem,
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use serde::Serialize;

use super::{
    appender::{Appender, WriteError},
    folder::Folder,
    format::{Amendment, Header, Line, Origin, format_of},
    lock::Lock,
    reader::Recording,
};
use crate::{
    WhacAMoleModel,
    files::{
        Catalogue,
        file::{FileError, SIZE_LIMIT},
    },
    game::{Choice, GameOrRun, GameResult, Move, Pick, Puzzle},
    text,
};

/// Appends to one recording, and holds its lock. After a failure the recorder writes no more.
///
/// The default recorder records nothing.
#[derive(Default)]
pub struct Recorder {
    state: Saving,
    path: Option<PathBuf>,
    lock: Option<Lock>,
    /// Lines that wait for the next write.
    pending: Vec<u8>,
    /// Why saving has stopped. The reason is kept until a view takes it to show it.
    failure: Option<String>,
    has_failed: bool,
    /// The origin that the file's first line has. A daily game's may change before its last line.
    origin: Option<Origin>,
}

#[derive(Default)]
enum Saving {
    #[default]
    Off,
    /// A file with this stem is made in the folder at the first move.
    Waiting(Folder, String),
    Writing(Appender),
}

impl Recorder {
    /// Records in `folder`, from the first move on.
    pub fn in_folder(folder: &Folder, game: &GameOrRun, origin: Origin) -> Self {
        let stem = format!("{:.0}-{}", Timestamp::now(), origin.seed).replace(':', "");
        let mut recorder = Self { state: Saving::Waiting(folder.clone(), stem), ..Self::default() };
        recorder.note_header(game, origin);
        recorder
    }

    /// Records in a new file at `path`.
    pub fn at(path: &Path, game: &GameOrRun, origin: Origin) -> Result<Self, FileError> {
        File::create_new(path).map_err(|error| {
            let message = match error.kind() {
                io::ErrorKind::AlreadyExists => "it already exists: choose another name".into(),
                _ => format!("can't be created: {error}. Choose another place"),
            };
            FileError::new(path, None, message)
        })?;
        let mut recorder = Self::default();
        recorder.note_header(game, origin);
        recorder.attempt(|recorder| recorder.begin(path));
        Ok(recorder)
    }

    /// Fails as [`at`](Self::at) would, and leaves no file.
    pub fn try_at(path: &Path, game: &GameOrRun, origin: Origin) -> Result<(), FileError> {
        Self::at(path, game, origin).map(|_| drop(fs::remove_file(path)))
    }

    /// Takes over the recording at `path`, unless another process has it.
    pub fn resume(path: &Path, catalogue: &Catalogue) -> Result<(Self, Recording), FileError> {
        let refusal = |message| FileError::new(path, None, message);
        let unreadable = |error| FileError::unreadable(path, error);
        if !path.metadata().map_err(unreadable)?.is_file() {
            return Err(refusal("moves can only be added to a regular file: save the game in one"));
        }
        let lock = Lock::take(path).ok_or_else(|| {
            refusal("this game is being played by another process: quit that one first")
        })?;
        // This comes first, so that a change while the file is being read is noticed too.
        let appender = Appender::new(path);
        let recording = Recording::open(path, catalogue)?;
        if recording.has_result {
            let message = "this game is finished: watch it with `replay`, or start one with `play`";
            return Err(refusal(message));
        }
        let origin = Some(recording.origin);
        let mut recorder =
            Self { path: Some(path.into()), lock: Some(lock), origin, ..Self::default() };
        // A file that can only be read can still be played on, unsaved.
        recorder.attempt(|recorder| {
            recorder.state = Saving::Writing(appender?.keeping(recording.intact.bytes));
            Ok(())
        });
        if !recording.intact.ends_in_newline {
            recorder.pending.push(b'\n');
        }
        Ok((recorder, recording))
    }

    /// The path of the file, for as long as every move so far has been saved in it.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Says why the game is not being saved, once.
    pub fn take_warning(&mut self) -> Option<String> {
        self.failure.take().map(|cause| format!("This game is not being saved: {cause}."))
    }

    /// Whether the game was to be saved, and some of it has not been.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn hint(&mut self, turn: u64) {
        self.note(&Line::Hint { turn });
        // A file is usually not made before the first move. A daily game can be opened again with
        // the same luck, so a hint in it has to be remembered at once.
        let is_daily = self.origin.is_some_and(|origin| origin.daily.is_some());
        if is_daily || !matches!(self.state, Saving::Waiting(..)) {
            self.save();
        }
    }

    /// Adds the turn that `model` has just finished to what the next [`save`](Self::save) writes.
    pub fn note_turn(&mut self, swing: Move, model: &WhacAMoleModel) {
        if !matches!(self.state, Saving::Off) {
            self.note(&Line::after(swing, model));
        }
    }

    /// Adds an answer to `choice` to what the next [`save`](Self::save) writes.
    pub fn note_pick(&mut self, pick: Pick, choice: &Choice) {
        self.note(&Line::picked(pick, choice));
    }

    pub fn encore(&mut self) {
        self.note(&Line::Encore);
        self.save();
    }

    /// Records the end of a game whose standing has come to be `origin`.
    pub fn result(&mut self, result: GameResult, origin: Origin) {
        self.note(&Line::result(result, Amendment::between(self.origin.unwrap_or(origin), origin)));
        self.save();
    }

    /// Has the next [`save`](Self::save) replace the whole file at once, for moves that are taken back.
    /// A game that `is_finished` has a score, so a copy of it is left beside the file.
    pub fn start_over(&mut self, game: &GameOrRun, origin: Origin, is_finished: bool) {
        self.attempt(|recorder| {
            let (Saving::Writing(appender), Some(path)) =
                (mem::take(&mut recorder.state), &recorder.path)
            else {
                return Ok(());
            };
            if is_finished {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                fs::copy(path, Folder::of(path).create(&stem)?)?;
            }
            recorder.state = Saving::Writing(appender.replacing());
            Ok(())
        });
        self.note_header(game, origin);
    }

    /// Writes the lines that have been noted.
    pub fn save(&mut self) {
        self.attempt(Self::flush);
    }

    fn note_header(&mut self, game: &GameOrRun, origin: Origin) {
        self.origin = Some(origin);
        self.note(&header(game, origin));
    }

    fn note(&mut self, line: &impl Serialize) {
        serde_json::to_writer(&mut self.pending, line).expect("a line is plain data");
        self.pending.push(b'\n');
    }

    fn attempt(&mut self, write: impl FnOnce(&mut Self) -> Result<(), WriteError>) {
        if let Err(error) = write(self) {
            self.has_failed = true;
            self.failure = Some(match self.path.take() {
                Some(path) => error.explain(&text::path(&path)),
                None => error.to_string(),
            });
        }
        self.pending.clear();
    }

    /// Writes what is pending. An early return leaves the recorder off.
    fn flush(&mut self) -> Result<(), WriteError> {
        match mem::take(&mut self.state) {
            Saving::Off => Ok(()),
            Saving::Waiting(folder, stem) => {
                self.path = Some(folder.path()?.into());
                self.begin(&folder.create(&stem)?)
            }
            Saving::Writing(appender) => self.append(appender),
        }
    }

    /// Makes the first write to a file that this recorder has just created.
    fn begin(&mut self, path: &Path) -> Result<(), WriteError> {
        (self.path, self.lock) = (Some(path.into()), Lock::take(path));
        let written = if self.pending.len() as u64 > SIZE_LIMIT {
            Err(WriteError::TooLong)
        } else {
            Appender::new(path).and_then(|appender| self.append(appender))
        };
        // Half a header holds no game, and would be reported as damaged ever after.
        written.inspect_err(|_| drop(fs::remove_file(path)))
    }

    fn append(&mut self, mut appender: Appender) -> Result<(), WriteError> {
        appender.append(&self.pending)?;
        self.state = Saving::Writing(appender);
        Ok(())
    }
}

fn header(game: &GameOrRun, Origin { seed, source, daily }: Origin) -> Header<serde_json::Value> {
    let (now, definition) = (Timestamp::now(), game.definition());
    let puzzle = definition.and_then(|game| game.puzzle);
    let (started, started_nanos) = (format!("{now:.0}"), now.subsec_nanosecond().unsigned_abs());
    Header {
        format: format_of(game),
        seed,
        seed_source: source,
        started,
        started_nanos,
        daily: daily.map(|daily| daily.date.to_string()),
        practice: daily.is_some_and(|daily| daily.is_practice),
        puzzle: puzzle.and_then(Puzzle::number),
        level: puzzle.and_then(Puzzle::level),
        medals: definition.and_then(|game| game.medals),
        run: game.run().map(|run| run.label.clone()),
        game: game.to_json().into(),
    }
}
