//! What the screens share: the window, a header, rules and a footer of keys.

use ratatui::{
    buffer::Buffer,
    layout::{Margin, Position, Rect, Size},
    style::Style,
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, fit, row, span_width, styled, width, wrap},
    theme::{ACCENT, FAINT, PLAIN, STRONG, Theme, ink},
};
use crate::{
    Board, Colour, Game, Progress,
    text::{clip, pad},
    view::{
        Best, verdict,
        words::{self, Counter},
    },
};

pub const TITLE: &str = "WHAC-A-MOLE";
const SMALLEST: Size = Size::new(30, 10);

/// Some keys, and what they do: in a word for the footer, and in full for the help.
#[derive(Clone)]
pub struct KeyHint {
    pub keys: String,
    pub word: &'static str,
    pub help: &'static str,
}

pub fn is_too_small(area: Rect) -> bool {
    area.width < SMALLEST.width || area.height < SMALLEST.height
}

/// Has `draw` fill the blank `buffer`, as well as `theme` allows. Returns the cursor's place.
pub fn render(
    buffer: &mut Buffer,
    theme: Theme,
    draw: impl FnOnce(&mut Canvas),
) -> Option<Position> {
    let area = buffer.area;
    let mut canvas = Canvas::new(buffer, theme.unicode);
    if is_too_small(area) {
        let Size { width, height } = SMALLEST;
        let message =
            format!("Too small. Make the window {width}x{height} or larger, or press q to quit.");
        canvas.lines(area, wrap(&message, area.width, PLAIN));
    } else {
        draw(&mut canvas);
    }
    let cursor = canvas.cursor;
    theme.adapt(buffer);
    cursor
}

/// The top two rows. The counters always show; the rest gives way as the window narrows.
pub fn header(canvas: &mut Canvas, game: &Game, board: &Board, best: Option<Best>) {
    let (area, turn) = (canvas.area(), board.turn - u64::from(board.is_over));
    timeline(canvas, row(area, 1), turn, game.turn_limit());

    let (area, name) = (row(area, 0).inner(Margin::new(1, 0)), game.name());
    let counters = |letters| counters(words::counters(game, board, turn), letters);
    let mut right = counters(usize::MAX);
    if right.width() > usize::from(area.width) + 2 {
        right = counters(1);
    }
    let mut room = area.width.saturating_sub(right.width() as u16);
    let mut claim = |columns: u16| (room >= columns).then(|| room -= columns).is_some();

    let mut left = Line::default();
    if claim(width(name).min(14)) {
        let medal = words::next_medal(game, board).filter(|_| !board.is_over);
        let best = best.filter(|_| game.puzzle().is_none());
        let extras = [
            medal.map(|medal| Span::styled(medal + "  ", ink(Colour::Yellow))),
            best.map(|best| Span::styled(format!("Best {}  ", verdict::figure(best)), FAINT)),
        ];
        let extras: Vec<_> =
            extras.into_iter().flatten().filter(|extra| claim(width(&extra.content))).collect();
        let is_whole = claim(width(name).saturating_sub(14));
        let bar_columns = if area.width >= 100 { 20 } else { 10 };
        let target = words::target(board).filter(|_| is_whole && claim(bar_columns + 2));
        right.extend(target.into_iter().flat_map(|target| bar(target, bar_columns)).chain(extras));
        if is_whole && claim(width(TITLE) + 2) {
            left.push_span(Span::styled(format!("{TITLE}  "), ACCENT));
        }
        left.push_span(fit(name, area.width.saturating_sub(right.width() as u16)));
        if let Some(last) = right.spans.last_mut() {
            last.content = last.content.trim_end().to_owned().into();
        }
        right = right.right_aligned();
    }
    canvas.line(area, left);
    canvas.line(area, right);
}

/// The labels after `Turn` are cut to `letters`.
fn counters(counters: Vec<Counter>, letters: usize) -> Line<'static> {
    let span = |Counter { label, value, target }| {
        let label = if label == Progress::TURN { label } else { clip(label, letters) };
        let target = target.map(|target| format!("/{target}")).unwrap_or_default();
        Span::styled(format!("{label} {value}{target}  "), STRONG)
    };
    counters.into_iter().map(span).collect()
}

/// Only a target gets a bar.
fn bar(Progress { done, target, .. }: Progress, columns: u16) -> [Span<'static>; 2] {
    let share = (done as f64 / target.max(1) as f64).clamp(0.0, 1.0);
    let full = (share * f64::from(columns)) as usize;
    let empty = "░".repeat(usize::from(columns) - full) + "  ";
    [Span::styled("█".repeat(full), ink(Colour::Green)), Span::styled(empty, FAINT)]
}

/// The rule under the header is heavy for the turns that have gone.
fn timeline(canvas: &mut Canvas, area: Rect, turn: u64, limit: Option<u64>) {
    let gone = limit.map_or(0, |limit| u64::from(area.width) * turn.min(limit) / limit.max(1));
    canvas.fill(area, '─');
    canvas.fill(Rect { width: gone as u16, ..area }, '━');
}

/// A line across the one row of `area`, with `tag` near its right end.
pub fn rule(canvas: &mut Canvas, area: Rect, tag: &str) {
    canvas.fill(area, '─');
    canvas.line(area, styled(format!(" {tag} ─"), FAINT).right_aligned());
}

/// A title over a rule, for a screen with no game in its header.
pub fn title(canvas: &mut Canvas, title: &str, subject: &str) {
    let title = Span::styled(format!(" {title}  "), ACCENT);
    canvas.line(canvas.area(), Line::from_iter([title, subject.into()]));
    canvas.fill(row(canvas.area(), 1), '─');
}

/// The bottom row, and `notice` over the row above. In a narrow window, the keys before the last
/// two go.
pub fn footer(canvas: &mut Canvas, hints: &[KeyHint], notice: Option<&str>) {
    let area = canvas.area();
    let spans = |KeyHint { keys, word, .. }: &KeyHint| {
        [Span::styled(format!(" {keys}"), STRONG), Span::styled(format!(" {word} "), FAINT)]
    };
    let mut hints: Vec<_> = hints.iter().filter(|hint| !hint.word.is_empty()).map(spans).collect();
    while hints.len() > 2 && span_width(hints.as_flattened()) > area.width + 1 {
        hints.remove(hints.len() - 3);
    }
    canvas.line(row(area, area.height - 1), hints.into_flattened().into());
    if let Some(notice) = notice {
        let notice = pad(&format!(" {notice}"), area.width.into());
        canvas.line(row(area, area.height - 2), styled(notice, Style::reset().patch(ACCENT)));
    }
}
