//! A kind's keys.

use std::collections::{BTreeMap, BTreeSet};

use super::ability;
use crate::{
    Kind,
    abilities::Abilities,
    files::{
        advice,
        catalogue::Catalogue,
        node::{Node, Problem, Value, or},
    },
    game::{
        definition::{COLOURS, Entry, Settings, kind_name},
        limits::{KIND_COLUMNS, LOOK_COLUMNS, MOLES, POINTS},
    },
};

/// The built-in kinds and those in the table `own`, with no moles yet.
pub fn all(own: Option<&Node>, catalogue: &Catalogue) -> Result<BTreeMap<String, Entry>, Problem> {
    let classics = [Kind::simple(), Kind::bomb(), Kind::lucky(), Kind::rich(), Kind::scaredy()];
    let own = or(own, Vec::new(), |table| table.entries(kind_name))?;
    // A recording lists the built-in kinds that it uses too.
    let is_new = |name: &str| classics.iter().all(|classic| classic.name() != name);
    if let Some((_, extra)) = own.iter().filter(|(name, _)| is_new(name)).nth(*MOLES.end()) {
        return Err(extra.problem(format!("a game has at most {} kinds: remove some", MOLES.end())));
    }
    let names = classics.iter().map(|classic| classic.name().into());
    let names = names.chain(own.iter().map(|(name, _)| name.clone())).collect();

    let mut kinds = BTreeMap::new();
    for classic in &classics {
        let entry = kind(classic, &no_entries("", None), &names, catalogue)?;
        kinds.insert(classic.name().into(), Entry { is_own: false, ..entry });
    }
    for (name, table) in own {
        table.check_text("a kind's name", &name, 1..=KIND_COLUMNS)?;
        let classic = classics.iter().find(|classic| classic.name() == name);
        let base = classic.cloned().unwrap_or_else(|| Kind::new(&name));
        kinds.insert(name, kind(&base, table, &names, catalogue)?);
    }
    Ok(kinds)
}

/// `base`, as `table` changes it.
fn kind(
    base: &Kind,
    table: &Node,
    names: &BTreeSet<String>,
    catalogue: &Catalogue,
) -> Result<Entry, Problem> {
    let keys = [
        "hit_points",
        "active_turns",
        "points",
        "face",
        "hat",
        "colour",
        "behaviours",
        "abilities",
    ];
    let [hit_points, active_turns, points, face, hat, tint, behaviours, abilities] =
        table.fields(keys, |key| advice_on(key, catalogue))?;
    let mut kind = Kind::new(base.name())
        .with_hit_points(or(hit_points, base.hit_points(), Node::positive)?)
        .with_active_turns(or(active_turns, base.active_turns(), Node::positive)?)
        .with_points(or(points, base.points(), |node| node.whole(POINTS))?);
    if let Some(face) = or(face, base.face(), |node| node.text(1..=LOOK_COLUMNS).map(Some))? {
        kind = kind.with_face(face);
    }
    if let Some(hat) = or(hat, base.hat(), |node| node.text(0..=LOOK_COLUMNS).map(Some))? {
        kind = kind.with_hat(hat);
    }
    if let Some(tint) = or(tint, base.colour(), |node| Ok(Some(node.word("colour", &COLOURS)?.1)))?
    {
        kind = kind.with_colour(tint);
    }

    let inherited = base.behaviour_names().map(|name| no_entries(name, table.line)).collect();
    let mut settings = Settings::new();
    for request in behaviours.map_or(inherited, requests) {
        kind = catalogue.equip(kind, &request, &mut settings)?;
    }
    let abilities = or(abilities, Vec::new(), |list| ability::all(list, names))?;
    let (abilities, stored_abilities): (Vec<_>, _) = abilities.into_iter().unzip();
    if !abilities.is_empty() {
        kind = kind.with(Abilities::from_iter(abilities));
    }
    Ok(Entry { kind, settings, stored_abilities, count: 0, is_own: true })
}

/// What to say of a key that is out of place, and that may be part of a kind.
pub fn advice_on(key: &str, catalogue: &Catalogue) -> Option<String> {
    match key {
        "when" | "do" => Some(format!("write a kind's abilities like {}", ability::FORM)),
        _ if catalogue.has_word(key) => Some(advice::BEHAVIOUR_FORM.into()),
        _ => advice::on_key(key),
    }
}

/// Each behaviour that `node` lists, as a table of its parameters under its name.
fn requests(node: &Node) -> Vec<Node> {
    match &node.value {
        Value::Scalar(name) => vec![no_entries(name, node.line)],
        Value::Table(entries) => entries.clone(),
        Value::List(items) => items.iter().flat_map(requests).collect(),
    }
}

fn no_entries(key: &str, line: Option<usize>) -> Node {
    Node { key: key.into(), line, value: Value::Table(Vec::new()) }
}
