//! The moles of a run between two rounds: the same ring as in a round, with every mole up.

use std::collections::BTreeSet;

use ratatui::widgets::Clear;

use super::{
    card::{Card, CardSize},
    mark::worth,
    ring::RingLayout,
};
use crate::{
    MoleView, Rank,
    game::{OwnedMole, RunDefinition, Seat},
    text::printable,
    tui::prelude::*,
    view::{looks::Looks, run as words},
};

/// Who is in each hole, with the seat that it has come from. A boss has no seat.
pub type Lineup = Vec<(Option<Seat>, OwnedMole)>;

pub struct BuiltRing<'a> {
    pub run: &'a RunDefinition,
    pub lineup: Lineup,
    pub looks: &'a Looks,
    /// The hole that the player points at, and a word to put beside its number.
    pub pointed: Option<(usize, Option<&'a str>)>,
    /// The holes that the rule of the mole that is pointed at reaches.
    pub reached: BTreeSet<usize>,
    /// Lines for the middle of the ring. The last ones are left out if there is no room.
    pub middle: Vec<Line<'static>>,
    pub unicode: bool,
}

impl<'a> BuiltRing<'a> {
    /// The ring of `moles` with no boss, and with nothing pointed at.
    pub fn of(run: &'a RunDefinition, moles: &[OwnedMole], looks: &'a Looks) -> Self {
        let lineup = (0..).map(|seat| Some(Seat(seat))).zip(moles.iter().cloned()).collect();
        let (reached, middle) = Default::default();
        Self { run, lineup, looks, pointed: None, reached, middle, unicode: true }
    }

    /// The smallest cards have no room for a name, so they make no ring here.
    fn ring(&self, area: Rect) -> Option<RingLayout> {
        RingLayout::fit(area, self.lineup.len()).filter(|ring| ring.size != CardSize::Tiny)
    }

    /// The place of each hole's card, unless no ring fits in `area`.
    pub fn places(&self, area: Rect) -> Option<Vec<Rect>> {
        self.ring(area).map(|ring| ring.cards)
    }

    /// One hole as a row of a list, for where no ring fits: `3 (o.o) Keg (rank 2) reach`.
    pub fn row(&self, hole: usize, columns: u16) -> Line<'static> {
        let mole = &self.lineup[hole].1;
        let (look, style) = (self.looks.get(self.run.kind(&mole.kind)), self.label_style(hole));
        let label = Span::styled(format!("{}{}", self.pointer(hole), self.label(hole)), style);
        let tag = self.tag(hole).map(|tag| Span::styled(format!(" {tag}"), GOOD));
        let room = columns.saturating_sub(span_width(tag.as_slice()) + width(&label.content));
        let name = fit(&printable(&format!(" {} {}", look.face, words::owned(mole))), room);
        Line::from_iter([label, Span::styled(name, ink(look.colour))].into_iter().chain(tag))
    }

    fn is_pointed(&self, hole: usize) -> bool {
        self.pointed.is_some_and(|(pointed, _)| pointed == hole)
    }

    fn pointer(&self, hole: usize) -> &'static str {
        if self.is_pointed(hole) { "►" } else { " " }
    }

    fn label_style(&self, hole: usize) -> Style {
        if self.is_pointed(hole) { STRONG.reversed() } else { STRONG }
    }

    fn label(&self, hole: usize) -> String {
        self.lineup[hole].0.map_or("boss".into(), |Seat(seat)| seat.to_string())
    }

    fn tag(&self, hole: usize) -> Option<&'a str> {
        match self.pointed {
            Some((pointed, tag)) if pointed == hole => tag,
            _ => self.reached.contains(&hole).then_some("reach"),
        }
    }

    fn render_hole(&self, hole: usize, size: CardSize, place: Rect, buffer: &mut Buffer) {
        let (seat, owned) = &self.lineup[hole];
        let (kind, rank) = (self.run.kind(&owned.kind), Rank(owned.rank));
        let mole = MoleView { rank, points: kind.points_at(rank), ..MoleView::fresh(kind) };
        let card = Card {
            size,
            unicode: self.unicode,
            label: self.label(hole),
            // The rim has no room for both the word `boss` and a tag.
            tag: self.tag(hole).filter(|_| seat.is_some()),
            mole: Some((&mole, self.looks.get(kind))),
            states: words::counters(&owned.counters).collect(),
            is_aimed: self.is_pointed(hole),
            ..Card::default()
        };
        card.render(place, buffer);

        let [_, rim, caption] = place.layout(&Layout::vertical([Fill(1), Length(1), Length(1)]));
        if size == CardSize::Small {
            // Between rounds a mole's name matters more than its figures.
            let name = fit(&printable(&kind.to_string()), caption.width);
            let mut spans = vec![Span::styled(name, ink(self.looks.get(kind).colour))];
            let worth = [" ".into(), worth(mole.points)];
            if span_width(&spans) + span_width(&worth) < caption.width {
                spans.extend(worth);
            }
            Clear.render(caption, buffer);
            Line::from_iter(spans).centered().render(caption, buffer);
        }
        if self.reached.contains(&hole) {
            buffer.set_style(rim, GOOD);
        } else if seat.is_none() {
            buffer.set_style(rim, BAD);
        }
    }
}

impl Widget for &BuiltRing<'_> {
    /// Where no ring fits, the moles are named in a sentence.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(ring) = self.ring(area) else {
            let names = Vec::from_iter(self.lineup.iter().map(|(_, mole)| words::owned(mole)));
            let lines = wrap(&printable(&names.join(", ")), area.width, PLAIN);
            return Paragraph::new(lines).render(area, buffer);
        };
        ring.render(area, buffer);
        for (hole, &place) in ring.cards.iter().enumerate() {
            self.render_hole(hole, ring.size, place, buffer);
        }
        let mut counts = (1..=self.middle.len()).rev();
        let middle = counts.find_map(|count| ring.place_inside(&self.middle[..count], area));
        middle.as_ref().render(area, buffer);
    }
}
