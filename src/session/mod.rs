//! One game being played. It takes a request, and returns the frames that follow.

mod daily;
mod history;
mod next_puzzle;
mod played;
mod practice;
mod run;

use std::{
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::{
    Board, Catalogue, FileError, ModelError,
    coach::Hint,
    game::{Driver, GameOrRun, Moment, Move, PreviewJob, Previewer, RunAction},
    recording::{Folder, Lock, Origin, Recorder, resume_command},
    threads::IsWanted,
    view::{self, Frame, verdict},
};
pub use {
    history::{History, Store},
    played::Played,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Move(Move),
    Undo,
    Restart,
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    /// The request can't be met, and the game goes on as it was.
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Model(ModelError),
    #[error(transparent)]
    File(#[from] FileError),
}

impl From<ModelError> for PlayError {
    fn from(error: ModelError) -> Self {
        match error {
            ModelError::NoSuchHole { .. } => Self::Refused(error.to_string()),
            _ => Self::Model(error),
        }
    }
}

/// Where a game is recorded.
pub enum Destination {
    Nowhere,
    Folder(Folder),
    File(PathBuf),
}

/// In a run, the game is the round under way or just ended.
pub struct Session {
    pub played: Played,
    pub recorder: Recorder,
    /// Whether the game was begun earlier, and goes on from its recording.
    pub is_resumed: bool,
    driver: Driver,
    previewer: Previewer,
    /// Kept for a built-in puzzle, which is not recorded until it is solved.
    destination: Destination,
    /// Set if the game comes from a file, which may be edited before the next game.
    reread: Option<Arc<Reread>>,
    /// Held for the daily game that counts, so that another window gets only practice.
    _claim: Option<Lock>,
}

type Reread = dyn Fn() -> Result<GameOrRun, String> + Send + Sync;

impl Session {
    pub fn new(
        game: &GameOrRun,
        origin: Origin,
        destination: Destination,
    ) -> Result<Self, PlayError> {
        let driver = Driver::start(game, origin.seed)?;
        let mut session = Self { destination, ..Self::of(Played::start(&driver, origin), driver) };
        match &session.destination {
            Destination::File(path) if session.played.setting.is_puzzle() => {
                Recorder::try_at(path, game, origin)?;
            }
            _ if session.played.setting.is_puzzle() => {}
            _ => session.start_recording()?,
        }
        Ok(session)
    }

    fn of(played: Played, driver: Driver) -> Self {
        Self {
            previewer: Previewer::new(driver.game()),
            played,
            recorder: Recorder::default(),
            is_resumed: false,
            driver,
            destination: Destination::Nowhere,
            reread: None,
            _claim: None,
        }
    }

    /// Goes on with the recording at `path`.
    pub fn resume(path: &Path, catalogue: &Catalogue) -> Result<Self, PlayError> {
        let (recorder, recording) = Recorder::resume(path, catalogue)?;
        let driver = recording.driver()?;
        let played = Played::start(&driver, recording.origin).with_moves_of(&recording);
        let mut session = Self { recorder, is_resumed: true, ..Self::of(played, driver) };
        if !recording.is_over {
            session.review_daily();
        } else if recording.run.is_some() {
            // Its last line was torn, and no round is left whose beginning would write that.
            session.record_result()?;
        }
        Ok(session)
    }

    /// Has each game that follows this one get its rules from `read`, or a refusal.
    pub fn rereading(
        self,
        read: impl Fn() -> Result<GameOrRun, String> + Send + Sync + 'static,
    ) -> Self {
        Self { reread: Some(Arc::new(read)), ..self }
    }

    /// The same game from the start, as its file has it now.
    pub fn another(&self, origin: Origin, destination: Destination) -> Result<Self, PlayError> {
        let last = self.played.setting.whole_game();
        let game = self.reread.as_ref().map_or_else(|| Ok(last.clone()), |read| read());
        let game = game.map_err(PlayError::Refused)?;
        let mut session =
            Self { reread: self.reread.clone(), ..Self::new(&game, origin, destination)? };
        if game.run().is_none() && game.rules_key() == last.rules_key() {
            // What the coach has worked out still holds.
            session.played.coach = self.played.coach.clone();
        }
        Ok(session)
    }

    /// The game as it stands before [`begin`](Self::begin).
    pub fn before(&self) -> Frame {
        Frame::of(Moment::Settled, self.driver.model())
    }

    /// Starts the next turn. This comes before any request.
    pub fn begin(&mut self) -> Result<Vec<Frame>, PlayError> {
        let mut frames = Vec::new();
        if self.is_all_over() {
            self.record_result()?;
        } else if !self.is_over() {
            self.driver.open_turn(|moment, model| frames.push(Frame::of(moment, model)))?;
        }
        Ok(frames)
    }

    pub fn request(&mut self, request: Request) -> Result<Vec<Frame>, PlayError> {
        let refusal = |reason: &str| Err(PlayError::Refused(reason.into()));
        let made = self.played.moves.len();
        match request {
            Request::Move(swing) => self.play(swing),
            _ if !self.played.setting.game.has_undo() => {
                refusal("only in a puzzle can moves be taken back")
            }
            Request::Undo if made == 0 => refusal("there is no move to take back"),
            Request::Undo => self.go_back_to(made - 1),
            Request::Restart => self.go_back_to(0),
        }
    }

    fn play(&mut self, swing: Move) -> Result<Vec<Frame>, PlayError> {
        let mut frames = Vec::new();
        self.driver.close_turn(swing, |moment, model| {
            // The move is safe on disk before anything can go wrong in showing it.
            if moment == Moment::Settled {
                self.recorder.note_turn(swing, model);
                self.recorder.save();
            }
            frames.push(Frame::of(moment, model));
        })?;
        self.played.moves.push(swing);
        if self.is_over() {
            self.review_daily();
        }
        frames.extend(self.begin()?);
        Ok(frames)
    }

    /// Takes back all but the first `kept` moves, in the recording too if there is one.
    fn go_back_to(&mut self, kept: usize) -> Result<Vec<Frame>, PlayError> {
        let (game, origin) = (self.played.setting.whole_game(), &mut self.played.setting.origin);
        let is_recorded = self.recorder.path().is_some() && !self.played.moves.is_empty();
        if is_recorded {
            // A designer's puzzle may have luck in it, which the player has now seen.
            *origin = origin.repeated();
            self.recorder.start_over(&game, *origin, self.driver.model().is_game_over());
        }
        self.played.moves.truncate(kept);
        self.replay_moves()?;
        if is_recorded {
            self.save_afresh();
        }
        self.begin()
    }

    /// Plays the moves so far from the start, and has the recorder note them.
    fn replay_moves(&mut self) -> Result<(), ModelError> {
        self.driver.restart(self.played.setting.dice());
        for &swing in &self.played.moves {
            self.driver.repeat(swing)?;
            self.recorder.note_turn(swing, self.driver.model());
        }
        Ok(())
    }

    /// Saves a recording that has been made from [`replay_moves`](Self::replay_moves).
    fn save_afresh(&mut self) {
        if self.played.had_hints {
            self.recorder.hint(1);
        }
        self.recorder.save();
    }

    fn start_recording(&mut self) -> Result<(), FileError> {
        let (game, origin) = (self.played.setting.whole_game(), self.played.setting.origin);
        self.recorder = match &self.destination {
            _ if game.definition().is_none() => return Ok(()),
            Destination::Folder(folder) => Recorder::in_folder(folder, &game, origin),
            Destination::File(path) => Recorder::at(path, &game, origin)?,
            Destination::Nowhere => return Ok(()),
        };
        Ok(())
    }

    fn record_result(&mut self) -> Result<(), PlayError> {
        if self.played.setting.is_puzzle() && !self.can_undo() && self.recorder.path().is_none() {
            self.start_recording()?;
            self.replay_moves()?;
            self.save_afresh();
        }
        self.recorder.result(self.driver.result(), self.played.setting.origin);
        self.discount_unsaved_daily();
        if self.can_encore() && self.run().is_some_and(|run| run.definition.label.encore) {
            self.act(RunAction::Encore)?;
        }
        Ok(())
    }

    pub fn board(&self) -> Board {
        self.driver.model().board()
    }

    pub fn is_over(&self) -> bool {
        self.driver.model().is_game_over()
    }

    /// Whether this is a puzzle that has not been solved.
    pub fn can_undo(&self) -> bool {
        let game = &self.played.setting.game;
        game.has_undo() && !(self.is_over() && game.result(&self.board()).won == Some(true))
    }

    /// The work of previewing the moves of this turn, which any thread can do.
    pub fn previews(&self) -> PreviewJob {
        self.previewer.at(self.driver.model())
    }

    /// Marks the game, and returns the work of finding a hint, which any thread can do.
    pub fn hint(&mut self) -> impl FnOnce(IsWanted) -> Result<Hint, ModelError> + Send + use<> {
        self.mark_as_hinted();
        let (coach, moves) = (self.played.coach.clone(), self.played.moves.clone());
        let position = self.driver.model().save();
        move |is_wanted| coach.hint(&position, &moves, is_wanted)
    }

    /// Notes that the player has had help from the coach.
    pub fn mark_as_hinted(&mut self) {
        self.played.had_hints = true;
        self.recorder.hint(self.driver.model().current_turn());
    }

    /// The line that stays in the shell.
    pub fn farewell(&self) -> String {
        let resume = self.recorder.path().filter(|_| !self.is_all_over()).map(resume_command);
        let unsaved = if self.recorder.has_failed() { " This game was not saved." } else { "" };
        match self.run() {
            Some(run) => view::run::farewell(run, resume) + unsaved,
            None => verdict::farewell(&self.played.setting, &self.board(), resume) + unsaved,
        }
    }
}
