//! Many events in a few sentences.

use std::collections::BTreeMap;

use super::numbers;
use crate::{game::ShownEvent, text::count};

/// A turn may have thousands of events, and nobody reads more sentences than this.
const MOST_SENTENCES: usize = 40;
/// A group of more events than this is counted, and its holes are not listed.
const MOST_HOLES: usize = 8;

/// A sentence for each event, in order.
pub fn in_full<'a>(events: impl IntoIterator<Item = &'a ShownEvent>) -> String {
    first_of(events.into_iter().map(|event| event.text.clone()))
}

/// One sentence for all the knockouts, and one for each sort of thing that a kind or a perk did.
/// They are in the order in which each first happened.
pub fn in_short(events: &[&ShownEvent]) -> String {
    let (mut groups, mut places) = (Vec::<Vec<_>>::new(), BTreeMap::new());
    for &event in events {
        // The abilities of one owner share a name, and differ in their sparks or in whether they pay.
        let sort = (event.name, event.flash.as_ref().map(|it| it.spark), event.scored.signum());
        let key = (!event.is_knockout).then_some((&event.source, sort));
        let place = *places.entry(key).or_insert(groups.len());
        groups.resize(groups.len().max(place + 1), Vec::new());
        groups[place].push(event);
    }
    first_of(groups.iter().map(|group| together(group)))
}

/// One sentence for `events`, which are all of one sort.
fn together(events: &[&ShownEvent]) -> String {
    let (first, others) = events.split_first().expect("a group has an event");
    let opening = first.text.trim_end_matches(['.', '!']);
    let points = events.iter().map(|event| event.scored).fold(0, i64::saturating_add);
    let same_but_for_the_hole = |other: &&ShownEvent| {
        let (hole, first_hole) = other.hole.zip(first.hole).filter(|(one, other)| one != other)?;
        let moved = first.text.replacen(&format!(" at {first_hole}"), &format!(" at {hole}"), 1);
        (moved == other.text).then(|| hole.to_string())
    };
    match others.iter().map(same_but_for_the_hole).collect::<Option<Vec<_>>>() {
        _ if others.is_empty() => first.text.clone(),
        _ if first.is_knockout => {
            let moles =
                events.iter().map(|event| Some(format!("{} at {}", event.source, event.hole?)));
            let moles = moles.collect::<Option<Vec<_>>>().filter(|moles| moles.len() <= MOST_HOLES);
            let moles = moles.map_or(count(events.len(), "mole"), |moles| moles.join(", "));
            format!("Knocked out: {moles}, for {}.", numbers::signed(points))
        }
        Some(holes) if holes.len() < MOST_HOLES => {
            format!("{opening} (also at {}).", holes.join(", "))
        }
        _ if points != 0 => {
            let (source, times) = (&first.source, events.len());
            format!("{source} scores {times} times: {}.", numbers::signed(points))
        }
        _ => format!("{opening} (and {} more like that).", others.len()),
    }
}

fn first_of(mut sentences: impl Iterator<Item = String>) -> String {
    let told = Vec::from_iter(sentences.by_ref().take(MOST_SENTENCES)).join(" ");
    match sentences.count() {
        0 => told,
        rest => format!("{told} And {rest} more."),
    }
}
