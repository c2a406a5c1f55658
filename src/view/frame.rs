//! What a view is told: of a game as a whole, of each moment in it, and of its end.

use crate::{
    Board, Game, Kind, WhacAMoleModel,
    coach::Review,
    game::{GameOrRun, GameResult, Medal, Moment, Receipt, Round, Seed, ShownEvent, daily::Streak},
    recording::{Origin, Recording},
};

/// What stays the same all through a game.
#[derive(Clone)]
pub struct Setting {
    pub game: Game,
    pub origin: Origin,
    /// Every kind in the game, including those that moles may only turn into.
    pub kinds: Vec<Kind>,
    /// Set if the game is a round of a run. The `origin` is then the run's.
    pub round: Option<Round>,
    /// Set if the game is played on from a turn of a replay.
    pub practice: Option<Practice>,
}

/// Another try at a finished game, with the same luck. It is not recorded and earns nothing.
#[derive(Clone, Copy)]
pub struct Practice {
    /// The moves that are taken over from that game.
    pub kept_moves: usize,
    /// How that game came out.
    pub original: GameResult,
}

impl Setting {
    /// What is recorded and ranked: the game, or the run that it is a round of.
    pub fn whole_game(&self) -> GameOrRun {
        let run = self.round.as_ref().map(|round| GameOrRun::Run(round.run.clone()));
        run.unwrap_or_else(|| self.game.clone().into())
    }

    /// `Heist`, or `Round 3/9: County Fair`
    pub fn title(&self) -> String {
        let round = self.round.as_ref().map(|round| match round.is_encore() {
            true => format!("Encore, round {}: ", round.number),
            false => format!("Round {}/{}: ", round.number, round.rounds()),
        });
        round.unwrap_or_default() + self.game.name()
    }

    /// The seed that the game's model starts from.
    pub fn dice(&self) -> Seed {
        self.round.as_ref().map_or(self.origin.seed, |round| round.seed)
    }

    /// Whether the game is one of the program's own puzzles, numbered or random, which have no scores.
    pub fn is_puzzle(&self) -> bool {
        self.game.puzzle().is_some()
    }

    pub fn medal(&self, result: GameResult) -> Option<Medal> {
        self.game.medals().filter(|_| self.practice.is_none())?.earned(result)
    }
}

/// The game at one moment, and what happened since the frame before.
#[derive(Clone)]
pub struct Frame {
    pub moment: Moment,
    pub board: Board,
    pub events: Vec<ShownEvent>,
    /// The change of the score since the frame before.
    pub receipt: Receipt,
}

impl Frame {
    pub fn of(moment: Moment, model: &WhacAMoleModel) -> Self {
        let board = model.board();
        if moment == Moment::Swing(None) {
            return Self { moment, board, events: Vec::new(), receipt: Receipt::default() };
        }
        let events = model.events();
        let receipt = Receipt::of_latest_call(&events, model);
        Self { moment, board, events: ShownEvent::all(&events), receipt }
    }
}

/// What there is to say of a game that is over. The parts that take time may be missing.
#[derive(Clone, Copy)]
pub struct Ending<'a> {
    pub setting: &'a Setting,
    pub board: &'a Board,
    pub review: Option<&'a Review>,
    /// The best other game under the same rules.
    pub best: Option<Best>,
    /// Set if this is a daily game.
    pub streak: Option<Streak>,
    pub had_hints: bool,
    /// Set for a daily game that would have counted, had it been saved.
    pub is_unsaved: bool,
}

impl Ending<'_> {
    pub fn result(&self) -> GameResult {
        self.setting.game.result(self.board)
    }
}

#[derive(Clone, Copy)]
pub struct Best {
    pub result: GameResult,
    /// Whether that game had hints or a known seed.
    pub is_marked: bool,
}

impl Best {
    pub fn of(recording: &Recording) -> Self {
        Self { result: recording.result, is_marked: !recording.marks().is_empty() }
    }
}
