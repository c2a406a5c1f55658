//! How a run went: its story, its rounds with their replays, and the way to the next run.

mod page;
mod review;
mod story;

use super::{help::HelpPage, new_run::RunFile, playing, replay::Replay};
use crate::{
    game::{Run, RunAction, Story},
    recording::{Origin, Recording},
    session::{PlayError, Played, Session},
    text::printable,
    tui::{prelude::*, result_keys, widgets::Menu},
    view::{
        looks::Looks,
        run::{self as words, Aftermath},
    },
};
use review::GrowingReview;

pub struct RunResult {
    run: Run,
    looks: Looks,
    /// One for each entry of the menu.
    rounds: Vec<Played>,
    menu: Menu,
    /// Whether the remarks are about the selected round. In a window with no room for both, the
    /// rounds then also take the place of the story.
    shows_rounds: bool,
    /// Whether the window had room for both when it was last drawn.
    shows_both: bool,
    story: Pending<Story>,
    review: GrowingReview,
    /// Set if the run has just been played here.
    live: Option<(Session, Pending<Aftermath>)>,
    notice: Option<String>,
}

impl Screen for RunResult {
    fn keys(&self) -> Vec<Binding> {
        let mut rows = Vec::new();
        if let Some((session, _)) = &self.live {
            let encore = "go on with this ring, with goals that grow until one is missed";
            rows.extend(session.can_encore().then(|| letter('g', "encore", encore)));
            rows.push(letter('n', "new run", "start another run, with what has just opened"));
            rows.extend(self.share(true).map(|_| letter('c', "copy", "copy the lines to paste")));
            rows.push(letter('r', "", "play this run again with the same luck"));
        }
        let open = [(Key::Char('m'), Action::Confirm), (Key::Enter, Action::Confirm)];
        // After a live run, Enter may be meant as one more swing.
        let open = if self.live.is_some() { &open[..1] } else { &open };
        let (page, round) = match (self.shows_both, self.shows_rounds) {
            (true, false) => ("", "round"),
            (true, true) => ("back to the news", "round"),
            (false, true) => ("story", "round"),
            (false, false) => ("rounds", ""),
        };
        rows.extend([
            letter('f', page, "turn the page between the story and the rounds"),
            bind("m", "replay", "go over the selected round, and try any turn again", open),
            bind("↑↓", round, "choose a round", THROUGH_A_LIST),
            letter('a', "", "all that each mole and each perk earned, and every remark in full"),
        ]);
        keys::table(rows, "back", "close the result")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        self.review.catch_up(context);
        self.menu.entries = (0..self.rounds.len()).map(|index| self.entry(index)).collect();
        let warning = self.live.as_mut().and_then(|(session, _)| session.recorder.take_warning());
        self.notice = warning.or(self.notice.take());
        let is_list_hidden = !self.shows_rounds && !self.shows_both;
        match action {
            Action::Back => return Ok(Transition::Close),
            Action::Click(_) | Action::Hover(_) if is_list_hidden => {}
            Action::Step(_) | Action::Scroll(_) if is_list_hidden => self.shows_rounds = true,
            Action::Letter(letter) => match self.command(letter, context) {
                // The run's file has been edited, and has a fault now.
                Err(PlayError::Refused(fault)) => self.notice = Some(fault),
                next => return next,
            },
            _ if self.menu.update(action) => {
                let round = &self.rounds[self.menu.selected];
                return Ok(Transition::Open(Replay::at_a_mistake(round, context)?));
            }
            Action::Step(_) | Action::Scroll(_) => self.shows_rounds = true,
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        self.draw_page(frame, area, unicode);
    }

    fn help(&self) -> HelpPage {
        HelpPage::of_run(&self.run, &self.looks)
    }

    fn session(&self) -> Option<&Session> {
        self.live.as_ref().map(|(session, _)| session)
    }

    fn into_session(self: Box<Self>) -> Option<Session> {
        self.live.map(|(session, _)| session)
    }
}

impl RunResult {
    /// The run of `session` has to be over.
    pub fn after(session: Session, context: &mut Context) -> Result<Box<Self>, PlayError> {
        let (run, origin) = (session.run().expect("it is a run"), session.played.setting.origin);
        let aftermath = context.start(session.aftermath());
        let mut screen = Self::new(run, Played::rounds_of(run, origin)?, context);
        screen.live = Some((session, aftermath));
        Ok(screen)
    }

