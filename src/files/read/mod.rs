//! From parsed values to a checked [`Definition`]: every key that a game can have.

mod ability;
mod description;
mod kind;
pub mod ladder;
mod names;
mod perk;
mod run;
mod seats;
mod sense;
mod shop;
mod start;

use super::{
    advice,
    catalogue::Catalogue,
    node::{Node, Parsed, Problem, or},
};
use crate::{
    Damage,
    abilities::{Abilities, Ability},
    game::{
        GameOrRun, RunDefinition,
        definition::{Definition, find_kind, kind_name, named_in},
        end::{End, EndTarget},
        limits::{DESCRIPTION_COLUMNS, MOLES, NAME_COLUMNS},
        result::Medals,
    },
    model::rules::plan::PopUps,
};
use names::Names;

const USUAL_END: End = End { turns: Some(20), target: None };

impl GameOrRun {
    /// Reads what [`to_json`](Self::to_json) wrote.
    pub fn from_json(json: &serde_json::Value, catalogue: &Catalogue) -> Result<Self, String> {
        let root = Node::from_json("game", json);
        let whole = match root.get("run") {
            Some(_) => run(&root, "Game", catalogue).map(Self::from),
            None => game(&root, "Game", catalogue).map(Self::from),
        };
        let whole = whole.map_err(|problem| problem.message)?;
        // A stored game opens however heavy it is, unless it is one that could never be started.
        let has_formulas = |ability: &Ability| ability.formulas().any(|one| one.parts().len() > 1);
        let is_checked = |game: &&Definition| {
            game.abilities().any(|it| it.watches() || has_formulas(it))
                || game.kinds_in_play().any(|kind| kind.copies().is_some())
        };
        if let Some(game) = whole.definition().filter(is_checked) {
            whole.run().map_or_else(|| game.check_load(), |run| run.check_load())?;
        }
        Ok(whole)
    }
}

/// The single game that `root` describes.
pub(super) fn game(
    root: &Node,
    default_name: &str,
    catalogue: &Catalogue,
) -> Result<Definition, Problem> {
    let game = definition(root, default_name, catalogue)?;
    run::refuse_keep(root)?;
    perk::check_names(root.get("perks").map_or(&[][..], Node::items), &game)?;
    Ok(game)
}

/// The run that `root` describes.
pub(super) fn run(
    root: &Node,
    default_name: &str,
    catalogue: &Catalogue,
) -> Result<RunDefinition, Problem> {
    let mut run = run::read(root, definition(root, default_name, catalogue)?, catalogue)?;
    run.base.speak_of_rounds();
    perk::check_names(root.get("perks").map_or(&[][..], Node::items), &run.base)?;
    Ok(run)
}

/// All that `root` says outside any `[run]` table.
fn definition(
    root: &Node,
    default_name: &str,
    catalogue: &Catalogue,
) -> Result<Definition, Problem> {
    let keys = [
        "name",
        "description",
        "hammer_damage",
        "medals",
        "start",
        "end",
        "pop_ups",
        "moles",
        "seats",
        "kinds",
        "counters",
        "perks",
        "run",
        "extends",
    ];
    let [
        name,
        description,
        hammer_damage,
        medal_list,
        start,
        end_table,
        plan,
        roster,
        seats,
        kinds,
        counters,
        perks,
        _,
        _,
    ] = root.fields(keys, |key| kind::advice_on(key, catalogue))?;
    let end = or(end_table, None, end)?.unwrap_or(USUAL_END);
    let counters = or(counters, Vec::new(), names::counters)?;
    let kinds = kind::all(kinds, &counters, catalogue)?;
    let names = Names { kinds: &kinds.keys().cloned().collect(), counters: &counters };

    let perks = or(perks, Vec::new(), |list| perk::all(list, names))?;
    let mut game = Definition {
        name: or(name, default_name, |node| node.text(1..=NAME_COLUMNS))?.into(),
        description: or(description, "", |node| node.text(0..=DESCRIPTION_COLUMNS))?.into(),
        hammer_damage: Damage(or(hammer_damage, 1, Node::positive)?),
        end,
        end_line: end_table.and_then(|table| table.line),
        medals: medal_list.map(|list| medals(list, end)).transpose()?,
        puzzle: None,
        pop_ups: plan.map(pop_ups).transpose()?,
        start: None,
        seats: None,
        kinds,
        reserves: Vec::new(),
        perks,
        counters,
        opening: None,
        has_old_timing: false,
    };
    let own = game.kinds.values().flat_map(|entry| Abilities::of(&entry.kind));
    let named: Vec<_> =
        own.chain(game.abilities_of_perks()).flat_map(named_in).map(String::from).collect();
    let counted = roster.into_iter().flat_map(Node::children).map(|count| &*count.key);
    let placed = start.into_iter().chain(seats).flat_map(Node::children);
    let placed = placed.filter_map(|entry| entry.get("kind").unwrap_or(entry).scalar());
    let placed = placed.filter(|name| name.trim() != "-").take(2 * MOLES.end());
    game.adopt(named.iter().map(String::as_str).chain(counted).chain(placed), catalogue)?;
    match (roster, seats, start) {
        (Some(_), Some(seats), _) => {
            return Err(seats.problem("`seats` stands in place of [moles]: keep one of the two"));
        }
        (Some(roster), None, _) => moles(roster, &mut game, catalogue)?,
        (None, Some(list), _) => seats::read(list, &mut game)?,
        (None, None, Some(_)) => {}
        (None, None, None) => {
            let mend = "add one, with a line such as `simple = 6`";
            return Err(root.problem(format!("there is no [moles] table: {mend}")));
        }
    }
    or(start, (), |list| start::read(list, &mut game, roster.or(seats).is_some()))?;
    Ok(game)
}

