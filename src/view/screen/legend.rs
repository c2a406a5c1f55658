//! The kinds in play, and what each does.

use ratatui::{
    layout::Rect,
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, fit, width, wrap},
    card::worth,
    theme::{FAINT, ink},
};
use crate::{
    Kind,
    game::{Board, KindSummary},
    text::pad,
    view::looks::{Looks, USUAL_FACE},
};

/// Shows the fullest of three forms that fits.
pub fn draw(canvas: &mut Canvas, area: Rect, board: &Board, looks: &Looks) {
    let kinds = board.kinds();
    let is_tough = kinds.iter().any(|summary| summary.kind.hit_points() > 1);
    let key = if is_tough { "● turns  ♥ hit points" } else { "● turns left" };
    let room = usize::from(area.height.saturating_sub(1));

    let shown = &kinds[..kinds.len().min(room)];
    let headings: Vec<_> = shown.iter().map(|kind| heading(kind, looks, area.width)).collect();
    let entries = headings.iter().zip(shown).map(|(heading, summary)| {
        let tricks = summary.kind.descriptions().flat_map(|trick| wrap(&trick, area.width - 1));
        [heading.clone()].into_iter().chain(tricks.map(|line| format!(" {line}").into())).collect()
    });
    let entries: Vec<Vec<Line>> = entries.collect();
    let forms = [entries.join(&Line::default()), entries.concat()];
    let lines = forms.into_iter().find(|lines| lines.len() <= room).unwrap_or(headings);
    canvas.lines(area, lines);

    let more = format!("{} more: press ?", kinds.len() - shown.len());
    let footer = if shown.len() < kinds.len() { &more } else { key };
    canvas.line(Rect { y: area.bottom() - 1, height: 1, ..area }, Line::styled(footer, FAINT));
}

fn heading(summary: &KindSummary, looks: &Looks, columns: u16) -> Line<'static> {
    let (least, most) = (*summary.worth.start(), *summary.worth.end());
    let mut figures = vec![worth(most)];
    if least != most {
        figures.splice(0..0, [worth(least), "..".into()]);
    }
    let taken: u16 = figures.iter().map(|span| width(&span.content)).sum();
    let name = badge(summary.kind, looks, columns.saturating_sub(taken + 1));
    Line::from([vec![name, " ".into()], figures].concat())
}

/// A kind's face and name in its colour, `columns` wide.
pub fn badge(kind: &Kind, looks: &Looks, columns: u16) -> Span<'static> {
    let look = looks.get(kind);
    let text = fit(&format!("{} {kind}", pad(&look.face, USUAL_FACE)), columns);
    Span::styled(pad(&text, columns.into()), ink(look.colour).bold())
}
