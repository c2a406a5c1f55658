//! How a [`GameView`] is laid out and drawn.

use ratatui::{
    layout::{Margin, Position, Rect},
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, beside, stacked, wrap, wrap_beside},
    chrome,
    field::Field,
    game_view::GameView,
    legend,
    theme::{ACCENT, FAINT, PLAIN, STRONG},
};
use crate::view::words;

const WELCOME: &str = "Whack a mole by its hole's number. Nothing happens until you move.";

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

    pub fn draw(&self, canvas: &mut Canvas) {
        let (regions, board) = (Regions::of(canvas.area()), self.shown());
        chrome::header(canvas, &self.setting.game, board, self.best);
        chrome::rule(canvas, regions.rule, &self.tag());

        let field = Field::new(regions.field, self);
        field.draw(canvas, self);
        if let Some(edge) = regions.legend.columns().next() {
            canvas.fill(edge, '│');
            let legend = Rect { x: edge.x + 2, width: regions.legend.width - 3, ..edge };
            legend::draw(canvas, legend, board, &self.setting.kinds, &self.looks);
        }
        self.draw_messages(canvas, regions.messages, &field);
    }

    fn draw_messages(&self, canvas: &mut Canvas, area: Rect, field: &Field) {
        let task = words::task(&self.setting.game).unwrap_or_default();
        let (status, style) = match (&*self.typed, &self.notice) {
            ("", Some(notice)) => (notice.clone(), ACCENT),
            ("", None) if field.note_area().is_none() => (self.note().join("; "), STRONG),
            ("", None) => (task.into(), STRONG),
            (typed, _) => (format!("Whack hole {typed}_  (Enter to swing)"), ACCENT),
        };
        let rows = |text: &str, style| {
            let most = if text.is_empty() { 0 } else { area.height.into() };
            wrap(text, area.width, style).into_iter().take(most)
        };

        let mut lines = self.log_lines(area.width);
        // Whatever else there is to say, the task is in sight until the first move.
        if self.log.is_empty() && status != task {
            lines.extend(rows(task, STRONG));
        }
        lines.extend(rows(&status, style));
        let older = lines.len().saturating_sub(area.height.into());
        canvas.lines(area, lines.into_iter().skip(older));
    }

    fn log_lines(&self, columns: u16) -> Vec<Line<'static>> {
        if self.log.is_empty() && self.flag.is_none() {
            return wrap(WELCOME, columns, FAINT);
        }
        let entry = |(index, (turn, text)): (usize, &(u64, String))| {
            let style = if index + 1 == self.log.len() { PLAIN } else { FAINT };
            wrap_beside(Span::styled(format!("{turn:>2}  "), FAINT), text, columns, style)
        };
        self.log.iter().enumerate().flat_map(entry).collect()
    }
}
