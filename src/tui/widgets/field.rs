//! The holes: a ring of cards or, where no ring fits, a list of the moles that are up.

use super::{
    card::{Card, CardSize},
    ring::RingLayout,
};
use crate::{MoleView, game::SwingMark, text::count, tui::prelude::*};

pub struct Field<'a> {
    view: &'a GameView,
    area: Rect,
    pub ring: Option<RingLayout>,
    /// The holes on show, each with its place.
    places: Vec<(usize, Rect)>,
    pub unicode: bool,
}

impl<'a> Field<'a> {
    pub fn new(view: &'a GameView, area: Rect) -> Self {
        let ring = RingLayout::fit(area, view.shown().holes.len());
        let places = match &ring {
            Some(ring) => ring.cards.iter().copied().enumerate().collect(),
            None => page_of_list(view, area),
        };
        Self { view, area, ring, places, unicode: true }
    }

    pub fn hole_at(&self, position: Position) -> Option<usize> {
        self.places.iter().find(|(_, place)| place.contains(position)).map(|&(hole, _)| hole)
    }

    /// Where the number of the aimed hole is.
    pub fn aim_position(&self) -> Option<Position> {
        let &(hole, place) = self.places.iter().find(|place| Some(place.0) == self.view.aim)?;
        Some(self.card(hole).label_position(place))
    }

    fn card(&self, hole: usize) -> Card<'a> {
        let (view, board) = (self.view, self.view.shown());
        let (mole, picture) = (board.holes[hole].as_ref(), view.picture());
        let with_look = |mole: &'a MoleView| (mole, view.looks.get(&mole.kind));
        let is_boss = board.mole_in(hole).is_some_and(|mole| view.is_boss(mole.kind.name()));
        let is_new = mole.is_some_and(|mole| board.is_new(mole) && !mole.is_knocked_out);
        let tag = view.tags.get(&hole).map(String::as_str);
        // That a swing at an empty hole misses goes without saying.
        let aimed = view.preview_of(view.aim).filter(|_| mole.is_some() || view.aim != Some(hole));
        Card {
            size: self.ring.as_ref().map_or(CardSize::ListEntry, |ring| ring.size),
            unicode: self.unicode,
            label: hole.to_string(),
            tag: tag.or(is_boss.then_some("boss")).or(is_new.then_some("new")),
            mole: mole.map(with_look),
            underground: board.underground(hole).map(with_look),
            is_closed: board.closed_for(hole).is_some(),
            states: view.states_at(hole),
            is_aimed: view.aim == Some(hole),
            mark: picture.map_or_else(|| SwingMark::at(board, hole, &view.previews), |_| None),
            fate: aimed.and_then(|preview| preview.fates.get(&hole)),
            flash: view.flash_at(hole),
            is_lit: picture.is_some_and(|picture| picture.is_paying_at(hole)),
        }
    }

    /// The line over a list: `40 up in 100 holes, 32 shown: ↑↓ for more`
    fn tally(&self) -> String {
        let board = self.view.shown();
        let up = board.up().count();
        let on_page = self.places.iter().filter(|&&(hole, _)| board.holes[hole].is_some()).count();
        let more = (on_page < up).then(|| format!(", {on_page} shown: ↑↓ for more"));
        format!("{up} up in {}{}", count(board.holes.len(), "hole"), more.unwrap_or_default())
    }
}

impl Widget for &Field<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match &self.ring {
            Some(ring) => ring.render(area, buffer),
            None => Span::styled(fit(&self.tally(), self.area.width), FAINT)
                .into_centered_line()
                .render(self.area, buffer),
        }
        self.places.iter().for_each(|&(hole, place)| self.card(hole).render(place, buffer));
    }
}

/// The page of the list that has the aim on it, in columns under a row for the tally.
fn page_of_list(view: &GameView, area: Rect) -> Vec<(usize, Rect)> {
    let columns = (area.width / CardSize::ListEntry.cells().width).max(1);
    let width = area.width / columns;
    let column = |index| Rect { x: area.x + index * width, width, ..area }.rows().skip(1);
    let places: Vec<_> = (0..columns).flat_map(column).collect();

    let listed: Vec<_> =
        (0..view.shown().holes.len()).filter(|&hole| view.is_listed(hole)).collect();
    let (aimed, per_page) =
        (listed.partition_point(|&hole| Some(hole) < view.aim), places.len().max(1));
    let first = (aimed / per_page * per_page).min(listed.len().saturating_sub(per_page));
    listed.into_iter().skip(first).zip(places).collect()
}
