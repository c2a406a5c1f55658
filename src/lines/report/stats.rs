//! A player's record with each run, for `stats`.

use std::io::{self, Write};

use serde_json::json;

use crate::{
    game::RunDefinition,
    lines::json::write_line,
    recording::{Index, Record},
    text::{count, pad, width},
    view::run as words,
};

/// The text lists this many of the latest runs. `scores --json` has them all.
const LATEST_RUNS: usize = 5;

pub fn text(out: &mut impl Write, run: &RunDefinition, index: &Index) -> io::Result<()> {
    let record = index.record(&run.label.source, &run.ladder);
    writeln!(out, "{}\n", run.name())?;
    grid(out, &record)?;

    let most_rounds = record.rings.iter().map(|ring| ring.most_rounds).max().unwrap_or(0);
    if let Some(encore) = most_rounds.checked_sub(run.rules.goals.len()).filter(|&it| it > 0) {
        writeln!(out, "\nLongest encore: {}.", count(encore, "round"))?;
    }
    let (won, unwon): (Vec<_>, Vec<_>) =
        run.rules.offer_names().partition(|&name| record.won_with.contains(name));
    if !won.is_empty() {
        let names = |names: &[&str]| {
            Vec::from_iter(names.iter().copied().map(words::capitalised)).join(", ")
        };
        let all = count(run.rules.offers.len(), "offer");
        writeln!(out, "\nWon with {} of {all}: {}.", won.len(), names(&won))?;
        if !unwon.is_empty() {
            writeln!(out, "Not yet: {}.", names(&unwon))?;
        }
    }
    let past = Vec::from_iter(index.runs_of(&record.source));
    let latest = past.iter().rev().take(LATEST_RUNS).map(|(recording, run)| {
        let date = recording.local_date().map_or("unknown".into(), |date| date.to_string());
        let label =
            words::label(&run.definition.label).map(|label| label + ": ").unwrap_or_default();
        format!("{date}  {label}{}. {}", words::rounds(run), words::possessions(run))
    });
    super::check::list(out, "The latest runs", latest)?;
    super::check::list(out, "To try for next", words::aims(&record).into_iter())?;
    out.flush()
}

/// A row for each ring, with a mark for each level.
fn grid(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let name = |ring| {
        record
            .ladder
            .rings
            .get(ring)
            .map_or("-".into(), |it: &crate::game::StartingRing| words::capitalised(&it.name))
    };
    let columns = (0..record.rings.len()).map(|ring| width(&name(ring))).fold(4, usize::max);
    let levels = 1..=record.ladder.top_level();
    let numbers = String::from_iter(levels.clone().map(|level| format!("{level:>5}")));
    writeln!(
        out,
        "{}  Level{numbers}   Runs  Wins  Most rounds  Best swing",
        pad("Ring", columns)
    )?;
    for (index, ring) in record.rings.iter().enumerate() {
        let marks = String::from_iter(levels.clone().map(|level| match level {
            _ if level <= ring.level_won => "  won",
            _ if level <= record.open_level(index) => " open",
            _ => "    .",
        }));
        let (name, runs, wins) = (pad(&name(index), columns), ring.runs, ring.wins);
        let (rounds, swing) = (ring.most_rounds, ring.best_swing);
        writeln!(out, "{name}       {marks} {runs:>6} {wins:>5} {rounds:>12} {swing:>11}")?;
    }
    Ok(())
}

pub fn json(out: &mut impl Write, run: &RunDefinition, index: &Index) -> io::Result<()> {
    let record = index.record(&run.label.source, &run.ladder);
    record.rings.iter().enumerate().try_for_each(|(index, ring)| {
        let line = json!({
            "game": run.name(),
            "ring": record.ladder.rings.get(index).map(|ring| &ring.name),
            "open": record.is_open(index),
            "to_open": words::to_open(&record, index),
            "runs": ring.runs,
            "wins": ring.wins,
            "level_won": ring.level_won,
            "most_rounds": ring.most_rounds,
            "best_swing": ring.best_swing,
        });
        write_line(out, &line)
    })
}
