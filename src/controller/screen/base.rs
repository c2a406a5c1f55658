//! What a screen is, what it has to work with, and where it can lead.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::{
    background::{Pending, Tasks},
    keys::{Action, Binding},
};
use crate::{
    Catalogue, Game,
    analysis::Coach,
    controller::{
        history::{self, History},
        session::{Destination, PlayError, Session},
    },
    game::Move,
    recording::{Folder, Index, Origin},
    view::screen::{Canvas, GameView, HelpPage, KeyHint},
};

pub trait Screen {
    fn keys(&self) -> Vec<Binding>;
    /// Opening its help and quitting are seen to for it.
    fn handle(&mut self, action: Action, context: &mut Context) -> Result<Transition, PlayError>;
    /// Works out what only a frame needs.
    fn prepare(&mut self) {}
    /// Draws all but the footer.
    fn draw(&mut self, canvas: &mut Canvas, area: Rect);
    fn help(&self, keys: Vec<KeyHint>) -> Option<HelpPage>;

    /// Whether it wants an [`Action::Tick`] in a moment.
    fn has_effect(&self) -> bool {
        false
    }

    /// The game that it is about, whose last word stays in the shell.
    fn session(&self) -> Option<&Session> {
        None
    }
}

pub enum Transition {
    Stay,
    Open(Route),
    Replace(Route),
    /// To the screen underneath. With none, the program ends.
    Close,
    /// The same, but with none it is to the list of games.
    Leave,
}

pub enum Route {
    Picker,
    Puzzles(Pending<Index>),
    /// Starting at the table for these rules.
    Scores(Pending<Index>, String),
    Play(Box<Session>),
    /// On with a puzzle that had been lost.
    PlayOn(Box<Playing>),
    Result(Box<Playing>),
    Replay(Box<Replayed>),
}

/// A session, and what is on screen of it.
pub struct Playing {
    pub session: Session,
    pub view: GameView,
    pub history: Pending<History>,
}

/// A game to step through.
pub struct Replayed {
    pub game: Game,
    pub origin: Origin,
    pub moves: Vec<Move>,
    pub had_hints: bool,
    pub coach: Coach,
    pub starts_at_a_mistake: bool,
}

impl Route {
    pub fn replay(recording: &crate::recording::Recording) -> Self {
        Self::Replay(Box::new(Replayed {
            game: recording.game.clone(),
            origin: recording.origin,
            moves: recording.moves.clone(),
            had_hints: recording.hinted,
            coach: Coach::new(&recording.game),
            starts_at_a_mistake: false,
        }))
    }
}

pub struct Context {
    pub catalogue: Arc<Catalogue>,
    pub folder: Folder,
    /// The window.
    pub area: Rect,
    pub tasks: Tasks,
}

impl Context {
    /// Reads the data folder in the background, for `then` to pick from.
    pub fn scan<T: Send + Sync + 'static>(
        &mut self,
        then: impl FnOnce(Index) -> T + Send + 'static,
    ) -> Pending<T> {
        let (folder, catalogue) = (self.folder.clone(), self.catalogue.clone());
        self.tasks.add(move |is_wanted| then(history::scan(&folder, &catalogue, is_wanted)))
    }

    /// The way to a new game, recorded in the data folder.
    pub fn start(&self, game: &Game, origin: Origin) -> Result<Route, PlayError> {
        Ok(Route::Play(
            Session::new(game, origin, Destination::Folder(self.folder.clone()))?.into(),
        ))
    }
}
