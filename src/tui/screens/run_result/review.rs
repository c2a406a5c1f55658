//! The review of a run, which fills in part by part while its result is on screen.

use std::sync::{
    Arc, Mutex, PoisonError,
    mpsc::{self, Receiver},
};

use crate::{
    coach::{ReviewPart, RunReview},
    game::Run,
    tui::prelude::*,
};

pub struct GrowingReview {
    pub so_far: RunReview,
    /// The coach goes on only as long as this is kept.
    _work: Pending<()>,
    parts: Arc<Mutex<Receiver<ReviewPart>>>,
    /// The wait for the next parts. A screen is refreshed when a task ends, so each wait is a task.
    next: Option<Pending<Vec<ReviewPart>>>,
}

impl GrowingReview {
    pub fn start(run: &Run, context: &mut Context) -> Self {
        let ((sender, receiver), run) = (mpsc::channel(), run.clone());
        // A run that can't be judged just has no figures.
        let work = context.start(move |_, is_wanted| {
            _ = RunReview::work_out(&run, is_wanted, |part| _ = sender.send(part));
        });
        let parts = Arc::new(Mutex::new(receiver));
        let mut review = Self { so_far: RunReview::default(), _work: work, parts, next: None };
        review.await_more(context);
        review
    }

    pub fn is_done(&self) -> bool {
        self.next.is_none()
    }

    /// Takes in the parts that have arrived.
    pub fn catch_up(&mut self, context: &mut Context) {
        if let Some(parts) = take_result(&mut self.next).filter(|parts| !parts.is_empty()) {
            parts.into_iter().for_each(|part| self.so_far.add(part));
            self.await_more(context);
        }
    }

    /// The wait ends with no parts once the coach has finished.
    fn await_more(&mut self, context: &mut Context) {
        let parts = self.parts.clone();
        self.next = Some(context.start(move |_, _| {
            let parts = parts.lock().unwrap_or_else(PoisonError::into_inner);
            parts.recv().into_iter().chain(parts.try_iter()).collect()
        }));
    }
}
