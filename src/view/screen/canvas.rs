//! Putting text in a buffer. Whatever does not fit is cut off, so no size can cause a panic.

use ratatui::{buffer::Buffer, layout::Rect, style::Style, text::Line, widgets::Widget};
use unicode_width::UnicodeWidthStr;

use crate::text;

pub struct Canvas<'a> {
    buffer: &'a mut Buffer,
    /// Whether sprites may be drawn with block characters.
    pub(super) unicode: bool,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, unicode: bool) -> Self {
        Self { buffer, unicode }
    }

    /// Draws `line` on the first row of `area`, aligned as it says.
    pub(super) fn line(&mut self, area: Rect, line: Line) {
        line.render(area, self.buffer);
    }

    /// Draws as many of `lines` as `area` has rows.
    pub(super) fn lines<'l>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
        area.rows().zip(lines).for_each(|(row, line)| self.line(row, line));
    }

    pub(super) fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(symbol).set_style(style);
        }
    }

    /// Draws `text` in the middle of the first row of `area`.
    pub(super) fn centre(&mut self, area: Rect, text: &str, style: Style) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            let text = fit(text, area.width);
            let indent = area.width.saturating_sub(width(&text)) / 2;
            self.buffer.set_stringn(
                area.x + indent,
                area.y,
                text,
                (area.width - indent).into(),
                style,
            );
        }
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

/// The middle of `area`, at most `width` by `height`.
pub fn middle(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

pub fn width(text: &str) -> u16 {
    text.width().try_into().unwrap_or(u16::MAX)
}

/// `text`, with an ellipsis for what `columns` can't hold.
pub fn fit(text: &str, columns: u16) -> String {
    if width(text) <= columns {
        return text.into();
    }
    format!("{}…", text::clip(text, usize::from(columns.saturating_sub(1))))
}

pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    textwrap::wrap(text, usize::from(columns.max(1))).into_iter().map(Into::into).collect()
}
