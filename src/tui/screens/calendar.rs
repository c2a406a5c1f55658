//! The daily games or the daily runs of a month. A day opens its replay, or is played.

use jiff::{Span as Period, ToSpan, civil::Date};

use super::{help::HelpPage, playing, replaying};
use crate::{
    game::daily::DailyKind,
    recording::{Index, Recording},
    session::Session,
    tui::{
        prelude::*,
        widgets::{Day, Month, Title},
    },
    view::{Best, verdict},
};

const ABOUT: &str = "Each day has the result of the try that counted, and a * if that had hints or \
    a known seed. In a small window G, S and B are the medals, + is a game without one, and … is \
    unfinished. A day that you missed can be played for practice, which mends no streak.";
const MOVING: &[(Key, Action)] = &[
    (Key::Left, Action::Step(-1)),
    (Key::Right, Action::Step(1)),
    (Key::Up, Action::Step(-7)),
    (Key::Down, Action::Step(7)),
];
const TURNING: &[(Key, Action)] = &[
    (Key::PageUp, Action::Adjust(-1)),
    (Key::Char('-'), Action::Adjust(-1)),
    (Key::PageDown, Action::Adjust(1)),
    (Key::Char('+'), Action::Adjust(1)),
];

pub struct Calendar {
    kind: DailyKind,
    today: Date,
    selected: Date,
    index: Pending<Index>,
    /// Why the selected day's game could not be opened.
    refusal: Option<String>,
}

impl Calendar {
    pub fn new(kind: DailyKind, context: &mut Context) -> Box<Self> {
        let (today, index) = (context.today, context.index());
        Box::new(Self { kind, today, selected: today, index, refusal: None })
    }

    fn title(&self) -> &'static str {
        if self.kind == DailyKind::Run { "Daily Fairs" } else { "Daily games" }
    }

    /// The recording of the daily of `date`, unless that was practice.
    fn game(&self, date: Date) -> Option<&Recording> {
        self.index.get()?.daily(date, self.kind)
    }

    fn finished_game(&self) -> Option<&Recording> {
        self.game(self.selected).filter(|game| game.is_over)
    }

    /// The selection stops at today, since a look at a later game would spoil it.
    fn go(&mut self, period: Period) {
        let date = self.selected.saturating_add(period);
        self.selected = date.clamp(Date::constant(1, 1, 1), self.today);
    }

    fn open_selected(&self, context: &mut Context) -> Next {
        if let Some(game) = self.finished_game() {
            return Ok(Transition::Open(replaying(game, context)?));
        }
        let store = &context.store;
        let session =
            Session::daily(self.selected, self.kind, Some(&store.folder), &store.catalogue)?;
        Ok(Transition::Open(playing(session, context)?))
    }

    fn day(&self, date: Date) -> Day {
        match self.game(date) {
            None if date > self.today => Day::ToCome,
            None => Day::Unplayed,
            Some(game) if !game.is_over => Day::Unfinished,
            Some(Recording { run: Some(run), .. }) => {
                let rounds = format!("{}/{}", run.rounds_cleared(), run.rules().goals.len());
                Day::Played { medal: None, result: rounds }
            }
            Some(game) => {
                Day::Played { medal: game.medal(), result: verdict::figure(Best::of(game)) }
            }
        }
    }

    /// `Phase 2: 23 points in 20 turns, Silver, daily 2026-12-21`
    fn about_selected(&self) -> String {
        let date = self.selected;
        match self.game(date) {
            Some(game) if game.is_over => {
                format!(
                    "{}: {}, {}",
                    game.game.name(),
                    verdict::totals(game.result),
                    verdict::remarks(game)
                )
            }
            Some(game) => format!("{date}: {} is unfinished.", game.game.name()),
            None if date == self.today => format!("{date}: today's game is waiting."),
            None => format!("{date}: not played. You can play it for practice."),
        }
    }
}

impl Screen for Calendar {
    fn keys(&self) -> Vec<Binding> {
        let word = if self.finished_game().is_some() { "replay" } else { "play" };
        let other = if self.kind == DailyKind::Run { "games" } else { "Fairs" };
        let rows = vec![
            keys::enter(word, "watch that day's game, or play it; a click does too"),
            bind("←→↑↓", "day", "choose a day", MOVING),
            bind("- +", "month", "a month back or on; Page Up and Page Down do too", TURNING),
            letter('f', other, "switch between the daily games and the daily Fairs"),
        ];
        keys::table(rows, "back", "close the calendar")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        (self.today, self.index) = (context.today, context.index());
        let mut is_chosen = action == Action::Confirm;
        match action {
            Action::Back => return Ok(Transition::Close),
            Action::Refresh => return Ok(Transition::Stay),
            Action::Letter(_) if self.kind == DailyKind::Run => self.kind = DailyKind::Game,
            Action::Letter(_) => self.kind = DailyKind::Run,
            Action::Step(days) => self.go((days as i64).days()),
            Action::Adjust(months) => self.go((months as i64).months()),
            Action::Hover(position) | Action::Click(position) => {
                let [_, grid, _] = regions(context.area());
                let date = Month::date_at(self.selected, grid, position);
                let date = date.filter(|&date| date <= self.today);
                self.selected = date.unwrap_or(self.selected);
                is_chosen = date.is_some() && matches!(action, Action::Click(_));
            }
            _ => {}
        }
        let next = if is_chosen { self.open_selected(context) } else { Ok(Transition::Stay) };
        self.refusal = next.as_ref().err().map(ToString::to_string);
        Ok(next.unwrap_or(Transition::Stay))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: Theme) {
        let [title, grid, footnote] = regions(area);
        let subject = &self.selected.strftime("%B %Y").to_string();
        frame.render_widget(Title { title: self.title(), subject }, title);
        let month = Month { selected: self.selected, day: &|date| self.day(date) };
        frame.set_cursor_position(Month::place_of(self.selected, grid).as_position());
        frame.render_widget(month, grid);

        let columns = area.width - 2;
        let lines = match (&self.refusal, self.index.get()) {
            (Some(refusal), _) => wrap(refusal, columns, ACCENT),
            (None, None) => wrap("Reading your games…", columns, FAINT),
            (None, Some(index)) => [
                wrap(&verdict::streak(index.streak(self.today)), columns, STRONG),
                wrap(&self.about_selected(), columns, PLAIN),
            ]
            .concat(),
        };
        frame.render_widget(Paragraph::new(lines).centered(), footnote);
    }

    fn help(&self) -> HelpPage {
        HelpPage::about(self.title(), ABOUT)
    }
}

/// The title, the month and the footnote, which gets only the rows that the month can spare.
fn regions(area: Rect) -> [Rect; 3] {
    let footnote = area.height.saturating_sub(Title::ROWS + Month::LEAST_ROWS).min(2);
    area.layout(&Layout::vertical([Length(Title::ROWS), Fill(1), Length(footnote)]))
}
