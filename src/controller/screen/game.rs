//! A game and its result, full-screen.

use std::{
    io,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use super::{
    Next,
    console::{Console, GLANCE},
    keys::Action,
    scan_shelf,
    swing::respond,
};
use crate::{
    analysis::Hint,
    controller::{
        PlayError, Session,
        session::{Player, Request},
    },
    game::{Board, Catalogue, Seed},
    recording::{SeedSource, Shelf},
    threads::Job,
    view::{
        Frame,
        screen::{Best, ResultScreen, Screen, Stage},
    },
};

const EFFECT: Duration = Duration::from_millis(300);

pub(super) fn run(
    console: &mut Console,
    mut session: Session,
    catalogue: &Arc<Catalogue>,
    farewell: &mut Option<String>,
) -> Result<Next, PlayError> {
    let stage = Stage::new(session.game.name(), session.seed, session.board());
    let look_up = look_up_best(&session, catalogue);
    let (best, own_file, hint, effect_ends) = Default::default();
    let mut player = ScreenPlayer {
        console,
        stage,
        look_up,
        best,
        own_file,
        hint,
        effect_ends,
        next: Next::Quit,
    };
    let played = session.play(&mut player);
    *farewell = Some(session.farewell());
    played?;
    if session.is_over() { player.result(session) } else { Ok(player.next) }
}

/// The best two games under these rules, with their files. If the search is slower than the
/// player, one of them may be this very game.
type Contenders = Vec<(PathBuf, Best)>;

/// Starts the search for the personal best.
type LookUp = Box<dyn FnOnce() -> Job<Contenders>>;

fn look_up_best(session: &Session, catalogue: &Arc<Catalogue>) -> Option<LookUp> {
    let (rules, catalogue) = (session.game.definition()?.rules_key(), catalogue.clone());
    let contenders = move |shelf: Shelf| {
        shelf.table(&rules).iter().take(2).map(|game| (game.path.clone(), Best::of(game))).collect()
    };
    Some(Box::new(move || scan_shelf(&catalogue, contenders)))
}

struct ScreenPlayer<'a> {
    console: &'a mut Console,
    stage: Stage,
    look_up: Option<LookUp>,
    best: Option<Job<Contenders>>,
    /// This game's recording, once the game is over.
    own_file: Option<PathBuf>,
    hint: Option<Job<Hint>>,
    effect_ends: Option<Instant>,
    /// Where to go, if the player leaves.
    next: Next,
}

impl ScreenPlayer<'_> {
    /// Takes in what the clock and the background have brought, and says how long to wait for more.
    fn catch_up(&mut self) -> io::Result<Option<Duration>> {
        if let Some(look_up) = self.look_up.take() {
            // Not even the start of a thread comes before the first frame.
            self.console.show(&self.stage)?;
            self.best = Some(look_up());
        }
        if let Some(mut contenders) = Job::collect(&mut self.best) {
            contenders.retain(|(file, _)| Some(file) != self.own_file.as_ref());
            self.stage.best = contenders.into_iter().next().map(|(_, best)| best);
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
        let glance = (self.best.is_some() || self.hint.is_some()).then_some(GLANCE);
        Ok(effect.into_iter().chain(glance).min())
    }

    /// Any key ends the effects, and then counts. A mouse that only moves does not.
    fn interrupt(&mut self, action: Action) {
        if !matches!(action, Action::Hover(_)) {
            self.stage.skip_effects();
            self.effect_ends = None;
        }
    }

    /// The keys of the game do nothing here, so a player who is still swinging misses nothing.
    fn result(mut self, session: Session) -> Result<Next, PlayError> {
        self.own_file = session.recorder.path().map(PathBuf::from);
        let (mut coach, mut review) = (Some(session.review()), None);
        loop {
            review = review.or(Job::collect(&mut coach));
            let patience = self.catch_up()?.into_iter().chain(coach.as_ref().map(|_| GLANCE)).min();
            let result = ResultScreen { stage: &self.stage, review: review.as_ref() };
            let screen: &dyn Screen = if self.stage.has_effect() { &self.stage } else { &result };
            let Some(action) = self.console.interact(screen, patience)? else { continue };
            self.interrupt(action);
            let (seed, source) = match action {
                Action::Quit => return Ok(Next::Quit),
                Action::Back => return Ok(Next::Picker),
                Action::Help if self.console.help(&self.stage)? => return Ok(Next::Quit),
                Action::Again => (session.seed, SeedSource::Repeated),
                Action::New => (Seed::draw(), SeedSource::Drawn),
                _ => continue,
            };
            return Ok(Next::Play(Box::new(session.restart(seed)?.saved(source))));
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
            let patience = self.catch_up()?;
            let Some(action) = self.console.interact(&self.stage, patience)? else { continue };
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
