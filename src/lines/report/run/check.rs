//! A run described, for `check`.

use std::{
    collections::BTreeSet,
    io::{self, Write},
};

use serde_json::json;

use crate::{
    abilities::Counter,
    coach::Par,
    game::{Definition, LOOK_COLUMNS, Offer, Piece, RunDefinition, Shop, Unit},
    lines::{
        json::write_line,
        report::check::{self, list},
        run::json::PieceFields,
    },
    recording::rules_id,
    text::{count, pad, width},
    view::{looks::Looks, run as words},
};

/// What `check` has found out about a run.
pub struct CheckedRun<'a> {
    pub run: &'a RunDefinition,
    /// The run with each ring, level and twist of its file.
    pub variants: &'a [RunDefinition],
    pub first_round: &'a Par,
    /// What there is to say of the file itself.
    pub file_notes: Vec<String>,
}

pub fn text(out: &mut impl Write, checked: CheckedRun) -> io::Result<()> {
    let run @ RunDefinition { base, rules, ladder, .. } = checked.run;
    let Definition { name, description, hammer_damage, .. } = base;
    writeln!(out, "{name}{}{description}", if description.is_empty() { "" } else { ": " })?;
    words::label(&run.label).map_or(Ok(()), |label| writeln!(out, "{label}."))?;
    writeln!(out, "{}", words::briefing(run))?;
    writeln!(
        out,
        "The ring has {} holes. The hammer does {} damage.",
        base.holes(),
        hammer_damage.0
    )?;

    let looks = Looks::of(base.kinds_in_play());
    let names = base.kinds_in_play().map(|kind| kind.name());
    let columns =
        names.chain(base.perks.iter().map(|it| it.perk.name())).map(width).max().unwrap_or(0);
    let row = |piece: &Piece| {
        let face = match piece {
            Piece::Kind(kind) => looks.get(kind).face.clone(),
            Piece::Perk(_) => "perk".into(),
        };
        let (name, face) = (pad(&piece.to_string(), columns), pad(&face, LOOK_COLUMNS));
        format!("{name}  {face} {}", words::rule(piece))
    };
    let named = |name: &str| row(&run.piece(name));
    match &base.seats {
        Some(seats) => {
            let seats =
                seats.iter().enumerate().map(|(seat, name)| format!("{seat:>2} {}", named(name)));
            list(out, "The seats at first", seats)?;
        }
        None => {
            let ring =
                base.roster().map(|(kind, count)| format!("{count:>2} {}", named(kind.name())));
            list(out, "The ring at first", ring)?;
        }
    }
    list(out, "Perks from the start", run.fixed_perks().map(|perk| named(perk.name())))?;
    match &rules.shop {
        None => list(out, "Offers", rules.offer_names().map(named))?,
        Some(shop) => {
            list(out, "The shop", terms(shop).into_iter())?;
            for (number, tier) in (1..).zip(&shop.tiers) {
                let (after, weight) = (tier.after_round, tier.weight);
                let heading =
                    format!("Offers of tier {number}, from after round {after}, weight {weight}");
                let row = |Offer { name, price, way, .. }: &Offer| {
                    let way = way.as_ref().map(|way| format!(" [{way}]")).unwrap_or_default();
                    format!("{price:>2} {}{way}", named(name))
                };
                list(out, &heading, rules.offers.iter().filter(|it| it.tier == number).map(row))?;
            }
        }
    }
    list(out, "Bosses", rules.bosses.iter().map(|name| named(name)))?;
    let forms = base.kinds_in_play().map(|kind| kind.name());
    let forms = forms.filter(|&name| base.kinds[name].count == 0 && !run.is_newcomer(name));
    list(out, "What others turn into", forms.map(named))?;
    let counter = |one: Counter| {
        check::counter(one)
            + if rules.kept.contains(one.name()) { ", kept from round to round" } else { "" }
    };
    list(out, "Counters", base.all_counters().into_iter().map(counter))?;

    let rings = ladder.rings.iter().map(|ring| {
        let feat = ring.feat.map(|feat| format!(" To open it, {}.", words::feat(feat)));
        format!(
            "{}: {}.{}",
            ring.name,
            ring.description.trim_end_matches('.'),
            feat.unwrap_or_default()
        )
    });
    list(out, "Starting rings, for --ring", rings)?;
    let levels = (1..)
        .zip(&ladder.levels)
        .map(|(number, it)| format!("{number} {}: {}", it.name, it.description));
    list(out, "Levels, for --level. Each has the changes of the earlier ones too", levels)?;
    list(out, "Twists of the daily run", checked.twists().iter().map(row))?;
    check::print_notes(out, &checked.notes())?;
    write!(out, "\nRound {} alone follows. `simulate` plays whole runs.", rules.rounds().start())?;
    check::par(out, checked.first_round)
}

