//! A very quick player, for the thousands of rounds that the coach tries out in one shop.
//! It tries each move once on the real model, and takes the best.

use std::cmp::Reverse;

use crate::{
    Board, ModelError, WhacAMoleModel,
    coach::reader::worth_of_wound,
    game::{Move, Seed, turn},
};

/// A longer round is judged by its first turns.
const MOST_TURNS: u64 = 40;
/// On a larger ring, only the moles that are worth most are tried.
const MOST_SWINGS: usize = 10;

/// The share of a gain in the moles' worth that a patient player expects to cash in.
const RIPENING_SHARE: f64 = 0.7;
/// With fewer turns to go than this, less and less of that gain can be cashed in.
const RIPENING_TURNS: u64 = 4;

/// How the quick player judges a move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// By what the swing scores, as the [`Reader`](crate::coach::Reader) does.
    Hasty,
    /// By what the whole turn scores, and by what the moles are worth after it. So it lets moles
    /// ripen, as a good player does. It takes half as long again.
    Patient,
}

/// Plays one game from its start. Each turn has a stream of `dice` to itself, so that two rings
/// meet much the same luck even after they have been played differently.
pub fn play(model: &mut WhacAMoleModel, style: Style, dice: Seed) -> Result<(), ModelError> {
    let mut rng = dice.rng();
    model.restart(rng.clone());
    while !model.is_game_over() && model.current_turn() <= MOST_TURNS {
        turn::open(model, turn::unwatched)?;
        let swing = best_move(model, style)?;
        // The trials have seen the dice and the hidden moles, so the real swing gets new ones.
        rng.set_stream(model.current_turn());
        model.redeal(rng.clone())?;
        turn::close(model, swing, turn::unwatched)?;
    }
    Ok(())
}

fn best_move(model: &mut WhacAMoleModel, style: Style) -> Result<Move, ModelError> {
    let board = model.board();
    let mut holes = Vec::from_iter(board.moves().flatten());
    holes.sort_by_key(|&hole| {
        Reverse(board.holes[hole].as_ref().map(|mole| (mole.points, Reverse(mole.turns_left))))
    });
    if holes.is_empty() {
        return Ok(None);
    }
    let (position, mut best) = (model.save(), (f64::MIN, None));
    // Waiting comes first, and so wins a tie.
    for swing in [None].into_iter().chain(holes.into_iter().take(MOST_SWINGS).map(Some)) {
        let value = try_move(model, &board, swing, style)?;
        if value > best.0 {
            best = (value, swing);
        }
        model.restore(&position);
    }
    Ok(best.1)
}

/// Makes the move at `board`, and returns the score that it leaves with all that is still to pay.
fn try_move(
    model: &mut WhacAMoleModel,
    board: &Board,
    swing: Move,
    style: Style,
) -> Result<f64, ModelError> {
    let mut still_to_pay = 0.0;
    if let Some(hole) = swing {
        model.process_hit(hole)?;
        if let Some(mole) = board.holes[hole].as_ref().filter(|mole| mole.hit_points > 1) {
            let left = model.moles_info()[hole].hit_points();
            still_to_pay += if left > 0 { worth_of_wound(mole, left) } else { 0.0 };
        }
    }
    if style == Style::Patient {
        model.finish_turn()?;
        let turns_to_go = board.turn_limit.unwrap_or(0).saturating_sub(board.turn);
        let time_left = turns_to_go.min(RIPENING_TURNS) as f64 / RIPENING_TURNS as f64;
        let worth: f64 = model.moles_info().iter().map(|mole| mole.points() as f64).sum();
        still_to_pay += RIPENING_SHARE * time_left * worth;
    }
    Ok(model.total_points() as f64 + still_to_pay)
}
