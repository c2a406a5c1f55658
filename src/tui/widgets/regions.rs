//! How a game's page shares the window among the field, the legend and the messages.
//!
//! The shares depend only on the window and on what stays the same all through a game, so the
//! holes never move. The messages and the rules get their room first. The moles grow into what is
//! left, and are only kept from shrinking below the size that has a name and a hat.

use super::{card::CardSize, header::GameHeader, legend::Legend, ring::RingLayout};
use crate::tui::prelude::*;

/// A legend with many rules leaves this much to the field: four cards with pictures, side by side.
const LEAST_FIELD_COLUMNS: u16 = 53;
/// The messages leave this much to the field, even where it is a list.
const LEAST_FIELD_ROWS: u16 = 8;
/// A wider legend has lines that are too long to read.
const MOST_LEGEND_COLUMNS: u16 = 100;

#[derive(Clone, Copy)]
pub struct Regions {
    pub header: Rect,
    pub field: Rect,
    pub legend: Rect,
    /// The line between the field and the messages.
    pub rule: Rect,
    pub messages: Rect,
}

#[derive(Clone, Copy)]
struct Shares {
    legend_columns: u16,
    /// Whether the legend goes down to the footer, beside the messages as well as the field.
    is_legend_tall: bool,
    message_rows: u16,
}

impl Regions {
    pub fn choose(area: Rect, holes: usize, legend: &Legend) -> Self {
        let least = Shares::least(area);
        let card_size = |shares| {
            let ring = RingLayout::fit(Self::of(area, shares).field, holes);
            ring.map_or(CardSize::ListEntry, |ring| ring.size)
        };
        let least_size = card_size(least).min(CardSize::Medium);
        let leaves_room = |&shares: &Shares| {
            Self::of(area, shares).field.height >= LEAST_FIELD_ROWS
                && card_size(shares) >= least_size
        };
        let with_rows = |shares: Shares, most: u16| {
            let longer = (least.message_rows..=most).rev();
            let mut longer = longer.map(|message_rows| Shares { message_rows, ..shares });
            longer.find(leaves_room).unwrap_or(shares)
        };
        let holds_rules = |&shares: &Shares| legend.fits(Self::of(area, shares).legend);

        let usual = with_rows(least, least.message_rows + 2);
        if least.legend_columns == 0 {
            return Self::of(area, usual);
        }
        let wider = |shares: Shares, most: u16| {
            let columns = (least.legend_columns..most).step_by(3).chain([most]);
            columns.map(move |legend_columns| Shares { legend_columns, ..shares })
        };
        let mut short = wider(usual, least.legend_columns + 6).take_while(leaves_room);
        if let Some(shares) = short.find(holds_rules) {
            return Self::of(area, shares);
        }

        // A game with this many rules has long receipts too.
        let tall = Shares { is_legend_tall: true, ..usual };
        let tall = with_rows(tall, usual.message_rows.max(area.height / 4));
        let spare = area.width - LEAST_FIELD_COLUMNS - 2 * margin(area);
        let most = spare.clamp(least.legend_columns, MOST_LEGEND_COLUMNS);
        let mut chosen = tall;
        for shares in wider(tall, most).take_while(leaves_room) {
            chosen = shares;
            if holds_rules(&shares) {
                break;
            }
        }
        Self::of(area, chosen)
    }

    fn of(area: Rect, Shares { legend_columns, is_legend_tall, message_rows }: Shares) -> Self {
        let [header, page] = area.layout(&Layout::vertical([Length(GameHeader::ROWS), Fill(1)]));
        let [left, right] = page.layout(&Layout::horizontal([Fill(1), Length(legend_columns)]));
        let rows = Layout::vertical([Fill(1), Length(1), Length(message_rows)]);
        let [band, rule, messages] = if is_legend_tall { left } else { page }.layout(&rows);
        Self {
            header,
            field: band.intersection(left).inner(Margin::new(margin(area), 0)),
            legend: if is_legend_tall { right } else { band.intersection(right) },
            rule,
            messages: messages.inner(Margin::new(1, 0)),
        }
    }
}

impl Shares {
    fn least(area: Rect) -> Self {
        let message_rows = match area.height {
            ..19 => 2,
            19..33 => 3,
            _ => 5,
        };
        let legend_columns = match area.width {
            ..72 => 0,
            72..110 => 25,
            _ => 33,
        };
        Self { legend_columns, is_legend_tall: false, message_rows }
    }
}

/// The blank columns at each side of the field.
fn margin(area: Rect) -> u16 {
    u16::from(area.width >= 90)
}
