//! Drawing a screen and waiting for an action: all that the screens need of a terminal.

use std::{
    io::{self, Write},
    time::Duration,
};

use crossterm::{
    queue,
    terminal::{Clear, ClearType},
};
use ratatui::{
    backend::{Backend, CrosstermBackend},
    buffer::{Buffer, Cell},
    layout::Rect,
};

use super::{
    keys::Action,
    terminal::{self, Input, Takeover},
};
use crate::view::screen::{self, HelpScreen, Screen, Stage, Theme};

/// How often to look whether work in the background is done. With none, nothing wakes up.
pub const GLANCE: Duration = Duration::from_millis(15);

pub struct Console {
    // Fields drop in this order, so signals are caught until the terminal has been restored.
    takeover: Takeover,
    input: Input,
    theme: Theme,
    area: Rect,
    /// What is on the terminal, if that is known.
    shown: Option<Buffer>,
    spare: Option<Buffer>,
}

impl Console {
    pub fn open(theme: Theme) -> io::Result<Self> {
        let (input, takeover) = (Input::new()?, Takeover::begin()?);
        Ok(Self { takeover, input, theme, area: terminal::area(), shown: None, spare: None })
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Whether the next action is here already.
    pub fn has_more(&self) -> bool {
        self.input.has_more()
    }

    /// Shows `screen`, then waits for an action, at most for `patience`.
    ///
    /// `None` means only that it is time to look around and call again.
    pub fn interact(
        &mut self,
        screen: &dyn Screen,
        patience: Option<Duration>,
    ) -> io::Result<Option<Action>> {
        // Frames between the keys of a burst would never be seen.
        if !self.has_more() {
            self.show(screen)?;
        }
        match self.input.next(patience)? {
            Some(Action::Suspend) => {
                self.takeover.pause(|| self.input.suspend())?;
                self.start_afresh();
            }
            Some(Action::Redraw) => self.start_afresh(),
            Some(Action::Quit) => return Ok(Some(Action::Quit)),
            // No move is made blind.
            _ if screen::is_too_small(self.area()) => {}
            action => return Ok(action),
        }
        Ok(None)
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

    /// Writes the cells that differ from the frame before, and nothing if none does.
    pub fn show(&mut self, screen: &dyn Screen) -> io::Result<()> {
        let mut next = self.spare.take().unwrap_or_else(|| Buffer::empty(self.area));
        screen::render(screen, self.theme, &mut next);

        // A frame is written in one go, so that it never flickers.
        let mut output = Vec::new();
        let changes: Vec<_> = match &self.shown {
            Some(shown) => shown.diff(&next),
            None => {
                queue!(output, Clear(ClearType::All))?;
                let cells = self.area.positions().zip(&next.content);
                cells
                    .filter(|&(_, cell)| *cell != Cell::EMPTY)
                    .map(|(at, c)| (at.x, at.y, c))
                    .collect()
            }
        };
        if !changes.is_empty() {
            CrosstermBackend::new(&mut output).draw(changes.into_iter())?;
        }
        let mut out = io::stdout().lock();
        out.write_all(&output)?;
        out.flush()?;

        // Blanked now, while nobody is waiting for it.
        self.spare = self.shown.replace(next);
        self.spare.iter_mut().for_each(Buffer::reset);
        Ok(())
    }

    fn start_afresh(&mut self) {
        (self.area, self.shown, self.spare) = (terminal::area(), None, None);
    }
}
