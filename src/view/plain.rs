//! The game in sentences, with no escape codes and no pictures: it has to read well aloud.

use std::io::{self, Write};

use super::{Frame, LineView, Moment, words};
use crate::{
    MoleState,
    analysis::{Hint, Review},
    game::{Board, Seed, Seen},
    text::count,
};

pub struct Plain<W> {
    out: W,
    name: String,
    seed: Seed,
    /// In a replay: what each move cost.
    review: Option<Review>,
}

impl<W: Write> Plain<W> {
    pub fn new(out: W, name: &str, seed: Seed, review: Option<Review>) -> Self {
        Self { out, name: name.into(), seed, review }
    }

    fn say(&mut self, text: impl std::fmt::Display) -> io::Result<()> {
        writeln!(self.out, "{text}")?;
        self.out.flush()
    }

    fn verdict(&self, turn: u64) -> Option<String> {
        let turn = self.review.as_ref()?.turns.get(turn as usize - 1)?;
        Some(format!("{}.", words::verdict(turn)))
    }
}

impl<W: Write> LineView for Plain<W> {
    fn show(&mut self, Frame { moment, board, events }: &Frame) -> io::Result<()> {
        let mut lines: Vec<_> = events.iter().map(ToString::to_string).collect();
        match moment {
            Moment::Start => {
                let title = format!("Whac-A-Mole: {}. Seed {}.", self.name, self.seed);
                lines = vec![title, words::briefing(board)];
            }
            Moment::Turn => {
                lines.insert(0, format!("\n{}", status(board)));
                lines.extend(holes("Before the swing", board));
            }
            Moment::Swing(swing) => {
                let act = swing.map_or("You wait.".into(), |hole| format!("You swing at {hole}."));
                lines.insert(0, act);
                let heading = format!("After it you have {}", count(board.points, "point"));
                lines.extend(swing.iter().flat_map(|_| holes(&heading, board)));
                lines.extend(self.verdict(board.turn));
            }
            Moment::Settled => {}
            Moment::Over => lines.push(format!("\nGame over. {}", knockouts(board))),
        }
        if lines.is_empty() { Ok(()) } else { self.say(lines.join("\n")) }
    }

    fn prompt(&mut self, board: &Board) -> io::Result<()> {
        self.say(format!("Which hole? 0 to {}, w to wait, ? for help.", board.last_hole()))
    }

    fn refuse(&mut self, message: &str) -> io::Result<()> {
        self.say(format!("Sorry, {message}."))
    }

    fn hint(&mut self, hint: &Hint) -> io::Result<()> {
        self.say(format!("Hint: {hint}."))
    }

    fn help(&mut self, board: &Board) -> io::Result<()> {
        let moves = words::moves_allowed(board.last_hole());
        let now = holes("Now", board).join("\n");
        self.say(format!("{}\nType {moves}.\n{now}", words::briefing(board)))
    }

    fn leave(&mut self, farewell: &str) -> io::Result<()> {
        self.say(farewell)
    }
}

/// `Turn 3 of 20. Points 4.`
fn status(board: &Board) -> String {
    let sentence = |counter: words::Counter| {
        let target = counter.target.map(|target| format!(" of {target}")).unwrap_or_default();
        format!("{} {}{target}.", counter.label, counter.value)
    };
    words::counters(board, board.turn).into_iter().map(sentence).collect::<Vec<_>>().join(" ")
}

fn holes(heading: &str, board: &Board) -> Vec<String> {
    let up: Vec<_> =
        board.up().map(|(hole, mole)| format!("  Hole {hole}: {}.", sight(mole))).collect();
    let heading =
        if up.is_empty() { format!("{heading}: nobody is up.") } else { format!("{heading}:") };
    [vec![heading], up].concat()
}

fn sight(mole: &Seen) -> String {
    if mole.is_knocked_out {
        return format!("{}, knocked out", mole.kind);
    }
    let mut parts = vec![mole.kind.to_string()];
    parts.extend((mole.state == MoleState::Hit).then(|| "hit".into()));
    parts.push(count(mole.points, "point"));
    parts.extend((mole.kind.hit_points() > 1).then(|| count(mole.hit_points, "hit point")));
    parts.push(format!("{} left", count(mole.turns_left, "turn")));
    parts.join(", ")
}

fn knockouts(board: &Board) -> String {
    let mut kinds = board.kinds();
    kinds.retain(|kind| kind.knockouts > 0);
    let counts: Vec<_> =
        kinds.iter().map(|kind| format!("{} {}", kind.knockouts, kind.kind)).collect();
    if counts.is_empty() {
        "No knockouts.".into()
    } else {
        format!("Knockouts: {}.", counts.join(", "))
    }
}
