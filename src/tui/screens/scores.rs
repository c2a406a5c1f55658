//! The best games, each of which opens its replay.

use super::{help::HelpPage, replaying};
use crate::{
    recording::{Index, Recording},
    text::count,
    tui::{
        prelude::*,
        widgets::{Entry, Footnote, Menu, MenuPage},
    },
    view::{verdict, words},
};

const MOST_LISTED: usize = 10;
const ABOUT: &str =
    "Your ten best games under each set of rules. A * marks one that had hints or a known seed.";

pub struct Scores {
    /// The rules whose table to start at, until the recordings have been read.
    rules: Option<String>,
    /// The game of each entry, and `None` for the blank between two tables.
    rows: Vec<Option<Recording>>,
    menu: Menu,
}

impl Scores {
    pub fn new(rules: String) -> Box<Self> {
        Box::new(Self { rules: Some(rules), rows: Vec::new(), menu: Menu::default() })
    }

    fn selected(&self) -> Option<&Recording> {
        self.rows.get(self.menu.selected)?.as_ref()
    }

    fn fill(&mut self, index: &Index) {
        let Some(rules) = self.rules.take() else { return };
        for table in index.tables().into_iter().filter(|table| table[0].puzzle().is_none()) {
            if !self.rows.is_empty() {
                self.rows.push(None);
            }
            if *table[0].rules == rules {
                self.menu.scroll_to(self.rows.len());
            }
            self.rows.extend(table.into_iter().take(MOST_LISTED).cloned().map(Some));
        }
        self.menu.entries =
            self.rows.iter().map(|row| row.as_ref().map(entry).unwrap_or_default()).collect();
    }
}

impl Screen for Scores {
    fn keys(&self) -> Vec<Binding> {
        let rows = vec![
            bind("↑↓", "choose", "choose a game", THROUGH_A_LIST),
            keys::enter("replay", "step through that game; a click does too"),
        ];
        keys::table(rows, "back", "close the scores")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        context.index().get().into_iter().for_each(|index| self.fill(index));
        let is_chosen = self.menu.update(action);
        Ok(match self.selected() {
            _ if action == Action::Back => Transition::Close,
            Some(game) if is_chosen => Transition::Open(replaying(game, context)?),
            _ => Transition::Stay,
        })
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: Theme) {
        let footnote = Footnote::Quiet(match self.selected() {
            Some(game) => {
                let (end, seed) = (words::length(&game.game), game.origin.seed);
                let facts = format!("{end}, seed {seed}, {}", verdict::remarks(game));
                facts.trim_end_matches(", ").into()
            }
            None if self.rules.is_none() => "No finished games yet.".into(),
            None => "Reading your games…".into(),
        });
        self.menu.draw(frame, area, MenuPage::titled("Scores", &footnote));
    }

    fn help(&self) -> HelpPage {
        HelpPage::about("Scores", ABOUT)
    }
}

fn entry(game: &Recording) -> Entry {
    let (points, turns) = (count(game.result.points, "point"), count(game.result.turns, "turn"));
    let star = if game.marks().is_empty() { "" } else { "*" };
    Entry {
        name: game.game.name().into(),
        about: match game.result.won {
            None => format!("{points}{star}"),
            Some(false) if let Some(cleared) = game.result.rounds => {
                format!("lost in round {}{star}, with {points}", cleared + 1)
            }
            Some(won) => {
                format!("{} in {turns}{star}, with {points}", if won { "won" } else { "lost" })
            }
        },
        detail: game.local_date().map(|date| date.to_string()).unwrap_or_default(),
        badge: game.medal().map(|medal| medal.to_string()).unwrap_or_default(),
        colour: None,
    }
}
