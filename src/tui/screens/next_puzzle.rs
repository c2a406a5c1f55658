//! Waiting for a random puzzle. If the puzzle is ready, this screen is never drawn.

use super::{help::HelpPage, play::Play};
use crate::{
    session::Session,
    tui::{prelude::*, widgets::Title},
};

const TITLE: &str = "Random puzzle";
const ABOUT: &str = "A new puzzle is made for you, in which only one line of play wins and every \
    mole matters. Three solutions without a hint take you a level up, as far as 5, and one with \
    a hint takes a step back.";

#[derive(Default)]
pub struct NextPuzzle {
    /// Why no puzzle could be made.
    failure: Option<String>,
}

impl Screen for NextPuzzle {
    fn keys(&self) -> Vec<Binding> {
        let again = self.failure.as_ref().map(|_| keys::enter("try again", "make another"));
        keys::table(Vec::from_iter(again), "back", "stop waiting")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        match action {
            Action::Back => return Ok(Transition::Close),
            Action::Confirm => self.failure = None,
            _ if self.failure.is_some() => return Ok(Transition::Stay),
            _ => {}
        }
        context.prepare_puzzle();
        match take_result(&mut context.next_puzzle) {
            Some(Ok(puzzle)) => {
                let session = Session::of_puzzle(&puzzle, context.destination())?;
                return Ok(Transition::Replace(Play::new(session, context)?));
            }
            Some(Err(error)) => self.failure = Some(format!("Sorry, {error}.")),
            None => {}
        }
        Ok(Transition::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: Theme) {
        let [title, page] = area.layout(&Layout::vertical([Length(Title::ROWS), Fill(1)]));
        frame.render_widget(Title { title: TITLE, subject: "" }, title);
        let text = self.failure.as_deref().unwrap_or("Making a puzzle at your level…");
        let lines = wrap(text, page.width - 2, STRONG);
        let place = page.centered_vertically(Max(lines.len() as u16));
        frame.render_widget(Paragraph::new(lines).centered(), place);
    }

    fn help(&self) -> HelpPage {
        HelpPage::about(TITLE, ABOUT)
    }
}
