//! What a screen that shows a game remembers: the board, the show, the aim and the log.

use std::collections::BTreeMap;

use super::{
    log::TurnLog,
    show::{Picture, Show},
};
use crate::{
    Board,
    events::Flash,
    game::{Moment, Move, Preview, Previews, Puzzle, Source},
    text::printable,
    view::{Best, Frame, Setting, looks::Looks, words},
};

#[derive(Clone)]
pub struct GameView {
    pub setting: Setting,
    pub looks: Looks,
    /// The latest board. The screen may still have an earlier one: see [`shown`](Self::shown).
    pub board: Board,
    pub show: Show,
    /// The frame of this turn's move, until the turn has finished.
    swing: Option<Frame>,
    /// Once a round of a run has ended, the picture of its last turn.
    last_turn: Option<Picture>,
    pub log: TurnLog,
    /// The move that Enter would make.
    pub aim: Move,
    /// The moves on the latest board that have been tried so far.
    pub previews: Previews,
    /// Words on the rims of some holes.
    pub tags: BTreeMap<usize, String>,
    /// The digits of a hole's number that the player has typed so far.
    pub typed: String,
    /// A hint, a refusal or a warning, which stays until the next move.
    pub notice: Option<String>,
    pub best: Option<Best>,
    /// In a round of a run: what comes after this round.
    pub outlook: Option<String>,
    /// A word beside the seed, such as `unsaved`.
    pub flag: Option<&'static str>,
    /// Whether the result page has been turned to its figures.
    pub shows_figures: bool,
}

impl GameView {
    pub fn new(setting: Setting, board: Board) -> Self {
        Self {
            looks: match &setting.round {
                Some(round) => Looks::in_run(&round.run, &setting.kinds),
                None => Looks::of(&setting.kinds).told_apart(&setting.kinds),
            },
            setting,
            board,
            show: Show::default(),
            swing: None,
            last_turn: None,
            log: TurnLog::default(),
            aim: Some(0),
            previews: BTreeMap::new(),
            tags: BTreeMap::new(),
            typed: String::new(),
            notice: None,
            best: None,
            outlook: None,
            flag: None,
            shows_figures: false,
        }
    }

    /// Takes in the next frame of the game.
    pub fn take_in(&mut self, frame: Frame) {
        let swing = self.swing.take();
        self.show.add(swing.as_ref().map_or(&self.board, |swing| &swing.board), &frame);
        let turn = if frame.moment == Moment::Turn { &frame.board } else { &self.board }.turn;
        self.log.tell(turn, &frame);
        match frame.moment {
            Moment::Turn => {
                self.previews.clear();
                self.board = frame.board;
            }
            Moment::Swing(hole) => {
                self.aim = hole.or(self.aim).or(Some(0));
                self.swing = Some(frame);
            }
            Moment::Settled => {
                let has_goal =
                    |board: &Board| words::target(board).is_some_and(|it| it.done >= it.target);
                if swing.as_ref().is_some_and(|swing| has_goal(&swing.board))
                    && !has_goal(&frame.board)
                {
                    self.notice = Some(GOAL_LOST_AGAIN.into());
                }
                let ends_a_round = frame.board.is_over && self.setting.round.is_some();
                let swing = swing.filter(|_| ends_a_round);
                self.last_turn = swing.map(|swing| Picture::of_last_turn(&swing, &frame));
                self.board = frame.board;
            }
        }
    }

    /// What is on screen in place of the latest board: a moment of the show, or the last turn of a
    /// round that has ended.
    pub fn picture(&self) -> Option<&Picture> {
        self.show.picture().or(self.last_turn.as_ref())
    }

    /// The board on screen.
    pub fn shown(&self) -> &Board {
        self.picture().map_or(&self.board, |picture| &picture.board)
    }

    /// Whether the round on screen was won, once it has ended and its show is over.
    pub fn round_was_won(&self) -> Option<bool> {
        let has_ended = self.last_turn.is_some() && self.show.picture().is_none();
        has_ended.then(|| self.setting.game.result(&self.board).won == Some(true))
    }

    /// The words at the right end of the lower rule, such as `practice, seed 12`.
    pub fn tag(&self) -> String {
        let Setting { game, origin, .. } = &self.setting;
        let what = match (game.puzzle(), origin.daily) {
            // The list of puzzles has numbers of its own, so this is written as the game's name.
            (Some(Puzzle::Numbered(number)), _) => format!("puzzle-{number}"),
            (Some(puzzle), _) => puzzle.to_string(),
            (_, Some(daily)) if daily.is_practice => format!("daily {}, practice", daily.date),
            (_, Some(daily)) => format!("daily {}", daily.date),
            _ => format!("seed {}", origin.seed),
        };
        let practice = self.setting.practice.map(|_| "practice");
        let parts = [self.flag, practice, Some(&what)];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }

    pub fn flash_at(&self, hole: usize) -> Option<&Flash> {
        self.picture()?.flashes.get(&hole)
    }

    /// The previews are of the latest board, so there are none while a picture hides that board.
    pub fn preview_of(&self, swing: Move) -> Option<&Preview> {
        self.previews.get(&swing).filter(|_| self.picture().is_none())
    }

    /// What the abilities of `source` have paid in the picture on screen. With no picture, it is
    /// what they would pay for the aimed swing.
    pub fn paid_by(&self, source: &Source) -> Option<i64> {
        let points = match self.picture() {
            Some(picture) => *picture.paid.get(&Some(source.clone()))?,
            None => {
                let terms = self.preview_of(self.aim)?.receipt.as_ref()?.terms();
                terms.iter().find(|term| term.source == Some(source))?.payments.points
            }
        };
        points.try_into().ok()
    }

    /// Whether `source` is paying at this moment of the show.
    pub fn is_paying(&self, source: &Source) -> bool {
        self.picture().is_some_and(|it| it.payments.iter().any(|event| event.source == *source))
    }

    /// Whether the kind or perk with this `name` is the boss of the round.
    pub fn is_boss(&self, name: &str) -> bool {
        let boss = self.setting.round.as_ref().and_then(|round| round.boss.as_ref());
        boss.is_some_and(|boss| boss.piece.name() == name)
    }

    /// Whether `hole` is in the list that stands in for a ring. That list leaves out the holes with
    /// nothing to show.
    pub fn is_listed(&self, hole: usize) -> bool {
        let board = self.shown();
        board.mole_in(hole).is_some()
            || board.marks_at(hole).next().is_some()
            || self.flash_at(hole).is_some()
    }

    /// What decides a move at `hole` besides its mole's figures, such as a block that is used up.
    pub fn states_at(&self, hole: usize) -> Vec<String> {
        self.shown().marks_at(hole).map(|mark| printable(&mark.to_string())).collect()
    }
}

const GOAL_LOST_AGAIN: &str =
    "Not there yet: the goal counts at the end of the turn, and that took points away.";

/// The game's counters, a changed hammer and the like.
pub fn game_states(board: &Board) -> Vec<String> {
    board.shown_marks().map(|mark| printable(&mark.to_string())).collect()
}