    pub fn of(
        recording: &Recording,
        run: &Run,
        context: &mut Context,
    ) -> Result<Box<Self>, PlayError> {
        let mut rounds = Played::rounds_of(run, recording.origin)?;
        if run.latest_round().0.number >= run.round_number() {
            rounds.push(Played::of_recording(recording)?);
        }
        Ok(Self::new(run, rounds, context))
    }

    fn new(run: &Run, rounds: Vec<Played>, context: &mut Context) -> Box<Self> {
        let (to_tell, mut menu) = (run.clone(), Menu::default());
        menu.selected = rounds.len() - 1;
        Box::new(Self {
            run: run.clone(),
            looks: Looks::of_run(run),
            rounds,
            menu,
            shows_rounds: false,
            shows_both: false,
            story: context.start_for_frame(move |_| Story::of_run(&to_tell).unwrap_or_default()),
            review: GrowingReview::start(run, context),
            live: None,
            notice: None,
        })
    }

    fn aftermath(&self) -> Option<&Aftermath> {
        self.live.as_ref()?.1.get()
    }

    /// The lines to paste, after a daily run.
    fn share(&self, unicode: bool) -> Option<Vec<String>> {
        let streak = self.aftermath().and_then(|aftermath| aftermath.streak);
        words::share(&self.run, self.live.as_ref()?.0.played.daily_try(streak), unicode)
    }

    fn command(&mut self, letter: char, context: &mut Context) -> Next {
        match (letter, &mut self.live) {
            ('f', _) => self.shows_rounds ^= true,
            ('a', _) => {
                let remarks = [self.what_comes_next(false), self.on_the_selected_round()];
                let lines =
                    |all: page::Paragraphs| Vec::from_iter(all.iter().map(|it| printable(&it.0)));
                let story = self.story.get().map(story::in_full);
                let parts = story.into_iter().chain(remarks.map(|all| lines(all).join("\n")));
                let page = HelpPage::about("The whole story", &Vec::from_iter(parts).join("\n\n"));
                return Ok(Transition::Open(Box::new(page)));
            }
            ('c', _) => {
                // The lines are pasted elsewhere, so what this terminal can show does not matter.
                let lines = self.aftermath().and_then(|_| self.share(true));
                self.notice = Some(result_keys::copy_lines(lines, context));
            }
            ('g', Some((session, _))) => {
                session.act(RunAction::Encore)?;
                return Ok(Transition::NextStage);
            }
            ('r', Some((last, _))) => {
                let again =
                    last.another(last.played.setting.origin.repeated(), context.destination());
                return Ok(Transition::Replace(playing(again?, context)?));
            }
            ('n', Some(_)) => return self.next_run(context).map(Transition::Replace),
            _ => {}
        }
        Ok(Transition::Stay)
    }

    /// The choice of ring and level, with what this run has opened selected, or else with this
    /// run's own. A run that has no such choice is simply played again with new luck.
    fn next_run(&self, context: &mut Context) -> Result<Box<dyn Screen>, PlayError> {
        let (last, _) = self.live.as_ref().expect("only a live run has the key for the next");
        let definition = &self.run.definition;
        let is_benched = definition.rules.bench != Default::default();
        let file = RunFile::of(definition, &context.store).filter(|_| !is_benched);
        let Some(file) = file.filter(RunFile::has_a_choice) else {
            return playing(last.another(Origin::new(None), context.destination())?, context);
        };
        let opened = self.aftermath().and_then(|aftermath| aftermath.opened.first().copied());
        let is_to_try_again = !self.run.is_won() && definition.label.twist.is_none();
        let same = file.rung_of(&definition.label).filter(|_| is_to_try_again);
        // The recordings have to be read again, now that this run is among them.
        context.index = None;
        file.begin(opened.or(same), context)
    }
}
