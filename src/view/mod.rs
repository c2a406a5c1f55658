//! Showing a game. Views get boards, events and previews, and restate no rule.

mod frame;
mod json;
mod line_view;
mod looks;
mod plain;
pub mod report;
pub mod screen;
pub mod verdict;
pub mod words;

pub use {
    frame::{Best, Ending, Frame, Setting},
    json::Json,
    line_view::{LineView, Message},
    plain::Plain,
};
