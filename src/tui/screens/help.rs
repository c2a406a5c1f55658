//! The help, over any other screen.

use super::{
    base::{Context, Next, Screen, Transition},
    keys::{self, Action, Binding, THROUGH_A_LIST, bind},
};
use crate::tui::{
    terminal::Key,
    widgets::{Canvas, HelpPage},
};

impl Screen for HelpPage {
    fn keys(&self) -> Vec<Binding> {
        let sideways = [(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))];
        let word = if self.is_too_long { "more" } else { "" };
        let scrolling = bind("↑↓", word, "", &[THROUGH_A_LIST, &sideways].concat());
        let mut table = keys::table(vec![scrolling], "back", "");
        table.retain(|row| row.hint.keys != "?");
        table
    }

    /// Any key that does not scroll closes it.
    fn handle(&mut self, action: Action, _: &mut Context) -> Next {
        match action {
            Action::Step(by) | Action::Scroll(by) => self.top = self.top.saturating_add_signed(by),
            Action::Hover(_) | Action::Tick | Action::Refresh => {}
            _ => return Ok(Transition::Close),
        }
        Ok(Transition::Stay)
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.draw_page(canvas);
    }

    fn help(&self) -> HelpPage {
        self.clone()
    }
}
