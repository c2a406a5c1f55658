//! A game in play: its header, the field with the legend beside it, and the messages under both.

use super::{
    chrome::tagged_rule,
    field::Field,
    header::Header,
    legend::Legend,
    messages::Messages,
    note::{Note, PlacedNote},
    ring::Ring,
};
use crate::{tui::prelude::*, view::words};

/// The most rows that long messages take from the field.
const EXTRA_MESSAGE_ROWS: u16 = 2;
/// The columns that a long legend may take from the field.
const EXTRA_LEGEND_COLUMNS: [u16; 3] = [0, 3, 6];

/// A [`GameView`], laid out. It has to be rendered in the area that it was laid out for.
pub struct GamePage<'a> {
    view: &'a GameView,
    regions: Regions,
    field: Field<'a>,
    legend: Legend<'a>,
    note: Option<PlacedNote>,
    messages: Messages,
}

impl<'a> GamePage<'a> {
    /// The legend and the messages grow to hold their text, as long as that shrinks no card.
    pub fn new(view: &'a GameView, area: Rect) -> Self {
        let card_size =
            |regions: Regions| Some(Ring::fit(regions.field, view.board.holes.len())?.size);
        let usual_size = card_size(Regions::of(area, 0, 0));
        let keeps_cards = |columns, rows| {
            (columns, rows) == (0, 0) || card_size(Regions::of(area, columns, rows)) == usual_size
        };

        // The legend is measured against the longest messages, so its width is the same each turn.
        let legend = Legend::new(view);
        let mut columns = 0;
        for wider in EXTRA_LEGEND_COLUMNS.into_iter().take_while(|&wider| keeps_cards(wider, 0)) {
            columns = wider;
            if legend.fits(Regions::of(area, columns, EXTRA_MESSAGE_ROWS).legend) {
                break;
            }
        }

        let (note, mut rows) = (Note::of(view), 0);
        loop {
            let regions = Regions::of(area, columns, rows);
            let field = Field::new(view, regions.field);
            let placed = field.ring.as_ref().and_then(|ring| note.place(ring, regions.field));
            let messages =
                Messages::new(view, placed.is_none().then(|| note.text()), regions.messages.width);
            let can_grow = || {
                rows < EXTRA_MESSAGE_ROWS
                    && regions.field.height > 8
                    && keeps_cards(columns, rows + 1)
            };
            if messages.rows_wanted() <= regions.messages.height.into() || !can_grow() {
                return Self { view, regions, field, legend, note: placed, messages };
            }
            rows += 1;
        }
    }

    /// Whether it may be drawn with block characters.
    pub fn unicode(mut self, unicode: bool) -> Self {
        self.field.unicode = unicode;
        self
    }

    pub fn hole_at(&self, position: Position) -> Option<usize> {
        self.field.hole_at(position)
    }

    /// Whether only the moles that are up are on show.
    pub fn is_list(&self) -> bool {
        self.field.ring.is_none()
    }

    /// Draws it with the terminal's cursor on the aimed hole, for magnifiers and screen readers.
    pub fn draw(&self, frame: &mut Frame) {
        frame.render_widget(self, frame.area());
        if let Some(position) = self.field.aim_position() {
            frame.set_cursor_position(position);
        }
    }

    /// What letting the turn pass would do to the score, if anything, within `columns`.
    fn cost_of_waiting(&self, columns: u16) -> Option<String> {
        // While the wait is aimed at, the note says this.
        let preview = self.view.aim.and(self.view.preview_of(None));
        let preview = preview.filter(|preview| !preview.end.causes.is_empty())?;
        let in_full =
            format!("Wait: {}, {}", words::odds(&preview.odds), words::afterwards(preview)?);
        let in_short = "A wait may change the score: p shows how";
        [in_full.as_str(), in_short]
            .into_iter()
            .find(|text| width(text) <= columns)
            .map(|text| fit(text, columns))
    }
}

impl Widget for &GamePage<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let (view, regions) = (self.view, self.regions);
        Header { view, board: view.shown() }.render(regions.header, buffer);
        self.field.render(regions.field, buffer);
        self.note.as_ref().inspect(|note| note.render(regions.field, buffer));
        self.legend.render(regions.legend, buffer);

        let tag = view.tag();
        let waiting = self.cost_of_waiting(regions.rule.width.saturating_sub(width(&tag) + 7));
        let title = waiting.map(|text| vec!["─".into(), Span::styled(format!(" {text} "), PLAIN)]);
        tagged_rule(&tag).title(title.unwrap_or_default()).render(regions.rule, buffer);
        self.messages.render(regions.messages, buffer);
    }
}

#[derive(Clone, Copy)]
struct Regions {
    header: Rect,
    field: Rect,
    legend: Rect,
    rule: Rect,
    messages: Rect,
}

impl Regions {
    fn of(area: Rect, extra_legend_columns: u16, extra_message_rows: u16) -> Self {
        let message_rows = match area.height {
            ..19 => 2,
            19..33 => 3,
            _ => 5,
        };
        let legend_columns = match area.width {
            ..72 => 0,
            72..110 => 25 + extra_legend_columns,
            _ => 33 + extra_legend_columns,
        };
        let rows =
            [Length(Header::ROWS), Fill(1), Length(1), Length(message_rows + extra_message_rows)];
        let [header, band, rule, messages] = area.layout(&Layout::vertical(rows));
        let [field, legend] = band.layout(&Layout::horizontal([Fill(1), Length(legend_columns)]));
        let field = field.inner(Margin::new(u16::from(area.width >= 90), 0));
        Self { header, field, legend, rule, messages: messages.inner(Margin::new(1, 0)) }
    }
}
