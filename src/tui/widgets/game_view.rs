//! What the game screen remembers: the board, the effects still to play, the aim and the log.

use std::collections::{BTreeMap, VecDeque};

use super::card::worth;
use crate::{
    Board,
    events::Flash,
    game::{Moment, Preview, Previews, ShownEvent},
    view::{Best, Frame, Setting, looks::Looks, words},
};

/// The turns that the log remembers.
const LOG_LENGTH: usize = 8;
/// The links of a chain that are shown one by one. The last takes in the rest.
const MOST_LINKS: usize = 8;

pub struct GameView {
    pub setting: Setting,
    pub(super) looks: Looks,
    /// The latest board. See [`shown`](Self::shown).
    pub board: Board,
    effects: VecDeque<Effect>,
    /// What happened, by turn.
    pub(super) log: VecDeque<(u64, String)>,
    pub aim: Option<usize>,
    /// Of swings on the latest board.
    pub previews: Previews,
    /// Words on the rims of some holes.
    pub tags: Vec<(usize, &'static str)>,
    /// The digits of a hole's number so far.
    pub typed: String,
    /// A hint or a refusal, until the next move.
    pub notice: Option<String>,
    pub best: Option<Best>,
    /// A word beside the seed, such as `unsaved`.
    pub flag: Option<&'static str>,
}

/// An earlier board, held for a moment to show what happened on it.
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
            tags: Vec::new(),
            typed: String::new(),
            notice: None,
            best: None,
            flag: None,
        }
    }

    pub fn show(&mut self, frame: Frame) {
        let Frame { moment, board, events } = &frame;
        if let Moment::Swing(swing) = moment {
            self.aim = swing.or(self.aim);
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
    pub fn tell(&mut self, Frame { moment, board, events }: &Frame) {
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

    /// Whether there is a swing on show that has not been previewed.
    pub fn lacks_previews(&self) -> bool {
        let is_unknown = |hole: usize| {
            self.board.holes[hole].is_some() && !self.previews.contains_key(&Some(hole))
        };
        let is_on_show = !self.has_effect() && !self.board.is_over;
        is_on_show && (self.previews.is_empty() || self.aim.is_some_and(is_unknown))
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
    pub(super) fn tag(&self) -> String {
        let Setting { game, origin, .. } = &self.setting;
        let what = match (game.puzzle(), origin.daily) {
            (Some(number), _) => format!("puzzle {number}"),
            (_, Some(daily)) if daily.is_practice => format!("daily {}, practice", daily.date),
            (_, Some(daily)) => format!("daily {}", daily.date),
            _ => format!("seed {}", origin.seed),
        };
        self.flag.map_or(what.clone(), |flag| format!("{flag}, {what}"))
    }

    pub(super) fn flash_at(&self, hole: usize) -> Option<&Flash> {
        self.effects.front()?.flashes.get(&hole)
    }

    /// They are of the latest board, which an effect hides.
    pub(super) fn preview_of(&self, hole: usize) -> Option<&Preview> {
        self.previews.get(&Some(hole)).filter(|_| !self.has_effect())
    }

    /// A heading for the aimed hole, what a swing at it would score, and what behaviours add.
    pub(super) fn note(&self) -> Vec<String> {
        if let Some(Effect { total, .. }) = self.effects.front() {
            return Vec::from_iter(total.map(|total| format!("Chain: {}", worth(total).content)));
        }
        let Some(hole) = self.aim else { return Vec::new() };
        let Some(mole) = &self.board.holes[hole] else {
            return vec![format!("Hole {hole}: empty")];
        };
        let mut lines = vec![format!("Hole {hole}: {} {}", mole.kind, worth(mole.points))];
        if let Some(preview) = self.preview_of(hole) {
            let harmless = if preview.can_hurt { "" } else { ", no harm" };
            lines.push(format!("Swing: {}{harmless}", words::odds(&preview.odds)));
            let others = preview.fates.keys().filter(|&&other| other != hole).map(usize::to_string);
            let reach = others.reduce(|list, next| format!("{list}, {next}"));
            lines.extend(words::afterwards(preview));
            lines.extend(reach.map(|holes| format!("it reaches {holes}")));
            lines.extend(preview.notes.iter().cloned());
        }
        lines
    }
}
