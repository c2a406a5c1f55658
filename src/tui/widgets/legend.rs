//! The kinds in play and the player's perks, and what each does.

use ratatui::widgets::{Block, Borders, Padding};

use super::mark::worth;
use crate::{
    Kind,
    abilities::Perk,
    game::KindSummary,
    text::{pad, printable},
    tui::prelude::*,
    view::looks::{Looks, USUAL_FACE},
};

const MORE: &str = "? has the other rules";

pub struct Legend<'a> {
    view: &'a GameView,
    kinds: Vec<KindSummary<'a>>,
}

struct Entry {
    heading: Line<'static>,
    rules: Vec<Line<'static>>,
    /// Whether its rules bear on this turn's move.
    is_in_force: bool,
}

impl<'a> Legend<'a> {
    pub fn new(view: &'a GameView) -> Self {
        Self { view, kinds: view.shown().kinds(&view.setting.kinds) }
    }

    /// Whether `area` holds every rule.
    pub fn fits(&self, area: Rect) -> bool {
        let area = frame().inner(area);
        rows(&self.entries(area)) <= area.height.into()
    }

    /// Only one more than `area` could hold, since a game may have a thousand kinds.
    fn entries(&self, area: Rect) -> Vec<Entry> {
        let rule = |text: String| wrap_beside(" ".into(), &printable(&text), area.width, PLAIN);
        let entry = |summary: &KindSummary| Entry {
            heading: heading(summary, &self.view.looks, area.width),
            rules: summary.kind.descriptions().flat_map(rule).collect(),
            is_in_force: (self.view.shown().up())
                .any(|(_, mole)| mole.kind.name() == summary.kind.name()),
        };
        let perk = |perk: &Perk| Entry {
            heading: perk_badge(perk, area.width).into(),
            rules: perk.rules().flat_map(rule).collect(),
            is_in_force: true,
        };
        let entries = self.view.board.perks().iter().map(perk).chain(self.kinds.iter().map(entry));
        entries.take(usize::from(area.height) + 1).collect()
    }
}

impl Widget for &Legend<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        frame().render(area, buffer);
        let area = frame().inner(area);
        let (mut entries, room) = (self.entries(area), usize::from(area.height));
        let last_line = if rows(&entries) > room {
            shorten(&mut entries, room.saturating_sub(1));
            Some(Span::styled(MORE, ACCENT))
        } else {
            let is_tough = self.kinds.iter().any(|summary| summary.kind.hit_points() > 1);
            let pips = if is_tough { "● turns  ♥ hit points" } else { "● turns left" };
            (rows(&entries) < room).then(|| Span::styled(pips, FAINT))
        };

        let has_gaps = rows(&entries) + entries.len() < room;
        let lines = entries.into_iter().flat_map(|Entry { heading, rules, .. }| {
            [heading].into_iter().chain(rules).chain(has_gaps.then(Line::default))
        });
        Paragraph::new(lines.collect::<Vec<_>>()).render(area, buffer);
        let [_, last_row] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        last_line.render(last_row, buffer);
    }
}

fn frame() -> Block<'static> {
    Block::new().borders(Borders::LEFT).border_style(FAINT).padding(Padding::horizontal(1))
}

fn rows(entries: &[Entry]) -> usize {
    entries.iter().map(|entry| 1 + entry.rules.len()).sum()
}

/// Leaves out whole sets of rules until the rest fits in `room`. Those in force are kept first.
fn shorten(entries: &mut Vec<Entry>, room: usize) {
    entries.truncate(room);
    let mut spare = room - entries.len();
    let mut by_need: Vec<_> = entries.iter_mut().collect();
    by_need.sort_by_key(|entry| !entry.is_in_force);
    for entry in by_need {
        match spare.checked_sub(entry.rules.len()) {
            Some(left) => spare = left,
            None => entry.rules.clear(),
        }
    }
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

/// The same for a perk, which need not have a face.
pub fn perk_badge(perk: &Perk, columns: u16) -> Span<'static> {
    let face = pad(perk.face().unwrap_or("Perk:"), USUAL_FACE);
    let text = fit(&printable(&format!("{face} {perk}")), columns);
    Span::styled(pad(&text, columns.into()), STATE)
}
