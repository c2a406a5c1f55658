//! Reading the keys of a kind.

use std::collections::{BTreeMap, BTreeSet};

use super::{ability, description, names::Names};
use crate::{
    Kind,
    files::{
        advice, bestiary,
        catalogue::Catalogue,
        node::{Node, Parsed, Problem, or},
    },
    game::{
        COLOURS,
        definition::{BehaviourSettings, Definition, KindEntry, find_kind, kind_name, named_in},
        limits::{KIND_COLUMNS, LOOK_COLUMNS, MOLES, POINTS},
    },
    model::abilities::{Abilities, Counter, Owner, Target},
    text::{self, normal},
};

/// The most kinds that may be `like` one another in a row.
const MOST_LIKES: usize = 8;

fn classics() -> [Kind; 5] {
    [Kind::simple(), Kind::bomb(), Kind::lucky(), Kind::rich(), Kind::scaredy()]
}

/// The classic kinds and those in the table `own`, with no moles yet.
pub fn all(
    own: Option<&Node>,
    counters: &[Counter],
    catalogue: &Catalogue,
) -> Result<BTreeMap<String, KindEntry>, Problem> {
    let (classics, own) = (classics(), or(own, Vec::new(), |table| table.entries(kind_name))?);
    // A recording spells out the classic kinds and the bestiary's too, so those must not count.
    let is_new = |name: &str| {
        classics.iter().all(|classic| classic.name() != name) && bestiary::table(name).is_none()
    };
    if own.len() > *MOLES.end()
        && let Some((_, extra)) = own.iter().filter(|(name, _)| is_new(name)).nth(*MOLES.end())
    {
        return Err(extra.problem(format!("a game has at most {} kinds: remove some", MOLES.end())));
    }
    let known = classics.iter().map(|classic| classic.name().into());
    let known: BTreeSet<_> = known.chain(own.iter().map(|(name, _)| name.clone())).collect();
    let names = Names { kinds: &known, counters };

    let mut kinds = BTreeMap::new();
    for classic in &classics {
        let entry = kind(classic, &no_entries("", None), names, catalogue)?;
        kinds.insert(classic.name().into(), KindEntry { is_own: false, ..entry });
    }
    for (name, table) in &own {
        table.check_text("a kind's name", name, 1..=KIND_COLUMNS)?;
        kinds.insert(name.clone(), with_likeness(name, table, &own, names, catalogue)?);
    }
    Ok(kinds)
}

impl Definition {
    /// Takes from the bestiary the kinds in `wanted` that the game lacks, and all that they name.
    /// A name that the bestiary lacks too is passed over.
    pub fn adopt<'a>(
        &mut self,
        wanted: impl IntoIterator<Item = &'a str>,
        catalogue: &Catalogue,
    ) -> Result<(), Problem> {
        let mut wanted: Vec<_> = wanted.into_iter().map(String::from).collect();
        while let Some(given) = wanted.pop() {
            if self.kinds.contains_key(&given) || find_kind(self.kinds.keys(), &given).is_some() {
                continue;
            }
            let Some(name) = find_kind(bestiary::names(), &given) else { continue };
            let known = self.kinds.keys().cloned().collect();
            let names = Names { kinds: &known, counters: &self.counters };
            let like = Node { key: "like".into(), line: None, value: Parsed::Scalar(name.clone()) };
            let table = Node { value: Parsed::Table(vec![like]), ..no_entries(name, None) };
            let entry = with_likeness(name, &table, &[], names, catalogue)?;
            wanted.extend(Abilities::of(&entry.kind).iter().flat_map(named_in).map(String::from));
            self.kinds.insert(name.clone(), KindEntry { is_own: false, ..entry });
        }
        Ok(())
    }

    /// Has every rule say "this round" where a single game's would say "for good" or "a game".
    pub fn speak_of_rounds(&mut self) {
        self.kinds.values_mut().for_each(|entry| entry.kind = entry.kind.in_a_run());
        self.perks.iter_mut().for_each(|entry| entry.perk = entry.perk.in_a_run());
    }
}

