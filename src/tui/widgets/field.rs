//! The holes: a ring of cards or, where no ring fits, a list of the moles that are up.

use ratatui::{
    layout::{Offset, Position, Rect},
    text::Line,
};

use super::{
    canvas::{Canvas, below, fit, middle, row, wrap},
    card::Card,
    game_view::GameView,
    ring::Ring,
    theme::{FAINT, PLAIN, STRONG},
};
use crate::text::count;

const ENTRY_COLUMNS: u16 = 26;
const NOTE_COLUMNS: u16 = 26;
const NOTE_ROWS: u16 = 4;

pub struct Field {
    area: Rect,
    ring: Option<Ring>,
    /// The holes on show, each with its place.
    places: Vec<(usize, Rect)>,
}

impl Field {
    pub fn new(area: Rect, view: &GameView) -> Self {
        let ring = Ring::fit(area, view.shown().holes.len());
        let places = match &ring {
            Some(ring) => ring.cards.iter().copied().enumerate().collect(),
            None => page(area, view),
        };
        Self { area, ring, places }
    }

    pub fn is_list(&self) -> bool {
        self.ring.is_none()
    }

    pub fn hole_at(&self, position: Position) -> Option<usize> {
        self.places.iter().find(|(_, place)| place.contains(position)).map(|&(hole, _)| hole)
    }

    /// The middle of the ring, if the note on the aimed hole fits there.
    pub fn note_area(&self) -> Option<Rect> {
        let (ring, centre) = (self.ring.as_ref()?, middle(self.area, NOTE_COLUMNS, NOTE_ROWS));
        let mut near = [0, 1, -1].into_iter().map(|y| centre.offset(Offset { x: 0, y }));
        near.find(|&area| !ring.covers(area))
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &GameView) {
        let board = view.shown();
        let aimed = view.aim.and_then(|hole| view.preview_of(hole));
        let card = |hole: usize| {
            let mole = board.holes[hole].as_ref();
            let tag = view.tags.iter().find(|tag| tag.0 == hole).map(|tag| tag.1);
            Card {
                label: hole.to_string(),
                tag: tag.or(mole.filter(|mole| board.is_new(mole)).map(|_| "new")),
                mole: mole.map(|mole| (mole, view.looks.get(&mole.kind))),
                is_aimed: view.aim == Some(hole),
                preview: view.preview_of(hole),
                fate: aimed.and_then(|preview| preview.fates.get(&hole)),
                flash: view.flash_at(hole),
            }
        };
        let Some(ring) = &self.ring else {
            self.places.iter().for_each(|&(hole, place)| card(hole).draw_line(canvas, place));
            return self.draw_tally(canvas, view);
        };
        ring.track.iter().for_each(|dot| canvas.put(dot.x, dot.y, '·', FAINT));
        self.places.iter().for_each(|&(hole, place)| card(hole).draw(canvas, place, ring.size));
        if let Some(area) = self.note_area() {
            draw_note(canvas, area, &view.note());
        }
    }

    fn draw_tally(&self, canvas: &mut Canvas, view: &GameView) {
        let board = view.shown();
        let up = board.up().count();
        let on_page = self.places.iter().filter(|&&(hole, _)| board.holes[hole].is_some()).count();
        let more = (on_page < up).then(|| format!(", {on_page} shown: ↑↓ for more"));
        let tally = format!("{up} up in {}", count(board.holes.len(), "hole"));
        canvas.centre(self.area, &(tally + &more.unwrap_or_default()), FAINT);
    }
}

/// The page of the list that has the aim on it, in columns under a row for the tally.
fn page(area: Rect, view: &GameView) -> Vec<(usize, Rect)> {
    let rows = area.height.saturating_sub(1).max(1);
    let columns = (area.width / ENTRY_COLUMNS).max(1);
    let board = view.shown();
    let is_listed = |&hole: &usize| board.holes[hole].is_some() || view.flash_at(hole).is_some();
    let listed: Vec<_> = (0..board.holes.len()).filter(is_listed).collect();

    let per_page = usize::from(rows) * usize::from(columns);
    let aimed = listed.partition_point(|&hole| Some(hole) < view.aim);
    let first = (aimed / per_page * per_page).min(listed.len().saturating_sub(per_page));
    let place = |index: usize| {
        let (column, line) = (index / usize::from(rows), index % usize::from(rows));
        let width = area.width / columns;
        Rect { x: area.x + column as u16 * width, width, ..row(area, 1 + line as u16) }
    };
    listed.into_iter().skip(first).zip((0..per_page).map(place)).collect()
}

fn draw_note(canvas: &mut Canvas, area: Rect, note: &[String]) {
    let styles = [STRONG; 2].into_iter().chain(std::iter::repeat(PLAIN));
    let lines = note.iter().zip(styles).flat_map(|(text, style)| wrap(text, area.width, style));
    let mut lines: Vec<_> = lines.map(Line::centered).collect();
    if lines.len() > area.height.into() {
        let last = &mut lines[usize::from(area.height) - 1].spans[0].content;
        *last = fit(&format!("{last}…"), area.width).into();
    }
    canvas.lines(below(area, u16::from(lines.len() < 3)), lines);
}
