//! Choosing a puzzle.

use super::{
    base::{Context, Next, Screen, Transition},
    keys::{self, Action, Binding, THROUGH_A_LIST, bind},
    play::Play,
};
use crate::{
    files::built_in,
    game::Definition,
    recording::{Index, Origin},
    session::{PlayError, Session},
    tui::widgets::{Canvas, Entry, HelpPage, Menu},
};

const ABOUT: &str = "A puzzle has a set board and no luck: reach its target before the turns run out. \
    You can take moves back, and a hint is sure. The first ones each teach a mole.";

pub struct Puzzles {
    puzzles: Vec<Definition>,
    /// Once the recordings are read, the selection passes over the puzzles that are solved.
    moves_on: bool,
    menu: Menu,
}

impl Puzzles {
    pub fn new(context: &Context) -> Result<Self, PlayError> {
        let puzzles = built_in::puzzles().map(|puzzle| puzzle.load(&context.store.catalogue));
        let puzzles: Vec<_> = puzzles.collect::<Result<_, _>>()?;
        let mut menu = Menu::new(Some("Puzzles")).with_parade();
        menu.entries = (1..).zip(&puzzles).map(|(number, puzzle)| entry(number, puzzle)).collect();
        Ok(Self { puzzles, moves_on: true, menu })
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

    fn handle(&mut self, action: Action, context: &mut Context) -> Next {
        if let Some(solved) = context.index().get().map(Index::solved_puzzles) {
            for (number, entry) in (1..).zip(&mut self.menu.entries) {
                entry.badge = if solved.contains(&number) { "solved" } else { "" }.into();
            }
            let mut onwards = (self.menu.selected..self.puzzles.len()).chain(0..self.menu.selected);
            let next = onwards.find(|index| !solved.contains(&(index + 1)));
            self.menu.selected = next.filter(|_| self.moves_on).unwrap_or(self.menu.selected);
            self.moves_on = false;
        }
        self.moves_on &= action == Action::Refresh;
        let is_started = keys::choose(&mut self.menu, action);
        let puzzle = &self.puzzles[self.menu.selected];
        self.menu.footnote.0.clone_from(&puzzle.description);
        Ok(match action {
            Action::Back => Transition::Close,
            _ if is_started => {
                self.moves_on = true;
                let (game, origin) = (puzzle.clone().into(), Origin::new(None));
                let session = Session::new(&game, origin, context.destination())?;
                Transition::Open(Play::new(session, context)?)
            }
            _ => Transition::Stay,
        })
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas, Some(&self.puzzles[self.menu.selected]));
    }

    fn help(&self) -> HelpPage {
        HelpPage::about("Puzzles", ABOUT)
    }
}

fn entry(number: usize, puzzle: &Definition) -> Entry {
    let mut kinds: Vec<_> = puzzle.roster().map(|(kind, _)| kind.to_string()).collect();
    kinds.sort_by(Ord::cmp);
    let name = format!("{number:>2} {}", puzzle.name);
    Entry { name, about: kinds.join(", "), detail: puzzle.end.to_string(), badge: String::new() }
}
