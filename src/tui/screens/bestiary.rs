//! Every built-in kind of mole, with its picture and its rules.

use super::help::HelpPage;
use crate::{
    FileError,
    files::bestiary,
    game::Piece,
    tui::{
        prelude::*,
        widgets::{Menu, PieceCard, Title, legend},
    },
    view::{looks::Looks, run as words},
};

const TITLE: &str = "Bestiary";
const ABOUT: &str = "Every mole of the built-in games, the puzzles and the Fair. A game file of your \
    own can use any of them by its name, or start a new kind from one with `like`.";
const LIST_COLUMNS: u16 = 24;
const MOST_CARD: Size = Size::new(80, 13);
/// With fewer columns, the card goes under the list.
const SIDE_BY_SIDE_COLUMNS: u16 = 60;

pub struct Bestiary {
    kinds: Vec<Piece>,
    looks: Looks,
    menu: Menu,
}

impl Bestiary {
    pub fn new(context: &Context) -> Result<Box<Self>, FileError> {
        let kinds = bestiary::all_kinds(&context.store.catalogue)?;
        let (looks, mut menu) = (Looks::of(&kinds), Menu::default());
        let kinds = Vec::from_iter(kinds.into_iter().map(Piece::Kind));
        menu.entries = kinds.iter().map(|kind| legend::entry(kind, &looks)).collect();
        Ok(Box::new(Self { kinds, looks, menu }))
    }
}

impl Screen for Bestiary {
    fn keys(&self) -> Vec<Binding> {
        let rows = vec![bind("↑↓", "choose", "choose a mole", THROUGH_A_LIST)];
        keys::table(rows, "games", "back to the list of games")
    }

    fn update(&mut self, action: Action, _: &mut Context) -> Next {
        self.menu.update(action);
        Ok(if action == Action::Back { Transition::Close } else { Transition::Stay })
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        let [title, page] = area.layout(&Layout::vertical([Length(Title::ROWS), Fill(1)]));
        let subject = &format!("{} of {}", self.menu.selected + 1, self.kinds.len());
        frame.render_widget(Title { title: TITLE, subject }, title);

        let piece = &self.kinds[self.menu.selected];
        let (text, looks) = (words::rule(piece), &self.looks);
        let card = PieceCard { piece, text, looks, key: None, is_selected: false, unicode };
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
        HelpPage::about(TITLE, ABOUT)
    }
}
