//! Tells whether chance has had a visible part in a line of play. The model reports that for each
//! of its steps, so the answer never rests on samples that happen to agree.

use crate::{Board, Game, WhacAMoleModel, game::Moment};

pub struct ChanceWatch<'a> {
    game: &'a Game,
    /// The board before the next step, or `None` once chance has shown.
    board: Option<Board>,
}

impl<'a> ChanceWatch<'a> {
    /// Starts to watch a line of play that goes on from `board`.
    pub fn new(game: &'a Game, board: Board) -> Self {
        Self { game, board: Some(board) }
    }

    pub fn has_shown(&self) -> bool {
        self.board.is_none()
    }

    pub fn see(&mut self, moment: Moment, model: &WhacAMoleModel) {
        let Some(before) = self.board.as_ref().filter(|_| moment != Moment::Swing(None)) else {
            return;
        };
        let has_shown = model.chance_has_shown(before)
            || moment == Moment::Turn && !self.are_pop_ups_certain(before);
        self.board = (!has_shown).then(|| model.board());
    }

    /// Whether only one set of pop-ups can follow `board`. A game that is made in code may have any
    /// pop-up plan, so its pop-ups are never taken as certain.
    fn are_pop_ups_certain(&self, board: &Board) -> bool {
        self.game.definition().is_some_and(|game| {
            board.turn == 1 && game.start.is_some() || board.pop_ups_are_certain(game.pop_ups)
        })
    }
}
