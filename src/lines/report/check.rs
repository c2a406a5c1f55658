//! A game described, for `check`.

use std::io::{self, Write};

use serde::Serialize;

use crate::{
    Board, Game,
    coach::Par,
    game::{Definition, Immunity, LOOK_COLUMNS, Unit},
    lines::json::write_line,
    text::{count, pad, width},
    view::{looks::Looks, words},
};

const NEVER_FINISHED: &str =
    "Strong play never reached the target, so par is unknown. Lower the target, or end by turns.";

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
    for note in notes(definition) {
        writeln!(out, "\nNote: {note}")?;
    }
    out.flush()
}

fn notes(game: &Definition) -> Vec<String> {
    let mend = "To play with it, give it a count under [moles].";
    let idle =
        game.idle_kinds().map(|kind| format!("{kind} is never used: it has no moles. {mend}"));
    let immune = game.immune_kinds().map(|(kind, immunity)| match immunity {
        Immunity::Hurt => format!("{kind} stops every hit: nothing in this game can hurt it."),
        Immunity::KnockedOut => format!("{kind} always hides before it can be knocked out."),
    });
    idle.chain(immune).collect()
}

pub fn par(out: &mut impl Write, par: Par) -> io::Result<()> {
    let Par { par, exact, unit, solutions, lines, never_finished } = par;
    if never_finished {
        return writeln!(out, "\nNote: {NEVER_FINISHED}");
    }
    let figure = match (unit, exact) {
        (Unit::Wins, _) => format!("{:.0}%", 100.0 * par),
        (_, true) => format!("{par:.4}"),
        (_, false) => format!("{par:.1}"),
    };
    let meaning = match unit {
        Unit::Points => "the mean score of",
        Unit::Turns => "the mean turns of",
        Unit::Wins => "the chance to win with",
    };
    if exact {
        writeln!(out, "\nPar: {figure}, {meaning} perfect play.")?;
    } else {
        writeln!(out, "\nPar: about {figure}, an estimate: {meaning} strong play.")?;
    }
    let Some((solutions, lines)) = solutions.zip(lines) else { return Ok(()) };
    let (solutions, lines) = (count(solutions, "solution"), count(lines, "line"));
    writeln!(out, "Chance plays no part: {solutions} among {lines} of play.")
}

pub fn json(out: &mut impl Write, game: &Definition, par: Par) -> io::Result<()> {
    #[derive(Serialize)]
    struct Report<'a> {
        game: &'a str,
        rules_id: String,
        #[serde(flatten)]
        par: Par,
        notes: Vec<String>,
    }

    let rules_id = crate::recording::rules_id(&game.rules_key());
    let mut notes = notes(game);
    notes.extend(par.never_finished.then(|| NEVER_FINISHED.into()));
    write_line(out, &Report { game: &game.name, rules_id, par, notes })
}
