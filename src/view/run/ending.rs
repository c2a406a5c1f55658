//! Phrases about how a run has gone.

use super::{label, rung};
use crate::{
    game::{GameResult, Run, RunStage, Rung, daily::Streak},
    recording::{Origin, Record},
    text::count,
    view::{Best, verdict},
};

/// What the other recordings have to say of a run that has ended.
#[derive(Clone)]
pub struct Aftermath {
    /// The best other run under the same rules.
    pub best: Option<Best>,
    /// Set if this is a daily run.
    pub streak: Option<Streak>,
    /// The record with this run in it.
    pub record: Record,
    /// The rings and levels that this run has opened.
    pub opened: Vec<Rung>,
}

impl Aftermath {
    /// `Now open: the Flock ring, and level 2 with the Chain ring.`
    pub fn news(&self) -> Option<String> {
        let opened = self.opened.iter().map(|&opened| rung(&self.record.ladder, opened));
        Some(format!("Now open: {}.", opened.reduce(|all, next| format!("{all}, and {next}"))?))
    }
}

/// `You won the run: 9 of 9 rounds, 812 points in 61 turns`
pub fn headline(run: &Run) -> String {
    format!("You {} the run: {}", if run.is_won() { "won" } else { "lost" }, score(run))
}

/// `an encore of 3 rounds`
pub fn encore(run: &Run) -> String {
    format!("an encore of {}", count(run.rounds_cleared() - run.rules().goals.len(), "round"))
}

/// `6 of 9 rounds`, or `9 rounds and an encore of 3 rounds`
pub fn rounds(run: &Run) -> String {
    let all = count(run.rules().rounds().count(), "round");
    match run.is_in_encore() {
        true => format!("{all} and {}", encore(run)),
        false => format!("{} of {all}", run.rounds_cleared()),
    }
}

fn score(run: &Run) -> String {
    let GameResult { points, turns, .. } = run.result();
    format!("{}, {} in {}", rounds(run), count(points, "point"), count(turns, "turn"))
}

/// How a daily run was played, for its lines to paste.
#[derive(Clone, Copy)]
pub struct DailyTry {
    pub origin: Origin,
    pub streak: Option<Streak>,
    pub is_unsaved: bool,
    pub had_hints: bool,
}

/// The lines to paste after a daily run. They tell nothing of the shop or the boards.
pub fn share(run: &Run, try_: DailyTry, unicode: bool) -> Option<Vec<String>> {
    let DailyTry { origin, streak, is_unsaved, had_hints } = try_;
    let about = label(&run.definition.label).map(|about| format!(", {about}")).unwrap_or_default();
    let title =
        format!("Whac-A-Mole daily {}: {}{about}", origin.daily?.date, run.definition.name());
    let mut facts = vec![rounds(run), format!("best swing {}", run.best_swing())];
    facts.extend(streak.map(|streak| format!("streak {}", streak.days)));
    facts.extend(verdict::standing(origin, is_unsaved, had_hints));
    // A round is marked as cleared with turns to spare, cleared in its last turn, or lost.
    let marks = if unicode { verdict::MARKS } else { verdict::ASCII_MARKS };
    let row = run.played.iter().map(|played| {
        let was_close = played.result.turns >= played.round.turns.into();
        marks[if played.is_cleared() { usize::from(was_close) } else { 2 }]
    });
    Some(vec![title, facts.join(", "), row.collect()])
}

/// The line that stays in the shell.
pub fn farewell(run: &Run, resume: Option<String>) -> String {
    let (name, next) = (run.definition.name(), run.round_number());
    let mut text = match run.stage() {
        RunStage::Over => format!("{name} is over: {}.", score(run)),
        RunStage::Choice(_) => format!("Left {name} at the choice after round {}.", next - 1),
        RunStage::Round => format!("Left {name} in round {next}."),
    };
    text += &format!(" Seed {}.", run.seed);
    text.extend(resume.map(|command| format!(" Saved: `{command}` goes on.")));
    text
}
