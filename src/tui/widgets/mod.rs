//! The pieces that screens are drawn from. Each is a ratatui `Widget` over plain data.

mod card;
mod chrome;
mod field;
mod figures;
mod game_page;
mod header;
mod large_number;
pub mod legend;
mod mark;
mod menu;
mod messages;
mod month;
mod note;
mod parade;
mod result_page;
mod ring;
mod sprite;
pub mod typeset;

pub use {
    chrome::{Footer, Title},
    game_page::GamePage,
    mark::worth,
    menu::{Entry, Footnote, Menu, MenuPage},
    month::{Day, Month},
    result_page::ResultPage,
};
