//! Playing and replaying by lines of text, for the plain and the JSON view.

use std::io::{self, BufRead, Read, Write};

use super::{
    history::Store,
    played::Played,
    session::{Destination, PlayError, Request, Session},
};
use crate::{
    game::{Moment, file::SIZE_LIMIT},
    recording::Recorder,
    text,
    view::{Frame, LineView, Message, verdict, words},
};

/// A view that writes lines, and where they go.
pub struct Lines<W> {
    pub view: Box<dyn LineView>,
    pub out: W,
}

enum Command {
    Request(Request),
    Preview(usize),
    Hint,
    Help,
    Quit,
}

impl<W: Write> Lines<W> {
    /// Plays until the game or the input ends. The earlier games in `store` are for comparison.
    pub fn play(
        &mut self,
        session: &mut Session,
        mut input: impl BufRead,
        store: &Store,
    ) -> Result<(), PlayError> {
        let mut frames = Some(self.begin(session)?);
        loop {
            if let Some(warning) = session.recorder.take_warning() {
                // With standard error gone too, there is nobody left to tell.
                let _ = writeln!(io::stderr(), "{warning}");
            }
            if let Some(frames) = frames.take() {
                self.show(session, &frames)?;
                if session.is_over() {
                    self.over(session, store)?;
                }
            }
            let undoing = Message::Remark("Type u to undo, r to restart or q to quit.");
            match session.is_over() {
                false => self.tell(session, Message::Prompt(&session.board()))?,
                true if session.can_undo() => self.tell(session, undoing)?,
                true => break,
            }
            let outcome = match read(&mut input)? {
                Ok(Command::Request(request @ (Request::Undo | Request::Restart))) => {
                    session.request(request).map(Some)
                }
                _ if session.is_over() => break,
                Ok(Command::Quit) => break,
                Ok(command) => self.obey(session, command),
                Err(cause) => {
                    let allowed = words::moves_allowed(&session.played.setting, &session.board());
                    Err(PlayError::Refused(format!("{cause}: type {allowed}")))
                }
            };
            match outcome {
                Err(PlayError::Refused(reason)) => self.tell(session, Message::Refusal(&reason))?,
                outcome => frames = outcome?,
            }
        }
        // The recording is unlocked before the player is told how to go on with it.
        let farewell = session.farewell();
        session.recorder = Recorder::default();
        Ok(self.tell(session, Message::Remark(&farewell))?)
    }

    /// Shows a game again, with what each move cost.
    pub fn replay(&mut self, played: &Played) -> Result<(), PlayError> {
        let (game, origin) = (&played.setting.game, played.setting.origin);
        let session = &mut Session::new(game, origin, Destination::Nowhere)?;
        let review = self.view.is_for_people().then(|| played.review(&|| true)).flatten();
        let frames = self.begin(session)?;
        self.show(session, &frames)?;
        for (index, &swing) in played.moves.iter().enumerate() {
            let frames = session.request(Request::Move(swing))?;
            let next_turn = frames.partition_point(|frame| frame.moment != Moment::Turn);
            self.show(session, &frames[..next_turn])?;
            if let Some(review) = &review {
                let cost = verdict::turn(&review.turns[index], review) + ".";
                self.tell(session, Message::Remark(&cost))?;
            }
            self.show(session, &frames[next_turn..])?;
        }
        if session.is_over() {
            self.tell(session, Message::Over(played.ending(&session.board(), review.as_ref())))?;
        }
        Ok(self.tell(session, Message::Remark(&session.farewell()))?)
    }

    fn begin(&mut self, session: &mut Session) -> Result<Vec<Frame>, PlayError> {
        self.tell(session, Message::Start(&session.before()))?;
        session.begin()
    }

    fn obey(
        &mut self,
        session: &mut Session,
        command: Command,
    ) -> Result<Option<Vec<Frame>>, PlayError> {
        let no_hint = |error| PlayError::Refused(format!("there is no hint: {error}"));
        let answer = match command {
            Command::Request(request) => return session.request(request).map(Some),
            Command::Preview(hole) => Message::Preview(&session.preview(hole)?),
            Command::Hint => Message::Hint(&session.hint()(&|| true).map_err(no_hint)?),
            _ => Message::Help(&session.board(), &session.previews(None)),
        };
        self.tell(session, answer)?;
        Ok(None)
    }

    fn show(&mut self, session: &Session, frames: &[Frame]) -> io::Result<()> {
        frames.iter().try_for_each(|frame| {
            let is_marked = frame.moment == Moment::Turn && self.view.is_for_people();
            let previews = if is_marked { session.previews(None) } else { Vec::new() };
            self.tell(session, Message::Frame(frame, &previews))
        })
    }

    fn over(&mut self, session: &Session, store: &Store) -> io::Result<()> {
        let (played, board) = (&session.played, &session.board());
        if !self.view.is_for_people() && played.setting.origin.daily.is_none() {
            return self.tell(session, Message::Over(played.ending(board, None)));
        }
        let (review, history) = (played.review(&|| true), store.history(&played.setting, &|| true));
        let ending = history.compare(session, played.ending(board, review.as_ref()));
        self.tell(session, Message::Over(ending))
    }

    fn tell(&mut self, session: &Session, message: Message) -> io::Result<()> {
        self.view.tell(&mut self.out, &session.played.setting, message)
    }
}

/// The next command, or what is wrong with its line. The end of the input is quitting.
fn read(input: &mut impl BufRead) -> io::Result<Result<Command, String>> {
    let mut line = Vec::new();
    Ok(match input.take(SIZE_LIMIT + 1).read_until(b'\n', &mut line)? as u64 {
        0 => Ok(Command::Quit),
        1..=SIZE_LIMIT => parse(&line),
        _ => {
            if !line.ends_with(b"\n") {
                input.skip_until(b'\n')?;
            }
            Err("that line is over 1 MiB".into())
        }
    })
}

fn parse(line: &[u8]) -> Result<Command, String> {
    let line = str::from_utf8(line).map_err(|_| "that line is not UTF-8 text")?;
    let line = line.trim_start_matches('\u{feff}').trim();
    let hole = |number: &str| {
        let hole = number.parse().ok().filter(|_| !number.starts_with('+'));
        hole.ok_or_else(|| format!("{} is no move", text::quoted(line)))
    };
    Ok(match line.to_ascii_lowercase().as_str() {
        "" => return Err("that line is empty".into()),
        "?" | "help" => Command::Help,
        "h" | "hint" => Command::Hint,
        "q" | "quit" => Command::Quit,
        "w" | "wait" => Command::Request(Request::Move(None)),
        "u" | "undo" => Command::Request(Request::Undo),
        "r" | "restart" => Command::Request(Request::Restart),
        other => match other.strip_prefix("preview").or(other.strip_prefix('p')) {
            Some(number) => Command::Preview(hole(number.trim())?),
            None => Command::Request(Request::Move(Some(hole(other)?))),
        },
    })
}
