//! The one piece of code that drives a turn: for play, replay, review and simulation.

use crate::{ModelError, WhacAMoleModel};

/// What a player does with a turn: a hole, or `None` to wait.
pub type Move = Option<usize>;

/// A point at which a game can be looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// A turn has started, and awaits a move.
    Turn,
    /// The move has been made. After a wait, the model still has the events of the turn's start.
    Swing(Move),
    /// The turn has finished.
    Settled,
}

/// Plays a whole turn with the move that `choose` gives, and returns that move.
pub fn play(
    model: &mut WhacAMoleModel,
    choose: impl FnOnce(&WhacAMoleModel) -> Result<Move, ModelError>,
    mut watch: impl FnMut(Moment, &WhacAMoleModel),
) -> Result<Move, ModelError> {
    open(model, &mut watch)?;
    let swing = choose(model)?;
    close(model, swing, watch)?;
    Ok(swing)
}

/// Plays a whole turn whose move is known, with nobody watching.
pub fn repeat(model: &mut WhacAMoleModel, swing: Move) -> Result<(), ModelError> {
    play(model, |_| Ok(swing), unwatched).map(drop)
}

/// The part of a turn before the move.
pub fn open(
    model: &mut WhacAMoleModel,
    mut watch: impl FnMut(Moment, &WhacAMoleModel),
) -> Result<(), ModelError> {
    model.start_turn()?;
    watch(Moment::Turn, model);
    Ok(())
}

/// The move, and the rest of the turn.
pub fn close(
    model: &mut WhacAMoleModel,
    swing: Move,
    mut watch: impl FnMut(Moment, &WhacAMoleModel),
) -> Result<(), ModelError> {
    swing.map_or(Ok(()), |hole| model.process_hit(hole))?;
    watch(Moment::Swing(swing), model);
    model.finish_turn()?;
    watch(Moment::Settled, model);
    Ok(())
}

pub fn unwatched(_: Moment, _: &WhacAMoleModel) {}
