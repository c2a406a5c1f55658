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
    Board, Catalogue, FileError, Game, ModelError, WhacAMoleModel,
    coach::Hint,
    game::{Definition, Moment, Move, PreviewJob, Previewer, Run, turn},
    recording::{Folder, Lock, Origin, Recorder, resume_command},
    threads::IsWanted,
    view::{self, Frame, Setting, verdict},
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
    model: WhacAMoleModel,
    previewer: Previewer,
    run: Option<Run>,
    /// Kept for a built-in puzzle, which is not recorded until it is solved.
    destination: Destination,
    /// Set if the game comes from a file, which may be edited before the next game.
    reread: Option<Arc<Reread>>,
    /// Held for the daily game that counts, so that another window gets only practice.
    _claim: Option<Lock>,
}

type Reread = dyn Fn() -> Result<Game, String> + Send + Sync;

impl Session {
    pub fn new(game: &Game, origin: Origin, destination: Destination) -> Result<Self, PlayError> {
        let mut session = Self::unrecorded(game, origin, Run::new(game, origin.seed))?;
        session.destination = destination;
        match (game.definition().filter(|game| game.puzzle.is_some()), &session.destination) {
            (Some(puzzle), Destination::File(path)) => Recorder::try_at(path, puzzle, origin)?,
            (Some(_), _) => {}
            (None, _) => session.start_recording()?,
        }
        Ok(session)
    }

    /// Before the first move of `game`, or of the latest round of `run`.
    fn unrecorded(game: &Game, origin: Origin, run: Option<Run>) -> Result<Self, ModelError> {
        let (played, model) = match &run {
            Some(run) => Played::start_round(run.latest_round(), origin)?,
            None => Played::start(game, origin)?,
        };
        Ok(Self::of(played, model, run))
    }

    fn of(played: Played, model: WhacAMoleModel, run: Option<Run>) -> Self {
        Self {
            previewer: Previewer::new(&played.setting.game),
            played,
            recorder: Recorder::default(),
            model,
            run,
            destination: Destination::Nowhere,
            reread: None,
            _claim: None,
        }
    }

    /// Goes on with the recording at `path`.
    pub fn resume(path: &Path, catalogue: &Catalogue) -> Result<Self, PlayError> {
        let (recorder, recording) = Recorder::resume(path, catalogue)?;
        let mut session =
            Self::unrecorded(&recording.game, recording.origin, recording.run.clone())?;
        recording.moves.iter().try_for_each(|&swing| turn::repeat(&mut session.model, swing))?;
        session = Self { recorder, played: session.played.with_moves_of(&recording), ..session };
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
        read: impl Fn() -> Result<Game, String> + Send + Sync + 'static,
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
        let rules = |game: &Game| game.definition().map(Definition::rules_key);
        if rules(&game) == rules(last) && !game.is_run() {
            // What the coach has worked out still holds.
            session.played.coach = self.played.coach.clone();
        }
        Ok(session)
    }

    /// The game as it stands before [`begin`](Self::begin).
    pub fn before(&self) -> Frame {
        Frame::of(Moment::Settled, &self.model)
    }

    /// Starts the next turn. This comes before any request.
    pub fn begin(&mut self) -> Result<Vec<Frame>, PlayError> {
        let mut frames = Vec::new();
        if self.is_all_over() {
            self.record_result()?;
        } else if !self.is_over() {
            turn::open(&mut self.model, |moment, model| frames.push(Frame::of(moment, model)))?;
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
        turn::close(&mut self.model, swing, |moment, model| {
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
            self.finish_round();
        }
        frames.extend(self.begin()?);
        Ok(frames)
    }

    /// Takes back all but the first `kept` moves, in the recording too if there is one.
    fn go_back_to(&mut self, kept: usize) -> Result<Vec<Frame>, PlayError> {
        let Setting { game, origin, .. } = &mut self.played.setting;
        let is_recorded = self.recorder.path().is_some() && !self.played.moves.is_empty();
        if let Some(game) = game.definition().filter(|_| is_recorded) {
            // A designer's puzzle may have luck in it, which the player has now seen.
            *origin = origin.repeated();
            self.recorder.start_over(game, *origin, self.model.is_game_over());
        }
        self.played.moves.truncate(kept);
        self.play_again()?;
        if is_recorded {
            self.save_afresh();
        }
        self.begin()
    }

    /// Plays the moves so far from the start, and has the recorder note them.
    fn play_again(&mut self) -> Result<(), ModelError> {
        self.model.restart(self.played.setting.dice().rng());
        for &swing in &self.played.moves {
            turn::repeat(&mut self.model, swing)?;
            self.recorder.note_turn(swing, &self.model);
        }
        Ok(())
    }

    /// Saves a recording that has been made from [`play_again`](Self::play_again).
    fn save_afresh(&mut self) {
        if self.played.had_hints {
            self.recorder.hint(1);
        }
        self.recorder.save();
    }

    fn start_recording(&mut self) -> Result<(), FileError> {
        let setting @ Setting { origin, .. } = &self.played.setting;
        self.recorder = match (&self.destination, setting.whole_game().definition()) {
            (Destination::Folder(folder), Some(game)) => Recorder::in_folder(folder, game, *origin),
            (Destination::File(path), Some(game)) => Recorder::at(path, game, *origin)?,
            _ => return Ok(()),
        };
        Ok(())
    }

    fn record_result(&mut self) -> Result<(), PlayError> {
        if self.played.setting.is_puzzle() && !self.can_undo() && self.recorder.path().is_none() {
            self.start_recording()?;
            self.play_again()?;
            self.save_afresh();
        }
        let of_game = || self.played.setting.game.result(&self.board());
        let result = self.run().map_or_else(of_game, Run::result);
        self.recorder.result(result, self.played.setting.origin);
        self.discount_unsaved_daily();
        Ok(())
    }

    pub fn board(&self) -> Board {
        self.model.board()
    }

    pub fn is_over(&self) -> bool {
        self.model.is_game_over()
    }

    /// Whether this is a puzzle that has not been solved.
    pub fn can_undo(&self) -> bool {
        let game = &self.played.setting.game;
        game.has_undo() && !(self.is_over() && game.result(&self.board()).won == Some(true))
    }

    /// The work of previewing the moves of this turn, which any thread can do.
    pub fn previews(&self) -> PreviewJob {
        self.previewer.at(&self.model)
    }

    /// Marks the game, and returns the work of finding a hint, which any thread can do.
    pub fn hint(&mut self) -> impl FnOnce(IsWanted) -> Result<Hint, ModelError> + Send + use<> {
        self.mark_as_hinted();
        let (coach, moves) = (self.played.coach.clone(), self.played.moves.clone());
        let position = self.model.save();
        move |is_wanted| coach.hint(&position, &moves, is_wanted)
    }

    /// Notes that the player has had help from the coach.
    pub fn mark_as_hinted(&mut self) {
        self.played.had_hints = true;
        self.recorder.hint(self.model.current_turn());
    }

    /// The line that stays in the shell.
    pub fn farewell(&self) -> String {
        let resume = self.recorder.path().filter(|_| !self.is_all_over()).map(resume_command);
        let unsaved = if self.recorder.has_failed() { " This game was not saved." } else { "" };
        match &self.run {
            Some(run) => view::run::farewell(run, resume) + unsaved,
            None => verdict::farewell(&self.played.setting, &self.board(), resume) + unsaved,
        }
    }
}
