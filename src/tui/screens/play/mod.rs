//! A game, from its first board to its result.

mod result;

use std::{mem, time::Duration};

use super::help::{HelpPage, reading, reading_keys};
use crate::{
    ModelError,
    coach::{Hint, Review},
    session::{History, PlayError, Request, Session},
    tui::{
        context::PendingPuzzle,
        prelude::*,
        previews::PreviewWork,
        widgets::{GamePage, ResultPage},
    },
    view,
};

/// In a ring of up to this many holes, each hole has a key of its own.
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
const TYPING: &[(Key, Action)] = &[DIGITS, (Key::Backspace, Action::Erase)];
const WAITING: &[(Key, Action)] =
    &[(Key::Char(' '), Action::Letter('w')), (Key::Char('w'), Action::Letter('w'))];

pub struct Play {
    session: Session,
    view: GameView,
    /// The typed digits that Esc took away, in case that Esc is undone.
    erased: String,
    history: Pending<History>,
    previews: Option<PreviewWork>,
    hint: Option<Pending<Result<Hint, ModelError>>>,
    /// The aim when the hint was asked for. The hint does not move an aim that has changed since.
    aim_at_hint: Option<usize>,
    /// The coach's review, which is asked for once the game is over.
    review: Option<Pending<Option<Review>>>,
    /// In a random puzzle: the puzzle that is being made to follow it, and whether the player had
    /// taken a hint when that work began.
    next_puzzle: Option<(PendingPuzzle, bool)>,
}

impl Screen for Play {
    fn keys(&self) -> Vec<Binding> {
        let mut rows = match (self.has_result(), self.has_round_ended()) {
            (true, _) => self.result_keys(),
            (_, true) => {
                vec![keys::enter("go on", "go on with the run; a click does too"), idle_keys()]
            }
            _ => self.move_keys(),
        };
        rows.extend(reading_keys(&self.view));
        match self.session.played.setting.game.puzzle() {
            _ if self.session.played.setting.practice.is_some() => {
                keys::table(rows, "back", "end the practice, and go back to the replay")
            }
            Some(_) => keys::table(rows, "back", "leave the puzzle; only a solution is saved"),
            None if self.session.is_all_over() => {
                keys::table(rows, "games", "back to the list of games")
            }
            None => {
                keys::table(rows, "games", "back to the list of games, where you can go on later")
            }
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        let (had_round_ended, had_show) = (self.has_round_ended(), self.next_tick().is_some());
        let view = &mut self.view;
        match action {
            Action::Tick => view.show.advance(),
            Action::Stray => view.show.skip(),
            Action::Refresh => view.best = self.history.get().and_then(|it| it.best(&self.session)),
            // Enter would swing at the hole that is typed, so the aim stays there.
            Action::Hover(_) if !view.typed.is_empty() => {}
            Action::Hover(position) => {
                view.aim = GamePage::new(view, context.area()).hole_at(position).or(view.aim);
            }
            // With a number half typed, Esc only takes that back.
            Action::Back if !view.typed.is_empty() => self.erased = mem::take(&mut view.typed),
            Action::UndoBack => view.typed = mem::take(&mut self.erased),
            Action::Back => {
                (self.hint, view.notice) = (None, None);
                return Ok(Transition::Close);
            }
            Action::Confirm | Action::Click(_) if had_round_ended && !had_show => {
                return Ok(Transition::NextStage);
            }
            _ => {
                // A click is on what was on screen, so the show is skipped only after it is placed.
                let request = self.aim_or_request(action, context.area());
                self.view.show.skip();
                match (request, action) {
                    (Some(request), _) => self.request(request)?,
                    (None, Action::Letter(letter)) => match self.command(letter, context)? {
                        Transition::Stay => {}
                        elsewhere => return Ok(elsewhere),
                    },
                    (None, _) => {}
                }
            }
        }
        self.catch_up(context);
        // A key that ends the round, or skips its last show, must not be followed by one that leaves.
        let is_skipped = had_show && action != Action::Tick && self.next_tick().is_none();
        let has_new_keys = self.has_round_ended() && (!had_round_ended || is_skipped);
        Ok(if has_new_keys { Transition::NewKeys } else { Transition::Stay })
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        let (view, ending) = (&self.view, self.ending());
        if self.has_result() && self.next_tick().is_none() {
            let is_thinking = self.review().is_none();
            frame.render_widget(ResultPage { view, ending, is_thinking, unicode }, area);
        } else {
            GamePage::new(view, area).unicode(unicode).draw(frame);
        }
    }

    fn help(&self) -> HelpPage {
        HelpPage::of_game(&self.view)
    }

    fn next_tick(&self) -> Option<Duration> {
        self.view.show.time()
    }

    fn session(&self) -> Option<&Session> {
        Some(&self.session)
    }

    fn into_session(self: Box<Self>) -> Option<Session> {
        Some(self.session)
    }
}

impl Play {
    pub fn new(mut session: Session, context: &mut Context) -> Result<Box<Self>, PlayError> {
        let setting = session.played.setting.clone();
        let mut view = GameView::new(setting.clone(), session.board());
        view.outlook = session.run().and_then(view::run::outlook);
        session.begin()?.into_iter().for_each(|frame| view.take_in(frame));
        Ok(Box::new(Self {
            session,
            view,
            erased: String::new(),
            history: context.start(move |store, is_wanted| store.history(&setting, is_wanted)),
            previews: None,
            hint: None,
            aim_at_hint: None,
            review: None,
            next_puzzle: None,
        }))
    }

