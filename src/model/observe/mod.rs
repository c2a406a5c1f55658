//! Looking at a game: the board, single moles, and what has happened.

pub mod board;
pub mod event;
pub(super) mod former_kinds;
pub mod journal;
pub mod look;
pub mod mole_info;
