//! A list of moles and perks, each with its picture and its rules: the kinds of the bestiary, or
//! the offers of a run.

use std::collections::BTreeSet;

use super::help::HelpPage;
use crate::{
    FileError,
    files::bestiary,
    game::{Piece, RunDefinition},
    tui::{
        prelude::*,
        widgets::{Entry, Menu, PieceCard, Title, legend},
    },
    view::{looks::Looks, run as words},
};

const TITLE: &str = "Bestiary";
const ABOUT: &str = "The moles of the built-in games and the puzzles. A game file of your own can \
    use any of them by its name, or start a new kind from one with `like`.";
const ABOUT_OFFERS: &str = "Every mole and perk that the run can offer. You have won with one if you \
    had it in the last round of a win.";
const LIST_COLUMNS: u16 = 34;
const MOST_CARD: Size = Size::new(80, 13);
/// With fewer columns, the card goes under the list.
const SIDE_BY_SIDE_COLUMNS: u16 = 60;

pub struct Bestiary {
    title: &'static str,
    about: &'static str,
    pieces: Vec<Piece>,
    looks: Looks,
    menu: Menu,
}

impl Bestiary {
    pub fn new(context: &Context) -> Result<Box<Self>, FileError> {
        let kinds = bestiary::all_kinds(&context.store.catalogue)?;
        let (looks, mut menu) = (Looks::of(&kinds), Menu::default());
        let kinds = Vec::from_iter(kinds.into_iter().map(Piece::Kind));
        menu.entries = kinds.iter().map(|kind| legend::entry(kind, &looks)).collect();
        Ok(Box::new(Self { title: TITLE, about: ABOUT, pieces: kinds, looks, menu }))
    }

    /// The offers of `run`, with a mark on the ones that the player has `won_with`.
    pub fn of_run(run: &RunDefinition, won_with: &BTreeSet<String>) -> Box<Self> {
        let mut pieces = Vec::from_iter(run.rules.offer_names().map(|name| run.piece(name)));
        pieces.sort_by_key(|piece| (piece.is_perk(), piece.name().to_owned()));
        let (looks, mut menu) = (Looks::in_run(run, []), Menu::default());
        let entry = |piece: &Piece| {
            let badge = if won_with.contains(piece.name()) { "won" } else { "" };
            Entry { badge: badge.into(), ..legend::entry(piece, &looks) }
        };
        menu.entries = pieces.iter().map(entry).collect();
        Box::new(Self { title: "Moles and perks", about: ABOUT_OFFERS, pieces, looks, menu })
    }
}

impl Screen for Bestiary {
    fn keys(&self) -> Vec<Binding> {
        let rows = vec![bind("↑↓", "choose", "choose a mole", THROUGH_A_LIST)];
        keys::table(rows, "back", "close this list")
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Next {
        self.menu.update(action);
        Ok(if action == Action::Back { Transition::Close } else { Transition::Stay })
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        let [title, page] = area.layout(&Layout::vertical([Length(Title::ROWS), Fill(1)]));
        let count = self.pieces.len();
        let subject = &format!("{} of {count}", (self.menu.selected + 1).min(count));
        frame.render_widget(Title { title: self.title, subject }, title);

        let Some(piece) = self.pieces.get(self.menu.selected) else { return };
        let (text, looks) = (words::rule(piece), &self.looks);
        let card =
            PieceCard { piece, text, looks, key: None, price: None, is_selected: false, unicode };
        let page = page
            .inner(Margin::new(1, 0))
            .centered_horizontally(Max(LIST_COLUMNS + MOST_CARD.width));
        let [list, place] = page.layout(&match page.width >= SIDE_BY_SIDE_COLUMNS {
            true => Layout::horizontal([Length(LIST_COLUMNS), Fill(1)]).spacing(1),
            false => Layout::vertical([Constraint::Min(1), Length(card.least_rows(page.width))]),
        });
        frame.render_widget(&card, place.centered_vertically(Max(MOST_CARD.height)));
        self.menu.draw_alone(frame, list);
    }

    fn help(&self) -> HelpPage {
        HelpPage::about(self.title, self.about)
    }
}
