//! Playing by lines of text: typed commands in, and the plain or the JSON view out.

mod command;
mod json;
mod message;
mod news;
mod plain;
mod plain_board;
mod play;
pub mod report;
mod run;
mod sight;

pub use {
    json::Json,
    message::{LineView, Message},
    plain::Plain,
    play::LinePlayer,
};
