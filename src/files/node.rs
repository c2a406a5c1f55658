//! A parsed value that remembers its line, so that TOML and JSON share one reader.

use std::{collections::HashSet, ops::RangeInclusive, sync::Arc};

use toml::{Spanned, de::DeValue};
use unicode_width::UnicodeWidthStr;

use crate::{
    game::limits::LIMIT,
    text::{self, normal, quoted},
};

/// What is wrong and how to mend it, with the line of the cause if there is one.
#[derive(Debug)]
pub struct Problem {
    pub line: Option<usize>,
    pub message: String,
}

/// A value under its key. The items of a list share the list's key, which is stored once.
#[derive(Clone, Debug)]
pub struct Node {
    pub key: Arc<str>,
    pub line: Option<usize>,
    pub value: Parsed,
}

#[derive(Clone, Debug)]
pub enum Parsed {
    /// Text, a number or a truth value, as written. So a number in quotes is still a number.
    Scalar(String),
    List(Vec<Node>),
    Table(Vec<Node>),
}

/// What `read` makes of `node`, or `default` if it is left out.
pub fn or<'a, T>(
    node: Option<&'a Node>,
    default: T,
    read: impl FnOnce(&'a Node) -> Result<T, Problem>,
) -> Result<T, Problem> {
    node.map_or(Ok(default), read)
}

impl Node {
    /// `line_of` finds the line of a byte offset.
    pub fn from_toml(
        key: &str,
        line: Option<usize>,
        value: &DeValue,
        line_of: &dyn Fn(usize) -> usize,
    ) -> Self {
        Self::toml_under(key.into(), line, value, line_of)
    }

    fn toml_under(
        key: Arc<str>,
        line: Option<usize>,
        value: &DeValue,
        line_of: &dyn Fn(usize) -> usize,
    ) -> Self {
        let child = |key, at: usize, value: &Spanned<DeValue>| {
            Self::toml_under(key, Some(line_of(at)), value.get_ref(), line_of)
        };
        let value = match value {
            DeValue::String(text) => Parsed::Scalar(text.to_string()),
            DeValue::Integer(number) => Parsed::Scalar(
                i128::from_str_radix(number.as_str(), number.radix())
                    .map_or_else(|_| number.to_string(), |number| number.to_string()),
            ),
            DeValue::Float(number) => Parsed::Scalar(number.to_string()),
            DeValue::Boolean(truth) => Parsed::Scalar(truth.to_string()),
            DeValue::Datetime(date) => Parsed::Scalar(date.to_string()),
            DeValue::Array(items) => {
                let items = items.iter().map(|item| child(key.clone(), item.span().start, item));
                Parsed::List(items.collect())
            }
            DeValue::Table(table) => {
                let entries = table
                    .iter()
                    .map(|(key, v)| child(key.get_ref()[..].into(), key.span().start, v));
                let mut entries: Vec<_> = entries.collect();
                entries.sort_by_key(|entry| entry.line);
                Parsed::Table(entries)
            }
        };
        Self { key, line, value }
    }

    pub fn from_json(key: &str, value: &serde_json::Value) -> Self {
        Self::json_under(key.into(), value)
    }

    fn json_under(key: Arc<str>, value: &serde_json::Value) -> Self {
        use serde_json::Value as Json;
        let value = match value {
            Json::Array(items) => {
                Parsed::List(items.iter().map(|item| Self::json_under(key.clone(), item)).collect())
            }
            Json::Object(entries) => {
                Parsed::Table(entries.iter().map(|(key, v)| Self::from_json(key, v)).collect())
            }
            Json::String(text) => Parsed::Scalar(text.clone()),
            other => Parsed::Scalar(other.to_string()),
        };
        Self { key, line: None, value }
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem { line: self.line, message: message.into() }
    }

    /// Says what the value should have been.
    pub fn must_be(&self, wanted: &str) -> Problem {
        let found = match &self.value {
            Parsed::Scalar(text) => quoted(text),
            Parsed::List(_) => "a list".into(),
            Parsed::Table(_) => "a table".into(),
        };
        self.problem(format!("{} must be {wanted}, not {found}", quoted(&self.key)))
    }

    pub fn scalar(&self) -> Option<&str> {
        match &self.value {
            Parsed::Scalar(text) => Some(text),
            _ => None,
        }
    }

    /// The items of a list, or the entries of a table.
    pub fn children(&self) -> &[Node] {
        match &self.value {
            Parsed::Scalar(_) => &[],
            Parsed::List(children) | Parsed::Table(children) => children,
        }
    }

    /// The items of a list, or else just this node, so that a list of one can be written without brackets.
    pub fn items(&self) -> &[Node] {
        if let Parsed::List(items) = &self.value { items } else { std::slice::from_ref(self) }
    }

    /// The entry of a table under `key`, however that is spelt.
    pub fn get(&self, key: &str) -> Option<&Node> {
        self.children().iter().find(|entry| normal(&entry.key) == key)
    }

    /// The entry of a table under `key`, to change it.
    pub fn get_mut(&mut self, key: &str) -> Option<&mut Node> {
        let Parsed::Table(entries) = &mut self.value else { return None };
        entries.iter_mut().find(|entry| normal(&entry.key) == key)
    }

    /// Takes the entry under `key` out of a table.
    pub fn remove(&mut self, key: &str) -> Option<Node> {
        let Parsed::Table(entries) = &mut self.value else { return None };
        let place = entries.iter().position(|entry| normal(&entry.key) == key)?;
        Some(entries.remove(place))
    }

