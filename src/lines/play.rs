//! Playing and replaying by lines of text, for the plain and the JSON view.

use std::io::{self, BufRead, Write};

use super::{
    LineView, Message,
    command::{self, TypedLine},
};
use crate::{
    ModelError,
    coach::Review,
    game::{Moment, Move, Previews},
    recording::{Recorder, Recording},
    session::{Destination, PlayError, Request, Session, Store},
    view::{Ending, Frame, verdict, words},
};

/// Plays a game through a view that writes lines to `out`.
pub struct LinePlayer<W> {
    pub view: Box<dyn LineView>,
    pub out: W,
}

impl<W: Write> LinePlayer<W> {
    /// Plays until the game or the input ends. The earlier games in `store` are for comparison.
    pub fn play(
        &mut self,
        session: &mut Session,
        mut input: impl BufRead,
        store: &Store,
    ) -> Result<(), PlayError> {
        self.start(session)?;
        match session.run() {
            Some(_) => self.play_run(session, &mut input, store)?,
            None => self.play_game(session, &mut input, store)?,
        }
        // The recording is unlocked before the player is told how to go on with it.
        let farewell = session.farewell();
        session.recorder = Recorder::default();
        Ok(self.tell(session, Message::Remark(&farewell))?)
    }

    fn start(&mut self, session: &Session) -> io::Result<()> {
        let (frame, is_resumed) = (&session.before(), session.is_resumed);
        self.tell(session, Message::Start { frame, is_resumed })
    }

    pub(super) fn play_game(
        &mut self,
        session: &mut Session,
        input: &mut impl BufRead,
        store: &Store,
    ) -> Result<(), PlayError> {
        let frames = session.begin()?;
        self.report(session, &frames, store)?;
        while !session.is_over() || session.can_undo() {
            let prompt = match session.is_over() {
                true => Message::Remark("Type u to undo, r to restart or q to quit."),
                false => Message::Prompt(&session.board()),
            };
            self.tell(session, prompt)?;
            let Some(command) = command::read(input)? else { break };
            let undoes = matches!(command, TypedLine::Request(Request::Undo | Request::Restart));
            if session.is_over() && !undoes {
                break;
            }
            match self.obey(session, command) {
                Ok(frames) => self.report(session, &frames, store)?,
                Err(PlayError::Refused(reason)) => self.tell(session, Message::Refusal(&reason))?,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// Shows a recorded game, with what each move cost.
    pub fn replay(&mut self, recording: &Recording) -> Result<(), PlayError> {
        let session = &mut Session::new(&recording.game, recording.origin, Destination::Nowhere)?;
        self.start(session)?;
        if let Some(run) = &recording.run {
            self.replay_run(session, run)?;
        } else {
            let review = self.replay_moves(session, &recording.moves)?;
            let (played, board) =
                (session.played.clone().with_moves_of(recording), session.board());
            if session.is_over() {
                self.tell(session, Message::Over(played.ending(&board, review.as_ref())))?;
            }
        }
        Ok(self.tell(session, Message::Remark(&session.farewell()))?)
    }

    /// Begins the game and shows `moves`. Returns the review, if the view has had use for one.
    pub(super) fn replay_moves(
        &mut self,
        session: &mut Session,
        moves: &[Move],
    ) -> Result<Option<Review>, PlayError> {
        let mut played = session.played.clone();
        played.moves = moves.into();
        let review = self.view.is_for_people().then(|| played.review(&|| true)).flatten();
        let frames = session.begin()?;
        self.show(session, &frames)?;
        for (index, &swing) in moves.iter().enumerate() {
            let frames = session.request(Request::Move(swing))?;
            let next_turn = frames.partition_point(|frame| frame.moment != Moment::Turn);
            self.show(session, &frames[..next_turn])?;
            if let Some(review) = &review {
                let cost = verdict::turn(&review.turns[index], review) + ".";
                self.tell(session, Message::Remark(&cost))?;
            }
            self.show(session, &frames[next_turn..])?;
        }
        Ok(review)
    }

    /// Returns the frames that follow. A question is answered at once, and has none.
    fn obey(&mut self, session: &mut Session, command: TypedLine) -> Result<Vec<Frame>, PlayError> {
        let no_preview = |error: ModelError| PlayError::Refused(error.to_string());
        let answer = match command {
            TypedLine::Request(request) => return session.request(request),
            TypedLine::Preview(swing) => {
                Message::Preview(&session.previews().one(swing).map_err(no_preview)?)
            }
            TypedLine::Hint => Message::Hint(&session.hint()(&|| true).map_err(no_hint)?),
            TypedLine::Help => Message::Help(&session.board(), &self.marks(session)),
            TypedLine::Back => {
                Message::Refusal("only a step of a run's choice can be taken back with b")
            }
            TypedLine::Faulty(cause) => {
                let allowed = words::moves_allowed(&session.played.setting, &session.board());
                Message::Refusal(&format!("{cause}: type {allowed}"))
            }
        };
        self.tell(session, answer)?;
        Ok(Vec::new())
    }

    /// Shows `frames`, after any warning, and the end if they have brought it.
    fn report(&mut self, session: &mut Session, frames: &[Frame], store: &Store) -> io::Result<()> {
        warn_if_unsaved(session);
        self.show(session, frames)?;
        if session.is_over() && session.run().is_none() {
            self.over(session, store)
        } else {
            Ok(())
        }
    }

    fn show(&mut self, session: &Session, frames: &[Frame]) -> io::Result<()> {
        frames.iter().try_for_each(|frame| {
            let awaits_move = frame.moment == Moment::Turn;
            let previews = if awaits_move { self.marks(session) } else { Previews::new() };
            self.tell(session, Message::Frame(frame, &previews))
        })
    }

    /// The previews that a board is read with. A program asks for those that it wants.
    fn marks(&self, session: &Session) -> Previews {
        match self.view.is_for_people() {
            true => session.previews().board(None, &|| true),
            false => Previews::new(),
        }
    }

    fn over(&mut self, session: &Session, store: &Store) -> io::Result<()> {
        let (played, board) = (&session.played, &session.board());
        if !self.view.is_for_people() && played.setting.origin.daily.is_none() {
            return self.tell(session, Message::Over(played.ending(board, None)));
        }
        let (review, history) = (played.review(&|| true), store.history(&played.setting, &|| true));
        let (best, streak) = (history.best(session), history.streak(played));
        let ending = Ending { best, streak, ..played.ending(board, review.as_ref()) };
        self.tell(session, Message::Over(ending))
    }

    pub(super) fn tell(&mut self, session: &Session, message: Message) -> io::Result<()> {
        self.view.tell(&mut self.out, &session.played.setting, message)
    }
}

pub(super) fn no_hint(error: ModelError) -> PlayError {
    PlayError::Refused(format!("there is no hint: {error}"))
}

pub(super) fn warn_if_unsaved(session: &mut Session) {
    if let Some(warning) = session.recorder.take_warning() {
        // With standard error gone too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{warning}");
    }
}