    /// Whether the game is over, and has its result page here. A round of a run has none.
    fn has_result(&self) -> bool {
        self.session.is_over() && self.session.run().is_none()
    }

    /// Whether the game is a round of a run, and over. Its last turn stays until the player goes on.
    fn has_round_ended(&self) -> bool {
        self.session.is_over() && self.session.run().is_some()
    }

    fn move_keys(&self) -> Vec<Binding> {
        // A puzzle's footer has more keys to find room for.
        let is_crowded = self.session.can_undo();
        let enter = match (self.needs_enter(), is_crowded) {
            (true, _) => " Enter",
            (false, true) => "",
            (false, false) => "/Enter",
        };
        let holes = format!("0-{}{enter}", self.view.board.last_hole());
        let wait = if is_crowded { "w" } else { "space" };
        let mut rows = vec![
            bind(&holes, "whack", "whack that hole; a click does too", TYPING),
            bind(wait, "wait", "wait a turn, with space or w", WAITING),
            bind(
                "←→",
                "aim",
                "see what a swing would do, and Enter makes it; Tab and the mouse aim too",
                AIMING,
            ),
            letter('p', "", "see what a wait would do"),
            letter('h', "hint", "ask the coach; a hinted game is marked * in the scores"),
        ];
        rows.extend(self.undo_keys());
        rows
    }

    fn undo_keys(&self) -> Vec<Binding> {
        let rows =
            [letter('u', "undo", "take a move back"), letter('r', "restart", "take them all back")];
        rows.into_iter().filter(|_| self.session.can_undo()).collect()
    }

    /// Whether a hole's number is typed and entered, not just pressed.
    fn needs_enter(&self) -> bool {
        self.view.board.holes.len() > ONE_KEY_HOLES
    }

