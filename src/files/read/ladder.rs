//! A run's `rings`, `levels` and `twists`.

use crate::{
    files::{
        node::{Node, Parsed, Problem, or},
        overlay,
    },
    game::{
        Feat, FeatMeasure, Ladder, RunLevel, Rung, StartingRing,
        definition::kind_name,
        limits::{DESCRIPTION_COLUMNS, KIND_COLUMNS, LADDER_ENTRIES},
    },
    text::{self, normal, quoted},
};

/// The keys of a game file that a ring or a level may change.
const CHANGES: [&str; 9] =
    ["seats", "moles", "hammer_damage", "end", "pop_ups", "perks", "kinds", "counters", "run"];

/// The ladder of a file, and the keys that each ring, level and twist lays over the rest of it.
#[derive(Clone, Debug, Default)]
pub struct LadderTables {
    pub summary: Ladder,
    rings: Vec<Node>,
    levels: Vec<Node>,
    twists: Vec<Node>,
}

impl LadderTables {
    /// Reads the three lists, and removes them from the `[run]` table of `root`.
    pub fn take_from(root: &mut Node) -> Result<Self, Problem> {
        let mut ladder = Self::default();
        let Some(run) = root.get_mut("run") else { return Ok(ladder) };
        run.entries(normal)?;
        for mut table in entries(run, "rings")? {
            let (name, description) = heading(&mut table)?;
            let feat = table.remove("feat");
            if let Some(feat) = feat.as_ref().filter(|_| ladder.rings.is_empty()) {
                return Err(feat.problem("the first ring is open from the start: remove `feat`"));
            }
            let (name, feat) = (kind_name(&name), feat.as_ref().map(read_feat).transpose()?);
            if ladder.summary.rings.iter().any(|ring| ring.name == name) {
                return Err(
                    table.problem(format!("two rings are called {}: rename one", quoted(&name)))
                );
            }
            ladder.summary.rings.push(StartingRing { name, description, feat });
            ladder.rings.push(changes(table)?);
        }
        for mut table in entries(run, "levels")? {
            let (name, description) = heading(&mut table)?;
            ladder.summary.levels.push(RunLevel { name, description });
            ladder.levels.push(changes(table)?);
        }
        for perk in entries(run, "twists")? {
            ladder.summary.twists.push(kind_name(&take_name(&mut perk.clone())?));
            let perks =
                Node { key: "perks".into(), line: perk.line, value: Parsed::List(vec![perk]) };
            ladder.twists.push(Node { value: Parsed::Table(vec![perks.clone()]), ..perks });
        }
        Ok(ladder)
    }

    /// `root` as the ring of `rung` changes it, then each level up to that of `rung`, then its twist.
    pub fn laid_over(&self, root: Node, rung: Rung) -> Result<Node, Problem> {
        let levels = self.levels.iter().take(rung.level);
        let twist = rung.twist.map(|twist| &self.twists[twist]);
        let mut all = self.rings.get(rung.ring).into_iter().chain(levels).chain(twist);
        all.try_fold(root, |root, top| overlay::lay(top, root))
    }
}

/// Takes the list under `key` out of `run`, and returns its tables.
fn entries(run: &mut Node, key: &str) -> Result<Vec<Node>, Problem> {
    let tables = run.remove(key).map_or(Vec::new(), |list| list.items().to_vec());
    if let Some(extra) = tables.get(LADDER_ENTRIES) {
        return Err(extra.problem(format!("a run has at most {LADDER_ENTRIES} {key}: remove some")));
    }
    match tables.iter().find(|table| !matches!(table.value, Parsed::Table(_))) {
        Some(other) => Err(other.must_be(&format!("tables, each under a line [[run.{key}]]"))),
        None => Ok(tables),
    }
}

/// Takes the name and the description out of `table`.
fn heading(table: &mut Node) -> Result<(String, String), Problem> {
    let (name, description) = (take_name(table)?, table.remove("description"));
    let description = or(description.as_ref(), "", |node| node.text(0..=DESCRIPTION_COLUMNS))?;
    Ok((name, description.into()))
}

fn take_name(table: &mut Node) -> Result<String, Problem> {
    table.entries(normal)?;
    let name = table.remove("name");
    let needs_a_name =
        || format!(r#"each of {} needs a name: add name = "NAME""#, quoted(&table.key));
    let name = name.ok_or_else(|| table.problem(needs_a_name()))?;
    Ok(name.text(1..=KIND_COLUMNS)?.trim().into())
}

fn changes(table: Node) -> Result<Node, Problem> {
    let advice = |key: &str| {
        let is_of_the_run = matches!(key, "goals" | "goal_percent" | "shop" | "offers" | "bosses");
        is_of_the_run.then(|| format!("write `run.{key}` here"))
    };
    table.fields(CHANGES, advice)?;
    Ok(table)
}

fn read_feat(table: &Node) -> Result<Feat, Problem> {
    let [(word, needed)] = &table.entries(normal)?[..] else {
        return Err(table.problem("a feat counts one thing: write it like `feat = { wins = 1 }`"));
    };
    let Some(&(_, measure)) = FeatMeasure::WORDS.iter().find(|(known, _)| known == word) else {
        let known = FeatMeasure::WORDS.map(|(word, _)| word);
        return Err(needed.problem(text::unknown("feat", &needed.key, known)));
    };
    Ok(Feat { measure, needed: needed.positive()? })
}
