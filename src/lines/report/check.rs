//! A game described, for `check`.

use std::io::{self, Write};

use serde::Serialize;

use crate::{
    Board, Game,
    abilities::{Counter, Holder, Until},
    coach::{IdleAbilities, Par},
    game::{Definition, Immunity, LOOK_COLUMNS, Move, Unit},
    lines::json::write_line,
    text::{count, pad, width},
    view::{looks::Looks, verdict, words},
};

/// `board` is the game before turn 1.
pub fn text(
    out: &mut impl Write,
    game: &Game,
    definition: &Definition,
    board: &Board,
) -> io::Result<()> {
    let Definition { name, description, hammer_damage, pop_ups, start, .. } = definition;
    writeln!(out, "{name}{}{description}", if description.is_empty() { "" } else { ": " })?;
    writeln!(out, "{} The hammer does {} damage.", words::setting(game, board), hammer_damage.0)?;
    let up: Vec<_> = board.up().map(|(hole, mole)| format!("{} at {hole}", mole.kind)).collect();
    let start = start.as_ref().map(|_| if up.is_empty() { "nobody".into() } else { up.join(", ") });
    let start = start.map(|moles| format!("Up from the start: {moles}."));
    let plan = pop_ups.map(|plan| match (plan.least, plan.most) {
        (_, 0) => "Nobody pops up as a turn starts.".into(),
        (least, most) => format!("Pop-ups as a turn starts: {least} to {most}."),
    });
    for line in [start, plan, words::medals(definition)].into_iter().flatten() {
        writeln!(out, "{line}")?;
    }
    writeln!(out)?;

    let in_play: Vec<_> = definition.kinds_in_play().cloned().collect();
    let (kinds, looks) = (board.kinds(&in_play), Looks::of(&in_play));
    let columns = kinds.iter().map(|summary| width(summary.kind.name())).max().unwrap_or(0);
    for summary in &kinds {
        let face = pad(&looks.get(summary.kind).face, LOOK_COLUMNS);
        let name = pad(&summary.kind.to_string(), columns);
        writeln!(out, "{:>4} {name}  {face} {}", summary.count, words::traits(summary))?;
    }
    list(out, "Perks", board.perks().iter().map(words::perk))?;
    list(out, "Counters", definition.all_counters().into_iter().map(counter))?;
    out.flush()
}

/// Nothing, if there are no `items`.
pub(super) fn list(
    out: &mut impl Write,
    heading: &str,
    items: impl Iterator<Item = String>,
) -> io::Result<()> {
    for (index, item) in items.enumerate() {
        if index == 0 {
            writeln!(out, "\n{heading}:")?;
        }
        writeln!(out, "  {item}")?;
    }
    Ok(())
}

pub(super) fn counter(counter: Counter) -> String {
    let holder = match counter.holder {
        Holder::Game => "the game's",
        Holder::Mole => "each mole's",
        Holder::Hole => "each hole's",
    };
    let until = match counter.until {
        None => "",
        Some(Until::TurnEnds) => ", until the turn ends",
        Some(Until::Hides) => ", until it hides",
    };
    format!("{}: {holder}, from {}{until}", counter.name(), counter.start)
}

pub fn print_notes(out: &mut impl Write, notes: &[String]) -> io::Result<()> {
    notes.iter().try_for_each(|note| writeln!(out, "\nNote: {note}"))?;
    out.flush()
}

/// What a designer is unlikely to have meant.
pub fn notes(game: &Definition, idle: Option<IdleAbilities>) -> Vec<String> {
    let abilities = idle.iter().flat_map(|IdleAbilities { abilities, games }| {
        abilities.iter().map(move |ability| {
            let (owner, number, text) = (&ability.owner, ability.index + 1, &ability.text);
            format!(
                "{owner}'s ability {number} did nothing in {games} games of random play: {text}."
            )
        })
    });
    let mend = "To play with it, give it a count under [moles].";
    let unused =
        game.idle_kinds().map(|kind| format!("{kind} is never used: it has no moles. {mend}"));
    let immune = game.immune_kinds().map(|(kind, immunity)| match immunity {
        Immunity::Hurt => format!("{kind} stops every hit: nothing in this game can hurt it."),
        Immunity::KnockedOut => format!("{kind} always hides before it can be knocked out."),
    });
    unused.chain(immune).chain(abilities).collect()
}

pub fn par(out: &mut impl Write, par: &Par) -> io::Result<()> {
    let figure = match (par.figure, par.unit) {
        (Err(reason), _) => return writeln!(out, "\nNote: {reason}"),
        (Ok(chance), Unit::Wins) => format!("{}%", words::percent(chance)),
        (Ok(mean), _) if par.is_exact => format!("{mean:.4}"),
        (Ok(mean), _) => format!("{mean:.1}"),
    };
    let meaning = match par.unit {
        Unit::Points => "the mean score of",
        Unit::Turns => "the mean turns of",
        Unit::Wins => "the chance to win with",
    };
    if par.is_exact {
        writeln!(out, "\nPar: {figure}, {meaning} perfect play.")?;
    } else {
        writeln!(out, "\nPar: about {figure}, an estimate: {meaning} strong play.")?;
    }
    let Some(solutions) = &par.solutions else { return Ok(()) };
    let (won, all) = (count(solutions.count.won, "solution"), count(solutions.count.all, "line"));
    writeln!(out, "Chance plays no part: {won} among {all} of play.")?;
    for line in &solutions.listed {
        writeln!(out, "  {}", verdict::line(line))?;
    }
    match solutions.count.won - solutions.listed.len() as u64 {
        0 => Ok(()),
        unlisted => writeln!(out, "  and {unlisted} more"),
    }
}

pub fn json(
    out: &mut impl Write,
    game: &Definition,
    mut notes: Vec<String>,
    par: &Par,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct CheckLine<'a> {
        game: &'a str,
        rules_id: String,
        par: Option<f64>,
        exact: bool,
        unit: Unit,
        #[serde(skip_serializing_if = "Option::is_none")]
        solutions: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        lines: Option<&'a [Vec<Move>]>,
        notes: Vec<String>,
    }

    notes.extend(par.figure.err().map(|reason| reason.to_string()));
    let report = CheckLine {
        game: &game.name,
        rules_id: crate::recording::rules_id(&game.rules_key()),
        par: par.figure.ok(),
        exact: par.is_exact,
        unit: par.unit,
        solutions: par.solutions.as_ref().map(|solutions| solutions.count.won),
        lines: par.solutions.as_ref().map(|solutions| &solutions.listed[..]),
        notes,
    };
    write_line(out, &report)
}
