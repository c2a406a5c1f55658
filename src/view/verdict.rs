//! Phrases about how a game went.

use super::{
    frame::{Best, Ending, Setting},
    words::{self, amount},
};
use crate::{
    Board, Progress,
    coach::{Review, ReviewedTurn},
    game::{GameResult, Move, Unit, daily::Streak},
    recording::{Origin, Recording},
    text::count,
};

/// For a good move, a mistake and a blunder. They differ in shape, for those who can't tell the colours.
pub const MARKS: [char; 3] = ['🟩', '🟡', '❌'];
pub const ASCII_MARKS: [char; 3] = ['+', '~', 'x'];

/// The result in the game's own terms: `22 knockouts in 26 turns`.
pub fn score(board: &Board) -> String {
    let reached = match words::target(board) {
        Some(Progress { label, done, target, .. }) if done < target => {
            format!("{done} of {}", amount(target, label))
        }
        Some(Progress { label, done, .. }) => amount(done, label),
        None => count(board.points, "point"),
    };
    format!("{reached} in {}", count(board.turns_played(), "turn"))
}

/// `You won: 22 knockouts in 26 turns`
pub fn headline(ending: Ending) -> String {
    let opening = match (ending.result().won, ending.setting.game.puzzle()) {
        (None, _) => "Game over",
        (Some(true), None) => "You won",
        (Some(false), None) => "You lost",
        (Some(true), Some(_)) => "Solved",
        (Some(false), Some(_)) => "Not solved",
    };
    format!("{opening}: {}", score(ending.board))
}

/// `Silver medal! Gold takes 26 points.`
pub fn medal(ending: Ending) -> Option<String> {
    if ending.setting.practice.is_some() {
        return Some("Practice counts for no score.".into());
    }
    let (result, medals) = (ending.result(), ending.setting.game.medals()?);
    let earned = medals.earned(result);
    let next = medals.each().find(|&(medal, _)| Some(medal) > earned);
    let next = next.map(|(medal, figure)| match result.won {
        Some(_) => format!(" {medal} takes a win in {}.", count(figure, "turn")),
        None => format!(" {medal} takes {}.", count(figure, "point")),
    });
    let earned = earned.map_or("No medal.".into(), |medal| format!("{medal} medal!"));
    Some(earned + &next.unwrap_or_default())
}

/// `23`, `12 turns` or `a loss`, with a star for a marked game.
pub fn figure(Best { result, is_marked }: Best) -> String {
    let figure = match result {
        GameResult { won: None, points, .. } => points.to_string(),
        GameResult { won: Some(true), turns, rounds: Some(cleared), .. } => {
            format!("{} in {}", count(cleared, "round"), count(turns, "turn"))
        }
        GameResult { won: Some(true), turns, .. } => count(turns, "turn"),
        GameResult { rounds: Some(cleared), .. } => count(cleared, "round"),
        GameResult { won: Some(false), .. } => "a loss".into(),
    };
    figure + if is_marked { "*" } else { "" }
}

/// `23 points in 20 turns`
pub fn totals(GameResult { points, turns, .. }: GameResult) -> String {
    format!("{} in {}", count(points, "point"), count(turns, "turn"))
}

/// What sets a game apart in a list: `Silver, daily 2026-12-25, hints`.
pub fn remarks(recording: &Recording) -> String {
    let round = recording.result.rounds.map(|cleared| format!(" in round {}", cleared + 1));
    let lost =
        (recording.result.won == Some(false)).then(|| format!("lost{}", round.unwrap_or_default()));
    let daily = recording.origin.daily.map(|daily| {
        format!("daily {}{}", daily.date, if daily.is_practice { " for practice" } else { "" })
    });
    let run = recording.run.as_ref();
    let encore = run.filter(|run| run.is_in_encore()).map(super::run::encore);
    let practice = run.filter(|run| run.definition.label.practice).map(|_| "practice".into());
    let facts = [lost, encore, recording.medal().map(|medal| medal.to_string()), daily, practice];
    let marks = recording.marks().into_iter().map(String::from);
    facts.into_iter().flatten().chain(marks).collect::<Vec<_>>().join(", ")
}

/// How the game compares with the best before it, and whether it is better. Practice is compared
/// with the game that it came from.
pub fn comparison(ending: Ending) -> Option<(String, bool)> {
    if let Some(practice) = ending.setting.practice {
        let is_better = ending.result().rank() < practice.original.rank();
        let opening = if is_better { "Better than the game itself" } else { "The game itself" };
        let original = figure(Best { result: practice.original, is_marked: false });
        return Some((format!("{opening}: {original}"), is_better));
    }
    let best = ending.best.filter(|_| !ending.setting.is_puzzle())?;
    Some(against_best(ending.result(), best))
}

