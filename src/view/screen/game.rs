//! How a [`GameView`] is laid out and drawn.

use ratatui::{
    layout::{Margin, Position, Rect},
    style::Style,
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, beside, stacked, wrap},
    chrome,
    field::Field,
    game_view::GameView,
    legend,
    theme::{ACCENT, FAINT},
};
use crate::view::words;

struct Regions {
    field: Rect,
    legend: Rect,
    rule: Rect,
    messages: Rect,
}

impl Regions {
    fn of(area: Rect) -> Self {
        let message_rows = match area.height {
            ..20 => 2,
            20..34 => 3,
            _ => 5,
        };
        let legend_columns = match area.width {
            ..72 => 0,
            72..110 => 25,
            _ => 33,
        };
        let band_rows = area.height.saturating_sub(4 + message_rows);
        let [_header, band, rule, messages, _keys] =
            stacked(area, [2, band_rows, 1, message_rows, 1]);
        let [field, legend] = beside(band, band.width - legend_columns);
        let field = field.inner(Margin::new(u16::from(area.width >= 90), 0));
        Self { field, legend, rule, messages: messages.inner(Margin::new(1, 0)) }
    }
}

impl GameView {
    pub fn hole_at(&self, area: Rect, position: Position) -> Option<usize> {
        Field::new(Regions::of(area).field, self).hole_at(position)
    }

    /// Whether only the moles that are up are on show.
    pub fn is_list(&self, area: Rect) -> bool {
        Field::new(Regions::of(area).field, self).is_list()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (regions, board) = (Regions::of(area), self.shown());
        chrome::header(canvas, area, &self.setting, board, self.best);
        chrome::rule(canvas, regions.rule, &self.tag());

        let field = Field::new(regions.field, self);
        field.draw(canvas, self);
        if let Some(edge) = regions.legend.columns().next() {
            edge.positions().for_each(|at| canvas.put(at.x, at.y, '│', FAINT));
            let legend = Rect { x: edge.x + 2, width: regions.legend.width - 3, ..edge };
            legend::draw(canvas, legend, board, &self.setting.kinds, &self.looks);
        }
        self.draw_messages(canvas, regions.messages, &field);
    }

    fn draw_messages(&self, canvas: &mut Canvas, area: Rect, field: &Field) {
        let (task, bold) =
            (words::task(&self.setting.game).unwrap_or_default(), Style::new().bold());
        let (status, style) = if !self.typed.is_empty() {
            (format!("Whack hole {}_  (Enter to swing)", self.typed), ACCENT)
        } else if let Some(notice) = &self.notice {
            (notice.clone(), ACCENT)
        } else if field.note_area().is_none() {
            (self.note().join("; "), bold)
        } else {
            (task.into(), bold)
        };
        let rows = |text: &str, style: Style| {
            let lines = if text.is_empty() { Vec::new() } else { wrap(text, area.width) };
            lines.into_iter().take(area.height.into()).map(move |line| Line::styled(line, style))
        };

        let mut lines = self.log_lines(area.width);
        // Whatever else there is to say, the task is in sight until the first move.
        if self.log.is_empty() && status != task {
            lines.extend(rows(task, bold));
        }
        lines.extend(rows(&status, style));
        let older = lines.len().saturating_sub(area.height.into());
        canvas.lines(area, lines.into_iter().skip(older));
    }

    fn log_lines(&self, columns: u16) -> Vec<Line<'static>> {
        if self.log.is_empty() && self.flag.is_none() {
            let welcome = "Whack a mole by its hole's number. Nothing happens until you move.";
            return wrap(welcome, columns)
                .into_iter()
                .map(|line| Line::styled(line, FAINT))
                .collect();
        }
        let mut lines = Vec::new();
        for (index, (turn, text)) in self.log.iter().enumerate() {
            let style = if index + 1 == self.log.len() { Style::new() } else { FAINT };
            let mut gutter = format!("{turn:>2}  ");
            for line in wrap(text, columns.saturating_sub(gutter.len() as u16)) {
                let blank = " ".repeat(gutter.len());
                let gutter = Span::styled(std::mem::replace(&mut gutter, blank), FAINT);
                lines.push(Line::from(vec![gutter, Span::styled(line, style)]));
            }
        }
        lines
    }
}
