//! The fields of a run's lines of JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{
    game::{
        Boss, Choice, ChoiceOption, ChoiceStep, KeptValue, Offer, OwnedMole, Piece, Round, Run,
        RunLabel, Seat,
    },
    view::run as words,
};

/// What a `start` line says of a run.
#[derive(Serialize)]
pub struct Labelled<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    ring: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    twist: Option<&'a str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    practice: bool,
}

/// The round that is under way or next.
#[derive(Serialize)]
pub struct RoundFields {
    round: usize,
    rounds: usize,
    goal: i64,
    turns: u32,
    #[serde(flatten)]
    possessions: Possessions,
    #[serde(skip_serializing_if = "Option::is_none")]
    boss: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_boss: Option<NextBoss>,
}

#[derive(Serialize)]
pub struct Possessions {
    moles: BTreeMap<String, usize>,
    perks: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seats: Option<Vec<Seated>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tickets: Option<i64>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    counters: BTreeMap<String, i64>,
}

#[derive(Serialize)]
struct Seated {
    kind: String,
    rank: u32,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    counters: BTreeMap<String, i64>,
}

#[derive(Serialize)]
struct NextBoss {
    round: usize,
    #[serde(flatten)]
    boss: PieceFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    hole: Option<usize>,
}

#[derive(Serialize)]
pub struct Options {
    options: Vec<PieceFields>,
    #[serde(rename = "for", skip_serializing_if = "Option::is_none")]
    for_action: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    newcomer: Option<String>,
    /// The first seat of a swap, once it has been picked.
    #[serde(skip_serializing_if = "Option::is_none")]
    from: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stock: Option<Vec<PieceFields>>,
    #[serde(flatten)]
    outlook: RoundFields,
}

/// A mole, a perk or an option of a choice.
#[derive(Default, Serialize)]
pub struct PieceFields {
    name: String,
    text: String,
    perk: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    price: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tier: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    way: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    action: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seat: Option<usize>,
}

impl<'a> Labelled<'a> {
    pub fn of(RunLabel { ring, level, twist, practice, .. }: &'a RunLabel) -> Self {
        Self { ring: ring.as_deref(), level: *level, twist: twist.as_deref(), practice: *practice }
    }
}

impl RoundFields {
    /// With the moles and perks of the round's game, among which is its boss.
    pub fn of_round(run: &Run) -> Self {
        let round = run.round();
        let moles = Vec::from_iter(round.lineup().into_iter().map(|(_, mole)| mole));
        let perks = round.definition().perks.iter().map(|entry| entry.perk.name().into()).collect();
        Self::with(Possessions::listing(run, &moles, perks), &round, run)
    }

    fn with(possessions: Possessions, round: &Round, run: &Run) -> Self {
        let Round { number, goal, turns, .. } = *round;
        let next_boss = run.boss_to_come().map(|Boss { round, piece, hole }| NextBoss {
            round,
            boss: PieceFields::of(&piece),
            hole,
        });
        let boss = round.boss.as_ref().map(|boss| boss.piece.name().into());
        Self { round: number, rounds: round.rounds(), goal, turns, possessions, boss, next_boss }
    }
}

impl Possessions {
    pub fn of(run: &Run) -> Self {
        let perks = run.perks().iter().map(|perk| perk.name().into()).collect();
        Self::listing(run, &run.kit().moles, perks)
    }

    fn listing(run: &Run, moles: &[OwnedMole], perks: Vec<String>) -> Self {
        let mut counts = BTreeMap::new();
        moles.iter().for_each(|mole| *counts.entry(mole.kind.clone()).or_default() += 1);
        let seated =
            |OwnedMole { kind, rank, counters }| Seated { kind, rank, counters: shown(&counters) };
        let (has_shop, has_counters) =
            (run.rules().shop.is_some(), moles.iter().any(|mole| !mole.counters.is_empty()));
        let are_individuals = run.definition.has_seats() || has_shop || has_counters;
        Self {
            moles: counts,
            perks,
            seats: are_individuals.then(|| moles.iter().cloned().map(seated).collect()),
            tickets: has_shop.then_some(run.kit().tickets),
            counters: shown(&run.kit().counters),
        }
    }
}

impl Options {
    pub fn of(run: &Run, Choice { begun, options }: &Choice) -> Self {
        let (has_shop, first) = (run.rules().shop.is_some(), begun.first().copied());
        let option = |&ChoiceOption { step, ref name, price }: &ChoiceOption| PieceFields {
            name: name.clone(),
            text: words::option_text(run, step),
            perk: match step {
                ChoiceStep::Buy(_) => run.definition.piece(name).is_perk(),
                step => matches!(step, ChoiceStep::Perk(_)),
            },
            price: has_shop.then_some(price),
            action: action_name(first.unwrap_or(step)).filter(|_| has_shop),
            seat: seat_of(step).filter(|_| has_shop || run.definition.has_seats()),
            ..PieceFields::default()
        };
        let offer = |offer| PieceFields::offer(&run.definition, offer);
        let newcomer = first.filter(|step| matches!(step, ChoiceStep::Buy(_)));
        Self {
            options: options.iter().map(option).collect(),
            for_action: first.and_then(action_name).filter(|_| has_shop),
            newcomer: newcomer.map(|step| run.name_of(step).into()),
            from: begun.last().copied().and_then(seat_of),
            stock: has_shop.then(|| run.stock().iter().map(offer).collect()),
            outlook: RoundFields::with(Possessions::of(run), &run.round(), run),
        }
    }
}

/// The numbers of the kept counters that the player is to see.
fn shown(kept: &BTreeMap<String, KeptValue>) -> BTreeMap<String, i64> {
    let shown = kept.iter().filter(|(_, value)| value.is_shown);
    shown.map(|(name, value)| (name.clone(), value.number)).collect()
}

/// The action that starts with `step`.
fn action_name(step: ChoiceStep) -> Option<&'static str> {
    Some(match step {
        ChoiceStep::Buy(_) => "buy",
        ChoiceStep::Train => "train",
        ChoiceStep::Reroll => "reroll",
        ChoiceStep::GoOn => "go_on",
        ChoiceStep::Sell => "sell",
        ChoiceStep::Swap => "swap",
        ChoiceStep::Seat(_) | ChoiceStep::Perk(_) => return None,
    })
}

fn seat_of(step: ChoiceStep) -> Option<usize> {
    if let ChoiceStep::Seat(Seat(seat)) = step { Some(seat) } else { None }
}

impl PieceFields {
    pub fn of(piece: &Piece) -> Self {
        let (name, text) = (piece.name().into(), words::rule(piece));
        Self { name, text, perk: piece.is_perk(), ..Self::default() }
    }

    /// With the terms of `offer`, if the run has a shop.
    pub fn offer(run: &crate::game::RunDefinition, offer: &Offer) -> Self {
        let (described, Offer { tier, price, way, .. }) =
            (Self::of(&run.piece(&offer.name)), offer);
        match run.rules.shop {
            Some(_) => Self {
                price: Some((*price).into()),
                tier: Some(*tier),
                way: way.clone(),
                ..described
            },
            None => described,
        }
    }
}
