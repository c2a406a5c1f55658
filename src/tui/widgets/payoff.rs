//! The middle of the ring during a show: the points so far, in figures that grow with them.

use super::{large_number, mark::worth, ring::RingLayout};
use crate::{
    Colour,
    tui::{prelude::*, show::Picture},
    view::receipt,
};

pub struct Payoff<'a> {
    pub picture: &'a Picture,
    pub ring: &'a RingLayout,
    /// Set once a round has ended and its last picture stays.
    pub round_was_won: Option<bool>,
    pub unicode: bool,
}

impl Widget for Payoff<'_> {
    /// Draws the largest figures that are clear of the cards, with the caption if there is room.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let total = self.picture.total();
        let has_number = !self.picture.paid.is_empty() && self.round_was_won != Some(false);
        let sizes = match has_number {
            true => large_number::sizes_for(total, self.unicode),
            false => vec![Vec::new()],
        };
        let style = match total {
            ..0 => BAD,
            0..100 => ink(Colour::Yellow).bold(),
            100..1_000 => ACCENT,
            _ => ink(Colour::Purple).bold(),
        };
        let placed = sizes.into_iter().find_map(|rows| {
            let number = Vec::from_iter(rows.into_iter().map(|row| Line::styled(row, style)));
            let with_caption = Vec::from_iter(number.iter().cloned().chain(self.caption()));
            [with_caption, number].iter().find_map(|lines| self.ring.place_inside(lines, area))
        });
        placed.inspect(|placed| placed.render(area, buffer));
    }
}

impl Payoff<'_> {
    /// How the round ended, or who is paying at this moment.
    fn caption(&self) -> Option<Line<'static>> {
        match self.round_was_won {
            Some(true) => return Some(Line::styled("Round cleared!", GOOD)),
            Some(false) => return Some(Line::styled("Goal missed", BAD)),
            None => {}
        }
        let payment = self.picture.payments.last().filter(|event| !event.is_knockout)?;
        let name = fit(&receipt::label(Some(&payment.source)), u16::MAX);
        Some(Line::from_iter([Span::styled(name + " ", STRONG), worth(payment.scored)]))
    }
}
