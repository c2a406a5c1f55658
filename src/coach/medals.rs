//! Suggests medals that suit a game, from the results that bots get in it.

use super::report::Report;
use crate::{Game, game::Medals};

/// Two in three of the `modest` bot's games earn bronze. Silver is the median of `good` play, and
/// one good game in six reaches gold. Returns `None` if the game's end is unknown, if good play
/// wins fewer than one game in six, or if points decide and some games were cut short. A merit is
/// the points, or the turns of a win negated, so that more is always better.
pub fn suggest_medals(game: &Game, modest: &Report, good: &Report) -> Option<Medals> {
    let has_target = game.end()?.target.is_some();
    if !has_target && modest.unfinished + good.unfinished > 0 {
        return None;
    }
    let gold = good.merit_reached_by(1.0 / 6.0)?;
    // If too few games are won to set silver or bronze, a win on the last turn earns that medal.
    let any_win = game.turn_limit().map(|turns| -turns.cast_signed());
    let silver = good.merit_reached_by(0.5).or(any_win)?;
    let bronze = modest.merit_reached_by(2.0 / 3.0).or(any_win).unwrap_or(silver);
    // However badly the modest bot plays, bronze needs at least half of silver's points, or at most
    // twice its turns.
    let half_as_good = if silver > 0 { silver / 2 } else { silver.saturating_mul(2) };
    let bronze = if silver == 0 { bronze } else { bronze.max(half_as_good) };

    let floor = any_win.filter(|_| has_target).unwrap_or(i64::MIN);
    let silver = silver.min(gold.saturating_sub(1)).max(floor);
    let merits = [bronze.min(silver.saturating_sub(1)).max(floor), silver, gold];
    Some(Medals(merits.map(|merit| if has_target { -merit } else { merit })))
}
