//! A list to choose from, which scrolls: of games, of puzzles or of scores.

use ratatui::{
    layout::{Margin, Position, Rect},
    style::Style,
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, below, fit, middle, row, stacked, width, wrap},
    card::{Card, CardSize},
    chrome,
    theme::{ACCENT, FAINT, STRONG, ink},
};
use crate::{
    Colour, MoleView,
    game::{Definition, plainest_first},
    sorted,
    text::pad,
    view::looks::Looks,
};

const BANNER: [&str; 3] = [
    "█   █ █  █ ▄▀▀▄ ▄▀▀▀    ▄▀▀▄    █▄ ▄█ ▄▀▀▄ █    █▀▀▀",
    "█ █ █ █▀▀█ █▄▄█ █    ▀▀ █▄▄█ ▀▀ █ ▀ █ █  █ █    █▀▀ ",
    " ▀ ▀  ▀  ▀ ▀  ▀  ▀▀▀    ▀  ▀    ▀   ▀  ▀▀  ▀▀▀▀ ▀▀▀▀",
];
/// The rows that the list has before the pictures get any.
const USUAL_ROWS: u16 = 11;
const MOST_ROWS: u16 = 26;

/// One row. One with no name is left blank.
#[derive(Default)]
pub struct Entry {
    pub name: String,
    pub about: String,
    pub detail: String,
    /// What the player has achieved in it.
    pub badge: String,
}

#[derive(Default)]
pub struct Menu {
    /// With none, it has the banner.
    pub title: Option<&'static str>,
    pub entries: Vec<Entry>,
    pub selected: usize,
    /// Under the list. It stands out if it is urgent.
    pub footnote: (String, bool),
    /// The first entry in sight, and where the list was last drawn.
    top: usize,
    list: Rect,
}

impl Menu {
    pub fn new(title: Option<&'static str>, selected: usize) -> Self {
        Self { title, selected, ..Self::default() }
    }

    /// Selects an entry, with as many of those after it in sight as fit.
    pub fn scroll_to(&mut self, entry: usize) {
        (self.selected, self.top) = (entry, entry);
    }

    /// Moves the selection: round from one end to the other by a step, and to the end by more.
    pub fn step(&mut self, by: isize) {
        let rows: Vec<_> =
            (0..self.entries.len()).filter(|&i| !self.entries[i].name.is_empty()).collect();
        let (count, now) =
            (rows.len() as isize, rows.partition_point(|&row| row < self.selected) as isize);
        let next = if by.abs() == 1 {
            (now + by + count) % count.max(1)
        } else {
            now.saturating_add(by).min(count - 1)
        };
        self.selected = rows.get(next.max(0) as usize).copied().unwrap_or(0);
    }

    pub fn entry_at(&self, position: Position) -> Option<usize> {
        let index = self.top + usize::from(position.y.checked_sub(self.list.y)?);
        let entry = self.entries.get(index).filter(|_| self.list.contains(position))?;
        (!entry.name.is_empty()).then_some(index)
    }

