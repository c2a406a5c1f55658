//! A game in play: its header, the field with the legend beside it, and the messages under them.

use super::{
    card::CardSize, chrome::tagged_rule, field::Field, header::GameHeader, legend::Legend,
    messages::Messages, note::Note, payoff::Payoff, regions::Regions,
};
use crate::{text::printable, tui::prelude::*, view::words};

/// A [`GameView`], laid out. It has to be drawn in the area that it was laid out for.
pub struct GamePage<'a> {
    view: &'a GameView,
    regions: Regions,
    field: Field<'a>,
    legend: Legend,
}

impl<'a> GamePage<'a> {
    pub fn new(view: &'a GameView, area: Rect) -> Self {
        let mut legend = Legend::new(view);
        let regions = Regions::choose(area, view.board.holes.len(), &legend);
        let field = Field::new(view, regions.field);
        legend.needs_faces = field.ring.as_ref().is_none_or(|ring| ring.size < CardSize::Medium);
        Self { view, regions, field, legend }
    }

    /// Says whether the page may be drawn with block characters.
    pub fn unicode(mut self, unicode: bool) -> Self {
        self.field.unicode = unicode;
        self
    }

    pub fn hole_at(&self, position: Position) -> Option<usize> {
        self.field.hole_at(position)
    }

    /// Whether the holes are shown as a list, because no ring fits.
    pub fn is_list(&self) -> bool {
        self.field.ring.is_none()
    }

    /// Draws the page with the terminal's cursor on the aimed hole, for magnifiers and screen readers.
    pub fn draw(&self, frame: &mut Frame) {
        frame.render_widget(self, frame.area());
        if let Some(position) = self.field.aim_position() {
            frame.set_cursor_position(position);
        }
    }

    /// Draws what stands in the middle of the ring: the count of a show, or else the note on the
    /// aimed move. Returns the text of a note for which there was no room.
    fn render_middle(&self, buffer: &mut Buffer) -> Option<String> {
        let (view, ring, area) = (self.view, self.field.ring.as_ref(), self.regions.field);
        if let Some(picture) = view.picture() {
            let (round_was_won, unicode) = (view.round_was_won(), self.field.unicode);
            Payoff { picture, ring: ring?, round_was_won, unicode }.render(area, buffer);
            return None;
        }
        let note = Note::of(view);
        let placed = ring.and_then(|ring| note.place(ring, area));
        placed.as_ref().inspect(|placed| placed.render(area, buffer));
        placed.is_none().then(|| note.text())
    }

    /// The words at the left of the lower rule, within `columns`.
    fn rule_title(&self, columns: u16) -> Option<Span<'static>> {
        let perks = self.view.board.perks();
        if self.regions.legend.is_empty() && !perks.is_empty() {
            let names = Vec::from_iter(perks.iter().map(|perk| printable(&perk.to_string())));
            return Some(Span::styled(fit(&names.join(", "), columns), STATE));
        }
        // While the wait is aimed at, the note says what it would do.
        let preview = self.view.aim.and(self.view.preview_of(None))?;
        let (now, later) = (&preview.odds, &preview.end.odds);
        if preview.end.causes.is_empty() && now.sure() == Some(0) {
            return None;
        }
        let afterwards = words::afterwards(preview).map(|text| format!(", {text}"));
        let wordings = [
            format!("Wait: {}{}", words::odds(now), afterwards.unwrap_or_default()),
            format!("Wait: {}, then {}", words::odds(now), words::odds(later)),
            "p shows what a wait does".into(),
        ];
        let text = wordings.into_iter().find(|text| width(text) <= columns)?;
        Some(Span::styled(fit(&text, columns), Style::reset()))
    }
}

impl Widget for &GamePage<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let (view, regions) = (self.view, self.regions);
        GameHeader { view, board: view.shown() }.render(regions.header, buffer);
        self.field.render(regions.field, buffer);
        let note = self.render_middle(buffer);
        self.legend.render(regions.legend, buffer);

        let tag = view.tag();
        let title = self.rule_title(regions.rule.width.saturating_sub(width(&tag) + 7));
        let title = title.map(|title| vec!["─ ".into(), title, " ".into()]);
        tagged_rule(&tag).title(title.unwrap_or_default()).render(regions.rule, buffer);
        Messages { view, note }.render(regions.messages, buffer);
    }
}
