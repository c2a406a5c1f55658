//! The keys that a result page has both after a game and at the end of a replay.

use super::prelude::*;
use crate::view::{Ending, verdict};

pub fn table(view: &GameView) -> Vec<Binding> {
    let word = if view.shows_figures { "result" } else { "figures" };
    let figures = letter('f', word, "turn the page: knockouts, luck and skill, and more mistakes");
    let copy = view.setting.origin.daily.map(|_| letter('c', "copy", "copy the lines to paste"));
    Some(figures).filter(|_| !view.setting.is_puzzle()).into_iter().chain(copy).collect()
}

/// Has the lines to paste sent to the clipboard, and returns what to tell the player.
pub fn copy(ending: Ending, context: &mut Context) -> String {
    // The lines are pasted elsewhere, so what this terminal can show does not matter.
    copy_lines(verdict::share(ending, true), context)
}

/// Has `lines` sent to the clipboard, and returns what to tell the player. The lines are `None`
/// while they are being worked out.
pub fn copy_lines(lines: Option<Vec<String>>, context: &mut Context) -> String {
    context.to_copy = lines.map(|lines| lines.join("\n"));
    match context.to_copy {
        Some(_) => "Copied, if your terminal lets programs do that.".into(),
        None => "Those lines are still being worked out: try again in a moment.".into(),
    }
}
