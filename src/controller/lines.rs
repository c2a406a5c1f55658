//! Playing by lines of text, for the plain and the JSON view.

use std::io::{self, BufRead, Read, Write};

use super::session::{PlayError, Player, Request, Session};
use crate::{
    analysis::Hint,
    game::{Board, Move, file::SIZE_LIMIT},
    text,
    threads::Job,
    view::{Frame, LineView, words},
};

pub struct LinePlayer<'a> {
    pub view: Box<dyn LineView + 'a>,
    pub moves: Moves<'a>,
}

pub enum Moves<'a> {
    Typed(Box<dyn BufRead + 'a>),
    Recorded(std::slice::Iter<'a, Move>),
}

#[derive(Debug, PartialEq, Eq)]
enum Command {
    Request(Request),
    Help,
}

impl LinePlayer<'_> {
    pub fn play(mut self, mut session: Session) -> Result<(), PlayError> {
        session.play(&mut self)?;
        Ok(self.view.leave(&session.farewell())?)
    }
}

impl Player for LinePlayer<'_> {
    fn show(&mut self, frame: Frame) -> io::Result<()> {
        self.view.show(&frame)
    }

    fn ask(&mut self, board: &Board) -> io::Result<Request> {
        let input = match &mut self.moves {
            Moves::Recorded(moves) => {
                return Ok(moves.next().map_or(Request::Leave, |&m| Request::Move(m)));
            }
            Moves::Typed(input) => input,
        };
        loop {
            self.view.prompt(board)?;
            let mut line = Vec::new();
            if input.take(SIZE_LIMIT + 1).read_until(b'\n', &mut line)? == 0 {
                return Ok(Request::Leave);
            }
            match parse(&line) {
                Ok(Command::Request(request)) => return Ok(request),
                Ok(Command::Help) => self.view.help(board)?,
                Err(cause) => {
                    let allowed = words::moves_allowed(board.last_hole());
                    self.view.refuse(&format!("{cause}: type {allowed}"))?;
                }
            }
            if line.len() as u64 > SIZE_LIMIT && !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
        }
    }

    fn refuse(&mut self, reason: &str) -> io::Result<()> {
        self.view.refuse(reason)
    }

    fn advise(&mut self, hint: Job<Hint>) -> io::Result<()> {
        self.view.hint(&hint.wait())
    }

    fn warn(&mut self, warning: &str) {
        // With standard error gone too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{warning}");
    }
}

fn parse(line: &[u8]) -> Result<Command, String> {
    if line.len() as u64 > SIZE_LIMIT {
        return Err("that line is over 1 MiB".into());
    }
    let line = str::from_utf8(line).map_err(|_| "that line is not UTF-8 text")?;
    let line = line.trim_start_matches('\u{feff}').trim();
    Ok(Command::Request(match line.to_ascii_lowercase().as_str() {
        "" => return Err("that line is empty".into()),
        "?" | "help" => return Ok(Command::Help),
        "w" | "wait" => Request::Move(None),
        "h" | "hint" => Request::Hint,
        "q" | "quit" => Request::Leave,
        other => {
            let hole = other.parse().ok().filter(|_| !other.starts_with('+'));
            Request::Move(Some(hole.ok_or_else(|| format!("{} is no move", text::quoted(line)))?))
        }
    }))
}
