//! The pieces that screens are drawn from. Each is a ratatui `Widget` over plain data.

mod built_ring;
mod card;
mod chrome;
mod field;
mod figures;
mod game_page;
mod goals;
mod header;
pub mod large_number;
pub mod legend;
mod mark;
mod menu;
mod messages;
mod month;
mod note;
mod parade;
mod payoff;
mod piece_card;
mod regions;
mod result_page;
mod ring;
mod sum;
pub mod typeset;

pub use {
    built_ring::{BuiltRing, Lineup},
    chrome::{Footer, Title},
    game_page::GamePage,
    goals::Goals,
    menu::{Entry, Footnote, Menu, MenuPage},
    month::{Day, Month},
    piece_card::PieceCard,
    result_page::ResultPage,
    sum::Sum,
};
