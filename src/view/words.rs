//! Phrases that more than one view uses.

use crate::{
    Progress,
    analysis::{Review, ReviewedTurn},
    game::{Board, KindSummary, Move, Seed},
    text::count,
};

/// A figure for a header, and what it has to reach if that ends the game.
pub struct Counter {
    pub label: &'static str,
    pub value: i128,
    pub target: Option<i64>,
}

/// The turn, the points, and whatever else the end condition counts.
pub fn counters(board: &Board, turn: u64) -> Vec<Counter> {
    let mut counters = vec![
        Counter { label: Progress::TURN, value: turn.into(), target: None },
        Counter { label: Progress::POINTS, value: board.points.into(), target: None },
    ];
    if let Some(Progress { label, done, target }) = board.progress {
        match counters.iter_mut().find(|counter| counter.label == label) {
            Some(counter) => counter.target = Some(target),
            None => counters.push(Counter { label, value: done.into(), target: Some(target) }),
        }
    }
    counters
}

/// The size of the ring and how the game ends.
pub fn setting(board: &Board) -> String {
    let ring =
        format!("{} in a ring, from 0 to {}.", count(board.holes.len(), "hole"), board.last_hole());
    let end = match board.progress {
        None => return ring,
        Some(Progress { label: Progress::TURN, target, .. }) => {
            format!("after {}", count(target, "turn"))
        }
        Some(Progress { label: Progress::POINTS, target, .. }) => {
            format!("at {}", count(target, "point"))
        }
        Some(Progress { label, target, .. }) => format!("at {target} {}", label.to_lowercase()),
    };
    format!("{ring} The game ends {end}.")
}

/// `2 points, up for 2 turns; dodges 50% of hits`
pub fn traits(KindSummary { kind, worth, .. }: &KindSummary) -> String {
    let mut text = count(worth.end(), "point");
    if worth.start() != worth.end() {
        text = format!("{} to {text}", worth.start());
    }
    if kind.hit_points() > 1 {
        text += &format!(", {} hit points", kind.hit_points());
    }
    text += &format!(", up for {}", count(kind.active_turns(), "turn"));
    kind.descriptions().fold(text, |text, trick| format!("{text}; {trick}"))
}

pub fn moves_allowed(last_hole: usize) -> String {
    format!("a hole from 0 to {last_hole}, w to wait, h for a hint, ? for help or q to quit")
}

/// All that a player of a line view needs to know.
pub fn briefing(board: &Board) -> String {
    let kinds = board.kinds();
    let kinds = kinds.iter().map(|kind| format!("{} {}: {}.", kind.count, kind.kind, traits(kind)));
    let aim = "Swing once a turn. Knocking a mole out scores its points.".into();
    [setting(board), aim].into_iter().chain(kinds).collect::<Vec<_>>().join("\n")
}

/// The line that stays in the shell after a game that has ended at `board`.
pub fn finished(name: &str, seed: Seed, board: &Board) -> String {
    let (points, turns) = (count(board.points, "point"), count(board.turns_played(), "turn"));
    format!("{name} is over: {points} in {turns}. Seed {seed}.")
}

/// The line that stays in the shell after a game that was left at `board`.
pub fn left(name: &str, seed: Seed, board: &Board, resume: Option<String>) -> String {
    let points = count(board.points, "point");
    let resume = resume.map(|command| format!(" Saved: `{command}` goes on.")).unwrap_or_default();
    format!("Left {name} at turn {} with {points}. Seed {seed}.{resume}", board.turn)
}

/// `19 = 21.92 par - 1.22 luck - 1.70 mistakes`, rounded so that it adds up as shown.
pub fn split(review: &Review) -> String {
    let [par, mistakes] = [review.par, review.mistakes].map(|x| (x * 100.0).round() / 100.0);
    let luck = review.points as f64 - par + mistakes;
    let sign = if luck < -0.001 { '-' } else { '+' };
    format!(
        "{} = {par:.2} par {sign} {:.2} luck - {mistakes:.2} mistakes",
        review.points,
        luck.abs()
    )
}

/// `Turn 7: whacked 3; better: wait (cost 0.85)`
pub fn verdict(turn: &ReviewedTurn) -> String {
    let (played, better) =
        (phrase(turn.played, "whacked", "waited"), phrase(turn.best, "whack", "wait"));
    if turn.is_mistake() {
        format!("Turn {}: {played}; better: {better} (cost {:.2})", turn.turn, turn.cost)
    } else {
        format!("Turn {}: {played}, a best move (cost 0.00)", turn.turn)
    }
}

fn phrase(swing: Move, whack: &str, wait: &str) -> String {
    swing.map_or_else(|| wait.into(), |hole| format!("{whack} {hole}"))
}
