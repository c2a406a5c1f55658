//! Drawing the shop: the stock and its buttons beside the ring, over the perks and the remarks.
//!
//! A window that has no room for that gets one list of all that can be pointed at.

use std::iter;

use ratatui::widgets::Clear;

use super::{
    ShopScreen,
    cursor::{Spot, Step, obstacle},
    remarks,
};
use crate::{
    game::{Run, Seat},
    text::printable,
    tui::{
        prelude::*,
        widgets::{BuiltRing, Goals, Title, legend, typeset::cut},
    },
    view::{Rule, run as words},
};

const MOST_ROOM: Size = Size::new(180, 50);
/// The least room for the stock beside the ring.
const LEAST_ROOM: Size = Size::new(66, 17);
/// The columns of a ring of eight moles with pictures.
const RING_COLUMNS: u16 = 39;
/// What that ring leaves to the stock in a window of 80 columns.
const STOCK_COLUMNS: u16 = 41;
const LEAST_REMARK_ROWS: u16 = 3;
/// A page of this many rows lists the perks with their rules.
const TALL_PAGE: u16 = 36;
const PERK_COLUMNS: u16 = 22;
/// The least width of one column of a list.
const LIST_COLUMNS: u16 = 28;

/// What a click can hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Spot(Spot),
    Confirm,
    Back,
}

pub struct Page<'a> {
    pub(super) shop: &'a ShopScreen,
    pub(super) run: &'a Run,
    pub(super) ring: BuiltRing<'a>,
    pub(super) buffer: &'a mut Buffer,
    controls: Vec<(Control, Rect)>,
    /// The offers whose cards have their whole text.
    pub(super) told_in_full: Vec<Spot>,
}

impl<'a> Page<'a> {
    /// Returns the place of everything that can be clicked.
    pub fn draw(
        shop: &'a ShopScreen,
        area: Rect,
        unicode: bool,
        buffer: &'a mut Buffer,
    ) -> Vec<(Control, Rect)> {
        let (run, seating) = (shop.run(), shop.seating());
        let ring = BuiltRing {
            run: &run.definition,
            lineup: seating.lineup,
            looks: &shop.looks,
            pointed: seating.pointed.map(|hole| (hole, seating.tag)),
            reached: seating.reached.holes,
            middle: shop.outlook.lines(run),
            unicode,
        };
        let mut page = Self { shop, run, ring, buffer, controls: vec![], told_in_full: vec![] };
        page.draw_all(area);
        page.controls
    }

    fn draw_all(&mut self, area: Rect) {
        let is_roomy = area.width >= LEAST_ROOM.width && area.height >= LEAST_ROOM.height;
        let title_rows = if area.height > 12 { Title::ROWS } else { 1 };
        let [title, page] = area.layout(&Layout::vertical([Length(title_rows), Fill(1)]));
        self.draw_title(title);

        let page = page.centered(Max(MOST_ROOM.width), Max(MOST_ROOM.height));
        let perk_rows = if is_roomy { self.perk_rows(page) } else { 0 };
        let mut remark_rows = (page.height / 5).clamp(LEAST_REMARK_ROWS, 5);
        let ring_columns =
            (page.width * 11 / 20).min(page.width - STOCK_COLUMNS.min(page.width.div_ceil(2) + 1));
        let ring_columns = ring_columns.max(RING_COLUMNS.min(page.width / 2));
        let stock_columns = page.width - ring_columns;
        let stock_columns = stock_columns - u16::from(stock_columns > STOCK_COLUMNS);
        // The remarks give way, so that the offers can be read without pointing at them.
        let needed = self.least_stock_rows(stock_columns) + perk_rows + 1;
        if is_roomy {
            remark_rows = page.height.saturating_sub(needed).clamp(LEAST_REMARK_ROWS, remark_rows);
        }
        let gap = u16::from(page.height >= TALL_PAGE);
        let rows = [Fill(1), Length(gap), Length(perk_rows), Length(1), Length(remark_rows)];
        let [middle, _, perks, goals, remarks] = page.layout(&Layout::vertical(rows));
        if is_roomy {
            let [_, ring] = middle.layout(&Layout::horizontal([Fill(1), Length(ring_columns)]));
            self.draw_stock(Rect { width: stock_columns, ..middle });
            self.draw_seats(ring);
            self.draw_perks(perks.inner(Margin::new(1, 0)));
        } else {
            let step = self.shop.cursor.step;
            let spots = step.spots(self.run);
            self.draw_list(&if spots.is_empty() { step.chosen() } else { spots }, middle);
        }
        self.draw_goals(goals);
        self.draw_remarks(remarks.inner(Margin::new(1, 0)));
    }

