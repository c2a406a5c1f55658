//! Keeping the keys and clicks that were meant for one screen from acting on the next.
//!
//! A player can't answer a screen before seeing it. So whatever comes before a new screen has been
//! in sight for a moment was meant for the screen before, and the new one gets an
//! [`Action::Stray`] in its place. No screen has to know the keys of any other.

use std::time::{Duration, Instant};

use super::keys::Action;

/// About the time that a player needs to notice a new screen and stop typing.
const TIME_TO_NOTICE: Duration = Duration::from_millis(400);

#[derive(Default)]
pub struct StrayKeys {
    suspects: Suspects,
    /// When the new screen was first drawn.
    in_sight_since: Option<Instant>,
}

/// The input that may have been meant for the screen before.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Suspects {
    #[default]
    None,
    /// The player has opened the screen with Enter, and may have pressed it twice. Any other key
    /// is typed ahead on purpose.
    Enter,
    /// The game has moved on by itself, so the player may not know of the new screen at all.
    All,
}

impl StrayKeys {
    /// Starts afresh, for a screen that has not been drawn yet.
    pub fn suspect(&mut self, suspects: Suspects) {
        *self = Self { suspects, in_sight_since: None };
    }

    pub fn note_frame(&mut self, now: Instant) {
        self.in_sight_since.get_or_insert(now);
    }

    /// What the top screen is to get for `action`, which came at the time `now`.
    pub fn filter(&mut self, action: Action, now: Instant) -> Action {
        use Action::{Click, Confirm, Digit, Hover, Letter, Unbound};
        let is_noticed = self.in_sight_since.is_some_and(|since| now >= since + TIME_TO_NOTICE);
        match (self.suspects, action) {
            _ if is_noticed => self.suspects = Suspects::None,
            (Suspects::Enter, Confirm) => return Action::Stray,
            (Suspects::All, Confirm | Digit(_) | Letter(_) | Click(_) | Unbound(_)) => {
                return Action::Stray;
            }
            // Pointing, leaving and asking for help decide nothing, so they always work.
            (Suspects::All, _) | (_, Hover(_)) => {}
            _ => self.suspects = Suspects::None,
        }
        action
    }
}
