//! What has happened, as the JSON view tells it: events, receipts and the story of a run.

use serde::Serialize;

use super::message::Message;
use crate::{
    game::{BestSwing, Moment, Payments, Receipt, Story},
    view::Frame,
};

#[derive(Serialize)]
pub struct News {
    events: Vec<JsonEvent>,
    receipt: Vec<JsonReceiptRow>,
}

#[derive(Serialize)]
struct JsonEvent {
    event: &'static str,
    /// `None` for a hidden mole.
    hole: Option<usize>,
    text: String,
}

/// What one source paid.
#[derive(Serialize)]
pub struct JsonReceiptRow {
    source: String,
    count: u64,
    points: i128,
}

pub fn rows(receipt: &Receipt) -> Vec<JsonReceiptRow> {
    let rows = receipt.rows().into_iter().map(|(source, row)| {
        let Payments { count, points } = row.total();
        JsonReceiptRow { source: source.name().into(), count, points }
    });
    rows.collect()
}

/// The fields of a run's `over` line that tell its story.
#[derive(Serialize)]
pub struct JsonStory {
    best_swing: Option<JsonBestSwing>,
    earnings: Vec<JsonEarnings>,
}

#[derive(Serialize)]
struct JsonBestSwing {
    round: Option<usize>,
    turn: u64,
    hole: usize,
    points: i128,
    receipt: Vec<JsonReceiptRow>,
}

#[derive(Serialize)]
struct JsonEarnings {
    source: String,
    points: i128,
    /// The part of `points` that is worth given to other moles.
    through_others: i128,
}

impl JsonStory {
    pub fn of(story: &Story) -> Self {
        let best_swing = story.best_swing.as_ref().map(|best| {
            let BestSwing { round, turn, hole, ref receipt } = *best;
            JsonBestSwing { round, turn, hole, points: receipt.total(), receipt: rows(receipt) }
        });
        let earnings = story.earnings().into_iter().map(|(source, earned)| JsonEarnings {
            source: source.name().into(),
            points: earned.total(),
            through_others: earned.through_others,
        });
        Self { best_swing, earnings: earnings.collect() }
    }
}

/// Gathers the news of frames until a line takes them. Not every frame has a line of its own.
#[derive(Default)]
pub struct NewsGatherer {
    events: Vec<JsonEvent>,
    receipt: Receipt,
    /// The latest turn that has started in this game or round. Only an undo starts a turn again.
    latest_turn: u64,
    /// Set after an undo or a resume, when no earlier line has the score that a receipt starts from.
    has_jumped: bool,
}

impl NewsGatherer {
    pub fn gather(&mut self, message: &Message) {
        match message {
            Message::Start { frame, is_resumed } => {
                self.has_jumped = *is_resumed;
                self.add(frame);
            }
            // A round's last events belong to the first step of the choice after it, even in a run
            // that is resumed at a later step.
            Message::Choice(run, _)
                if run.played.last().is_some_and(|last| !last.picks.is_empty()) =>
            {
                self.events.clear();
            }
            // Each round has its own turns and its own score.
            Message::Round(..) => (self.latest_turn, self.receipt) = Default::default(),
            Message::Frame(frame, _) => {
                if frame.moment == Moment::Turn {
                    self.has_jumped |= frame.board.turn <= self.latest_turn;
                    self.latest_turn = frame.board.turn;
                }
                self.add(frame);
            }
            _ => {}
        }
    }

    fn add(&mut self, frame: &Frame) {
        let events = frame.events.iter();
        self.events.extend(events.map(|event| JsonEvent {
            event: event.name,
            hole: event.hole,
            text: event.text.clone(),
        }));
        self.receipt.merge(&frame.receipt);
    }

    pub fn take(&mut self) -> News {
        let fresh = Self { latest_turn: self.latest_turn, ..Self::default() };
        let Self { events, receipt, has_jumped, .. } = std::mem::replace(self, fresh);
        News { events, receipt: if has_jumped { Vec::new() } else { rows(&receipt) } }
    }
}
