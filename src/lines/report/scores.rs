//! The best games, for `scores`.

use std::io::{self, Write};

use serde::Serialize;

use crate::{
    files::built_in,
    game::{GameOrRun, GameResult, Medal, Puzzle, Seed, daily},
    lines::json::write_line,
    recording::{Index, Recording, SeedSource},
    text::count,
    view::{run as words, verdict},
};

/// The text lists this many under each set of rules. The JSON has them all.
const MOST_LISTED: usize = 10;

pub fn text(out: &mut impl Write, index: &Index) -> io::Result<()> {
    let tables = index.tables();
    if tables.is_empty() {
        writeln!(out, "No finished games yet. Play one in a terminal, and it will be here.")?;
    }
    let (puzzles, tables): (Vec<&Vec<_>>, Vec<_>) =
        tables.iter().partition(|table| table.iter().all(|game| game.puzzle().is_some()));
    let heading = |best: &Recording| format!("{} ({})", best.game.name(), rules(&best.game));
    let headings: Vec<_> = tables.iter().map(|table| heading(table[0])).collect();
    for (index, (table, heading)) in tables.iter().zip(&headings).enumerate() {
        // The stats of kinds can differ too, and a heading has no room for those.
        let has_twin = headings.iter().filter(|&other| other == heading).count() > 1;
        let id = if has_twin { format!(", rules {}", table[0].rules_id()) } else { String::new() };
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(out, "{gap}{heading}{id}: {}", count(table.len(), "game"))?;
        writeln!(out, "   #  Points  Turns     Seed  Date")?;
        for (rank, recording) in (1..=MOST_LISTED).zip(*table) {
            let (GameResult { points, turns, .. }, seed) =
                (recording.result, recording.origin.seed);
            let date = recording.local_date().map_or("unknown".into(), |date| date.to_string());
            let marks = verdict::remarks(recording);
            let row = format!("{rank:>4} {points:>7} {turns:>6} {seed:>8}  {date:10}  {marks}");
            writeln!(out, "{}", row.trim_end())?;
        }
    }
    let days = index.daily_dates().len();
    if (days > 0 || !puzzles.is_empty()) && !tables.is_empty() {
        writeln!(out)?;
    }
    if days > 0 {
        writeln!(out, "Daily games: {days}. {}", verdict::streak(index.streak(daily::today())))?;
    }
    let has_number = |game: &&Recording| game.puzzle().and_then(Puzzle::number).is_some();
    let numbered = puzzles.iter().filter(|table| table.iter().any(has_number)).count();
    if numbered > 0 {
        writeln!(out, "Puzzles solved: {numbered} of {}", built_in::puzzles().len())?;
    }
    if puzzles.len() > numbered {
        let (solved, level) = (puzzles.len() - numbered, index.puzzle_level());
        writeln!(out, "Random puzzles solved: {solved}. You are at {level}.")?;
    }
    out.flush()
}

#[derive(Serialize)]
struct ScoreLine<'a> {
    game: &'a str,
    rules: &'a str,
    rules_id: &'a str,
    rank: usize,
    seed: Seed,
    points: i64,
    turns: u64,
    seed_source: SeedSource,
    hinted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rounds: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    medal: Option<Medal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    practice: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ring: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    started: &'a str,
    file: &'a str,
}

pub fn json(out: &mut impl Write, index: &Index) -> io::Result<()> {
    for table in &index.tables() {
        let (rules, rules_id) = (rules(&table[0].game), table[0].rules_id());
        for (rank, recording) in (1..).zip(table) {
            let label = recording.game.run().map(|run| &run.label);
            let score = ScoreLine {
                game: recording.game.name(),
                rules: &rules,
                rules_id: &rules_id,
                rank,
                seed: recording.origin.seed,
                points: recording.result.points,
                turns: recording.result.turns,
                seed_source: recording.origin.source,
                hinted: recording.hinted,
                won: recording.result.won,
                rounds: recording.result.rounds,
                medal: recording.medal(),
                daily: recording.origin.daily.map(|daily| daily.date.to_string()),
                practice: recording.is_practice(),
                ring: label.and_then(|label| label.ring.as_deref()),
                level: label.and_then(|label| label.level),
                started: &recording.started,
                file: &recording.path.to_string_lossy(),
            };
            write_line(out, &score)?;
        }
    }
    Ok(())
}

/// `20 turns; 1 Bomb, 6 Simple; damage 2`
fn rules(whole: &GameOrRun) -> String {
    let Some(game) = whole.definition() else { return String::new() };
    let moles: Vec<_> = game.roster().map(|(kind, count)| format!("{count} {kind}")).collect();
    let rounds =
        whole.run().map(|run| format!("{} of ", count(run.rules.rounds().count(), "round")));
    let end = format!("{}{}", rounds.unwrap_or_default(), game.end);
    if let Some(label) =
        whole.run().filter(|run| run.label.ring.is_some()).and_then(|run| words::label(&run.label))
    {
        return format!("{end}; {label}");
    }
    match game.hammer_damage.0 {
        1 => format!("{end}; {}", moles.join(", ")),
        damage => format!("{end}; {}; damage {damage}", moles.join(", ")),
    }
}
