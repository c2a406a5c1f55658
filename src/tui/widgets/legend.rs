//! The kinds in play and the player's perks, and what each does.

use ratatui::widgets::{Block, Borders, Padding};

use super::mark::worth;
use crate::{
    Colour, Kind,
    abilities::Perk,
    game::{KindSummary, LOOK_COLUMNS, Piece},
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
    need: Need,
}

/// How much a set of rules bears on this turn's move, the most first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Aimed,
    Boss,
    Up,
    Perk,
    Hidden,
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
        let view = self.view;
        let boss = view.setting.round.as_ref().and_then(|round| round.boss.as_ref());
        let is_boss = |name: &str| boss.is_some_and(|boss| boss.piece.name() == name);
        let entry = |summary: &KindSummary| {
            let name = summary.kind.name();
            let up = view.shown().up().filter(|(_, mole)| mole.kind.name() == name);
            let needs =
                up.map(|(hole, _)| if view.aim == Some(hole) { Need::Aimed } else { Need::Up });
            Entry {
                heading: heading(summary, &view.looks, area.width),
                rules: summary.kind.descriptions().flat_map(rule).collect(),
                need: needs.min().unwrap_or(Need::Hidden),
            }
        };
        let perk = |perk: &Perk| {
            let (badge, need) = match is_boss(perk.name()) {
                true => (perk_badge(perk, area.width).style(BAD), Need::Boss),
                false => (perk_badge(perk, area.width), Need::Perk),
            };
            Entry { heading: badge.into(), rules: perk.rules().flat_map(rule).collect(), need }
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

/// Leaves out whole sets of rules until the rest fits in `room`. The most needed are kept first.
fn shorten(entries: &mut Vec<Entry>, room: usize) {
    // The board itself says all that there is to a kind with no rules.
    if entries.iter().any(|entry| !entry.rules.is_empty()) {
        entries.retain(|entry| !entry.rules.is_empty());
    }
    entries.truncate(room);
    let mut spare = room - entries.len();
    let mut by_need: Vec<_> = entries.iter_mut().collect();
    by_need.sort_by_key(|entry| entry.need);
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

/// A row of a list, with the face and the name of `piece`.
pub fn entry(piece: &Piece, looks: &Looks) -> super::Entry {
    let (face, colour) = match piece {
        Piece::Kind(kind) => (looks.get(kind).face.clone(), looks.get(kind).colour),
        Piece::Perk(perk) => (perk.face().unwrap_or("Perk:").into(), Colour::Cyan),
    };
    let name = printable(&format!("{} {piece}", pad(&face, LOOK_COLUMNS)));
    super::Entry { name, colour: Some(colour), ..Default::default() }
}
