//! Telling the second click of a double click from a click of its own.

use std::time::{Duration, Instant};

use ratatui::layout::Position;

/// The longest time between the clicks of a double click, as most desktops set it.
const LONGEST_GAP: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Clicks {
    latest: Option<(Position, Instant)>,
}

impl Clicks {
    /// Takes in a click, and says whether it completes a double click. The mouse may have slipped
    /// by a cell between the two.
    pub fn is_second(&mut self, place: Position, at: Instant) -> bool {
        self.latest.replace((place, at)).is_some_and(|(first, then)| {
            at <= then + LONGEST_GAP
                && first.x.abs_diff(place.x).max(first.y.abs_diff(place.y)) <= 1
        })
    }
}
