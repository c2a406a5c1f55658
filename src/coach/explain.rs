//! Puts a comparison of two moves into words. Each figure comes from the same proof or rollouts as
//! the claim that it supports.

use super::{
    comparison::Comparison,
    estimate::has_lost_digits,
    position::{Gain, Position},
    ratings::Rating,
};
use crate::{
    ModelError, Progress,
    game::{Move, Unit},
    text::count,
};

/// `whack 3: -1 now, and about 6 more by the end than Simple at 5, mostly from Tree`
pub fn compared(position: &Position, comparison: &Comparison) -> Result<String, ModelError> {
    let [one, rival] = comparison.moves;
    let rival_name = name(position, rival.swing);
    let outlook = match (comparison.is_proven, comparison.unit) {
        (_, Unit::Points) if comparison.lead.is_surely_positive() => more(comparison, &rival_name),
        (true, Unit::Points) => format!("as much by the end as {rival_name}"),
        (true, _) => proven_win(one, Some((rival, &rival_name))),
        (false, _) => guessed(comparison, &rival_name),
    };
    Ok(format!("{}, and {outlook}", opening(position, one.swing)?))
}

/// Explains a move that has no rival to be compared with.
pub fn alone(position: &Position, only: Rating, is_proven: bool) -> Result<String, ModelError> {
    Ok(match only.win_turn {
        _ if position.moves() == [None] => "wait: nobody is up".into(),
        Some(_) if is_proven => {
            format!("{}, and {}", opening(position, only.swing)?, proven_win(only, None))
        }
        _ => opening(position, only.swing)?,
    })
}

/// `whack 3: +2 now, -1 as the turn ends`
fn opening(position: &Position, swing: Move) -> Result<String, ModelError> {
    let deed = swing.map_or("wait".into(), |hole| format!("whack {hole}"));
    let effects = position.first_effects(swing)?;
    let is_knockouts = |p: &Progress| ![Progress::POINTS, Progress::TURN].contains(&p.label);
    let parts = match position.board.progress.filter(is_knockouts) {
        // The target counts knockouts, so the move's points are not worth a mention.
        Some(Progress { label, .. }) => {
            vec![gain(effects.progress, &format!(" to {} this turn", label.to_lowercase()))]
        }
        None => vec![gain(effects.swing, " now"), gain(effects.turn_end, " as the turn ends")],
    };
    let parts = Vec::from_iter(parts.into_iter().flatten());
    Ok(format!(
        "{deed}: {}",
        if parts.is_empty() { "nothing now".into() } else { parts.join(", ") }
    ))
}

fn gain(Gain { mean, certain, is_exact, may_be_some }: Gain, when: &str) -> Option<String> {
    let sign = if mean < 0.0 { "-" } else { "+" };
    may_be_some.then(|| match certain {
        Some(gain) => format!("{gain:+}{when}"),
        None if is_exact && !has_lost_digits(mean) => {
            format!("{sign}{}{when} on average", trimmed(mean.abs(), 2))
        }
        None => format!("about {sign}{}{when}", rough(mean.abs())),
    })
}

fn name(position: &Position, swing: Move) -> String {
    match swing.map(|hole| (hole, &position.board.holes[hole])) {
        None => "waiting".into(),
        Some((hole, None)) => format!("a miss at {hole}"),
        Some((hole, Some(mole))) => format!("{} at {hole}", mole.kind),
    }
}

fn more(comparison: &Comparison, rival: &str) -> String {
    let (lead, [one, other]) = (comparison.lead.mean, comparison.moves);
    let figure = match one.exact_lead(other) {
        Some(lead) => lead.to_string(),
        None if lead < 0.01 => "a little".into(),
        None if comparison.is_proven => trimmed(lead, 2),
        None => format!("about {}", rough(lead)),
    };
    let source = comparison.rollouts.main_source().map(|name| format!(", mostly from {name}"));
    format!("{figure} more by the end than {rival}{}", source.unwrap_or_default())
}

fn proven_win(one: Rating, rival: Option<(Rating, &str)>) -> String {
    let turn = one.win_turn.unwrap_or_default();
    let rival = rival.map_or(String::new(), |(rival, name)| match rival.win_turn {
        None => format!(", which {name} does not"),
        Some(later) if later > turn => format!(", where {name} takes until turn {later}"),
        Some(_) => format!(", as {name} does"),
    });
    format!("it leads to a win on turn {turn}{rival}")
}

fn guessed(comparison: &Comparison, rival: &str) -> String {
    let sooner = |turns| format!("a win about {} sooner than {rival}", count(rough(turns), "turn"));
    let [one, other] = comparison.moves.map(|rating| 100.0 * rating.result.clamp(0.0, 1.0));
    match (comparison.unit, comparison.rollouts.given_up()) {
        _ if comparison.strands_rival() => format!("after {rival} the target may never be reached"),
        (_, [1.0, 1.0]) => "no game that was tried from here reached the target".into(),
        (Unit::Turns, _) if comparison.is_ahead() => sooner(comparison.lead.mean),
        (Unit::Wins, _) if comparison.is_ahead() && one >= other + 1.0 => {
            format!("about {one:.0}% to win, against {other:.0}% after {rival}")
        }
        (Unit::Wins, _) if comparison.sooner.is_surely_positive() => sooner(comparison.sooner.mean),
        (Unit::Wins, _) if comparison.rollouts.results().is_some() => {
            format!("about {one:.0}% to win, with no clear lead over {rival}")
        }
        _ => format!("no clear lead over {rival}"),
    }
}

/// Writes `figure` with no more digits than an estimate is good for.
fn rough(figure: f64) -> String {
    trimmed(
        figure,
        if figure >= 3.0 {
            0
        } else if figure >= 0.1 {
            1
        } else {
            2
        },
    )
}

/// Writes `figure` with at most so many `decimals`, and without trailing zeros.
fn trimmed(figure: f64, decimals: i32) -> String {
    let scale = 10_f64.powi(decimals);
    ((figure * scale).round() / scale).to_string()
}
