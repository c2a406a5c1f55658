//! What happened in the latest turns, in words and in receipts.

use std::collections::VecDeque;

use crate::{
    game::{Moment, Receipt},
    view::{Frame, story},
};

/// The log keeps this many entries.
const LENGTH: usize = 8;

/// The entries, oldest first.
#[derive(Clone, Default)]
pub struct TurnLog(VecDeque<LogEntry>);

/// All that happened from one move up to the next. The player's move comes first in an entry, so it
/// stays in sight when the screen shortens the entry.
#[derive(Clone, Default)]
pub struct LogEntry {
    /// The turn of the move. What happens before the first move has an entry with turn 0.
    pub turn: u64,
    pub swing: LogPart,
    pub turn_end: LogPart,
    pub next_start: LogPart,
}

#[derive(Clone, Default)]
pub struct LogPart {
    pub receipt: Receipt,
    /// A sentence for each event.
    pub in_full: String,
    /// The story of the turn, with the events that repeat told together.
    pub in_short: String,
}

impl TurnLog {
    /// Takes in `frame`, which is a part of the turn with the number `turn`.
    pub fn tell(&mut self, turn: u64, frame: &Frame) {
        let part = LogPart::of(frame);
        match frame.moment {
            Moment::Turn => {
                // After an undo, the moves that were taken back are forgotten.
                self.0.retain(|entry| entry.turn < turn);
                if !part.in_full.is_empty() || !part.receipt.is_empty() {
                    self.entry(turn - 1).next_start = part;
                }
            }
            Moment::Swing(_) => self.entry(turn).swing = part,
            Moment::Settled => self.entry(turn).turn_end = part,
        }
    }

    /// The entries, oldest first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &LogEntry> {
        self.0.iter()
    }

    pub fn has_a_move(&self) -> bool {
        self.0.iter().any(|entry| entry.turn > 0)
    }

    fn entry(&mut self, turn: u64) -> &mut LogEntry {
        if self.0.back().is_none_or(|latest| latest.turn != turn) {
            self.0.drain(..self.0.len().saturating_sub(LENGTH - 1));
            self.0.push_back(LogEntry { turn, ..LogEntry::default() });
        }
        self.0.back_mut().expect("the entry has just been found or added")
    }
}

impl LogEntry {
    /// The number of the turn, as it stands at the left of the log.
    pub fn margin(&self) -> String {
        format!("{:>2}  ", if self.turn > 0 { self.turn.to_string() } else { String::new() })
    }

    /// The parts in order, each after the label of its receipt.
    pub fn parts(&self) -> [(&'static str, &LogPart); 3] {
        [
            (receipt_label(Moment::Swing(None)), &self.swing),
            (receipt_label(Moment::Settled), &self.turn_end),
            (receipt_label(Moment::Turn), &self.next_start),
        ]
    }

    /// The entry as one paragraph, made of the text that `wording` picks from each part.
    pub fn story(&self, wording: impl Fn(&LogPart) -> &str) -> String {
        let start = Some(wording(&self.next_start)).filter(|text| !text.is_empty());
        let start = start.map(|text| format!("Turn {} starts. {text}", self.turn + 1));
        let parts = [wording(&self.swing), wording(&self.turn_end), &start.unwrap_or_default()];
        Vec::from_iter(parts.into_iter().filter(|text| !text.is_empty())).join(" ")
    }
}

impl LogPart {
    /// Leaves out the events that the board shows anyway, such as a mole popping up.
    fn of(Frame { moment, events, receipt, .. }: &Frame) -> Self {
        let news = Vec::from_iter(events.iter().filter(|event| event.flash.is_some()));
        let [in_full, in_short] = match moment {
            Moment::Swing(None) => ["You wait."; 2].map(String::from),
            _ => [story::in_full(news.iter().copied()), story::in_short(&news)],
        };
        Self { receipt: receipt.clone(), in_full, in_short }
    }
}

/// The words before the receipt of the part of a turn that ends at `moment`.
pub fn receipt_label(moment: Moment) -> &'static str {
    match moment {
        Moment::Swing(_) => "Your swing:",
        Moment::Settled => "Turn's end:",
        Moment::Turn => "Turn's start:",
    }
}
