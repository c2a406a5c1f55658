//! The game in sentences, with no escape codes and no pictures: it has to read well aloud.

use std::io::{self, Write};

use super::{
    frame::{Ending, Frame, Setting},
    line_view::LineView,
    verdict, words,
};
use crate::{
    Board, MoleView,
    analysis::Hint,
    game::{Moment, Preview},
    text::count,
};

pub struct Plain<W> {
    out: W,
    has_prompted: bool,
}

impl<W: Write> Plain<W> {
    pub fn new(out: W) -> Self {
        Self { out, has_prompted: false }
    }

    fn say(&mut self, lines: impl IntoIterator<Item = String>) -> io::Result<()> {
        let text: String = lines.into_iter().map(|line| line + "\n").collect();
        self.out.write_all(text.as_bytes())?;
        self.out.flush()
    }
}

impl<W: Write> LineView for Plain<W> {
    fn is_for_people(&self) -> bool {
        true
    }

    fn start(&mut self, setting: &Setting, Frame { board, .. }: &Frame) -> io::Result<()> {
        let mut title =
            format!("Whac-A-Mole: {}. Seed {}.", setting.game.name(), setting.origin.seed);
        title.extend(setting.origin.daily.map(|daily| {
            let practice = if daily.is_practice { ", for practice" } else { "" };
            format!(" The daily game of {}{practice}.", daily.date)
        }));
        self.say([title, words::briefing(setting, board)])
    }

    /// The board is read once a turn, and what it shows anyway is not told as well.
    fn show(&mut self, setting: &Setting, frame: &Frame, previews: &[Preview]) -> io::Result<()> {
        let Frame { moment, board, events } = frame;
        let is_routine = |name| matches!(name, "popped_up" | "hid");
        let news =
            events.iter().filter(|event| !is_routine(event.name)).map(|event| event.text.clone());
        let (before, after) = match moment {
            Moment::Turn => (Some(format!("\n{}", status(setting, board))), holes(board, previews)),
            Moment::Swing(None) => (Some("You wait.".into()), Vec::new()),
            Moment::Swing(Some(hole)) => {
                let scores: Vec<_> = events.iter().filter_map(|event| event.knockout).collect();
                let total = scores.iter().map(|&points| i128::from(points)).sum::<i128>();
                let total = (scores.len() > 1)
                    .then(|| format!("{} knockouts: {total:+} in all.", scores.len()));
                (Some(format!("You swing at {hole}.")), Vec::from_iter(total))
            }
            Moment::Settled => Default::default(),
        };
        self.say(before.into_iter().chain(news).chain(after))
    }

    fn prompt(&mut self, board: &Board) -> io::Result<()> {
        let how = format!(" 0 to {}, w to wait, ? for help.", board.last_hole());
        let has_prompted = std::mem::replace(&mut self.has_prompted, true);
        self.say([format!("Which hole?{}", if has_prompted { "" } else { &how })])
    }

    fn refuse(&mut self, message: &str) -> io::Result<()> {
        self.say([format!("Sorry, {message}.")])
    }

    fn hint(&mut self, hint: &Hint) -> io::Result<()> {
        self.say([format!("Hint: {hint}.")])
    }

    fn preview(&mut self, preview: &Preview) -> io::Result<()> {
        let notes = preview.notes.iter().map(|note| format!("Note: {note}."));
        self.say([words::preview(preview)].into_iter().chain(notes))
    }

    fn help(&mut self, setting: &Setting, board: &Board, previews: &[Preview]) -> io::Result<()> {
        let moves = format!("Type {}.", words::moves_allowed(setting, board));
        self.say([words::briefing(setting, board), moves, status(setting, board)])?;
        self.say(holes(board, previews))
    }

    fn over(&mut self, ending: Ending) -> io::Result<()> {
        let mut lines =
            vec![format!("\n{}. {}", verdict::headline(ending), knockouts(ending.board))];
        lines.extend(verdict::medal(ending));
        lines.extend(verdict::comparison(ending).map(|(text, _)| text + "."));
        if let Some(review) = ending.review.filter(|_| ending.setting.game.puzzle().is_none()) {
            lines.push(format!("{}. {}", verdict::split(review), verdict::on_par(review)));
            let costliest = review.costliest().into_iter().next();
            lines.extend(
                costliest.map(|turn| format!("Costliest: {}.", verdict::turn(turn, review))),
            );
        }
        self.say(lines.into_iter().chain(verdict::share(ending, false).into_iter().flatten()))
    }

    fn remark(&mut self, text: &str) -> io::Result<()> {
        self.say([text.into()])
    }
}

/// `Turn 3 of 20. Points 4.`
fn status(setting: &Setting, board: &Board) -> String {
    let sentence = |counter: words::Counter| {
        let target = counter.target.map(|target| format!(" of {target}")).unwrap_or_default();
        format!("{} {}{target}.", counter.label, counter.value)
    };
    let counters = words::counters(&setting.game, board, board.turn).into_iter().map(sentence);
    let medal = words::next_medal(&setting.game, board).map(|medal| medal + ".");
    counters.chain(medal).collect::<Vec<_>>().join(" ")
}

fn holes(board: &Board, previews: &[Preview]) -> Vec<String> {
    let line = |(hole, mole): (usize, &MoleView)| {
        let preview = previews.iter().find(|preview| preview.hole == hole);
        let mark = preview.filter(|_| !mole.is_knocked_out).and_then(|preview| mark(mole, preview));
        format!("  Hole {hole}: {}.{}", sight(board, mole), mark.unwrap_or_default())
    };
    let lines: Vec<_> = board.up().map(line).collect();
    if lines.is_empty() { vec!["Nobody is up.".into()] } else { lines }
}

fn sight(board: &Board, mole: &MoleView) -> String {
    if mole.is_knocked_out {
        return format!("{}, knocked out", mole.kind);
    }
    let mut parts = vec![format!("{}{}", if board.is_new(mole) { "new " } else { "" }, mole.kind)];
    parts.push(count(mole.points, "point"));
    parts.extend((mole.kind.hit_points() > 1).then(|| count(mole.hit_points, "hit point")));
    parts.push(format!("{} left", count(mole.turns_left, "turn")));
    parts.join(", ")
}

/// What a swing does, where that is not to score the mole's own worth.
fn mark(mole: &MoleView, preview: &Preview) -> Option<String> {
    let scores = format!("scores {}", words::odds(preview));
    let fact = match (preview.can_hurt, &preview.odds[..]) {
        (false, [(0, _)]) => "would not hurt it".into(),
        (false, _) => format!("would not hurt it, and {scores}"),
        (true, &[(points, _)]) if points == mole.points => return None,
        (true, _) => scores,
    };
    Some(format!(" A swing {fact}."))
}

fn knockouts(board: &Board) -> String {
    let mut kinds = board.kinds(&[]);
    kinds.retain(|kind| kind.knockouts > 0);
    let counts: Vec<_> =
        kinds.iter().map(|kind| format!("{} {}", kind.knockouts, kind.kind)).collect();
    if counts.is_empty() {
        "No knockouts.".into()
    } else {
        format!("Knockouts: {}.", counts.join(", "))
    }
}
