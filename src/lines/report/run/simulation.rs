//! What a bot made of many runs, for `simulate`.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::{
    Kind,
    coach::{BlindWin, Difference, Mean, RunBot, RunOutcome, RunSimulation, RunTally},
    game::{Kit, Seat},
    lines::{json::write_line, report::simulation as of_games},
    text::{count, pad},
    view::{run as words, verdict},
};

/// The most builds that the text lists as playing themselves.
const MOST_BLIND_WINS: usize = 10;

pub struct RunFindings<'a> {
    pub simulation: &'a RunSimulation,
    pub bot: &'a str,
    pub picks: &'a str,
    pub tally: &'a RunTally,
    /// With `--with`: the same seeds, played without it.
    pub without: Option<&'a RunTally>,
}

/// The figures of the runs that came to one round. A mean is `None` if no run did.
#[derive(serde::Serialize)]
struct RoundRow {
    round: usize,
    goal: u32,
    played: u64,
    cleared: u64,
    mean_points: Option<Mean>,
    mean_turns: Option<Mean>,
    mean_best_swing: Option<Mean>,
    #[serde(skip_serializing_if = "Option::is_none")]
    decisions: Option<f64>,
}

impl RunFindings<'_> {
    fn rounds(&self) -> Vec<RoundRow> {
        let rules = &self.simulation.definition.rules;
        let rows = rules.rounds().zip(&self.tally.rounds).map(|(round, sums)| {
            let mean = |sum| (sums.played > 0).then_some(Mean { sum, count: sums.played });
            RoundRow {
                round,
                goal: rules.goals[round - 1],
                played: sums.played,
                cleared: sums.cleared,
                mean_points: mean(sums.points),
                mean_turns: mean(sums.turns.into()),
                mean_best_swing: mean(sums.best_swings),
                decisions: share(sums.decisions, sums.turns).filter(|_| self.is_strong()),
            }
        });
        rows.collect()
    }

    /// Whether the kind or perk called `name` was in any of the runs. A kind that only comes of
    /// another is known by what it did.
    fn has_appeared(&self, name: &str) -> bool {
        let (run, RunTally { totals, offers, bosses, .. }) =
            (&self.simulation.definition, self.tally);
        let is_a_perk = run.base.perks.iter().any(|entry| entry.perk.name() == name);
        is_a_perk && !run.is_newcomer(name)
            || run.rules.bench.with.iter().any(|other| other == name)
            || offers.get(name).is_some_and(|sums| sums.taken > 0)
            || bosses.get(name).is_some_and(|sums| sums.met > 0)
            || totals.kinds.get(name).is_some_and(|sums| sums.pop_ups > 0 || sums.knockouts > 0)
            || totals.abilities.iter().any(|one| one.owner.name() == name && one.firings > 0)
    }

    fn is_strong(&self) -> bool {
        self.simulation.bot == RunBot::Strong
    }
}