    /// Aims and types, and returns what `action` asks of the game, if anything.
    fn aim_or_request(&mut self, action: Action, area: Rect) -> Option<Request> {
        let (needs_enter, view) = (self.needs_enter(), &mut self.view);
        let mut typed = mem::take(&mut view.typed);
        let whack = |hole| Request::Move(Some(hole));
        match action {
            Action::Letter('u') => return Some(Request::Undo),
            Action::Letter('r') if self.session.can_undo() => return Some(Request::Restart),
            _ if view.board.is_over => {}
            Action::Digit(digit) if !needs_enter => return Some(whack(digit.into())),
            Action::Confirm => return Some(Request::Move(typed.parse().ok().or(view.aim))),
            Action::Click(position) => {
                return GamePage::new(view, area).hole_at(position).map(whack);
            }
            Action::Letter('w') => return Some(Request::Move(None)),
            Action::Letter('h' | 'p') => return None,
            Action::Step(step) => {
                view.aim = next_hole(view, step, area).or(view.aim);
                return None;
            }
            Action::Digit(digit) if typed.len() <= view.board.last_hole().to_string().len() => {
                typed.push(char::from(b'0' + digit));
            }
            Action::Erase => _ = typed.pop(),
            // Any other key keeps the digits so far. Without them, the rest would name another hole.
            _ => {}
        }
        view.aim = typed.parse().ok().filter(|&hole| hole <= view.board.last_hole()).or(view.aim);
        view.typed = typed;
        None
    }

    fn request(&mut self, request: Request) -> Result<(), PlayError> {
        match self.session.request(request) {
            Err(PlayError::Refused(reason)) => self.view.notice = Some(format!("Sorry, {reason}.")),
            frames => {
                // What is still being worked out is for a board that has gone.
                (self.previews, self.hint, self.review, self.view.notice) =
                    (None, None, None, None);
                frames?.into_iter().for_each(|frame| self.view.take_in(frame));
            }
        }
        Ok(())
    }

    /// Acts on a letter that makes no move. Some lead to another screen.
    fn command(&mut self, letter: char, context: &mut Context) -> Next {
        let Self { session, view, .. } = self;
        match letter {
            _ if let Some(page) = reading(letter, view) => return Ok(Transition::Open(page)),
            _ if session.is_over() => return self.result_command(letter, context),
            'p' => view.aim = None,
            'h' if self.hint.is_none() => {
                let hint = session.hint();
                self.hint = Some(context.start(|_, is_wanted| hint(is_wanted)));
                (self.aim_at_hint, view.notice) = (view.aim, Some("Thinking…".into()));
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }

    /// Takes in a finished hint and the recorder's warning, and starts the previews or the review.
    fn catch_up(&mut self, context: &mut Context) {
        let Self { session, view, .. } = self;
        match take_result(&mut self.hint) {
            Some(Ok(hint)) => {
                let is_untouched = view.aim == self.aim_at_hint && view.typed.is_empty();
                view.aim = hint.swing.filter(|_| is_untouched).or(view.aim);
                view.notice = Some(format!("Hint: {hint}"));
            }
            Some(Err(error)) => view.notice = Some(format!("No hint: {error}")),
            None => {}
        }
        if let Some(warning) = session.recorder.take_warning() {
            (view.notice, view.flag) = (Some(warning), Some("unsaved"));
        }
        // A daily game can turn into practice as it is saved.
        view.setting.origin = session.played.setting.origin;
        if !session.is_over() {
            let start = || PreviewWork::start(session.previews(), view.aim, context);
            self.previews.get_or_insert_with(start).update(view, context);
        } else if self.review.is_none() && session.run().is_none() {
            let played = session.played.clone();
            self.review = Some(context.start(move |_, is_wanted| played.review(is_wanted)));
        }
        self.prepare_next_puzzle(context);
    }
}

/// The keys that make moves, for a page on which they must do nothing.
fn idle_keys() -> Binding {
    bind("0-9", "", "the keys of the game do nothing here", &[&[DIGITS], WAITING].concat())
}

/// The hole one `step` from the aim. In a list, the holes that are not listed are passed over.
fn next_hole(view: &GameView, step: isize, area: Rect) -> Option<usize> {
    let holes = view.board.holes.len() as isize;
    let from = view.aim.map_or(if step > 0 { -1 } else { 0 }, |hole| hole as isize);
    let is_list = GamePage::new(view, area).is_list();
    let mut onwards = (1..=holes).map(|steps| (from + steps * step).rem_euclid(holes) as usize);
    onwards.find(|&hole| !is_list || view.is_listed(hole))
}
