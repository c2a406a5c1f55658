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
    buffer::Buffer,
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
    shown: Buffer,
    next: Buffer,
    /// Bytes for the terminal. A frame is written in one go, so that it never flickers.
    output: Vec<u8>,
}

impl Console {
    pub fn open(theme: Theme) -> io::Result<Self> {
        let (input, takeover) = (Input::new()?, Takeover::begin()?);
        let (shown, next) = Default::default();
        let mut console = Self { takeover, input, theme, shown, next, output: Vec::new() };
        console.start_afresh()?;
        Ok(console)
    }

    pub fn area(&self) -> Rect {
        self.shown.area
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
        if !self.input.has_more() {
            self.show(screen)?;
        }
        match self.input.next(patience)? {
            Some(Action::Suspend) => {
                self.takeover.pause(|| self.input.suspend())?;
                self.start_afresh()?;
            }
            Some(Action::Redraw) => self.start_afresh()?,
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
        self.next.reset();
        screen::render(screen, self.theme, &mut self.next);
        let mut changes = self.shown.diff_iter(&self.next).peekable();
        if changes.peek().is_some() {
            CrosstermBackend::new(&mut self.output).draw(changes)?;
        }
        std::mem::swap(&mut self.shown, &mut self.next);

        let mut out = io::stdout().lock();
        out.write_all(&self.output)?;
        self.output.clear();
        out.flush()
    }

    fn start_afresh(&mut self) -> io::Result<()> {
        self.shown = Buffer::empty(terminal::area());
        self.next.resize(self.shown.area);
        queue!(self.output, Clear(ClearType::All))
    }
}
