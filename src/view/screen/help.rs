//! The rules, the kinds in play and the keys.

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
};

use super::{
    Screen,
    canvas::{Canvas, below, middle, row, width, wrap},
    chrome, legend,
    stage::Stage,
    theme::{ACCENT, STRONG},
};
use crate::view::{looks::USUAL_FACE, words};

const RULES: &str = "Swing once a turn, or wait. A knockout scores the mole's points. A mole \
    hides when its turns (●) run out, and a tough one has hit points (♥) to wear down first. \
    Hidden moles change holes every turn.";

const KEYS: [(&str, &str); 7] = [
    ("number, click", "whack that hole (with over 10 holes: the number, then Enter)"),
    ("arrows, Tab", "aim round the ring; Enter whacks the aimed hole"),
    ("space, w", "wait a turn"),
    ("h", "ask the coach; a hinted game is marked * in the scores"),
    ("Esc", "back to the list of games, where you can go on later"),
    ("q, Ctrl-C", "quit"),
    ("r, n", "after a game: the same seed again, or a new game"),
];
const REPLAY_KEYS: [(&str, &str); 3] = [
    ("arrows, space", "step forwards and backwards"),
    ("Home, End", "the first turn, the result"),
    ("q, Esc", "quit"),
];

pub struct HelpScreen<'a> {
    stage: &'a Stage,
    /// The lines that are scrolled out of sight above.
    top: usize,
}

impl<'a> HelpScreen<'a> {
    pub fn new(stage: &'a Stage) -> Self {
        Self { stage, top: 0 }
    }

    pub fn scroll(&mut self, lines: isize, area: Rect) {
        self.top = self.top.saturating_add_signed(lines).min(self.overflow(area));
    }

    fn page(area: Rect) -> Rect {
        let page = Rect { height: area.height - 3, ..below(area, 2) };
        middle(page.inner(Margin::new(1, 0)), 100, page.height)
    }

    fn overflow(&self, area: Rect) -> usize {
        let page = Self::page(area);
        self.lines(page.width).len().saturating_sub(page.height.into())
    }

    fn lines(&self, columns: u16) -> Vec<Line<'static>> {
        let board = &self.stage.board;
        let rules = wrap(&format!("{} {RULES}", words::setting(board)), columns);
        let mut lines: Vec<_> = rules.into_iter().map(Line::from).collect();

        let kinds = board.kinds();
        let badge = |kind| {
            width(&self.stage.looks.get(kind).face).max(USUAL_FACE as u16) + width(kind.name()) + 2
        };
        let terms = kinds.iter().map(|summary| badge(summary.kind)).fold(15, u16::max);
        lines.push(Line::default());
        for summary in &kinds {
            let term = legend::badge(summary.kind, &self.stage.looks, terms);
            lines.extend(definition(term, &words::traits(summary), columns));
        }
        lines.push(Line::default());
        for (keys, action) in if self.stage.is_replay { &REPLAY_KEYS[..] } else { &KEYS } {
            let term = Span::styled(format!("{keys:<0$}", usize::from(terms)), STRONG);
            lines.extend(definition(term, action, columns));
        }
        lines
    }
}

/// `term`, and `text` beside it or, in a narrow window, under it.
fn definition(term: Span<'static>, text: &str, columns: u16) -> Vec<Line<'static>> {
    let is_narrow = columns < width(&term.content) + 24;
    let indent = if is_narrow { 2 } else { width(&term.content) };
    let indented = |line| Line::from(vec![" ".repeat(indent.into()).into(), Span::raw(line)]);
    let mut lines: Vec<_> = wrap(text, columns - indent).into_iter().map(indented).collect();
    if is_narrow {
        lines.insert(0, term.into());
    } else {
        lines[0].spans[0] = term;
    }
    lines
}

impl Screen for HelpScreen<'_> {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let title = [Span::styled(" How to play  ", ACCENT), Span::raw(&self.stage.name)];
        canvas.line(area, Line::from_iter(title));
        chrome::rule(canvas, row(area, 1), "");
        let (page, overflow) = (Self::page(area), self.overflow(area));
        canvas.lines(page, self.lines(page.width).into_iter().skip(self.top.min(overflow)));
        let hints = [("↑↓", "more"), ("Esc", "back"), ("q", "quit")];
        chrome::keys(canvas, area, &hints[usize::from(overflow == 0)..]);
    }
}