fn share(part: u64, whole: u64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

fn percent(share: Option<f64>) -> String {
    share.map_or("-".into(), |share| format!("{:.1}%", 100.0 * share))
}

fn shown_name(name: &str) -> String {
    Kind::new(name).to_string()
}

pub fn text(out: &mut impl Write, findings: RunFindings) -> io::Result<()> {
    let RunFindings { simulation, bot, picks, tally, without } = findings;
    let (totals, seed) = (&tally.totals, simulation.seed);
    let (name, runs) = (simulation.definition.name(), count(totals.games, "run"));
    writeln!(out, "{name}: {runs} by the {bot} bot with {picks} picks, seed {seed}\n")?;
    let [won, error] = [totals.win_rate(), tally.se_win_rate()].map(Some).map(percent);
    writeln!(out, "Won  {won}, standard error {error}")?;
    without.map_or(Ok(()), |without| trial(out, &findings, without))?;
    rounds(out, &findings)?;
    offers_and_bosses(out, tally)?;
    of_games::kinds(out, "In a run", totals, |name| findings.has_appeared(name))?;
    of_games::abilities(out, totals, |name| findings.has_appeared(name))?;
    if simulation.tries_blind_play {
        blind_play(out, tally)?;
    }
    if simulation.lists_runs {
        writeln!(out, "\n{:>20}  Rounds  Last ring and perks", "Seed")?;
        for (RunOutcome { seed, rounds_cleared, .. }, kit) in tally.listed_runs() {
            writeln!(out, "{seed:>20} {rounds_cleared:>7}  {}", build(kit))?;
        }
    }
    Ok(())
}

/// The figures with and without what `--with` names.
fn trial(out: &mut impl Write, findings: &RunFindings, without: &RunTally) -> io::Result<()> {
    let run = &findings.simulation.definition;
    let names = run.rules.bench.with.iter();
    let names = Vec::from_iter(names.map(|name| shown_name(name))).join(", ");
    writeln!(out, "\nThe same seeds with and without {names}:")?;
    for (name, Seat(seat), replaced) in run.benched_moles() {
        let place = if run.has_seats() { format!(" in seat {seat}") } else { String::new() };
        writeln!(out, "{} replaces {replaced}{place}.", shown_name(name))?;
    }
    writeln!(out, "{:>26} {:>10}", "Won", "Points")?;
    for (label, RunTally { totals, .. }) in [("With", findings.tally), ("Without", without)] {
        let won = percent(Some(totals.win_rate()));
        writeln!(out, "{label:<16} {won:>9} {:>10.1}", totals.mean_score())?;
    }
    let [wins, points] = findings.tally.gains_over(without);
    writeln!(out, "Difference       {:>+8.1}% {:>+10.1}", 100.0 * wins.mean, points.mean)?;
    writeln!(out, "Standard error   {:>8.1}% {:>10.1}", 100.0 * wins.error, points.error)
}

fn rounds(out: &mut impl Write, findings: &RunFindings) -> io::Result<()> {
    let decisions = if findings.is_strong() { "  Decisions" } else { "" };
    writeln!(out, "\nRound     Goal  Cleared   Points  Turns  Best swing{decisions}")?;
    for row @ RoundRow { round, goal, .. } in findings.rounds() {
        let cleared = percent(share(row.cleared, findings.tally.totals.games));
        let [points, turns, swing] = [row.mean_points, row.mean_turns, row.mean_best_swing]
            .map(|mean| mean.map_or("-".into(), |mean| format!("{mean:.1}")));
        write!(out, "{round:>5} {goal:>8} {cleared:>8} {points:>8} {turns:>6} {swing:>11}")?;
        if findings.is_strong() {
            write!(out, " {:>10}", percent(row.decisions))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn offers_and_bosses(out: &mut impl Write, tally: &RunTally) -> io::Result<()> {
    let name = |name: &str| pad(&shown_name(name), 16);
    // A single round has no offers.
    if tally.offers.values().any(|sums| sums.offered > 0) {
        writeln!(out, "\nOffer             Offered    Taken  Then won  In winning builds")?;
        for (offer, sums) in &tally.offers {
            let [taken, won, builds] = [
                share(sums.taken, sums.offered),
                share(sums.won, sums.taken),
                share(sums.winning_builds, tally.totals.wins),
            ]
            .map(percent);
            writeln!(out, "{} {:>8} {taken:>8} {won:>9} {builds:>18}", name(offer), sums.offered)?;
        }
    }
    if tally.bosses.values().any(|sums| sums.met > 0) {
        writeln!(out, "\nBoss                  Met   Beaten")?;
        for (boss, sums) in &tally.bosses {
            let beaten = percent(share(sums.beaten, sums.met));
            writeln!(out, "{} {:>8} {beaten:>8}", name(boss), sums.met)?;
        }
    }
    Ok(())
}

fn blind_play(out: &mut impl Write, tally: &RunTally) -> io::Result<()> {
    let (cleared, builds) = (tally.blind_wins.len(), count(tally.totals.wins, "winning build"));
    writeln!(out, "\nRepeating one or two keys clears the last round with {cleared} of {builds}.")?;
    for BlindWin { kit, keys, chance } in tally.blind_wins.values().take(MOST_BLIND_WINS) {
        writeln!(out, "{:>6} by {}: {}", percent(Some(*chance)), verdict::line(keys), build(kit))?;
    }
    Ok(())
}

/// The moles from seat 0 on, and then the perks.
fn build(kit: &Kit) -> String {
    let perks = kit.perks.iter().map(|perk| shown_name(perk));
    Vec::from_iter(kit.moles.iter().map(words::owned).chain(perks)).join(", ")
}

pub fn json(out: &mut impl Write, findings: RunFindings) -> io::Result<()> {
    let RunFindings { simulation, bot, picks, tally, without } = findings;
    let totals = &tally.totals;
    let offers = tally.offers.iter().map(|(name, sums)| {
        json!({
            "name": name,
            "offered": sums.offered,
            "taken": sums.taken,
            "won": sums.won,
            "in_winning_builds": share(sums.winning_builds, totals.wins),
        })
    });
    let bosses = tally.bosses.iter();
    let bosses =
        bosses.map(|(name, sums)| json!({ "name": name, "met": sums.met, "beaten": sums.beaten }));
    let cleared = tally.rounds.iter().map(|round| share(round.cleared, totals.games));
    let mut report = json!({
        "game": simulation.definition.name(),
        "bot": bot,
        "picks": picks,
        "seed": simulation.seed,
        "games": totals.games,
        "win_rate": totals.win_rate(),
        "se_win_rate": tally.se_win_rate(),
        "mean_points": totals.mean_score(),
        "mean_turns": totals.mean_turns(),
        "rounds": Vec::from_iter(cleared),
        "by_round": findings.rounds(),
        "offers": Vec::from_iter(offers),
        "bosses": Vec::from_iter(bosses),
    });
    of_games::add_kinds_and_abilities(&mut report, totals);
    if findings.is_strong() {
        let total = tally.total();
        report["decisions"] = share(total.decisions, total.turns).into();
    }
    if let Some(without @ RunTally { totals, .. }) = without {
        report["with"] = simulation.definition.rules.bench.with.clone().into();
        report["without"] =
            json!({ "win_rate": totals.win_rate(), "mean_points": totals.mean_score() });
        report["difference"] = difference(tally.gains_over(without));
    }
    if simulation.tries_blind_play {
        report["blind"] = blind_wins(tally);
    }
    if simulation.lists_runs {
        let run = |(RunOutcome { seed, is_won, points, rounds_cleared }, kit): (&RunOutcome, _)| {
            with_build(
                json!({ "seed": seed, "won": is_won, "points": points, "rounds": rounds_cleared }),
                kit,
            )
        };
        report["runs"] = tally.listed_runs().map(run).collect();
    }
    write_line(out, &report)
}

fn with_build(mut object: Value, kit: &Kit) -> Value {
    let moles = kit.moles.iter().map(|mole| json!({ "kind": mole.kind, "rank": mole.rank }));
    object["moles"] = moles.collect();
    object["perks"] = kit.perks.clone().into();
    object
}

fn difference([wins, points]: [Difference; 2]) -> Value {
    json!({
        "win_rate": wins.mean,
        "se_win_rate": wins.error,
        "mean_points": points.mean,
        "se_points": points.error,
    })
}

fn blind_wins(tally: &RunTally) -> Value {
    let builds = tally.blind_wins.values().map(|BlindWin { kit, keys, chance }| {
        with_build(json!({ "keys": keys, "chance": chance }), kit)
    });
    let cleared = share(tally.blind_wins.len() as u64, tally.totals.wins);
    json!({ "share": cleared, "builds": Vec::from_iter(builds) })
}
