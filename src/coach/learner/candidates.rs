//! Chooses the moves of a position that there is time to try, and tries them.

use crate::{
    ModelError, MoleView, Outcome,
    coach::{
        budget::{Budget, Work, board_work},
        position::Position,
    },
    game::Move,
    model::engine::what_if::Effort,
};

/// The most swings that are tried in one position.
const MOST_SWINGS: usize = 16;
/// No more swings are tried after this much work. Only hundreds of moles that all act on each other
/// reach it.
const MOST_WORK: Work = 1_000_000;
/// Making a board and predicting its result costs as much as looking at this many boards.
const PREDICTION_BOARDS: Work = 3;

/// Tries the candidate moves, and returns what `rate` makes of each move and its outcomes. Waiting
/// and the `required` moves are always tried. The `budget` pays only for the predictions, since the
/// model counts the work of the what-ifs.
pub fn try_candidates<T>(
    position: &Position,
    required: [Move; 2],
    budget: &mut Budget,
    mut rate: impl FnMut(Move, Vec<Outcome>) -> T,
) -> Result<Vec<T>, ModelError> {
    let prediction_work = PREDICTION_BOARDS * board_work(position.board.holes.len());
    position.model.in_sandbox(|sandbox| {
        let (start, mut rated) = (sandbox.work(), Vec::new());
        for swing in candidates(position, required) {
            if sandbox.work() - start < MOST_WORK || swing.is_none() || required.contains(&swing) {
                let outcomes = sandbox.try_move(swing, Effort::Quick)?;
                budget.spend(prediction_work * outcomes.len() as Work);
                rated.push(rate(swing, outcomes));
            }
        }
        Ok(rated)
    })
}

/// The moves worth trying, in the order in which they win a tie.
///
/// On a large ring, the kinds take turns to put their most promising mole forward.
fn candidates(position: &Position, required: [Move; 2]) -> Vec<Move> {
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
    let swings = swings.into_iter().map(|(hole, _)| hole).chain(position.misses());
    let swings = swings.take(MOST_SWINGS + 1).map(Some);
    let [first, last] = required;
    let mut moves = Vec::with_capacity(MOST_SWINGS);
    for swing in [first, position.obvious_move(), None].into_iter().chain(swings).chain([last]) {
        moves.extend((!moves.contains(&swing)).then_some(swing));
    }
    moves
}
