//! Work that a screen must not wait for.

use std::sync::{Arc, OnceLock};

use crate::threads::IsWanted;

/// Work that has been asked for. The loop starts it once the frame is drawn.
#[derive(Default)]
pub struct Tasks(pub Vec<Box<dyn FnOnce() + Send>>);

/// A result that is on its way. Once every clone is dropped, the work is no longer wanted.
pub struct Pending<T>(Arc<OnceLock<T>>);

impl Tasks {
    pub fn add<T: Send + Sync + 'static>(
        &mut self,
        work: impl FnOnce(IsWanted) -> T + Send + 'static,
    ) -> Pending<T> {
        let pending = Pending(Arc::default());
        let slot = Arc::downgrade(&pending.0);
        self.0.push(Box::new(move || {
            let result = work(&|| slot.strong_count() > 0);
            slot.upgrade().map(|slot| slot.set(result));
        }));
        pending
    }
}

impl<T> Pending<T> {
    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }
}

impl<T> Clone for Pending<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}
