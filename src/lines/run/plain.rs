//! A run in sentences.

use crate::{
    Board,
    game::{Choice, Run},
    view::{self, Best, Setting, run as words, verdict},
};

pub fn round(run: &Run, setting: &Setting, board: &Board) -> Vec<String> {
    let heading = format!("\n{}.", words::round(&run.round()));
    let boss = words::boss_to_come(run).map(|boss| boss + ".");
    [heading, view::words::briefing(setting, board)].into_iter().chain(boss).collect()
}

pub fn choice(run: &Run, choice: &Choice) -> Vec<String> {
    let outlook = if choice.newcomer.is_none() { outlook(run) } else { Vec::new() };
    [outlook, options(choice)].concat()
}

pub fn help(run: &Run, choice: &Choice) -> Vec<String> {
    let perks = run.perks().into_iter().map(|perk| format!("Perk: {}.", view::words::perk(perk)));
    let answers = format!("Type {}.", words::answers_allowed(choice));
    [vec![words::briefing(run), answers], outlook(run), perks.collect(), options(choice)].concat()
}

pub fn over(run: &Run, best: Option<Best>) -> Vec<String> {
    let comparison = best.map(|best| verdict::against_best(run.result(), best).0 + ".");
    [words::headline(run) + ".", words::possessions(run)].into_iter().chain(comparison).collect()
}

fn outlook(run: &Run) -> Vec<String> {
    let next = format!("Next: {}.", words::round(&run.round()));
    let boss = words::boss_to_come(run).map(|boss| boss + ".");
    [words::possessions(run), next].into_iter().chain(boss).collect()
}

fn options(choice: &Choice) -> Vec<String> {
    let line = |(number, option)| format!("  {number}: {}.", words::piece(option));
    [words::question(choice)]
        .into_iter()
        .chain(choice.options.iter().enumerate().map(line))
        .collect()
}
