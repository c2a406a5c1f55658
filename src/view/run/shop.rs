//! Phrases about what the player has in a run, and can do between its rounds.

use std::collections::BTreeMap;

use super::{capitalised, piece, rule, rule_at};
use crate::{
    Rank,
    game::{
        Choice, ChoiceOption, ChoiceStep, Deal, KeptValue, Kit, OwnedMole, Pay, Piece, Run,
        RunAction, RunDefinition, Seat,
    },
    text::count,
};

/// The sentences of a briefing that tell what happens between rounds.
pub(super) fn between_rounds(run: &RunDefinition) -> Vec<String> {
    let (rules, mut lines) = (&run.rules, Vec::new());
    if let Some(shop) = &rules.shop {
        let spare =
            (shop.spare_turn > 0).then(|| format!(", and {} for each spare turn", shop.spare_turn));
        let reward = tickets(shop.reward.into());
        lines.push(format!("A cleared round pays {reward}{}.", spare.unwrap_or_default()));
        lines.push(format!(
            "Tickets buy moles and perks between rounds. A new mole replaces one of yours. You can \
             hold {}, and sell one for half its price.",
            count(shop.perk_slots, "perk")
        ));
        lines.extend((!shop.training.is_empty()).then(|| {
            format!(
                "Training raises a mole's rank, up to {}, which multiplies its worth.",
                shop.highest_rank()
            )
        }));
        lines.extend(run.has_seats().then(|| "Swapping two seats is free.".into()));
    } else if !rules.offers.is_empty() {
        lines.push(
            "Between rounds, take an offer or pass. A new mole replaces one of yours.".into(),
        );
    }
    if rules.carry_turns > 0 {
        let turns = count(rules.carry_turns, "spare turn");
        lines.push(format!("A quick win adds up to {turns} to the next round."));
    }
    lines
}

pub fn tickets(number: i64) -> String {
    count(number, "ticket")
}

/// `The round pays 7 tickets: 4 for clearing it, 2 for spare turns, 1 from moles and perks`
pub fn pay(Pay { reward, for_spare_turns, from_abilities }: Pay) -> String {
    let parts = [
        (reward, "for clearing it"),
        (for_spare_turns, "for spare turns"),
        (from_abilities, "from moles and perks"),
    ];
    let total = parts.iter().fold(0, |sum: i64, part| sum.saturating_add(part.0));
    let parts =
        parts.iter().filter(|part| part.0 != 0).map(|(number, why)| format!("{number} {why}"));
    match Vec::from_iter(parts) {
        parts if parts.len() > 1 => {
            format!("The round pays {}: {}", tickets(total), parts.join(", "))
        }
        _ => format!("The round pays {}", tickets(total)),
    }
}

/// `Keg`, or `Keg (rank 2, fuse 3)`
pub fn owned(mole: &OwnedMole) -> String {
    let rank = (mole.rank > 1).then(|| format!("rank {}", mole.rank));
    let facts = Vec::from_iter(rank.into_iter().chain(counters(&mole.counters)));
    let name = capitalised(&mole.kind);
    if facts.is_empty() { name } else { format!("{name} ({})", facts.join(", ")) }
}

/// `savings 12` or `mask Keg`, for each of the kept counters that the player is to see.
pub fn counters(kept: &BTreeMap<String, KeptValue>) -> impl Iterator<Item = String> {
    kept.iter().filter(|(_, value)| value.is_shown).map(|(name, value)| {
        let value = value.kind.as_deref().map_or(value.number.to_string(), capitalised);
        format!("{} {value}", name.replace('_', " "))
    })
}

/// `Kept: savings 12.`, unless the game keeps no counter.
pub fn kept(kit: &Kit) -> Option<String> {
    let kept = Vec::from_iter(counters(&kit.counters));
    (!kept.is_empty()).then(|| format!("Kept: {}.", kept.join(", ")))
}

/// `Your ring: 2 Bomb, 6 Simple. Your perks: Venom.`, or with seats `Your seats: 0 Keg, 1 Bomb, ...`
pub fn possessions(run: &Run) -> String {
    let moles = &run.kit().moles;
    let mut text = if run.definition.has_seats() {
        let seats = moles.iter().enumerate().map(|(seat, mole)| format!("{seat} {}", owned(mole)));
        format!("Your seats: {}.", Vec::from_iter(seats).join(", "))
    } else {
        let alike =
            moles.chunk_by(PartialEq::eq).map(|all| format!("{} {}", all.len(), owned(&all[0])));
        format!("Your ring: {}.", Vec::from_iter(alike).join(", "))
    };
    let perks = Vec::from_iter(run.perks().iter().map(ToString::to_string));
    text.extend((!perks.is_empty()).then(|| format!(" Your perks: {}.", perks.join(", "))));
    text.extend(kept(run.kit()).map(|kept| format!(" {kept}")));
    text
}

