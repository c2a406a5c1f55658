//! Finding any turn of a game quickly, as its player saw it.

use crate::{
    ModelError, WhacAMoleModel,
    game::{PreviewJob, Previewer, turn},
    model::Saved,
    session::Played,
    threads::IsWanted,
    tui::game_view::GameView,
    view,
};

/// The turns between two saved positions. No step has to play more than these.
const STRIDE: usize = 32;
/// The earlier turns that a step's log tells of.
const TURNS_TOLD: usize = 4;

#[derive(Clone)]
pub struct ReplayedTurn {
    pub view: GameView,
    /// `None` once the game is over.
    pub previews: Option<PreviewJob>,
}

/// The game before its first turn.
pub fn start(played: &Played) -> Result<WhacAMoleModel, ModelError> {
    played.setting.game.start(played.setting.dice().rng())
}

/// The position after every `STRIDE` turns. A game that can't be saved as a snapshot has none, since
/// restoring its position means playing it from the start anyway.
pub fn positions(played: &Played, is_wanted: IsWanted) -> Result<Vec<Saved>, ModelError> {
    let (mut model, mut positions) = (start(played)?, Vec::new());
    for stride in played.moves.as_chunks::<STRIDE>().0.iter().take_while(|_| is_wanted()) {
        stride.iter().try_for_each(|&swing| turn::repeat(&mut model, swing))?;
        match model.save() {
            position if position.is_snapshot() => positions.push(position),
            _ => break,
        }
    }
    Ok(positions)
}

/// The turn after `step` moves, as the player saw it.
pub fn play_to(
    step: usize,
    played: &Played,
    positions: &[Saved],
) -> Result<ReplayedTurn, ModelError> {
    let (Played { setting, moves, .. }, model) = (played, &mut start(played)?);
    let first_told = step.saturating_sub(TURNS_TOLD);
    let strides = (first_told / STRIDE).min(positions.len());
    if let Some(position) = positions[..strides].last() {
        model.restore(position);
    }
    moves[strides * STRIDE..first_told].iter().try_for_each(|&swing| turn::repeat(model, swing))?;

    let mut view = GameView::new(setting.clone(), model.board());
    let mut watch = |moment, model: &WhacAMoleModel| view.take_in(view::Frame::of(moment, model));
    for &swing in &moves[first_told..step] {
        turn::play(model, |_| Ok(swing), &mut watch)?;
    }
    let mut previews = None;
    if !model.is_game_over() {
        turn::open(model, &mut watch)?;
        previews = Some(Previewer::new(&setting.game).at(model));
    }
    // The board stays as it was before the move. Only the log tells what came of it.
    if let Some(&swing) = moves.get(step) {
        let tell = |moment, model: &WhacAMoleModel| {
            view.log.tell(view.board.turn, &view::Frame::of(moment, model));
        };
        turn::close(model, swing, tell)?;
    }
    view.show.skip();
    view.aim = moves.get(step).copied().unwrap_or(Some(0));
    Ok(ReplayedTurn { view, previews })
}
