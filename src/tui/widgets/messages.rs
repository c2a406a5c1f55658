//! The rows under the field. From the top: the log with its receipts, what there is to do, the
//! receipt of the aimed move, and a hint or whatever else needs saying.

use super::sum::Sum;
use crate::{
    game::{Moment, Receipt},
    tui::{
        log::{LogEntry, receipt_label},
        prelude::*,
    },
    view::{run, words},
};

const WELCOME: &str = "Whack a mole by its hole's number. Nothing happens until you move.";
const GOAL_REACHED: &str = "Goal reached: it counts at the end of the turn.";
const MORE: &str = "… l shows the rest";

pub struct Messages<'a> {
    pub view: &'a GameView,
    /// The note on the aimed move, if the ring has no room for it.
    pub note: Option<String>,
}

/// One of the messages. Each can make do with fewer rows than it would like.
#[derive(Default)]
enum Part {
    #[default]
    Absent,
    /// A receipt after its label. With too few rows, its smallest terms are merged.
    Sum([Span<'static>; 2], Sum),
    /// Sentences of the log after a margin. With too few rows, they are cut and marked as cut.
    Story(Span<'static>, String, Style),
    /// Lines that are shown either whole or not at all.
    Whole(Vec<Line<'static>>),
}

/// The parts of one entry of the log.
#[derive(Default)]
struct EntryParts {
    /// The receipt of the player's swing or, if that needs none, the story, which starts with it.
    own_move: Part,
    turn_end: Part,
    next_start: Part,
    /// The story, unless it is in `own_move`.
    story: Part,
}

impl Widget for Messages<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (view, columns, rows) = (self.view, area.width, usize::from(area.height));
        let mut entries = view.log.entries().rev();
        let latest = match (entries.next(), view.show.picture()) {
            // The log would give away how a chain ends, so the sum so far stands in for it.
            (Some(entry), Some(picture)) if picture.is_chain => {
                let so_far = Part::sum(margin(entry), picture.moment, Sum::so_far(picture));
                EntryParts { own_move: so_far, ..EntryParts::default() }
            }
            (entry, _) => entry.map(|entry| EntryParts::of(entry, PLAIN)).unwrap_or_default(),
        };
        let mut status = self.status(columns);
        status.truncate(if view.log.has_a_move() && rows > 2 { rows - 1 } else { rows });
        let [aim, aim_end] = self.aimed_receipts();
        let task = Part::Whole(wrap(&self.task().unwrap_or_default(), columns, STRONG));
        let EntryParts { own_move, turn_end, next_start, story } = latest;

        // The parts take turns at the rows that are left, each up to a limit.
        let parts = [own_move, turn_end, next_start, story, task, aim, aim_end];
        let [own_move, turn_end, next_start, story, task, aim, aim_end] = [0, 1, 2, 3, 4, 5, 6];
        let first_turns = [(own_move, 1), (aim, 2), (own_move, 2), (task, rows), (turn_end, 1)];
        let later_turns = [aim_end, next_start, aim, own_move, turn_end, story];
        let turns = first_turns.into_iter().chain([(aim_end, 1), (next_start, 1)]);
        let (mut shown, mut room) = (parts.each_ref().map(|_| Vec::new()), rows - status.len());
        for (part, limit) in turns.chain(later_turns.map(|part| (part, rows))) {
            room += shown[part].len();
            shown[part] = parts[part].lines(columns, room.min(limit));
            room -= shown[part].len();
        }

        let is_first_round = view.setting.round.as_ref().is_none_or(|round| round.number == 1);
        let welcome = (self.is_start() && is_first_round).then(|| wrap(WELCOME, columns, FAINT));
        let earlier = entries.map(|entry| EntryParts::of(entry, FAINT).in_brief(columns));
        let fits = |lines: &Vec<_>| room.checked_sub(lines.len()).map(|left| room = left).is_some();
        let earlier = Vec::from_iter(earlier.chain(welcome).take_while(fits));
        // The aimed move keeps to the last rows, so that the log stays in place as the aim moves.
        let (log, ahead) = shown.split_at(aim);
        let gap = [vec![Line::default(); room]];
        let lines = earlier.iter().rev().chain(log).chain(&gap).chain(ahead).chain([&status]);
        let lines = lines.flatten().cloned();
        Paragraph::new(Vec::from_iter(lines)).render(area, buffer);
    }
}

impl Messages<'_> {
    fn is_start(&self) -> bool {
        !self.view.log.has_a_move() && self.view.flag.is_none()
    }

    /// A puzzle's task, or a round's until its first move.
    fn task(&self) -> Option<String> {
        let setting = &self.view.setting;
        let of_round = setting.round.as_ref().filter(|_| self.is_start()).map(run::task);
        words::task(&setting.game).map(String::from).or(of_round)
    }

    /// The lines that come before all others.
    fn status(&self, columns: u16) -> Vec<Line<'static>> {
        let view = self.view;
        let typing = format!("Whack hole {}_  (Enter to swing)", view.typed);
        let notice = if view.typed.is_empty() { view.notice.as_ref() } else { Some(&typing) };
        let is_goal_reached = words::target(&view.board).is_some_and(|it| it.done >= it.target);
        let standing = match view.round_was_won() {
            Some(true) => ("Round cleared! Enter goes on.", GOOD),
            Some(false) => ("The goal was missed. Enter goes on.", BAD),
            None if is_goal_reached && view.picture().is_none() => (GOAL_REACHED, GOOD),
            None => ("", PLAIN),
        };
        let notice = (notice.map_or("", String::as_str), ACCENT);
        let note = (self.note.as_deref().unwrap_or_default(), STRONG);
        [standing, notice, note]
            .into_iter()
            .flat_map(|(text, style)| wrap(text, columns, style))
            .collect()
    }

