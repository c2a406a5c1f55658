//! Numbers in figures that are several rows tall.

use crate::view::numbers;

/// The signs that a font has, in order. Each takes three columns.
const SIGNS: &str = "0123456789-+.";
const FONT: [&str; 3] = [
    "█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█    ▄    ",
    "█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█▀▀▀▀█▀   ",
    "▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀       ▀ ",
];
const ASCII_FONT: [&str; 3] = [
    " _     _  _     _  _  _  _  _          ",
    "| |  | _| _||_||_ |_   ||_||_| _ _|_   ",
    "|_|  ||_  _|  | _||_|  ||_| _|    |  o ",
];

/// The three rows of `number`, with `unit` beside the middle one. The rows are equally wide.
pub fn rows(number: i64, unit: &str, unicode: bool) -> Vec<String> {
    with_unit(spell(&number.to_string(), if unicode { FONT } else { ASCII_FONT }), unit)
}

/// The ways to write a gain or a loss of `points`, from the largest that it deserves down to one
/// line of text. Two digits are three rows tall, three digits five rows, and four or more are
/// also twice as wide.
pub fn sizes_for(points: i64, unicode: bool) -> Vec<Vec<String>> {
    let (figures, unit) = numbers::short(points);
    let text = format!("{}{figures}", numbers::sign(points));
    let sizes = [
        (1_000, stretched(&spell(&text, FONT), 2)),
        (100, stretched(&spell(&text, FONT), 1)),
        (10, spell(&text, if unicode { FONT } else { ASCII_FONT })),
    ];
    let deserved = sizes.into_iter().filter(|(least, _)| points.unsigned_abs() >= *least);
    let large = deserved.map(|(_, rows)| with_unit(rows, unit));
    large.chain([vec![numbers::signed_short(points)]]).collect()
}

fn spell(text: &str, font: [&str; 3]) -> Vec<String> {
    let glyph = |row: &str, sign| {
        row.chars().skip(3 * SIGNS.find(sign).unwrap_or_default()).take(3).collect::<String>()
    };
    font.map(|row| Vec::from_iter(text.chars().map(|sign| glyph(row, sign))).join(" ")).into()
}

/// Makes five rows out of three, by giving each half of a block a row and `columns` of its own.
fn stretched(rows: &[String], columns: usize) -> Vec<String> {
    let half = |row: &str, half: char| {
        row.chars().map(|c| if c == '█' || c == half { "█" } else { " " }.repeat(columns)).collect()
    };
    rows.iter().flat_map(|row| [half(row, '▀'), half(row, '▄')]).take(5).collect()
}

fn with_unit(mut rows: Vec<String>, unit: &str) -> Vec<String> {
    let middle = rows.len() / 2;
    for (index, row) in rows.iter_mut().enumerate().filter(|_| !unit.is_empty()) {
        *row += &format!(" {:1$}", if index == middle { unit } else { "" }, unit.len());
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_further_digit_makes_a_number_larger() {
        let cells = |points| {
            let largest = &sizes_for(points, true)[0];
            (largest.len(), largest[0].chars().count())
        };
        assert_eq!([9, 10, 100, 1_000].map(cells), [(1, 2), (3, 11), (5, 15), (5, 38)]);
        assert_eq!(sizes_for(-1_200_000, true)[1][2], "███  █      ███ M");
    }
}
