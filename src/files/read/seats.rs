//! `seats`: a ring that is never shuffled, with the kind that lives in each hole.

use super::names;
use crate::{
    files::node::{Node, Parsed, Problem},
    game::{
        definition::{Definition, find_kind},
        limits::MOLES,
    },
};

/// Sets the seats of `game`, and with them its moles.
pub fn read(list: &Node, game: &mut Definition) -> Result<(), Problem> {
    let Parsed::List(items) = &list.value else {
        return Err(list.must_be(r#"a list with a kind for each hole, like ["keg", "simple"]"#));
    };
    if !MOLES.contains(&items.len()) {
        let (least, most, holes) = (MOLES.start(), MOLES.end(), items.len());
        let cause = format!("a game has {least} to {most} holes, and `seats` has {holes}");
        return Err(list.problem(format!("{cause}: add or remove entries")));
    }
    let kind = |item: &Node| {
        let given = item.scalar().ok_or_else(|| item.must_be("kinds' names in quotes"))?;
        let known = || game.kinds.keys().map(String::as_str);
        let name = find_kind(game.kinds.keys(), given).cloned();
        name.ok_or_else(|| item.problem(names::unknown_kind(given, known())))
    };
    let seats = items.iter().map(kind).collect::<Result<_, _>>()?;
    game.seat(seats);
    Ok(())
}
