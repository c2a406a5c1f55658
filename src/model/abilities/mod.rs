//! Abilities: tricks that are put together from words.
//!
//! | Files | Job |
//! |---|---|
//! | `trigger`, `target`, `effect`, `value`, `condition`, `formula/`, `kind_number` | the words that a designer writes, each with its name in a game file |
//! | `ability`, `counter`, `perk`, `of_a_kind`, `description` | what is made of those words |
//! | `rulebook`, `places`, `occasion` | what the abilities of a game use, which holes they reach, and what a run hands to a round |
//! | `hooks`, `watched` | the systems that notice what happens |
//! | `wave`, `copying`, `firing` | which abilities answer, in which order, and on whom they act |
//! | `playfield`, `access`, `changes` | how an ability reads and changes the `World` |
//! | `memory`, `swings`, `endings` | the components that abilities keep, and the ending of what lasts a while |
//! | `sentence`, `effect_words`, `quantity`, `voice`, `scope` | a rule in words |
//! | `announce`, `fired`, `marks` | what a player is told of a firing, and what the board shows |

/// Defines an enum of words, each with its name in a game file.
///
/// A variant that holds something gives a sample value, which the reader of files then replaces. A
/// variant with an empty name has no word of its own: a file writes it as another word with a
/// further key, as `Summon` is `pop_up` with `into`.
macro_rules! vocabulary {
    (
        $(#[$attribute:meta])*
        pub enum $name:ident {
            $($(#[$doc:meta])* $variant:ident $(($held:ty = $sample:expr))? => $word:literal,)*
        }
    ) => {
        $(#[$attribute])*
        #[non_exhaustive]
        pub enum $name {
            $($(#[$doc])* $variant $(($held))?,)*
        }

        #[allow(dead_code, reason = "some of these enums are only read, and others only written")]
        impl $name {
            pub(crate) fn words() -> Vec<(&'static str, Self)> {
                vec![$(($word, Self::$variant $(($sample))?)),*]
            }

            pub(crate) fn word(&self) -> &'static str {
                match self {
                    $(Self::$variant { .. } => $word,)*
                }
            }
        }
    };
}

mod ability;
mod access;
mod announce;
mod changes;
mod condition;
mod copying;
mod counter;
mod description;
mod effect;
mod effect_words;
mod endings;
mod fired;
mod firing;
mod formula;
mod hooks;
mod kind_number;
mod marks;
mod memory;
mod occasion;
mod of_a_kind;
mod perk;
mod places;
mod playfield;
mod quantity;
mod rulebook;
mod scope;
mod score_loans;
mod sentence;
mod swings;
mod target;
mod trigger;
mod value;
mod voice;
mod watched;
mod wave;

pub(super) use marks::{marks_of_game, marks_of_mole};
pub(super) use memory::Firings;
pub(super) use occasion::{Occasion, Reading, counters, open_accounts, tickets};
pub use {
    ability::{Ability, Owner},
    condition::{Check, Condition},
    counter::{Counter, Holder, Until},
    description::{Description, Passage},
    effect::{Effect, Form, Reach},
    fired::{Fired, Shielded},
    formula::{Expr, Formula, FormulaError, Operator, Subject},
    marks::{Mark, Marked},
    of_a_kind::Abilities,
    perk::Perk,
    places::Places,
    quantity::percent,
    rulebook::Rulebook,
    scope::Scope,
    score_loans::LoanEnded,
    target::Target,
    trigger::Trigger,
    value::{Home, Value},
};
