//! What a screen is, and where it can lead.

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

    /// Acts on a key or an event. The stack sees to quitting and to opening the help.
    fn update(&mut self, action: Action, context: &mut Context) -> Next;

    /// Fills `area`, which is all of the window but the footer.
    fn draw(&mut self, frame: &mut Frame, area: Rect, theme: Theme);

    /// What `?` shows above the list of keys.
    fn help(&self) -> HelpPage;

    /// Whether an effect is playing, so that an [`Action::Tick`] should follow in a moment.
    fn has_effect(&self) -> bool {
        false
    }

    /// The game that is being played here. A line about it stays in the shell.
    fn session(&self) -> Option<&Session> {
        None
    }

    /// Hands that game over, for [`Transition::NextStage`].
    fn into_session(self: Box<Self>) -> Option<Session> {
        None
    }
}

pub type Next = Result<Transition, PlayError>;

pub enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Gives way to the screen for what its run awaits next.
    NextStage,
    /// Goes back to the screen underneath or, if there is none, to the list of games.
    Close,
}
