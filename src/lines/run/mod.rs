//! Playing and replaying a run by lines of text. Its rounds are played as any game is.

pub(super) mod json;
pub(super) mod plain;

use std::io::{self, BufRead, Write};

use super::{
    LinePlayer, Message,
    command::{self, TypedLine},
    play::{no_hint, warn_if_unsaved},
};
use crate::{
    coach::{ChoiceHint, ReviewedChoice},
    game::{Choice, Pick, Run, RunAction, RunStage},
    session::{PlayError, Request, Session, Store},
    view::{Setting, run as words, verdict},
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
            let goes_on = match run.choice() {
                Some(choice) => self.ask(session, &run, &choice, input)?,
                None if run.is_over() => return self.end_run(session, &run, store),
                None => {
                    self.open_round(session, &run)?;
                    self.play_game(session, input, store)?;
                    self.close_round(session)?;
                    session.is_over()
                }
            };
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    /// Shows `stored` from its start, which `session` is at.
    pub(super) fn replay_run(
        &mut self,
        session: &mut Session,
        stored: &Run,
    ) -> Result<(), PlayError> {
        while let Some(run) = session.run().cloned() {
            let rounds = run.played.len();
            match (run.choice(), run.stage()) {
                (Some(choice), _) => {
                    self.tell(session, Message::Choice(&run, &choice))?;
                    let made = run.played[rounds - 1].picks.len();
                    let Some(&pick) = stored.played[rounds - 1].picks.get(made) else { break };
                    session.pick(pick)?;
                    self.judge_choice(session)?;
                }
                (_, RunStage::Over) if stored.is_in_encore() && !run.is_in_encore() => {
                    session.act(RunAction::Encore)?;
                }
                (_, RunStage::Over) => return Ok(self.tell(session, Message::RunOver(&run, None))?),
                _ => {
                    let played = stored.played.get(rounds).map(|played| &played.moves[..]);
                    self.open_round(session, &run)?;
                    self.replay_moves(session, played.unwrap_or_else(|| stored.latest_round().1))?;
                    self.close_round(session)?;
                    if played.is_none() {
                        break;
                    }
                }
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
        let Some(run) = session.run().filter(|_| session.is_over()) else { return Ok(()) };
        let Some(played) = run.played.last() else { return Ok(()) };
        let mut remark = format!("\n{}.", words::outcome(played));
        if run.is_in_encore() && played.round.number == played.round.rounds() {
            remark += " You have won the run, and the encore begins.";
        }
        remark.extend(
            played.pay.filter(|_| !run.is_over()).map(|pay| format!(" {}.", words::pay(pay))),
        );
        self.tell(session, Message::Remark(&remark))
    }

    /// Tells the result at once, and then what it takes the other recordings to know.
    fn end_run(&mut self, session: &Session, run: &Run, store: &Store) -> Result<(), PlayError> {
        let aftermath = || session.aftermath()(store, &|| true);
        let of_daily = session.played.setting.origin.daily.map(|_| aftermath());
        let streak = of_daily.as_ref().and_then(|aftermath| aftermath.streak);
        let share = words::share(run, session.played.daily_try(streak), false);
        self.tell(session, Message::RunOver(run, share.map(|lines| lines.join("\n"))))?;
        if !self.view.is_for_people() {
            return Ok(());
        }
        let aftermath = of_daily.unwrap_or_else(aftermath);
        let remarks = [
            aftermath.best.map(|best| verdict::against_best(run.result(), best).0 + "."),
            streak.map(verdict::streak),
            aftermath.news(),
            session.can_encore().then(|| "To go on after a win, start a run with --encore.".into()),
        ];
        let mut remarks = remarks.iter().flatten();
        Ok(remarks.try_for_each(|remark| self.tell(session, Message::Remark(remark)))?)
    }

    /// Has the player answer `choice`. False if they leave instead.
    fn ask(
        &mut self,
        session: &mut Session,
        run: &Run,
        choice: &Choice,
        input: &mut impl BufRead,
    ) -> Result<bool, PlayError> {
        self.tell(session, Message::Choice(run, choice))?;
        loop {
            self.tell(session, Message::Remark(&words::prompt(run, choice)))?;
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
        command: TypedLine,
    ) -> Result<bool, PlayError> {
        let refusal = |cause: &str| {
            PlayError::Refused(format!("{cause}: type {}", words::answers_allowed(run, choice)))
        };
        let answer = match command {
            TypedLine::Request(Request::Move(number)) => {
                return session.pick(number.map_or(Pick::GoOn, Pick::Option)).map(|()| true);
            }
            TypedLine::Back => return session.pick(Pick::Back).map(|()| true),
            TypedLine::Hint => {
                Message::ChoiceHint(&session.choice_hint()(&|| true).map_err(no_hint)?)
            }
            TypedLine::Help => Message::ChoiceHelp(run, choice),
            TypedLine::Request(_) => {
                return Err(refusal("what is done can't be taken back in a run"));
            }
            TypedLine::Preview(_) => return Err(refusal("only a move has a preview")),
            TypedLine::Faulty(cause) => return Err(refusal(&cause)),
        };
        self.tell(session, answer)?;
        Ok(false)
    }

    /// Says what the choice that has just been made cost, once it is whole.
    fn judge_choice(&mut self, session: &Session) -> io::Result<()> {
        let run = session.run().filter(|run| self.view.is_for_people() && run.choice().is_none());
        let Some(run) = run else { return Ok(()) };
        for choice in ReviewedChoice::after(run.played.len(), run, &|| true).unwrap_or_default() {
            let remark = words::reviewed(&run.definition, &choice) + ".";
            self.tell(session, Message::Remark(&remark))?;
        }
        Ok(())
    }
}

/// The words of a hint at a choice, which follows the round of `setting`.
pub(super) fn hint_text(setting: &Setting, hint: &ChoiceHint) -> String {
    setting.round.as_ref().map(|round| words::hint(&round.run, hint)).unwrap_or_default()
}
