//! What a screen is, what it has to work with, and where it can lead.

use std::sync::{Arc, OnceLock};

use ratatui::layout::Rect;

use super::keys::{Action, Binding};
use crate::{
    recording::Index,
    session::{Destination, PlayError, Session, Store},
    threads::IsWanted,
    tui::widgets::{Canvas, HelpPage},
};

pub trait Screen {
    fn keys(&self) -> Vec<Binding>;
    /// Opening its help and quitting are seen to for it.
    fn handle(&mut self, action: Action, context: &mut Context) -> Next;
    /// Draws all but the footer.
    fn draw(&mut self, canvas: &mut Canvas);
    /// Its keys are added for it.
    fn help(&self) -> HelpPage;

    /// Whether it wants an [`Action::Tick`] in a moment.
    fn has_effect(&self) -> bool {
        false
    }

    /// The game that it is about, whose last word stays in the shell.
    fn session(&self) -> Option<&Session> {
        None
    }
}

pub type Next = Result<Transition, PlayError>;

pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// To the screen underneath or, with none, to the list of games.
    Close,
}

/// A result that is on its way. Once every clone is dropped, the work is no longer wanted.
pub type Pending<T> = Arc<OnceLock<T>>;

pub struct Context {
    pub store: Store,
    /// The window.
    pub area: Rect,
    /// Work that has been asked for. The loop starts it once the frame is drawn.
    pub tasks: Vec<Box<dyn FnOnce() + Send>>,
    /// The recordings, from when a screen asks for them until another game has been played.
    pub index: Option<Pending<Index>>,
}

impl Context {
    pub fn new(store: Store, area: Rect) -> Self {
        Self { store, area, tasks: Vec::new(), index: None }
    }

    /// Has `work` done in the background.
    pub fn start<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&Store, IsWanted) -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, store) = (Pending::default(), self.store.clone());
        let slot = Arc::downgrade(&pending);
        self.tasks.push(Box::new(move || {
            let result = work(&store, &|| slot.strong_count() > 0);
            slot.upgrade().map(|slot: Pending<T>| slot.set(result));
        }));
        pending
    }

    pub fn index(&mut self) -> Pending<Index> {
        let index = self.index.take().unwrap_or_else(|| self.start(Store::index));
        self.index.insert(index).clone()
    }

    /// Where a game that is begun on the screen is recorded.
    pub fn destination(&self) -> Destination {
        Destination::Folder(self.store.folder.clone())
    }
}
