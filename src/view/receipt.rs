//! A receipt in words.

use crate::game::{Receipt, ReceiptTerm};

/// `Moles 32 + Fireworks 31 - Thief 3 = 60`. A receipt with one term is just that term, such as
/// `Moles 4`, and an empty one is `0`.
pub fn sum(receipt: &Receipt) -> String {
    let terms = receipt.terms();
    let Some((first, others)) = terms.split_first() else { return "0".into() };
    let mut sum = format!("{} {}", label(first), first.payments.points);
    for term in others {
        let sign = if term.payments.points < 0 { '-' } else { '+' };
        sum += &format!(" {sign} {} {}", label(term), term.payments.points.unsigned_abs());
    }
    if others.is_empty() { sum } else { format!("{sum} = {}", receipt.total()) }
}

/// `Moles` for the knockouts, and otherwise the name of the kind or perk that paid.
pub fn label(term: &ReceiptTerm) -> String {
    term.source.map_or("Moles".into(), ToString::to_string)
}