/// How `result` compares with the `best` before it, and whether it is better.
pub fn against_best(result: GameResult, best: Best) -> (String, bool) {
    let is_better = result.rank() < best.result.rank();
    let opening = if is_better { "A new best! Before" } else { "Your best" };
    (format!("{opening}: {}", figure(best)), is_better)
}

/// `Streak: 3 days. Your longest: 7 days.`
pub fn streak(Streak { days, longest }: Streak) -> String {
    format!("Streak: {}. Your longest: {}.", count(days, "day"), count(longest, "day"))
}

/// `Accuracy: 87 of 100`, or `Accuracy: 74 of 100, with about 2.5 turns wasted`
pub fn accuracy(review: &Review) -> String {
    let wasted = turns_wasted(review.delay, review.exact).map(|wasted| format!(", with {wasted}"));
    format!("Accuracy: {} of 100{}", review.accuracy, wasted.unwrap_or_default())
}

/// `about 2.5 turns wasted`, for moves that put off a win by `delay` turns.
pub fn turns_wasted(delay: f64, is_exact: bool) -> Option<String> {
    let about = if is_exact { "" } else { "about " };
    (delay > 0.0).then(|| format!("{about}{} wasted", count((delay * 10.0).round() / 10.0, "turn")))
}

/// What there is to say of a game in which no one move stands out as a mistake.
pub fn without_mistakes(review: &Review) -> &'static str {
    match review.delay > 0.0 {
        _ if review.accuracy == 100 => "No move was a mistake!",
        true => "No move was a mistake, but there was a quicker win.",
        false => "No move cost enough to be called a mistake.",
    }
}

/// Where a puzzle went wrong, if it did. The better move would give the answer away.
pub fn slip(ending: Ending) -> Option<String> {
    let turn = ending.review?.turns.iter().find(|turn| turn.is_mistake)?.turn;
    Some(match ending.result().won {
        Some(true) => format!("That took luck: turn {turn} had a surer move."),
        _ => format!("The win slipped away in turn {turn}."),
    })
}

/// `Why whack 3: -1 now, and 6 more by the end than Simple at 5`
pub fn why(turn: &ReviewedTurn) -> Option<String> {
    turn.why.as_ref().map(|why| format!("Why {why}"))
}

/// `19 = 21.92 par - 1.22 luck - 1.70 mistakes`, rounded so that it adds up as shown.
pub fn split(review: &Review) -> String {
    let (result, costs_add) = match review.unit {
        Unit::Points => (review.points.to_string(), false),
        Unit::Turns => (count(review.result, "turn"), true),
        Unit::Wins => (format!("{}%", 100.0 * review.result), false),
    };
    let rounded = |figure: f64| (figure * 100.0).round() / 100.0;
    let mistakes = rounded(review.mistakes);
    let par = match (review.par, review.unit) {
        (None, unit) => return format!("{result}, with {} mistakes", measure(mistakes, unit)),
        (Some(par), Unit::Wins) => f64::from(words::percent(par)) / 100.0,
        (Some(par), _) => rounded(par),
    };
    let luck = review.result - par + if costs_add { -mistakes } else { mistakes };
    let [luck_sign, cost_sign] =
        [luck > -0.001, costs_add].map(|adds| if adds { '+' } else { '-' });
    let [par, luck, mistakes] = [par, luck.abs(), mistakes].map(|x| measure(x, review.unit));
    format!("{result} = {par} par {luck_sign} {luck} luck {cost_sign} {mistakes} mistakes")
}

/// What par is, and whether the split is an estimate.
pub fn on_par(review: &Review) -> &'static str {
    match (review.unit, review.exact) {
        _ if review.par.is_none() => "This game has no par, so its luck is unknown.",
        (Unit::Wins, true) => "These are chances to win. Par is perfect play's.",
        (Unit::Wins, false) => "Estimated chances to win. Par is strong play's.",
        (_, true) => "Par is what perfect play averages.",
        (_, false) => "Estimates. Par is what strong play averages.",
    }
}

fn measure(figure: f64, unit: Unit) -> String {
    match unit {
        Unit::Wins => format!("{:.0}%", 100.0 * figure),
        _ => format!("{figure:.2}"),
    }
}

