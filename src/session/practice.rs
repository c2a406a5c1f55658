//! Playing on from a turn of a finished game.

use super::{PlayError, Played, Session};
use crate::{game::Driver, view::Practice};

impl Session {
    /// The game of `played` after its first `kept_moves`, with the same luck to come.
    ///
    /// An unfinished game is refused, since practice would show its player that luck.
    pub fn practice(played: &Played, kept_moves: usize) -> Result<Self, PlayError> {
        let driver = Driver::of_game(&played.setting.game, played.setting.dice())?;
        let mut session = Self::of(played.clone(), driver);
        session.play_again()?;
        if !session.is_over() {
            return Err(PlayError::Refused("only a finished game can be tried again".into()));
        }
        let result = played.setting.game.result(&session.board());
        let Played { setting, moves, .. } = &mut session.played;
        let original = setting.practice.map_or(result, |earlier| earlier.original);
        setting.practice = Some(Practice { kept_moves, original });
        // Practice from a replay is no try at the daily game, not even a late one.
        setting.origin.daily = None;
        moves.truncate(kept_moves);
        session.play_again()?;
        Ok(session)
    }
}
