//! Choosing among the games that were left unfinished.

use super::{help::HelpPage, playing};
use crate::{
    game::Run,
    recording::{Index, Recording},
    session::Session,
    text::count,
    tui::{
        prelude::*,
        widgets::{Entry, Footnote, Menu, MenuPage},
    },
};

const TITLE: &str = "Unfinished games";

pub struct Unfinished {
    /// Set once the recordings have been read.
    games: Option<Vec<Recording>>,
    menu: Menu,
    footnote: Footnote,
}

impl Unfinished {
    pub fn new() -> Box<Self> {
        let footnote = Footnote::Quiet("Reading your games…".into());
        Box::new(Self { games: None, menu: Menu::default(), footnote })
    }

    fn fill(&mut self, index: &Index) {
        let games = self.games.insert(index.unfinished().into_iter().cloned().collect());
        self.menu.entries = games.iter().map(entry).collect();
        let remark = if games.is_empty() { "You have finished every game." } else { "" };
        self.footnote = Footnote::Quiet(remark.into());
    }
}

impl Screen for Unfinished {
    fn keys(&self) -> Vec<Binding> {
        let rows = vec![
            bind("↑↓", "choose", "choose a game", THROUGH_A_LIST),
            keys::enter("continue", "go on with that game; a click does too"),
        ];
        keys::table(rows, "back", "close this list")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        if action == Action::Back {
            return Ok(Transition::Close);
        }
        if let (None, Some(index)) = (&self.games, context.index().get()) {
            self.fill(index);
        }
        let is_chosen = self.menu.update(action);
        if let Some(game) =
            self.games.iter().flatten().nth(self.menu.selected).filter(|_| is_chosen)
        {
            match Session::resume(&game.path, &context.store.catalogue) {
                Ok(session) => return Ok(Transition::Replace(playing(session, context)?)),
                Err(error) => self.footnote = Footnote::Urgent(error.to_string()),
            }
        }
        Ok(Transition::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: Theme) {
        self.menu.draw(frame, area, MenuPage::titled(TITLE, &self.footnote));
    }

    fn help(&self) -> HelpPage {
        HelpPage::about(TITLE, "The games that you have left, the latest first.")
    }
}

/// `turn 4, 3 points`, or of a run `round 2 of 9`
pub fn progress(game: &Recording) -> String {
    match game.run.as_ref().map(Run::round) {
        Some(round) if round.is_encore() => format!("round {}, an encore", round.number),
        Some(round) => format!("round {} of {}", round.number, round.rounds()),
        None => format!("turn {}, {}", game.result.turns + 1, count(game.result.points, "point")),
    }
}

fn entry(game: &Recording) -> Entry {
    let daily = game.origin.daily.map(|daily| format!(", daily {}", daily.date));
    Entry {
        name: game.game.name().into(),
        about: progress(game) + &daily.unwrap_or_default(),
        detail: game.local_date().map(|date| date.to_string()).unwrap_or_default(),
        ..Entry::default()
    }
}
