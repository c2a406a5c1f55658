//! Filling in the previews of a board from the background, so that no key waits for a what-if.

use std::collections::BTreeSet;

use super::{
    context::{Context, Pending, take_result},
    game_view::GameView,
};
use crate::game::{Move, PreviewJob, Previews};

/// The previews of a board share a budget, which may run out. The moves that are left are then tried
/// one by one if the board has at most this many swings, and otherwise only once they are aimed at.
const MOST_FILLED_IN: usize = 24;

/// The work on the previews of one board. Dropping this stops the work.
pub struct PreviewWork {
    job: PreviewJob,
    running: Option<Pending<Previews>>,
    /// The moves that have been tried on their own. One that ends in an error is not tried again.
    tried: BTreeSet<Move>,
}

impl PreviewWork {
    /// Starts on the whole board, as far as its budget goes.
    pub fn start(job: PreviewJob, aim: Move, context: &mut Context) -> Self {
        let board = job.clone();
        let running = context.start_for_frame(move |is_wanted| board.board(aim, is_wanted));
        Self { job, running: Some(running), tried: BTreeSet::new() }
    }

    /// Hands `view` what has been worked out, and goes on to a move that is still missing, the
    /// aimed one first. Only one is tried at a time, however fast the aim moves.
    pub fn update(&mut self, view: &mut GameView, context: &mut Context) {
        view.previews.extend(take_result(&mut self.running).into_iter().flatten());
        if self.running.is_some() {
            return;
        }
        let are_few = view.board.moves().flatten().count() <= MOST_FILLED_IN;
        let swings = view.board.moves().flatten().filter(|_| are_few).map(Some);
        let is_missing =
            |swing: &Move| !view.previews.contains_key(swing) && !self.tried.contains(swing);
        let Some(swing) = [view.aim].into_iter().chain(swings).find(is_missing) else { return };
        self.tried.insert(swing);
        let job = self.job.clone();
        self.running = Some(context.start_for_frame(move |_| {
            job.one(swing).into_iter().map(|preview| (swing, preview)).collect()
        }));
    }
}
