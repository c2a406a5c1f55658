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
        // The whole game is replayed first, to check that it is finished and to get its result.
        session.replay_moves()?;
        if !session.is_over() {
            return Err(PlayError::Refused("only a finished game can be tried again".into()));
        }
        let result = played.setting.game.result(&session.board());
        let Played { setting, moves, .. } = &mut session.played;
        let original = setting.practice.map_or(result, |earlier| earlier.original);
        setting.practice = Some(Practice { kept_moves, original });
        // This practice must not count as an attempt at the daily game, even a late attempt.
        setting.origin.daily = None;
        moves.truncate(kept_moves);
        session.replay_moves()?;
        Ok(session)
    }
}
