//! The top two rows of a game. The first has its name and figures. The second is a line, which
//! is heavy for the turns that have gone, and has the game's counters on it.

use ratatui::symbols::border;

use super::chrome::{GAME_TITLE, rule};
use crate::{
    Board, Colour, Progress,
    text::clip,
    tui::{game_view::game_states, prelude::*},
    view::{
        numbers, verdict,
        words::{self, HeaderFigure},
    },
};

/// This many columns of the game's name get their room before the medal and the best result do.
const SHORT_NAME: u16 = 14;

pub struct GameHeader<'a> {
    pub view: &'a GameView,
    pub board: &'a Board,
}

impl Widget for GameHeader<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [top, timeline] = area.layout(&Layout::vertical([Length(1); 2]));
        let top = top.inner(Margin::new(1, 0));
        self.lines(top.width).into_iter().for_each(|line| line.render(top, buffer));

        let gone = |limit: u64| u64::from(area.width) * self.turn().min(limit) / limit.max(1);
        let gone = Rect { width: self.board.turn_limit.map_or(0, gone) as u16, ..timeline };
        rule().render(timeline, buffer);
        rule().border_set(border::THICK).render(gone, buffer);
        let (states, on_the_rule) = (self.states(top.width), timeline.inner(Margin::new(1, 0)));
        let outlook = self.view.outlook.as_ref().map(|text| format!(" {text} "));
        let outlook = outlook.filter(|text| width(text) + span_width(&states.spans) < top.width);
        outlook.map(|text| Span::styled(text, FAINT)).render(on_the_rule, buffer);
        states.render(on_the_rule, buffer);
    }
}

impl GameHeader<'_> {
    pub const ROWS: u16 = 2;

    fn turn(&self) -> u64 {
        self.board.turn - u64::from(self.board.is_over)
    }

    /// The left and the right of the top row. The figures always show, and each other part takes
    /// its room in turn, if that much is left.
    fn lines(&self, columns: u16) -> [Line<'static>; 2] {
        let (GameView { setting, best, .. }, board) = (self.view, self.board);
        let (game, name) = (&setting.game, &setting.title());
        let mut right = self.figures(false);
        if right.width() > usize::from(columns) + 2 {
            right = self.figures(true);
        }
        let mut room = columns.saturating_sub(right.width() as u16);
        let mut take_room = |columns: u16| (room >= columns).then(|| room -= columns).is_some();
        if !take_room(width(name).min(SHORT_NAME)) {
            return [Line::default(), right];
        }

        let medal = words::next_medal(game, board).filter(|_| !board.is_over);
        let best = best.filter(|_| game.puzzle().is_none() && setting.round.is_none());
        let extras = [
            medal.map(|medal| Span::styled(medal + "  ", ink(Colour::Yellow))),
            best.map(|best| Span::styled(format!("Best {}  ", verdict::figure(best)), FAINT)),
        ];
        let extras: Vec<_> =
            extras.into_iter().flatten().filter(|extra| take_room(width(&extra.content))).collect();
        let is_name_whole = take_room(width(name).saturating_sub(SHORT_NAME));
        let bar_columns = if columns >= 100 { 20 } else { 10 };
        let target = words::target(board).filter(|_| is_name_whole && take_room(bar_columns + 2));
        right.extend(target.into_iter().flat_map(|target| bar(target, bar_columns)).chain(extras));

        let mut left = Line::default();
        if is_name_whole && take_room(width(GAME_TITLE) + 2) {
            left.push_span(Span::styled(format!("{GAME_TITLE}  "), ACCENT));
        }
        left.push_span(fit(name, columns.saturating_sub(right.width() as u16)));
        if let Some(last) = right.spans.last_mut() {
            last.content = last.content.trim_end().to_owned().into();
        }
        [left, right.right_aligned()]
    }

    /// The game's counters and the like, as many as fit in `columns`. They stand on the rule.
    fn states(&self, columns: u16) -> Line<'static> {
        const MORE: &str = " ? has more ";
        let span = |state: &String| Span::styled(format!(" {} ", fit(state, columns)), STATE);
        let mut spans: Vec<_> = game_states(self.board).iter().map(span).collect();
        if span_width(&spans) > columns {
            while span_width(&spans) + width(MORE) > columns && spans.pop().is_some() {}
            spans.push(Span::styled(MORE, ACCENT));
        }
        Line::from(spans).right_aligned()
    }

    /// `Turn 3/20  Points 5`. If it `is_tight`, each label but the turn's is cut to its initial, and
    /// long numbers are shortened.
    fn figures(&self, is_tight: bool) -> Line<'static> {
        let figure = |number: i128| match i64::try_from(number) {
            Ok(number) if is_tight => numbers::signed_short(number).replace('+', ""),
            _ => numbers::exact(number),
        };
        let span = |HeaderFigure { label, value, target }| {
            let label = if is_tight && label != Progress::TURN { clip(label, 1) } else { label };
            let target = target.map(|target| format!("/{}", figure(target.into())));
            let (value, target) = (figure(value), target.unwrap_or_default());
            Span::styled(format!("{label} {value}{target}  "), STRONG)
        };
        words::counters(&self.view.setting.game, self.board, self.turn())
            .into_iter()
            .map(span)
            .collect()
    }
}

/// A bar that shows how much of a target has been reached.
fn bar(Progress { done, target, .. }: Progress, columns: u16) -> [Span<'static>; 2] {
    let share = (done as f64 / target.max(1) as f64).clamp(0.0, 1.0);
    let full = (share * f64::from(columns)) as usize;
    let empty = "░".repeat(usize::from(columns) - full) + "  ";
    [Span::styled("█".repeat(full), ink(Colour::Green)), Span::styled(empty, FAINT)]
}
