//! A list to choose from, which scrolls: of games, of puzzles or of scores.

use ratatui::widgets::{Cell, Row, Table, TableState};

use super::{
    chrome::{GAME_TITLE, Title},
    parade::Parade,
};
use crate::{Colour, game::Definition, tui::prelude::*};

const BANNER: [&str; 3] = [
    "█   █ █  █ ▄▀▀▄ ▄▀▀▀    ▄▀▀▄    █▄ ▄█ ▄▀▀▄ █    █▀▀▀",
    "█ █ █ █▀▀█ █▄▄█ █    ▀▀ █▄▄█ ▀▀ █ ▀ █ █  █ █    █▀▀ ",
    " ▀ ▀  ▀  ▀ ▀  ▀  ▀▀▀    ▀  ▀    ▀   ▀  ▀▀  ▀▀▀▀ ▀▀▀▀",
];
const BADGE_COLUMNS: u16 = 6;

/// One row of the list. A row with no name is left blank, and can't be selected.
#[derive(Default)]
pub struct Entry {
    pub name: String,
    pub about: String,
    pub detail: String,
    /// What the player has achieved in this game, such as a medal.
    pub badge: String,
    /// The colour of the name.
    pub colour: Option<Colour>,
}

/// What stands under the list.
pub enum Footnote {
    Quiet(String),
    Urgent(String),
    /// What the player can try for next.
    Aim(String),
}

/// The entries, and which is selected.
#[derive(Default)]
pub struct Menu {
    pub entries: Vec<Entry>,
    pub selected: usize,
    /// The first entry in sight.
    top: usize,
    /// Where the list was last drawn.
    area: Rect,
}

impl Menu {
    /// Moves the selection as `action` asks, and says whether it chooses the selected entry.
    pub fn update(&mut self, action: Action) -> bool {
        match action {
            Action::Step(rows) | Action::Scroll(rows) => self.step(rows),
            Action::Hover(position) | Action::Click(position) => {
                let entry = self.entry_at(position);
                self.selected = entry.unwrap_or(self.selected);
                return entry.is_some() && matches!(action, Action::Click(_));
            }
            _ => {}
        }
        action == Action::Confirm
    }

    /// Selects an entry, and scrolls so that the entries after it are in sight.
    pub fn scroll_to(&mut self, entry: usize) {
        (self.selected, self.top) = (entry, entry);
    }

    /// Draws the list on `page`, with the terminal's cursor on the selected entry.
    pub fn draw(&mut self, frame: &mut Frame, area: Rect, page: MenuPage) {
        frame.render_stateful_widget(page, area, self);
        self.place_cursor(frame);
    }

    /// Draws the list with no page around it. The last column of `area` is for the scroll arrows.
    pub fn draw_alone(&mut self, frame: &mut Frame, area: Rect) {
        self.render_list(Rect { width: area.width.saturating_sub(1), ..area }, frame.buffer_mut());
        self.place_cursor(frame);
    }

    fn place_cursor(&self, frame: &mut Frame) {
        let row = self.selected.saturating_sub(self.top) as u16;
        frame.set_cursor_position((self.area.x, self.area.y + row));
    }

    /// Moves the selection. A single step wraps round at the ends, and a longer step stops there.
    fn step(&mut self, by: isize) {
        let rows = Vec::from_iter((0..self.entries.len()).filter(|&row| self.has_entry(row)));
        let now = rows.partition_point(|&row| row < self.selected) as isize;
        let (next, count) = (now.saturating_add(by), rows.len().max(1) as isize);
        let next = if by.abs() == 1 { next.rem_euclid(count) } else { next.clamp(0, count - 1) };
        self.selected = rows.get(next as usize).copied().unwrap_or(0);
    }

    fn has_entry(&self, row: usize) -> bool {
        self.entries.get(row).is_some_and(|entry| !entry.name.is_empty())
    }

    fn entry_at(&self, position: Position) -> Option<usize> {
        let row = self.top + usize::from(position.y.checked_sub(self.area.y)?);
        (self.area.contains(position) && self.has_entry(row)).then_some(row)
    }

