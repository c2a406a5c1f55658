//! `start`: what turn 1 shows.

use crate::{
    files::node::{Node, Parsed, Problem, or},
    game::{
        definition::{Definition, Placed, find_kind},
        limits::MOLES,
    },
    text::{self, count},
};

/// Sets the start of `game`, and its roster too if it has none.
pub fn read(list: &Node, game: &mut Definition, has_roster: bool) -> Result<(), Problem> {
    let Parsed::List(items) = &list.value else {
        return Err(list.must_be(r#"a list with an entry for each hole, like ["bomb", "-"]"#));
    };
    if !MOLES.contains(&items.len()) {
        let (least, most, holes) = (MOLES.start(), MOLES.end(), items.len());
        let cause = format!("a game has {least} to {most} holes, and `start` has {holes}");
        return Err(list.problem(format!("{cause}: add or remove entries")));
    }
    let start = items.iter().map(|item| hole(item, game)).collect::<Result<Vec<_>, _>>()?;
    if !has_roster {
        for placed in &start {
            let name = placed.as_ref().map_or("simple", |placed| &placed.kind);
            game.add_moles(name, 1).map_err(|message| list.problem(message))?;
        }
    }
    if game.holes() != start.len() {
        let (holes, moles) = (count(start.len(), "hole"), count(game.holes(), "mole"));
        let mend = r#"give every hole an entry, with "-" for a hidden mole"#;
        return Err(list.problem(format!("`start` has {holes}, and [moles] has {moles}: {mend}")));
    }
    for (index, item) in items.iter().enumerate() {
        let Some(Placed { kind, .. }) = &start[index] else { continue };
        if let Some(seated) = game.seats.as_ref().map(|it| &it[index]).filter(|&it| it != kind) {
            let cause = format!("`seats` has {} in hole {index}", text::quoted(seated));
            return Err(item.problem(format!(r#"{cause}: have that kind up here, or write "-""#)));
        }
        let so_far = start[..=index].iter().flatten().filter(|other| other.kind == *kind).count();
        if so_far > game.kinds[kind].count {
            let cause = format!("`start` has more of {} than [moles] has", text::quoted(kind));
            return Err(item.problem(format!("{cause}: raise its count there")));
        }
    }
    game.start = Some(start);
    Ok(())
}

fn hole(item: &Node, game: &Definition) -> Result<Option<Placed>, Problem> {
    let advice = |key: &str| {
        let is_stat = matches!(key, "hp" | "health" | "turns" | "active_turns" | "name");
        is_stat.then(|| "an entry of `start` has `kind`, `hit_points` and `turns_left`".into())
    };
    let [name, hit_points, turns_left] = match &item.value {
        Parsed::Scalar(name) if name.trim() == "-" => return Ok(None),
        Parsed::Table(_) => item.fields(["kind", "hit_points", "turns_left"], advice)?,
        _ => [Some(item), None, None],
    };
    let name =
        name.ok_or_else(|| item.problem(r#"this entry needs a kind: add `kind = "NAME"`"#))?;
    let given = name.scalar().ok_or_else(|| name.must_be(r#"kinds' names in quotes, or "-""#))?;
    let Some(entry) = find_kind(game.kinds.keys(), given).map(|name| &game.kinds[name]) else {
        let known = ["-"].into_iter().chain(game.kinds.keys().map(String::as_str));
        return Err(name.problem(super::names::unknown_kind(given, known)));
    };
    let kind = &entry.kind;
    Ok(Some(Placed {
        kind: kind.name().into(),
        hit_points: or(hit_points, kind.hit_points(), |node| node.whole(1..=kind.hit_points()))?,
        turns_left: or(turns_left, kind.active_turns(), Node::positive)?,
    }))
}
