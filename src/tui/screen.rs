//! What a screen is, and where it can lead.

use std::time::Duration;

use ratatui::{Frame, layout::Rect};

use super::{
    context::Context,
    keys::{Action, Binding},
    screens::help::HelpPage,
    theme::Theme,
};
use crate::session::{PlayError, Session};

pub trait Screen {
    /// The keys that work now. The footer and the help are made from the same table.
    fn keys(&self) -> Vec<Binding>;

    /// Acts on a key or an event. The stack handles quitting and opening the help.
    fn update(&mut self, action: Action, context: &mut Context) -> Next;

    /// Fills `area`, which is all of the window but the footer.
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: Theme);

    /// What `?` shows above the list of keys.
    fn help(&self) -> HelpPage;

    /// While a show is playing: how long until the screen wants an [`Action::Tick`].
    fn next_tick(&self) -> Option<Duration> {
        None
    }

    /// The game that is being played here. A line about the game is left in the shell.
    fn session(&self) -> Option<&Session> {
        None
    }

    /// Gives up the screen's game, for [`Transition::NextStage`].
    fn into_session(self: Box<Self>) -> Option<Session> {
        None
    }
}

pub type Next = Result<Transition, PlayError>;

pub enum Transition {
    Stay,
    /// Stays, but the keys now mean something else than the player may think, as when a round has
    /// just ended. Stray keys are held off as they are after `NextStage`.
    NewKeys,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Gives way to the screen for the next stage of the run: a round, a choice or the result.
    NextStage,
    /// Goes back to the screen underneath or, if there is none, to the list of games.
    Close,
}
