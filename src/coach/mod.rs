//! Judging games and play: bots, simulation, and the coach.
//!
//! | Part | Job |
//! |---|---|
//! | `adviser` | the way in, [`Coach`]: par, a `hint` or a `review` |
//! | `strategy` | rates moves by the `solver`, the `search` or the `learner`, which starts from a `plan` |
//! | `comparison` | holds one move against another, in a `trial` if need be, for `explain` to word |
//! | `budget`, `lanes` | how much work an answer may take, and sharing it among the cores |
//! | `bots`, `simulate` | many games by one bot, for a `report` and its `medals` |
//! | `composer` | makes random puzzles |
//! | `run` | all of that for a run, and its choices |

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
mod plan;
mod position;
mod ratings;
mod report;
mod review;
mod run;
mod search;
mod simulate;
mod solver;
mod standing;
mod strategy;
#[cfg(test)]
mod tests;
mod trial;

pub use {
    adviser::Coach,
    bots::{Bot, DecisionCounter, Greedy, Random, Strong},
    composer::{NoPuzzle, RandomPuzzle},
    hint::Hint,
    idle::IdleAbilities,
    mean::Mean,
    medals::suggest_medals,
    par::Par,
    plan::appraise,
    position::Position,
    report::Report,
    review::{Review, ReviewedTurn},
    run::{ChoiceHint, Picks, ReviewedChoice, RunBot, RunReview, RunSimulation, RunTally},
    simulate::Simulation,
};
