//! How points are written, and the mark that says what a swing at a hole would score.

use crate::{game::SwingMark, tui::prelude::*, view::numbers};

/// The mark as it stands over a mole's head, within `columns`. A swing that scores just the mole's
/// worth, or gambles on that worth, needs no words.
pub fn in_words(mark: SwingMark, columns: u16) -> Option<Span<'static>> {
    let words = match mark {
        SwingMark::Usual | SwingMark::Gamble => return None,
        SwingMark::Untried => Span::styled("…", FAINT),
        SwingMark::Wounds => Span::styled("swing wounds", STRONG),
        SwingMark::Harmless => Span::styled("swing fails", BAD),
        SwingMark::HarmlessBut(mean) => points_between("fails, ", mean.round() as i64, ""),
        SwingMark::Total(points) => points_between("swing ", points, ""),
        SwingMark::Average(mean) => points_between("about ", mean.round() as i64, ""),
    };
    Some(if width(&words.content) <= columns { words } else { in_signs(mark) })
}

/// The mark as it follows the worth of a mole that is too small for words.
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

/// Points in at most six columns, and in red if they are a loss: `+3`, `0`, `-120k`.
pub fn worth(points: i64) -> Span<'static> {
    Span::styled(numbers::signed_short(points), if points < 0 { BAD } else { STRONG })
}

pub fn points_between(before: &str, points: i64, after: &str) -> Span<'static> {
    let Span { content, style } = worth(points);
    Span::styled(format!("{before}{content}{after}"), style)
}
