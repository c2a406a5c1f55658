//! The stack of screens. It takes input and draws, and needs no terminal for either.

use std::time::Duration;

use ratatui::{buffer::Buffer, layout::Position};

use super::{
    base::{Context, Screen, Transition},
    keys::{self, Action},
    parting::Parting,
    picker::Picker,
    play::Play,
    replay::Replay,
};
use crate::{
    recording::Recording,
    session::{PlayError, Session},
    text,
    tui::{
        terminal::{Input, Key},
        widgets::{self, Theme},
    },
};

const EFFECT: Duration = Duration::from_millis(300);
/// How long an Esc can be taken back. A game that it closed keeps its recording locked till then.
const ESCAPE_DOUBT: Duration = Duration::from_secs(5);

/// The first screen.
pub enum Start<'a> {
    Picker,
    Play(Box<Session>),
    Replay(&'a Recording),
}

/// What an Esc did. It may yet turn out to have been the start of a sequence.
enum Escape {
    /// With the height of the stack under the screen.
    Closed {
        height: usize,
        screen: Box<dyn Screen>,
    },
    Stayed,
}

pub struct Stack {
    pub context: Context,
    /// Whether the top screen has had no key or click since it came to the top.
    pub is_top_new: bool,
    theme: Theme,
    screens: Vec<Box<dyn Screen>>,
    escape: Option<Escape>,
    /// About the last key, if it did nothing.
    notice: Option<String>,
    parting: Parting,
}

impl Stack {
    pub fn new(start: Start, mut context: Context, theme: Theme) -> Result<Self, PlayError> {
        let first: Box<dyn Screen> = match start {
            Start::Picker => Picker::new(&mut context)?,
            Start::Play(session) => Play::new(*session, &mut context)?,
            Start::Replay(recording) => Replay::of(recording, &mut context)?,
        };
        // The Enter that started the program can do no harm in the list of games.
        let is_top_new = first.session().is_some();
        let mut stack = Self {
            context,
            is_top_new,
            theme,
            screens: vec![first],
            escape: None,
            notice: None,
            parting: Parting::default(),
        };
        stack.handle(Action::Refresh)?;
        Ok(stack)
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    pub fn has_effect(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.has_effect())
    }

    /// How long until it wants an [`Action::Tick`], if it does.
    pub fn timer(&self) -> Option<Duration> {
        self.has_effect().then_some(EFFECT).or(self.escape.as_ref().map(|_| ESCAPE_DOUBT))
    }

    /// Returns the cursor's place.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let top = self.screens.last_mut()?;
        widgets::render(buffer, self.theme, |canvas| {
            top.draw(canvas);
            widgets::footer(canvas, &keys::hints(top.keys()), self.notice.as_deref());
        })
    }

    pub fn input(&mut self, input: Input) -> Result<(), PlayError> {
        let action = self.screens.last().and_then(|top| keys::action(input, &top.keys()));
        let Some(action) = action else { return Ok(()) };
        if !matches!(action, Action::Hover(_)) {
            (self.notice, self.is_top_new) = (None, false);
        }
        match self.escape.take().filter(|_| action == Action::NotBack) {
            Some(Escape::Closed { height, screen }) => {
                self.screens.truncate(height);
                self.open(screen)
            }
            None if action == Action::NotBack => Ok(()),
            // No move is made blind.
            None if widgets::is_too_small(self.context.area) && action != Action::Quit => Ok(()),
            _ => self.handle(action),
        }
    }

    pub fn handle(&mut self, action: Action) -> Result<(), PlayError> {
        self.escape.take_if(|_| action == Action::Tick);
        let Some(top) = self.screens.last_mut() else { return Ok(()) };
        if action == Action::Quit {
            while self.close().is_some() {}
            return Ok(());
        }
        match (top.handle(action, &mut self.context)?, action) {
            (Transition::Open(screen), _) => self.open(screen)?,
            (Transition::Replace(screen), _) => {
                self.close();
                self.open(screen)?;
            }
            (Transition::Close, _) => {
                let (closed, height) = (self.close(), self.screens.len());
                let closed = closed.filter(|_| action == Action::Back);
                self.escape = closed.map(|screen| Escape::Closed { height, screen });
                if height == 0 {
                    self.screens.push(Picker::new(&mut self.context)?);
                }
                self.handle(Action::Refresh)?;
            }
            (Transition::Stay, Action::Back) => self.escape = Some(Escape::Stayed),
            (Transition::Stay, Action::Help) => {
                let page = top.help().with_keys(keys::hints(top.keys()));
                self.open(Box::new(page))?;
            }
            (Transition::Stay, Action::Other(Key::Char(key))) => {
                let key = text::quoted(&key.to_string());
                self.notice = Some(key + " is no key here. These are, and ? explains them:");
            }
            (Transition::Stay, _) => {}
        }
        Ok(())
    }

    /// Closes what is open, and returns the lines that stay in the shell.
    pub fn finish(mut self) -> Vec<String> {
        while self.close().is_some() {}
        self.parting.lines(&self.context.store, self.theme)
    }

    fn open(&mut self, screen: Box<dyn Screen>) -> Result<(), PlayError> {
        self.screens.push(screen);
        self.is_top_new = true;
        self.handle(Action::Refresh)
    }

    fn close(&mut self) -> Option<Box<dyn Screen>> {
        let screen = self.screens.pop()?;
        self.is_top_new = true;
        if let Some(session) = screen.session() {
            self.parting.note(session);
            self.context.index = None;
        }
        Some(screen)
    }
}
