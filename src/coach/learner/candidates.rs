//! The moves of a position that there is time to try.

use crate::{
    ModelError, MoleView, Outcome, coach::position::Position, game::Move,
    model::engine::what_if::Effort,
};

/// The swings that are tried on a large ring.
const MOST_SWINGS: usize = 16;
/// The work after which no more are tried. It takes hundreds of moles that all act on each other.
const MOST_WORK: u64 = 2_000_000;

/// What `rate` makes of each move and its outcomes. Waiting and `also` are always among them.
pub fn try_candidates<T>(
    position: &Position,
    also: Move,
    mut rate: impl FnMut(Move, Vec<Outcome>) -> T,
) -> Result<Vec<T>, ModelError> {
    position.model.in_sandbox(|sandbox| {
        let (start, mut rated) = (sandbox.work(), Vec::new());
        for swing in candidates(position, also) {
            if sandbox.work() - start < MOST_WORK || swing.is_none() || swing == also {
                rated.push(rate(swing, sandbox.try_move(swing, Effort::Quick)?));
            }
        }
        Ok(rated)
    })
}

/// The moves worth trying: the obvious one, waiting, the other swings and `also`.
///
/// On a large ring, the kinds take turns to put their most promising mole forward.
fn candidates(position: &Position, also: Move) -> Vec<Move> {
    let board = &position.board;
    let mut swings: Vec<_> = board.up().filter(|(_, mole)| !mole.is_knocked_out).collect();
    if swings.len() > MOST_SWINGS {
        let promise = |mole: &MoleView| (-mole.points, mole.hit_points, mole.turns_left);
        swings.sort_by_key(|&(hole, mole)| {
            (mole.kind.name(), promise(mole), usize::MAX - board.standing_beside(hole).count())
        });
        let kinds = swings.chunk_by(|a, b| a.1.kind.name() == b.1.kind.name());
        let mut ranked: Vec<_> = kinds.flat_map(|kind| kind.iter().copied().enumerate()).collect();
        ranked.sort_by_key(|&(rank, (_, mole))| (rank, promise(mole)));
        swings = ranked.into_iter().take(MOST_SWINGS).map(|(_, swing)| swing).collect();
    }
    let also = also.filter(|&hole| board.holes.get(hole).is_some_and(Option::is_some));
    let swings = swings.into_iter().map(|(hole, _)| Some(hole));
    let mut moves = Vec::with_capacity(swings.len() + 2);
    for swing in [position.obvious_move(), None].into_iter().chain(swings).chain([also]) {
        moves.extend((!moves.contains(&swing)).then_some(swing));
    }
    moves
}
