//! Phrases about what a move would do. A chance is never rounded or worded into a certainty.

use super::{numbers, story};
use crate::game::{Odds, Preview, TurnEnd};

/// Odds with more outcomes than this are given as their mean. With more causes than this, only the
/// first is named.
const MOST_LISTED: usize = 3;

/// A whole percentage, which is 0 or 100 only if `chance` is.
pub fn percent(chance: f64) -> u32 {
    // Chances that make up a certainty can add up to just short of 1.
    let is_settled = chance <= 0.0 || chance > 1.0 - 1e-12;
    let rounded = (100.0 * chance).round() as u32;
    if is_settled { rounded } else { rounded.clamp(1, 99) }
}

/// `+3`, `50% +2, 50% 0`, `about 48% +2, 52% 0` or `about +1.4`.
pub fn odds(odds: &Odds) -> String {
    if let Some(points) = odds.sure() {
        return numbers::signed(points);
    }
    if !(2..=MOST_LISTED).contains(&odds.each.len()) {
        return format!("about {}", signed_mean(odds.mean()));
    }
    let mut shares: Vec<_> =
        odds.each.iter().map(|&(_, chance)| percent(chance).clamp(1, 99)).collect();
    // The likeliest takes up what rounding has left over, so that the shares add up to 100.
    let total: u32 = shares.iter().sum();
    if let Some(largest) = shares.iter_mut().max() {
        *largest = *largest + 100 - total;
    }
    let each = shares.iter().zip(&odds.each);
    let each = each.map(|(share, &(points, _))| format!("{share}% {}", numbers::signed(points)));
    format!("{}{}", if odds.is_exact { "" } else { "about " }, Vec::from_iter(each).join(", "))
}

/// `then -2 as the turn ends, from Thief at 2`, unless the turn's end is sure to score nothing.
pub fn afterwards(preview: &Preview) -> Option<String> {
    Some(causes(preview).into_iter().fold(at_turn_end(preview)?, |text, from| text + ", " + &from))
}

/// The first half of [`afterwards`]: `then -2 as the turn ends`.
pub fn at_turn_end(preview: &Preview) -> Option<String> {
    let TurnEnd { odds: points, causes, .. } = &preview.end;
    let may_score = !causes.is_empty() || points.sure() != Some(0);
    may_score.then(|| format!("then {} as the turn ends", odds(points)))
}

/// The second half of [`afterwards`]: `from Thief at 2`.
pub fn causes(preview: &Preview) -> Option<String> {
    Some(match &preview.end.causes[..] {
        [] => return None,
        [only] => format!("from {only}"),
        all @ [first @ .., last] if all.len() <= MOST_LISTED => {
            format!("from {} and {last}", first.join(", "))
        }
        // The causes may come from different outcomes, so their number would mean nothing.
        [first, ..] => format!("from {first} and others"),
    })
}

/// `+3`, `0`, `-1.5`. A mean in the thousands has no use for its fraction.
fn signed_mean(points: f64) -> String {
    let points = (points * 10.0).round() / 10.0;
    let is_whole = points.fract() == 0.0 || points.abs() >= 1_000.0;
    if is_whole { numbers::signed(points.round() as i64) } else { format!("{points:+}") }
}

/// A preview in sentences.
pub fn preview(preview: &Preview) -> String {
    let swing = preview.swing.map_or("A wait".into(), |hole| format!("A swing at {hole}"));
    let afterwards = afterwards(preview).map(|then| format!("; {then}")).unwrap_or_default();
    let mut sentences = vec![format!("{swing} scores {}{afterwards}.", odds(&preview.odds))];
    let has_chance = !preview.is_certain || !preview.end.is_certain;
    sentences.extend(has_chance.then(|| "Chance plays a part.".into()));
    if !preview.events.is_empty() {
        sentences.extend((!preview.events_are_sure).then(|| "It may go like this:".into()));
        sentences.push(story::in_full(&preview.events));
    }
    sentences.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(each: &[(i64, f64)], is_exact: bool) -> String {
        odds(&Odds { each: each.into(), is_exact })
    }

    #[test]
    fn odds_add_up_to_100_and_leave_every_doubt_a_share() {
        assert_eq!(told(&[(2, 0.985), (1, 0.0075), (0, 0.0075)], true), "98% +2, 1% +1, 1% 0");
        assert_eq!(told(&[(2, 1.0 - 1e-15), (0, 1e-15)], true), "99% +2, 1% 0");
        assert_eq!(
            told(&[(1, 1. / 3.), (0, 1. / 3.), (-1, 1. / 3.)], true),
            "33% +1, 33% 0, 34% -1"
        );
        assert_eq!([0.0, 0.001, 0.5, 0.999, 1.0].map(percent), [0, 1, 50, 99, 100]);
    }

    #[test]
    fn odds_from_samples_say_so_even_if_the_samples_agree() {
        assert_eq!([true, false].map(|is_exact| told(&[(2, 1.0)], is_exact)), ["+2", "about +2"]);
        assert_eq!(told(&[(2, 0.25), (0, 0.75)], false), "about 25% +2, 75% 0");
    }
}