/// The kind that `table` defines, with what it leaves out taken from the kind that it is `like`.
fn with_likeness(
    name: &str,
    table: &Node,
    own: &[(String, &Node)],
    names: Names,
    catalogue: &Catalogue,
) -> Result<KindEntry, Problem> {
    table.entries(normal)?;
    let mut entries = table.children().to_vec();
    let (mut model, mut models_table, mut likes) = (name.to_string(), Some(table), 0);
    while let Some(like) = models_table.and_then(|table| table.get("like")) {
        likes += 1;
        if likes > MOST_LIKES {
            let cause = format!("`like` goes round in a circle, or on for over {MOST_LIKES} kinds");
            return Err(like.problem(format!("{cause}: have one of them stand on its own")));
        }
        // A kind that is like its own name starts from the built-in one.
        let next = names.kind_in(like)?;
        let of_file = own.iter().find(|(name, _)| *name == next && next != model);
        models_table = of_file.map(|&(_, table)| table);
        if models_table.is_none() && classics().iter().all(|classic| classic.name() != next) {
            let missing = || {
                like.problem(format!(
                    "the bestiary has no {}: name another kind",
                    text::quoted(&next)
                ))
            };
            models_table = Some(bestiary::table(&next).ok_or_else(missing)?);
        }
        let has = |key: &str| entries.iter().any(|own| normal(&own.key) == key);
        // A description is about the rules that it was written for.
        let has_other_rules = ["abilities", "behaviours", "copies"].into_iter().any(has);
        let is_left_out = |entry: &&Node| {
            let key = normal(&entry.key);
            !has(&key) && (key != "description" || !has_other_rules)
        };
        entries.extend(Vec::from_iter(
            models_table.iter().flat_map(|one| one.children()).filter(is_left_out).cloned(),
        ));
        model = next;
    }
    let classic = classics().into_iter().find(|classic| classic.name() == model);
    let base = classic.map_or_else(|| Kind::new(name), |classic| classic.with_name(name));
    let table = Node { key: table.key.clone(), line: table.line, value: Parsed::Table(entries) };
    let entry = kind(&base, &table, names, catalogue);
    // What comes from the bestiary has no line in this file.
    entry.map_err(|problem| Problem { line: problem.line.or(table.line), ..problem })
}

/// The kind that `table` describes. Stats, looks and behaviours that it leaves out are those of `base`.
fn kind(
    base: &Kind,
    table: &Node,
    names: Names,
    catalogue: &Catalogue,
) -> Result<KindEntry, Problem> {
    let keys = [
        "hit_points",
        "active_turns",
        "points",
        "face",
        "hat",
        "colour",
        "behaviours",
        "abilities",
        "copies",
        "description",
        "like",
    ];
    let [
        hit_points,
        active_turns,
        points,
        face,
        hat,
        tint,
        behaviours,
        abilities,
        copies,
        about,
        _,
    ] = table.fields(keys, |key| advice_on(key, catalogue))?;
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
    let mut settings = BehaviourSettings::new();
    for request in behaviours.map_or(inherited, requests) {
        kind = catalogue.equip(kind, &request, &mut settings)?;
    }
    let (abilities, stored_abilities) =
        or(abilities, Default::default(), |list| ability::all(list, Owner::Mole, names))?;
    if !abilities.is_empty() {
        kind = kind.with_abilities(abilities);
    }
    if let Some(node) = copies {
        kind = kind.copying(node.word("place", &Target::PLACES.map(|one| (one.word(), one)))?.1);
    }
    if let Some(node) = about {
        let description = description::of_kind(node, &kind, &settings)?;
        kind = kind.described(description);
    }
    Ok(KindEntry { kind, settings, stored_abilities, count: 0, is_own: true })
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
        Parsed::Scalar(name) => vec![no_entries(name, node.line)],
        Parsed::Table(entries) => entries.clone(),
        Parsed::List(items) => items.iter().flat_map(requests).collect(),
    }
}

fn no_entries(key: &str, line: Option<usize>) -> Node {
    Node { key: key.into(), line, value: Parsed::Table(Vec::new()) }
}
