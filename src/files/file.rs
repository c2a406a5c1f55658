//! Game files as people really save them: from bytes on disk to parsed TOML.

use std::{borrow::Cow, fs::File, io::Read, path::Path};

use encoding_rs::{Encoding, UTF_8};
use toml::de::{DeTable, DeValue};
use unicode_width::UnicodeWidthStr;

use super::{
    advice, built_in,
    catalogue::Catalogue,
    game_file::GameFile,
    nesting,
    node::{Node, Problem},
};
use crate::{
    Game,
    game::{definition::Definition, limits::NAME_COLUMNS},
    text,
};

/// The most bytes in a game file, a line of a recording or a line of input.
pub const SIZE_LIMIT: u64 = 1 << 20;

/// Why a file is refused. It displays as `file:line: cause and mend`.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{file}{}: {message}", line.map_or(String::new(), |line| format!(":{line}")))]
pub struct FileError {
    file: String,
    line: Option<usize>,
    message: String,
}

impl FileError {
    pub(crate) fn new(path: &Path, line: Option<usize>, message: impl AsRef<str>) -> Self {
        Self { file: text::path(path), line, message: text::printable(message.as_ref()) }
    }

    pub(crate) fn unreadable(path: &Path, error: std::io::Error) -> Self {
        Self::new(path, None, format!("can't be read: {error}. Check the path and its permissions"))
    }
}

impl Game {
    /// The built-in game of that name, or else the game file at that path.
    ///
    /// # Errors
    /// If the file can't be read, has a fault, has an end that is plainly out of reach, or is a run.
    pub fn load(path: impl AsRef<Path>, catalogue: &Catalogue) -> Result<Self, FileError> {
        let path = path.as_ref();
        let definition = match built_in::find(&path.to_string_lossy()) {
            Some(game) => game.load(catalogue),
            None => GameFile::read(path)?.open_game(catalogue),
        }?;
        check_playable(&definition, path)?;
        Ok(definition.into())
    }
}

/// Refuses a new game that is too heavy, or that can't reach its end.
pub fn check_playable(game: &Definition, path: &Path) -> Result<(), FileError> {
    game.check_load().map_err(|cause| FileError::new(path, None, cause))?;
    game.check_end().map_err(|cause| FileError::new(path, game.end_line, cause))
}

/// The text of the game file at `path`, which has yet to be checked.
pub fn read_text(path: &Path) -> Result<String, FileError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes));
    read.map_err(|error| FileError::unreadable(path, error))?;
    text_of(path, &bytes).map(Cow::into_owned)
}

#[cfg(test)]
pub fn parse(path: &Path, bytes: &[u8], catalogue: &Catalogue) -> Result<Definition, FileError> {
    parse_text(path, &text_of(path, bytes)?, catalogue)
}

fn text_of<'a>(path: &Path, bytes: &'a [u8]) -> Result<Cow<'a, str>, FileError> {
    let refusal = |line, message| FileError::new(path, line, message);
    if is_recording(bytes) {
        Err(refusal(None, "this is a recording, not a game file: give it to `resume` or `replay`"))
    } else if bytes.len() as u64 > SIZE_LIMIT {
        Err(refusal(None, "a game file is at most 1 MiB: is this the right file?"))
    } else {
        decode(bytes)
            .map_err(|line| refusal(Some(line), "this is not UTF-8 text: save the file as UTF-8"))
    }
}

/// A recording starts with a JSON object that has a `format`. No TOML starts with a brace.
fn is_recording(bytes: &[u8]) -> bool {
    let (text, ..) = UTF_8.decode(bytes);
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    first_line.starts_with('{') && first_line.contains("\"format\"")
}

/// The single game that `source` describes. A run is refused.
pub fn parse_text(
    path: &Path,
    source: &str,
    catalogue: &Catalogue,
) -> Result<Definition, FileError> {
    GameFile::parse(path, source)?.open_game(catalogue)
}

/// UTF-8, or the UTF-16 that Windows tools write. The error is the line at fault.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, usize> {
    // A tool that knows no UTF-16 may have added a newline of one byte.
    let is_utf16 = Encoding::for_bom(bytes).is_some_and(|(encoding, _)| encoding != UTF_8);
    let stray = if is_utf16 { bytes.len() % 2 } else { 0 };
    match UTF_8.decode(&bytes[..bytes.len() - stray]) {
        (text, _, false) => Ok(text),
        (text, _, true) => {
            let good = text.chars().take_while(|&c| c != char::REPLACEMENT_CHARACTER);
            Err(1 + good.filter(|&c| c == '\n').count())
        }
    }
}

/// Finds the line, from 1, of a byte offset in `source`.
fn line_finder(source: &[u8]) -> impl Fn(usize) -> usize + use<> {
    let ends: Vec<_> = (0..source.len()).filter(|&offset| source[offset] == b'\n').collect();
    move |offset| 1 + ends.partition_point(|&end| end < offset)
}

pub(super) fn tree(source: &str) -> Result<Node, Problem> {
    let source = &source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let line_of = line_finder(source.as_bytes());
    if let Some(offset) = nesting::too_deep(source) {
        let message = "this is nested too deeply for a game: remove some brackets or dots".into();
        return Err(Problem { line: Some(line_of(offset)), message });
    }
    let table = DeTable::parse(source).map_err(|error| {
        let line = error.span().map(|span| line_of(span.start));
        let text = line.and_then(|line| source.lines().nth(line - 1)).unwrap_or_default();
        let invalid = || format!("{} is not valid TOML: {}", text::quoted(text), error.message());
        Problem { line, message: advice::on_line(text).map_or_else(invalid, String::from) }
    })?;
    Ok(Node::from_toml("", None, &DeValue::Table(table.into_inner()), &line_of))
}

/// A name for a game that gives none: that of its file.
pub(super) fn title(path: &Path) -> String {
    let stem = text::path(path.file_stem().unwrap_or_default().as_ref());
    let short: String = stem.chars().take(NAME_COLUMNS).collect();
    match text::clip(&short, NAME_COLUMNS) {
        // Some letters have no width, and a recording with such a name would be refused.
        title if title.contains(char::is_alphanumeric) && title.width() > 0 => title.into(),
        _ => "Game".into(),
    }
}
