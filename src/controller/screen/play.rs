//! A game being played.

use ratatui::layout::Rect;

use super::{
    background::Pending,
    base::{Context, Playing, Route, Screen, Transition},
    keys::{Action, Binding, DIGITS, bind, leaving},
};
use crate::{
    ModelError,
    analysis::Hint,
    controller::{
        history::History,
        session::{PlayError, Request, Session},
    },
    terminal::Key,
    view::screen::{Canvas, GameView, HelpPage, KeyHint},
};

/// Up to this many holes, each has a key of its own.
const ONE_KEY_HOLES: usize = 10;
const AIMING: &[(Key, Action)] = &[
    (Key::Left, Action::Step(-1)),
    (Key::Up, Action::Step(-1)),
    (Key::BackTab, Action::Step(-1)),
    (Key::Char('-'), Action::Step(-1)),
    (Key::Right, Action::Step(1)),
    (Key::Down, Action::Step(1)),
    (Key::Tab, Action::Step(1)),
    (Key::Char('+'), Action::Step(1)),
    (Key::Enter, Action::Confirm),
];

pub struct Play {
    /// It goes on to the result when the game is over.
    game: Option<Box<Playing>>,
    hint: Option<Pending<Result<Hint, ModelError>>>,
}

impl Play {
    pub fn new(mut session: Session, context: &mut Context) -> Result<Self, PlayError> {
        let setting = session.setting.clone();
        let mut view = GameView::new(setting.clone(), session.board());
        session.begin()?.into_iter().for_each(|frame| view.show(frame));
        let history = context.scan(move |index| History::of(&setting, &index));
        Ok(Self::on(Box::new(Playing { session, view, history })))
    }

    pub fn on(game: Box<Playing>) -> Self {
        Self { game: Some(game), hint: None }
    }
}

impl Screen for Play {
    fn keys(&self) -> Vec<Binding> {
        let Some(Playing { session, view, .. }) = self.game.as_deref() else { return Vec::new() };
        let holes = format!(
            "0-{}{}",
            view.board.last_hole(),
            if needs_enter(view) { " Enter" } else { "" }
        );
        let mut table = vec![
            bind(
                &holes,
                "whack",
                "whack that hole; a click does too",
                &[DIGITS, (Key::Backspace, Action::Erase)],
            ),
            bind(
                "space",
                "wait",
                "wait a turn; w does too",
                &[(Key::Char(' '), Action::Wait), (Key::Char('w'), Action::Wait)],
            ),
            bind(
                "←→ Enter",
                "aim",
                "see what a swing would do, and make it; Tab and the mouse aim too",
                AIMING,
            ),
            bind(
                "h",
                "hint",
                "ask the coach; a hinted game is marked * in the scores",
                &[(Key::Char('h'), Action::Hint)],
            ),
        ];
        if session.can_undo() {
            table[2].hint.keys = "←→".into();
            table.push(bind("u", "undo", "take a move back", &[(Key::Char('u'), Action::Undo)]));
            table.push(bind(
                "r",
                "restart",
                "take them all back",
                &[(Key::Char('r'), Action::Again)],
            ));
        }
        table.extend(leaving("games", "back to the list of games, where you can go on later"));
        table
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Result<Transition, PlayError> {
        let Some(Playing { session, view, history }) = self.game.as_deref_mut() else {
            return Ok(Transition::Stay);
        };
        let mut request = None;
        match action {
            Action::Tick => view.next_effect(),
            Action::Refresh => {
                view.best = history.get().and_then(|history| history.best(session.recorder.path()))
            }
            // With a number half typed, Esc only takes that back.
            Action::Back if view.typed.is_empty() => {
                (self.hint, view.notice) = (None, None);
                return Ok(Transition::Leave);
            }
            Action::Hover(position) => view.aim = view.hole_at(context.area, position).or(view.aim),
            _ => {
                // A click is on what was on screen, which may be an effect. Then any key ends those.
                request = respond(view, action, context.area);
                view.skip_effects();
            }
        }
        if action == Action::Hint && self.hint.is_none() {
            (self.hint, view.notice) =
                (Some(context.tasks.add(session.hint())), Some("Thinking…".into()));
        }
        match request.map(|request| session.request(request)) {
            Some(Err(PlayError::Refused(reason))) => {
                view.notice = Some(format!("Sorry, {reason}."))
            }
            Some(frames) => {
                // A hint that is still on its way is for a board that has gone.
                (self.hint, view.notice) = (None, None);
                frames?.into_iter().for_each(|frame| view.show(frame));
            }
            None => {}
        }
        if let Some(hint) =
            self.hint.take_if(|hint| hint.get().is_some()).as_ref().and_then(Pending::get)
        {
            view.aim = hint.as_ref().ok().and_then(|hint| hint.swing).or(view.aim);
            view.notice =
                Some(hint.as_ref().map_or_else(
                    |error| format!("No hint: {error}"),
                    |hint| format!("Hint: {hint}"),
                ));
        }
        if let Some(warning) = session.recorder.take_warning() {
            view.record(&warning);
            view.flag = Some("unsaved");
        }
        let finished = self.game.take_if(|game| game.session.is_over());
        Ok(finished.map_or(Transition::Stay, |game| Transition::Replace(Route::Result(game))))
    }

    /// Swings are previewed only once they can be seen, so that no key waits for that.
    fn prepare(&mut self) {
        let Some(Playing { session, view, .. }) = self.game.as_deref_mut() else { return };
        let is_unknown =
            |hole: usize| view.board.holes[hole].is_some() && !view.previews.contains_key(&hole);
        if !view.has_effect() && (view.previews.is_empty() || view.aim.is_some_and(is_unknown)) {
            view.set_previews(session.previews(view.aim));
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        if let Some(game) = &self.game {
            game.view.draw(canvas, area);
        }
    }

    fn help(&self, keys: Vec<KeyHint>) -> Option<HelpPage> {
        Some(HelpPage::of_game(&self.game.as_ref()?.view, keys))
    }

    fn has_effect(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.view.has_effect())
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.game.as_ref()?.session)
    }
}

