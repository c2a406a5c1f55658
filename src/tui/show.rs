//! The show that follows a move: earlier boards, each held for a moment, while the score counts up.
//!
//! The model has played the whole turn before the show starts, so skipping it changes nothing.

use std::{
    collections::{BTreeMap, VecDeque},
    time::Duration,
};

use crate::{
    Board, Colour, Progress,
    events::Flash,
    game::{Moment, ShownEvent, Source},
    view::{Frame, numbers},
};

/// How long the first link of a chain is shown.
const FIRST_LINK: Duration = Duration::from_millis(300);
/// After this many links a chain runs twice as fast, after twice as many three times, and so on.
const LINKS_TO_SPEED_UP: u32 = 6;
/// Nobody can see a shorter picture, so quicker links share one.
const SHORTEST_PICTURE: Duration = Duration::from_millis(40);
/// How long the total of a chain stays in sight.
const TOTAL: Duration = Duration::from_millis(700);

/// The parts of the turn that are still to be shown, starting with the one on screen.
#[derive(Clone, Default)]
pub struct Show(VecDeque<Act>);

/// What is on screen at one moment of a show.
#[derive(Clone)]
pub struct Picture {
    pub board: Board,
    pub moment: Moment,
    /// What is happening, by hole.
    pub flashes: BTreeMap<usize, Flash>,
    /// The events that are paying at this moment.
    pub payments: Vec<ShownEvent>,
    /// What has been paid so far by the abilities of each source, and under `None` by knockouts.
    pub paid: BTreeMap<Option<Source>, i128>,
    /// Whether this is one of several pictures of the same part of the turn.
    pub is_chain: bool,
}

/// One part of a turn: its start, the swing or its end.
#[derive(Clone)]
struct Act {
    picture: Picture,
    /// How long the picture is shown.
    time: Duration,
    /// The events of each picture that is still to come, with its time.
    to_come: VecDeque<(Vec<ShownEvent>, Duration)>,
    /// The board once all the events have happened.
    after: Board,
}

impl Show {
    /// Adds the events of `frame`, which happened on the board `before`.
    pub fn add(&mut self, before: &Board, Frame { moment, board, events, .. }: &Frame) {
        let to_come = pace(events);
        if to_come.is_empty() {
            return;
        }
        // What happens as a turn starts, happens to the moles that have just popped up.
        let mut first = if *moment == Moment::Turn { board } else { before }.clone();
        set_points(&mut first, before.points);
        let picture = Picture { is_chain: to_come.len() > 1, ..Picture::of(first, *moment) };
        let mut act = Act { picture, time: Duration::ZERO, to_come, after: board.clone() };
        act.advance();
        self.0.push_back(act);
    }

    pub fn picture(&self) -> Option<&Picture> {
        self.0.front().map(|act| &act.picture)
    }

    /// How long the picture on screen is to stay, if there is one.
    pub fn time(&self) -> Option<Duration> {
        self.0.front().map(|act| act.time)
    }

    pub fn advance(&mut self) {
        if self.0.front_mut().is_some_and(|act| !act.advance()) {
            self.0.pop_front();
        }
    }

    pub fn skip(&mut self) {
        self.0.clear();
    }
}

impl Act {
    /// Goes on to the next picture, and returns whether there was one.
    fn advance(&mut self) -> bool {
        let Some((events, time)) = self.to_come.pop_front() else { return false };
        let (picture, is_last) = (&mut self.picture, self.to_come.is_empty());
        picture.take_in(&events);
        for (event, hole) in events.iter().filter_map(|event| Some((event, event.hole?))) {
            // A mole does not fall before its own link has come, and is seen while it acts.
            let mole = self.after.holes[hole].as_ref();
            if mole.is_some_and(|mole| !mole.is_knocked_out || event.is_knockout) {
                picture.board.holes[hole] = mole.cloned();
            }
        }
        if is_last && matches!(picture.moment, Moment::Swing(_)) {
            picture.board = self.after.clone();
        } else if is_last {
            set_points(&mut picture.board, self.after.points);
        }
        let has_total = is_last && picture.is_chain && !picture.paid.is_empty();
        self.time = if has_total { TOTAL } else { time };
        true
    }
}

impl Picture {
    fn of(board: Board, moment: Moment) -> Self {
        let (flashes, payments, paid) = Default::default();
        Self { board, moment, flashes, payments, paid, is_chain: false }
    }

