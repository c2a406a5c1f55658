//! A game as far as it has been played: all that it takes to go over it again.

use crate::{
    Board, Game, ModelError, WhacAMoleModel,
    coach::{Coach, Review},
    game::{Move, PlayedRound, Round, Run},
    recording::{Origin, Recording},
    threads::IsWanted,
    view::{Ending, Setting},
};

#[derive(Clone)]
pub struct Played {
    pub setting: Setting,
    pub moves: Vec<Move>,
    pub had_hints: bool,
    /// Set for a daily game that would have counted, had it been saved.
    pub(super) is_unsaved: bool,
    pub coach: Coach,
}

impl Played {
    /// No moves yet, and the model to make them on. `game` is no run.
    pub fn start(game: &Game, origin: Origin) -> Result<(Self, WhacAMoleModel), ModelError> {
        Self::start_in(game.clone(), None, origin, Coach::new(game))
    }

    /// The same for a round of the run that has `origin`.
    pub fn start_round(round: Round, origin: Origin) -> Result<(Self, WhacAMoleModel), ModelError> {
        let (game, coach) = (round.game.clone(), Coach::of_round(&round));
        Self::start_in(game, Some(round), origin, coach)
    }

    fn start_in(
        game: Game,
        round: Option<Round>,
        origin: Origin,
        coach: Coach,
    ) -> Result<(Self, WhacAMoleModel), ModelError> {
        let mut setting = Setting { game, origin, kinds: Vec::new(), round, practice: None };
        let model = setting.game.start(setting.dice().rng())?;
        setting.kinds.extend(model.kinds().iter().cloned());
        Ok((Self { setting, moves: Vec::new(), had_hints: false, is_unsaved: false, coach }, model))
    }

    /// The game of `recording` with its moves: in a run, the latest round.
    pub fn of_recording(recording: &Recording) -> Result<Self, ModelError> {
        let (played, _) = match &recording.run {
            Some(run) => Self::start_round(run.latest_round(), recording.origin)?,
            None => Self::start(&recording.game, recording.origin)?,
        };
        Ok(played.with_moves_of(recording))
    }

    /// Each round of `run` that has ended.
    pub fn rounds_of(run: &Run, origin: Origin) -> Result<Vec<Self>, ModelError> {
        let one = |PlayedRound { round, moves, .. }: &PlayedRound| {
            Ok(Self { moves: moves.clone(), ..Self::start_round(round.clone(), origin)?.0 })
        };
        run.played.iter().map(one).collect()
    }

    /// Takes over the moves and hints of `recording`, which is of the same game and seed.
    pub fn with_moves_of(self, recording: &Recording) -> Self {
        Self { moves: recording.moves.clone(), had_hints: recording.hinted, ..self }
    }

    /// `None` for a game that can't be judged.
    pub fn review(&self, is_wanted: IsWanted) -> Option<Review> {
        self.coach.review(self.setting.dice(), &self.moves, is_wanted).ok()
    }

    /// Its end at `board`, with no earlier games to compare it with.
    pub fn ending<'a>(&'a self, board: &'a Board, review: Option<&'a Review>) -> Ending<'a> {
        let &Self { ref setting, had_hints, is_unsaved, .. } = self;
        Ending { setting, board, review, had_hints, is_unsaved, best: None, streak: None }
    }
}
