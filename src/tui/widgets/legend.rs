//! The kinds in play, and what each does.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, below, fit, span_width, styled, wrap_beside},
    card::worth,
    theme::{FAINT, PLAIN, ink},
};
use crate::{
    Board, Kind,
    game::KindSummary,
    text::{pad, printable},
    view::looks::{Looks, USUAL_FACE},
};

/// Where not all descriptions fit, those of the kinds that are up come first.
pub fn draw(canvas: &mut Canvas, area: Rect, board: &Board, in_play: &[Kind], looks: &Looks) {
    let kinds = board.kinds(in_play);
    let is_tough = kinds.iter().any(|summary| summary.kind.hit_points() > 1);
    let pips = if is_tough { "● turns  ♥ hit points" } else { "● turns left" };
    let room = usize::from(area.height.saturating_sub(2));

    let shown = &kinds[..kinds.len().min(room)];
    let mut entries: Vec<_> =
        shown.iter().map(|kind| vec![heading(kind, looks, area.width)]).collect();
    let mut by_need: Vec<_> = entries.iter_mut().zip(shown).collect();
    by_need.sort_by_key(|(_, summary)| {
        board.up().all(|(_, mole)| mole.kind.name() != summary.kind.name())
    });
    let mut spare = room - shown.len();
    for (entry, summary) in by_need {
        let trick = |text: String| wrap_beside(" ".into(), &printable(&text), area.width, PLAIN);
        let lines: Vec<_> = summary.kind.descriptions().flat_map(trick).collect();
        if let Some(left) = spare.checked_sub(lines.len()) {
            spare = left;
            entry.extend(lines);
        }
    }
    let has_gaps = spare + 1 >= shown.len();
    canvas.lines(area, if has_gaps { entries.join(&Line::default()) } else { entries.concat() });

    let more = format!("{} more: press ?", kinds.len() - shown.len());
    let footer = [if shown.len() < kinds.len() { &more } else { pips }, "→ a swing  × no harm"];
    canvas.lines(below(area, room as u16), footer.map(|line| styled(line, FAINT)));
}

fn heading(summary: &KindSummary, looks: &Looks, columns: u16) -> Line<'static> {
    let (least, most) = (*summary.worth.start(), *summary.worth.end());
    let figures = match least == most {
        true => vec![" ".into(), worth(most)],
        false => vec![" ".into(), worth(least), "..".into(), worth(most)],
    };
    let name = badge(summary.kind, looks, columns.saturating_sub(span_width(&figures)));
    [name].into_iter().chain(figures).collect()
}

/// A kind's face and name in its colour, `columns` wide.
pub fn badge(kind: &Kind, looks: &Looks, columns: u16) -> Span<'static> {
    let look = looks.get(kind);
    let text = fit(&format!("{} {kind}", pad(&look.face, USUAL_FACE)), columns);
    Span::styled(pad(&text, columns.into()), ink(look.colour).bold())
}
