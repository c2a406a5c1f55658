//! Reading the keys of an ability.

use serde_json::{Map, Value as Json, json};

use super::{names::Names, sense};
use crate::{
    Kind,
    files::node::{Node, Parsed, Problem},
    game::limits::{ABILITIES, LIMIT, LOAN_TURNS, MOLES, POINTS},
    model::abilities::*,
    text::{self, normal},
};

pub const FORM: &str = r#"`abilities = [{ when = "escapes", do = "score", amount = -3 }]`"#;
const KEYS: [&str; 20] = [
    "when",
    "do",
    "amount",
    "into",
    "to",
    "kind",
    "if",
    "unless",
    "chance",
    "times",
    "of",
    "hidden",
    "what",
    "for",
    "until",
    "where",
    "most",
    "least",
    "count",
    "hidden_too",
];

/// The abilities in `list`, and the JSON that a recording stores for each.
pub fn all(list: &Node, owner: Owner, names: Names) -> Result<(Vec<Ability>, Vec<Json>), Problem> {
    if let Some(extra) = list.items().get(ABILITIES) {
        let owner = if owner == Owner::Perk { "perk" } else { "kind" };
        return Err(
            extra.problem(format!("a {owner} has at most {ABILITIES} abilities: remove some"))
        );
    }
    let read = |table: &Node| {
        if !matches!(table.value, Parsed::Table(_)) {
            return Err(table.must_be(&format!("a list of tables, like {FORM}")));
        }
        let given = KEYS.into_iter().zip(table.fields(KEYS, advice)?);
        let unread = given.filter_map(|(key, node)| Some((key, node?))).collect();
        AbilityReader { table, unread, owner, names, json: Map::new() }.ability()
    };
    list.items().iter().map(read).collect()
}

struct AbilityReader<'a> {
    table: &'a Node,
    /// A key that is still here at the end is one that the effect has no use for.
    unread: Vec<(&'static str, &'a Node)>,
    owner: Owner,
    names: Names<'a>,
    /// The keys that have been read, as a recording stores them.
    json: Map<String, Json>,
}

impl<'a> AbilityReader<'a> {
    fn ability(mut self) -> Result<(Ability, Json), Problem> {
        let table = self.table;
        let needs = |key| table.problem(format!("an ability needs `{key}`, as in {FORM}"));
        let when = self.read("when", Self::trigger)?.ok_or_else(|| needs("when"))?;
        let effect = self.word("do", "effect", &Effect::words())?.ok_or_else(|| needs("do"))?;
        let mut ability = Ability::new(when, effect);
        self.watching(&mut ability)?;
        self.effect(&mut ability)?;
        self.targets(&mut ability)?;
        for (key, answer) in [("if", true), ("unless", false)] {
            let condition = self.read(key, Self::condition)?;
            ability.checks.extend(condition.map(|condition| condition.check(answer)));
        }
        ability.chance = self.plain("chance", |node| node.number(0.0..=1.0))?.unwrap_or(1.0);
        self.json.insert("chance".into(), ability.chance.into());
        ability.times = self.plain("times", |node| node.whole(1..=LIMIT))?;

        if let Some((key, stray)) = self.unread.first() {
            let effect = self.json["do"].as_str().unwrap_or_default();
            let mend = if *key == "to" && ability.effect.value().is_some() {
                "remove it, or count the targets with `where` or with `target.` in the amount"
            } else {
                "remove it"
            };
            return Err(
                stray.problem(format!("`{effect}` takes no {}: {mend}", text::quoted(&stray.key)))
            );
        }
        sense::check(&ability, self.owner, table)?;
        Ok((ability, self.json.into()))
    }

