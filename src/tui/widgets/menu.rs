//! A list to choose from, which scrolls: of games, of puzzles or of scores.

use ratatui::{
    layout::{Margin, Position, Rect},
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, below, fit, middle, row, stacked, width, wrap},
    card::{Card, CardSize},
    chrome,
    theme::{ACCENT, FAINT, MEDAL, PLAIN, STRONG},
};
use crate::{
    MoleView,
    game::{Definition, plainest_first},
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
    title: Option<&'static str>,
    /// Whether it keeps room above the list for the moles of a game.
    has_parade: bool,
    pub entries: Vec<Entry>,
    pub selected: usize,
    /// Under the list. It stands out if it is urgent.
    pub footnote: (String, bool),
    /// The first entry in sight, and where the list was last drawn.
    top: usize,
    list: Rect,
}

impl Menu {
    pub fn new(title: Option<&'static str>) -> Self {
        Self { title, ..Self::default() }
    }

    pub fn with_parade(self) -> Self {
        Self { has_parade: true, ..self }
    }

    /// Selects an entry, with as many of those after it in sight as fit.
    pub fn scroll_to(&mut self, entry: usize) {
        (self.selected, self.top) = (entry, entry);
    }

    /// Moves the selection: round from one end to the other by a step, and to the end by more.
    pub fn step(&mut self, by: isize) {
        let rows = Vec::from_iter((0..self.entries.len()).filter(|&row| self.has_entry(row)));
        let now = rows.partition_point(|&row| row < self.selected) as isize;
        let (next, count) = (now.saturating_add(by), rows.len().max(1) as isize);
        let next = if by.abs() == 1 { next.rem_euclid(count) } else { next.clamp(0, count - 1) };
        self.selected = rows.get(next as usize).copied().unwrap_or(0);
    }

    fn has_entry(&self, row: usize) -> bool {
        self.entries.get(row).is_some_and(|entry| !entry.name.is_empty())
    }

    pub fn entry_at(&self, position: Position) -> Option<usize> {
        let row = self.top + usize::from(position.y.checked_sub(self.list.y)?);
        (self.list.contains(position) && self.has_entry(row)).then_some(row)
    }

    /// The moles of `game` are shown above the list, if there is room.
    pub fn draw(&mut self, canvas: &mut Canvas, game: Option<&Definition>) {
        let area = canvas.area();
        let (banner, parade, footnote) = match area.height {
            ..19 => (1, 0, u16::from(area.height > 10)),
            19..24 => (1, 5, 2),
            24..32 => (4, 5, 3),
            _ => (5, 9, 3),
        };
        let banner = if self.title.is_some() { 2 } else { banner };
        let parade = if self.has_parade { parade } else { 0 };
        let spare = area.height - 1 - banner - footnote - parade;
        // The list has the same rows whatever turns up in it later, so that nothing moves.
        let rows = spare.min(if self.title.is_some() { MOST_ROWS } else { USUAL_ROWS + 6 });
        let margin = if self.title.is_some() { 0 } else { (spare - rows).div_ceil(2) };
        let [_margin, banner, parade, list, footnote] =
            stacked(area, [margin, banner, parade, rows, footnote]);

        match self.title {
            Some(title) => chrome::title(canvas, title, ""),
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
        let lines = wrap(text, footnote.width - 2, if *is_urgent { ACCENT } else { FAINT });
        let footnote = below(footnote, u16::from(lines.len() < footnote.height.into()));
        canvas.lines(footnote, lines.into_iter().map(Line::centered));
    }

    fn draw_list(&mut self, canvas: &mut Canvas, list: Rect) {
        let (rows, count) = (usize::from(list.height), self.entries.len());
        let top = self.top.min(count.saturating_sub(rows));
        self.top = top.clamp((self.selected + 1).saturating_sub(rows), self.selected);
        self.list = list;
        let longest = self.entries.iter().map(|entry| width(&entry.name)).fold(13, u16::max);
        let lines = self.entries.iter().enumerate().skip(self.top);
        let line =
            |(row, entry)| line(entry, row == self.selected, longest.min(22) + 3, list.width);
        canvas.lines(list, lines.map(line));
        if (0..self.top).any(|row| self.has_entry(row)) {
            canvas.put(list.right(), list.y, '↑', STRONG);
        }
        if self.top + rows < count {
            canvas.put(list.right(), list.bottom() - 1, '↓', STRONG);
        }
        canvas.cursor = Some(Position::new(list.x, list.y + (self.selected - self.top) as u16));
    }
}

/// An entry in a row of `columns`, the first `name` of which are for its name.
fn line(entry: &Entry, is_selected: bool, name: u16, columns: u16) -> Line<'static> {
    let cell = |text: &str, columns: u16| {
        let text = if columns < 8 { String::new() } else { fit(text, columns) };
        pad(&text, columns.into())
    };
    let (pointer, name_style, style) =
        if is_selected { ("►", ACCENT.reversed(), PLAIN) } else { (" ", STRONG, FAINT) };
    // What is left between the name and the badge.
    let rest = columns.saturating_sub(name + 7);
    let detail = (width(&entry.detail).max(11) + 1).min(rest);
    Line::from_iter([
        Span::styled(cell(&format!("{pointer} {}", entry.name), name), name_style),
        Span::styled(cell(&format!(" {}", entry.about), rest - detail), style),
        Span::styled(cell(&format!(" {}", entry.detail), detail), style),
        Span::styled(format!(" {}", entry.badge), MEDAL),
    ])
}

/// One of each kind in `game`, with its number on the rim, for as many as fit.
fn draw_parade(canvas: &mut Canvas, area: Rect, game: &Definition) {
    let mut kinds: Vec<_> = game.roster().collect();
    kinds.sort_by_key(|(kind, _)| plainest_first(kind));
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
        let (label, mole) = (format!("x{count}"), Some((&mole, looks.get(kind))));
        let place = Rect { x: area.x + index * cells.width, width: cells.width, ..area };
        Card { label, mole, ..Card::default() }.draw(canvas, place, size);
    }
}
