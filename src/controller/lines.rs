//! Playing and replaying by lines of text, for the plain and the JSON view.

use std::io::{self, BufRead, Read, Write};

use super::{
    history::{self, History},
    session::{Destination, PlayError, Request, Session},
};
use crate::{
    Catalogue,
    game::{Moment, file::SIZE_LIMIT},
    recording::{Folder, Recording},
    text,
    view::{Ending, Frame, LineView, verdict, words},
};

#[derive(Debug, PartialEq, Eq)]
enum Command {
    Request(Request),
    Preview(usize),
    Hint,
    Help,
    Quit,
}

/// Plays until the game or the input ends. The earlier games in `folder` are for comparison.
pub fn play(
    mut session: Session,
    mut input: impl BufRead,
    view: &mut dyn LineView,
    (folder, catalogue): (&Folder, &Catalogue),
) -> Result<(), PlayError> {
    view.start(&session.setting, &session.before())?;
    let mut frames = Some(session.begin()?);
    loop {
        if let Some(warning) = session.recorder.take_warning() {
            // With standard error gone too, there is nobody left to tell.
            let _ = writeln!(io::stderr(), "{warning}");
        }
        if let Some(frames) = frames.take() {
            show(&session, &frames, view)?;
            if session.is_over() {
                over(&session, view, folder, catalogue)?;
            }
        }
        match session.is_over() {
            false => view.prompt(&session.board())?,
            true if session.can_undo() => {
                view.remark("Type u to undo, r to restart or q to quit.")?
            }
            true => break,
        }
        let outcome = match read(&mut input)? {
            Ok(Command::Request(request @ (Request::Undo | Request::Restart))) => {
                session.request(request).map(Some)
            }
            _ if session.is_over() => break,
            Ok(Command::Quit) => break,
            Ok(command) => obey(command, &mut session, view),
            Err(cause) => {
                let allowed = words::moves_allowed(&session.setting, &session.board());
                Err(PlayError::Refused(format!("{cause}: type {allowed}")))
            }
        };
        match outcome {
            Err(PlayError::Refused(reason)) => view.refuse(&reason)?,
            outcome => frames = outcome?,
        }
    }
    // The recording is unlocked before the player is told how to go on with it.
    let farewell = session.farewell();
    drop(session);
    Ok(view.remark(&farewell)?)
}

/// Shows a recorded game, with what each move cost.
pub fn replay(recording: &Recording, view: &mut dyn LineView) -> Result<(), PlayError> {
    let mut session = Session::new(&recording.game, recording.origin, Destination::Nowhere)?;
    let review = || session.coach.review(recording.origin.seed, &recording.moves, &|| true);
    let review = view.is_for_people().then(review).and_then(Result::ok);
    view.start(&session.setting, &session.before())?;
    let frames = session.begin()?;
    show(&session, &frames, view)?;
    for (index, &swing) in recording.moves.iter().enumerate() {
        let frames = session.request(Request::Move(swing))?;
        let (made, next) =
            frames.split_at(frames.partition_point(|frame| frame.moment != Moment::Turn));
        show(&session, made, view)?;
        if let Some(review) = &review {
            view.remark(&(verdict::turn(&review.turns[index], review) + "."))?;
        }
        show(&session, next, view)?;
    }
    if session.is_over() {
        view.over(Ending::of(
            &session.setting,
            &session.board(),
            review.as_ref(),
            recording.hinted,
        ))?;
    }
    Ok(view.remark(&session.farewell())?)
}

fn obey(
    command: Command,
    session: &mut Session,
    view: &mut dyn LineView,
) -> Result<Option<Vec<Frame>>, PlayError> {
    match command {
        Command::Request(request) => return session.request(request).map(Some),
        Command::Preview(hole) => view.preview(&session.preview(hole)?)?,
        Command::Hint => {
            let no_hint = |error| PlayError::Refused(format!("there is no hint: {error}"));
            view.hint(&session.hint()(&|| true).map_err(no_hint)?)?;
        }
        Command::Help | Command::Quit => {
            view.help(&session.setting, &session.board(), &session.previews(None))?
        }
    }
    Ok(None)
}

fn show(session: &Session, frames: &[Frame], view: &mut dyn LineView) -> io::Result<()> {
    frames.iter().try_for_each(|frame| {
        let is_marked = frame.moment == Moment::Turn && view.is_for_people();
        view.show(
            &session.setting,
            frame,
            &if is_marked { session.previews(None) } else { Vec::new() },
        )
    })
}

fn over(
    session: &Session,
    view: &mut dyn LineView,
    folder: &Folder,
    catalogue: &Catalogue,
) -> io::Result<()> {
    let (setting, board) = (&session.setting, session.board());
    let ending = Ending::of(setting, &board, None, session.had_hints);
    if !view.is_for_people() && setting.origin.daily.is_none() {
        return view.over(ending);
    }
    let review = session.review()(&|| true).ok();
    let history = History::of(setting, &history::scan(folder, catalogue, &|| true));
    view.over(history.compare(session, Ending { review: review.as_ref(), ..ending }))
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
