//! A run's keys.

use std::collections::BTreeSet;

use super::names;
use crate::{
    abilities::{Counter, Holder},
    files::{
        advice,
        catalogue::Catalogue,
        node::{Node, Problem, or},
    },
    game::{Definition, LIMIT, RunRules, definition::find_kind, limits::ROUNDS},
    text::quoted,
};

/// Makes a run of `game`, which has all else that `root` says, if `root` has a `[run]` table.
pub fn read(root: &Node, game: &mut Definition, catalogue: &Catalogue) -> Result<(), Problem> {
    let counters = root.get("counters").map_or(&[][..], Node::children);
    let Some(table) = root.get("run") else {
        let Some(keep) = counters.iter().find_map(|counter| counter.get("keep")) else {
            return Ok(());
        };
        return Err(keep.problem("only a run has rounds to `keep` a counter for: remove it"));
    };
    let refusals = [
        ("start", "a run's ring changes, so it has no `start`: remove it"),
        ("medals", "a run is won or lost, and has no `medals`: remove them"),
    ];
    if let Some(problem) = refusals.iter().find_map(|&(key, why)| Some(root.get(key)?.problem(why)))
    {
        return Err(problem);
    }
    let advice = |key: &str| match key {
        "goal" | "rounds" => Some("[run] has `goals`, with a round for each".into()),
        _ => advice::on_key(key),
    };
    let [goal_list, offers, bosses, carry_turns] =
        table.fields(["goals", "offers", "bosses", "carry_turns"], advice)?;
    let needs = |key, form| table.problem(format!("[run] needs `{key}`: add a line like {form}"));
    let goals = goals(goal_list.ok_or_else(|| needs("goals", "goals = [6, 9, 13]"))?)?;
    let offers = offers.ok_or_else(|| needs("offers", r#"offers = ["rich", "lucky"]"#))?;
    let offers = pieces(offers, &[], game, catalogue)?;
    game.run = Some(RunRules {
        goals,
        bosses: or(bosses, Vec::new(), |list| pieces(list, &offers, game, catalogue))?,
        offers,
        carry_turns: or(carry_turns, 0, |node| node.whole(0..=LIMIT))?,
        kept: BTreeSet::new(),
        line: table.line,
    });
    let kept = kept(counters, game)?;
    game.run.iter_mut().for_each(|run| run.kept.clone_from(&kept));
    let culprit = root.get("end").filter(|_| game.end.target.is_some()).unwrap_or(table);
    game.check_run().map_err(|cause| culprit.problem(cause))
}

fn goals(list: &Node) -> Result<Vec<u32>, Problem> {
    match list.items().len() {
        0 => Err(list.problem("`goals` is empty: give one for each round, like [6, 9, 13]")),
        1..=ROUNDS => list.items().iter().map(Node::positive).collect(),
        _ => Err(list.problem(format!("a run has at most {ROUNDS} rounds: remove some `goals`"))),
    }
}

/// The names in `list`, which may not have a perk of `offers`. The game gains the kinds among them
/// that come from the bestiary.
fn pieces(
    list: &Node,
    offers: &[String],
    game: &mut Definition,
    catalogue: &Catalogue,
) -> Result<Vec<String>, Problem> {
    let perks = Vec::from_iter(game.perks.iter().map(|entry| entry.perk.name().to_owned()));
    let mut found = Vec::new();
    for item in list.items() {
        let given =
            item.scalar().ok_or_else(|| item.must_be("names of kinds and perks in quotes"))?;
        let perk = find_kind(&perks, given);
        if perk.is_none() {
            let adopted = game.adopt([given], catalogue);
            adopted.map_err(|problem| item.problem(problem.message))?;
        }
        let Some(name) = perk.or_else(|| find_kind(game.kinds.keys(), given)).cloned() else {
            let known = perks.iter().chain(game.kinds.keys()).map(String::as_str);
            return Err(item.problem(names::unknown_with_bestiary("name", given, known)));
        };
        let (key, shown) = (quoted(&list.key), quoted(&name));
        if found.contains(&name) {
            return Err(item.problem(format!("{key} has {shown} twice: keep one")));
        }
        if perk.is_some() && offers.contains(&name) {
            let cause = format!("the perk {shown} is an offer, and once taken would be no boss");
            return Err(item.problem(format!("{cause}: keep it in one list")));
        }
        found.push(name);
    }
    Ok(found)
}

/// The counters with `keep = true`, among those that `tables` declare.
fn kept(tables: &[Node], game: &Definition) -> Result<BTreeSet<String>, Problem> {
    let mut kept = BTreeSet::new();
    for (table, counter) in tables.iter().zip(&game.counters) {
        if or(table.get("keep"), false, Node::truth)? {
            why_not_kept(counter, game).map_or(Ok(()), |why| Err(table.problem(why)))?;
            kept.insert(counter.name().into());
        }
    }
    Ok(kept)
}

fn why_not_kept(counter: &Counter, game: &Definition) -> Option<&'static str> {
    let mut loans = game.abilities().filter(|ability| ability.lasts.is_some());
    if counter.holder != Holder::Game {
        Some("moles and holes start each round afresh: remove `keep`, or `on`")
    } else if counter.until.is_some() {
        Some("a counter with `until` has nothing to keep: remove one of the two")
    } else if loans.any(|ability| ability.deed.value() == Some((*counter).into())) {
        Some("what is added with `for` could not be taken back next round: remove that, or `keep`")
    } else {
        None
    }
}
