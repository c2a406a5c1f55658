//! Telling the click that focuses the window from a click on what it shows.

use std::time::{Duration, Instant};

use super::input::{Event, Input};

/// A click that comes this soon after the window gains the focus is the click that focused it.
const SAME_CLICK: Duration = Duration::from_millis(300);

#[derive(Default)]
pub enum Focus {
    #[default]
    Kept,
    Lost,
    Gained(Instant),
}

impl Focus {
    /// Takes in the terminal's reports of focus, and turns the click that focuses the window into
    /// a hover.
    pub fn filter(&mut self, event: Event, at: Instant) -> Option<Event> {
        match event {
            Event::Focus(is_gained) => {
                *self = if is_gained { Self::Gained(at) } else { Self::Lost };
                None
            }
            Event::Input(Input::Click(position)) => match std::mem::take(self) {
                Self::Kept => Some(event),
                Self::Gained(since) if at > since + SAME_CLICK => Some(event),
                // Terminals differ in whether they report the click or the focus first.
                Self::Gained(_) | Self::Lost => Some(Input::Hover(position).into()),
            },
            _ => Some(event),
        }
    }
}

#[cfg(test)]
mod tests {
    use ratatui::layout::Position;

    use super::*;

    #[test]
    fn only_the_click_that_brings_the_focus_is_not_a_click() {
        let click = Event::from(Input::Click(Position::ORIGIN));
        let clicks = |events: &[(Event, u64)]| {
            let (mut focus, start) = (Focus::default(), Instant::now());
            let at = |ms| start + Duration::from_millis(ms);
            events.iter().filter(|&&(event, ms)| focus.filter(event, at(ms)) == Some(click)).count()
        };
        let (lost, gained) = ((Event::Focus(false), 0), (Event::Focus(true), 1_000));
        assert_eq!(clicks(&[lost, gained, (click, 1_100)]), 0);
        assert_eq!(clicks(&[lost, (click, 999), gained]), 0);
        assert_eq!(clicks(&[lost, gained, (click, 1_000), (click, 1_200)]), 1);
        assert_eq!(clicks(&[lost, gained, (click, 1_500)]), 1);
    }
}