    /// The round that has ended with the tickets at hand, over a rule that says what it paid.
    fn draw_title(&mut self, area: Rect) {
        let (run, last) = (self.run, self.run.played.last());
        let purse = run.rules().shop.as_ref().map(|_| words::tickets(run.kit().tickets));
        let purse =
            Span::styled(purse.map_or(String::new(), |it| format!(" {it} ")), MEDAL.reversed());
        let subject = last.map(words::outcome).unwrap_or_default();
        let columns = area.width.saturating_sub(width(&purse.content) + 1);
        let practice = if run.definition.label.practice { ", practice" } else { "" };
        let name = fit(&format!("{}{practice}", run.definition.name()), columns / 2);
        let subject = fit(&subject, columns.saturating_sub(width(&name) + 3));
        let title = Title { title: &name, subject: &subject };
        title.render(Rect { height: Title::ROWS, ..area }, self.buffer);
        purse.into_right_aligned_line().render(Rect { height: 1, ..area }, self.buffer);
        if area.height < Title::ROWS {
            Clear.render(Rect { y: area.y + 1, ..area }, self.buffer);
        } else if let Some(pay) = last.and_then(|last| last.pay) {
            // Where the whole sentence has no room, it goes without its opening words.
            let pay = words::pay(pay);
            let short = pay.trim_start_matches("The round ").replacen("pays ", "+", 1);
            let pay = if width(&pay) + 2 <= area.width { pay } else { short };
            let pay = fit(&format!(" {pay} "), area.width);
            self.buffer.set_span(
                area.x,
                area.y + 1,
                &Span::styled(pay, MEDAL.not_bold()),
                area.width,
            );
        }
    }

    /// Whether `spot` is pointed at, or has been chosen in an earlier step.
    pub(super) fn is_marked(&self, spot: Spot) -> bool {
        self.shop.cursor.pointer == Some(spot) || self.shop.cursor.step.chosen().contains(&spot)
    }

    /// Notes where `spot` has been drawn, and dims an offer or a button that is out of reach.
    pub(super) fn note(&mut self, spot: Spot, place: Rect) {
        if matches!(spot, Spot::Offer(_) | Spot::Button(_)) && obstacle(spot, self.run).is_some() {
            self.buffer.set_style(place, FAINT.not_bold());
        }
        self.controls.push((Control::Spot(spot), place));
    }

    fn draw_seats(&mut self, area: Rect) {
        let spot = |(seat, _): &(Option<Seat>, _)| seat.map_or(Spot::Boss, Spot::Seat);
        let spots = Vec::from_iter(self.ring.lineup.iter().map(spot));
        let Some(places) = self.ring.places(area) else { return self.draw_list(&spots, area) };
        self.ring.render(area, self.buffer);
        iter::zip(spots, places).for_each(|(spot, place)| self.note(spot, place));
    }

    /// Draws the page of `spots` that has the pointer on it, in as many columns as are needed.
    fn draw_list(&mut self, spots: &[Spot], area: Rect) {
        let (count, rows) = (spots.len() as u16, area.height.max(1));
        let columns = count.div_ceil(rows).min(area.width / LIST_COLUMNS).max(1);
        let width = ((area.width - 1) / columns).min(2 * LIST_COLUMNS);
        let column = |index| Rect { x: area.x + index * width, width: width - 1, ..area }.rows();
        let places = Vec::from_iter((0..columns).flat_map(column));
        let pointed = spots.iter().position(|&spot| self.shop.cursor.pointer == Some(spot));
        let first = pointed.unwrap_or(0) / places.len().max(1) * places.len();
        iter::zip(&spots[first..], &places).for_each(|(&spot, &place)| self.draw_row(spot, place));
        if first > 0 {
            self.buffer.set_string(area.right() - 1, area.y, "↑", STRONG);
        }
        if first + places.len() < spots.len() {
            self.buffer.set_string(area.right() - 1, area.bottom() - 1, "↓", STRONG);
        }
    }

