//! A number in figures that are three rows tall.

/// 0 to 9 and the minus, three columns each.
const FONT: [&str; 3] = [
    "█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█   ",
    "█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█▀▀▀",
    "▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀   ",
];
const ASCII_FONT: [&str; 3] = [
    " _     _  _     _  _  _  _  _    ",
    "| |  | _| _||_||_ |_   ||_||_| _ ",
    "|_|  ||_  _|  | _||_|  ||_| _|   ",
];

/// The rows of `number`, with `unit` beside the middle one. They are all as wide.
pub fn rows(number: i64, unit: &str, unicode: bool) -> [String; 3] {
    let font = if unicode { FONT } else { ASCII_FONT };
    std::array::from_fn(|row| {
        let glyph = |c: char| {
            let index = c.to_digit(10).unwrap_or(10) as usize;
            font[row].chars().skip(3 * index).take(3).chain([' ']).collect::<String>()
        };
        let figures = String::from_iter(number.to_string().chars().map(glyph));
        format!("{figures}{:1$}", if row == 1 { unit } else { "" }, unit.len())
    })
}
