//! The panel beside the field: the player's perks and the kinds in play, and what each does.
//!
//! Where every rule fits, each stands with its name. Otherwise the perks keep a row each, and the
//! rest of the panel holds the rules that matter most to the aimed move.

use ratatui::widgets::{Block, Borders, Padding};

use super::{
    mark::{points_between, worth},
    typeset::wrap_after,
};
use crate::{
    Colour, Kind, MoleView, Rank,
    abilities::Perk,
    game::{KindSummary, LOOK_COLUMNS, Piece, Source},
    text::{pad, printable},
    tui::prelude::*,
    view::{
        Rule,
        looks::{Looks, USUAL_FACE},
    },
};

const MORE: &str = "… e shows every rule";
/// In a panel that is this wide, a rule stands beside its heading and not under it.
const WIDE: u16 = 56;
const HEADING_COLUMNS: u16 = 26;
/// No window has room for more entries, and a game may have a thousand kinds.
const MOST_ENTRIES: usize = 150;

pub struct Legend {
    /// The perks come first.
    entries: Vec<LegendEntry>,
    has_tough_moles: bool,
    /// Whether a rule needs its kind's face even where room is short, as it does when the cards
    /// are too small for names.
    pub needs_faces: bool,
}

/// One perk or kind.
struct LegendEntry {
    name: String,
    is_perk: bool,
    /// The face and the name.
    badge: Span<'static>,
    /// A kind's worth, or what a perk pays.
    figures: Vec<Span<'static>>,
    rule: Rule,
    need: Need,
}

/// How much a rule bears on this turn's move, the most first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Need {
    Aimed,
    /// The boss, until the round's first move.
    NewBoss,
    Pays,
    Boss,
    Up,
    Perk,
    Hidden,
}

impl Legend {
    pub fn new(view: &GameView) -> Self {
        let (board, perks) = (view.shown(), view.board.perks());
        let kinds = board.kinds(&view.setting.kinds);
        let of_perks = perks.iter().map(|perk| LegendEntry::of_perk(perk, view));
        let of_kinds = kinds.iter().flat_map(|summary| {
            let rules = Rule::by_rank(summary.kind, &view.setting).into_iter();
            rules.map(move |(rank, rule)| LegendEntry::of_kind(summary, rank, rule, view))
        });
        Self {
            entries: of_perks.chain(of_kinds).take(MOST_ENTRIES).collect(),
            needs_faces: false,
            has_tough_moles: kinds.iter().any(|summary| summary.kind.hit_points() > 1),
        }
    }

    /// Whether `area` holds every rule. The answer stays the same all through a game.
    pub fn fits(&self, area: Rect) -> bool {
        self.in_full(frame().inner(area)).is_some()
    }

    /// The lines of each entry, if they all fit in `area`.
    fn in_full(&self, area: Rect) -> Option<Vec<Vec<Line<'static>>>> {
        let mut room = usize::from(area.height);
        let entries = self.entries.iter().map(|entry| entry.lines(area.width));
        entries
            .map(|lines| room.checked_sub(lines.len()).map(|left| room = left).map(|()| lines))
            .collect()
    }

    /// A row for each perk, and under those rows the rules that are needed most, all in `rows`.
    fn in_short(&self, columns: u16, rows: usize) -> Vec<Line<'static>> {
        let mut by_need = Vec::from_iter(self.entries.iter().filter(|it| !it.rule.is_empty()));
        by_need.sort_by_key(|entry| entry.need);
        // Where nothing has a rule, the kinds are listed, since there is nothing else to show.
        let listed = self.entries.iter().filter(|entry| entry.is_perk || by_need.is_empty());
        let mut lines = Vec::from_iter(listed.take(rows).map(|entry| entry.heading(columns)));
        if !lines.is_empty() && lines.len() + 1 < rows {
            lines.push(Span::styled("─".repeat(columns.into()), FAINT).into());
        }
        for (place, entry) in by_need.into_iter().enumerate() {
            let has_face = self.needs_faces && !entry.is_perk;
            let name = if has_face { &*entry.badge.content } else { &entry.name };
            let name = Span::styled(format!("{name}: "), entry.badge.style.not_reversed());
            let (rule, room) = (wrap_after(name, &entry.rule.plain(), columns), rows - lines.len());
            // Only the first rule may be cut, since the mark for the rest then follows it at once.
            if rule.len() <= room || place == 0 {
                lines.extend(rule.into_iter().take(room));
            }
        }
        lines
    }
}

impl Widget for &Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        frame().render(area, buffer);
        let area = frame().inner(area);
        let room = usize::from(area.height);
        let (lines, last_line) = match self.in_full(area) {
            Some(entries) => {
                let rows: usize = entries.iter().map(Vec::len).sum();
                let gap = Vec::from_iter((rows + entries.len() < room).then(Line::default));
                let key = if self.has_tough_moles {
                    "● turns  ♥ hit points"
                } else {
                    "● turns left"
                };
                (entries.join(&gap[..]), (rows < room).then(|| Span::styled(key, FAINT)))
            }
            None => {
                (self.in_short(area.width, room.saturating_sub(1)), Some(Span::styled(MORE, FAINT)))
            }
        };
        Paragraph::new(lines).render(area, buffer);
        let [_, last_row] = area.layout(&Layout::vertical([Fill(1), Length(1)]));
        last_line.render(last_row, buffer);
    }
}

