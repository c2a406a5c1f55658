//! The list of games.

use ratatui::{
    layout::{Margin, Position, Rect},
    style::Style,
    text::{Line, Span},
};

use super::{
    Screen,
    canvas::{Canvas, below, fit, middle, row, wrap},
    card::{Card, CardSize},
    chrome::{self, Best},
    theme::{ACCENT, FAINT, STRONG},
};
use crate::{
    game::{Definition, End, LIMIT, Seen, intricacy},
    recording::{Index, Recording},
    text::{count, pad},
    view::looks::Looks,
};

const BANNER: [&str; 3] = [
    "█   █ █  █ ▄▀▀▄ ▄▀▀▀    ▄▀▀▄    █▄ ▄█ ▄▀▀▄ █    █▀▀▀",
    "█ █ █ █▀▀█ █▄▄█ █    ▀▀ █▄▄█ ▀▀ █ ▀ █ █  █ █    █▀▀ ",
    " ▀ ▀  ▀  ▀ ▀  ▀  ▀▀▀    ▀  ▀    ▀   ▀  ▀▀  ▀▀▀▀ ▀▀▀▀",
];
const NAME_COLUMNS: u16 = 17;
const END_COLUMNS: u16 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Continue,
    Game(usize),
}

pub struct PickerScreen {
    pub games: Vec<Definition>,
    pub selected: Pick,
    /// Empty until the recordings have been read.
    pub index: Index,
    pub notice: Option<String>,
}

struct Regions {
    banner: Rect,
    parade: Rect,
    list: Rect,
    footnote: Rect,
}

impl PickerScreen {
    pub fn new(games: Vec<Definition>, selected: usize) -> Self {
        Self { games, selected: Pick::Game(selected), index: Index::default(), notice: None }
    }

    pub fn unfinished(&self) -> Option<&Recording> {
        self.index.latest_unfinished()
    }

    /// Moves the selection, round from one end to the other.
    pub fn step(&mut self, by: isize) {
        let picks: Vec<_> = self.rows().flatten().collect();
        let index = picks.iter().position(|&pick| pick == self.selected).unwrap_or(0);
        self.selected = picks[(index as isize + by).rem_euclid(picks.len() as isize) as usize];
    }

    /// Changes the goal, if the selected game has one.
    pub fn change_goal(&mut self, change: impl FnOnce(u32) -> u32) {
        if let Pick::Game(index) = self.selected
            && let End::Goal(goal) = &mut self.games[index].end
        {
            *goal = change(*goal).clamp(1, LIMIT);
        }
    }

    pub fn pick_at(&self, area: Rect, position: Position) -> Option<Pick> {
        self.placed(self.regions(area).list)
            .find(|(row, _)| row.contains(position))
            .map(|row| row.1)
    }

    /// The first row is kept free, so that nothing moves when an unfinished game turns up.
    fn rows(&self) -> impl Iterator<Item = Option<Pick>> {
        let games = (0..self.games.len()).map(|index| Some(Pick::Game(index)));
        [self.unfinished().map(|_| Pick::Continue)].into_iter().chain(games)
    }

    fn placed(&self, list: Rect) -> impl Iterator<Item = (Rect, Pick)> {
        list.rows().zip(self.rows()).filter_map(|(row, pick)| Some((row, pick?)))
    }

    fn regions(&self, area: Rect) -> Regions {
        let rows = self.games.len() as u16 + 1;
        let (banner, parade, footnote) = match area.height {
            ..17 => (1, 0, u16::from(area.height > 10)),
            17..22 => (1, 5, 2),
            22..28 => (4, 6, 3),
            _ => (5, 9, 3),
        };
        let page = Rect { height: area.height - 1, ..area }.inner(Margin::new(1, 0));
        let page = middle(page, 100, banner + parade + rows + footnote);
        let band = |top, height| Rect { height, ..below(page, top) }.intersection(page);
        Regions {
            banner: band(0, banner),
            parade: band(banner, parade),
            list: middle(band(banner + parade, rows), 78, rows),
            footnote: band(banner + parade + rows, footnote),
        }
    }

