//! Small pieces of wording, and keeping users' text from acting on the terminal.

use std::{fmt::Display, path::Path};

use ratatui::{style::Style, text::Span};
use unicode_width::UnicodeWidthStr;

pub use crate::model::observe::look::is_unprintable;

/// The most of a user's text that a message repeats, in characters.
const QUOTE_LIMIT: usize = 40;
const LIST_LIMIT: usize = 20;

/// `text` with each unprintable character spelt out, like `\u{1b}`.
pub fn printable(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if is_unprintable(c) {
            safe.extend(c.escape_unicode());
        } else {
            safe.push(c);
        }
    }
    safe
}

pub fn path(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

/// A user's text in backticks, made printable and cut short.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(QUOTE_LIMIT) {
        Some((cut, _)) => format!("`{}...`", printable(&text[..cut])),
        None => format!("`{}`", printable(text)),
    }
}

/// The columns that `text` takes on screen: those of its symbols, each in cells of its own.
pub fn width(text: &str) -> usize {
    let span = Span::raw(text);
    span.styled_graphemes(Style::new()).map(|each| each.symbol.width()).sum()
}

/// As much of the printable `text` as fits in `columns`, in whole symbols.
pub fn clip(text: &str, columns: usize) -> &str {
    let (span, mut used) = (Span::raw(text), 0);
    let fitting = span.styled_graphemes(Style::new()).take_while(|each| {
        used += each.symbol.width();
        used <= columns
    });
    &text[..text.floor_char_boundary(fitting.map(|each| each.symbol.len()).sum())]
}

/// Like `clip`, but keeps all of a text that a game file may give for `columns`. Files are checked
/// by the width of the text as a whole, which is less where letters join, as in `لا`.
pub fn clip_unless_valid(text: &str, columns: usize) -> &str {
    if text.width() <= columns { text } else { clip(text, columns) }
}

/// `text`, followed by spaces up to `columns`. Unlike `format!`, it counts wide characters twice.
pub fn pad(text: &str, columns: usize) -> String {
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(text))))
}

/// A key as it is compared: `Hit-Points` is `hit_points`, and either spelling of English will do.
pub fn normal(key: &str) -> String {
    let mut key = key.trim().to_lowercase().replace(['-', ' ', '\u{a0}'], "_");
    for (american, british) in [("behavior", "behaviour"), ("color", "colour"), ("gray", "grey")] {
        if key.contains(american) {
            key = key.replace(american, british);
        }
    }
    key
}

/// Whether two words are the same, in any case and spelling. Recordings store what [`normal`] makes
/// of a name, so further spellings have to go here.
pub fn is_same_word(one: &str, other: &str) -> bool {
    let british = |word| normal(word).replace("armor", "armour").replace("neighbor", "neighbour");
    // Most words differ at once, and every built-in game is read before the first frame.
    let initial = |word: &str| word.chars().find(|c| c.is_alphanumeric())?.to_lowercase().next();
    initial(one) == initial(other) && british(one) == british(other)
}

/// `1 turn`, `2 turns`.
pub fn count(number: impl Display, noun: &str) -> String {
    match number.to_string().as_str() {
        one @ ("1" | "-1") => format!("{one} {noun}"),
        many => format!("{many} {noun}s"),
    }
}

/// Says that `given` is no `thing`, suggests a near miss and lists what there is.
pub fn unknown<'a>(thing: &str, given: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: Vec<_> = known.into_iter().collect();
    let start = format!("unknown {thing} {}", quoted(given));
    let mut list = known[..known.len().min(LIST_LIMIT)].join(", ");
    if known.len() > LIST_LIMIT {
        list += ", ...";
    }
    match nearest(given, &known) {
        Some(near) => format!("{start}: did you mean `{near}`? The {thing}s are: {list}"),
        None if known.is_empty() => format!("{start}: there are none here, so remove it"),
        None => format!("{start}: the {thing}s are: {list}"),
    }
}

fn nearest<'a>(given: &str, known: &[&'a str]) -> Option<&'a str> {
    let length = given.chars().count();
    if length > QUOTE_LIMIT {
        return None;
    }
    let given = given.to_lowercase();
    let distances = known.iter().map(|&name| (strsim::osa_distance(&given, name), name));
    let (distance, name) = distances.min()?;
    (distance <= length.div_ceil(3)).then_some(name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escape_codes_and_direction_marks_are_spelt_out() {
        assert_eq!(quoted("a\x1b[2J\u{9b}\u{202e}é"), r"`a\u{1b}[2J\u{9b}\u{202e}é`");
        assert_eq!(quoted(&"é".repeat(99)), format!("`{}...`", "é".repeat(40)));
    }

    #[test]
    fn widths_are_counted_in_columns() {
        assert_eq!(clip("もぐら", 5), "もぐ");
        assert_eq!(clip("e\u{301}e\u{301}e", 2), "e\u{301}e\u{301}");
        assert_eq!(clip("❤\u{fe0f}ab", 3), "❤\u{fe0f}a");
        assert_eq!(pad("も", 3), "も ");
        assert_eq!(clip("(ﾟДﾟ)", 3), "(ﾟ");
    }

    #[test]
    fn only_a_near_miss_is_suggested() {
        let keys = ["face", "points"];
        let near = "unknown key `Ponits`: did you mean `points`? The keys are: face, points";
        assert_eq!(unknown("key", "Ponits", keys), near);
        assert_eq!(unknown("key", "x", keys), "unknown key `x`: the keys are: face, points");
    }
}