    /// The picture that stays when a round has ended: the board of the last `swing`, with the score
    /// of the turn's `end`, and on each hole what its mole paid.
    pub fn of_last_turn(swing: &Frame, end: &Frame) -> Self {
        let mut picture = Self::of(swing.board.clone(), swing.moment);
        let events = [&swing.events[..], &end.events].concat();
        picture.take_in(&events);
        set_points(&mut picture.board, end.board.points);
        let mut by_hole = BTreeMap::<usize, i64>::new();
        for (event, hole) in events.iter().filter_map(|event| Some((event, paying_hole(event)?))) {
            let points = by_hole.entry(hole).or_default();
            *points = points.saturating_add(event.scored);
        }
        let flash = |(hole, points)| (hole, flash_of_points(points, ' '));
        Self { flashes: by_hole.into_iter().map(flash).collect(), payments: Vec::new(), ..picture }
    }

    /// All that has been paid so far.
    pub fn total(&self) -> i64 {
        self.paid.values().sum::<i128>().clamp(i64::MIN.into(), i64::MAX.into()) as i64
    }

    /// Whether the mole in `hole` is paying at this moment.
    pub fn is_paying_at(&self, hole: usize) -> bool {
        self.payments.iter().any(|event| paying_hole(event) == Some(hole))
    }

    /// Makes `events` the ones that are happening, and counts their points.
    fn take_in(&mut self, events: &[ShownEvent]) {
        self.payments = events.iter().filter(|event| event.scored != 0).cloned().collect();
        for event in &self.payments {
            let payer = (!event.is_knockout).then(|| event.source.clone());
            *self.paid.entry(payer).or_default() += i128::from(event.scored);
            let points = self.board.points.saturating_add(event.scored);
            set_points(&mut self.board, points);
        }
        let flash = |event: &ShownEvent| match is_payment_by_ability(event) {
            // A perk that pays lights up in the legend, and not on the mole that set it off.
            true => Some((paying_hole(event)?, flash_of_points(event.scored, '$'))),
            false => event.hole.zip(event.flash.clone()),
        };
        self.flashes = events.iter().filter_map(flash).collect();
    }
}

/// Groups `events` into pictures, each with its time. A picture has one link of a chain, or one
/// payment by an ability. Each is quicker than the one before, so a chain of any length is shown
/// to its end within seconds.
fn pace(events: &[ShownEvent]) -> VecDeque<(Vec<ShownEvent>, Duration)> {
    let is_seen =
        |event: &&ShownEvent| event.scored != 0 || event.hole.and(event.flash.as_ref()).is_some();
    let seen = Vec::from_iter(events.iter().filter(is_seen).cloned());
    let links = seen.chunk_by(|one, next| {
        one.link == next.link && !is_payment_by_ability(one) && !is_payment_by_ability(next)
    });
    let mut pictures = VecDeque::<(Vec<_>, Duration)>::new();
    for (link, number) in links.zip(0..) {
        let time = FIRST_LINK * LINKS_TO_SPEED_UP / (LINKS_TO_SPEED_UP + number);
        match pictures.back_mut().filter(|(_, so_far)| *so_far < SHORTEST_PICTURE) {
            Some((events, so_far)) => {
                events.extend_from_slice(link);
                *so_far += time;
            }
            None => pictures.push_back((link.into(), time)),
        }
    }
    pictures
}

fn is_payment_by_ability(event: &ShownEvent) -> bool {
    event.scored != 0 && !event.is_knockout
}

/// The hole of the mole that pays in `event`, if a mole pays and its hole is no secret.
fn paying_hole(event: &ShownEvent) -> Option<usize> {
    event.hole.filter(|_| event.scored != 0 && !matches!(event.source, Source::Perk(_)))
}

fn flash_of_points(points: i64, spark: char) -> Flash {
    let colour = if points < 0 { Colour::Red } else { Colour::Yellow };
    Flash::new(numbers::signed_short(points), spark, colour)
}

/// Changes the score of `board`, and with it the progress toward a goal of points.
fn set_points(board: &mut Board, points: i64) {
    board.points = points;
    if let Some(progress) = board.progress.as_mut().filter(|it| it.label == Progress::POINTS) {
        progress.done = points;
    }
}
