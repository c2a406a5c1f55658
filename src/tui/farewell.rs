//! The lines that stay in the shell once the screen has closed.

use crate::{
    Board,
    session::{Played, Session, Store},
    tui::theme::Theme,
    view::{Ending, verdict},
};

#[derive(Default)]
pub struct Farewell {
    /// How the last game that was played ended, or where it was left.
    last_game: Option<String>,
    /// The finished daily game to give lines to paste for. The player may leave before the coach
    /// is done, so the lines are worked out at the very end.
    daily: Option<(Played, Board)>,
}

impl Farewell {
    /// Takes in a game that is being closed.
    pub fn note(&mut self, session: &Session) {
        if session.played.setting.practice.is_some() {
            return;
        }
        let has_rounds = session.run().is_some_and(|run| !run.played.is_empty());
        if self.last_game.is_none() || has_rounds || !session.played.moves.is_empty() {
            self.last_game = Some(session.farewell());
        }
        let Some(daily) = session.played.setting.origin.daily else { return };
        let kept = self.daily.as_ref().and_then(|(played, _)| played.setting.origin.daily);
        let would_hide_a_try = daily.is_practice && kept.is_some_and(|kept| !kept.is_practice);
        if session.is_over() && !would_hide_a_try {
            self.daily = Some((session.played.clone(), session.board()));
        }
    }

    pub fn lines(self, store: &Store, theme: Theme) -> Vec<String> {
        let share = self.daily.and_then(|(played, board)| {
            let streak = store.history(&played.setting, &|| true).streak(&played);
            let review = played.review(&|| true);
            let ending = Ending { streak, ..played.ending(&board, review.as_ref()) };
            verdict::share(ending, theme.unicode)
        });
        self.last_game.into_iter().chain(share.into_iter().flatten()).collect()
    }
}
