//! Phrases about a game and its board that more than one view uses.

pub use super::forecast::{afterwards, at_turn_end, causes, odds, percent, preview};
use super::{Rule, frame::Setting};
use crate::{
    Board, Game, Progress, Rank,
    abilities::Perk,
    game::{Definition, EndTarget, GameOrRun, KindSummary},
    text::{self, count},
};

/// A figure for a header, with the target at which it ends the game, if it has one.
pub struct HeaderFigure {
    pub label: &'static str,
    pub value: i128,
    pub target: Option<i64>,
}

/// The turn, the points, and whatever else the end condition counts.
pub fn counters(game: &Game, board: &Board, turn: u64) -> Vec<HeaderFigure> {
    let limit = board.turn_limit.or(game.turn_limit()).map(u64::cast_signed);
    let mut counters = vec![
        HeaderFigure { label: Progress::TURN, value: turn.into(), target: limit },
        HeaderFigure { label: Progress::POINTS, value: board.points.into(), target: None },
    ];
    if let Some(Progress { label, done, target }) = board.progress {
        match counters.iter_mut().find(|counter| counter.label == label) {
            Some(counter) => counter.target = Some(target),
            None => counters.push(HeaderFigure { label, value: done.into(), target: Some(target) }),
        }
    }
    counters
}

/// What the game counts toward, other than turns.
pub fn target(board: &Board) -> Option<Progress> {
    board.progress.filter(|progress| progress.label != Progress::TURN)
}

/// `15 points`, `1 knockout`
pub fn amount(number: i64, label: &str) -> String {
    let label = label.to_lowercase();
    label.strip_suffix('s').map_or(format!("{number} {label}"), |noun| count(number, noun))
}

/// The size of the ring and how the game ends.
pub fn setting(game: &Game, board: &Board) -> String {
    let holes = board.holes.len();
    let ring = format!("{} in a ring, from 0 to {}.", count(holes, "hole"), board.last_hole());
    let sum = match game.end().and_then(|end| end.target) {
        Some(EndTarget::ThreeNPlusOne) if holes.is_multiple_of(2) => {
            format!(" ({holes} is even: {holes}/2)")
        }
        Some(EndTarget::ThreeNPlusOne) => format!(" ({holes} is odd: 3*{holes}+1)"),
        _ => String::new(),
    };
    let target = target(board).map(|progress| amount(progress.target, progress.label) + &sum);
    match (target, board.turn_limit.or(game.turn_limit()).map(|turns| count(turns, "turn"))) {
        (None, None) => ring,
        (None, Some(turns)) => format!("{ring} The game ends after {turns}."),
        (Some(target), None) => format!("{ring} The game ends at {target}: the sooner the better."),
        (Some(target), Some(turns)) => format!("{ring} To win, reach {target} within {turns}."),
    }
}

/// `20 turns`, `goal 15` or `9 rounds`
pub fn length(whole: &GameOrRun) -> String {
    match whole {
        GameOrRun::Game(game) => game.end().map(|end| end.to_string()).unwrap_or_default(),
        GameOrRun::Run(run) => count(run.rules.rounds().count(), "round"),
    }
}

/// `Bronze at 18 points, Silver at 22, Gold at 26.`
pub fn medals(game: &Definition) -> Option<String> {
    let [bronze, silver, gold] = game.medals?.0;
    let (by, noun) = if game.end.target.is_some() { ("in", "turn") } else { ("at", "point") };
    Some(format!("Bronze {by} {}, Silver {by} {silver}, Gold {by} {gold}.", count(bronze, noun)))
}

/// `Silver at 22`, `Gold by turn 12`
pub fn next_medal(game: &Game, board: &Board) -> Option<String> {
    let has_target = game.end()?.target.is_some();
    let (medal, figure) = game.definition()?.next_medal(board)?;
    Some(format!("{medal} {} {figure}", if has_target { "by turn" } else { "at" }))
}

/// A kind's figures and its rule: `2 points, up for 2 turns; dodges 50% of hits`
pub fn traits(summary: &KindSummary) -> String {
    figures_and(Some(summary), Rule::of_kind(summary.kind).plain())
}

/// The [`traits`] for a page of help: at each rank that is in play, and with the exact rule after
/// a description.
pub fn traits_in_full(summary: &KindSummary, setting: &Setting) -> String {
    let at_rank = |(rank, rule): (Option<Rank>, Rule)| match rank {
        Some(Rank(rank)) => format!("at rank {rank}: {}", rule.in_full()),
        None => rule.in_full(),
    };
    let rules = Vec::from_iter(Rule::by_rank(summary.kind, setting).into_iter().map(at_rank));
    figures_and(Some(summary), rules.join("; "))
}

/// `rule` after the figures of the kind that it belongs to. A perk has no figures.
pub(super) fn figures_and(summary: Option<&KindSummary>, rule: String) -> String {
    let Some(KindSummary { kind, worth, .. }) = summary else { return rule };
    let mut text = count(worth.end(), "point");
    if worth.start() != worth.end() {
        text = format!("{} to {text}", worth.start());
    }
    if kind.hit_points() > 1 {
        text += &format!(", {} hit points", kind.hit_points());
    }
    text += &format!(", up for {}", count(kind.active_turns(), "turn"));
    if rule.is_empty() { text } else { format!("{text}; {rule}") }
}

/// A perk's name and its rule: `Venom: when a turn ends, ...`
pub fn perk(perk: &Perk) -> String {
    format!("{}: {}", text::printable(&perk.to_string()), Rule::of_perk(perk).plain())
}

/// A perk's name and its description, followed by its exact rule.
pub fn perk_in_full(perk: &Perk) -> String {
    format!("{}: {}", text::printable(&perk.to_string()), Rule::of_perk(perk).in_full())
}

pub fn moves_allowed(setting: &Setting, board: &Board) -> String {
    let puzzle = if setting.game.has_undo() { " u to undo, r to restart," } else { "" };
    format!(
        "a hole from 0 to {}, w to wait, p and a move to preview it, h for a hint,{puzzle} ? for \
         help or q to quit",
        board.last_hole()
    )
}

/// The line that says what to do, in a game with a set start.
pub fn task(game: &Game) -> Option<&str> {
    let game = game.definition().filter(|game| game.start.is_some())?;
    Some(game.description.as_str()).filter(|task| !task.is_empty())
}

/// All that a player of a line view needs to know.
pub fn briefing(whole @ Setting { game, kinds, .. }: &Setting, board: &Board) -> String {
    let kinds = board.kinds(kinds);
    let kinds = kinds.iter().map(|summary| match summary.count {
        0 => {
            format!("{}, which others turn into: {}.", summary.kind, traits_in_full(summary, whole))
        }
        moles => format!("{moles} {}: {}.", summary.kind, traits_in_full(summary, whole)),
    });
    let aim = "Swing once a turn. Knocking a mole out scores its points.".into();
    let lines = [setting(game, board), aim]
        .into_iter()
        .chain(game.definition().and_then(medals))
        .chain(kinds)
        .chain(board.perks().iter().map(|perk| format!("Perk: {}.", perk_in_full(perk))));
    lines.chain(task(game).map(|task| format!("{task}."))).collect::<Vec<_>>().join("\n")
}
