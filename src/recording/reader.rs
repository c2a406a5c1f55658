//! Reading a recording, and checking it by playing it again.

use std::{
    collections::HashMap,
    fs::File,
    io::{BufRead, BufReader, Read, Seek},
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use encoding_rs::Encoding;
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::Deserialize;
use serde_json::{Value, value::RawValue};

use super::format::{
    FIRST_RUN_FORMAT, GAME_FORMAT, Header, Origin, RUN_FORMAT, UNLABELLED_FAIR, rules_id,
};
use crate::{
    files::{
        Catalogue,
        file::{FileError, SIZE_LIMIT},
    },
    game::{
        Definition, Driver, GameOrRun, GameResult, Medal, Move, Puzzle, Run, RunDefinition,
        RunLabel, RunSource, Seed,
        daily::{self, Daily, DailyKind},
    },
    text,
};

/// How many sets of rules a [`RecordingReader`] keeps ready. The Fair alone has thirty, and its daily twists.
const CACHED_GAMES: usize = 96;

/// A recording that has been checked against the rules.
#[derive(Clone, Debug)]
pub struct Recording {
    pub path: PathBuf,
    pub game: GameOrRun,
    /// The same text for all recordings that play by the same rules. See [`Definition::rules_key`].
    pub rules: Arc<str>,
    pub origin: Origin,
    /// The time at which the game began, as the text in the file. [`start`](Self::start) parses it.
    pub started: String,
    pub(super) started_nanos: u32,
    /// When the file last changed. This time picks the latest game, and must not affect a score.
    pub(super) modified: SystemTime,
    /// In a run, these are the moves of its [latest round](Run::latest_round).
    pub moves: Vec<Move>,
    /// Set for a run: how it stands after the last line.
    pub run: Option<Run>,
    pub hinted: bool,
    /// The result so far: after the last move, or in a run after the last whole round.
    pub result: GameResult,
    pub is_over: bool,
    /// Whether the file ends in an `over` line. A game that is over lacks the line if a kill cut it short.
    pub has_result: bool,
    pub(super) intact: Intact,
}

/// Where the whole lines of a file end.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Intact {
    pub bytes: u64,
    pub ends_in_newline: bool,
}

impl Recording {
    pub fn open(path: &Path, catalogue: &Catalogue) -> Result<Self, FileError> {
        RecordingReader::new(catalogue).open(path)
    }

    /// The second in which the game began, unless the file's text is no time.
    pub fn start(&self) -> Option<Timestamp> {
        self.started.parse().ok()
    }

    /// The day on which the game began, in the user's time zone.
    pub fn local_date(&self) -> Option<Date> {
        Some(TimeZone::system().to_datetime(self.start()?).date())
    }

    pub fn definition(&self) -> &Definition {
        self.game.definition().expect("a recording has the definition of its game")
    }

    pub fn medal(&self) -> Option<Medal> {
        self.definition().medals?.earned(self.result)
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.definition().puzzle
    }

    /// Whether the game has a score. A won run has a score while its encore is still under way.
    pub fn is_finished(&self) -> bool {
        self.is_over || self.run.as_ref().is_some_and(Run::is_won)
    }

    /// Whether the recording, if it is a daily one, is of the daily game or of the daily run.
    pub fn daily_kind(&self) -> DailyKind {
        if self.run.is_some() { DailyKind::Run } else { DailyKind::Game }
    }

    /// Whether the game counts for no streak or record. `None` unless it is a daily game or a run.
    pub fn is_practice(&self) -> Option<bool> {
        let of_run = self.game.run().map(|run| run.label.practice);
        self.origin.daily.map(|daily| daily.is_practice).or(of_run)
    }
}

/// Reads recordings, and prepares each game that they share only once.
pub(super) struct RecordingReader<'a> {
    catalogue: &'a Catalogue,
    games: HashMap<String, Prepared>,
}

struct Prepared {
    game: GameOrRun,
    rules: Arc<str>,
    /// The driver of the last recording of a single game, which the next one can start again.
    spare: Option<Driver>,
}

impl<'a> RecordingReader<'a> {
    pub fn new(catalogue: &'a Catalogue) -> Self {
        Self { catalogue, games: HashMap::new() }
    }