    /// Reads the value under `key`, if there is one. `read` also gives what a recording stores.
    fn read<T>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Self, &'a Node) -> Result<(T, Json), Problem>,
    ) -> Result<Option<T>, Problem> {
        let Some(index) = self.unread.iter().position(|&(other, _)| other == key) else {
            return Ok(None);
        };
        let (_, node) = self.unread.remove(index);
        let (value, stored) = read(self, node)?;
        self.json.insert(key.into(), stored);
        Ok(Some(value))
    }

    /// Reads a number or a truth value, which a recording stores as it is.
    fn plain<T: Copy + Into<Json>>(
        &mut self,
        key: &str,
        read: impl FnOnce(&Node) -> Result<T, Problem>,
    ) -> Result<Option<T>, Problem> {
        self.read(key, |_, node| read(node).map(|value| (value, value.into())))
    }

    /// Reads one of `words`. An error message calls each of them a `thing`.
    fn word<T: Clone>(
        &mut self,
        key: &str,
        thing: &str,
        words: &[(&'static str, T)],
    ) -> Result<Option<T>, Problem> {
        self.read(key, |_, node| {
            node.word(thing, words).map(|(word, meaning)| (meaning, word.into()))
        })
    }

    fn formula(&self, node: &Node) -> Result<(Formula, Json), Problem> {
        self.names.formula(node).map(|formula| (formula.clone(), formula.to_string().into()))
    }

    fn kind(&self, node: &Node) -> Result<(String, Json), Problem> {
        self.names.kind_in(node).map(|name| (name.clone(), name.into()))
    }

    fn trigger(&self, node: &Node) -> Result<(Trigger, Json), Problem> {
        let form = r#"write when = { changes = "score" }"#;
        if let Parsed::Table(entries) = &node.value {
            let changes = node.get("changes").filter(|_| entries.len() == 1);
            let missing = || node.problem(format!("only `changes` takes a value: {form}"));
            let value = self.names.changeable(changes.ok_or_else(missing)?)?;
            return Ok((Trigger::Changes(value), json!({ "changes": value.name() })));
        }
        match node.word("trigger", &Trigger::words())? {
            (_, Trigger::Changes(_)) => {
                Err(node.problem(format!("`changes` needs a value: {form}")))
            }
            (word, trigger) => Ok((trigger, word.into())),
        }
    }

    fn watching(&mut self, ability: &mut Ability) -> Result<(), Problem> {
        let mut words = Target::words();
        words.retain(|(_, target)| !matches!(target, Target::Random | Target::It | Target::All));
        words.push(("any", Target::All));
        ability.of = self.word("of", "choice", &words)?.unwrap_or_default();
        ability.works_hidden = self.plain("hidden", Node::truth)?.unwrap_or(false);
        Ok(())
    }

    fn effect(&mut self, ability: &mut Ability) -> Result<(), Problem> {
        let word = self.json["do"].as_str().unwrap_or_default().to_owned();
        let place = self.table.get("do").unwrap_or(self.table);
        let needs = |what| place.problem(format!("`{word}` needs {what}"));
        match &mut ability.effect {
            Effect::Add(value) | Effect::Set(value) => {
                let what = self.read("what", |this, node| {
                    this.names.changeable(node).map(|value| (value, value.name().into()))
                })?;
                *value = what.ok_or_else(|| needs(r#"a value: add `what = "NAME"`"#))?;
                if word == "add" {
                    ability.lasts = self.plain("for", |node| node.whole(0..=LOAN_TURNS))?;
                }
            }
            Effect::Become(_) => {
                let into = self.read("into", Self::transformations)?;
                [ability.effect, _] =
                    into.ok_or_else(|| needs(r#"a kind: add `into = "NAME"`"#))?;
            }
            Effect::PopUp
                if let Some([_, summon]) = self.read("into", Self::transformations)? =>
            {
                ability.effect = summon;
            }
            _ => {}
        }
        if ability.effect.form().is_some() {
            ability.lasts_until_it_hides =
                self.word("until", "moment", &[("hides", ())])?.is_some();
        }
        if let Some(least) = ability.effect.least_amount() {
            let amount = self.read("amount", |this, node| this.amount(node, least))?;
            ability.amount = amount.unwrap_or(1.into());
            self.json.entry("amount").or_insert(1.into());
        }
        Ok(())
    }

    /// A number of at least `least`, or a formula. A formula that is only a number, such as `(3)`,
    /// is stored as that number, so it has to be in the same range.
    fn amount(&self, node: &Node, least: i64) -> Result<(Formula, Json), Problem> {
        let number = node.scalar().and_then(|text| text.trim().parse::<f64>().ok());
        let mut node = node.clone();
        if !number.is_some_and(f64::is_finite) {
            let (formula, stored) = self.formula(&node)?;
            let Some(number) = formula.constant() else { return Ok((formula, stored)) };
            node.value = Parsed::Scalar(number.to_string());
        }
        // A recording has no lines. It may hold any amount that a formula can come to.
        let number = match node.line {
            Some(_) => node.whole(least.max(*POINTS.start())..=*POINTS.end())?,
            None => node.whole(i64::MIN..=i64::MAX)?,
        };
        Ok((number.into(), number.into()))
    }

    /// What `become` and what `pop_up` come to with this `into`. It is a kind's name, or else `it`,
    /// or else a formula that comes to a kind.
    fn transformations(&self, node: &Node) -> Result<([Effect; 2], Json), Problem> {
        if node.scalar().is_some_and(|name| normal(name) == "it")
            && !self.names.kinds.contains("it")
        {
            return Ok(([Effect::BecomeIt, Effect::SummonIt], "it".into()));
        }
        let unknown_kind = match self.kind(node) {
            // The name is enough, since the game looks the real kind up by it.
            Ok((name, stored)) => {
                return Ok((
                    [Effect::Become, Effect::Summon].map(|of| of(Kind::new(&name))),
                    stored,
                ));
            }
            Err(problem) => problem,
        };
        let has_signs = node.scalar().is_some_and(|text| text.contains(['.', '(']));
        let formula = match self.names.formula(node) {
            Ok(formula) if formula.may_be_a_kind() => formula,
            Err(problem) if has_signs => return Err(problem),
            _ => return Err(unknown_kind),
        };
        // Brackets keep the formula from being read back as the name of a kind.
        let mut stored = formula.to_string();
        while self.names.kind(&stored).is_ok() {
            stored = format!("({stored})");
        }
        Ok(([Effect::BecomeKindOf(formula.clone()), Effect::SummonKindOf(formula)], stored.into()))
    }

    fn targets(&mut self, ability: &mut Ability) -> Result<(), Problem> {
        let narrows = ["where", "most", "least"].iter().any(|key| self.table.get(key).is_some());
        let counts_targets =
            ability.effect.value().is_some() && (narrows || ability.amount.names(Subject::Target));
        if ability.effect.reach() == Reach::Game && !counts_targets {
            return Ok(());
        }
        match self.word("to", "target", &Target::words())? {
            Some(to) => ability.to = to,
            None if self.owner == Owner::Perk => ability.to = Target::It,
            None => _ = self.json.insert("to".into(), "self".into()),
        }
        if let Some(kind) = self.read("kind", Self::kind)? {
            *ability = ability.clone().of_kind(&kind);
        }
        ability.reaches_hidden = self.plain("hidden_too", Node::truth)?.unwrap_or(false);
        ability.filters.extend(self.read("where", Self::formula)?);
        ability.ranking =
            match (self.read("most", Self::formula)?, self.read("least", Self::formula)?) {
                (Some(_), Some(_)) => {
                    return Err(self.table.problem("keep one of `most` and `least`"));
                }
                (most, least) => {
                    most.map(|figure| (figure, true)).or(least.map(|figure| (figure, false)))
                }
            };
        ability.count = self.plain("count", |node| node.whole(1..=*MOLES.end()))?.unwrap_or(1);
        Ok(())
    }

    fn condition(&self, node: &Node) -> Result<(Condition, Json), Problem> {
        let (key, words) = (normal(&node.key), Condition::words());
        let named =
            |name: &str| words.iter().find(|(word, _)| !word.is_empty() && *word == normal(name));
        match &node.value {
            Parsed::Scalar(text) => match named(text) {
                Some((_, Condition::Standing(_) | Condition::Beside(_))) | None => {
                    let formula = self.names.formula(node)?;
                    // A named condition is asked earlier than a formula. Brackets keep `(unhurt)`
                    // from being read back as one.
                    let stored = match named(&formula.to_string()) {
                        Some((_, Condition::Standing(_) | Condition::Beside(_))) | None => {
                            formula.to_string()
                        }
                        Some(_) => format!("({formula})"),
                    };
                    Ok((formula.into(), stored.into()))
                }
                Some((word, condition)) => Ok((condition.clone(), json!(word))),
            },
            Parsed::Table(entries) if entries.len() == 1 => {
                let (name, kind) = (&*entries[0].key, || self.names.kind_in(&entries[0]));
                let (word, condition, kind) = match named(name) {
                    Some((word, Condition::Standing(_))) => {
                        (word, Condition::Standing(kind()?), kind()?)
                    }
                    Some((word, Condition::Beside(_))) => {
                        (word, Condition::Beside(kind()?), kind()?)
                    }
                    Some((word, _)) => {
                        return Err(node.problem(format!(
                            r#"`{word}` takes no value: write {key} = "{word}""#
                        )));
                    }
                    None => {
                        let known =
                            words.iter().map(|(word, _)| *word).filter(|word| !word.is_empty());
                        return Err(node.problem(text::unknown("condition", name, known)));
                    }
                };
                Ok((condition, json!({ *word: kind })))
            }
            _ => {
                Err(node.must_be(r#"one condition, like "unhurt" or "turn > 5 and beside(bomb)""#))
            }
        }
    }
}

/// Names the right key, for a wrong one that designers often guess.
fn advice(key: &str) -> Option<String> {
    let meant = match key {
        "on" | "trigger" => "when",
        "effect" | "action" => "do",
        "damage" | "points" | "turns" | "value" | "by" => "amount",
        "target" | "targets" => "to",
        "condition" => "if",
        "probability" => "chance",
        "limit" | "uses" => "times",
        "watch" | "watching" | "whose" => "of",
        "stat" | "counter" => "what",
        "filter" => "where",
        "duration" | "lasts" => "for",
        _ => return crate::files::advice::on_table(key),
    };
    Some(format!("an ability calls it `{meant}`"))
}
