//! How kinds and events ask to be shown. The model only passes these wishes on to the views.

/// A colour, which each view matches as well as its terminal allows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Brown,
    Red,
    Orange,
    Yellow,
    Green,
    Cyan,
    Blue,
    Purple,
    Pink,
    Grey,
}

/// The short effect that the full-screen view plays at the hole of an event.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flash {
    /// A word or two over the mole. About 11 columns fit.
    pub word: String,
    /// The character that flies around it.
    pub spark: char,
    /// The colour of both.
    pub colour: Colour,
}

impl Flash {
    /// An effect such as `Flash::new("eek!", '!', Colour::Cyan)`.
    pub fn new(word: impl Into<String>, spark: char, colour: Colour) -> Self {
        let word = word.into();
        Self { word, spark, colour }
    }
}

/// Whether `c` could move the cursor, reorder a line or hide in it.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}