    pub fn open(&mut self, path: &Path) -> Result<Recording, FileError> {
        let file = File::open(path).map_err(|error| FileError::unreadable(path, error))?;
        let modified = file.metadata().and_then(|metadata| metadata.modified());
        let modified = modified.unwrap_or(SystemTime::UNIX_EPOCH);
        let mut replay = |has_old_timing| {
            let mut lines = LineReader::new(&file);
            let recording = self.replay(path, modified, has_old_timing, &mut lines);
            recording.map_err(|cause| FileError::new(path, Some(lines.number.max(1)), cause))
        };
        // A recording does not say which release made it, so only a second try can tell whether it
        // needs the timing of the second release.
        replay(false)
            .or_else(|error| (&file).rewind().ok().and_then(|()| replay(true).ok()).ok_or(error))
    }

    fn replay(
        &mut self,
        path: &Path,
        modified: SystemTime,
        has_old_timing: bool,
        lines: &mut LineReader,
    ) -> Result<Recording, String> {
        let header = header(path, lines.next()?.ok_or_else(|| damaged("the file is empty"))?)?;
        let Prepared { game, rules, spare } = self.prepare(&header, has_old_timing)?;
        let Header { seed, .. } = header;
        let date = header.daily.and_then(|date| date.parse().ok());
        let daily = date.map(|date| Daily { date, is_practice: header.practice });
        let mut recording = Recording {
            path: path.into(),
            game: game.clone(),
            rules: rules.clone(),
            origin: Origin { seed, source: header.seed_source, daily },
            started: header.started,
            started_nanos: header.started_nanos,
            modified,
            moves: Vec::new(),
            run: None,
            hinted: false,
            result: GameResult::default(),
            is_over: false,
            has_result: false,
            intact: lines.read,
        };
        let driver = match spare.take().filter(|_| game.run().is_none()) {
            Some(mut driver) => {
                driver.restart(seed);
                driver
            }
            None => Driver::start(game, seed).map_err(damaged)?,
        };
        let driver = spare.insert(driver);
        while let Some(text) = lines.next()? {
            match serde_json::from_slice(text) {
                Ok(line) => recording.follow(line, driver)?,
                Err(_) if lines.is_torn() => break,
                Err(error) => return Err(damaged(without_position(&error))),
            }
            recording.intact = lines.read;
        }
        recording.take_stock(driver);
        Ok(recording)
    }

    fn prepare(
        &mut self,
        header: &Header<&RawValue>,
        has_old_timing: bool,
    ) -> Result<&mut Prepared, String> {
        let (json, medals) = (header.game.get(), header.medals);
        let puzzle = header.puzzle.map(Puzzle::Numbered).or(header.level.map(Puzzle::Random));
        let key = format!(
            "{} {medals:?} {puzzle:?} {:?} {has_old_timing} {json}",
            header.format, header.run
        );
        if !self.games.contains_key(&key) {
            let value = serde_json::from_str(json).map_err(damaged)?;
            if let Some(key) = key_of_null("game", &value) {
                return Err(damaged(format!("{} is null", text::quoted(key))));
            }
            let stored = GameOrRun::from_json(&value, self.catalogue).map_err(|cause| {
                format!("its game can't be played here: {cause}. Use the program that recorded it")
            })?;
            let rules: Arc<str> = stored.rules_key().into();
            let game = match (header.format, &stored) {
                (GAME_FORMAT, GameOrRun::Run(_)) => {
                    return Err(damaged("a run can't be in format 1"));
                }
                (GAME_FORMAT, GameOrRun::Game(game)) => {
                    let game = game.definition().expect("a stored game has a definition");
                    Definition { medals, puzzle, has_old_timing, ..game.clone() }.into()
                }
                (_, GameOrRun::Run(run)) => {
                    let label = header.run.clone().unwrap_or_else(|| label_of_old(run, &rules));
                    RunDefinition { label, ..RunDefinition::clone(run) }.into()
                }
                (format, GameOrRun::Game(_)) => {
                    return Err(format!(
                        "it is in format {format}, and is no run: use a newer whacamole"
                    ));
                }
            };
            if self.games.len() == CACHED_GAMES {
                self.games.clear();
            }
            self.games.insert(key.clone(), Prepared { game, rules, spare: None });
        }
        Ok(self.games.get_mut(&key).expect("it is there, or has just been put there"))
    }
}

