//! The `events` and the `receipt` of the JSON view: what has happened since the last such line.

use serde::Serialize;

use super::message::Message;
use crate::{
    game::{Moment, Payments, Receipt},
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
            Message::Start(frame) => {
                self.has_jumped = frame.board.turn > 1;
                self.add(frame);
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