    /// Adds an entry to a table.
    pub fn push(&mut self, entry: Node) {
        if let Parsed::Table(entries) = &mut self.value {
            entries.push(entry);
        }
    }

    /// A copy for use in another file, where its lines would mislead.
    pub fn without_lines(&self) -> Self {
        let children = || self.children().iter().map(Self::without_lines).collect();
        let value = match &self.value {
            Parsed::Scalar(text) => Parsed::Scalar(text.clone()),
            Parsed::List(_) => Parsed::List(children()),
            Parsed::Table(_) => Parsed::Table(children()),
        };
        Self { key: self.key.clone(), line: None, value }
    }

    pub fn whole<T>(&self, range: RangeInclusive<T>) -> Result<T, Problem>
    where
        T: TryFrom<i64> + PartialOrd + std::fmt::Display,
    {
        // `3.0` is whole, but `1.000` may well mean a thousand.
        let digits = self.scalar().map(str::trim).map(|n| n.strip_suffix(".0").unwrap_or(n));
        let number = digits.and_then(|digits| T::try_from(digits.parse().ok()?).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            self.must_be(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }

    pub fn positive(&self) -> Result<u32, Problem> {
        self.whole(1..=LIMIT)
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64, Problem> {
        let number = self.scalar().and_then(|text| text.trim().parse::<f64>().ok());
        number.filter(|number| number.is_finite() && range.contains(number)).ok_or_else(|| {
            self.must_be(&format!("a number from {:?} to {:?}", range.start(), range.end()))
        })
    }

    /// The one of `options` that is named, each of which is a `thing`.
    pub fn choice<'a>(&self, thing: &str, options: &[&'a str]) -> Result<&'a str, Problem> {
        let given = self.scalar().ok_or_else(|| self.must_be("a name in quotes"))?;
        let alike = options.iter().copied().filter(|option| text::is_same_word(option, given));
        let known = alike.min_by_key(|option| normal(option) != normal(given));
        known.ok_or_else(|| self.problem(text::unknown(thing, given, options.iter().copied())))
    }

    /// The one of `words` that is named, with its meaning. Each word is a `thing`.
    pub fn word<T: Clone>(
        &self,
        thing: &str,
        words: &[(&'static str, T)],
    ) -> Result<(&'static str, T), Problem> {
        // A meaning with no word is for Rust alone.
        let names = words.iter().map(|word| word.0).filter(|name| !name.is_empty());
        let name = self.choice(thing, &Vec::from_iter(names))?;
        Ok(words.iter().find(|word| word.0 == name).expect("the name is from this list").clone())
    }

    pub fn truth(&self) -> Result<bool, Problem> {
        let truth = self.scalar().and_then(|text| normal(text).parse().ok());
        truth.ok_or_else(|| self.must_be("true or false"))
    }

    pub fn text(&self, columns: RangeInclusive<usize>) -> Result<&str, Problem> {
        let text = self.scalar().ok_or_else(|| self.must_be("text in quotes"))?;
        self.check_text(&quoted(&self.key), text, columns)?;
        Ok(text)
    }

    /// Checks that `text`, which messages call `what`, is fit to show.
    pub fn check_text(
        &self,
        what: &str,
        text: &str,
        columns: RangeInclusive<usize>,
    ) -> Result<(), Problem> {
        let (least, most) = (columns.start(), columns.end());
        if let Some(c) = text.chars().find(|&c| text::is_unprintable(c)) {
            let c = c.escape_unicode();
            let mend = "remove it or, if a backslash made it, use single quotes";
            Err(self.problem(format!("{what} has the control character {c}: {mend}")))
        } else if !columns.contains(&text.width()) || text.chars().count() > 4 * most {
            let wanted = format!("{least} to {most} columns wide");
            Err(self.problem(format!("{what} must be {wanted}, and {} is not", quoted(text))))
        } else {
            Ok(())
        }
    }

    /// The entries of a table, each under `name_of` its key. No two may share a name.
    pub fn entries(&self, name_of: fn(&str) -> String) -> Result<Vec<(String, &Node)>, Problem> {
        let Parsed::Table(entries) = &self.value else {
            return Err(self.must_be("a table of `key = value` pairs"));
        };
        let mut seen = HashSet::new();
        let mut named = Vec::new();
        for entry in entries {
            let name = name_of(&entry.key);
            if !seen.insert(name.clone()) {
                return Err(entry.problem(format!("{} is given twice: keep one", quoted(&name))));
            }
            named.push((name, entry));
        }
        Ok(named)
    }

    /// The value of each of `keys` in a table that has no others. `advice` knows the common slips.
    pub fn fields<const N: usize>(
        &self,
        keys: [&str; N],
        advice: impl Fn(&str) -> Option<String>,
    ) -> Result<[Option<&Node>; N], Problem> {
        let mut found = [None; N];
        for (name, entry) in self.entries(normal)? {
            let Some(index) = keys.iter().position(|&key| key == name) else {
                let unknown = || entry.problem(text::unknown("key", &entry.key, keys));
                return Err(entry.out_of_place(&advice).unwrap_or_else(unknown));
            };
            found[index] = Some(entry);
        }
        Ok(found)
    }

    /// What is wrong with this key where it stands, if `advice` knows.
    pub fn out_of_place(&self, advice: impl Fn(&str) -> Option<String>) -> Option<Problem> {
        let advice = advice(&normal(&self.key))?;
        Some(self.problem(format!("{} does not belong here: {advice}", quoted(&self.key))))
    }
}
