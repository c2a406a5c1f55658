//! The lines that stay in the shell once the screen has closed.

use crate::{
    Board,
    controller::{Played, Session, Store},
    view::{Ending, screen::Theme, verdict},
};

#[derive(Default)]
pub struct Parting {
    /// The last word on the last game that was played.
    farewell: Option<String>,
    /// The finished daily game to give lines to paste for. The player may leave before the coach
    /// is done, so those are worked out at the very end.
    daily: Option<(Played, Board)>,
}

impl Parting {
    /// Takes in a game that is being closed.
    pub fn note(&mut self, session: &Session) {
        if self.farewell.is_none() || !session.played.moves.is_empty() {
            self.farewell = Some(session.farewell());
        }
        let counts = |played: &Played| played.setting.origin.daily.map(|daily| !daily.is_practice);
        let has_counted = self.daily.as_ref().is_some_and(|(kept, _)| counts(kept) == Some(true));
        if session.is_over() && counts(&session.played).is_some_and(|new| new || !has_counted) {
            self.daily = Some((session.played.clone(), session.board()));
        }
    }

    pub fn lines(self, store: &Store, theme: Theme) -> Vec<String> {
        let share = self.daily.and_then(|(played, board)| {
            let streak = store.history(&played.setting, &|| true).streak(&played.setting);
            let review = played.review(&|| true);
            let ending = Ending { streak, ..played.ending(&board, review.as_ref()) };
            verdict::share(ending, theme.unicode)
        });
        self.farewell.into_iter().chain(share.into_iter().flatten()).collect()
    }
}
