//! Amounts, counts and lists in words.

use crate::Kind;

/// An amount in words.
pub(super) struct Quantity {
    pub is_loss: bool,
    /// The size as a number, or else the words for what the size is equal to.
    pub size: Result<u64, String>,
    /// What follows `for each`, if the size is multiplied by a count of something.
    pub each: Option<String>,
}

impl From<i64> for Quantity {
    fn from(number: i64) -> Self {
        Self { is_loss: number < 0, size: Ok(number.unsigned_abs()), each: None }
    }
}

impl Quantity {
    /// An amount that is told by `words` alone.
    pub fn named(words: String) -> Self {
        Self { is_loss: false, size: Err(words), each: None }
    }

    /// The size with no sign and no unit: `2`, or `the pot`.
    pub fn bare(&self) -> String {
        self.size.as_ref().map_or_else(String::clone, u64::to_string)
    }

    /// The size with its sign: `-2`, or `minus the pot`.
    pub fn signed(&self) -> String {
        match (self.is_loss, &self.size) {
            (false, _) => self.bare(),
            (true, Ok(number)) => format!("-{number}"),
            (true, Err(words)) => format!("minus {words}"),
        }
    }

    /// The size in `unit`s: `2 points`, or `points equal to the pot`. A worth is in points already.
    pub fn of(&self, unit: &str) -> String {
        match &self.size {
            Ok(number) => count(*number, unit),
            Err(words) if unit == "point" && words.ends_with("worth") => words.clone(),
            Err(words) => format!("{} equal to {words}", plural(unit)),
        }
    }

    /// The size with a noun that has no plural: `2 poison`.
    pub fn of_stuff(&self, stuff: &str) -> String {
        match &self.size {
            Ok(number) => format!("{number} {stuff}"),
            Err(words) => format!("{stuff} equal to {words}"),
        }
    }
}

fn plural(noun: &str) -> String {
    noun.split_once(" of ").map_or(format!("{noun}s"), |(head, rest)| format!("{head}s of {rest}"))
}

/// `1 turn` or `2 turns`.
pub(super) fn count(number: u64, noun: &str) -> String {
    format!("{number} {}", if number == 1 { noun.into() } else { plural(noun) })
}

/// A chance as it is shown, such as `25%`.
pub fn percent(chance: f64) -> String {
    format!("{}%", (chance * 10_000.0).round() / 100.0)
}

/// The items joined as in `a, b and c`.
pub(super) fn list(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<_> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// A kind's name as it is shown.
pub(super) fn title(name: &str) -> String {
    Kind::new(name).to_string()
}

/// A kind's name with its article, as in `a Keg` or `an Ox`.
pub(super) fn with_article(name: &str) -> String {
    let article = if name.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" };
    format!("{article} {}", title(name))
}
