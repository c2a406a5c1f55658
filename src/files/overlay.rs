//! Laying some keys of a game file over others. A mod changes a built-in game in this way, and a
//! ring, a level or a twist changes its run.
//!
//! Kinds, perks, counters, offers and bosses are added to. The tables `run` and `run.shop` are
//! changed key by key. Any other key replaces the one below it, and so does an entry of the same name.

use super::node::{Node, Parsed, Problem};
use crate::{game::definition::kind_name, text::normal};

pub fn lay(top: &Node, mut file: Node) -> Result<Node, Problem> {
    make_room(top, &mut file);
    for (key, entry) in top.entries(normal)? {
        let merged = match (&*key, file.remove(&key)) {
            ("kinds" | "counters", Some(below)) => tables(entry, below)?,
            ("perks", Some(below)) => lists(entry, &below),
            ("run", Some(below)) => run(entry, below)?,
            _ => entry.clone(),
        };
        file.push(merged);
    }
    Ok(file)
}

/// The names of the kinds and perks of `file` that `top` would replace outright.
pub fn replaced(top: &Node, file: &Node) -> Vec<String> {
    let names = |table: &Node, is_counted: fn(&&Node) -> bool| {
        let kinds = table.get("kinds").map_or(&[][..], Node::children).iter().filter(is_counted);
        Vec::from_iter(kinds.map(|kind| kind_name(&kind.key)).chain(names_in(table, "perks")))
    };
    let (mut own, below) = (names(top, |kind| !is_like_itself(kind)), names(file, |_| true));
    own.retain(|name| below.contains(name));
    own
}

fn is_like_itself(kind: &Node) -> bool {
    kind.get("like").and_then(Node::scalar).map(kind_name) == Some(kind_name(&kind.key))
}

/// Removes from `file` whatever `top` replaces under another key.
fn make_room(top: &Node, file: &mut Node) {
    if top.get("moles").or(top.get("seats")).is_some() {
        for key in ["moles", "seats", "start"] {
            file.remove(key);
        }
    }
    // A kind and a perk can't share a name.
    let kinds =
        top.get("kinds").map_or(&[][..], Node::children).iter().map(|it| kind_name(&it.key));
    drop_items(file, "perks", &Vec::from_iter(kinds));
    let perks = names_in(top, "perks");
    if let Some(Node { value: Parsed::Table(kinds), .. }) = file.get_mut("kinds") {
        kinds.retain(|kind| !perks.contains(&kind_name(&kind.key)));
    }
}

fn run(top: &Node, mut below: Node) -> Result<Node, Problem> {
    // A boss that is now offered is no boss any more, and the other way round.
    drop_items(&mut below, "bosses", &names_in(top, "offers"));
    drop_items(&mut below, "offers", &names_in(top, "bosses"));
    for (key, entry) in top.entries(normal)? {
        let merged = match (&*key, below.remove(&key)) {
            ("offers" | "bosses", Some(list)) => lists(entry, &list),
            ("shop", Some(shop)) => key_by_key(entry, shop)?,
            _ => entry.clone(),
        };
        below.push(merged);
    }
    Ok(Node { line: top.line, ..below })
}

fn key_by_key(top: &Node, mut below: Node) -> Result<Node, Problem> {
    for (key, entry) in top.entries(normal)? {
        below.remove(&key);
        below.push(entry.clone());
    }
    Ok(Node { line: top.line, ..below })
}

/// Kinds or counters. A kind that is `like` its own name changes only the keys that it gives.
fn tables(top: &Node, below: Node) -> Result<Node, Problem> {
    let mut entries = below.children().to_vec();
    for (name, entry) in top.entries(kind_name)? {
        let replaced = entries.iter().position(|other| kind_name(&other.key) == name);

        let merged = match replaced.map(|place| entries.remove(place)) {
            Some(original) if is_like_itself(entry) => {
                let mut changes = entry.clone();
                changes.remove("like");
                key_by_key(&changes, original)?
            }
            _ => entry.clone(),
        };
        entries.push(merged);
    }
    Ok(Node { value: Parsed::Table(entries), ..top.clone() })
}

/// An item takes the place of the one that it replaces, since perks answer in the order listed.
fn lists(top: &Node, below: &Node) -> Node {
    let mut added = top.items().to_vec();
    let mut replaced = |item: &Node| {
        let replacement = added.iter().position(|other| name_of(other) == name_of(item));
        replacement.map_or_else(|| item.clone(), |place| added.remove(place))
    };
    let mut items = Vec::from_iter(below.items().iter().map(&mut replaced));
    items.append(&mut added);
    Node { value: Parsed::List(items), ..top.clone() }
}

/// An item of a list is a name, or a table that has one.
fn name_of(item: &Node) -> Option<String> {
    item.get("name").unwrap_or(item).scalar().map(kind_name)
}

fn names_in(table: &Node, key: &str) -> Vec<String> {
    table.get(key).map_or(&[][..], Node::items).iter().filter_map(name_of).collect()
}

fn drop_items(table: &mut Node, key: &str, names: &[String]) {
    if let Some(Node { value: Parsed::List(items), .. }) = table.get_mut(key) {
        items.retain(|item| name_of(item).is_none_or(|name| !names.contains(&name)));
    }
}
