//! Stepping through a recording.

use std::io;

use super::{
    console::{Console, POLL_INTERVAL},
    keys::Action,
};
use crate::{
    analysis::Coach,
    controller::{
        PlayError, Session,
        session::{Player, Request},
    },
    game::{Board, Move},
    recording::Recording,
    threads::Job,
    view::{
        Frame, Moment,
        screen::{LOG_LENGTH, ResultScreen, Screen, Stage, Theme},
        words,
    },
};

/// Each step shows one turn just after its swing. A last one shows where the game ended or stands.
pub fn replay(recording: &Recording, theme: Theme) -> Result<(), PlayError> {
    let mut console = Console::open(theme)?;
    let to_review = recording.clone();
    let mut coach = Some(Job::start(move || Coach::review_recorded(&to_review)));
    let (mut step, last, mut review) = (0, recording.moves.len(), None);
    let (mut stage, mut staged) = (stage_at(recording, step)?, step);
    loop {
        // Steps that a held key has already passed would never be seen.
        if staged != step && !console.has_more() {
            (stage, staged) = (stage_at(recording, step)?, step);
        }
        review = review.or(Job::collect(&mut coach));
        let turns = review.iter().flatten().flat_map(|review| review.turns.get(step));
        stage.notice = turns.map(words::verdict).next();
        let result = ResultScreen { stage: &stage, review: review.as_ref() };
        let screen: &dyn Screen = if step == last && recording.is_over { &result } else { &stage };
        let wanted = match console.interact(screen, coach.as_ref().map(|_| POLL_INTERVAL))? {
            Some(Action::Quit | Action::Back) => return Ok(()),
            Some(Action::Help) if console.help(&stage)? => return Ok(()),
            Some(Action::First) => 0,
            Some(Action::Last) => last,
            Some(Action::Wait | Action::Enter) => step + 1,
            action => step.saturating_add_signed(action.and_then(Action::step).unwrap_or(0)),
        };
        step = wanted.min(last);
    }
}

/// Plays the game again from its start, which is quick, and keeps no history in memory.
fn stage_at(recording: &Recording, step: usize) -> Result<Stage, PlayError> {
    let unseen = step.saturating_sub(LOG_LENGTH);
    let mut session = Session::after(recording, unseen)?;
    let mut stage = Stage::new(session.game.name(), session.seed, session.board());
    stage.is_replay = true;
    let mut viewer =
        Viewer { stage, moves: recording.moves[unseen..].iter(), swings_to_see: step - unseen + 1 };
    session.play(&mut viewer)?;
    Ok(viewer.stage)
}

struct Viewer<'a> {
    stage: Stage,
    moves: std::slice::Iter<'a, Move>,
    swings_to_see: usize,
}

impl Player for Viewer<'_> {
    fn show(&mut self, frame: Frame) -> io::Result<()> {
        if self.swings_to_see > 0 {
            self.swings_to_see -= usize::from(matches!(frame.moment, Moment::Swing(_)));
            self.stage.skip_effects();
            self.stage.aim = None;
            self.stage.show(frame);
        }
        Ok(())
    }

    fn ask(&mut self, _: &Board) -> io::Result<Request> {
        let swing = self.moves.next().filter(|_| self.swings_to_see > 0);
        Ok(swing.map_or(Request::Leave, |&swing| Request::Move(swing)))
    }
}
