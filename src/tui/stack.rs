//! The stack of screens. It takes input and draws, and needs no terminal for either.

use std::time::{Duration, Instant};

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect, Size},
    widgets::{Paragraph, Wrap},
};

use super::{
    context::Context,
    farewell::Farewell,
    keys::{self, Action},
    screen::{Screen, Transition},
    screens::{self, front_door::FrontDoor},
    stray_keys::{StrayKeys, Suspects},
    terminal::{Input, Key},
    theme::Theme,
    widgets::{Footer, typeset},
};
use crate::{
    recording::Recording,
    session::{PlayError, Session},
    text,
};

const SMALLEST_WINDOW: Size = Size::new(30, 10);
/// How long an Esc can be taken back. A game that the Esc closed keeps its recording locked
/// for that long.
const ESCAPE_DOUBT: Duration = Duration::from_secs(5);

/// The first screen.
pub enum Start<'a> {
    FrontDoor,
    Play(Box<Session>),
    Replay(&'a Recording),
}

/// What the latest Esc did. An escape sequence that lag cuts after its first byte looks like Esc,
/// so the Esc has to be undone if the rest of the sequence follows.
enum LatestEsc {
    /// The Esc closed `screen`, which had `height` screens under it.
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
    /// Whether anything has happened since the last frame.
    pub needs_drawing: bool,
    pub stray_keys: StrayKeys,
    theme: Theme,
    screens: Vec<Box<dyn Screen>>,
    escape: Option<LatestEsc>,
    /// Says that the last key means nothing here.
    notice: Option<String>,
    farewell: Farewell,
}

impl Stack {
    pub fn new(start: Start, mut context: Context, theme: Theme) -> Result<Self, PlayError> {
        let first: Box<dyn Screen> = match start {
            Start::FrontDoor => FrontDoor::new(&mut context)?,
            Start::Play(session) => screens::playing(*session, &mut context)?,
            Start::Replay(recording) => screens::replaying(recording, &mut context)?,
        };
        let mut stack = Self {
            context,
            // The Enter that started the program can do no harm in the list of games.
            is_top_new: first.session().is_some(),
            needs_drawing: true,
            stray_keys: StrayKeys::default(),
            theme,
            screens: vec![first],
            escape: None,
            notice: None,
            farewell: Farewell::default(),
        };
        stack.update(Action::Refresh)?;
        Ok(stack)
    }

