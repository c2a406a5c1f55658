//! The help, over any other screen.

use ratatui::layout::Rect;

use super::{
    base::{Context, Screen, Transition},
    keys::{self, Action, Binding, THROUGH_A_LIST, bind},
};
use crate::{
    controller::session::PlayError,
    terminal::Key,
    view::screen::{Canvas, HelpPage, KeyHint},
};

pub struct Help {
    page: HelpPage,
    is_too_long: bool,
}

impl Help {
    pub fn new(page: HelpPage) -> Self {
        Self { page, is_too_long: false }
    }
}

impl Screen for Help {
    fn keys(&self) -> Vec<Binding> {
        let sideways = [(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))];
        let word = if self.is_too_long { "more" } else { "" };
        let scrolling = bind("↑↓", word, "", &[THROUGH_A_LIST, &sideways].concat());
        let mut table = keys::table(vec![scrolling], "back", "");
        table.retain(|row| row.hint.keys != "?");
        table
    }

    /// Any key that does not scroll closes it.
    fn handle(&mut self, action: Action, _: &mut Context) -> Result<Transition, PlayError> {
        match action {
            Action::Step(lines) | Action::Scroll(lines) => {
                self.page.top = self.page.top.saturating_add_signed(lines)
            }
            Action::Hover(_) | Action::Tick | Action::Refresh => {}
            _ => return Ok(Transition::Close),
        }
        Ok(Transition::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        self.is_too_long = self.page.draw(canvas, area);
    }

    fn help(&self, _: Vec<KeyHint>) -> Option<HelpPage> {
        None
    }
}
