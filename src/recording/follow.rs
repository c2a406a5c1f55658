//! Playing the lines of a recording again, and checking that each comes out as it did.

use super::{
    format::Line,
    reader::{Recording, damaged},
};
use crate::{
    WhacAMoleModel,
    game::{Stage, turn},
};

impl Recording {
    /// Plays `line` on `model`. In a run, that is replaced for each round.
    pub(super) fn follow(&mut self, line: Line, model: &mut WhacAMoleModel) -> Result<(), String> {
        if self.has_result {
            return Err(damaged("a line follows the result"));
        }
        let place = match &self.run {
            None => format!("at turn {}", model.current_turn()),
            Some(run) if model.is_game_over() => format!("after round {}", run.played.len()),
            Some(run) => {
                format!("at turn {} of round {}", model.current_turn(), run.played.len() + 1)
            }
        };
        self.play(line, model).ok_or_else(|| {
            format!(
                "the replay drifts from the recording {place}: the file was edited, or made under \
                 other rules. Restore it, or use the program that recorded it"
            )
        })
    }

    /// Notes how the game stands on `model`, after the lines so far.
    pub(super) fn take_stock(&mut self, model: &WhacAMoleModel) {
        (self.result, self.is_over) = match &self.run {
            Some(run) => (run.result(), run.is_over()),
            None => (self.game.result(&model.board()), model.is_game_over()),
        };
    }

    /// `None` if it comes out otherwise.
    fn play(&mut self, line: Line, model: &mut WhacAMoleModel) -> Option<()> {
        let replayed = match line {
            Line::Hint { turn } => {
                self.hinted = true;
                Line::Hint { turn }
            }
            Line::Move { hole, .. } => {
                turn::repeat(model, hole).ok()?;
                self.moves.push(hole);
                if let Some(run) = self.run.as_mut().filter(|_| model.is_game_over()) {
                    run.finish_round(run.round(), &self.moves, &model.board());
                }
                Line::after(hole, model)
            }
            Line::Choice { option, .. } => {
                let run = self.run.as_mut()?;
                let replayed = Line::picked(option, run.choice()?);
                run.choose(option).ok().map(|()| replayed)?
            }
            Line::Over { amendment, .. } => {
                self.take_stock(model);
                amendment.apply_to(&mut self.origin);
                self.has_result = true;
                self.is_over.then(|| Line::result(self.result, amendment))?
            }
        };
        if let Some(run) = self.run.as_ref().filter(|_| model.is_game_over())
            && let Stage::Round = run.stage()
        {
            *model = run.round().start().ok()?;
            self.moves.clear();
        }
        (replayed == line).then_some(())
    }
}
