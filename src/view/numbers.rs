//! Writing numbers so that the very large ones can still be read.

/// Up to this many digits, a number is written as it is.
const PLAIN_DIGITS: usize = 5;
/// What stands for a thousand, a million and so on, up to the top of 64 bits.
const UNITS: [&str; 6] = ["k", "M", "B", "T", "Qa", "Qi"];

/// The exact number, with commas if it is long: `81`, `12000`, `-1,234,567`.
pub fn exact(number: impl Into<i128>) -> String {
    let number = number.into();
    let mut digits = number.unsigned_abs().to_string();
    if digits.len() > PLAIN_DIGITS {
        (1..=digits.len() - 3).rev().step_by(3).for_each(|place| digits.insert(place, ','));
    }
    if number < 0 { format!("-{digits}") } else { digits }
}

/// The size of `number` in at most five columns, as figures and a unit: `("1.2", "M")`. Digits are
/// cut off and never rounded up, so a score that is short of a goal never reads as the goal.
pub fn short(number: i64) -> (String, &'static str) {
    let digits = number.unsigned_abs().to_string();
    if digits.len() <= PLAIN_DIGITS {
        return (digits, "");
    }
    let thousands = (digits.len() - 1) / 3;
    let (whole, rest) = digits.split_at(digits.len() - 3 * thousands);
    let figures = if whole.len() == 1 { format!("{whole}.{}", &rest[..1]) } else { whole.into() };
    (figures, UNITS[thousands - 1])
}

/// The [`short`] form with its sign: `+3`, `0`, `-120k`, `+9.2Qi`.
pub fn signed_short(number: i64) -> String {
    let (figures, unit) = short(number);
    format!("{}{figures}{unit}", sign(number))
}

/// The [`exact`] form with its sign: `+3`, `0`, `+1,234,567`.
pub fn signed(number: i64) -> String {
    format!("{}{}", sign(number), exact(number.unsigned_abs()))
}

pub fn sign(number: i64) -> &'static str {
    match number {
        ..0 => "-",
        0 => "",
        _ => "+",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_numbers_have_commas_and_short_forms_never_overstate() {
        let cases = [
            (0, "0", "0"),
            (99_999, "+99999", "+99999"),
            (-100_000, "-100,000", "-100k"),
            (1_999_999, "+1,999,999", "+1.9M"),
            (15_000_000, "+15,000,000", "+15M"),
            (i64::MIN, "-9,223,372,036,854,775,808", "-9.2Qi"),
        ];
        for (number, in_full, in_short) in cases {
            assert_eq!([signed(number), signed_short(number)], [in_full, in_short]);
        }
    }
}