    pub fn is_running(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Whether the top screen is playing a show.
    pub fn has_show(&self) -> bool {
        self.screens.last().is_some_and(|screen| screen.next_tick().is_some())
    }

    #[cfg(test)]
    pub fn session(&self) -> Option<&Session> {
        self.screens.last()?.session()
    }

    /// How long until the stack wants an [`Action::Tick`]. An idle screen wants none.
    pub fn timer(&self) -> Option<Duration> {
        self.screens.last()?.next_tick().or(self.escape.as_ref().map(|_| ESCAPE_DOUBT))
    }

    pub fn draw(&mut self, frame: &mut Frame) {
        let (Some(top), window) = (self.screens.last_mut(), frame.area()) else { return };
        if is_too_small(window) {
            let message = format!(
                "Too small. Make the window {SMALLEST_WINDOW} or larger, or press q to quit."
            );
            frame.render_widget(Paragraph::new(message).wrap(Wrap { trim: true }), window);
        } else {
            let [area, _] =
                window.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
            top.draw(frame, area, self.theme);
            frame.render_widget(
                Footer { keys: &top.keys(), notice: self.notice.as_deref() },
                window,
            );
        }
        typeset::restore_sound_marks(frame.buffer_mut());
        self.theme.adapt(frame.buffer_mut());
        self.needs_drawing = false;
    }

    /// Acts on `input`, which came at the time `now`.
    pub fn input(&mut self, input: Input, now: Instant) -> Result<(), PlayError> {
        self.needs_drawing = true;
        let action = self.screens.last().and_then(|top| keys::action(input, &top.keys()));
        let Some(action) = action else { return Ok(()) };
        let action = self.stray_keys.filter(action, now);
        if !matches!(action, Action::Hover(_) | Action::Stray) {
            (self.notice, self.is_top_new) = (None, false);
        }
        match self.escape.take().filter(|_| action == Action::UndoBack) {
            Some(LatestEsc::Closed { height, screen }) => {
                self.screens.truncate(height);
                self.open(screen)
            }
            None if action == Action::UndoBack => Ok(()),
            // The board can't be seen, so no key may make a move.
            None if is_too_small(self.context.window) && action != Action::Quit => Ok(()),
            _ => self.update(action),
        }
    }

    pub fn update(&mut self, action: Action) -> Result<(), PlayError> {
        self.needs_drawing = true;
        self.escape.take_if(|_| action == Action::Tick);
        let Some(top) = self.screens.last_mut() else { return Ok(()) };
        if action == Action::Quit {
            while self.close().is_some() {}
            return Ok(());
        }
        let transition = top.update(action, &mut self.context)?;
        // Without effects, a show is played to its end before anything is drawn.
        while !self.theme.has_effects && top.next_tick().is_some() {
            top.update(Action::Tick, &mut self.context)?;
        }
        match &transition {
            Transition::NewKeys | Transition::NextStage => self.stray_keys.suspect(Suspects::All),
            Transition::Open(screen) | Transition::Replace(screen) => {
                // Only in a game is a key final. In a list, Enter twice is a quick way through.
                let is_at_risk = action == Action::Confirm && screen.session().is_some();
                self.stray_keys.suspect(if is_at_risk { Suspects::Enter } else { Suspects::None });
            }
            Transition::Close => self.stray_keys.suspect(Suspects::None),
            Transition::Stay => {}
        }
        match (transition, action) {
            (Transition::Open(screen), _) => self.open(screen)?,
            (Transition::Replace(screen), _) => {
                self.close();
                self.open(screen)?;
            }
            (Transition::NextStage, _) => {
                let session = self.close().and_then(Screen::into_session);
                let next = screens::playing(session.expect("it has a run"), &mut self.context)?;
                self.open(next)?;
            }
            (Transition::Close, _) => {
                let (closed, height) = (self.close(), self.screens.len());
                let closed = closed.filter(|_| action == Action::Back);
                self.escape = closed.map(|screen| LatestEsc::Closed { height, screen });
                if height == 0 {
                    self.screens.push(FrontDoor::new(&mut self.context)?);
                }
                self.update(Action::Refresh)?;
            }
            (Transition::Stay, Action::Back) => self.escape = Some(LatestEsc::Stayed),
            (Transition::Stay, Action::Help) => {
                let page = top.help().with_keys(&top.keys());
                self.open(Box::new(page))?;
            }
            (Transition::Stay, Action::Unbound(Key::Char(key))) => {
                let key = text::quoted(&key.to_string());
                self.notice = Some(key + " is no key here. These are, and ? explains them:");
            }
            (Transition::NewKeys, _) => self.is_top_new = true,
            (Transition::Stay, _) => {}
        }
        Ok(())
    }

    /// Closes what is open, and returns the lines that stay in the shell.
    pub fn finish(mut self) -> Vec<String> {
        while self.close().is_some() {}
        self.farewell.lines(&self.context.store, self.theme)
    }

    fn open(&mut self, screen: Box<dyn Screen>) -> Result<(), PlayError> {
        self.screens.push(screen);
        self.is_top_new = true;
        self.update(Action::Refresh)
    }

    fn close(&mut self) -> Option<Box<dyn Screen>> {
        let screen = self.screens.pop()?;
        self.is_top_new = true;
        if let Some(session) = screen.session() {
            self.farewell.note(session);
            self.context.index = None;
            self.context.has_left_a_run = session.run().is_some_and(|run| !run.is_over());
        }
        Some(screen)
    }
}

pub fn is_too_small(window: Rect) -> bool {
    window.width < SMALLEST_WINDOW.width || window.height < SMALLEST_WINDOW.height
}