/// What an action does, to follow "you" or stand as advice: `buy Keg in place of Simple`.
pub fn deal(run: &RunDefinition, Deal { action, piece, displaced, .. }: &Deal) -> String {
    let piece = piece.as_ref().map(Piece::to_string).unwrap_or_default();
    let other = displaced.as_ref().map(owned).unwrap_or_default();
    let at = |Seat(seat)| if run.has_seats() { format!(" at {seat}") } else { String::new() };
    let has_shop = run.rules.shop.is_some();
    let take = if has_shop { "buy" } else { "take" };
    match *action {
        RunAction::Buy { seat: None, .. } => format!("{take} {piece}"),
        RunAction::Buy { seat: Some(seat), .. } => {
            format!("{take} {piece} in place of {other}{}", at(seat))
        }
        RunAction::Train(seat) => format!("train {piece}{}", at(seat)),
        RunAction::Reroll => "reroll".into(),
        RunAction::GoOn => if has_shop { "go on" } else { "pass" }.into(),
        RunAction::Sell(_) => format!("sell {piece}"),
        RunAction::Swap(one, two) => format!("swap {piece}{} with {other}{}", at(one), at(two)),
        RunAction::Encore => "play an encore".into(),
    }
}

/// What the step that `choice` is at asks.
pub fn question(run: &Run, choice: &Choice) -> String {
    let name = |step| capitalised(run.name_of(step));
    match choice.begun[..] {
        [offer @ ChoiceStep::Buy(_)] => format!("Which mole makes room for {}?", name(offer)),
        [ChoiceStep::Train] => "Which mole do you train?".into(),
        [ChoiceStep::Sell] => "Which perk do you sell?".into(),
        [ChoiceStep::Swap] => "Which mole do you move?".into(),
        [ChoiceStep::Swap, seat] => format!("Which mole does {} swap seats with?", name(seat)),
        _ if run.rules().shop.is_some() => {
            format!("You have {}. What do you do?", tickets(run.kit().tickets))
        }
        _ => "Which offer do you take?".into(),
    }
}

/// The rule of the mole or the perk that an option names, or else what its action does.
pub fn option_text(run: &Run, step: ChoiceStep) -> String {
    match step {
        ChoiceStep::Buy(_) | ChoiceStep::Perk(_) => rule(&run.definition.piece(run.name_of(step))),
        ChoiceStep::Seat(Seat(seat)) => {
            rule_at(&run.definition.piece(run.name_of(step)), Rank(run.kit().moles[seat].rank))
        }
        ChoiceStep::Train => "raise a mole's rank, which multiplies its worth".into(),
        ChoiceStep::Reroll => "replace all that is on sale".into(),
        ChoiceStep::GoOn => "start the next round, and keep your tickets".into(),
        ChoiceStep::Sell => "sell a perk for half its price".into(),
        ChoiceStep::Swap => "have two moles change seats".into(),
    }
}

/// An option in a sentence: `For 3 tickets, Keg, a mole: ...`
pub fn option(
    run: &Run,
    choice: &Choice,
    &ChoiceOption { step, ref name, price }: &ChoiceOption,
) -> String {
    let subject = match step {
        ChoiceStep::Buy(_) | ChoiceStep::Perk(_) => piece(&run.definition.piece(name)),
        ChoiceStep::Seat(Seat(seat)) => {
            format!("{}: {}", owned(&run.kit().moles[seat]), option_text(run, step))
        }
        _ => format!("{}: {}", capitalised(name), option_text(run, step)),
    };
    let is_told_already = matches!(choice.begun[..], [ChoiceStep::Buy(_)]);
    match price {
        _ if is_told_already || step == ChoiceStep::Sell => subject,
        0 => subject,
        ..0 => format!("{subject}. It pays {}", tickets(-price)),
        _ if step == ChoiceStep::Train => format!("{subject}. From {}", tickets(price)),
        _ => format!("{subject}. It costs {}", tickets(price)),
    }
}

/// `w to pass, b to go back`
fn other_answers(run: &Run, choice: &Choice) -> String {
    let on = if run.rules().shop.is_some() { "w to go on" } else { "w to pass" };
    format!("{on}{}", if choice.begun.is_empty() { "" } else { ", b to go back" })
}

pub fn prompt(run: &Run, choice: &Choice) -> String {
    format!(
        "Which one? 0 to {}, {}, ? for help.",
        choice.options.len() - 1,
        other_answers(run, choice)
    )
}

pub fn answers_allowed(run: &Run, choice: &Choice) -> String {
    let (last, others) = (choice.options.len() - 1, other_answers(run, choice));
    format!("an option from 0 to {last}, {others}, h for a hint, ? for help or q to quit")
}
