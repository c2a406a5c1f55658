//! What a bot made of many games, for `simulate`.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use serde_json::{Value, json};

use crate::{
    Kind,
    coach::{Report, Simulation},
    game::{Medals, Unit},
    lines::json::write_line,
    text::{count, pad},
};

const BAR_COLUMNS: f64 = 40.0;

pub struct Findings<'a> {
    pub simulation: &'a Simulation,
    pub bot: &'a str,
    pub totals: &'a Report,
    /// With a strong bot: the share of turns on which the greedy move would have been a mistake.
    pub decisions: Option<f64>,
    /// Suggested, and whether they rest on strong play.
    pub medals: Option<(Medals, bool)>,
}

pub fn text(out: &mut impl Write, findings: Findings) -> io::Result<()> {
    let Findings { simulation, bot, totals, decisions, medals } = findings;
    let Simulation { game, seed, max_turns, .. } = simulation;
    let games = count(totals.games, "game");
    writeln!(out, "{}: {games} by the {bot} bot, seed {seed}\n", game.name())?;
    let (sd, se) = (totals.sd_points(), totals.se_points());
    let spread = format!("standard deviation {sd:.3}, standard error {se:.3}");
    writeln!(out, "Points      mean {:.3}, {spread}", totals.mean_score())?;
    writeln!(out, "Turns       mean {:.3}", totals.mean_turns())?;
    if game.unit() == Unit::Wins {
        writeln!(out, "Won         {:.2}%", 100.0 * totals.win_rate())?;
    }
    write!(out, "Unfinished  {}", totals.unfinished)?;
    if totals.unfinished > 0 {
        write!(out, ", counted as they stood after turn {max_turns}")?;
    }
    writeln!(out)?;
    if let Some(share) = decisions {
        let share = 100.0 * share;
        writeln!(out, "Decisions   {share:.1}% of turns: the greedy move would be a mistake")?;
    }
    histogram(out, "Points", totals.histogram.bins(), totals)?;
    histogram(out, "Won in", totals.winning_turns.bins(), totals)?;

    kinds(out, "In a game", totals, |_| true)?;
    abilities(out, totals, |_| true)?;
    let Some((Medals(figures), is_strong)) = medals else {
        let reason =
            if totals.unfinished > 0 { "too few were finished" } else { "too few were won" };
        return writeln!(out, "\nNo medals can be suggested from these games: {reason}.");
    };
    let basis =
        if is_strong { "" } else { " by this bot's play; `--bot strong` sets them for good play" };
    writeln!(out, "\nSuggested{basis}:\nmedals = {figures:?}")
}

/// The table of what each kind did on average, for the kinds whose name `is_listed`.
pub(super) fn kinds(
    out: &mut impl Write,
    heading: &str,
    totals: &Report,
    is_listed: impl Fn(&str) -> bool,
) -> io::Result<()> {
    writeln!(out, "\n{heading:<18} Pop-ups  Knockouts    Points")?;
    for (kind, sums) in totals.kinds.iter().filter(|(kind, _)| is_listed(kind)) {
        let sums = [sums.pop_ups.into(), sums.knockouts.into(), sums.points];
        let [pop_ups, knockouts, points] = sums.map(|sum| totals.mean(sum));
        let name = pad(&Kind::new(kind).to_string(), 16);
        writeln!(out, "{name} {pop_ups:>9.2} {knockouts:>10.2} {points:>9.2}")?;
    }
    if totals.other_points() != 0 {
        writeln!(out, "Not by knockouts {:>30.2}", totals.mean(totals.other_points()))?;
    }
    Ok(())
}

/// The table of what each ability did on average, for the kinds and perks whose name `is_listed`.
pub(super) fn abilities(
    out: &mut impl Write,
    totals: &Report,
    is_listed: impl Fn(&str) -> bool,
) -> io::Result<()> {
    let abilities =
        Vec::from_iter(totals.abilities.iter().filter(|one| is_listed(one.owner.name())));
    if !abilities.is_empty() {
        writeln!(out, "\nAbility of         Firings    Points")?;
    }
    for ability in abilities {
        let sums = [ability.firings.into(), ability.points];
        let [firings, points] = sums.map(|sum| totals.mean(sum));
        let owner = pad(&ability.owner.to_string(), 16);
        writeln!(out, "{owner} {firings:>9.2} {points:>9.2}  {}", ability.text)?;
    }
    Ok(())
}

/// Nothing, if it is empty.
fn histogram(
    out: &mut impl Write,
    heading: &str,
    bins: impl Iterator<Item = (RangeInclusive<i64>, u64)>,
    all: &Report,
) -> io::Result<()> {
    let label = |(from, to)| if from == to { format!("{from}") } else { format!("{from} to {to}") };
    let bins: Vec<_> = bins.map(|(range, games)| (label(range.into_inner()), games)).collect();
    let Some(tallest) = bins.iter().map(|&(_, games)| games).max() else { return Ok(()) };
    let columns = bins.iter().map(|(label, _)| label.len()).fold(heading.len(), usize::max);
    writeln!(out, "\n{heading:>columns$}   Games")?;
    for (label, games) in bins {
        let bar = "#".repeat((BAR_COLUMNS * games as f64 / tallest as f64).round() as usize);
        let row = format!("{label:>columns$} {:>6.2}% {bar}", 100.0 * all.per_game(games as f64));
        writeln!(out, "{}", row.trim_end())?;
    }
    Ok(())
}

pub fn json(out: &mut impl Write, findings: Findings) -> io::Result<()> {
    let Findings { simulation, bot, totals, decisions, medals } = findings;
    let bins = totals.histogram.bins().map(
        |(scores, games)| json!({ "from": scores.start(), "to": scores.end(), "games": games }),
    );
    let mut report = json!({
        "game": simulation.game.name(),
        "bot": bot,
        "seed": simulation.seed,
        "max_turns": simulation.max_turns,
        "medals": medals.map(|(medals, _)| medals),
        "games": totals.games,
        "unfinished": totals.unfinished,
        "mean_points": totals.mean_score(),
        "sd_points": totals.sd_points(),
        "se_points": totals.se_points(),
        "mean_turns": totals.mean_turns(),
        "histogram": bins.collect::<Vec<_>>(),
    });
    add_kinds_and_abilities(&mut report, totals);
    if let Some(share) = decisions {
        report["decisions"] = share.into();
    }
    if simulation.game.unit() != Unit::Points {
        report["win_rate"] = totals.win_rate().into();
    }
    write_line(out, &report)
}

pub(super) fn add_kinds_and_abilities(report: &mut Value, totals: &Report) {
    let kinds = totals.kinds.iter().map(|(kind, sums)| {
        json!({
            "kind": kind,
            "mean_pop_ups": totals.per_game(sums.pop_ups as f64),
            "mean_knockouts": totals.per_game(sums.knockouts as f64),
            "mean_points": totals.mean(sums.points),
        })
    });
    let abilities = totals.abilities.iter().map(|ability| {
        json!({
            "owner": ability.owner.name(),
            "index": ability.index,
            "text": ability.text,
            "mean_firings": totals.per_game(ability.firings as f64),
            "mean_points": totals.mean(ability.points),
        })
    });
    report["kinds"] = kinds.collect();
    report["abilities"] = abilities.collect();
}
