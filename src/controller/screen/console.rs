//! Drawing a screen and waiting for an action: all that the screens need of a terminal.

use std::{io, time::Duration};

use ratatui::layout::Rect;

use super::keys::{Action, action};
use crate::{
    terminal::Terminal,
    view::screen::{self, HelpScreen, Screen, Stage, Theme},
};

/// How often to look whether work in the background is done. With none, nothing wakes up.
pub const POLL_INTERVAL: Duration = Duration::from_millis(15);

pub struct Console {
    terminal: Terminal,
    theme: Theme,
}

impl Console {
    pub fn open(theme: Theme) -> io::Result<Self> {
        Ok(Self { terminal: Terminal::open()?, theme })
    }

    pub fn area(&self) -> Rect {
        self.terminal.area()
    }

    /// Whether the next action is here already.
    pub fn has_more(&self) -> bool {
        self.terminal.has_more()
    }

    /// Shows `screen`, then waits for an action, at most for `timeout`.
    ///
    /// `None` means only that it is time to look around and call again.
    pub fn interact(
        &mut self,
        screen: &dyn Screen,
        timeout: Option<Duration>,
    ) -> io::Result<Option<Action>> {
        // Frames between the keys of a burst would never be seen.
        if !self.has_more() {
            self.show(screen)?;
        }
        let action = self.terminal.next(timeout)?.and_then(action);
        // No move is made blind.
        Ok(action.filter(|&action| action == Action::Quit || !screen::is_too_small(self.area())))
    }

    /// Shows the help until it is closed. Returns whether that was by quitting.
    pub fn help(&mut self, stage: &Stage) -> io::Result<bool> {
        let mut help = HelpScreen::new(stage);
        loop {
            match self.interact(&help, None)? {
                None | Some(Action::Hover(_)) => {}
                Some(Action::Scroll(lines)) => help.scroll(lines, self.area()),
                Some(action) => match action.step() {
                    Some(lines) => help.scroll(lines, self.area()),
                    None => return Ok(action == Action::Quit),
                },
            }
        }
    }

    pub fn show(&mut self, screen: &dyn Screen) -> io::Result<()> {
        self.terminal.draw(|buffer| {
            screen::render(screen, self.theme, buffer);
            None
        })
    }
}
