//! A run in sentences.

use crate::{
    Board,
    game::{Choice, ChoiceStep, Piece, Run, RunDefinition, Story},
    view::{self, Setting, receipt, run as words},
};

/// What follows the title of a run that is about to begin or go on.
pub fn opening(run: &RunDefinition) -> Vec<String> {
    let label = words::label(&run.label).map(|label| label + ".");
    label.into_iter().chain([words::briefing(run)]).collect()
}

pub fn round(run: &Run, setting: &Setting, board: &Board) -> Vec<String> {
    let heading = format!("\n{}.", words::round(&run.round()));
    let boss = words::boss_to_come(run).map(|boss| boss + ".");
    [heading, view::words::briefing(setting, board)].into_iter().chain(boss).collect()
}

pub fn choice(run: &Run, choice: &Choice) -> Vec<String> {
    let outlook = if choice.begun.is_empty() { outlook(run) } else { Vec::new() };
    [outlook, options(run, choice)].concat()
}

pub fn help(run: &Run, choice: &Choice) -> Vec<String> {
    let mut kinds = Vec::from_iter(run.moles().map(|(kind, _)| kind));
    kinds.sort_by_key(|kind| kind.name());
    kinds.dedup_by_key(|kind| kind.name());
    let own = kinds.into_iter().cloned().map(Piece::Kind);
    let own = own.chain(run.perks().into_iter().cloned().map(Piece::Perk));
    let own = own.map(|piece| format!("{piece}: {}.", words::rule_in_full(&piece))).collect();
    let answers = format!("Type {}.", words::answers_allowed(run, choice));
    [vec![words::briefing(&run.definition), answers], outlook(run), own, options(run, choice)]
        .concat()
}

pub fn over(run: &Run) -> Vec<String> {
    let mut lines = vec![words::headline(run) + ".", words::possessions(run)];
    lines.extend(Story::of_run(run).iter().flat_map(story));
    lines
}

fn story(story: &Story) -> Vec<String> {
    let best_swing = story.best_swing.as_ref().map(|best| {
        format!("Best swing: {}: {}.", receipt::best_swing(best), receipt::sum(&best.receipt))
    });
    let earnings = story.earnings().into_iter();
    let earnings =
        Vec::from_iter(earnings.map(|(source, earned)| receipt::earnings(source, earned)));
    let earnings = (!earnings.is_empty()).then(|| format!("Earned: {}.", earnings.join(", ")));
    best_swing.into_iter().chain(earnings).collect()
}

fn outlook(run: &Run) -> Vec<String> {
    let next = format!("Next: {}.", words::round(&run.round()));
    let boss = words::boss_to_come(run).map(|boss| boss + ".");
    [words::possessions(run), next].into_iter().chain(boss).collect()
}

fn options(run: &Run, choice: &Choice) -> Vec<String> {
    let line = |(number, option)| format!("  {number}: {}.", words::option(run, choice, option));
    let is_listed = |offer| choice.options.iter().any(|it| it.step == ChoiceStep::Buy(offer));
    let out_of_reach = run.stock().iter().enumerate();
    let out_of_reach =
        out_of_reach.filter(|&(place, _)| choice.begun.is_empty() && !is_listed(place));
    let out_of_reach = out_of_reach.map(|(_, offer)| {
        let (piece, price) = (run.definition.piece(&offer.name), i64::from(offer.price));
        let why = if price > run.kit().tickets { "Too dear" } else { "No free perk slot" };
        format!("  {why}: {}. It costs {}.", words::piece(&piece), words::tickets(price))
    });
    let listed = choice.options.iter().enumerate().map(line);
    [words::question(run, choice)].into_iter().chain(listed).chain(out_of_reach).collect()
}
