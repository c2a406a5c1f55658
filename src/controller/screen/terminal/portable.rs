//! Input through crossterm, where there are no Unix signals to think of.

use std::{io, time::Duration};

use crossterm::event;

use crate::controller::screen::keys::{Action, action};

pub struct Input;

impl Input {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub fn has_more(&self) -> bool {
        is_waiting()
    }

    pub fn next(&mut self, patience: Option<Duration>) -> io::Result<Option<Action>> {
        if !patience.map_or(Ok(true), event::poll)? {
            return Ok(None);
        }
        Ok(action(event::read()?))
    }

    /// There is no job control to stop for.
    pub fn suspend(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn is_waiting() -> bool {
    event::poll(Duration::ZERO).unwrap_or(false)
}

/// Keeps keys that were meant for the game out of the shell.
pub fn discard_unread() {
    while is_waiting() && event::read().is_ok() {}
}
