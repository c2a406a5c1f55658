//! The game as one JSON object a line, for programs.

use std::io::{self, Write};

use serde::Serialize;

use super::{
    frame::{Ending, Frame, Setting},
    line_view::LineView,
    verdict, words,
};
use crate::{
    Board, MoleState, MoleView,
    analysis::Hint,
    game::{GameResult, Medal, Moment, Move, Preview, Seed, ShownEvent},
    text,
};

pub struct Json<W> {
    out: W,
    /// What has happened since the last line that had events.
    events: Vec<Event>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Line<'a> {
    Start {
        seed: Seed,
        game: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        daily: Option<String>,
    },
    Turn {
        turn: u64,
        points: i64,
        holes: Vec<Option<Mole<'a>>>,
        events: Vec<Event>,
    },
    Hit {
        turn: u64,
        hole: Move,
        points: i64,
        holes: Vec<Option<Mole<'a>>>,
        events: Vec<Event>,
    },
    Over {
        turns: u64,
        points: i64,
        knockouts: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        won: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        medal: Option<Medal>,
        #[serde(skip_serializing_if = "Option::is_none")]
        share: Option<String>,
        events: Vec<Event>,
    },
    Error {
        message: &'a str,
    },
    Hint {
        hole: Move,
        guess: bool,
        text: String,
    },
    Preview {
        hole: usize,
        points: serde_json::Value,
        certain: bool,
        text: String,
    },
    Help {
        text: String,
    },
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
    /// `None` for a hidden mole.
    hole: Option<usize>,
    text: String,
}

impl<W: Write> Json<W> {
    pub fn new(out: W) -> Self {
        Self { out, events: Vec::new() }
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
    fn is_for_people(&self) -> bool {
        false
    }

    fn start(&mut self, Setting { game, origin, .. }: &Setting, before: &Frame) -> io::Result<()> {
        self.events.extend(before.events.iter().map(event));
        let daily = origin.daily.map(|daily| daily.date.to_string());
        write_line(&mut self.out, &Line::Start { seed: origin.seed, game: game.name(), daily })
    }

    fn show(&mut self, _: &Setting, frame: &Frame, _: &[Preview]) -> io::Result<()> {
        self.events.extend(frame.events.iter().map(event));
        let Board { turn, points, ref holes, .. } = frame.board;
        let holes = holes.iter().map(|hole| hole.as_ref().map(mole)).collect();
        let mut events = || std::mem::take(&mut self.events);
        let line = match frame.moment {
            Moment::Turn => Line::Turn { turn, points, holes, events: events() },
            Moment::Swing(hole) => Line::Hit { turn, hole, points, holes, events: events() },
            Moment::Settled => return Ok(()),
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

    fn preview(&mut self, preview: &Preview) -> io::Result<()> {
        // Points that are sure stay a whole number, as everywhere else.
        let points = match preview.odds[..] {
            [(points, _)] => points.into(),
            _ => preview.points.into(),
        };
        let (hole, certain) = (preview.hole, preview.is_certain);
        write_line(
            &mut self.out,
            &Line::Preview { hole, points, certain, text: words::preview(preview) },
        )
    }

    fn help(&mut self, setting: &Setting, board: &Board, _: &[Preview]) -> io::Result<()> {
        let moves = words::moves_allowed(setting, board);
        let text = format!("{}\nSend {moves}.", words::briefing(setting, board));
        write_line(&mut self.out, &Line::Help { text })
    }

    fn over(&mut self, ending: Ending) -> io::Result<()> {
        let result @ GameResult { turns, points, knockouts, won } = ending.result();
        let (medal, events) = (ending.setting.medal(result), std::mem::take(&mut self.events));
        let share = verdict::share(ending, false).map(|lines| lines.join("\n"));
        write_line(
            &mut self.out,
            &Line::Over { turns, points, knockouts, won, medal, share, events },
        )
    }

    fn remark(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }
}

fn mole(mole: &MoleView) -> Mole<'_> {
    let MoleView { hit_points, turns_left, points, .. } = *mole;
    let state = if mole.state == MoleState::Hit { "hit" } else { "active" };
    Mole { kind: mole.kind.name(), state, hit_points, turns_left, points }
}

fn event(event: &ShownEvent) -> Event {
    Event { event: event.name, hole: event.hole, text: event.text.clone() }
}
