//! The game screen: how a [`Stage`] is laid out and drawn.

use ratatui::{
    layout::{Margin, Position, Rect},
    style::Style,
    text::{Line, Span},
};

use super::{
    Screen,
    canvas::{Canvas, below, row, wrap},
    chrome,
    field::Field,
    legend,
    stage::Stage,
    theme::{ACCENT, FAINT},
};

/// Up to this many holes, each has a key of its own.
const DIGITS: usize = 10;

struct Regions {
    field: Rect,
    legend: Option<Rect>,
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
        // A header and a rule above; a rule, the messages and the keys below.
        let band = Rect { height: area.height - message_rows - 4, ..below(area, 2) };
        let field = Rect { width: band.width - legend_columns, ..band };
        let legend = Rect { x: field.right() + 1, width: legend_columns.saturating_sub(1), ..band };
        let messages = Rect { y: band.bottom() + 1, height: message_rows, ..area };
        Self {
            field: field.inner(Margin::new(u16::from(area.width >= 90), 0)),
            legend: (legend_columns > 0).then(|| legend.inner(Margin::new(1, 0))),
            messages: messages.inner(Margin::new(1, 0)),
        }
    }
}

impl Stage {
    pub fn hole_at(&self, area: Rect, position: Position) -> Option<usize> {
        Field::new(Regions::of(area).field, self).hole_at(position)
    }

    /// Whether only the moles that are up are on show.
    pub fn is_list(&self, area: Rect) -> bool {
        Field::new(Regions::of(area).field, self).is_list()
    }

    /// Whether a hole's number is typed and entered, not just pressed.
    pub fn needs_enter(&self) -> bool {
        self.board.holes.len() > DIGITS
    }

    fn draw_messages(&self, canvas: &mut Canvas, area: Rect, field: &Field) {
        let (status, style) = if !self.typed.is_empty() {
            (format!("Whack hole {}_  (Enter to swing)", self.typed), ACCENT)
        } else if let Some(notice) = &self.notice {
            (notice.clone(), ACCENT)
        } else if field.note_area().is_none() {
            (self.note().join("; "), Style::new().bold())
        } else {
            Default::default()
        };
        let mut status = if status.is_empty() { Vec::new() } else { wrap(&status, area.width) };
        status.truncate(area.height.into());

        let mut lines = self.log_lines(area.width);
        lines.extend(status.into_iter().map(|line| Line::styled(line, style)));
        let older = lines.len().saturating_sub(area.height.into());
        canvas.lines(area, lines.into_iter().skip(older));
    }

    fn log_lines(&self, columns: u16) -> Vec<Line<'static>> {
        if self.log.is_empty() && !self.is_replay {
            let welcome = "Whack a mole by its hole's number. They only move when you do.";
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

    fn draw_keys(&self, canvas: &mut Canvas, area: Rect) {
        let enter = if self.needs_enter() { " Enter" } else { "" };
        let holes = format!("0-{}{enter}", self.board.last_hole());
        let hints: &[_] = if self.is_replay {
            &[("←→", "step"), ("Home", "first"), ("End", "last"), ("?", "help"), ("q", "quit")]
        } else {
            &[
                (&holes, "whack"),
                ("space", "wait"),
                ("←→ Enter", "aim"),
                ("h", "hint"),
                ("Esc", "games"),
                ("?", "help"),
                ("q", "quit"),
            ]
        };
        chrome::keys(canvas, area, hints);
    }
}

impl Screen for Stage {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (regions, board) = (Regions::of(area), self.shown());
        chrome::header(canvas, area, &self.name, board, board.turn, self.best.as_ref());
        let lower_rule = regions.messages.y - 1;
        chrome::rule(canvas, row(area, 1), "");
        chrome::rule(canvas, row(area, lower_rule), &self.tag());

        let field = Field::new(regions.field, self);
        field.draw(canvas, self);
        if let Some(legend) = regions.legend {
            let x = legend.x - 2;
            canvas.put(x, 1, '┬', FAINT);
            (2..lower_rule).for_each(|y| canvas.put(x, y, '│', FAINT));
            legend::draw(canvas, legend, board, &self.looks);
        }
        self.draw_messages(canvas, regions.messages, &field);
        self.draw_keys(canvas, area);
    }
}
