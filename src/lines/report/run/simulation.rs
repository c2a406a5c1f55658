//! What a bot made of many runs, for `simulate`.

use std::io::{self, Write};

use serde_json::json;

use crate::{
    Kind,
    coach::{Picks, RunBot, RunSimulation, RunTally},
    lines::json::write_line,
    text::{count, pad},
};

pub struct Findings<'a> {
    pub simulation: &'a RunSimulation,
    pub bot: &'a str,
    pub tally: &'a RunTally,
}

/// Of the runs that came to one round. A mean is `None` if none did.
#[derive(serde::Serialize)]
struct RoundRow {
    goal: u32,
    played: u64,
    cleared: u64,
    mean_points: Option<f64>,
    mean_turns: Option<f64>,
    mean_best_swing: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decisions: Option<f64>,
}

impl Findings<'_> {
    fn rounds(&self) -> Vec<RoundRow> {
        let rounds = self.simulation.run.rules().goals[self.simulation.run.round_number() - 1..]
            .iter()
            .zip(&self.tally.rounds);
        let rows = rounds.map(|(&goal, sums)| RoundRow {
            goal,
            played: sums.played,
            cleared: sums.cleared,
            mean_points: ratio(sums.points, sums.played),
            mean_turns: ratio(sums.turns, sums.played),
            mean_best_swing: ratio(sums.best_swings, sums.played),
            decisions: ratio(sums.decisions, sums.turns).filter(|_| self.is_strong()),
        });
        rows.collect()
    }

    fn is_strong(&self) -> bool {
        self.simulation.bot == RunBot::Strong
    }

    fn picks(&self) -> &'static str {
        if self.simulation.picks == Picks::Coach { "coach" } else { "random" }
    }
}

fn ratio(sum: impl Into<i128>, count: u64) -> Option<f64> {
    (count > 0).then(|| sum.into() as f64 / count as f64)
}

fn percent(share: Option<f64>) -> String {
    share.map_or("-".into(), |share| format!("{:.1}%", 100.0 * share))
}

pub fn text(out: &mut impl Write, findings: Findings) -> io::Result<()> {
    let Findings { simulation: RunSimulation { run, .. }, bot, tally } = findings;
    let (name, runs, picks) = (run.definition.name(), count(tally.runs, "run"), findings.picks());
    writeln!(out, "{name}: {runs} by the {bot} bot with {picks} picks, seed {}\n", run.seed)?;
    writeln!(out, "Won  {}\n", percent(ratio(tally.wins, tally.runs)))?;

    let decisions = if findings.is_strong() { "  Decisions" } else { "" };
    writeln!(out, "Round     Goal  Cleared   Points  Turns  Best swing{decisions}")?;
    for (number, row) in (1..).zip(findings.rounds()) {
        let cleared = percent(ratio(row.cleared, tally.runs));
        let [points, turns, swing] = [row.mean_points, row.mean_turns, row.mean_best_swing]
            .map(|mean| mean.map_or("-".into(), |mean| format!("{mean:.1}")));
        write!(out, "{number:>5} {:>8} {cleared:>8} {points:>8} {turns:>6} {swing:>11}", row.goal)?;
        if findings.is_strong() {
            write!(out, " {:>10}", percent(row.decisions))?;
        }
        writeln!(out)?;
    }
    let name = |name: &str| pad(&Kind::new(name).to_string(), 16);
    if !tally.offers.is_empty() {
        writeln!(out, "\nOffer             Offered    Taken  Then won")?;
    }
    for (offer, sums) in &tally.offers {
        let [taken, won] =
            [ratio(sums.taken, sums.offered), ratio(sums.won, sums.taken)].map(percent);
        writeln!(out, "{} {:>8} {taken:>8} {won:>9}", name(offer), sums.offered)?;
    }
    if !tally.bosses.is_empty() {
        writeln!(out, "\nBoss                  Met   Beaten")?;
    }
    for (boss, sums) in &tally.bosses {
        writeln!(
            out,
            "{} {:>8} {:>8}",
            name(boss),
            sums.met,
            percent(ratio(sums.beaten, sums.met))
        )?;
    }
    Ok(())
}

pub fn json(out: &mut impl Write, findings: Findings) -> io::Result<()> {
    let Findings { simulation: RunSimulation { run, .. }, bot, tally } = findings;
    let offers = tally.offers.iter().map(|(name, sums)| {
        json!({ "name": name, "offered": sums.offered, "taken": sums.taken, "won": sums.won })
    });
    let bosses = tally.bosses.iter();
    let bosses =
        bosses.map(|(name, sums)| json!({ "name": name, "met": sums.met, "beaten": sums.beaten }));
    let total = tally.total();
    let mut report = json!({
        "game": run.definition.name(),
        "bot": bot,
        "picks": findings.picks(),
        "seed": run.seed,
        "games": tally.runs,
        "win_rate": ratio(tally.wins, tally.runs),
        "mean_points": ratio(total.points, tally.runs),
        "mean_turns": ratio(total.turns, tally.runs),
        "rounds": Vec::from_iter(tally.rounds.iter().map(|round| ratio(round.cleared, tally.runs))),
        "by_round": findings.rounds(),
        "offers": Vec::from_iter(offers),
        "bosses": Vec::from_iter(bosses),
    });
    if findings.is_strong() {
        report["decisions"] = ratio(total.decisions, total.turns).into();
    }
    write_line(out, &report)
}
