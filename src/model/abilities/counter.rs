//! Values that a game declares for itself.

use std::fmt;

use super::{formula::FormulaError, value::Value};

/// The most letters in a counter's name.
const NAME_LETTERS: usize = 16;

/// A further value that abilities can read and change by its name.
///
/// ```
/// use whacamole::{Kind, abilities::*, testing::Scene};
///
/// let pot = Counter::new("pot")?;
/// let miser = Kind::new("miser")
///     .with_ability(Ability::new(Trigger::TurnEnds, Effect::Add(pot.into())))
///     .with_ability(
///         Ability::new(Trigger::KnockedOut, Effect::Score(1))
///             .amount(Formula::with_counters("10 * pot", &[pot])?),
///     );
///
/// let mut scene = Scene::new([miser]).up([0]);
/// scene.finish_turn();
/// assert!(scene.board().counters().eq([("pot", 1)]));
/// scene.hit(0);
/// assert_eq!(scene.total_points(), 11);
/// # Ok::<(), FormulaError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Counter {
    name: Name,
    pub(crate) holder: Holder,
    pub(crate) start: i64,
    pub(crate) until: Option<Until>,
    pub(crate) is_shown: bool,
}

vocabulary! {
    /// Who has a [`Counter`].
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Holder {
        /// There is one for the whole game.
        Game => "game",
        /// Each mole has its own.
        Mole => "mole",
        /// Each hole has its own, which is reached through whichever mole is in it.
        Hole => "hole",
    }
}

vocabulary! {
    /// When a [`Counter`] goes back to its start.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Until {
        /// At the very end of each turn.
        TurnEnds => "turn_ends",
        /// After its mole has hidden, and abilities have answered that.
        Hides => "hides",
    }
}

impl Counter {
    /// A counter of the game's that starts at 0 and lasts.
    ///
    /// # Errors
    /// If `name` is not a word of up to 16 letters, digits and `_`, or formulas use it already.
    pub fn new(name: &str) -> Result<Self, FormulaError> {
        let name = name.to_lowercase();
        let fits = name.chars().count() <= NAME_LETTERS && Name::new(&name).as_str() == name;
        if !fits || !super::formula::is_a_word(&name) {
            return Err(FormulaError::NotAName(name));
        }
        if super::formula::is_reserved(&name) {
            return Err(FormulaError::NameTaken(name));
        }
        Ok(Self { name: Name::new(&name), ..Self::nameless() })
    }

    pub(super) fn nameless() -> Self {
        Self { name: Name::new(""), holder: Holder::Game, start: 0, until: None, is_shown: true }
    }

    /// Sets who has the counter.
    #[must_use]
    pub fn on(self, holder: Holder) -> Self {
        Self { holder, ..self }
    }

    /// Sets the number that the counter starts at.
    #[must_use]
    pub fn starting_at(self, start: i64) -> Self {
        Self { start, ..self }
    }

    /// Has the counter go back to its start at that moment.
    #[must_use]
    pub fn until(self, until: Until) -> Self {
        Self { until: Some(until), ..self }
    }

    /// Keeps the counter off the board, and its changes out of the events.
    #[must_use]
    pub fn unshown(self) -> Self {
        Self { is_shown: false, ..self }
    }

    /// The counter's name, in lower case.
    pub fn name(&self) -> &str {
        self.name.as_str()
    }
}

impl From<Counter> for Value {
    fn from(counter: Counter) -> Self {
        Self::Counter(counter)
    }
}

/// A short text that is held in place, so that a trigger which names a counter can be `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name {
    bytes: [u8; 3 * NAME_LETTERS],
    length: u8,
}

impl Name {
    /// As much of `text` as fits.
    pub fn new(text: &str) -> Self {
        let mut bytes = [0; _];
        let length = text.floor_char_boundary(3 * NAME_LETTERS);
        bytes[..length].copy_from_slice(&text.as_bytes()[..length]);
        Self { bytes, length: length as u8 }
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.bytes[..self.length.into()]).expect("it was cut between letters")
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
