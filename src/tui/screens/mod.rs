//! One file for each screen, with its keys, its update and its drawing.
//!
//! A new screen is a file here that implements [`Screen`], a line below, and a `Transition::Open` in
//! the screen that leads to it. `unfinished.rs` is a short one to start from.

pub mod bestiary;
pub mod calendar;
pub mod front_door;
pub mod help;
pub mod new_run;
pub mod next_puzzle;
pub mod picker;
pub mod play;
pub mod puzzles;
pub mod record;
pub mod replay;
pub mod run_result;
pub mod scores;
pub mod shop;
pub mod unfinished;

use super::{context::Context, screen::Screen};
use crate::{
    game::{Run, RunStage},
    recording::Recording,
    session::{PlayError, Session},
};

/// The screen for what `session` awaits.
pub fn playing(mut session: Session, context: &mut Context) -> Result<Box<dyn Screen>, PlayError> {
    session.next_round()?;
    Ok(match session.run().map(Run::stage) {
        None | Some(RunStage::Round) => play::Play::new(session, context)?,
        Some(RunStage::Choice(_)) => shop::ShopScreen::new(session),
        Some(RunStage::Over) => run_result::RunResult::after(session, context)?,
    })
}

/// The screen for going over `recording`.
pub fn replaying(
    recording: &Recording,
    context: &mut Context,
) -> Result<Box<dyn Screen>, PlayError> {
    Ok(match &recording.run {
        Some(run) => run_result::RunResult::of(recording, run, context)?,
        None => replay::Replay::of(recording, context)?,
    })
}
