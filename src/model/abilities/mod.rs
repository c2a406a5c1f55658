//! Abilities: tricks that are put together from words.
//!
//! | Files | Job |
//! |---|---|
//! | `trigger`, `target`, `effect`, `value`, `condition`, `formula/` | the words: each has its name in a file, its rule and its sentence in one place |
//! | `ability`, `counter`, `perk`, `rulebook` | what is made of them |
//! | `hooks` | the systems that notice what happens |
//! | `wave`, `firing`, `stage` | who answers that, in which order, and what they can touch |
//! | `memory`, `endings` | the components that abilities keep, and what ends in time |
//! | `sentence`, `fired`, `marks` | what a player reads |

/// Defines an enum of words, each with its name in a game file. A variant that holds something
/// gives a sample of it, which the reader of files then replaces. One with an empty name is written
/// in a file as another word with a further key.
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
mod condition;
mod copying;
mod counter;
mod description;
mod effect;
mod endings;
mod fired;
mod firing;
mod formula;
mod hooks;
mod kind_number;
mod marks;
mod memory;
mod occasion;
mod perk;
mod places;
mod rulebook;
mod sentence;
mod stage;
mod target;
mod trigger;
mod value;
mod wave;

pub(super) use marks::{marks_of_game, marks_of_mole};
pub(super) use occasion::{Occasion, Reading, counters, open_accounts, tickets};
pub use {
    ability::{Abilities, Ability, Span},
    condition::{Check, Condition},
    counter::{Counter, Holder, Until},
    description::{Description, Passage},
    effect::{Deed, Effect, Form, Reach},
    fired::{Fired, Shielded},
    formula::{Expr, Formula, FormulaError, Operator, Subject},
    marks::{Mark, Marked},
    perk::Perk,
    places::Places,
    rulebook::Rulebook,
    sentence::percent,
    target::Target,
    trigger::Trigger,
    value::{Home, Value},
};
