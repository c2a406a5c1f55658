//! A run's keys.

use std::collections::BTreeSet;

use super::{names, shop};
use crate::{
    abilities::{Counter, Holder},
    files::{
        advice,
        catalogue::Catalogue,
        node::{Node, Problem, or},
    },
    game::{
        Bench, Definition, LIMIT, Ladder, RunDefinition, RunLabel, RunRules, RunSource,
        USUAL_BOSS_EVERY, USUAL_ENCORE_PERCENT, definition::find_kind, limits::ROUNDS,
    },
    text::quoted,
};

const KEYS: [&str; 10] = [
    "goals",
    "offers",
    "bosses",
    "carry_turns",
    "shop",
    "boss_every",
    "goal_percent",
    "encore_percent",
    "with",
    "round",
];

/// Builds a run from the `[run]` table of `root`, and from `base`, which is the game that the rest
/// of the file describes.
pub fn read(
    root: &Node,
    mut base: Definition,
    catalogue: &Catalogue,
) -> Result<RunDefinition, Problem> {
    let table = root.get("run").ok_or_else(|| root.problem("this is no run: add a [run] table"))?;
    let refusals = [
        ("start", "a run's ring changes, so it has no `start`: remove it"),
        ("medals", "a run is won or lost, and has no `medals`: remove them"),
    ];
    if let Some(problem) = refusals.iter().find_map(|&(key, why)| Some(root.get(key)?.problem(why)))
    {
        return Err(problem);
    }
    let mut rules = rules(table, &mut base, catalogue)?;
    let is_kind = |name: &&str| base.kinds.contains_key(*name);
    base.reserves = rules.newcomers().filter(is_kind).map(String::from).collect();
    rules.kept = kept(root.get("counters").map_or(&[][..], Node::children), &base)?;

    let label = RunLabel::of(RunSource::File(base.name.clone()));
    let mut run = RunDefinition { base, rules, label, ladder: Ladder::default() };
    if let Some(list) = table.get("with") {
        let names = list.items().iter().map(|item| name_in(item).map(String::from));
        run.start_with(&names.collect::<Result<Vec<_>, _>>()?).map_err(|why| list.problem(why))?;
    }
    let culprit = root.get("end").filter(|_| run.base.end.target.is_some()).unwrap_or(table);
    run.check_rounds().map_err(|cause| culprit.problem(cause))?;
    Ok(run)
}

fn rules(table: &Node, base: &mut Definition, catalogue: &Catalogue) -> Result<RunRules, Problem> {
    let advice = |key: &str| match key {
        "goal" | "rounds" => Some("write `goals = [6, 9, 13]`, with one for each round".into()),
        "rings" | "levels" | "twists" => {
            Some("a ring or a level can't have these of its own".into())
        }
        _ => advice::on_key(key),
    };
    let [
        goal_list,
        offers,
        bosses,
        carry_turns,
        shop_table,
        boss_every,
        goal_percent,
        encore,
        _,
        round,
    ] = table.fields(KEYS, advice)?;
    let needs = |key, form| table.problem(format!("[run] needs `{key}`: add a line like {form}"));
    let goals =
        goals(goal_list.ok_or_else(|| needs("goals", "goals = [6, 9, 13]"))?, goal_percent)?;
    let shop = shop_table.map(shop::read).transpose()?;

    let offers = offers.ok_or_else(|| needs("offers", r#"offers = ["rich", "lucky"]"#))?;
    let offered = pieces(offers, &[], base, catalogue)?;
    let bosses = or(bosses, Vec::new(), |list| {
        list.items().iter().try_for_each(|item| name_in(item).map(drop))?;
        pieces(list, &offered, base, catalogue)
    })?;
    let offers = offered.into_iter().zip(offers.items());
    let offers = offers.map(|(name, item)| shop::offer(name, item, shop.as_ref()));
    let offers = offers.collect::<Result<Vec<_>, _>>()?;
    if let Some((table, shop)) = shop_table.zip(shop.as_ref()) {
        shop::check_way(table, shop, &offers)?;
    }
    let round = round.map(|node| node.whole(1..=goals.len())).transpose()?;
    Ok(RunRules {
        goals,
        offers,
        bosses,
        boss_every: or(boss_every, USUAL_BOSS_EVERY, |node| node.whole(1..=ROUNDS))?,
        carry_turns: or(carry_turns, 0, |node| node.whole(0..=LIMIT))?,
        encore_percent: or(encore, USUAL_ENCORE_PERCENT, |node| node.whole(110..=1_000))?,
        kept: BTreeSet::new(),
        shop,
        bench: Bench { with: Vec::new(), round },
        line: table.line,
    })
}

/// Refuses `keep` in a file that is no run.
pub fn refuse_keep(root: &Node) -> Result<(), Problem> {
    let counters = root.get("counters").map_or(&[][..], Node::children);
    match counters.iter().find_map(|counter| counter.get("keep")) {
        Some(keep) => Err(keep.problem("only a run has rounds to `keep` a counter for: remove it")),
        None => Ok(()),
    }
}

/// The goals in `list`, each scaled by `percent` and rounded up.
fn goals(list: &Node, percent: Option<&Node>) -> Result<Vec<u32>, Problem> {
    let factor = or(percent, 100, |node| node.whole(1..=10_000_u64))?;
    let scaled = |goal: &Node| {
        let scaled = u32::try_from((u64::from(goal.positive()?) * factor).div_ceil(100));
        let too_high = format!("`goal_percent` takes a goal past {LIMIT}: lower it, or the goal");
        scaled
            .ok()
            .filter(|&it| it <= LIMIT)
            .ok_or_else(|| percent.unwrap_or(goal).problem(too_high))
    };
    match list.items().len() {
        0 => Err(list.problem("`goals` is empty: give one for each round, like [6, 9, 13]")),
        1..=ROUNDS => list.items().iter().map(scaled).collect(),
        _ => Err(list.problem(format!("a run has at most {ROUNDS} rounds: remove some `goals`"))),
    }
}

fn name_in(item: &Node) -> Result<&str, Problem> {
    item.scalar().ok_or_else(|| item.must_be("names of kinds and perks in quotes"))
}

/// Reads the kinds and perks named in `list`, and refuses a perk that is also in `offers`. The game
/// gains the kinds among them that come from the bestiary.
fn pieces(
    list: &Node,
    offers: &[String],
    game: &mut Definition,
    catalogue: &Catalogue,
) -> Result<Vec<String>, Problem> {
    let perks = Vec::from_iter(game.perks.iter().map(|entry| entry.perk.name().to_owned()));
    let mut found = Vec::new();
    for item in list.items() {
        let given = name_in(item.get("name").unwrap_or(item))?;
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
    let mut temporary = game.abilities().filter(|ability| ability.lasts.is_some());
    if counter.holder == Holder::Hole {
        Some("holes start each round afresh: remove `keep`, or have the game or a mole hold it")
    } else if counter.until.is_some() {
        Some("a counter with `until` has nothing to keep: remove one of the two")
    } else if temporary.any(|ability| ability.effect.value() == Some((*counter).into())) {
        Some("a change made with `for` can't be undone next round: remove either `for` or `keep`")
    } else {
        None
    }
}
