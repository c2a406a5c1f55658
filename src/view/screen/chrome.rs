//! The frame that the screens share: a header, rules and key hints.

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, fit, row, width},
    theme::{ACCENT, FAINT, STRONG, ink},
};
use crate::{
    Colour, Progress,
    game::Board,
    recording::{Rank, Recording},
    text::{clip, count},
    view::words::{self, Counter},
};

pub const TITLE: &str = "WHAC-A-MOLE";

/// The best earlier game under the same rules.
#[derive(Clone)]
pub struct Best {
    pub rank: Rank,
    /// `23` or `12 turns`, with a star for a marked game.
    pub figure: String,
}

impl Best {
    pub fn of(recording: &Recording) -> Self {
        let figure = if recording.counts_points() {
            recording.points.to_string()
        } else {
            count(recording.turns(), "turn")
        };
        let star = if recording.marks().is_empty() { "" } else { "*" };
        Self { rank: recording.rank(), figure: figure + star }
    }
}

/// The top row. The counters always show; the rest gives way as the window narrows.
pub fn header(
    canvas: &mut Canvas,
    area: Rect,
    name: &str,
    board: &Board,
    turn: u64,
    best: Option<&Best>,
) {
    let area = row(area, 0).inner(Margin::new(1, 0));
    let mut right = counters(board, turn, usize::MAX);
    if right.width() > usize::from(area.width) + 2 {
        right = counters(board, turn, 1);
    }
    let mut room = area.width.saturating_sub(right.width() as u16);
    let mut claim = |columns: u16| (room >= columns).then(|| room -= columns).is_some();

    let mut left = Line::default();
    if claim(width(name).min(14) + 2) {
        let best = best.map(|best| format!("Best {}  ", best.figure));
        right.extend(best.filter(|best| claim(width(best))).map(|best| Span::styled(best, FAINT)));
        let bar_columns = if area.width >= 100 { 20 } else { 10 };
        let progress = board.progress.filter(|_| claim(bar_columns));
        right.extend(progress.into_iter().flat_map(|progress| bar(progress, bar_columns)));
        if claim(width(name).saturating_sub(14) + width(TITLE) + 2) {
            left.push_span(Span::styled(format!("{TITLE}  "), ACCENT));
        }
        left.push_span(fit(name, area.width.saturating_sub(right.width() as u16 + 2)));
        right = right.right_aligned();
    }
    canvas.line(area, left);
    canvas.line(area, right);
}

/// The labels after `Turn` are cut to `letters`.
fn counters(board: &Board, turn: u64, letters: usize) -> Line<'static> {
    let span = |Counter { label, value, target }| {
        let label = if label == Progress::TURN { label } else { clip(label, letters) };
        let target = target.map(|target| format!("/{target}")).unwrap_or_default();
        Span::styled(format!("{label} {value}{target}  "), STRONG)
    };
    words::counters(board, turn).into_iter().map(span).collect()
}

fn bar(Progress { done, target, .. }: Progress, columns: u16) -> [Span<'static>; 2] {
    let share = (done as f64 / target.max(1) as f64).clamp(0.0, 1.0);
    let full = (share * f64::from(columns)) as usize;
    let empty = usize::from(columns) - full;
    [Span::styled("█".repeat(full), ink(Colour::Green)), Span::styled("░".repeat(empty), FAINT)]
}

/// A line across the first row of `area`, with `tag` near its right end.
pub fn rule(canvas: &mut Canvas, area: Rect, tag: &str) {
    row(area, 0).positions().for_each(|at| canvas.put(at.x, at.y, '─', FAINT));
    if !tag.is_empty() {
        canvas.line(area, Line::styled(format!(" {tag} ─"), FAINT).right_aligned());
    }
}

/// The bottom row: each key, and what it does. In a narrow window, those before the last two go.
pub fn keys(canvas: &mut Canvas, area: Rect, hints: &[(&str, &str)]) {
    let line = |hints: &[(&str, &str)]| {
        let spans = hints.iter().flat_map(|(key, action)| {
            [Span::styled(format!(" {key}"), STRONG), Span::styled(format!(" {action} "), FAINT)]
        });
        Line::from_iter(spans)
    };
    let mut hints = hints.to_vec();
    while hints.len() > 2 && line(&hints).width() > usize::from(area.width) + 1 {
        hints.remove(hints.len() - 3);
    }
    canvas.line(row(area, area.height - 1), line(&hints));
}
