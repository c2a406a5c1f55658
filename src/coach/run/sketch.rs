//! A very quick player, for the thousands of rounds that the coach tries out in one shop.
//!
//! It plays as the [`Reader`](crate::coach::Reader) does, but tries each swing only once.

use std::cmp::Reverse;

use crate::{
    ModelError, WhacAMoleModel,
    coach::reader::worth_of_wound,
    game::{Move, Seed, turn},
};

/// A longer round is judged by its first turns.
const MOST_TURNS: u64 = 40;
/// On a larger ring, only the moles that are worth most are tried.
const MOST_SWINGS: usize = 10;

/// Plays one game from its start. Each turn has a stream of `dice` to itself, so that two rings
/// meet much the same luck even after they have been played differently.
pub fn play(model: &mut WhacAMoleModel, dice: Seed) -> Result<(), ModelError> {
    let mut rng = dice.rng();
    model.restart(rng.clone());
    while !model.is_game_over() && model.current_turn() <= MOST_TURNS {
        turn::open(model, turn::unwatched)?;
        let swing = best_swing(model)?;
        // The trials have seen the dice and the hidden moles, so the real swing gets new ones.
        rng.set_stream(model.current_turn());
        model.redeal(rng.clone())?;
        turn::close(model, swing, turn::unwatched)?;
    }
    Ok(())
}

fn best_swing(model: &mut WhacAMoleModel) -> Result<Move, ModelError> {
    let board = model.board();
    let mut holes = Vec::from_iter(board.moves().flatten());
    holes.sort_by_key(|&hole| {
        Reverse(board.holes[hole].as_ref().map(|mole| (mole.points, Reverse(mole.turns_left))))
    });
    if holes.is_empty() {
        return Ok(None);
    }
    let (position, mut best) = (model.save(), (0.0, None));
    for hole in holes.into_iter().take(MOST_SWINGS) {
        model.process_hit(hole)?;
        let mut total = model.total_points() as f64 - board.points as f64;
        if let Some(mole) = board.holes[hole].as_ref().filter(|mole| mole.hit_points > 1) {
            let left = model.moles_info()[hole].hit_points();
            total += if left > 0 { worth_of_wound(mole, left) } else { 0.0 };
        }
        if total > best.0 {
            best = (total, Some(hole));
        }
        model.restore(&position);
    }
    Ok(best.1)
}
