//! How a game came out, and what to do next. The keys of the game do nothing here, so a player who
//! is still swinging misses nothing.

use ratatui::layout::Rect;

use super::{
    background::Pending,
    base::{Context, Playing, Replayed, Route, Screen, Transition},
    keys::{Action, Binding, DIGITS, bind, leaving},
};
use crate::{
    ModelError,
    analysis::Review,
    controller::session::{PlayError, Request, Session},
    game::built_in::{self, BuiltIn},
    recording::Origin,
    terminal::Key,
    view::{
        Ending,
        screen::{Canvas, HelpPage, KeyHint, draw_result},
    },
};

pub struct Outcome {
    /// It goes back to play if a puzzle is tried again.
    game: Option<Box<Playing>>,
    review: Pending<Result<Review, ModelError>>,
}

impl Outcome {
    pub fn new(game: Box<Playing>, context: &mut Context) -> Self {
        Self { review: context.tasks.add(game.session.review()), game: Some(game) }
    }
}

impl Screen for Outcome {
    fn keys(&self) -> Vec<Binding> {
        const NEW: &[(Key, Action)] = &[(Key::Char('n'), Action::New)];
        const AGAIN: &[(Key, Action)] = &[(Key::Char('r'), Action::Again)];
        let Some(session) = self.session() else { return Vec::new() };
        let mut table = match session.setting.game.puzzle() {
            None => vec![
                bind(
                    "m",
                    "mistakes",
                    "see your costliest mistake on the board",
                    &[(Key::Char('m'), Action::Mistake)],
                ),
                bind("n", "new game", "play the same game with new luck", NEW),
                bind("r", "same seed", "play it again with the same luck", AGAIN),
            ],
            Some(_) if session.can_undo() => vec![
                bind("u", "undo", "take the last move back", &[(Key::Char('u'), Action::Undo)]),
                bind("r", "restart", "take them all back", AGAIN),
            ],
            Some(_) => Vec::from_iter(
                next_puzzle(session)
                    .map(|_| bind("n", "next puzzle", "go on to the next puzzle", NEW)),
            ),
        };
        table.push(bind(
            "0-9",
            "",
            "the keys of the game do nothing here",
            &[DIGITS, (Key::Char(' '), Action::Wait), (Key::Char('w'), Action::Wait)],
        ));
        table.extend(leaving("games", "back to the list of games"));
        table
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Result<Transition, PlayError> {
        let Some(Playing { session, view, history }) = self.game.as_deref_mut() else {
            return Ok(Transition::Stay);
        };
        match action {
            Action::Tick => view.next_effect(),
            Action::Refresh => {
                view.best = history.get().and_then(|history| history.best(session.recorder.path()))
            }
            Action::Hover(_) => {}
            _ => view.skip_effects(),
        }
        let (origin, folder) = (session.setting.origin, &context.folder);
        let next = match (action, next_puzzle(session)) {
            (Action::Back, _) => return Ok(Transition::Leave),
            (Action::Mistake, _) => return Ok(Transition::Open(replay(session))),
            (Action::Undo | Action::Again, _) if session.can_undo() => {
                let request = if action == Action::Undo { Request::Undo } else { Request::Restart };
                session.request(request)?.into_iter().for_each(|frame| view.show(frame));
                self.game.take().map(Route::PlayOn)
            }
            (Action::New, Some(puzzle)) => {
                Some(context.start(&puzzle.load(&context.catalogue)?.into(), Origin::new(None))?)
            }
            (Action::New, None) => {
                Some(Route::Play(session.another(Origin::new(None), folder)?.into()))
            }
            (Action::Again, _) => {
                Some(Route::Play(session.another(origin.repeated(), folder)?.into()))
            }
            _ => None,
        };
        Ok(next.map_or(Transition::Stay, Transition::Replace))
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let Some(Playing { session, view, history }) = self.game.as_deref() else { return };
        if view.has_effect() {
            return view.draw(canvas, area);
        }
        let ending = Ending {
            setting: &view.setting,
            board: &view.board,
            review: self.review.get().and_then(|review| review.as_ref().ok()),
            best: view.best,
            streak: history.get().and_then(|history| history.streak(&view.setting)),
            had_hints: session.had_hints,
        };
        draw_result(canvas, area, view, ending, self.review.get().is_none());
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

fn next_puzzle(session: &Session) -> Option<BuiltIn> {
    built_in::puzzles().nth(session.setting.game.puzzle()?)
}

fn replay(Session { setting, moves, had_hints, coach, .. }: &Session) -> Route {
    Route::Replay(Box::new(Replayed {
        game: setting.game.clone(),
        origin: setting.origin,
        moves: moves.clone(),
        had_hints: *had_hints,
        coach: coach.clone(),
        starts_at_a_mistake: true,
    }))
}
