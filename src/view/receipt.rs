//! Receipts and the story of a run, in words.

use crate::game::{BestSwing, Earnings, Receipt, Source};

/// `Moles 32 + Fireworks 31 - Thief 3 = 60`. A receipt with one term is just that term, such as
/// `Moles 4`, and an empty one is `0`.
pub fn sum(receipt: &Receipt) -> String {
    let terms = receipt.terms();
    let Some((first, others)) = terms.split_first() else { return "0".into() };
    let mut sum = format!("{} {}", label(first.source), first.payments.points);
    for term in others {
        let sign = if term.payments.points < 0 { '-' } else { '+' };
        sum += &format!(" {sign} {} {}", label(term.source), term.payments.points.unsigned_abs());
    }
    if others.is_empty() { sum } else { format!("{sum} = {}", receipt.total()) }
}

/// The name of the kind or perk whose abilities paid, or with no `source` the knockouts' `Moles`.
pub fn label(source: Option<&Source>) -> String {
    source.map_or("Moles".into(), ToString::to_string)
}

/// `+81 in round 7, turn 3`
pub fn best_swing(best: &BestSwing) -> String {
    let round = best.round.map(|round| format!("round {round}, ")).unwrap_or_default();
    format!("{:+} in {round}turn {}", best.receipt.total(), best.turn)
}

/// `Miner 30`, or `Baker 120 (100 as worth given to others)`
pub fn earnings(source: &Source, earned: Earnings) -> String {
    let total = earned.total();
    match earned.through_others {
        0 => format!("{source} {total}"),
        taken @ ..0 => format!("{source} {total} ({taken} as worth taken from others)"),
        given => format!("{source} {total} ({given} as worth given to others)"),
    }
}
