//! The full screen: a stack of [`screens`], and one [`event_loop`] that runs them.
//!
//! A screen turns keys into changes and draws itself from [`widgets`]. Only [`terminal`] and the
//! loop touch the terminal, so tests drive the screens without one.

mod context;
mod event_loop;
mod farewell;
mod game_view;
mod keys;
mod log;
mod prelude;
mod previews;
mod result_keys;
mod screen;
mod screens;
mod show;
mod stack;
mod stray_keys;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

pub use {event_loop::run, stack::Start, terminal::is_available, theme::Theme};