    /// Draws `spot` in a single row.
    pub(super) fn draw_row(&mut self, spot: Spot, place: Rect) {
        let hole_of = |wanted| self.ring.lineup.iter().position(|(seat, _)| *seat == wanted);
        let labelled = |label: Span<'static>| {
            let is_marked = self.is_marked(spot);
            let text = format!("{}{}", if is_marked { '►' } else { ' ' }, label.content);
            let style = if is_marked { label.style.reversed() } else { label.style };
            Line::from(Span::styled(fit(&text, place.width), style))
        };
        let line = match spot {
            Spot::Offer(offer) => {
                self.card(offer, &self.piece(offer)).lines(place.width, 1).remove(0)
            }
            Spot::Button(service) => {
                self.button(service, place.width < self.button(service, false).width() as u16)
            }
            Spot::Seat(seat) => self.ring.row(hole_of(Some(seat)).unwrap_or(0), place.width),
            Spot::Boss if let Some(hole) = hole_of(None) => self.ring.row(hole, place.width),
            Spot::Boss => labelled(self.boss_tag().unwrap_or_default()),
            Spot::Perk(perk) => {
                let (perk, label) =
                    (self.run.perks()[perk], legend::perk_label(self.run.perks()[perk]));
                let has_room_for_face = width(&label.content) < place.width;
                labelled(if has_room_for_face {
                    label
                } else {
                    label.content(printable(&perk.to_string()))
                })
            }
        };
        Paragraph::new(line).render(place, self.buffer);
        self.note(spot, place);
    }

    /// The perks, and one `None` for each free slot.
    fn slots(&self) -> Vec<Option<usize>> {
        let slots = self.run.rules().shop.as_ref().map_or(0, |shop| shop.perk_slots);
        let free = iter::repeat_n(None, slots.saturating_sub(self.run.kit().perks.len()));
        (0..self.run.perks().len()).map(Some).chain(free).collect()
    }

    fn perk_rows(&self, page: Rect) -> u16 {
        match self.slots().len() as u16 {
            slots if page.height >= TALL_PAGE && slots <= page.height / 5 => slots,
            slots => slots.div_ceil(page.width / 11).min(3),
        }
    }

    /// One perk to a row with its rule if there are that many rows, and otherwise side by side.
    fn draw_perks(&mut self, area: Rect) {
        let slots = self.slots();
        let label = match &self.run.rules().shop {
            _ if slots.is_empty() => return,
            Some(shop) => format!("Perks {}/{}", self.run.kit().perks.len(), shop.perk_slots),
            None => "Perks".into(),
        };
        let [start, rest] = area.layout(&Layout::horizontal([Length(width(&label)), Fill(1)]));
        Span::styled(label, STRONG).render(start, self.buffer);
        let per_row = (slots.len() as u16).div_ceil(area.height);
        let columns = (rest.width / per_row).min(PERK_COLUMNS);
        for (index, slot) in (0..).zip(slots) {
            let (x, y) = (rest.x + index % per_row * columns, rest.y + index / per_row);
            let place = Rect::new(x, y, columns, 1);
            let Some(perk) = slot else {
                Span::styled(if columns > 9 { " [ free ]" } else { " [ ]" }, FAINT)
                    .render(place, self.buffer);
                continue;
            };
            self.draw_row(Spot::Perk(perk), place);
            if per_row == 1 {
                let beside = Rect { x: place.right(), width: rest.width - columns, ..place };
                let rule =
                    wrap(&Rule::of_perk(self.run.perks()[perk]).plain(), beside.width, PLAIN);
                Paragraph::new(cut(rule, beside.width, 1, "… (e)")).render(beside, self.buffer);
            }
        }
    }

    fn boss_tag(&self) -> Option<Span<'static>> {
        let boss = self.run.boss_to_come()?;
        let text = printable(&format!("Boss in round {}: {}", boss.round, boss.piece));
        Some(Span::styled(text, if boss.round == self.run.round_number() { BAD } else { PLAIN }))
    }

    fn draw_goals(&mut self, area: Rect) {
        let boss = self.boss_tag().map(|tag| match self.is_marked(Spot::Boss) {
            true => Span::styled(format!("►{tag} "), tag.style.reversed()),
            false => Span::styled(format!(" {tag} "), tag.style),
        });
        let seed = Span::styled(format!(" seed {} ", self.run.seed), FAINT);
        let goals = Goals { run: self.run, tag: boss.clone().unwrap_or(seed) };
        goals.render(area, self.buffer);
        boss.into_iter().for_each(|_| self.note(Spot::Boss, goals.tag_place(area)));
    }

    /// The step's question with its buttons, and then what there is to say.
    fn draw_remarks(&mut self, area: Rect) {
        let (cursor, mut lines) = (self.shop.cursor, Vec::new());
        if let Some(question) = remarks::question(self.shop) {
            lines = wrap(&printable(&question), area.width, ACCENT);
            let yes = cursor.action(self.run).map(|_| (Control::Confirm, "[Enter Yes]", GOOD));
            let buttons =
                Vec::from_iter(yes.into_iter().chain([(Control::Back, "[Esc Back]", STRONG)]));
            let needed: u16 = buttons.iter().map(|(_, text, _)| width(text) + 1).sum();
            if lines.last().is_none_or(|last| last.width() as u16 + needed > area.width) {
                lines.push(Line::default());
            }
            let row = lines.len() - 1;
            for (control, text, style) in buttons.into_iter().filter(|_| row < area.height.into()) {
                let x = area.x + lines[row].width() as u16 + 1;
                self.controls.push((control, Rect::new(x, area.y + row as u16, width(text), 1)));
                lines[row].extend([" ".into(), Span::styled(text, style.reversed())]);
            }
        }
        let offer = if let Step::Buy(offer) = cursor.step {
            Some(Spot::Offer(offer))
        } else {
            cursor.pointer
        };
        let is_on_its_card = offer.is_some_and(|offer| self.told_in_full.contains(&offer));
        let paragraphs = remarks::paragraphs(self.shop, is_on_its_card).into_iter();
        let said = paragraphs.flat_map(|(text, style)| wrap(&printable(&text), area.width, style));
        let room = area.height.saturating_sub(lines.len() as u16);
        lines.extend(cut(said.collect(), area.width, room, "… e shows the rest"));
        Paragraph::new(lines).render(area, self.buffer);
    }
}
