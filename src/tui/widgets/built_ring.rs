//! What a player has built in a run: the ring with every mole up, and the perks under it.

use super::{
    card::{Card, CardSize},
    legend,
    ring::Ring,
};
use crate::{
    Kind, MoleView,
    game::Run,
    text::printable,
    tui::prelude::*,
    view::{Rule, looks::Looks, run as words},
};

/// The perks have their rules beside them in an area of this many rows.
const ROOMY_ROWS: u16 = 28;
const BADGE_COLUMNS: u16 = 22;

pub struct BuiltRing<'a> {
    pub run: &'a Run,
    pub looks: &'a Looks,
    /// The kind of which one mole is about to go.
    pub leaving: Option<&'a str>,
    pub unicode: bool,
}

impl BuiltRing<'_> {
    /// The kind that is drawn at `position`, when the whole is drawn in `area`.
    pub fn kind_at(&self, area: Rect, position: Position) -> Option<&Kind> {
        let (moles, ring) = (self.moles(), self.ring(area)?);
        Some(moles[ring.cards.iter().position(|card| card.contains(position))?])
    }

    fn moles(&self) -> Vec<&Kind> {
        self.run.moles().map(|(kind, _)| kind).collect()
    }

    /// The smallest cards have no room for a name, so they make no ring here.
    fn ring(&self, area: Rect) -> Option<Ring> {
        let height = area.height.saturating_sub(self.perks(area).len() as u16);
        let ring = Ring::fit(Rect { height, ..area }, self.run.kit().moles.len());
        ring.filter(|ring| ring.size != CardSize::Tiny)
    }

    fn perks(&self, area: Rect) -> Vec<Line<'static>> {
        let perks = self.run.perks();
        if area.height < ROOMY_ROWS {
            let names = Vec::from_iter(perks.iter().map(|perk| printable(&perk.to_string())));
            let lines = wrap(&names.join(", "), area.width, STATE).into_iter();
            return lines.map(Line::centered).collect();
        }
        let with_rules = |perk| {
            let badge = legend::badge(&legend::perk_label(perk), BADGE_COLUMNS);
            wrap_beside(badge, &Rule::of_perk(perk).plain(), area.width, PLAIN)
        };
        perks.into_iter().flat_map(with_rules).collect()
    }
}

impl Widget for &BuiltRing<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(ring) = self.ring(area) else {
            let lines = wrap(&printable(&words::possessions(self.run)), area.width, PLAIN);
            return Paragraph::new(lines).render(area, buffer);
        };
        let perks = self.perks(area);
        let [field, below] = area.layout(&Layout::vertical([Fill(1), Length(perks.len() as u16)]));
        Paragraph::new(perks).render(below, buffer);
        ring.render(field, buffer);

        let (moles, size) = (self.moles(), ring.size);
        let leaving = moles.iter().position(|kind| Some(kind.name()) == self.leaving);
        for (hole, (kind, &place)) in moles.into_iter().zip(&ring.cards).enumerate() {
            let is_aimed = leaving == Some(hole);
            let label = match size {
                _ if is_aimed => "out".into(),
                CardSize::Small => format!("{:^9}", fit(&kind.to_string(), size.cells().width - 2)),
                _ => String::new(),
            };
            let (mole, unicode) = (MoleView::fresh(kind), self.unicode);
            let mole = Some((&mole, self.looks.get(kind)));
            Card { size, unicode, label, mole, is_aimed, ..Card::default() }.render(place, buffer);
        }
        let middle = field.centered(Length(9), Length(1));
        if !ring.covers(middle) {
            Span::styled("Your ring", FAINT).render(middle, buffer);
        }
    }
}
