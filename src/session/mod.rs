//! One game being played, as a state machine: it takes a request, and returns the frames that follow.

mod history;
mod played;

use std::{
    io,
    path::{Path, PathBuf},
};

use jiff::civil::Date;

use crate::{
    Board, Catalogue, FileError, Game, ModelError, WhacAMoleModel,
    coach::Hint,
    game::{
        Moment, Move, PreviewJob, Previewer,
        daily::{self, Daily},
        turn,
    },
    recording::{Folder, Index, Origin, Recorder, SeedSource, resume_command},
    threads::IsWanted,
    view::{Frame, Setting, verdict},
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

pub struct Session {
    pub played: Played,
    pub recorder: Recorder,
    model: WhacAMoleModel,
    previewer: Previewer,
    /// For a puzzle, which is not recorded until it is solved.
    destination: Destination,
}

impl Session {
    pub fn new(game: &Game, origin: Origin, destination: Destination) -> Result<Self, PlayError> {
        let (played, model) = Played::start(game, origin)?;
        let (recorder, previewer) = (Recorder::default(), Previewer::new(game));
        let mut session = Self { played, recorder, model, previewer, destination };
        match (game.definition().filter(|game| game.puzzle.is_some()), &session.destination) {
            (Some(puzzle), Destination::File(path)) => Recorder::try_at(path, puzzle, origin)?,
            (Some(_), _) => {}
            (None, _) => session.start_recording()?,
        }
        Ok(session)
    }

    /// Goes on with the recording at `path`.
    pub fn resume(path: &Path, catalogue: &Catalogue) -> Result<Self, PlayError> {
        let (recorder, recording) = Recorder::resume(path, catalogue)?;
        let mut session = Self::new(&recording.game, recording.origin, Destination::Nowhere)?;
        recording.moves.iter().try_for_each(|&swing| turn::repeat(&mut session.model, swing))?;
        Ok(Self { recorder, played: session.played.with_moves_of(&recording), ..session })
    }

    /// The daily game of `date`: the try that counts if it is still to be made or finished, and
    /// else practice. With no `index` nothing is recorded, so nothing counts.
    pub fn daily(
        date: Date,
        saved: Option<(&Index, &Folder)>,
        catalogue: &Catalogue,
    ) -> Result<Self, PlayError> {
        let (is_today, earlier) =
            (date == daily::today(), saved.and_then(|(index, _)| index.daily(date)));
        let source = match earlier {
            Some(left) if !left.has_result => return Self::resume(&left.path, catalogue),
            Some(_) => SeedSource::Repeated,
            None if is_today => SeedSource::Drawn,
            None => SeedSource::Chosen,
        };
        let is_practice = source != SeedSource::Drawn || saved.is_none();
        let origin =
            Origin { seed: daily::seed(date), source, daily: Some(Daily { date, is_practice }) };
        let destination =
            saved.map_or(Destination::Nowhere, |(_, folder)| Destination::Folder(folder.clone()));
        Self::new(&daily::game(date).load(catalogue)?.into(), origin, destination)
    }

    /// The same game from the start. What the coach has worked out is kept.
    pub fn another(&self, origin: Origin, destination: Destination) -> Result<Self, PlayError> {
        let mut session = Self::new(&self.played.setting.game, origin, destination)?;
        session.played.coach = self.played.coach.clone();
        Ok(session)
    }

    /// The game as it stands before [`begin`](Self::begin).
    pub fn before(&self) -> Frame {
        Frame::of(Moment::Settled, &self.model)
    }

    /// Starts the next turn. This comes before any request.
    pub fn begin(&mut self) -> Result<Vec<Frame>, PlayError> {
        let mut frames = Vec::new();
        if self.is_over() {
            self.record_result()?;
        } else {
            turn::open(&mut self.model, |moment, model| frames.push(Frame::of(moment, model)))?;
        }
        Ok(frames)
    }

    pub fn request(&mut self, request: Request) -> Result<Vec<Frame>, PlayError> {
        let refusal = |reason: &str| Err(PlayError::Refused(reason.into()));
        let moves = &mut self.played.moves;
        match request {
            Request::Move(swing) => return self.play(swing),
            _ if !self.played.setting.is_puzzle() => {
                return refusal("only in a puzzle can moves be taken back");
            }
            Request::Undo if moves.is_empty() => return refusal("there is no move to take back"),
            Request::Undo => _ = moves.pop(),
            Request::Restart => moves.clear(),
        }
        self.play_again()?;
        self.begin()
    }

    fn play(&mut self, swing: Move) -> Result<Vec<Frame>, PlayError> {
        let mut frames = Vec::new();
        turn::close(&mut self.model, swing, |moment, model| {
            // The move is safe on disk before anything can go wrong in showing it.
            if moment == Moment::Settled {
                self.recorder.turn(swing, model);
            }
            frames.push(Frame::of(moment, model));
        })?;
        self.played.moves.push(swing);
        frames.extend(self.begin()?);
        Ok(frames)
    }

    /// Plays the moves so far from the start, and gives them to the recorder.
    fn play_again(&mut self) -> Result<(), ModelError> {
        self.model.restart(self.played.setting.origin.seed.rng());
        for &swing in &self.played.moves {
            turn::repeat(&mut self.model, swing)?;
            self.recorder.turn(swing, &self.model);
        }
        Ok(())
    }

    fn start_recording(&mut self) -> Result<(), FileError> {
        let Setting { game, origin, .. } = &self.played.setting;
        self.recorder = match (&self.destination, game.definition()) {
            (Destination::Folder(folder), Some(game)) => Recorder::in_folder(folder, game, *origin),
            (Destination::File(path), Some(game)) => Recorder::at(path, game, *origin)?,
            _ => return Ok(()),
        };
        Ok(())
    }

    fn record_result(&mut self) -> Result<(), PlayError> {
        if self.played.setting.is_puzzle() && !self.can_undo() && self.recorder.path().is_none() {
            self.start_recording()?;
            if self.played.had_hints {
                self.recorder.hint(1);
            }
            self.play_again()?;
        }
        self.recorder.result(&self.model);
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
        game.puzzle().is_some() && !(self.is_over() && game.result(&self.board()).won == Some(true))
    }

    /// The work of previewing the moves of this turn, which any thread can do.
    pub fn previews(&self) -> PreviewJob {
        self.previewer.at(&self.model)
    }

    /// Marks the game, and returns the work of finding a hint, which any thread can do.
    pub fn hint(&mut self) -> impl FnOnce(IsWanted) -> Result<Hint, ModelError> + Send + use<> {
        self.played.had_hints = true;
        self.recorder.hint(self.model.current_turn());
        let (coach, moves) = (self.played.coach.clone(), self.played.moves.clone());
        let position = self.model.save();
        move |is_wanted| coach.hint(&position, &moves, is_wanted)
    }

    /// The line that stays in the shell.
    pub fn farewell(&self) -> String {
        let resume = self.recorder.path().filter(|_| !self.is_over()).map(resume_command);
        verdict::farewell(&self.played.setting, &self.board(), resume)
    }
}
