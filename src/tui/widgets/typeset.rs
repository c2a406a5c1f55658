//! Measuring, cutting and wrapping text. All text from a game file goes through `fit` or `wrap`.

use std::iter;

use ratatui::{
    buffer::{Buffer, CellDiffOption},
    layout::Rect,
    style::Style,
    text::{Line, Span},
};

use crate::{text, tui::theme::ACCENT};

/// ratatui gives the `ﾟ` of `(ﾟДﾟ)` two columns, where terminals give it one. So each of these two
/// Japanese sound marks is laid out as a stand-in, which is a Unicode noncharacter of one column,
/// and is put back in the finished frame.
const SOUND_MARKS: [(&str, &str); 2] = [("\u{ff9e}", "\u{fdd0}"), ("\u{ff9f}", "\u{fdd1}")];

fn with_stand_ins(text: &str) -> String {
    SOUND_MARKS.iter().fold(text.into(), |text, (mark, stand_in)| text.replace(mark, stand_in))
}

pub fn restore_sound_marks(buffer: &mut Buffer) {
    const ONE_COLUMN: CellDiffOption = CellDiffOption::ForcedWidth(std::num::NonZeroU16::MIN);
    for cell in &mut buffer.content {
        if let Some((mark, _)) = SOUND_MARKS.iter().find(|(_, stand_in)| cell.symbol() == *stand_in)
        {
            cell.set_symbol(mark).set_diff_option(ONE_COLUMN);
        }
    }
}

pub fn width(text: &str) -> u16 {
    text::width(text).try_into().unwrap_or(u16::MAX)
}

pub fn span_width(spans: &[Span]) -> u16 {
    spans.iter().map(|span| width(&span.content)).fold(0, u16::saturating_add)
}

/// `text`, with an ellipsis for what `columns` can't hold.
pub fn fit(text: &str, columns: u16) -> String {
    let text = with_stand_ins(text);
    if width(&text) <= columns {
        return text;
    }
    format!("{}…", text::clip(&text, usize::from(columns.saturating_sub(1))))
}

/// `text` in lines of at most `columns`. An empty `text` has no lines.
pub fn wrap(text: &str, columns: u16, style: Style) -> Vec<Line<'static>> {
    let text = with_stand_ins(text);
    let lines = textwrap::wrap(&text, usize::from(columns.max(1))).into_iter();
    let lines = lines.filter(|_| !text.is_empty());
    lines.map(|line| Span::styled(line.into_owned(), style).into()).collect()
}

/// As many of `paragraphs` as fit whole in `area`.
pub fn wrap_whole(paragraphs: Vec<(String, Style)>, area: Rect) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for more in paragraphs.into_iter().map(|(text, style)| wrap(&text, area.width, style)) {
        if lines.len() + more.len() > area.height.into() {
            break;
        }
        lines.extend(more);
    }
    lines
}

/// `text` with `label` before its first line, and the others indented as far.
pub fn wrap_beside<'a>(label: Span<'a>, text: &str, columns: u16, style: Style) -> Vec<Line<'a>> {
    let indent = width(&label.content);
    let labels = iter::once(label).chain(iter::repeat(" ".repeat(indent.into()).into()));
    let mut lines: Vec<Line> = wrap(text, columns.saturating_sub(indent), style);
    lines.resize(lines.len().max(1), Line::default());
    lines.iter_mut().zip(labels).for_each(|(line, label)| line.spans.insert(0, label));
    lines
}

/// `text` as a paragraph that starts with `label`. Its later lines are indented by one column.
pub fn wrap_after(label: Span<'static>, text: &str, columns: u16) -> Vec<Line<'static>> {
    let label = Span::styled(fit(&label.content, columns), label.style);
    let (text, first) = (with_stand_ins(text), " ".repeat(width(&label.content).into()));
    let options = textwrap::Options::new(columns.max(2).into());
    let lines = textwrap::wrap(&text, options.initial_indent(&first).subsequent_indent(" "));
    let start = Line::from_iter([label, lines[0].trim_start().to_owned().into()]);
    iter::once(start).chain(lines[1..].iter().map(|line| line.to_string().into())).collect()
}

/// The first `rows` of `lines`. If there are more, the last row ends in `mark`.
pub fn cut(
    mut lines: Vec<Line<'static>>,
    columns: u16,
    rows: u16,
    mark: &str,
) -> Vec<Line<'static>> {
    let is_cut = lines.len() > rows.into();
    lines.truncate(rows.into());
    if let Some(last) = lines.last_mut().filter(|_| is_cut) {
        let mut room = columns.saturating_sub(width(mark));
        for span in &mut last.spans {
            span.content = text::clip(&span.content, room.into()).to_owned().into();
            room = room.saturating_sub(width(&span.content));
        }
        last.push_span(Span::styled(mark.to_owned(), ACCENT));
    }
    lines
}

#[cfg(test)]
mod tests {
    use ratatui::widgets::{Paragraph, Widget};

    use super::*;

    #[test]
    fn text_takes_the_columns_that_it_is_measured_at() {
        let texts = [("a ─█", 4), ("(ﾟДﾟ)", 5), ("(❤\u{fe0f})", 4), ("لا", 2), ("👩\u{200d}🌾", 2)];
        for (text, columns) in texts {
            let area = Rect::new(0, 0, 9, 1);
            let mut buffer = Buffer::empty(area);
            Paragraph::new(Line::from_iter([&*fit(text, 8), "|"])).render(area, &mut buffer);
            restore_sound_marks(&mut buffer);
            let drawn = Buffer::empty(area).diff(&buffer);
            let last = drawn.last().map(|(x, _, cell)| (*x, cell.symbol()));
            assert_eq!((width(text), last), (columns, Some((columns, "|"))), "{text}");
        }
    }
}
