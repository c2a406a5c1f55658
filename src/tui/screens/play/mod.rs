//! A game, from its first board to its result.

mod result;
mod swing;

use std::mem;

use super::{
    base::{Context, Next, Pending, Screen, Transition},
    keys::{Action, Binding},
    replay::Replay,
};
use crate::{
    ModelError,
    coach::{Hint, Review},
    session::{History, PlayError, Request, Session},
    tui::widgets::{Canvas, GameView, HelpPage, draw_result},
    view::Ending,
};

pub struct Play {
    session: Session,
    view: GameView,
    /// The digits that Esc took away.
    erased: String,
    history: Pending<History>,
    hint: Option<Pending<Result<Hint, ModelError>>>,
    /// The aim when the hint was asked for. One that the player has chosen since then stays.
    aim_at_hint: Option<usize>,
    /// Asked for once the game is over.
    review: Option<Pending<Option<Review>>>,
}

impl Play {
    pub fn new(mut session: Session, context: &mut Context) -> Result<Box<Self>, PlayError> {
        let setting = session.played.setting.clone();
        let mut view = GameView::new(setting.clone(), session.board());
        session.begin()?.into_iter().for_each(|frame| view.show(frame));
        let history = context.start(move |store, is_wanted| store.history(&setting, is_wanted));
        Ok(Box::new(Self {
            session,
            view,
            erased: String::new(),
            history,
            hint: None,
            aim_at_hint: None,
            review: None,
        }))
    }

    fn request(&mut self, request: Request) -> Result<(), PlayError> {
        match self.session.request(request) {
            Err(PlayError::Refused(reason)) => self.view.notice = Some(format!("Sorry, {reason}.")),
            frames => {
                // What the coach is still working on is for a board that has gone.
                (self.hint, self.review, self.view.notice) = (None, None, None);
                frames?.into_iter().for_each(|frame| self.view.show(frame));
            }
        }
        Ok(())
    }

    /// Takes in what the background and the recorder have to say.
    fn catch_up(&mut self, context: &mut Context) {
        let Self { session, view, .. } = self;
        match self.hint.take_if(|hint| hint.get().is_some()).as_ref().and_then(|hint| hint.get()) {
            Some(Ok(hint)) => {
                let is_untouched = view.aim == self.aim_at_hint && view.typed.is_empty();
                view.aim = hint.swing.filter(|_| is_untouched).or(view.aim);
                view.notice = Some(format!("Hint: {hint}"));
            }
            Some(Err(error)) => view.notice = Some(format!("No hint: {error}")),
            None => {}
        }
        if let Some(warning) = session.recorder.take_warning() {
            view.record(&warning);
            view.flag = Some("unsaved");
        }
        if session.is_over() && self.review.is_none() {
            let played = session.played.clone();
            self.review = Some(context.start(move |_, is_wanted| played.review(is_wanted)));
        }
    }

    /// `None` while the coach is thinking.
    fn review(&self) -> Option<Option<&Review>> {
        self.review.as_ref()?.get().map(Option::as_ref)
    }
}

impl Screen for Play {
    fn keys(&self) -> Vec<Binding> {
        match self.session.is_over() {
            true => result::keys(&self.session, self.review().flatten()),
            false => swing::keys(&self.session, &self.view),
        }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Next {
        let Self { session, view, history, .. } = self;
        match action {
            Action::Tick => view.next_effect(),
            Action::Refresh => view.best = history.get().and_then(|it| it.best(session)),
            // Enter would swing at the hole that is typed, so the aim stays there.
            Action::Hover(_) if !view.typed.is_empty() => {}
            Action::Hover(position) => view.aim = view.hole_at(context.area, position).or(view.aim),
            // With a number half typed, Esc only takes that back.
            Action::Back if !view.typed.is_empty() => self.erased = mem::take(&mut view.typed),
            Action::NotBack => view.typed = mem::take(&mut self.erased),
            Action::Back => {
                (self.hint, view.notice) = (None, None);
                return Ok(Transition::Close);
            }
            Action::Mistake => {
                view.skip_effects();
                return Ok(Transition::Open(Replay::at_a_mistake(&session.played, context)?));
            }
            Action::New | Action::Again => {
                let next = result::next_game(session, action, context)?;
                return Ok(Transition::Replace(Self::new(next, context)?));
            }
            _ => {
                // A click is on what was on screen, which may be an effect. Then any key ends those.
                let request = swing::respond(view, action, context.area);
                view.skip_effects();
                if action == Action::Hint && self.hint.is_none() {
                    let hint = session.hint();
                    self.hint = Some(context.start(|_, is_wanted| hint(is_wanted)));
                    (self.aim_at_hint, view.notice) = (view.aim, Some("Thinking…".into()));
                }
                request.map_or(Ok(()), |request| self.request(request))?;
            }
        }
        self.catch_up(context);
        Ok(Transition::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        // Swings are previewed only once they can be seen, so that no key waits for that.
        if self.view.lacks_previews() {
            self.view.previews = self.session.previews().board(self.view.aim, &|| true);
        }
        let Self { session, view, history, .. } = &*self;
        if !session.is_over() || view.has_effect() {
            return view.draw(canvas);
        }
        let ending = session.played.ending(&view.board, self.review().flatten());
        let streak = history.get().and_then(|history| history.streak(&session.played));
        let ending = Ending { best: view.best, streak, ..ending };
        draw_result(canvas, view, ending, self.review().is_none());
    }

    fn help(&self) -> HelpPage {
        HelpPage::of_game(&self.view)
    }

    fn has_effect(&self) -> bool {
        self.view.has_effect()
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }
}
