//! What the plain and the JSON view have in common.

use std::io::{self, Write};

use crate::{
    Board,
    coach::{ChoiceHint, Hint},
    game::{Choice, Preview, Previews, Run},
    view::{Ending, Frame, Setting},
};

/// A view that writes lines of text.
pub trait LineView {
    /// Whether it tells what swings would do, and how a game compares. Both take time to find out.
    fn is_for_people(&self) -> bool;
    fn tell(&mut self, out: &mut dyn Write, setting: &Setting, message: Message) -> io::Result<()>;
}

pub enum Message<'a> {
    /// The game between turns, before any other message.
    Start {
        frame: &'a Frame,
        is_resumed: bool,
    },
    /// A frame that awaits a move comes with previews of the moves.
    Frame(&'a Frame, &'a Previews),
    Prompt(&'a Board),
    Refusal(&'a str),
    Hint(&'a Hint),
    Preview(&'a Preview),
    Help(&'a Board, &'a Previews),
    Over(Ending<'a>),
    /// The round of the setting is about to begin or go on, from this board.
    Round(&'a Run, &'a Board),
    Choice(&'a Run, &'a Choice),
    ChoiceHelp(&'a Run, &'a Choice),
    ChoiceHint(&'a ChoiceHint),
    /// With the lines to paste, if it is a daily run.
    RunOver(&'a Run, Option<String>),
    /// For people only, such as the last word on a game.
    Remark(&'a str),
}
