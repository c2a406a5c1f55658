//! A receipt in words.

use crate::game::{Receipt, Source};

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
