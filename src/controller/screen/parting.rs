//! The lines that stay in the shell once the screen has closed.

use super::base::Context;
use crate::{
    controller::{
        history::{self, History},
        session::Session,
    },
    view::{Ending, screen::Theme, verdict},
};

#[derive(Default)]
pub struct Parting {
    /// The last word on the last game that was played.
    farewell: Option<String>,
    /// Works out the lines to paste for a daily game. The player may leave before the coach is
    /// done, so that is left until the very end.
    share: Option<Box<dyn FnOnce() -> Option<Vec<String>>>>,
    share_counts: bool,
}

impl Parting {
    /// Takes in a game that is being closed.
    pub fn note(&mut self, session: &Session, context: &Context, theme: Theme) {
        if self.farewell.is_none() || !session.moves.is_empty() {
            self.farewell = Some(session.farewell());
        }
        let Some(daily) = session.setting.origin.daily.filter(|_| session.is_over()) else {
            return;
        };
        if daily.is_practice && self.share_counts {
            return;
        }
        let (folder, catalogue) = (context.folder.clone(), context.catalogue.clone());
        let (setting, board, review) = (session.setting.clone(), session.board(), session.review());
        let had_hints = session.had_hints;
        self.share_counts = !daily.is_practice;
        self.share = Some(Box::new(move || {
            let history = History::of(&setting, &history::scan(&folder, &catalogue, &|| true));
            let review = review(&|| true).ok();
            let ending = Ending::of(&setting, &board, review.as_ref(), had_hints);
            verdict::share(Ending { streak: history.streak(&setting), ..ending }, theme.unicode)
        }));
    }

    pub fn lines(self) -> Vec<String> {
        let share = self.share.and_then(|share| share()).into_iter().flatten();
        self.farewell.into_iter().chain(share).collect()
    }
}
