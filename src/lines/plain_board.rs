//! A board in sentences, as the plain view reads it out.

use crate::{
    Board, MoleView, Rank,
    game::{Odds, Previews, Receipt, SwingMark},
    model::abilities::Mark,
    text::{count, printable},
    view::{Setting, receipt, words},
};

/// `Turn 3 of 20. Points 4.`
pub fn status(setting: &Setting, board: &Board) -> String {
    let sentence = |counter: words::HeaderFigure| {
        let target = counter.target.map(|target| format!(" of {target}")).unwrap_or_default();
        format!("{} {}{target}.", counter.label, counter.value)
    };
    let counters = words::counters(&setting.game, board, board.turn).into_iter().map(sentence);
    let medal = words::next_medal(&setting.game, board).map(|medal| medal + ".");
    let marks = in_words(board.shown_marks()).map(|marks| format!("Now: {marks}."));
    let is_goal_met = words::target(board).is_some_and(|goal| goal.done >= goal.target);
    let caution = is_goal_met.then(|| "The goal counts at the end of the turn.".into());
    counters.chain(caution).chain(medal).chain(marks).collect::<Vec<_>>().join(" ")
}

/// `pot 3, hammer 2`
fn in_words<'a>(marks: impl IntoIterator<Item = &'a Mark>) -> Option<String> {
    let marks: Vec<_> = marks.into_iter().map(Mark::to_string).collect();
    (!marks.is_empty()).then(|| printable(&marks.join(", ")))
}

/// A line for each hole that has something to tell of, then the hidden moles, and then the wait.
pub fn holes(board: &Board, previews: &Previews) -> Vec<String> {
    let line = |(hole, mole): (usize, &Option<MoleView>)| {
        let marks = in_words(board.marks_at(hole)).map(|marks| format!(", {marks}"));
        let swing = swing(board, hole, previews);
        let has_news = mole.is_some() || marks.is_some() || swing.is_some();
        let mole = mole.as_ref().map_or("empty".into(), |mole| sight(board, mole));
        let [marks, swing] = [marks, swing].map(Option::unwrap_or_default);
        has_news.then(|| format!("  Hole {hole}: {mole}{marks}.{swing}"))
    };
    let nobody = board.up().next().is_none().then(|| "Nobody is up.".into());
    let lines = board.holes.iter().enumerate().filter_map(line);
    nobody.into_iter().chain(lines).chain(hidden(board)).chain(wait(previews)).collect()
}

/// With seats, every hidden mole and its hole: `Underground: Rich at 2, 3 points.` Without seats,
/// only the moles whose worth the rules alone do not tell: `Hidden: Rich, 3 points.`
fn hidden(board: &Board) -> Option<String> {
    let (heading, moles): (_, Vec<_>) = match board.has_seats {
        true => ("Underground", board.hidden.iter().collect()),
        false => ("Hidden", board.hidden_with_changed_worth().collect()),
    };
    let describe = |mole: &MoleView| {
        let hole = mole.underground_at.map(|hole| format!(" at {hole}")).unwrap_or_default();
        format!("{}{hole}, {}", name(mole), count(mole.points, "point"))
    };
    let moles: Vec<_> = moles.into_iter().map(describe).collect();
    (!moles.is_empty()).then(|| format!("  {heading}: {}.", moles.join("; ")))
}

/// `Miner`, or `Miner of rank 2` for a mole that has been trained.
fn name(mole: &MoleView) -> String {
    match mole.rank == Rank::default() {
        true => mole.kind.to_string(),
        false => format!("{} of rank {}", mole.kind, mole.rank.0),
    }
}

fn sight(board: &Board, mole: &MoleView) -> String {
    if mole.is_knocked_out {
        return format!("{}, knocked out", name(mole));
    }
    let mut parts = vec![format!("{}{}", if board.is_new(mole) { "new " } else { "" }, name(mole))];
    parts.push(count(mole.points, "point"));
    parts.extend(
        (mole.kind.hit_points().max(mole.hit_points) > 1)
            .then(|| count(mole.hit_points, "hit point")),
    );
    parts.push(format!("{} left", count(mole.turns_left, "turn")));
    parts.join(", ")
}

/// What a swing at `hole` does, where that is not just to score its mole's own worth.
fn swing(board: &Board, hole: usize, previews: &Previews) -> Option<String> {
    let points = previews.get(&Some(hole)).map(|swing| points(&swing.odds, swing.receipt.as_ref()));
    let points = points.unwrap_or_default();
    let fact = match SwingMark::at(board, hole, previews)? {
        SwingMark::Usual => return None,
        SwingMark::Untried => "has not been tried: p previews it".into(),
        SwingMark::Wounds => "only wounds it".into(),
        SwingMark::Harmless => "would not hurt it".into(),
        SwingMark::HarmlessBut(_) => format!("would not hurt it, and scores {points}"),
        SwingMark::Total(_) | SwingMark::Gamble | SwingMark::Average(_) => {
            format!("scores {points}")
        }
    };
    Some(format!(" A swing {fact}."))
}

/// What the end of the turn scores if the player waits, unless that is sure to be nothing.
fn wait(previews: &Previews) -> Option<String> {
    let end = &previews.get(&None).filter(|wait| wait.end.odds.sure() != Some(0))?.end;
    Some(format!(
        "  If you wait, the end of the turn scores {}.",
        points(&end.odds, end.receipt.as_ref())
    ))
}

/// `50% +2, 50% 0`, or with a receipt `+9: Moles 4 + Keg 5 = 9`.
fn points(odds: &Odds, receipt: Option<&Receipt>) -> String {
    match receipt.filter(|receipt| !receipt.is_empty()) {
        Some(receipt) => format!("{}: {}", words::odds(odds), receipt::sum(receipt)),
        None => words::odds(odds),
    }
}
