//! Judging games and play: bots, simulation, and the coach.
//!
//! | Part | Job |
//! |---|---|
//! | `adviser` | has [`Coach`], the place to start: it gives par, a `hint` or a `review` |
//! | `strategy` | rates moves by the `solver`, the `search` or the `learner`, which starts from a `plan` |
//! | `comparison` | compares two moves, by `rollouts` if need be, and `explain` puts that into words |
//! | `budget`, `lanes` | limit the work that an answer may take, and share the work among the cores |
//! | `bots`, `simulate` | play many games with one bot, for a `report` and its `medals` |
//! | `composer` | makes random puzzles |
//! | `run` | does the same jobs for a whole run and its choices |

mod adviser;
mod bots;
mod budget;
mod chance;
mod comparison;
mod composer;
mod estimate;
mod explain;
mod hint;
mod histogram;
mod idle;
mod lanes;
mod learner;
mod mean;
mod medals;
mod par;
mod performance;
mod plan;
mod position;
mod ratings;
mod reader;
mod report;
mod review;
mod rollouts;
mod run;
mod search;
mod simulate;
mod solver;
mod strategy;
#[cfg(test)]
mod tests;

pub use {
    adviser::Coach,
    bots::{Bot, DecisionCounter, Greedy, Random, Strong},
    composer::{NoPuzzle, RandomPuzzle},
    hint::Hint,
    idle::IdleAbilities,
    mean::Mean,
    medals::suggest_medals,
    par::Par,
    position::Position,
    reader::Reader,
    report::Report,
    review::{Review, ReviewedTurn},
    run::{
        Advice, BlindWin, ChoiceHint, Difference, Matter, Picks, Reason, ReviewPart,
        ReviewedChoice, RoughScore, RunBot, RunOutcome, RunReview, RunSimulation, RunTally,
    },
    simulate::Simulation,
};
