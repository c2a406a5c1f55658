//! What frames a screen: its title, rules and the footer of keys.

use ratatui::widgets::{Block, Borders, Clear};

use crate::tui::prelude::*;

pub const GAME_TITLE: &str = "WHAC-A-MOLE";

/// A line along the top of an area.
pub fn rule() -> Block<'static> {
    Block::new().borders(Borders::TOP).border_style(FAINT)
}

/// A [`rule`] with `tag` near its right end.
pub fn tagged_rule(tag: &str) -> Block<'static> {
    rule().title(Span::styled(format!(" {tag} ─"), FAINT).into_right_aligned_line())
}

/// A title over a rule, for a screen with no game in its header.
pub struct Title<'a> {
    pub title: &'a str,
    pub subject: &'a str,
}

impl Title<'_> {
    pub const ROWS: u16 = 2;
}

impl Widget for Title<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let title = Span::styled(format!(" {}  ", self.title), ACCENT);
        let subject = fit(self.subject, area.width.saturating_sub(title.width() as u16));
        let line = Line::from_iter([title, subject.into()]);
        Paragraph::new(line).block(rule().borders(Borders::BOTTOM)).render(area, buffer);
    }
}

/// The keys on the last row of an area, and a notice that covers the row above.
pub struct Footer<'a> {
    pub keys: &'a [Binding],
    pub notice: Option<&'a str>,
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = [Fill(1), Length(1), Length(1)];
        let [_, notice_row, key_row] = area.layout(&Layout::vertical(rows));
        let spans = |Binding { label, word, .. }: &Binding| {
            [Span::styled(format!(" {label}"), STRONG), Span::styled(format!(" {word} "), FAINT)]
        };
        let mut keys: Vec<_> =
            self.keys.iter().filter(|it| !it.word.is_empty()).map(spans).collect();
        // The last two, help and quit, stay however narrow the window is.
        while keys.len() > 2 && span_width(keys.as_flattened()) > area.width + 1 {
            keys.remove(keys.len() - 3);
        }
        Line::from(keys.into_flattened()).render(key_row, buffer);
        if let Some(notice) = self.notice {
            Clear.render(notice_row, buffer);
            Span::styled(format!(" {notice}"), ACCENT).render(notice_row, buffer);
        }
    }
}
