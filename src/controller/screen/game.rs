//! A game and its result, full-screen.

use std::{
    io,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Next,
    best::BestSearch,
    console::{Console, POLL_INTERVAL},
    keys::Action,
    swing::respond,
};
use crate::{
    analysis::Hint,
    controller::{
        PlayError, Session,
        session::{Player, Request},
    },
    game::{Board, Catalogue, Seed},
    recording::{Folder, SeedSource},
    threads::Job,
    view::{
        Frame,
        screen::{ResultScreen, Screen, Stage},
    },
};

const EFFECT: Duration = Duration::from_millis(300);

pub(super) fn run(
    console: &mut Console,
    mut session: Session,
    catalogue: &Arc<Catalogue>,
    folder: &Folder,
    farewell: &mut Option<String>,
) -> Result<Next, PlayError> {
    let stage = Stage::new(session.game.name(), session.seed, session.board());
    let best = BestSearch::new(&session.game, catalogue, folder);
    let mut player =
        ScreenPlayer { console, stage, best, hint: None, effect_ends: None, next: Next::Quit };
    let played = session.play(&mut player);
    *farewell = Some(session.farewell());
    played?;
    if session.is_over() { player.result(session, folder) } else { Ok(player.next) }
}

struct ScreenPlayer<'a> {
    console: &'a mut Console,
    stage: Stage,
    best: BestSearch,
    hint: Option<Job<Hint>>,
    effect_ends: Option<Instant>,
    /// Where to go, if the player leaves.
    next: Next,
}

impl ScreenPlayer<'_> {
    /// Takes in what the clock and the background have brought, and says how long to wait for more.
    /// `own_file` is this game's recording, if the game is over.
    fn catch_up(&mut self, own_file: Option<&Path>) -> io::Result<Option<Duration>> {
        if self.best.is_due() {
            // Not even the start of a thread comes before the first frame.
            self.console.show(&self.stage)?;
            self.best.start();
        }
        if let Some(best) = self.best.collect(own_file) {
            self.stage.best = Some(best);
        }
        if let Some(hint) = Job::collect(&mut self.hint) {
            self.stage.aim = hint.swing.or(self.stage.aim);
            self.stage.notice = Some(format!("Hint: {hint}"));
        }
        let now = Instant::now();
        if self.effect_ends.take_if(|end| *end <= now).is_some() {
            self.stage.next_effect();
        }
        let effect =
            self.stage.has_effect().then(|| *self.effect_ends.get_or_insert(now + EFFECT) - now);
        let poll = (self.best.is_running() || self.hint.is_some()).then_some(POLL_INTERVAL);
        Ok(effect.into_iter().chain(poll).min())
    }

    /// Any key ends the effects, and then counts. A mouse that only moves does not.
    fn interrupt(&mut self, action: Action) {
        if !matches!(action, Action::Hover(_)) {
            self.stage.skip_effects();
            self.effect_ends = None;
        }
    }

    /// The keys of the game do nothing here, so a player who is still swinging misses nothing.
    fn result(mut self, session: Session, folder: &Folder) -> Result<Next, PlayError> {
        let (mut coach, mut review) = (Some(session.review()), None);
        loop {
            review = review.or(Job::collect(&mut coach));
            let timeout = self.catch_up(session.recorder.path())?;
            let timeout = timeout.into_iter().chain(coach.as_ref().map(|_| POLL_INTERVAL)).min();
            let result = ResultScreen { stage: &self.stage, review: review.as_ref() };
            let screen: &dyn Screen = if self.stage.has_effect() { &self.stage } else { &result };
            let Some(action) = self.console.interact(screen, timeout)? else { continue };
            self.interrupt(action);
            let (seed, source) = match action {
                Action::Quit => return Ok(Next::Quit),
                Action::Back => return Ok(Next::Picker),
                Action::Help if self.console.help(&self.stage)? => return Ok(Next::Quit),
                Action::Again => (session.seed, SeedSource::Repeated),
                Action::New => (Seed::draw(), SeedSource::Drawn),
                _ => continue,
            };
            return Ok(Next::Play(Box::new(session.restart(seed)?.saved(folder, source))));
        }
    }
}

impl Player for ScreenPlayer<'_> {
    /// Nothing is drawn until the next `ask`, so no effect ever holds up the game.
    fn show(&mut self, frame: Frame) -> io::Result<()> {
        // A hint that is still on its way is for a board that has gone.
        self.hint = None;
        self.stage.show(frame);
        Ok(())
    }

    fn ask(&mut self, _: &Board) -> io::Result<Request> {
        loop {
            let timeout = self.catch_up(None)?;
            let Some(action) = self.console.interact(&self.stage, timeout)? else { continue };
            // A click is on what was on screen, which may be an effect.
            let request = respond(&mut self.stage, action, self.console.area());
            self.interrupt(action);
            if action == Action::Back {
                self.next = Next::Picker;
            }
            if action == Action::Quit || action == Action::Help && self.console.help(&self.stage)? {
                self.next = Next::Quit;
                return Ok(Request::Leave);
            }
            match request {
                Some(Request::Hint) if self.hint.is_some() => {}
                Some(request) => return Ok(request),
                None => {}
            }
        }
    }

    fn refuse(&mut self, reason: &str) -> io::Result<()> {
        self.stage.notice = Some(format!("Sorry, {reason}."));
        Ok(())
    }

    fn advise(&mut self, hint: Job<Hint>) -> io::Result<()> {
        self.stage.notice = Some("Thinking…".into());
        self.hint = Some(hint);
        Ok(())
    }

    fn warn(&mut self, warning: &str) {
        self.stage.record(warning);
        self.stage.is_unsaved = true;
    }
}
