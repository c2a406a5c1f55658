//! What the game screen remembers: the board, the effects still to play, the aim and the log.

use std::collections::{BTreeMap, VecDeque};

use super::{card::worth, chrome::Best};
use crate::{
    ecs::Aim,
    events::Flash,
    game::{Board, Seed, Seen},
    view::{Frame, Moment, looks::Looks},
};

/// The turns that the log remembers.
pub const LOG_LENGTH: usize = 8;

pub struct Stage {
    pub name: String,
    pub seed: Seed,
    pub(super) looks: Looks,
    /// The latest board. See [`shown`](Self::shown).
    pub board: Board,
    effects: VecDeque<Effect>,
    /// What happened, by turn.
    pub(super) log: VecDeque<(u64, String)>,
    pub aim: Option<usize>,
    /// The digits of a hole's number so far.
    pub typed: String,
    /// A hint or a refusal, until the next move.
    pub notice: Option<String>,
    pub best: Option<Best>,
    pub is_unsaved: bool,
    pub is_replay: bool,
}

/// An earlier board, held for a moment to show what happened on it.
struct Effect {
    board: Board,
    flashes: BTreeMap<usize, Flash>,
}

impl Stage {
    pub fn new(name: &str, seed: Seed, board: Board) -> Self {
        Self {
            name: name.into(),
            seed,
            looks: Looks::of(board.kinds().iter().map(|summary| summary.kind)),
            board,
            effects: VecDeque::new(),
            log: VecDeque::new(),
            aim: Some(0),
            typed: String::new(),
            notice: None,
            best: None,
            is_unsaved: false,
            is_replay: false,
        }
    }

    pub fn show(&mut self, Frame { moment, mut board, events }: Frame) {
        if let Moment::Swing(swing) = moment {
            self.notice = None;
            self.aim = swing.or(self.aim);
            if swing.is_none() {
                self.record("You wait.");
            }
        }
        // The events of the start belong to a turn that was played before a resume.
        let news = events.iter().filter(|_| moment != Moment::Start);
        let news: Vec<_> = news.filter_map(|event| Some((event, event.flash()?))).collect();
        if matches!(moment, Moment::Turn | Moment::Over) {
            self.board = board.clone();
        }
        news.iter().for_each(|(event, _)| self.record(&event.to_string()));
        if !news.is_empty() {
            // The model has counted on, but this is still the old turn to the player.
            board.turn = self.board.turn;
            let flashes = news.into_iter().map(|(event, flash)| (event.hole(), flash)).collect();
            self.effects.push_back(Effect { board, flashes });
        }
    }

    /// Adds a sentence to this turn's line of the log.
    pub fn record(&mut self, sentence: &str) {
        match self.log.back_mut() {
            Some((turn, text)) if *turn == self.board.turn => text.extend([" ", sentence]),
            _ => self.log.push_back((self.board.turn, sentence.into())),
        }
        if self.log.len() > LOG_LENGTH {
            self.log.pop_front();
        }
    }

    /// The board on screen: that of the effect that is playing, or else the latest.
    pub fn shown(&self) -> &Board {
        self.effects.front().map_or(&self.board, |effect| &effect.board)
    }

    pub fn has_effect(&self) -> bool {
        !self.effects.is_empty()
    }

    pub fn next_effect(&mut self) {
        self.effects.pop_front();
    }

    pub fn skip_effects(&mut self) {
        self.effects.clear();
    }

    /// What the lower rule says.
    pub(super) fn tag(&self) -> String {
        let flag = match self {
            Self { is_replay: true, .. } => "replay, ",
            Self { is_unsaved: true, .. } => "unsaved, ",
            _ => "",
        };
        format!("{flag}seed {}", self.seed)
    }

    pub(super) fn flash_at(&self, hole: usize) -> Option<&Flash> {
        self.effects.front()?.flashes.get(&hole)
    }

    /// A heading for the aimed hole, then what behaviours have to say about a swing at it.
    pub(super) fn note(&self) -> Vec<String> {
        let Some(hole) = self.aim.filter(|_| !self.has_effect() && !self.is_replay) else {
            return Vec::new();
        };
        let Some(mole) = &self.board.holes[hole] else {
            return vec![format!("Hole {hole}: empty")];
        };
        let notes = |hole: usize, mole: &Seen, at_neighbour| {
            let neighbours = self.board.standing_beside(hole).map(|(hole, _)| hole).collect();
            mole.kind.notes(&Aim { at_neighbour, neighbours }).collect::<Vec<_>>()
        };
        let mut lines = vec![format!("Hole {hole}: {} {}", mole.kind, worth(mole.points))];
        for (next, neighbour) in self.board.standing_beside(hole) {
            let notes = notes(next, neighbour, true).into_iter();
            lines.extend(notes.map(|note| format!("{} at {next} {note}", neighbour.kind)));
        }
        lines.extend(notes(hole, mole, false));
        lines
    }
}
