//! Choosing a puzzle.

use super::{help::HelpPage, play::Play};
use crate::{
    files::built_in,
    game::{Definition, Puzzle},
    recording::{Index, Origin},
    session::{PlayError, Session},
    tui::{
        prelude::*,
        widgets::{Entry, Footnote, Menu, MenuPage},
    },
};

const ABOUT: &str = "A puzzle has a set board and no luck: reach its target before the turns run out. \
    You can take moves back, and a hint is sure. The first ones each teach a mole.";

pub struct Puzzles {
    puzzles: Vec<Definition>,
    /// Once the recordings are read, the selection passes over the puzzles that are solved.
    skips_solved: bool,
    menu: Menu,
}

impl Puzzles {
    pub fn new(context: &Context) -> Result<Box<Self>, PlayError> {
        let puzzles = built_in::tutorial().map(|puzzle| puzzle.load(&context.store.catalogue));
        let puzzles: Vec<_> = puzzles.collect::<Result<_, _>>()?;
        let mut menu = Menu::default();
        menu.entries = puzzles.iter().zip(1..).map(entry).collect();
        Ok(Box::new(Self { puzzles, skips_solved: true, menu }))
    }
}

impl Screen for Puzzles {
    fn keys(&self) -> Vec<Binding> {
        let rows = vec![
            bind("↑↓", "choose", "choose a puzzle", THROUGH_A_LIST),
            keys::enter("play", "play it; a click does too"),
        ];
        keys::table(rows, "games", "back to the list of games")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        if let Some(solved) = context.index().get().map(Index::solved_puzzles) {
            let is_solved = |puzzle| solved.contains(&number(puzzle));
            for (puzzle, entry) in self.puzzles.iter().zip(&mut self.menu.entries) {
                entry.badge = if is_solved(puzzle) { "solved" } else { "" }.into();
            }
            let mut onwards = (self.menu.selected..self.puzzles.len()).chain(0..self.menu.selected);
            let next = onwards.find(|&index| !is_solved(&self.puzzles[index]));
            self.menu.selected = next.filter(|_| self.skips_solved).unwrap_or(self.menu.selected);
            self.skips_solved = false;
        }
        self.skips_solved &= action == Action::Refresh;
        let is_started = self.menu.update(action);
        let puzzle = &self.puzzles[self.menu.selected];
        Ok(match action {
            Action::Back => Transition::Close,
            _ if is_started => {
                self.skips_solved = true;
                let (game, origin) = (puzzle.clone().into(), Origin::new(None));
                let session = Session::new(&game, origin, context.destination())?;
                Transition::Open(Play::new(session, context)?)
            }
            _ => Transition::Stay,
        })
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        let puzzle = &self.puzzles[self.menu.selected];
        let (Definition { description, end, .. }, id) = (puzzle, number(puzzle));
        let footnote =
            Footnote::Quiet(format!("{description}: {end}. On the command line: puzzle-{id}"));
        let page = MenuPage::titled("Puzzles", &footnote);
        self.menu.draw(
            frame,
            area,
            MenuPage { has_parade: true, game: Some(puzzle), unicode, ..page },
        );
    }

    fn help(&self) -> HelpPage {
        HelpPage::about("Puzzles", ABOUT)
    }
}

fn number(puzzle: &Definition) -> usize {
    puzzle.puzzle.and_then(Puzzle::number).expect("the tutorial's puzzles have numbers")
}

/// A row is numbered by its `place` in the list. A puzzle's own number only tells when it was added.
fn entry((puzzle, place): (&Definition, usize)) -> Entry {
    let mut kinds: Vec<_> = puzzle.roster().map(|(kind, _)| kind.to_string()).collect();
    kinds.sort_by(Ord::cmp);
    Entry {
        name: format!("{place:>2} {}", puzzle.name),
        about: kinds.join(", "),
        ..Entry::default()
    }
}