    fn render_list(&mut self, area: Rect, buffer: &mut Buffer) {
        let widest = |part: fn(&Entry) -> &str, least| {
            self.entries.iter().map(|entry| width(part(entry))).fold(least, u16::max)
        };
        let name = widest(|entry| &entry.name, 13).min(22) + 3;
        let badge = if area.width >= name + 2 * BADGE_COLUMNS { BADGE_COLUMNS } else { 0 };
        let rest = area.width.saturating_sub(name + badge + 3);
        let detail = widest(|entry| &entry.detail, 0).min(rest);
        let widths = [name, rest - detail, detail, badge];
        // A text that would be cut to a few letters is left out.
        let cell = |text: &str, columns| match columns < 7 && width(text) > columns {
            true => Cell::default(),
            false => Cell::new(fit(text, columns)),
        };
        let row = |(index, entry): (usize, &Entry)| {
            let (pointer, name_style, style) = match index == self.selected {
                true => ("►", ACCENT.reversed(), PLAIN),
                false => (" ", entry.colour.map_or(STRONG, |colour| ink(colour).bold()), FAINT),
            };
            Row::new([
                cell(&format!("{pointer} {}", entry.name), name).style(name_style),
                cell(&entry.about, widths[1]).style(style),
                cell(&entry.detail, detail).style(style),
                cell(&entry.badge, badge).style(MEDAL),
            ])
        };
        let table = Table::new(self.entries.iter().enumerate().map(row), widths);
        let last_top = self.entries.len().saturating_sub(area.height.into());
        let mut state =
            TableState::new().with_offset(self.top.min(last_top)).with_selected(self.selected);
        StatefulWidget::render(table, area, buffer, &mut state);
        (self.top, self.area) = (state.offset(), area);

        if (0..self.top).any(|row| self.has_entry(row)) {
            buffer.set_string(area.right(), area.y, "↑", STRONG);
        }
        if self.top < last_top {
            buffer.set_string(area.right(), area.bottom() - 1, "↓", STRONG);
        }
    }
}

/// What surrounds a [`Menu`].
pub struct MenuPage<'a> {
    /// A page with no title has the program's banner.
    pub title: Option<&'a str>,
    /// Whether to keep room above the list for a game's moles.
    pub has_parade: bool,
    pub game: Option<&'a Definition>,
    pub footnote: &'a Footnote,
    pub unicode: bool,
}

impl<'a> MenuPage<'a> {
    pub fn titled(title: &'a str, footnote: &'a Footnote) -> Self {
        Self { title: Some(title), has_parade: false, game: None, footnote, unicode: false }
    }

    fn render_heading(&self, area: Rect, buffer: &mut Buffer) {
        let has_banner = self.unicode && area.height > 3 && area.width >= width(BANNER[0]) + 2;
        let lines = match self.title {
            Some(title) => return Title { title, subject: "" }.render(area, buffer),
            None if has_banner => [&[""][..], &BANNER].concat(),
            None => [vec![""; usize::from(area.height / 2)], vec![GAME_TITLE]].concat(),
        };
        let lines = lines.into_iter().map(|line| Span::styled(line, ACCENT).into_centered_line());
        Text::from_iter(lines).render(area, buffer);
    }
}

impl StatefulWidget for MenuPage<'_> {
    type State = Menu;

    fn render(self, area: Rect, buffer: &mut Buffer, menu: &mut Menu) {
        let (banner, parade, footnote) = match area.height {
            ..18 => (1, 0, u16::from(area.height > 9)),
            18..23 => (1, 5, 2),
            23..31 => (4, 5, 3),
            _ => (5, 9, 3),
        };
        let (heading, most_rows) =
            if self.title.is_some() { (Title::ROWS, 26) } else { (banner, 10) };
        let parade = if self.has_parade { parade } else { 0 };
        // The list has the same rows whatever turns up in it later, so that nothing moves.
        let spare = area.height - heading - parade - footnote;
        let rows = spare.min(most_rows);
        let margin = if self.title.is_some() { 0 } else { (spare - rows).div_ceil(2) };
        let [_, heading, parade, list, footnote] =
            area.layout(&Layout::vertical([margin, heading, parade, rows, footnote].map(Length)));

        self.render_heading(heading, buffer);
        self.game.map(|game| Parade { game, unicode: self.unicode }).render(parade, buffer);
        menu.render_list(list.inner(Margin::new(1, 0)).centered_horizontally(Max(96)), buffer);

        let mut lines = match self.footnote {
            Footnote::Quiet(text) => wrap(text, area.width - 2, FAINT),
            Footnote::Aim(text) => wrap(text, area.width - 2, STATE),
            Footnote::Urgent(text) => wrap(text, area.width - 2, ACCENT),
        };
        if lines.len() < footnote.height.into() {
            lines.insert(0, Line::default());
        }
        Paragraph::new(lines).centered().render(footnote, buffer);
    }
}
