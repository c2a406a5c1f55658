//! An ability's keys, and the combinations that could never do anything.

use std::collections::BTreeSet;

use serde_json::{Map, Value as Json, json};

use crate::{
    Damage, Kind,
    abilities::{Ability, Condition, Effect, Target, Trigger},
    files::node::{Node, Problem, Value},
    game::{
        definition::find_kind,
        limits::{ABILITIES, LIMIT, POINTS},
    },
    text::{self, normal},
};

const TRIGGERS: [(&str, Trigger); 9] = [
    ("pops_up", Trigger::PopsUp),
    ("attacked", Trigger::Attacked),
    ("struck", Trigger::Struck),
    ("wounded", Trigger::Wounded),
    ("knocked_out", Trigger::KnockedOut),
    ("neighbour_knocked_out", Trigger::NeighbourKnockedOut),
    ("turn_ends", Trigger::TurnEnds),
    ("times_out", Trigger::TimesOut),
    ("escapes", Trigger::Escapes),
];
const EFFECTS: [(&str, Form); 12] = [
    ("score", Form::Signed(Effect::Score)),
    ("block", Form::Bare(|| Effect::Block)),
    ("worth", Form::Signed(Effect::Worth)),
    ("bonus", Form::Signed(Effect::Bonus)),
    ("hit", Form::Positive(|amount| Effect::Hit(Damage(amount)))),
    ("heal", Form::Positive(Effect::Heal)),
    ("stay", Form::Signed(|amount| Effect::Stay(amount as i32))),
    ("hide", Form::Bare(|| Effect::Hide)),
    ("pop_up", Form::Bare(|| Effect::PopUp)),
    ("move", Form::Positive(|amount| Effect::Move(amount as usize))),
    ("hop", Form::Bare(|| Effect::Hop)),
    ("become", Form::Into(Effect::Become)),
];
const TARGETS: [(&str, Target); 7] = [
    ("self", Target::Itself),
    ("neighbours", Target::Neighbours),
    ("next", Target::Next),
    ("previous", Target::Previous),
    ("opposite", Target::Opposite),
    ("others", Target::Others),
    ("random", Target::Random),
];
const CONDITIONS: [(&str, ConditionForm); 5] = [
    ("first_turn", ConditionForm::Bare(|| Condition::FirstTurn)),
    ("last_turn", ConditionForm::Bare(|| Condition::LastTurn)),
    ("unhurt", ConditionForm::Bare(|| Condition::Unhurt)),
    ("standing", ConditionForm::OfKind(Condition::Standing)),
    ("beside", ConditionForm::OfKind(Condition::Beside)),
];
pub const FORM: &str = r#"`abilities = [{ when = "escapes", do = "score", amount = -3 }]`"#;

/// What an effect is made from.
#[derive(Clone, Copy)]
enum Form {
    Bare(fn() -> Effect),
    Signed(fn(i64) -> Effect),
    Positive(fn(u32) -> Effect),
    Into(fn(Kind) -> Effect),
}

#[derive(Clone, Copy)]
enum ConditionForm {
    Bare(fn() -> Condition),
    OfKind(fn(String) -> Condition),
}

/// The abilities in `list`, each also as a recording stores it. `kinds` are the game's names.
pub fn all(list: &Node, kinds: &BTreeSet<String>) -> Result<Vec<(Ability, Json)>, Problem> {
    let tables = match &list.value {
        Value::List(items) => &items[..],
        _ => std::slice::from_ref(list),
    };
    if let Some(extra) = tables.get(ABILITIES) {
        return Err(extra.problem(format!("a kind has at most {ABILITIES} abilities: remove some")));
    }
    tables.iter().map(|table| Reader { table, kinds, json: Map::new() }.ability()).collect()
}

struct Reader<'a> {
    table: &'a Node,
    kinds: &'a BTreeSet<String>,
    json: Map<String, Json>,
}

