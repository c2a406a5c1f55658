//! The names that a file's abilities may use, and the formulas that use them.

use std::collections::BTreeSet;

use unicode_normalization::UnicodeNormalization;

use crate::{
    abilities::{Counter, Formula, FormulaError, Holder, Until, Value},
    files::{
        bestiary,
        node::{Node, Parsed, Problem, or},
    },
    game::{
        definition::find_kind,
        limits::{COUNTERS, POINTS},
    },
    text::{self, normal},
};

#[derive(Clone, Copy)]
pub struct Names<'a> {
    /// The classic kinds, and the file's own.
    pub kinds: &'a BTreeSet<String>,
    pub counters: &'a [Counter],
}

impl Names<'_> {
    /// The kind that `given` names, as its own table spells it. The file's kinds come before the
    /// bestiary's.
    pub fn kind(&self, given: &str) -> Result<String, String> {
        let found = find_kind(self.kinds, given).or_else(|| find_kind(bestiary::names(), given));
        found.cloned().ok_or_else(|| unknown_kind(given, self.kinds.iter().map(String::as_str)))
    }

    pub fn kind_in(&self, node: &Node) -> Result<String, Problem> {
        let given = node.scalar().ok_or_else(|| node.must_be("a kind's name in quotes"))?;
        self.kind(given).map_err(|message| node.problem(message))
    }

    pub fn formula(&self, node: &Node) -> Result<Formula, Problem> {
        let text =
            node.scalar().ok_or_else(|| node.must_be(r#"a formula in quotes, like "2 * turn""#))?;
        let problem = |message| node.problem(format!("in {}, {message}", text::quoted(&node.key)));
        let formula =
            Formula::with_counters(&text.to_lowercase().nfc().collect::<String>(), self.counters);
        let formula = formula.map_err(|error| match error {
            FormulaError::UnknownName(name) => problem(self.unknown(&name)),
            error => problem(error.to_string()),
        })?;
        formula.with_kinds(&|given| self.kind(given).map_err(problem))
    }

    /// A value that `add` and `set` can change.
    pub fn changeable(&self, node: &Node) -> Result<Value, Problem> {
        let given = node.scalar().ok_or_else(|| node.must_be("a value's name in quotes"))?;
        let names = [counter_name(given), normal(given)];
        let value = names.iter().find_map(|name| Value::named(name, self.counters));
        value.filter(|value| value.can_be_changed()).ok_or_else(|| {
            let built_in = Value::words().into_iter().filter(|(_, value)| value.can_be_changed());
            let built_in = built_in.map(|(word, _)| word).filter(|word| !word.is_empty());
            let known = self.counters.iter().map(Counter::name).chain(built_in);
            node.problem(match (value, given.split_once('.')) {
                (Some(_), _) => {
                    format!(
                        "nothing changes {}: choose from {}",
                        text::quoted(given),
                        Vec::from_iter(known).join(", ")
                    )
                }
                (_, Some((_, name))) => {
                    format!(
                        "give the value's name alone, {}: `to` says whose it is",
                        text::quoted(name)
                    )
                }
                (None, None) => {
                    text::unknown("value", given, known) + ". A new one goes under [counters]"
                }
            })
        })
    }

    /// The message for a name in a formula that is neither a value nor a counter.
    fn unknown(&self, name: &str) -> String {
        let meant = match name {
            "hurt" | "wounded" | "damaged" => r#"write unless = "unhurt", or `not unhurt`"#,
            "hp" | "health" => "write `hit_points`",
            "worth" | "value" => "write `points`",
            "hidden" | "down" => "write `not up`",
            "self" | "owner" => "the owner's values are written with nothing before them",
            "it" | "target" | "next" | "previous" | "opposite" => {
                "follow it with a dot and a value, as in `it.points` or `next.points`"
            }
            "sum" | "highest" | "lowest" | "different" => {
                "follow it with a group and a formula, as in `sum(neighbours, target.points)`"
            }
            "count" => "write `standing`, or a sum such as `sum(all, target.points > 2)`",
            "random" | "rand" | "dice" => "write `roll(6)`",
            "abs" => "write `max(x, -x)`",
            "if" => "multiply by the condition, as in `3 * (turn > 5)`",
            _ if self.kind(name).is_ok() => {
                "a kind's name goes in `is(...)`, `standing(...)`, `beside(...)` or `kind(...)`"
            }
            _ => {
                let counters = self.counters.iter().map(Counter::name);
                return text::unknown("name", name, counters.chain(Formula::built_in_names()));
            }
        };
        format!("{} has no meaning: {meant}", text::quoted(name))
    }
}

pub fn unknown_kind<'a>(given: &str, known: impl Iterator<Item = &'a str>) -> String {
    unknown_with_bestiary("kind", given, known)
}

/// The message for an unknown name. It suggests one of the game's `known` names, or else a kind of
/// the bestiary.
pub fn unknown_with_bestiary<'a>(
    thing: &str,
    given: &str,
    known: impl Iterator<Item = &'a str>,
) -> String {
    let mut known: Vec<_> = known.collect();
    let others =
        Vec::from_iter(bestiary::names().map(String::as_str).filter(|one| !known.contains(one)));
    known.extend(others);
    text::unknown(thing, given, known)
}

fn counter_name(given: &str) -> String {
    given.trim().to_lowercase().nfc().collect()
}

pub fn counters(table: &Node) -> Result<Vec<Counter>, Problem> {
    let entries = table.entries(counter_name)?;
    if let Some((_, extra)) = entries.get(COUNTERS) {
        return Err(extra.problem(format!("a game has at most {COUNTERS} counters: remove some")));
    }
    entries.into_iter().map(|(name, table)| counter(&name, table)).collect()
}

fn counter(name: &str, table: &Node) -> Result<Counter, Problem> {
    if !matches!(table.value, Parsed::Table(_)) {
        return Err(table.must_be(r#"a table, like {} or { on = "mole", start = 3 }"#));
    }
    let counter = Counter::new(name).map_err(|error| table.problem(error.to_string()))?;
    // A run reads `keep` for itself.
    let [on, start, until, shown, _] =
        table.fields(["on", "start", "until", "shown", "keep"], crate::files::advice::on_table)?;
    let holder = or(on, Holder::Game, |node| Ok(node.word("holder", &Holder::words())?.1))?;
    let counter = counter.on(holder).starting_at(or(start, 0, |node| node.whole(POINTS))?);
    let counter = if or(shown, true, Node::truth)? { counter } else { counter.unshown() };
    or(until, counter, |node| match node.word("moment", &Until::words())?.1 {
        Until::Hides if holder != Holder::Mole => {
            Err(node.problem(r#"only a mole hides: add on = "mole", or use "turn_ends""#))
        }
        until => Ok(counter.until(until)),
    })
}
