//! How points are written, and the mark that says what a swing at a mole comes to.

use crate::{game::SwingMark, tui::prelude::*};

/// For over a mole's head. A swing that scores just its worth, or gambles on that, needs no words.
pub fn in_words(mark: SwingMark) -> Option<Span<'static>> {
    Some(match mark {
        SwingMark::Usual | SwingMark::Gamble => return None,
        SwingMark::Untried => Span::styled("…", FAINT),
        SwingMark::Wounds => Span::styled("only hurts", STRONG),
        SwingMark::Harmless => Span::styled("no harm", BAD),
        SwingMark::HarmlessBut(mean) => points_between("no harm, ", mean.round() as i64, ""),
        SwingMark::Total(points) => points_between("in all ", points, ""),
        SwingMark::Average(mean) => points_between("about ", mean.round() as i64, ""),
    })
}

/// For after the worth of a mole that is too small for words.
pub fn in_signs(mark: SwingMark) -> Span<'static> {
    match mark {
        SwingMark::Usual => Span::default(),
        SwingMark::Untried => Span::styled("…", FAINT),
        SwingMark::Gamble => Span::styled("?", STRONG),
        SwingMark::Wounds => points_between("→", 0, ""),
        SwingMark::Harmless => Span::styled(" ×", BAD),
        SwingMark::HarmlessBut(mean) => points_between("×", mean.round() as i64, ""),
        SwingMark::Total(points) => points_between("→", points, ""),
        SwingMark::Average(mean) => points_between("→", mean.round() as i64, "?"),
    }
}

/// `+3`, `0`, `-120k`
pub fn worth(points: i64) -> Span<'static> {
    let (sign, style) = match points {
        ..0 => ("-", BAD),
        0 => ("", STRONG),
        _ => ("+", STRONG),
    };
    let figure = match points.unsigned_abs() {
        exact @ ..100_000 => exact.to_string(),
        many @ ..10_000_000 => format!("{}k", many / 1_000),
        vast => format!("{:.0e}", vast as f64),
    };
    Span::styled(format!("{sign}{figure}"), style)
}

pub fn points_between(before: &str, points: i64, after: &str) -> Span<'static> {
    let Span { content, style } = worth(points);
    Span::styled(format!("{before}{content}{after}"), style)
}