/// The shop's rules that the briefing leaves out.
fn terms(shop: &Shop) -> Vec<String> {
    let prices = |prices: &[u32]| Vec::from_iter(prices.iter().map(u32::to_string)).join(", then ");
    let lines = [
        Some(format!("You start with {}.", words::tickets(shop.tickets.into()))),
        Some(format!(
            "It has {} on sale at once, each listed below after its price.",
            count(shop.stock, "offer")
        )),
        (!shop.rerolls.is_empty())
            .then(|| format!("The rerolls of one visit cost {}.", prices(&shop.rerolls))),
        (!shop.training.is_empty())
            .then(|| format!("Training a mole costs {}.", prices(&shop.training))),
        shop.ways.map(|ways| {
            let sure =
                shop.way.as_ref().map(|way| format!(", always with [{way}]")).unwrap_or_default();
            format!(
                "A run stocks {} of building{sure}, and every offer that has none.",
                count(ways, "way")
            )
        }),
    ];
    lines.into_iter().flatten().collect()
}

impl CheckedRun<'_> {
    fn twists(&self) -> Vec<Piece> {
        let of_first_ring =
            self.variants.iter().filter(|it| it.label.ring == self.variants[0].label.ring);
        of_first_ring.filter_map(|run| Some(run.piece(run.label.twist.as_ref()?))).collect()
    }

    /// What a designer is unlikely to have meant.
    fn notes(&self) -> Vec<String> {
        let RunDefinition { base, rules, .. } = self.run;
        let in_play = self.variants.iter().flat_map(|run| run.base.kinds_in_play());
        let in_play = BTreeSet::from_iter(in_play.map(|kind| kind.name()));
        let mend = "To play with it, give it a place in the ring, or add it to `offers`.";
        let unused = base.idle_kinds().filter(|kind| !in_play.contains(kind.name()));
        let unused = unused.map(|kind| format!("{kind} is never used. {mend}"));
        let offers = (rules.goals.len() == 1 && !rules.offers.is_empty())
            .then(|| "No offer is ever made, as there is only one round. Add `goals`.".into());
        let bosses = (!rules.has_boss_rounds() && !rules.bosses.is_empty()).then(|| {
            format!(
                "No boss ever comes, as the first is in round {}. Add `goals`.",
                rules.boss_every
            )
        });
        self.file_notes.iter().cloned().chain(unused).chain(offers).chain(bosses).collect()
    }
}

pub fn json(out: &mut impl Write, checked: CheckedRun) -> io::Result<()> {
    let (run @ RunDefinition { rules, ladder, .. }, mut notes) = (checked.run, checked.notes());
    notes.extend(checked.first_round.figure.err().map(|reason| format!("Round 1: {reason}")));
    let rings = ladder.rings.iter().map(|ring| {
        json!({ "name": ring.name, "text": ring.description, "feat": ring.feat.map(words::feat) })
    });
    let levels = ladder.levels.iter().map(|it| json!({ "name": it.name, "text": it.description }));
    let report = json!({
        "game": run.name(),
        "rules_id": rules_id(&run.rules_key()),
        "par": null,
        "exact": false,
        "unit": Unit::Wins,
        "notes": notes,
        "goals": rules.goals,
        "offers": Vec::from_iter(rules.offers.iter().map(|offer| PieceFields::offer(run, offer))),
        "bosses": Vec::from_iter(rules.bosses.iter().map(|name| PieceFields::of(&run.piece(name)))),
        "shop": rules.shop,
        "rings": Vec::from_iter(rings),
        "levels": Vec::from_iter(levels),
        "twists": Vec::from_iter(checked.twists().iter().map(PieceFields::of)),
        "first_round_par": checked.first_round.figure.ok(),
    });
    write_line(out, &report)
}
