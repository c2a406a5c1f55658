//! From parsed values to a checked [`Definition`]: every key that a game can have.

use std::collections::BTreeMap;

use super::{
    advice,
    catalogue::{Catalogue, Settings},
    definition::{COLOURS, Definition, End, Entry, LIMIT, MOLES, POINTS, kind_name},
    node::{Node, Problem, Value},
};
use crate::{Colour, Damage, Kind};

pub(super) const NAME_COLUMNS: usize = 40;
const DESCRIPTION_COLUMNS: usize = 80;
const KIND_COLUMNS: usize = 16;
/// The widest face or hat.
pub const LOOK_COLUMNS: usize = 7;

impl Definition {
    /// Reads what [`to_json`](Self::to_json) wrote.
    pub fn from_json(json: &serde_json::Value, catalogue: &Catalogue) -> Result<Self, String> {
        let root = Node::from_json("game", json);
        definition(&root, "Game", catalogue).map_err(|problem| problem.message)
    }
}

pub(super) fn definition(
    root: &Node,
    default_name: &str,
    catalogue: &Catalogue,
) -> Result<Definition, Problem> {
    let [name, description, hammer_damage, end_table, moles, own_kinds] =
        root.fields(["name", "description", "hammer_damage", "end", "moles", "kinds"])?;
    let mut game = Definition {
        name: or(name, default_name, |node| node.text(1..=NAME_COLUMNS))?.into(),
        description: or(description, "", |node| node.text(0..=DESCRIPTION_COLUMNS))?.into(),
        hammer_damage: Damage(or(hammer_damage, 1, positive)?),
        end: or(end_table, None, end)?.unwrap_or(End::Turns(20)),
        end_line: end_table.and_then(|table| table.line),
        kinds: kinds(own_kinds, catalogue)?,
    };

    let moles = moles.ok_or_else(|| {
        root.problem("there is no [moles] table: add one, with a line such as `simple = 6`")
    })?;
    for (name, count) in moles.entries(kind_name)? {
        if let Value::Table(_) = count.value {
            return Err(count.must_be("a count (a kind's stats go under [kinds.NAME])"));
        }
        if let Some(advice) = advice::on_key(&name).filter(|_| !game.kinds.contains_key(&name)) {
            return Err(count.problem(advice));
        }
        let added = game.add_moles(&count.key, count.whole(0..=*MOLES.end())?);
        added.map_err(|message| count.problem(message))?;
    }
    game.check_size().map_err(|message| moles.problem(message))?;
    Ok(game)
}

/// What `read` makes of `node`, or `default` if it is left out.
fn or<'a, T>(
    node: Option<&'a Node>,
    default: T,
    read: impl FnOnce(&'a Node) -> Result<T, Problem>,
) -> Result<T, Problem> {
    node.map_or(Ok(default), read)
}

fn positive(node: &Node) -> Result<u32, Problem> {
    node.whole(1..=LIMIT)
}

fn end(table: &Node) -> Result<Option<End>, Problem> {
    let [turns, goal, three] = table.fields(["turns", "goal", "three_n_plus_one"])?;
    let ends = [
        turns.map(positive).transpose()?.map(End::Turns),
        goal.map(positive).transpose()?.map(End::Goal),
        or(three, false, Node::truth)?.then_some(End::ThreeNPlusOne),
    ];
    let mut ends = ends.into_iter().flatten();
    match (ends.next(), ends.next()) {
        (end, None) => Ok(end),
        _ => Err(table.problem("a game has one end: keep one of turns, goal and three_n_plus_one")),
    }
}

/// The built-in kinds and the file's own, with no moles yet.
fn kinds(own: Option<&Node>, catalogue: &Catalogue) -> Result<BTreeMap<String, Entry>, Problem> {
    let mut kinds = BTreeMap::new();
    let classics = [Kind::simple(), Kind::bomb(), Kind::lucky(), Kind::rich(), Kind::scaredy()];
    for classic in &classics {
        let entry = kind(classic, &no_entries("", None), catalogue)?;
        kinds.insert(classic.name().into(), Entry { is_own: false, ..entry });
    }
    let own = or(own, Vec::new(), |table| table.entries(kind_name))?;
    if let Some((_, extra)) = own.get(*MOLES.end()) {
        return Err(extra.problem(format!("a game has at most {} kinds: remove some", MOLES.end())));
    }
    for (name, table) in own {
        table.check_text("a kind's name", &name, 1..=KIND_COLUMNS)?;
        let classic = classics.iter().find(|classic| classic.name() == name);
        let base = classic.cloned().unwrap_or_else(|| Kind::new(&name));
        kinds.insert(name, kind(&base, table, catalogue)?);
    }
    Ok(kinds)
}

/// `base`, as `table` changes it.
fn kind(base: &Kind, table: &Node, catalogue: &Catalogue) -> Result<Entry, Problem> {
    let keys = ["hit_points", "active_turns", "points", "face", "hat", "colour", "behaviours"];
    let [hit_points, active_turns, points, face, hat, tint, behaviours] = table.fields(keys)?;
    let mut kind = Kind::new(base.name())
        .with_hit_points(or(hit_points, base.hit_points(), positive)?)
        .with_active_turns(or(active_turns, base.active_turns(), positive)?)
        .with_points(or(points, base.points(), |node| node.whole(POINTS))?);
    if let Some(face) = or(face, base.face(), |node| node.text(1..=LOOK_COLUMNS).map(Some))? {
        kind = kind.with_face(face);
    }
    if let Some(hat) = or(hat, base.hat(), |node| node.text(0..=LOOK_COLUMNS).map(Some))? {
        kind = kind.with_hat(hat);
    }
    if let Some(tint) = or(tint, base.colour(), |node| colour(node).map(Some))? {
        kind = kind.with_colour(tint);
    }

    let inherited = base.behaviour_names().map(|name| no_entries(name, table.line)).collect();
    let mut settings = Settings::new();
    for request in behaviours.map_or(inherited, requests) {
        kind = catalogue.equip(kind, &request, &mut settings)?;
    }
    Ok(Entry { kind, settings, count: 0, is_own: true })
}

fn colour(node: &Node) -> Result<Colour, Problem> {
    let name = node.choice("colour", &COLOURS.map(|(name, _)| name))?;
    Ok(COLOURS.iter().find(|colour| colour.0 == name).expect("the name is from this list").1)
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