impl Reader<'_> {
    fn ability(mut self) -> Result<(Ability, Json), Problem> {
        let table = self.table;
        if !matches!(table.value, Value::Table(_)) {
            return Err(table.must_be(&format!("a list of tables, like {FORM}")));
        }
        let keys =
            ["when", "do", "amount", "into", "to", "kind", "if", "unless", "chance", "times"];
        let [when, effect, amount, into, to, kind, only_if, unless, chance, times] =
            table.fields(keys, advice)?;
        let needs = |key| table.problem(format!("an ability needs `{key}`, as in {FORM}"));
        let when = self.word("when", "trigger", when.ok_or_else(|| needs("when"))?, &TRIGGERS)?;
        let effect = self.effect(effect.ok_or_else(|| needs("do"))?, amount, into)?;

        let has_target = !matches!(effect, Effect::Score(_) | Effect::Block);
        let mut ability = Ability::new(when, effect);
        if let Some(stray) = to.or(kind).filter(|_| !has_target) {
            return Err(self.not_taken(stray));
        } else if let Some(to) = to {
            ability = ability.to(self.word("to", "target", to, &TARGETS)?);
        } else if has_target {
            self.json.insert("to".into(), TARGETS[0].0.into());
        }
        if let Some(kind) = kind {
            ability = ability.of_kind(&self.kind("kind", kind)?);
        }
        if let Some(condition) = only_if {
            ability = ability.only_if(self.condition("if", condition)?);
        }
        if let Some(condition) = unless {
            ability = ability.unless(self.condition("unless", condition)?);
        }
        let chance = chance.map_or(Ok(1.0), |chance| chance.number(0.0..=1.0))?;
        self.json.insert("chance".into(), chance.into());
        ability = ability.chance(chance);
        if let Some(times) = times.map(|times| times.whole(1..=LIMIT)).transpose()? {
            self.json.insert("times".into(), times.into());
            ability = ability.times(times);
        }
        match why_useless(&ability) {
            Some(why) => Err(table.problem(format!("this ability can never do anything: {why}"))),
            None => Ok((ability, self.json.into())),
        }
    }

    fn effect(
        &mut self,
        name: &Node,
        amount: Option<&Node>,
        into: Option<&Node>,
    ) -> Result<Effect, Problem> {
        let form = self.word("do", "effect", name, &EFFECTS)?;
        let stray = match form {
            Form::Bare(_) => amount.or(into),
            Form::Signed(_) | Form::Positive(_) => into,
            Form::Into(_) => amount,
        };
        if let Some(stray) = stray {
            return Err(self.not_taken(stray));
        }
        let mut amount = |range| {
            let number = amount.map_or(Ok(1), |amount| amount.whole(range))?;
            self.json.insert("amount".into(), number.into());
            Ok(number)
        };
        Ok(match form {
            Form::Bare(make) => make(),
            Form::Signed(make) => make(amount(POINTS)?),
            Form::Positive(make) => make(amount(1..=LIMIT.into())? as u32),
            Form::Into(make) => {
                let missing = || name.problem(r#"`become` needs a kind: add `into = "NAME"`"#);
                // The game knows the real kind by this name.
                make(Kind::new(&self.kind("into", into.ok_or_else(missing)?)?))
            }
        })
    }

    fn condition(&mut self, key: &str, node: &Node) -> Result<Condition, Problem> {
        let (name, kind) = match &node.value {
            Value::Scalar(name) => (&name[..], None),
            Value::Table(entries) if entries.len() == 1 => (&*entries[0].key, entries.first()),
            _ => return Err(node.must_be(r#"one condition, like "unhurt" or { beside = "bomb" }"#)),
        };
        let Some(&(name, form)) = CONDITIONS.iter().find(|(known, _)| *known == normal(name))
        else {
            return Err(node.problem(text::unknown("condition", name, CONDITIONS.map(|c| c.0))));
        };
        let (condition, json) = match (form, kind) {
            (ConditionForm::Bare(make), None) => (make(), json!(name)),
            (ConditionForm::OfKind(make), Some(kind)) => {
                let kind = self.kind(key, kind)?;
                (make(kind.clone()), json!({ name: kind }))
            }
            (ConditionForm::Bare(_), Some(_)) => {
                return Err(
                    node.problem(format!(r#"`{name}` takes no value: write {key} = "{name}""#))
                );
            }
            (ConditionForm::OfKind(_), None) => {
                let mend = format!(r#"write {key} = {{ {name} = "NAME" }}"#);
                return Err(node.problem(format!("`{name}` needs a kind: {mend}")));
            }
        };
        self.json.insert(key.into(), json);
        Ok(condition)
    }

    fn word<T: Copy>(
        &mut self,
        key: &str,
        thing: &str,
        node: &Node,
        words: &[(&'static str, T)],
    ) -> Result<T, Problem> {
        let (name, meaning) = node.word(thing, words)?;
        self.json.insert(key.into(), name.into());
        Ok(meaning)
    }

    fn kind(&mut self, key: &str, node: &Node) -> Result<String, Problem> {
        let given = node.scalar().ok_or_else(|| node.must_be("a kind's name in quotes"))?;
        let unknown = || text::unknown("kind", given, self.kinds.iter().map(String::as_str));
        let name = find_kind(self.kinds, given).ok_or_else(|| node.problem(unknown()))?;
        self.json.insert(key.into(), name.as_str().into());
        Ok(name.clone())
    }

    fn not_taken(&self, stray: &Node) -> Problem {
        let effect = self.json["do"].as_str().unwrap_or_default();
        stray.problem(format!("`{effect}` takes no {}: remove it", text::quoted(&stray.key)))
    }
}

/// The key that is meant by one that people guess.
fn advice(key: &str) -> Option<String> {
    let meant = match key {
        "on" | "trigger" => "when",
        "effect" | "action" => "do",
        "damage" | "points" | "turns" | "value" | "by" => "amount",
        "target" | "targets" => "to",
        "condition" => "if",
        "probability" => "chance",
        "count" | "limit" | "uses" => "times",
        _ => return crate::files::advice::on_table(key),
    };
    Some(format!("an ability calls it `{meant}`"))
}

fn why_useless(ability: &Ability) -> Option<&'static str> {
    use {Effect::*, Trigger::*};
    let Ability { when, effect, conditions, .. } = ability;
    let is_itself = ability.to == Target::Itself;
    let is_hidden = matches!(when, TimesOut | Escapes);
    let needs_standing = !matches!(effect, Score(_) | Block | Worth(_) | Become(_) | PopUp);
    let asks = |condition, answer| conditions.contains(&(condition, answer));
    Some(match effect {
        _ if ability.chance == 0.0 => "its `chance` is 0. Raise it, or remove the ability",
        Score(0) | Worth(0) | Bonus(0) | Stay(0) => "its `amount` is 0. Give it another",
        Block if *when != Attacked => r#"only a hit can be blocked. Use when = "attacked""#,
        _ if is_itself && ability.kind.is_some() => {
            "`kind` narrows the others that it acts on. Add a `to`, or remove `kind`"
        }
        PopUp if is_itself && !is_hidden => {
            "the mole itself is up then, and only a hidden one can pop up. Add a `to`"
        }
        _ if is_itself && needs_standing && (is_hidden || *when == KnockedOut) => {
            "the mole itself is no longer standing then. Add a `to`, or change `when`"
        }
        Heal(_) if is_itself && *when == PopsUp => {
            "a mole pops up with full hit points. Add a `to`, or change `when`"
        }
        Heal(_) if is_itself && asks(Condition::Unhurt, true) => {
            "an unhurt mole has nothing to heal. Add a `to`, or remove the condition"
        }
        _ if matches!(when, Struck | Wounded | KnockedOut) && asks(Condition::Unhurt, true) => {
            "the mole has just been hurt then. Remove the condition, or change `when`"
        }
        _ if *when == PopsUp && asks(Condition::Unhurt, false) => {
            "a mole pops up unhurt. Remove the condition, or change `when`"
        }
        _ if *when == TimesOut && asks(Condition::LastTurn, false) => {
            "a mole times out on its last turn. Remove the condition, or change `when`"
        }
        _ if matches!(&conditions[..], [(one, _), (other, _)] if one == other) => {
            "`if` and `unless` are the same. Remove one"
        }
        _ if matches!(
            &conditions[..],
            [(Condition::Beside(one), true), (Condition::Standing(other), false)] if one == other
        ) =>
        {
            "a mole that stands beside it is standing. Remove `if` or `unless`"
        }
        _ => return None,
    })
}