    /// The moles of `game` are shown above the list, if there is room.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        game: Option<&Definition>,
        has_parade: bool,
    ) {
        let (banner, parade, footnote) = match area.height {
            ..19 => (1, 0, u16::from(area.height > 10)),
            19..24 => (1, 5, 2),
            24..32 => (4, 5, 3),
            _ => (5, 9, 3),
        };
        let banner = if self.title.is_some() { 2 } else { banner };
        let page = Rect { height: area.height - 1, ..area };
        let spare = page.height - banner - footnote - parade * u16::from(has_parade);
        // The list has the same rows whatever turns up in it later, so that nothing moves.
        let rows = spare.min(if self.title.is_some() { MOST_ROWS } else { USUAL_ROWS + 6 });
        let margin = if self.title.is_some() { 0 } else { (spare - rows).div_ceil(2) };
        let [_margin, banner, parade, list, footnote] =
            stacked(page, [margin, banner, parade * u16::from(has_parade), rows, footnote]);

        match self.title {
            Some(title) => chrome::title(canvas, area, title, ""),
            None if canvas.unicode && banner.height > 3 && banner.width >= 54 => {
                let rows = below(banner, 1).rows().zip(BANNER);
                rows.for_each(|(row, line)| canvas.centre(row, line, ACCENT));
            }
            None => canvas.centre(row(banner, banner.height / 2), chrome::TITLE, ACCENT),
        }
        if let Some(game) = game {
            draw_parade(canvas, parade, game);
        }
        self.draw_list(canvas, middle(list.inner(Margin::new(1, 0)), 96, list.height));
        let (text, is_urgent) = &self.footnote;
        let lines = wrap(text, footnote.width - 2);
        let rows = below(footnote, u16::from(lines.len() < footnote.height.into())).rows();
        rows.zip(lines).for_each(|(row, line)| {
            canvas.centre(row, &line, if *is_urgent { ACCENT } else { FAINT })
        });
    }

    fn draw_list(&mut self, canvas: &mut Canvas, list: Rect) {
        let (rows, count) = (usize::from(list.height), self.entries.len());
        let top = self.top.min(count.saturating_sub(rows));
        self.top = top.clamp((self.selected + 1).saturating_sub(rows), self.selected);
        self.list = list;
        let name =
            self.entries.iter().map(|entry| width(&entry.name)).fold(13, u16::max).min(22) + 3;
        // What is left of a row between the name and the badge.
        let rest = list.width.saturating_sub(name + 7);
        let cell = |text: &str, columns: u16| {
            pad(
                &if columns < 8 { String::new() } else { fit(&format!(" {text}"), columns) },
                columns.into(),
            )
        };
        for (area, (index, entry)) in
            list.rows().zip(self.entries.iter().enumerate().skip(self.top))
        {
            let (pointer, name_style, style) = match index == self.selected {
                true => ("►", ACCENT.reversed(), Style::new()),
                false => (" ", STRONG, FAINT),
            };
            let detail = (width(&entry.detail).max(11) + 1).min(rest);
            let spans = [
                Span::styled(
                    cell(&format!("{pointer} {}", entry.name), name + 1)[1..].to_owned(),
                    name_style,
                ),
                Span::styled(
                    cell(&entry.about, rest - detail) + &cell(&entry.detail, detail),
                    style,
                ),
                Span::styled(format!(" {}", entry.badge), ink(Colour::Yellow).bold()),
            ];
            canvas.line(area, Line::from_iter(spans));
        }
        let ends = [
            (self.entries[..self.top].iter().any(|entry| !entry.name.is_empty()), list.y, '↑'),
            (self.top + rows < count, list.bottom() - 1, '↓'),
        ];
        for (_, y, arrow) in ends.into_iter().filter(|end| end.0) {
            canvas.put(list.right(), y, arrow, STRONG);
        }
        canvas.cursor = Some(Position::new(list.x, list.y + (self.selected - self.top) as u16));
    }
}

/// One of each kind in `game`, with its number on the rim, for as many as fit.
fn draw_parade(canvas: &mut Canvas, area: Rect, game: &Definition) {
    let mut kinds: Vec<_> = game.roster().collect();
    sorted::by_key(&mut kinds, |(kind, _)| plainest_first(kind));
    let looks = Looks::of(game.kinds_in_play());
    let large = CardSize::Large.cells();
    let is_roomy = area.height >= large.height && area.width >= 5 * large.width;
    let size = if is_roomy { CardSize::Large } else { CardSize::Medium };
    let cells = size.cells();
    if area.height < cells.height {
        return;
    }
    kinds.truncate((area.width / cells.width).into());
    let area = middle(area, kinds.len() as u16 * cells.width, cells.height);
    for (index, (kind, count)) in (0..).zip(kinds) {
        let mole = MoleView::fresh(kind);
        let card = Card {
            label: format!("x{count}"),
            mole: Some((&mole, looks.get(kind))),
            ..Card::default()
        };
        card.draw(
            canvas,
            Rect { x: area.x + index * cells.width, width: cells.width, ..area },
            size,
        );
    }
}
