//! What a screen that shows a game remembers: the board, the effects still to play, the aim and the log.

use std::collections::{BTreeMap, VecDeque};

use super::widgets::worth;
use crate::{
    Board,
    events::Flash,
    game::{Moment, Move, Preview, Previews, ShownEvent},
    text::printable,
    view::{Best, Frame, Setting, looks::Looks, words},
};

/// The turns that the log remembers.
const LOG_LENGTH: usize = 8;
/// The links of a chain that are shown one by one. The last takes in the rest.
const MOST_LINKS: usize = 8;

#[derive(Clone)]
pub struct GameView {
    pub setting: Setting,
    pub looks: Looks,
    /// The latest board. See [`shown`](Self::shown).
    pub board: Board,
    effects: VecDeque<Effect>,
    /// What happened, by turn.
    pub log: VecDeque<(u64, String)>,
    /// The move that Enter would make.
    pub aim: Move,
    /// The moves on the latest board that have been tried so far.
    pub previews: Previews,
    /// Words on the rims of some holes.
    pub tags: BTreeMap<usize, String>,
    /// The digits of a hole's number so far.
    pub typed: String,
    /// A hint or a refusal, until the next move.
    pub notice: Option<String>,
    pub best: Option<Best>,
    /// In a round of a run: what comes after it.
    pub outlook: Option<String>,
    /// A word beside the seed, such as `unsaved`.
    pub flag: Option<&'static str>,
    /// Whether the result page has been turned to its figures.
    pub shows_figures: bool,
}

/// An earlier board, held for a moment to show what happened on it.
#[derive(Clone)]
struct Effect {
    board: Board,
    flashes: BTreeMap<usize, Flash>,
    /// In a chain, the points of its links so far.
    total: Option<i64>,
}

impl GameView {
    pub fn new(setting: Setting, board: Board) -> Self {
        Self {
            looks: Looks::of(&setting.kinds),
            setting,
            board,
            effects: VecDeque::new(),
            log: VecDeque::new(),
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

    pub fn show(&mut self, frame: Frame) {
        let Frame { moment, board, events, .. } = &frame;
        if let Moment::Swing(swing) = moment {
            self.aim = swing.or(self.aim).or(Some(0));
        } else if *moment == Moment::Turn {
            // After an undo, what has been taken back is forgotten.
            self.log.retain(|&(turn, _)| turn < board.turn);
            self.previews.clear();
            self.board = board.clone();
        }
        self.tell(&frame);
        self.add_effects(board, events, *moment);
        if board.is_over {
            self.board = frame.board;
        }
    }

    /// Adds what happened in `frame` to the log, but for what the board shows anyway.
    pub fn tell(&mut self, Frame { moment, board, events, .. }: &Frame) {
        let news = || events.iter().filter(|event| event.flash.is_some());
        if *moment == Moment::Swing(None) {
            self.record("You wait.");
        } else if news().next().is_some() {
            self.record(&words::story(news().map(|event| event.text.as_str())));
        }
        if matches!(moment, Moment::Swing(_)) && news().any(|event| event.link > 1) {
            let total = worth(board.points.saturating_sub(self.board.points));
            self.record(&format!("In all: {}.", total.content));
        }
    }

    /// One effect for each link of a chain. Until its link comes, a hole stays as it was.
    fn add_effects(&mut self, after: &Board, events: &[ShownEvent], moment: Moment) {
        let seen: Vec<_> =
            events.iter().filter(|event| event.hole.is_some() && event.flash.is_some()).collect();
        let link = |event: &ShownEvent| event.link.min(MOST_LINKS);
        let links: Vec<_> = seen.chunk_by(|a, b| link(a) == link(b)).collect();
        let is_chain = matches!(moment, Moment::Swing(_)) && links.len() > 1;
        let (before, mut points) = (&self.board, self.board.points);
        for (index, link) in links.iter().enumerate() {
            // The model has counted on, but this is still the old turn to the player.
            let mut board = Board { turn: before.turn, is_over: false, ..after.clone() };
            let is_last = index + 1 == links.len();
            points = link.iter().map(|event| event.scored).fold(points, i64::saturating_add);
            if is_chain && !is_last {
                let so_far =
                    || links[..=index].iter().copied().flatten().filter_map(|event| event.hole);
                board = Board { points, ..before.clone() };
                so_far().for_each(|hole| board.holes[hole].clone_from(&after.holes[hole]));
            }
            let flashes = link.iter().filter_map(|event| event.hole.zip(event.flash.clone()));
            let total = is_chain.then(|| board.points.saturating_sub(before.points));
            self.effects.push_back(Effect { flashes: flashes.collect(), board, total });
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
    pub fn tag(&self) -> String {
        let Setting { game, origin, .. } = &self.setting;
        let what = match (game.puzzle(), origin.daily) {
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
        self.effects.front()?.flashes.get(&hole)
    }

    /// In a chain that is playing, the points of its links so far.
    pub fn chain_total(&self) -> Option<i64> {
        self.effects.front()?.total
    }

    /// Previews are of the latest board, so there are none while an effect hides it.
    pub fn preview_of(&self, swing: Move) -> Option<&Preview> {
        self.previews.get(&swing).filter(|_| !self.has_effect())
    }

    /// Whether a list of holes, which leaves out those with nothing to show, has `hole`.
    pub fn is_listed(&self, hole: usize) -> bool {
        let board = self.shown();
        board.holes[hole].is_some()
            || board.marks_at(hole).next().is_some()
            || self.flash_at(hole).is_some()
    }

    /// What decides a move at `hole` besides its mole's figures, such as a block that is used up.
    pub fn states_at(&self, hole: usize) -> Vec<String> {
        self.shown().marks_at(hole).map(|mark| printable(&mark.to_string())).collect()
    }
}

/// The game's counters, a changed hammer and the like.
pub fn game_states(board: &Board) -> Vec<String> {
    board.shown_marks().map(|mark| printable(&mark.to_string())).collect()
}