/// Format 2 has no label, so the Fair is known by its rules.
fn label_of_old(run: &RunDefinition, rules: &str) -> RunLabel {
    let is_the_fair = rules_id(rules) == UNLABELLED_FAIR;
    if is_the_fair {
        RunLabel::of(RunSource::BuiltIn(daily::RUN.into()))
    } else {
        run.label.clone()
    }
}

/// The seed of the recording at `path`, which takes only its first line to find.
pub(super) fn seed_of(path: &Path) -> Option<Seed> {
    let file = File::open(path).ok()?;
    Some(header(path, LineReader::new(&file).next().ok()??).ok()?.seed)
}

fn header<'a>(path: &Path, text: &'a [u8]) -> Result<Header<&'a RawValue>, String> {
    #[derive(Deserialize)]
    struct Version {
        format: u64,
    }

    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    // The version goes first, since a newer header may differ in any other way.
    match serde_json::from_slice(text) {
        Ok(Version { format: GAME_FORMAT | FIRST_RUN_FORMAT | RUN_FORMAT }) => {
            serde_json::from_slice(text).map_err(|error| damaged(without_position(&error)))
        }
        Ok(Version { format }) if format > RUN_FORMAT => Err(format!(
            "it is in format {format}, and this program reads up to format {RUN_FORMAT}: use a \
             newer whacamole"
        )),
        _ if Encoding::for_bom(text).is_some() || text.starts_with(b"{\0") => {
            Err("this file was saved as UTF-16, and a recording is UTF-8: save it as UTF-8".into())
        }
        _ if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) => {
            Err("this is a game file, not a recording: give it to `play` or `check`".into())
        }
        _ if text.starts_with(br#"{"type":"start""#) => {
            Err("this is the output of `--json`, not a recording: make one with `--record`".into())
        }
        _ => Err(damaged("its first line is not that of a recording")),
    }
}

/// A game has the shape of a TOML file, in which nothing can be null.
fn key_of_null<'a>(key: &'a str, value: &'a Value) -> Option<&'a str> {
    match value {
        Value::Null => Some(key),
        Value::Array(items) => items.iter().find_map(|item| key_of_null(key, item)),
        Value::Object(entries) => entries.iter().find_map(|(key, item)| key_of_null(key, item)),
        _ => None,
    }
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> String {
    format!("damaged: {cause}. Restore the file from a copy, or move it away")
}

/// serde_json counts lines from the start of what it was given, which would mislead.
fn without_position(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.split(" at line ").next().unwrap_or_default().chars().take(120).collect()
}

/// The lines of a file that have anything on them.
struct LineReader<'a> {
    input: BufReader<&'a File>,
    line: Vec<u8>,
    number: usize,
    read: Intact,
}

impl<'a> LineReader<'a> {
    fn new(file: &'a File) -> Self {
        Self { input: BufReader::new(file), line: Vec::new(), number: 0, read: Intact::default() }
    }

    fn next(&mut self) -> Result<Option<&[u8]>, String> {
        loop {
            self.line.clear();
            let read = (&mut self.input).take(SIZE_LIMIT + 1).read_until(b'\n', &mut self.line);
            let bytes = read.map_err(|error| format!("can't be read: {error}"))? as u64;
            if bytes == 0 {
                return Ok(None);
            }
            self.number += 1;
            if bytes > SIZE_LIMIT {
                return Err(damaged("the line is over 1 MiB"));
            }
            let ends_in_newline = self.line.ends_with(b"\n");
            self.read = Intact { bytes: self.read.bytes + bytes, ends_in_newline };
            if !self.line.trim_ascii().is_empty() {
                return Ok(Some(self.line.trim_ascii()));
            }
        }
    }

    /// Whether the line just read is the last, and stops short as an interrupted write leaves it.
    fn is_torn(&mut self) -> bool {
        // A line's one closing brace is its last character. A crash can also leave zeros.
        let stops_short = matches!(self.line[0], b'{' | 0) && !self.line.contains(&b'}');
        let number = self.number;
        let is_torn = stops_short && matches!(self.next(), Ok(None));
        self.number = number;
        is_torn
    }
}
