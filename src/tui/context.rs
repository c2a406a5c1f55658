//! What a screen has to work with, and how it has slow work done in the background.

use std::{
    any::Any,
    sync::{Arc, OnceLock, Weak},
};

use jiff::civil::Date;
use ratatui::layout::Rect;

use crate::{
    coach::{NoPuzzle, RandomPuzzle},
    recording::Index,
    session::{Destination, Store},
    threads::IsWanted,
};

pub struct Context {
    pub store: Store,
    pub window: Rect,
    /// The local date when the latest input came.
    pub today: Date,
    /// Work that has been asked for, and that the event loop has yet to start.
    pub tasks: Vec<Task>,
    /// The index of the recordings. It is read when a screen first asks for it, and forgotten when
    /// a game is closed.
    pub index: Option<Pending<Index>>,
    /// The random puzzle that suits the player's level, once a screen has asked for it.
    pub next_puzzle: Option<PendingPuzzle>,
    /// Text that the event loop has yet to send to the clipboard.
    pub to_copy: Option<String>,
    /// Set when the player leaves a run that is not over, until the front door has offered it.
    pub has_left_a_run: bool,
}

/// A result that is on its way. Once every clone is dropped, the work is no longer wanted.
pub type Pending<T> = Arc<OnceLock<T>>;

pub type PendingPuzzle = Pending<Result<RandomPuzzle, NoPuzzle>>;

pub struct Task {
    pub work: Box<dyn FnOnce() + Send>,
    /// Whether the next frame should wait a moment for the result.
    pub is_for_frame: bool,
    result: Weak<dyn Any>,
}

#[cfg(test)]
impl Task {
    /// Whether the result of the task is a `T`, and is still wanted.
    pub fn makes<T: 'static>(&self) -> bool {
        self.result.upgrade().is_some_and(|result| result.is::<OnceLock<T>>())
    }
}

impl Context {
    pub fn new(store: Store, window: Rect, today: Date) -> Self {
        Self {
            store,
            window,
            today,
            tasks: Vec::new(),
            index: None,
            next_puzzle: None,
            to_copy: None,
            has_left_a_run: false,
        }
    }

    /// Has `work` done in the background. The top screen gets a `Refresh` when it is done.
    pub fn start<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(&Store, IsWanted) -> T + Send + 'static,
    ) -> Pending<T> {
        let (pending, store) = (Pending::default(), self.store.clone());
        let slot = Arc::downgrade(&pending);
        let result = slot.clone();
        let work = Box::new(move || {
            let result = work(&store, &|| slot.strong_count() > 0);
            slot.upgrade().map(|slot: Pending<T>| slot.set(result));
        });
        self.tasks.retain(|task| task.result.strong_count() > 0);
        self.tasks.push(Task { work, is_for_frame: false, result });
        pending
    }

    /// Like [`start`](Self::start), for work that is usually quick. The next frame waits a moment
    /// for it, so that the screen does not flicker, and goes ahead if it takes longer.
    pub fn start_for_frame<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(IsWanted) -> T + Send + 'static,
    ) -> Pending<T> {
        let pending = self.start(|_, is_wanted| work(is_wanted));
        self.tasks.last_mut().expect("it has just been added").is_for_frame = true;
        pending
    }

    pub fn index(&mut self) -> Pending<Index> {
        let index = self.index.take().unwrap_or_else(|| self.start(Store::index));
        self.index.insert(index).clone()
    }

    /// Has the next random puzzle made, unless that has been asked for already.
    pub fn prepare_puzzle(&mut self) {
        if self.next_puzzle.is_none() {
            self.next_puzzle =
                Some(self.start(|store, is_wanted| store.next_puzzle(None, is_wanted)));
        }
    }

    /// Where a game that is begun on the screen is recorded.
    pub fn destination(&self) -> Destination {
        Destination::Folder(self.store.folder.clone())
    }

    /// The area that a screen draws in: all of the window but the footer.
    pub fn area(&self) -> Rect {
        Rect { height: self.window.height.saturating_sub(1), ..self.window }
    }
}

/// Takes the result out of `pending` if it has come, and then leaves `None` there.
pub fn take_result<T: Clone>(pending: &mut Option<Pending<T>>) -> Option<T> {
    pending.take_if(|pending| pending.get().is_some())?.get().cloned()
}