impl LegendEntry {
    fn of_perk(perk: &Perk, view: &GameView) -> Self {
        let (name, is_boss) = (printable(&perk.to_string()), view.is_boss(perk.name()));
        let badge = perk_label(perk).style(if is_boss { BAD } else { STATE });
        let source = Source::Perk(perk.name().into());
        let pay = view.paid_by(&source);
        let figure = pay.map(|points| match view.picture() {
            Some(_) => worth(points),
            None => points_between("[", points, "]"),
        });
        let need = match (pay, is_boss) {
            (_, true) if !view.log.has_a_move() => Need::NewBoss,
            (Some(_), _) => Need::Pays,
            (None, true) => Need::Boss,
            (None, false) => Need::Perk,
        };
        let badge = if view.is_paying(&source) { badge.reversed() } else { badge };
        Self {
            name,
            is_perk: true,
            badge,
            figures: Vec::from_iter(figure),
            rule: Rule::of_perk(perk),
            need,
        }
    }

    /// The entry for the moles of a kind that have `rank`, or with no rank for all of them.
    fn of_kind(summary: &KindSummary, rank: Option<Rank>, rule: Rule, view: &GameView) -> Self {
        let (KindSummary { kind, worth: range, .. }, board) = (summary, view.shown());
        let stars = rank.filter(|rank| rank.0 > 1).map(|Rank(rank)| format!(" ★{rank}"));
        let name = printable(&kind.to_string()) + stars.as_deref().unwrap_or_default();
        let is_of_kind = |mole: &MoleView| {
            mole.kind.name() == kind.name() && rank.is_none_or(|rank| mole.rank == rank)
        };
        let needs = [
            (view.aim.and_then(|hole| board.mole_in(hole)).is_some_and(is_of_kind), Need::Aimed),
            (view.is_boss(kind.name()) && !view.log.has_a_move(), Need::NewBoss),
            (view.paid_by(&Source::Mole(kind.name().into())).is_some(), Need::Pays),
            (view.is_boss(kind.name()), Need::Boss),
            (board.up().any(|(_, mole)| is_of_kind(mole)), Need::Up),
        ];
        let need = needs.into_iter().find(|need| need.0).map_or(Need::Hidden, |need| need.1);
        let worths = || board.moles().filter(|mole| is_of_kind(mole)).map(|mole| mole.points);
        let of_rank = rank.and_then(|_| worths().min().zip(worths().max()));
        let figures = match of_rank.unwrap_or((*range.start(), *range.end())) {
            (least, most) if least == most => vec![worth(most)],
            (least, most) => vec![worth(least), "..".into(), worth(most)],
        };
        let mut badge = kind_label(kind, &view.looks);
        badge.content.to_mut().extend(stars);
        Self { name, is_perk: false, badge, figures, rule, need }
    }

    /// The badge at the left and the figures at the right, `columns` wide. If they don't fit, the
    /// face is left out.
    fn heading(&self, columns: u16) -> Line<'static> {
        let room = columns.saturating_sub(span_width(&self.figures) + 1);
        let text =
            if width(&self.badge.content) <= room { &*self.badge.content } else { &self.name };
        let badge = Span::styled(fit(text, room), self.badge.style);
        let gap = columns.saturating_sub(width(&badge.content) + span_width(&self.figures));
        [badge, " ".repeat(gap.into()).into()].into_iter().chain(self.figures.clone()).collect()
    }

    /// The heading with the whole rule.
    fn lines(&self, columns: u16) -> Vec<Line<'static>> {
        let indent = if columns >= WIDE { HEADING_COLUMNS + 2 } else { 1 };
        let indented =
            |text: &String| wrap_beside(" ".repeat(indent.into()).into(), text, columns, PLAIN);
        let mut lines = Vec::from_iter(self.rule.clauses().iter().flat_map(indented));
        if columns < WIDE {
            lines.insert(0, self.heading(columns));
        } else if let Some(first) = lines.first_mut() {
            let heading = self.heading(HEADING_COLUMNS).into_iter().chain(["  ".into()]);
            first.spans.splice(..1, heading);
        } else {
            lines.push(self.heading(HEADING_COLUMNS));
        }
        lines
    }
}

fn frame() -> Block<'static> {
    Block::new().borders(Borders::LEFT).border_style(FAINT).padding(Padding::horizontal(1))
}

/// A kind's face and name, in the kind's colour.
pub fn kind_label(kind: &Kind, looks: &Looks) -> Span<'static> {
    let look = looks.get(kind);
    Span::styled(format!("{} {kind}", pad(&look.face, USUAL_FACE)), ink(look.colour).bold())
}

/// The face and the name of a kind or a perk.
pub fn label(piece: &Piece, looks: &Looks) -> Span<'static> {
    match piece {
        Piece::Kind(kind) => kind_label(kind, looks),
        Piece::Perk(perk) => perk_label(perk),
    }
}

/// A perk's face and name.
pub fn perk_label(perk: &Perk) -> Span<'static> {
    let face =
        pad(perk.face().unwrap_or("Perk:"), perk.face().map_or(USUAL_FACE, |_| LOOK_COLUMNS));
    Span::styled(printable(&format!("{face} {perk}")), STATE)
}

/// A `label` that has been cut or padded to `columns`.
pub fn badge(label: &Span, columns: u16) -> Span<'static> {
    Span::styled(pad(&fit(&label.content, columns), columns.into()), label.style)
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
