//! Drawing the stock, and the buttons under it.

use std::iter;

use super::{
    cursor::{Obstacle, Service, Spot, obstacle},
    page::Page,
    remarks,
};
use crate::{
    game::Piece,
    tui::{prelude::*, widgets::PieceCard},
    view::{Rule, run::tickets},
};

/// An offer gets a frame and a picture if it can have this much room.
const FRAMED_CARD: Size = Size::new(48, 5);
const MOST_CARD_ROWS: u16 = 7;
/// A heading, two lines of text, and a blank row or a third line.
const PLAIN_CARD_ROWS: u16 = 4;

impl<'a> Page<'a> {
    pub(super) fn draw_stock(&mut self, area: Rect) {
        let shelf = Vec::from_iter(self.shop.shelf().into_iter().map(|(_, offer)| offer));
        let mut buttons = self.button_rows(area.width, false);
        // The cards need the rows more than the buttons do.
        let is_short = area.height <= PLAIN_CARD_ROWS * shelf.len() as u16 && buttons.len() > 1;
        if is_short {
            buttons = self.button_rows(area.width, true);
        }
        let [above, below] =
            area.layout(&Layout::vertical([Fill(1), Length(buttons.len() as u16)]));
        for (buttons, row) in iter::zip(buttons, below.rows()) {
            let widths = buttons.iter().map(|&it| self.button(it, is_short).width() as u16);
            for (&button, place) in iter::zip(&buttons, row.layout_vec(&Layout::horizontal(widths)))
            {
                self.draw_row(Spot::Button(button), place);
            }
        }
        self.draw_shelf(&shelf, above);
    }

    /// The rows in which every offer has its whole text, over one row of buttons.
    pub(super) fn least_stock_rows(&self, columns: u16) -> u16 {
        let rows =
            |offer| self.card(offer, &self.piece(offer)).lines(columns, u16::MAX).len() as u16;
        self.shop
            .shelf()
            .into_iter()
            .map(|(_, offer)| offer.map_or(1, rows))
            .fold(1, u16::saturating_add)
    }

    /// `shelf` has the place in the stock of each offer, and `None` where one has been sold.
    fn draw_shelf(&mut self, shelf: &[Option<usize>], area: Rect) {
        let needs = |rows_of: &dyn Fn(&PieceCard) -> u16| {
            let rows = |offer| rows_of(&self.card(offer, &self.piece(offer)));
            Vec::from_iter(shelf.iter().map(|offer| offer.map_or(1, rows)))
        };
        let framed = needs(&|card| card.least_rows(area.width));
        let plain = needs(&|card| card.lines(area.width, u16::MAX).len() as u16);
        let has_frames = area.width >= FRAMED_CARD.width
            && area.height >= FRAMED_CARD.height * shelf.len() as u16
            && area.height >= framed.iter().sum();
        let (needs, most) =
            if has_frames { (framed, MOST_CARD_ROWS) } else { (plain, PLAIN_CARD_ROWS) };
        let places = area.layout_vec(&Layout::vertical(share_out(area.height, &needs, most)));
        for ((&offer, place), need) in iter::zip(iter::zip(shelf, places), needs) {
            let Some(offer) = offer else {
                let row = if has_frames { place.centered_vertically(Length(1)) } else { place };
                Span::styled("   sold", FAINT).render(row, self.buffer);
                continue;
            };
            let piece = self.piece(offer);
            let card = self.card(offer, &piece);
            match has_frames {
                true => card.render(place, self.buffer),
                false => {
                    Paragraph::new(card.lines(place.width, place.height)).render(place, self.buffer)
                }
            }
            self.told_in_full.extend((need <= place.height).then_some(Spot::Offer(offer)));
            self.note(Spot::Offer(offer), place);
        }
    }

    pub(super) fn piece(&self, offer: usize) -> Piece {
        self.run.definition.piece(&self.run.stock()[offer].name)
    }

    pub(super) fn card<'b>(&self, offer: usize, piece: &'b Piece) -> PieceCard<'b>
    where
        'a: 'b,
    {
        let price = tickets(self.run.stock()[offer].price.into());
        let price = match obstacle(Spot::Offer(offer), self.run) {
            Some(Obstacle::NoFreeSlot) => Span::styled("needs a free slot", FAINT),
            Some(_) => Span::styled(format!("needs {price}"), FAINT),
            None => Span::styled(price, MEDAL),
        };
        PieceCard {
            piece,
            text: remarks::card_text(self.run, piece, Rule::plain),
            looks: &self.shop.looks,
            key: self.shop.shelf().iter().find(|it| it.1 == Some(offer)).map(|it| it.0),
            price: self.run.rules().shop.as_ref().map(|_| price),
            is_selected: self.is_marked(Spot::Offer(offer)),
            unicode: self.ring.unicode,
        }
    }

    /// `[r Reroll for 1]`, or `r Reroll 1` if it `is_short`.
    pub(super) fn button(&self, service: Service, is_short: bool) -> Line<'static> {
        let price = self.run.reroll_price().map(|price| format!(" {price}")).unwrap_or_default();
        let (word, more) = match service {
            Service::Train => ("Train", ""),
            Service::Swap => ("Swap", " seats"),
            Service::Sell => ("Sell", ""),
            Service::Reroll => ("Reroll", if price.is_empty() { "" } else { " for" }),
            Service::GoOn if self.run.rules().shop.is_some() => ("Next", " round"),
            Service::GoOn => ("Take nothing", ""),
        };
        let price = if service == Service::Reroll { &price } else { "" };
        let (pointer, style) = match self.is_marked(Spot::Button(service)) {
            true => ("►", ACCENT.reversed()),
            false => (" ", if service == Service::GoOn { GOOD } else { STRONG }),
        };
        let (start, rest) = match is_short {
            true => (pointer.into(), format!(" {word}{price}")),
            false => (format!("{pointer}["), format!(" {word}{more}{price}]")),
        };
        let key = Span::styled(
            service.key().to_string(),
            if is_short { style.reversed() } else { style },
        );
        Line::from_iter([Span::styled(start, style), key, Span::styled(rest, style)])
    }

    fn button_rows(&self, columns: u16, is_short: bool) -> Vec<Vec<Service>> {
        let (mut rows, mut room) = (Vec::<Vec<_>>::new(), 0);
        for service in Service::all_of(self.run) {
            let needed = self.button(service, is_short).width() as u16;
            if needed > room {
                rows.push(Vec::new());
                room = columns;
            }
            rows.last_mut().into_iter().for_each(|row| row.push(service));
            room = room.saturating_sub(needed);
        }
        rows
    }
}

/// Shares `rows` out evenly, until each has what it `needs`. Rows that are left over then go to the
/// shortest, up to `most`.
fn share_out(rows: u16, needs: &[u16], most: u16) -> Vec<u16> {
    let mut shares = vec![0; needs.len()];
    for _ in 0..rows {
        let wanting =
            iter::zip(&mut shares, needs).filter(|(share, need)| **share < most.max(**need));
        let neediest = wanting.min_by_key(|(share, need)| (**share >= **need, **share));
        neediest.into_iter().for_each(|(share, _)| *share += 1);
    }
    shares
}
