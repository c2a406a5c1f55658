//! The lines that stay in the shell once the screen has closed.

use crate::{
    Board,
    game::Run,
    session::{Played, Session, Store},
    tui::theme::Theme,
    view::{self, Ending, verdict},
};

#[derive(Default)]
pub struct Farewell {
    /// How the last game that was played ended, or where it was left.
    last_game: Option<String>,
    /// The finished daily game and the finished daily run, to give lines to paste for. The player
    /// may leave before the coach is done, so the lines are worked out at the very end.
    daily_game: Option<(Played, Board)>,
    daily_run: Option<(Played, Run)>,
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
        match session.run() {
            _ if session.played.setting.origin.daily.is_none() || !session.is_all_over() => {}
            Some(run) => keep(&mut self.daily_run, &session.played, run.clone()),
            None => keep(&mut self.daily_game, &session.played, session.board()),
        }
    }

    pub fn lines(self, store: &Store, theme: Theme) -> Vec<String> {
        let streak = |played: &Played| store.history(&played.setting, &|| true).streak(played);
        let of_game = self.daily_game.and_then(|(played, board)| {
            let review = played.review(&|| true);
            let ending = played.ending(&board, review.as_ref());
            verdict::share(Ending { streak: streak(&played), ..ending }, theme.unicode)
        });
        let of_run = self.daily_run.and_then(|(played, run)| {
            view::run::share(&run, played.daily_try(streak(&played)), theme.unicode)
        });
        self.last_game.into_iter().chain(of_game.into_iter().chain(of_run).flatten()).collect()
    }
}

/// Puts a finished daily in `kept`, unless it was practice and would hide the try that counts.
fn keep<End>(kept: &mut Option<(Played, End)>, played: &Played, end: End) {
    let counts = |played: &Played| played.setting.origin.counted_date().is_some();
    if counts(played) || kept.as_ref().is_none_or(|(earlier, _)| !counts(earlier)) {
        *kept = Some((played.clone(), end));
    }
}