    fn game(&self, pick: Pick) -> Option<&Definition> {
        match pick {
            Pick::Continue => self.unfinished().map(|recording| &*recording.definition),
            Pick::Game(index) => self.games.get(index),
        }
    }

    fn entry(&self, pick: Pick, game: &Definition, columns: u16) -> Line<'static> {
        let is_selected = pick == self.selected;
        let (name, about) = match self.unfinished().filter(|_| pick == Pick::Continue) {
            Some(saved) => {
                let (turn, points) = (saved.turns() + 1, count(saved.points, "point"));
                ("Continue", format!("{}: turn {turn}, {points}", game.name))
            }
            None => (game.name.as_str(), game.description.clone()),
        };
        let end = match game.end {
            End::Goal(_) if is_selected && pick != Pick::Continue => format!("◄ {} ►", game.end),
            end => format!("  {end}"),
        };
        let (mark, name_style, style) = if is_selected {
            ("►", ACCENT.reversed(), Style::new())
        } else {
            (" ", STRONG, FAINT)
        };
        let name = pad(&format!("{mark} {name}"), (NAME_COLUMNS - 1).into());
        let about_columns = columns.saturating_sub(NAME_COLUMNS + END_COLUMNS);
        let about = if about_columns < 12 { String::new() } else { fit(&about, about_columns) };
        let rest = format!(" {}{end}", pad(&about, about_columns.into()));
        Line::from(vec![Span::styled(name, name_style), Span::styled(rest, style)])
    }

    fn footnote(&self, game: &Definition) -> Option<(String, Style)> {
        if let Some(notice) = &self.notice {
            return Some((notice.clone(), ACCENT));
        }
        let best = Best::of(self.index.table(&game.rules_key()).first()?);
        Some((format!("Your best: {}", best.figure), FAINT))
    }
}

impl Screen for PickerScreen {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let regions = self.regions(area);
        if canvas.unicode && regions.banner.height > 3 && regions.banner.width >= 52 {
            (0..)
                .zip(BANNER)
                .for_each(|(y, line)| canvas.centre(row(regions.banner, y), line, ACCENT));
        } else {
            canvas.centre(row(regions.banner, regions.banner.height / 2), chrome::TITLE, ACCENT);
        }
        for (row, pick) in self.placed(regions.list) {
            canvas.lines(row, self.game(pick).map(|game| self.entry(pick, game, row.width)));
        }
        let Some(game) = self.game(self.selected) else { return };
        parade(canvas, regions.parade, game);
        if let Some((text, style)) = self.footnote(game) {
            let lines = wrap(&text, regions.footnote.width);
            let area =
                below(regions.footnote, u16::from(lines.len() < regions.footnote.height.into()));
            area.rows().zip(lines).for_each(|(row, line)| canvas.centre(row, &line, style));
        }

        let mut hints = vec![("↑↓", "choose")];
        if matches!((self.selected, game.end), (Pick::Game(_), End::Goal(_))) {
            hints.push(("←→ 0-9", "change the goal"));
        }
        hints.extend(self.unfinished().map(|_| ("c", "continue")));
        hints.extend([("Enter", "play"), ("q", "quit")]);
        chrome::keys(canvas, area, &hints);
    }
}

/// One of each kind in `game`, with its number on the rim, for as many as fit.
fn parade(canvas: &mut Canvas, area: Rect, game: &Definition) {
    let mut kinds: Vec<_> = game.roster().collect();
    kinds.sort_by_key(|(kind, _)| intricacy(kind));
    let looks = Looks::of(kinds.iter().map(|&(kind, _)| kind));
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
        let mole = Seen::fresh(kind);
        let mole = Some((&mole, looks.get(kind)));
        let card = Card { label: format!("x{count}"), mole, is_aimed: false, flash: None };
        card.draw(
            canvas,
            Rect { x: area.x + index * cells.width, width: cells.width, ..area },
            size,
        );
    }
}
