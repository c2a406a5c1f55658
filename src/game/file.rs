//! Game files as people really save them: from bytes on disk to parsed TOML.

use std::{fs::File, io::Read, path::Path};

use toml::de::{DeTable, DeValue};

use super::{
    Catalogue, Definition,
    node::{Node, Problem},
    read,
};
use crate::text;

/// The most bytes in a game file, a line of a recording or a line of input.
pub const SIZE_LIMIT: u64 = 1 << 20;

/// Why a game file is refused: `file:line: cause and mend`.
#[derive(Debug, thiserror::Error)]
#[error("{file}{}: {message}", line.map_or(String::new(), |line| format!(":{line}")))]
pub struct FileError {
    file: String,
    line: Option<usize>,
    message: String,
}

impl FileError {
    pub fn new(path: &Path, line: Option<usize>, message: impl AsRef<str>) -> Self {
        Self { file: text::path(path), line, message: text::printable(message.as_ref()) }
    }

    pub fn unreadable(path: &Path, error: std::io::Error) -> Self {
        Self::new(path, None, format!("can't be read: {error}. Check the path and its permissions"))
    }
}

pub fn load(path: &Path, catalogue: &Catalogue) -> Result<Definition, FileError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes));
    read.map_err(|error| FileError::unreadable(path, error))?;
    parse(path, &bytes, catalogue)
}

pub fn parse(path: &Path, bytes: &[u8], catalogue: &Catalogue) -> Result<Definition, FileError> {
    if bytes.len() as u64 > SIZE_LIMIT {
        return Err(FileError::new(
            path,
            None,
            "a game file is at most 1 MiB: is this the right file?",
        ));
    }
    let source = decode(bytes).map_err(|line| {
        FileError::new(path, line, "this is not UTF-8 text: save the file as UTF-8")
    })?;
    let source = source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let definition =
        tree(&source).and_then(|root| read::definition(&root, &title(path), catalogue));
    definition.map_err(|Problem { at, message }| {
        FileError::new(path, at.map(|at| line_at(source.as_bytes(), at)), message)
    })
}

/// UTF-8, or the UTF-16 that Windows tools write. The error has the line at fault, if known.
fn decode(bytes: &[u8]) -> Result<String, Option<usize>> {
    let unit: fn([u8; 2]) -> u16 = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => {
            let text = str::from_utf8(bytes).map(String::from);
            return text.map_err(|error| Some(line_at(bytes, error.valid_up_to())));
        }
    };
    let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
    String::from_utf16(&units).map_err(|_| None)
}

fn line_at(source: &[u8], offset: usize) -> usize {
    1 + source.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}

fn tree(source: &str) -> Result<Node, Problem> {
    match DeTable::parse(source) {
        Ok(table) => Ok(Node::from_toml("", None, &DeValue::Table(table.into_inner()))),
        Err(error) => {
            let at = error.span().map(|span| span.start);
            let line = at.and_then(|at| source.lines().nth(line_at(source.as_bytes(), at) - 1));
            let line = line.unwrap_or_default();
            let message = match likely_cause(line) {
                Some(cause) => cause.into(),
                None => format!("{} is not valid TOML: {}", text::quoted(line), error.message()),
            };
            Err(Problem { at, message })
        }
    }
}

/// What word processors, keyboards and habit do to a line that then fails to parse.
fn likely_cause(line: &str) -> Option<&'static str> {
    // What is in straight quotes or a comment can't be at fault, but for a backslash.
    let bare: String = line.split('"').step_by(2).collect();
    let bare = bare.split('#').next().unwrap_or_default();
    let value = bare.rsplit('=').next().unwrap_or_default().trim();
    let is_number = |text: &str| text.parse::<i64>().is_ok();
    let is_unclosed = line.matches('"').count() % 2 == 1;
    let quotes = if is_unclosed { line } else { bare };
    Some(if quotes.contains(['“', '”', '„', '‘', '’', '«', '»']) {
        "this line has curly quotes: use straight ones (\")"
    } else if bare.contains(|c: char| c.is_whitespace() && !c.is_ascii()) {
        "this line has a no-break space or another special one: use plain spaces"
    } else if bare.contains(text::is_unprintable) && !bare.contains('\t') {
        "this line has an invisible character: type it again, and save the file as UTF-8"
    } else if bare.contains(['−', '–', '—']) {
        "this line has a dash where a minus belongs: use a plain hyphen (-)"
    } else if ["True", "TRUE", "False", "FALSE"].contains(&value) {
        "true and false are written in lower case"
    } else if (value.trim_end_matches([' ', '}', ']']).split_once(','))
        .is_some_and(|(whole, rest)| is_number(whole) && is_number(rest))
    {
        "this number has a comma: write 0.5 or 1000"
    } else if line.contains('\\') && !bare.contains('\\') {
        "a backslash in double quotes starts an escape: put the text in single quotes (')"
    } else {
        return None;
    })
}

/// A name for a game that gives none: that of its file.
fn title(path: &Path) -> String {
    let stem = text::path(path.file_stem().unwrap_or_default().as_ref());
    let short: String = stem.chars().take(read::NAME_COLUMNS).collect();
    match text::clip(&short, read::NAME_COLUMNS) {
        title if title.contains(char::is_alphanumeric) => title.into(),
        _ => "Game".into(),
    }
}
