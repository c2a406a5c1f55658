//! Putting text in a buffer. Whatever does not fit is cut off, so no size can cause a panic.

use std::{borrow::Cow, iter, num::NonZeroU16};

use ratatui::{
    buffer::{Buffer, CellDiffOption, CellWidth},
    layout::{Alignment, Position, Rect},
    style::Style,
    text::{Line, Span, StyledGrapheme},
};

use super::theme::FAINT;
use crate::text;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// Whether sprites may be drawn with block characters.
    pub(super) unicode: bool,
    /// Where the terminal's cursor is to rest, for magnifiers and screen readers.
    pub(super) cursor: Option<Position>,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, unicode: bool) -> Self {
        Self { buffer, unicode, cursor: None }
    }

    /// The whole window.
    pub(super) fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Draws `line` on the first row of `area`, aligned as it says.
    pub(super) fn line(&mut self, area: Rect, line: Line) {
        // ratatui's `Line` measures text in one way and draws it in another, so spans can overlap.
        let area = row(area.intersection(self.buffer.area), 0);
        if area.is_empty() {
            return;
        }
        let spare = i32::from(area.width) - i32::from(span_width(&line.spans));
        let offset = match line.alignment {
            Some(Alignment::Left) | None => 0,
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
        };
        line.iter().fold(offset, |offset, span| self.write(area, offset, span));
    }

    /// Draws as many of `lines` as `area` has rows.
    pub(super) fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    pub(super) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)).filter(|_| !text::is_unprintable(symbol)) {
            cell.set_char(symbol).set_style(style).set_diff_option(CellDiffOption::None);
        }
    }

    /// Draws a faint `symbol` all over `area`.
    pub(super) fn fill(&mut self, area: Rect, symbol: char) {
        area.positions().for_each(|at| self.put(at.x, at.y, symbol, FAINT));
    }

    /// Draws `text` in the middle of the first row of `area`.
    pub(super) fn centre(&mut self, area: Rect, text: &str, style: Style) {
        self.line(area, styled(fit(text, area.width), style).centered());
    }

    /// Draws what falls within `area` of `span`, starting `offset` from its left edge. Returns the
    /// offset of what follows.
    fn write(&mut self, area: Rect, mut offset: i32, span: &Span) -> i32 {
        let mut draw = |symbol: &str, columns: u16, option| {
            let start = offset;
            offset += i32::from(columns);
            if start >= 0 && offset <= area.width.into() {
                let (x, y) = (area.x + start as u16, area.y);
                let cell = &mut self.buffer[(x, y)];
                cell.set_symbol(symbol).set_style(span.style).set_diff_option(option);
                (x + 1..x + columns).for_each(|covered| self.buffer[(covered, y)].reset());
            }
        };
        if text::is_simple(&span.content) {
            span.content.matches(|_| true).for_each(|symbol| draw(symbol, 1, CellDiffOption::None));
            return offset;
        }
        for StyledGrapheme { symbol, .. } in span.styled_graphemes(Style::new()) {
            let Some(columns) = NonZeroU16::new(width(symbol)) else { continue };
            // ratatui counts the `ﾟ` of `(ﾟДﾟ)` twice, and would leave a gap after it.
            let option = match symbol.cell_width() == columns.get() {
                true => CellDiffOption::None,
                false => CellDiffOption::ForcedWidth(columns),
            };
            draw(symbol, columns.get(), option);
        }
        offset
    }
}

/// Row `index` of `area`. Past its bottom, that has no height.
pub fn row(area: Rect, index: u16) -> Rect {
    Rect { y: area.y.saturating_add(index), height: u16::from(index < area.height), ..area }
}

/// What is left of `area` under its first `rows`.
pub fn below(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y + rows.min(area.height), height: area.height.saturating_sub(rows), ..area }
}

/// Rectangles of `heights`, each under the last, from the top of `area`. The first use of a
/// `Layout` costs a tenth of the time to the first frame.
pub fn stacked<const N: usize>(mut area: Rect, heights: [u16; N]) -> [Rect; N] {
    heights.map(|rows| {
        let top = Rect { height: rows.min(area.height), ..area };
        area = below(area, rows);
        top
    })
}

/// The first `columns` of `area`, and the rest.
pub fn beside(area: Rect, columns: u16) -> [Rect; 2] {
    let left = Rect { width: columns.min(area.width), ..area };
    [left, Rect { x: left.right(), width: area.width - left.width, ..area }]
}

/// The middle of `area`, at most `width` by `height`.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub fn width(text: &str) -> u16 {
    text::width(text).try_into().unwrap_or(u16::MAX)
}

pub fn span_width(spans: &[Span]) -> u16 {
    spans.iter().map(|span| width(&span.content)).fold(0, u16::saturating_add)
}

/// `text`, with an ellipsis for what `columns` can't hold.
pub fn fit(text: &str, columns: u16) -> String {
    if width(text) <= columns {
        return text.into();
    }
    format!("{}…", text::clip(text, usize::from(columns.saturating_sub(1))))
}

/// A line of one span. A [`Canvas`] heeds only the styles of spans.
pub fn styled<'a>(text: impl Into<Cow<'a, str>>, style: Style) -> Line<'a> {
    Span::styled(text, style).into()
}

/// An empty `text` is one empty line.
pub fn wrap(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(columns.max(1)));
    lines.into_iter().map(|line| styled(line.into_owned(), style)).collect()
}

/// `text` with `label` before its first line, and the others indented as far.
pub fn wrap_beside<'a>(label: Span<'a>, text: &str, columns: u16, style: Style) -> Vec<Line<'a>> {
    let indent = width(&label.content);
    let labels = iter::once(label).chain(iter::repeat(" ".repeat(indent.into()).into()));
    let mut lines: Vec<Line> = wrap(text, columns.saturating_sub(indent), style);
    lines.iter_mut().zip(labels).for_each(|(line, label)| line.spans.insert(0, label));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_takes_the_columns_that_it_is_measured_at() {
        let texts = [("a ─█", 4), ("(ﾟДﾟ)", 5), ("(❤\u{fe0f})", 4), ("لا", 2), ("👩\u{200d}🌾", 2)];
        for (text, columns) in texts {
            let area = Rect::new(0, 0, 9, 1);
            let mut buffer = Buffer::empty(area);
            Canvas::new(&mut buffer, true).line(area, Line::from_iter([text, "|"]));
            let drawn = Buffer::empty(area).diff(&buffer);
            let last = drawn.last().map(|(x, _, cell)| (*x, cell.symbol()));
            assert_eq!((width(text), last), (columns, Some((columns, "|"))), "{text}");
        }
    }
}
