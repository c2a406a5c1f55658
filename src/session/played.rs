//! A game as far as it has been played: all that it takes to go over it again.

use crate::{
    Board, ModelError,
    coach::{Coach, Review},
    game::daily::Streak,
    game::{Driver, Move, PlayedRound, Round, Run},
    recording::{Origin, Recording},
    threads::IsWanted,
    view::run::DailyTry,
    view::{Ending, Setting},
};

#[derive(Clone)]
pub struct Played {
    pub setting: Setting,
    pub moves: Vec<Move>,
    pub had_hints: bool,
    /// Set for a daily game that would have counted, had it been saved.
    pub is_unsaved: bool,
    pub coach: Coach,
}

impl Played {
    /// The game or the round that `driver` is at, with no moves yet.
    pub fn start(driver: &Driver, origin: Origin) -> Self {
        Self::start_in(driver, driver.run().map(|run| run.latest_round().0), origin)
    }

    fn start_in(driver: &Driver, round: Option<Round>, origin: Origin) -> Self {
        let (game, kinds) =
            (driver.game().clone(), driver.model().kinds().iter().cloned().collect());
        let coach = if round.is_some() { Coach::of_round(&game) } else { Coach::new(&game) };
        let setting = Setting { game, origin, kinds, round, practice: None };
        Self { setting, moves: Vec::new(), had_hints: false, is_unsaved: false, coach }
    }

    /// The game of `recording` with its moves: in a run, the latest round.
    pub fn of_recording(recording: &Recording) -> Result<Self, ModelError> {
        Ok(Self::start(&recording.driver()?, recording.origin).with_moves_of(recording))
    }

    /// Each round of `run` that has ended.
    pub fn rounds_of(run: &Run, origin: Origin) -> Result<Vec<Self>, ModelError> {
        let one = |PlayedRound { round, moves, .. }: &PlayedRound| {
            let driver = Driver::of_game(&round.game(), round.seed)?;
            Ok(Self {
                moves: moves.clone(),
                ..Self::start_in(&driver, Some(round.clone()), origin)
            })
        };
        run.played.iter().map(one).collect()
    }

    /// Takes over the moves and hints of `recording`, which is of the same game and seed.
    pub fn with_moves_of(self, recording: &Recording) -> Self {
        Self { moves: recording.moves.clone(), had_hints: recording.hinted, ..self }
    }

    /// How this round's run was played, if it is a daily run that has led to `streak`.
    pub fn daily_try(&self, streak: Option<Streak>) -> DailyTry {
        let &Self { ref setting, had_hints, is_unsaved, .. } = self;
        DailyTry { origin: setting.origin, streak, is_unsaved, had_hints }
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
