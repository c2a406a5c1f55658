//! One game being played, and its turn loop.

use std::{io, path::Path, sync::Arc};

use crate::{
    ModelError, WhacAMoleModel,
    analysis::{Coach, Hint, Review, Unsolved},
    game::{self, Board, Catalogue, Game, Move, Seed, file::FileError},
    recording::{Folder, Recorder, Recording, SeedSource, resume_command},
    threads::Job,
    view::{Frame, Moment, words},
};

/// Whoever is at the controls, behind whichever view.
///
/// One who only repeats recorded moves needs no more than `show` and `ask`.
pub trait Player {
    fn show(&mut self, frame: Frame) -> io::Result<()>;
    fn ask(&mut self, board: &Board) -> io::Result<Request>;
    /// The move that was asked for can't be made. `ask` follows.
    fn refuse(&mut self, reason: &str) -> io::Result<()> {
        Err(io::Error::other(reason))
    }
    /// The hint that was asked for is on its way. `ask` follows.
    fn advise(&mut self, _hint: Job<Hint>) -> io::Result<()> {
        Ok(())
    }
    /// The game goes on, but is not being saved.
    fn warn(&mut self, _warning: &str) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Move(Move),
    Hint,
    Leave,
}

#[derive(Debug, thiserror::Error)]
pub enum PlayError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Model(#[from] ModelError),
    #[error(transparent)]
    File(#[from] FileError),
}

pub struct Session {
    pub game: Arc<Game>,
    pub seed: Seed,
    pub recorder: Recorder,
    model: WhacAMoleModel,
    moves: Vec<Move>,
    coach: Coach,
}

impl Session {
    /// A game that is not recorded, until it is given a recorder.
    pub fn new(game: Game, seed: Seed) -> Result<Self, ModelError> {
        let game = Arc::new(game);
        let (model, coach) = (game.start(seed)?, Coach::new(game.clone()));
        Ok(Self { game, seed, recorder: Recorder::default(), model, moves: Vec::new(), coach })
    }

    /// The game of `recording`, after its first `turns`.
    pub fn after(recording: &Recording, turns: usize) -> Result<Self, ModelError> {
        let mut session = Self::new(recording.game(), recording.seed)?;
        session.moves = recording.moves[..turns].to_vec();
        session.moves.iter().try_for_each(|&swing| game::play_turn(&mut session.model, swing))?;
        Ok(session)
    }

    /// Goes on with the recording at `path`.
    pub fn resume(path: &Path, catalogue: &Catalogue) -> Result<Self, PlayError> {
        let (recorder, recording) = Recorder::resume(path, catalogue)?;
        Ok(Self { recorder, ..Self::after(&recording, recording.moves.len())? })
    }

    /// The same game from the start. What the coach has worked out is kept.
    pub fn restart(self, seed: Seed) -> Result<Self, ModelError> {
        let model = self.game.start(seed)?;
        Ok(Self { seed, model, moves: Vec::new(), recorder: Recorder::default(), ..self })
    }

    /// Records the game in `folder`, if it is one that can be stored.
    pub fn saved(mut self, folder: &Folder, source: SeedSource) -> Self {
        if let Some(definition) = self.game.definition() {
            self.recorder = Recorder::in_folder(folder, definition, self.seed, source);
        }
        self
    }

    /// The turn loop. It returns when the game ends or the player leaves.
    pub fn play(&mut self, player: &mut impl Player) -> Result<(), PlayError> {
        player.show(self.frame(Moment::Start))?;
        while !self.model.is_game_over() {
            self.pass_on_warning(player);
            self.model.start_turn()?;
            player.show(self.frame(Moment::Turn))?;

            let Some(swing) = self.take_move(player)? else { return Ok(()) };
            let after_swing = self.frame(Moment::Swing(swing));
            self.model.finish_turn()?;
            // The move is safe on disk before anything can go wrong in showing it.
            self.recorder.turn(swing, &self.model);
            self.moves.push(swing);
            player.show(after_swing)?;
            player.show(self.frame(Moment::Settled))?;
        }
        self.recorder.result(&self.model);
        self.pass_on_warning(player);
        Ok(player.show(self.frame(Moment::Over))?)
    }

    /// Asks until a move has been made, or the player leaves.
    fn take_move(&mut self, player: &mut impl Player) -> Result<Option<Move>, PlayError> {
        let board = self.board();
        loop {
            match player.ask(&board)? {
                Request::Leave => return Ok(None),
                Request::Move(swing) => match swing.map(|hole| self.model.process_hit(hole)) {
                    None | Some(Ok(())) => return Ok(Some(swing)),
                    Some(Err(error @ ModelError::NoSuchHole { .. })) => {
                        player.refuse(&error.to_string())?
                    }
                    Some(Err(error)) => return Err(error.into()),
                },
                Request::Hint => {
                    self.recorder.hint(board.turn);
                    let (coach, board) = (self.coach.clone(), board.clone());
                    player.advise(Job::start(move || coach.hint(&board)))?;
                }
            }
        }
    }

    fn frame(&self, moment: Moment) -> Frame {
        // These two follow no call on the model, whose events have been shown already.
        let is_idle = matches!(moment, Moment::Swing(None) | Moment::Over);
        Frame {
            moment,
            board: self.board(),
            events: if is_idle { Vec::new() } else { self.model.events() },
        }
    }

    fn pass_on_warning(&mut self, player: &mut impl Player) {
        if let Some(warning) = self.recorder.take_warning() {
            player.warn(&warning);
        }
    }

    pub fn board(&self) -> Board {
        Board::of(&self.model)
    }

    pub fn is_over(&self) -> bool {
        self.model.is_game_over()
    }

    /// Has the coach go over the moves so far.
    pub fn review(&self) -> Job<Result<Review, Unsolved>> {
        let (coach, seed, moves) = (self.coach.clone(), self.seed, self.moves.clone());
        Job::start(move || coach.review(seed, &moves))
    }

    /// The line that stays in the shell.
    pub fn farewell(&self) -> String {
        let (name, board) = (self.game.name(), self.board());
        if self.is_over() {
            words::finished(name, self.seed, &board)
        } else {
            let resume = self.recorder.path().map(resume_command);
            words::left(name, self.seed, &board, resume)
        }
    }
}