fn moles(table: &Node, game: &mut Definition, catalogue: &Catalogue) -> Result<(), Problem> {
    for (name, count) in table.entries(kind_name)? {
        if !game.kinds.contains_key(&name)
            && let Some(problem) = count.out_of_place(|key| kind::advice_on(key, catalogue))
        {
            return Err(problem);
        }
        if let Parsed::Table(_) = count.value {
            return Err(count.must_be("a count (a kind's stats go under [kinds.NAME])"));
        }
        let moles = count.whole(0..=*MOLES.end())?;
        let known = || game.kinds.keys().map(String::as_str);
        if find_kind(game.kinds.keys(), &name).is_none() {
            return Err(count.problem(names::unknown_kind(&count.key, known())));
        }
        game.add_moles(&name, moles).map_err(|message| count.problem(message))?;
    }
    game.check_size().map_err(|message| table.problem(message))
}

fn end(table: &Node) -> Result<Option<End>, Problem> {
    let keys = ["turns", "goal", "knockouts", "three_n_plus_one"];
    let [turns, goal, knockouts, three] = table.fields(keys, advice::on_key)?;
    let positive = |node: Option<&Node>| node.map(Node::positive).transpose();
    let turns = positive(turns)?;
    let targets = [
        positive(goal)?.map(|points| EndTarget::Goal(points.into())),
        positive(knockouts)?.map(EndTarget::Knockouts),
        or(three, false, Node::truth)?.then_some(EndTarget::ThreeNPlusOne),
    ];
    let mut targets = targets.into_iter().flatten();
    match (targets.next(), targets.next()) {
        (target, None) => Ok(End::new(turns, target)),
        _ => Err(table
            .problem("a game has one target: keep one of goal, knockouts and three_n_plus_one")),
    }
}

fn pop_ups(table: &Node) -> Result<PopUps, Problem> {
    let advice = |key: &str| match key {
        "min" | "max" | "minimum" | "maximum" => Some("[pop_ups] has `least` and `most`".into()),
        _ => advice::on_key(key),
    };
    let [least, most] = table.fields(["least", "most"], advice)?;
    let missing = || table.problem("[pop_ups] needs `most`: add it, with 0 for nobody");
    let most = most.ok_or_else(missing)?.whole(0..=*MOLES.end())?;
    let least = or(least, 0, |node| match node.whole(0..=*MOLES.end())? {
        least if least > most => {
            Err(node.problem("`least` is above `most`: lower it, or raise that"))
        }
        least => Ok(least),
    })?;
    Ok(PopUps { least, most })
}

fn medals(list: &Node, end: End) -> Result<Medals, Problem> {
    let form = "three numbers for bronze, silver and gold, like [18, 22, 26]";
    let Parsed::List(items) = &list.value else { return Err(list.must_be(form)) };
    let [bronze, silver, gold] = &items[..] else {
        return Err(list.problem(format!("`medals` has {} entries: give {form}", items.len())));
    };
    let least = if end.target.is_some() { 1 } else { i64::MIN };
    let figure = |node: &Node| node.whole(least..=i64::MAX);
    let figures = [figure(bronze)?, figure(silver)?, figure(gold)?];
    match end.target {
        None if !figures.is_sorted() => {
            Err(list.problem("`medals` are points, from bronze to gold: have them rise"))
        }
        Some(_) if !figures.iter().rev().is_sorted() => {
            Err(list
                .problem("with a target, `medals` are turns, from bronze to gold: have them fall"))
        }
        _ => Ok(Medals(figures)),
    }
}
