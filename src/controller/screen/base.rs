//! What a screen is, what it has to work with, and where it can lead.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::{
    background::{Pending, Tasks},
    keys::{Action, Binding},
};
use crate::{
    Catalogue,
    controller::{
        history,
        session::{PlayError, Session},
    },
    recording::{Folder, Index},
    view::screen::{Canvas, HelpPage, KeyHint},
};

pub trait Screen {
    fn keys(&self) -> Vec<Binding>;
    /// Opening its help and quitting are seen to for it.
    fn handle(&mut self, action: Action, context: &mut Context) -> Result<Transition, PlayError>;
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
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// To the screen underneath or, with none, to the list of games.
    Close,
}

pub struct Context {
    pub catalogue: Arc<Catalogue>,
    pub folder: Folder,
    /// The window.
    pub area: Rect,
    pub tasks: Tasks,
    /// The recordings, from when a screen asks for them until another game has been played.
    pub index: Option<Pending<Index>>,
}

impl Context {
    pub fn new(catalogue: Arc<Catalogue>, folder: Folder, area: Rect) -> Self {
        Self { catalogue, folder, area, tasks: Tasks::default(), index: None }
    }

    pub fn index(&mut self) -> Pending<Index> {
        let index = self.index.take().unwrap_or_else(|| self.scan(|index| index));
        self.index.insert(index).clone()
    }

    /// Reads the data folder in the background, for `then` to pick from.
    pub fn scan<T: Send + Sync + 'static>(
        &mut self,
        then: impl FnOnce(Index) -> T + Send + 'static,
    ) -> Pending<T> {
        let (folder, catalogue) = (self.folder.clone(), self.catalogue.clone());
        self.tasks.add(move |is_wanted| then(history::scan(&folder, &catalogue, is_wanted)))
    }
}
