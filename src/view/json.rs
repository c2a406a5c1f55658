//! The game as one JSON object a line, for programs.

use std::io::{self, Write};

use serde::Serialize;

use super::{Frame, LineView, Moment, words};
use crate::{
    MoleState,
    analysis::Hint,
    events::EventAt,
    game::{Board, Move, Seed, Seen},
    text,
};

pub struct Json<W> {
    out: W,
    name: String,
    seed: Seed,
    /// What has happened since the last line that had events.
    events: Vec<Event>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Line<'a> {
    Start { seed: Seed, game: &'a str },
    Turn { turn: u64, points: i64, holes: Vec<Option<Mole<'a>>>, events: Vec<Event> },
    Hit { turn: u64, hole: Move, points: i64, holes: Vec<Option<Mole<'a>>>, events: Vec<Event> },
    Over { turns: u64, points: i64, knockouts: u64, events: Vec<Event> },
    Error { message: &'a str },
    Hint { hole: Move, guess: bool, text: String },
    Help { text: String },
}

#[derive(Serialize)]
struct Mole<'a> {
    kind: &'a str,
    state: &'static str,
    hit_points: u32,
    turns_left: u32,
    points: i64,
}

#[derive(Serialize)]
struct Event {
    event: &'static str,
    hole: usize,
    text: String,
}

impl<W: Write> Json<W> {
    pub fn new(out: W, name: &str, seed: Seed) -> Self {
        Self { out, name: name.into(), seed, events: Vec::new() }
    }
}

/// Writes `value` as one line, and flushes it.
pub fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let mut line = String::new();
    for c in serde_json::to_string(value)?.chars() {
        // JSON allows some characters unescaped that a terminal would act on.
        if text::is_unprintable(c) {
            line += &format!("\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    line.push('\n');
    out.write_all(line.as_bytes())?;
    out.flush()
}

impl<W: Write> LineView for Json<W> {
    fn show(&mut self, Frame { moment, board, events }: &Frame) -> io::Result<()> {
        self.events.extend(events.iter().map(event));
        let Board { turn, points, .. } = *board;
        let holes = board.holes.iter().map(|hole| hole.as_ref().map(mole)).collect();
        let mut events = || std::mem::take(&mut self.events);
        let line = match *moment {
            Moment::Start => Line::Start { seed: self.seed, game: &self.name },
            Moment::Turn => Line::Turn { turn, points, holes, events: events() },
            Moment::Swing(hole) => Line::Hit { turn, hole, points, holes, events: events() },
            Moment::Settled => return Ok(()),
            Moment::Over => {
                let (turns, knockouts) = (board.turns_played(), board.knockouts());
                Line::Over { turns, points, knockouts, events: events() }
            }
        };
        write_line(&mut self.out, &line)
    }

    /// The line before is the prompt.
    fn prompt(&mut self, _: &Board) -> io::Result<()> {
        Ok(())
    }

    fn refuse(&mut self, message: &str) -> io::Result<()> {
        write_line(&mut self.out, &Line::Error { message })
    }

    fn hint(&mut self, hint: &Hint) -> io::Result<()> {
        let line = Line::Hint { hole: hint.swing, guess: hint.is_guess, text: hint.to_string() };
        write_line(&mut self.out, &line)
    }

    fn help(&mut self, board: &Board) -> io::Result<()> {
        let moves = words::moves_allowed(board.last_hole());
        let text = format!("{}\nSend {moves}.", words::briefing(board));
        write_line(&mut self.out, &Line::Help { text })
    }

    /// A game that was left has no last line.
    fn leave(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }
}

fn mole(mole: &Seen) -> Mole<'_> {
    let Seen { hit_points, turns_left, points, .. } = *mole;
    let state = if mole.state == MoleState::Hit { "hit" } else { "active" };
    Mole { kind: mole.kind.name(), state, hit_points, turns_left, points }
}

fn event(event: &EventAt) -> Event {
    Event { event: event.name(), hole: event.hole(), text: event.to_string() }
}
