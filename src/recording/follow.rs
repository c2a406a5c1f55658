//! Playing the lines of a recording again, and checking that each comes out as it did.

use super::{
    format::Line,
    reader::{Recording, damaged},
};
use crate::{
    ModelError,
    game::{Driver, Pick, RunAction},
};

impl Recording {
    /// A driver that stands where the recording stops.
    pub fn driver(&self) -> Result<Driver, ModelError> {
        if let Some(run) = &self.run {
            return Driver::of_run(run.clone());
        }
        let mut driver = Driver::start(&self.game, self.origin.seed)?;
        self.moves.iter().try_for_each(|&swing| driver.repeat(swing))?;
        Ok(driver)
    }

    /// Plays `line` on `driver`, which has played all the lines before it.
    pub(super) fn follow(&mut self, line: Line, driver: &mut Driver) -> Result<(), String> {
        if self.has_result && line != Line::Encore {
            return Err(damaged("a line follows the result"));
        }
        let (turn, is_between_rounds) =
            (driver.model().current_turn(), driver.model().is_game_over());
        let round = driver.run().map(|run| run.round_number());
        self.play(line, driver).ok_or_else(|| {
            let place = match round {
                None => format!("at turn {turn}"),
                Some(round) if is_between_rounds => format!("after round {}", round - 1),
                Some(round) => format!("at turn {turn} of round {round}"),
            };
            format!(
                "the replay drifts from the recording {place}: the file was edited, or made under \
                 other rules. Restore it, or use the program that recorded it"
            )
        })
    }

    /// Notes how the game stands on `driver`, after the last line.
    pub(super) fn take_stock(&mut self, driver: &Driver) {
        (self.result, self.is_over) = (driver.result(), driver.is_over());
        self.run = driver.run().cloned();
        if let Some(run) = &self.run {
            self.moves = run.latest_round().1.into();
        }
    }

    /// Plays one line. Returns `None` if the line comes out otherwise than it is recorded.
    fn play(&mut self, line: Line, driver: &mut Driver) -> Option<()> {
        let mut answer = |pick| {
            let run = driver.run_mut()?;
            let replayed = Line::picked(pick, &run.choice()?);
            run.pick(pick).ok().map(|()| replayed)
        };
        let replayed = match line {
            Line::Hint { turn } => {
                self.hinted = true;
                Line::Hint { turn }
            }
            Line::Choice { option, .. } => answer(option.map_or(Pick::GoOn, Pick::Option))?,
            Line::Back => answer(Pick::Back)?,
            Line::Move { hole, .. } => {
                driver.repeat(hole).ok()?;
                self.moves.push(hole);
                Line::after(hole, driver.model())
            }
            Line::Over { amendment, .. } => {
                amendment.apply_to(&mut self.origin);
                self.has_result = true;
                driver.is_over().then(|| Line::result(driver.result(), amendment))?
            }
            Line::Encore => {
                self.has_result = false;
                driver.run_mut()?.apply(RunAction::Encore).ok().map(|()| Line::Encore)?
            }
        };
        driver.next_round().ok()?;
        (replayed == line).then_some(())
    }
}
