//! Playing and replaying a run by lines of text. Its rounds are played as any game is.

pub(super) mod json;
pub(super) mod plain;

use std::io::{self, BufRead, Write};

use super::{
    LinePlayer, Message,
    command::{self, Command},
    play::{no_hint, warn_if_unsaved},
};
use crate::{
    coach::ReviewedChoice,
    game::{Choice, Move, Run, Stage},
    session::{PlayError, Request, Session, Store},
    view::run as words,
};

impl<W: Write> LinePlayer<W> {
    pub(super) fn play_run(
        &mut self,
        session: &mut Session,
        input: &mut impl BufRead,
        store: &Store,
    ) -> Result<(), PlayError> {
        while let Some(run) = session.run().cloned() {
            warn_if_unsaved(session);
            let goes_on = match run.stage() {
                Stage::Round => {
                    self.open_round(session, &run)?;
                    self.play_game(session, input, store)?;
                    self.close_round(session)?;
                    session.is_over()
                }
                Stage::Choice(choice) => self.ask(session, &run, choice, input)?,
                Stage::Over => {
                    let history = || store.history(&session.played.setting, &|| true);
                    let best = self.view.is_for_people().then(|| history().best(session));
                    self.tell(session, Message::RunOver(&run, best.flatten()))?;
                    false
                }
            };
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    /// Shows `stored`, of whose latest round `last_moves` have been made.
    pub(super) fn replay_run(
        &mut self,
        session: &mut Session,
        stored: &Run,
        last_moves: &[Move],
    ) -> Result<(), PlayError> {
        while let Some(run) = session.run().cloned() {
            let rounds = run.played.len();
            match run.stage() {
                Stage::Round => {
                    let played = stored.played.get(rounds);
                    self.open_round(session, &run)?;
                    self.replay_moves(session, played.map_or(last_moves, |played| &played.moves))?;
                    self.close_round(session)?;
                    if played.is_none() {
                        break;
                    }
                }
                Stage::Choice(choice) => {
                    self.tell(session, Message::Choice(&run, choice))?;
                    let made = run.played[rounds - 1].picks.len();
                    let Some(&pick) = stored.played[rounds - 1].picks.get(made) else { break };
                    session.choose(pick)?;
                    self.judge_choice(session)?;
                }
                Stage::Over => return Ok(self.tell(session, Message::RunOver(&run, None))?),
            }
        }
        Ok(())
    }

    fn open_round(&mut self, session: &mut Session, run: &Run) -> Result<(), PlayError> {
        session.next_round()?;
        Ok(self.tell(session, Message::Round(run, &session.board()))?)
    }

    /// Says how the round has ended, if it has.
    fn close_round(&mut self, session: &Session) -> io::Result<()> {
        let played = session.run().and_then(|run| run.played.last()).filter(|_| session.is_over());
        let remark = played.map(|played| format!("\n{}.", words::outcome(played)));
        remark.map_or(Ok(()), |remark| self.tell(session, Message::Remark(&remark)))
    }

    /// Has the player answer `choice`. False if they leave instead.
    fn ask(
        &mut self,
        session: &mut Session,
        run: &Run,
        choice: &Choice,
        input: &mut impl BufRead,
    ) -> Result<bool, PlayError> {
        let prompt =
            format!("Which one? 0 to {}, w to pass, ? for help.", choice.options.len() - 1);
        self.tell(session, Message::Choice(run, choice))?;
        loop {
            self.tell(session, Message::Remark(&prompt))?;
            let Some(command) = command::read(input)? else { return Ok(false) };
            match self.obey_at_choice(session, run, choice, command) {
                Ok(true) => return Ok(true),
                Ok(false) => {}
                Err(PlayError::Refused(reason)) => self.tell(session, Message::Refusal(&reason))?,
                Err(error) => return Err(error),
            }
        }
    }

    /// True once the choice has been answered.
    fn obey_at_choice(
        &mut self,
        session: &mut Session,
        run: &Run,
        choice: &Choice,
        command: Command,
    ) -> Result<bool, PlayError> {
        let refusal = |cause: &str| {
            PlayError::Refused(format!("{cause}: type {}", words::answers_allowed(choice)))
        };
        let answer = match command {
            Command::Request(Request::Move(pick)) => return session.choose(pick).map(|()| true),
            Command::Hint => Message::Hint(&session.choice_hint()(&|| true).map_err(no_hint)?),
            Command::Help => Message::ChoiceHelp(run, choice),
            Command::Request(_) => return Err(refusal("nothing can be taken back in a run")),
            Command::Preview(_) => return Err(refusal("only a move has a preview")),
            Command::Faulty(cause) => return Err(refusal(&cause)),
        };
        self.tell(session, answer)?;
        Ok(false)
    }

    /// Says what the choice that has just been made cost, once it is whole.
    fn judge_choice(&mut self, session: &Session) -> io::Result<()> {
        let run = session.run().filter(|run| self.view.is_for_people() && run.choice().is_none());
        let review =
            run.and_then(|run| ReviewedChoice::after(run.played.len(), run, &|| true).ok()?);
        let remark = review.map(|review| words::reviewed(&review) + ".");
        remark.map_or(Ok(()), |remark| self.tell(session, Message::Remark(&remark)))
    }
}
