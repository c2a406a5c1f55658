//! What a typed line asks for.

use std::io::{self, BufRead, Read};

use crate::{files::file::SIZE_LIMIT, game::Move, session::Request, text};

pub enum TypedLine {
    Request(Request),
    Preview(Move),
    /// Takes back a step of a choice.
    Back,
    Hint,
    Help,
    /// What is wrong with the line.
    Faulty(String),
}

/// Reads one line. Returns `None` if the player quits, or if the input has ended.
pub fn read(input: &mut impl BufRead) -> io::Result<Option<TypedLine>> {
    let mut line = Vec::new();
    Ok(match input.take(SIZE_LIMIT + 1).read_until(b'\n', &mut line)? as u64 {
        0 => None,
        1..=SIZE_LIMIT => parse(&line).unwrap_or_else(|cause| Some(TypedLine::Faulty(cause))),
        _ => {
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            Some(TypedLine::Faulty("that line is over 1 MiB".into()))
        }
    })
}

fn parse(line: &[u8]) -> Result<Option<TypedLine>, String> {
    let line = str::from_utf8(line).map_err(|_| "that line is not UTF-8 text")?;
    let line = line.trim_start_matches('\u{feff}').trim();
    let swing = |word: &str| match (word, word.parse()) {
        ("w" | "wait", _) => Ok(None),
        (_, Ok(hole)) if !word.starts_with('+') => Ok(Some(hole)),
        _ => Err(format!("{} is no move", text::quoted(line))),
    };
    Ok(Some(match line.to_ascii_lowercase().as_str() {
        "" => return Err("that line is empty".into()),
        "?" | "help" => TypedLine::Help,
        "b" | "back" => TypedLine::Back,
        "h" | "hint" => TypedLine::Hint,
        "q" | "quit" => return Ok(None),
        "u" | "undo" => TypedLine::Request(Request::Undo),
        "r" | "restart" => TypedLine::Request(Request::Restart),
        other => match other.strip_prefix("preview").or(other.strip_prefix('p')) {
            Some(rest) => TypedLine::Preview(swing(rest.trim())?),
            None => TypedLine::Request(Request::Move(swing(other)?)),
        },
    }))
}
