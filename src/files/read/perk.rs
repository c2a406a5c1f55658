//! Reading the keys of a perk.

use super::{ability, description, names::Names};
use crate::{
    files::{
        advice,
        node::{Node, Problem},
    },
    game::{
        definition::{Definition, PerkEntry, find_kind, kind_name},
        limits::{KIND_COLUMNS, LOOK_COLUMNS, PERKS},
    },
    model::abilities::{Owner, Perk},
    text,
};

pub fn all(list: &Node, names: Names) -> Result<Vec<PerkEntry>, Problem> {
    if let Some(extra) = list.items().get(PERKS) {
        return Err(extra.problem(format!("a game has at most {PERKS} perks: remove some")));
    }
    let (mut perks, mut taken) = (Vec::new(), Vec::from_iter(names.kinds.iter().cloned()));
    for table in list.items() {
        let entry = perk(table, names)?;
        let name = entry.perk.name();
        if find_kind(&taken, name).is_some() {
            return Err(name_is_taken(table, name));
        }
        taken.push(name.into());
        perks.push(entry);
    }
    Ok(perks)
}

/// Refuses a perk that has the name of a kind which has since come from the bestiary.
pub fn check_names(tables: &[Node], game: &Definition) -> Result<(), Problem> {
    let mut perks = tables.iter().zip(game.perks.iter().map(|entry| entry.perk.name()));
    let clash = perks.find(|(_, name)| find_kind(game.kinds.keys(), name).is_some());
    clash.map_or(Ok(()), |(table, name)| Err(name_is_taken(table, name)))
}

fn name_is_taken(table: &Node, name: &str) -> Problem {
    table.problem(format!("a kind or a perk is called {} already: rename one", text::quoted(name)))
}

fn perk(table: &Node, names: Names) -> Result<PerkEntry, Problem> {
    let form = r#"write each perk as [[perks]], with name = "NAME" and abilities = [...] below it"#;
    let advice = |key: &str| match key {
        "when" | "do" => Some(format!("write a perk's abilities like {}", ability::FORM)),
        _ if table.get("name").is_none() && table.get("abilities").is_none() => Some(form.into()),
        _ => advice::on_table(key),
    };
    let [name, abilities, description, face] =
        table.fields(["name", "abilities", "description", "face"], advice)?;
    let needs = |key| table.problem(format!("a perk needs `{key}`: {form}"));
    let node = name.ok_or_else(|| needs("name"))?;
    let name = kind_name(node.text(1..=KIND_COLUMNS)?);
    node.check_text("a perk's name", &name, 1..=KIND_COLUMNS)?;
    let abilities = abilities.filter(|list| !list.items().is_empty());
    let (abilities, stored_abilities) =
        ability::all(abilities.ok_or_else(|| needs("abilities"))?, Owner::Perk, names)?;
    let mut perk = abilities.into_iter().fold(Perk::new(&name), Perk::with_ability);
    if let Some(node) = description {
        let description = description::of_perk(node, perk.abilities())?;
        perk = perk.described(description);
    }
    if let Some(face) = face {
        perk = perk.with_face(face.text(1..=LOOK_COLUMNS)?);
    }
    Ok(PerkEntry { perk, stored_abilities })
}
