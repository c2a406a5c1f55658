//! What nearly every screen and widget needs.

pub(super) use ratatui::{
    layout::Constraint::{Fill, Length, Max},
    prelude::*,
    widgets::Paragraph,
};

pub(super) use super::{
    context::{Context, Pending, take_result},
    game_view::GameView,
    keys::{self, Action, Binding, DIGITS, THROUGH_A_LIST, bind, letter},
    screen::{Next, Screen, Transition},
    terminal::Key,
    theme::{ACCENT, BAD, FAINT, GOOD, MEDAL, PLAIN, STATE, STRONG, Theme, ink},
    widgets::typeset::{fit, span_width, width, wrap, wrap_beside},
};