/// Whether a hole's number is typed and entered, not just pressed.
fn needs_enter(view: &GameView) -> bool {
    view.board.holes.len() > ONE_KEY_HOLES
}

/// Aims and types in the view, which fills `area`, and returns what `action` asks of the game.
fn respond(view: &mut GameView, action: Action, area: Rect) -> Option<Request> {
    let mut typed = std::mem::take(&mut view.typed);
    let whack = |hole| Request::Move(Some(hole));
    match action {
        Action::Digit(digit) if !needs_enter(view) => return Some(whack(digit.into())),
        Action::Confirm => return typed.parse().ok().or(view.aim).map(whack),
        Action::Click(position) => return view.hole_at(area, position).map(whack),
        Action::Wait => return Some(Request::Move(None)),
        Action::Undo => return Some(Request::Undo),
        Action::Again => return Some(Request::Restart),
        Action::Digit(digit) if typed.len() <= view.board.last_hole().to_string().len() => {
            typed.push(char::from(b'0' + digit));
        }
        Action::Erase => _ = typed.pop(),
        Action::Step(step) => {
            view.aim = next_hole(view, step, area).or(view.aim);
            return None;
        }
        Action::Back => return None,
        // Were a stray key to drop the digits so far, the rest would name another hole.
        _ => {}
    }
    view.aim = typed.parse().ok().filter(|&hole| hole <= view.board.last_hole()).or(view.aim);
    view.typed = typed;
    None
}

/// One step round the ring. In a list, that is to the next mole that is up.
fn next_hole(view: &GameView, step: isize, area: Rect) -> Option<usize> {
    let (holes, from) = (view.board.holes.len() as isize, view.aim? as isize);
    let is_list = view.is_list(area);
    let mut onwards = (1..=holes).map(|steps| (from + steps * step).rem_euclid(holes) as usize);
    onwards.find(|&hole| !is_list || view.board.holes[hole].is_some())
}