/// `Turn 7: whacked Rich at 3; better: wait (cost 0.85)`
pub fn turn(turn: &ReviewedTurn, review: &Review) -> String {
    let phrase = |swing: Move, kind: &Option<_>, [whack, wait]: [&str; 2]| match (swing, kind) {
        (None, _) => wait.into(),
        (Some(hole), None) => format!("missed at {hole}"),
        (Some(hole), Some(kind)) => format!("{whack} {kind} at {hole}"),
    };
    let played = phrase(turn.played, &turn.kinds[0], ["whacked", "waited"]);
    let verdict = match (turn.is_mistake, review.exact) {
        (true, _) => format!("; better: {}", phrase(turn.best, &turn.kinds[1], ["whack", "wait"])),
        (false, _) if turn.delay > 0.0 => ", a slower win".into(),
        (false, true) => ", a best move".into(),
        (false, false) => ", a good move".into(),
    };
    let about = if review.exact { "" } else { "about " };
    let cost = match (turn.strands, review.exact) {
        (true, true) => "the race can no longer be won".into(),
        (true, false) => "the race may never be won".into(),
        (false, _) => turns_wasted(turn.delay, review.exact)
            .unwrap_or_else(|| format!("cost {about}{}", measure(turn.cost, review.unit))),
    };
    format!("Turn {}: {played}{verdict} ({cost})", turn.turn)
}

/// `3, wait, 0`
pub fn line(moves: &[Move]) -> String {
    let word = |swing: &Move| swing.map_or("wait".into(), |hole| hole.to_string());
    Vec::from_iter(moves.iter().map(word)).join(", ")
}

/// What the lines to paste have to say of how a daily game was played: `practice`, `with hints`.
pub fn standing(origin: Origin, is_unsaved: bool, had_hints: bool) -> impl Iterator<Item = String> {
    let standing = match (is_unsaved, origin.counted_date()) {
        (true, _) => Some("not saved"),
        (false, None) => Some("practice"),
        (false, Some(_)) => origin.source.mark(),
    };
    standing.into_iter().chain(had_hints.then_some("with hints")).map(String::from)
}

/// The lines to paste after a daily game. They tell nothing of the board.
pub fn share(ending: Ending, unicode: bool) -> Option<Vec<String>> {
    let Ending { setting, review, streak, .. } = ending;
    let daily = setting.origin.daily?;
    let mut facts = vec![score(ending.board)];
    facts.push(setting.medal(ending.result()).map_or("no medal".into(), |medal| medal.to_string()));
    facts.push(format!("accuracy {}", review?.accuracy));
    facts.extend(streak.map(|streak| format!("streak {}", streak.days)));
    facts.extend(standing(setting.origin, ending.is_unsaved, ending.had_hints));

    let marks = if unicode { MARKS } else { ASCII_MARKS };
    let mark =
        |turn: &ReviewedTurn| marks[usize::from(turn.is_mistake) + usize::from(turn.is_blunder)];
    let rows = review?.turns.chunks(30).map(|turns| turns.iter().map(mark).collect());
    let title = format!("Whac-A-Mole daily {}: {}", daily.date, setting.game.name());
    Some([title, facts.join(", ")].into_iter().chain(rows).collect())
}

/// The line that stays in the shell after a game that has ended or was left at `board`.
pub fn farewell(setting: &Setting, board: &Board, resume: Option<String>) -> String {
    let (name, points) = (setting.game.name(), count(board.points, "point"));
    let mut text = match board.is_over {
        true => format!("{name} is over: {points} in {}.", outcome(setting, board)),
        false => format!("Left {name} at turn {} with {points}.", board.turn),
    };
    // The seed makes no difference to a puzzle.
    text.extend((!setting.is_puzzle()).then(|| format!(" Seed {}.", setting.origin.seed)));
    text.extend(resume.map(|command| format!(" Saved: `{command}` goes on.")));
    text
}

/// `26 turns, won with 22 knockouts, Silver`
fn outcome(setting: &Setting, board: &Board) -> String {
    let result = setting.game.result(board);
    let mut text = count(result.turns, "turn");
    if let Some(won) = result.won {
        let target = words::target(board).filter(|target| target.label != Progress::POINTS);
        text += if won { ", won" } else { ", lost" };
        text.extend(target.map(|target| format!(" with {}", amount(target.done, target.label))));
    }
    text.extend(setting.medal(result).map(|medal| format!(", {medal}")));
    text
}
