//! A run described, for `check`.

use std::io::{self, Write};

use serde_json::json;

use crate::{
    abilities::Counter,
    coach::Par,
    game::{BOSS_EVERY, Definition, LOOK_COLUMNS, Piece, Run, Unit},
    lines::{
        json::write_line,
        report::check::{self, list},
        run::json::Described,
    },
    recording::rules_id,
    text::{pad, width},
    view::{looks::Looks, run as words},
};

/// `run` is before its first round, and `first_round` is the par of that.
pub fn text(out: &mut impl Write, run: &Run, first_round: &Par) -> io::Result<()> {
    let (file @ Definition { name, description, .. }, rules) = (run.definition(), run.rules());
    writeln!(out, "{name}{}{description}", if description.is_empty() { "" } else { ": " })?;
    writeln!(out, "{}", words::briefing(run))?;
    writeln!(
        out,
        "The ring has {} holes. The hammer does {} damage.",
        file.holes(),
        file.hammer_damage.0
    )?;

    let looks = Looks::of(file.kinds_in_play());
    let names = file.kinds_in_play().map(|kind| kind.name()).chain(rules.newcomers());
    let columns = names.map(width).max().unwrap_or(0);
    let row = |piece: &Piece| {
        let face = match piece {
            Piece::Kind(kind) => looks.get(kind).face.clone(),
            Piece::Perk(_) => "perk".into(),
        };
        let (name, face) = (pad(&piece.to_string(), columns), pad(&face, LOOK_COLUMNS));
        format!("{name}  {face} {}", words::rule(piece))
    };
    let named = |name: &str| row(&file.piece(name));
    let ring = file.roster().map(|(kind, count)| format!("{count:>2} {}", named(kind.name())));
    list(out, "The ring at first", ring)?;
    list(out, "Perks from the start", run.perks().into_iter().map(|perk| named(perk.name())))?;
    list(out, "Offers", rules.offers.iter().map(|name| named(name)))?;
    list(out, "Bosses", rules.bosses.iter().map(|name| named(name)))?;
    let forms = file.kinds_in_play().map(|kind| kind.name());
    let forms = forms.filter(|&name| file.kinds[name].count == 0 && !file.is_newcomer(name));
    list(out, "What others turn into", forms.map(named))?;
    let counter = |one: Counter| {
        check::counter(one)
            + if rules.kept.contains(one.name()) { ", kept from round to round" } else { "" }
    };
    list(out, "Counters", file.all_counters().into_iter().map(counter))?;
    check::print_notes(out, &notes(run))?;
    write!(out, "\nRound 1 alone follows. `simulate` plays whole runs.")?;
    check::par(out, first_round)
}

/// What a designer is unlikely to have meant.
fn notes(run: &Run) -> Vec<String> {
    let (file, rules) = (run.definition(), run.rules());
    let mend = "To play with it, give it a count under [moles], or add it to `offers`.";
    let unused = file.idle_kinds().map(|kind| format!("{kind} is never used. {mend}"));
    let offers = (rules.choices() == 0 && !rules.offers.is_empty())
        .then(|| "No offer is ever made, as there is only one round. Add `goals`.".into());
    let bosses = (!rules.has_boss_rounds() && !rules.bosses.is_empty()).then(|| {
        format!("No boss ever comes, as the first is in round {BOSS_EVERY}. Add `goals`.")
    });
    unused.chain(offers).chain(bosses).collect()
}

pub fn json(out: &mut impl Write, run: &Run, first_round: &Par) -> io::Result<()> {
    let (file, rules, mut notes) = (run.definition(), run.rules(), notes(run));
    let described = |names: &[String]| {
        Vec::from_iter(names.iter().map(|name| Described::of(&file.piece(name))))
    };
    notes.extend(first_round.figure.err().map(|reason| format!("Round 1: {reason}")));
    let report = json!({
        "game": file.name,
        "rules_id": rules_id(&file.rules_key()),
        "par": null,
        "exact": false,
        "unit": Unit::Wins,
        "notes": notes,
        "goals": rules.goals,
        "offers": described(&rules.offers),
        "bosses": described(&rules.bosses),
        "first_round_par": first_round.figure.ok(),
    });
    write_line(out, &report)
}