    /// The receipts of the aimed move and of the turn's end after it, where chance plays no part.
    fn aimed_receipts(&self) -> [Part; 2] {
        let Some(preview) = self.view.preview_of(self.view.aim) else { return Default::default() };
        let part = |margin, label: String, receipt: &Option<Receipt>| {
            let label = [Span::styled(margin, ACCENT), Span::styled(label, STRONG)];
            receipt.as_ref().and_then(Sum::of).map_or(Part::Absent, |sum| Part::Sum(label, sum))
        };
        let hole = preview.swing.map(|hole| format!("Aimed at {hole}:"));
        [
            part(" ►  ", hole.unwrap_or("If you wait:".into()), &preview.receipt),
            part(" ►  ", "This turn's end:".into(), &preview.end.receipt),
        ]
    }
}

impl EntryParts {
    fn of(entry: &LogEntry, style: Style) -> Self {
        let blank = || Span::raw(" ".repeat(margin(entry).width()));
        let story = |margin, style| Part::Story(margin, entry.story(|part| &part.in_short), style);
        let (own_move, story) = match Sum::of(&entry.swing.receipt) {
            None => (story(margin(entry), style), Part::Absent),
            sum => (Part::sum(margin(entry), Moment::Swing(None), sum), story(blank(), FAINT)),
        };
        let turn_end = Part::sum(blank(), Moment::Settled, Sum::of(&entry.turn_end.receipt));
        let next_start = Part::sum(blank(), Moment::Turn, Sum::of(&entry.next_start.receipt));
        Self { own_move, turn_end, next_start, story }
    }

    /// The lines of an earlier turn, in which the receipts stand for the story of a long swing.
    fn in_brief(&self, columns: u16) -> Vec<Line<'static>> {
        let parts = [&self.own_move, &self.turn_end, &self.next_start];
        let mut lines =
            Vec::from_iter(parts.into_iter().flat_map(|part| part.lines(columns, usize::MAX)));
        lines.iter_mut().flat_map(|line| &mut line.spans).for_each(|span| span.style = FAINT);
        lines
    }
}

impl Part {
    /// The receipt of a part of a turn that has been played.
    fn sum(margin: Span<'static>, moment: Moment, sum: Option<Sum>) -> Self {
        sum.map_or(Self::Absent, |sum| Self::Sum([margin, receipt_label(moment).into()], sum))
    }

    /// At most `rows` lines.
    fn lines(&self, columns: u16, rows: usize) -> Vec<Line<'static>> {
        let lines = match self {
            Self::Absent => Vec::new(),
            Self::Sum(label, sum) => sum.lines(label, columns, rows),
            Self::Story(_, text, _) if text.is_empty() || rows == 0 => Vec::new(),
            Self::Story(margin, text, style) => {
                cut(wrap_beside(margin.clone(), text, columns, *style), columns, rows)
            }
            Self::Whole(lines) => lines.clone(),
        };
        if lines.len() <= rows { lines } else { Vec::new() }
    }
}

/// The first `rows` of the story in `lines`. If there were more, the last one says so.
fn cut(mut lines: Vec<Line<'static>>, columns: u16, rows: usize) -> Vec<Line<'static>> {
    if lines.len() > rows {
        lines.truncate(rows);
        // A story in one row keeps that row for the player's own move.
        let mark = if rows > 1 { MORE } else { "…" };
        let [margin, text] = &mut lines[rows - 1].spans[..] else { return lines };
        let room = columns.saturating_sub(width(&margin.content) + width(mark));
        let kept = wrap(&text.content, room, text.style).swap_remove(0);
        text.content = kept.to_string().trim_end_matches('.').to_owned().into();
        lines[rows - 1].push_span(Span::styled(mark, FAINT));
    }
    lines
}

fn margin(entry: &LogEntry) -> Span<'static> {
    Span::styled(entry.margin(), FAINT)
}
