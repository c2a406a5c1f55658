//! The full-screen view. Each part draws plain state into a buffer, so none needs a terminal.

mod canvas;
mod card;
mod chrome;
mod field;
mod game;
mod game_view;
mod help;
mod legend;
mod menu;
mod result;
mod ring;
mod sprite;
mod theme;

#[cfg(test)]
pub use theme::Depth;
pub use {
    canvas::Canvas,
    chrome::{KeyHint, footer, is_too_small, render},
    game_view::GameView,
    help::HelpPage,
    menu::{Entry, Menu},
    result::draw_result,
    theme::Theme,
};
