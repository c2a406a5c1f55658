//! One mole of each kind in a game, side by side, each with its count on the rim.

use ratatui::layout::Flex;

use super::card::{Card, CardSize};
use crate::{
    MoleView,
    game::{Definition, plainest_first},
    tui::prelude::*,
    view::looks::Looks,
};

pub struct Parade<'a> {
    pub game: &'a Definition,
    pub unicode: bool,
}

impl Widget for Parade<'_> {
    /// Draws as many as fit.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let large = CardSize::Large.cells();
        let is_roomy = area.height >= large.height && area.width >= 5 * large.width;
        let size = if is_roomy { CardSize::Large } else { CardSize::Medium };
        let cells = size.cells();
        if area.height < cells.height {
            return;
        }
        let mut kinds: Vec<_> = self.game.roster().collect();
        kinds.sort_by_key(|(kind, _)| plainest_first(kind));
        kinds.truncate((area.width / cells.width).into());

        let looks = Looks::of(self.game.kinds_in_play());
        let row = area.centered_vertically(Length(cells.height));
        let places =
            Layout::horizontal(vec![cells.width; kinds.len()]).flex(Flex::Center).split(row);
        for ((kind, count), &place) in kinds.into_iter().zip(places.iter()) {
            let mole = MoleView::fresh(kind);
            let (label, mole) = (format!("x{count}"), Some((&mole, looks.get(kind))));
            Card { size, unicode: self.unicode, label, mole, ..Card::default() }
                .render(place, buffer);
        }
    }
}
