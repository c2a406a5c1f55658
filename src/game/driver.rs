//! The one piece of code that takes a game or a run from its start to its end. Play, resuming,
//! replays and the bots of runs all go through it, and differ only in where their moves come from.

use super::{Game, GameOrRun, GameResult, Moment, Move, Run, RunStage, Seed, turn};
use crate::{ModelError, WhacAMoleModel};

pub struct Driver {
    /// In a run, this is the round that is under way or has just ended.
    game: Game,
    model: WhacAMoleModel,
    run: Option<Run>,
}

impl Driver {
    pub fn start(whole: &GameOrRun, seed: Seed) -> Result<Self, ModelError> {
        match whole {
            GameOrRun::Game(game) => Self::of_game(game, seed),
            GameOrRun::Run(run) => Self::of_run(Run::new(run.clone(), seed)),
        }
    }

    pub fn of_game(game: &Game, seed: Seed) -> Result<Self, ModelError> {
        Ok(Self { game: game.clone(), model: game.start(seed.rng())?, run: None })
    }

    /// Goes on with `run` from where it stands, between two turns.
    pub fn of_run(run: Run) -> Result<Self, ModelError> {
        let (round, moves) = run.latest_round();
        let mut driver = Self::of_game(&round.game(), round.seed)?;
        moves.iter().try_for_each(|&swing| driver.repeat(swing))?;
        Ok(Self { run: Some(run), ..driver })
    }

    /// Puts a single game back to its start, with the luck of `seed`.
    pub fn restart(&mut self, seed: Seed) {
        self.model.restart(seed.rng());
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn model(&self) -> &WhacAMoleModel {
        &self.model
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    /// The run, to pick or apply an action between rounds.
    pub fn run_mut(&mut self) -> Option<&mut Run> {
        self.run.as_mut()
    }

    /// Starts a turn, which then awaits [`close_turn`](Self::close_turn).
    pub fn open_turn(
        &mut self,
        watch: impl FnMut(Moment, &WhacAMoleModel),
    ) -> Result<(), ModelError> {
        turn::open(&mut self.model, watch)
    }

    /// Makes the move and finishes the turn. If that ends a round, the run moves on to its next stage.
    pub fn close_turn(
        &mut self,
        swing: Move,
        mut watch: impl FnMut(Moment, &WhacAMoleModel),
    ) -> Result<(), ModelError> {
        let (before, mut scored) = (self.model.total_points(), 0);
        turn::close(&mut self.model, swing, |moment, model| {
            if let Moment::Swing(_) = moment {
                scored = model.total_points().saturating_sub(before);
            }
            watch(moment, model);
        })?;
        self.run.iter_mut().for_each(|run| run.note_turn(swing, scored, &self.model));
        Ok(())
    }

    /// Plays a whole turn whose move is known, with nobody watching.
    pub fn repeat(&mut self, swing: Move) -> Result<(), ModelError> {
        self.open_turn(turn::unwatched)?;
        self.close_turn(swing, turn::unwatched)
    }

    /// If the run awaits a new round, sets that round up and returns true.
    pub fn next_round(&mut self) -> Result<bool, ModelError> {
        let is_due =
            |run: &&Run| matches!(run.stage(), RunStage::Round) && self.model.is_game_over();
        let Some(round) = self.run.as_ref().filter(is_due).map(Run::round) else {
            return Ok(false);
        };
        self.game = round.game();
        self.model = self.game.start(round.seed.rng())?;
        Ok(true)
    }

    /// Whether the game is over, and no round is to follow.
    pub fn is_over(&self) -> bool {
        self.run.as_ref().map_or(self.model.is_game_over(), Run::is_over)
    }

    /// How the game stands between turns, or the run after its last whole round.
    pub fn result(&self) -> GameResult {
        self.run.as_ref().map_or_else(|| self.game.result(&self.model.board()), Run::result)
    }
}
