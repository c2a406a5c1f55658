//! A month as a grid of weeks, with what came of each day's game.

use jiff::{ToSpan, civil::Date};

use crate::{game::Medal, tui::prelude::*};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
/// The most weeks that a month reaches into.
const WEEKS: u16 = 6;
/// A day of this size has room for words, and a blank row under them.
const LARGEST_DAY: Size = Size::new(11, 3);

pub enum Day {
    ToCome,
    Unplayed,
    Unfinished,
    Played { medal: Option<Medal>, result: String },
}

pub struct Month<'a> {
    /// The selected day. Its month is the one that is drawn.
    pub selected: Date,
    pub day: &'a dyn Fn(Date) -> Day,
}

impl Month<'_> {
    pub const LEAST_ROWS: u16 = 1 + WEEKS;

    /// Where `date` is, when its month is drawn in `area`.
    pub fn place_of(date: Date, area: Rect) -> Rect {
        let (grid, Size { width, height }) = grid(area);
        let blanks = date.first_of_month().weekday().to_monday_zero_offset();
        let place = u16::from((blanks + date.day() - 1).unsigned_abs());
        Rect::new(grid.x + place % 7 * width, grid.y + 1 + place / 7 * height, width, height)
    }

    /// The day at `position`, when the month of `selected` is drawn in `area`.
    pub fn date_at(selected: Date, area: Rect, position: Position) -> Option<Date> {
        dates(selected).find(|&date| Self::place_of(date, area).contains(position))
    }

    fn lines(&self, date: Date, columns: u16) -> [Line<'static>; 2] {
        let day = (self.day)(date);
        let (word, sign, style) = match &day {
            Day::ToCome | Day::Unplayed => (String::new(), None, PLAIN),
            Day::Unfinished => ("left".into(), Some('…'), PLAIN),
            Day::Played { medal: None, .. } => ("done".into(), Some('+'), GOOD),
            Day::Played { medal: Some(medal), .. } => {
                (medal.to_string(), medal.to_string().chars().next(), MEDAL)
            }
        };
        let (pointer, number_style) = match day {
            _ if date == self.selected => ("►", ACCENT.reversed()),
            Day::ToCome => (" ", FAINT),
            _ => (" ", STRONG),
        };
        let number = Span::styled(format!("{pointer}{:>2}", date.day()), number_style);
        let has_words = columns >= LARGEST_DAY.width - 1;
        let mark = if has_words { format!(" {word}") } else { String::from_iter(sign) };
        let result = match day {
            Day::Played { result, .. } if has_words => fit(&format!(" {result}"), columns),
            _ => String::new(),
        };
        [Line::from_iter([number, Span::styled(mark, style)]), result.into()]
    }
}

impl Widget for Month<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (grid, day) = grid(area);
        for (column, name) in (0..).zip(WEEKDAYS) {
            buffer.set_string(grid.x + column * day.width + 1, grid.y, name, FAINT);
        }
        for date in dates(self.selected) {
            let lines = self.lines(date, day.width).to_vec();
            Paragraph::new(lines).render(Self::place_of(date, area), buffer);
        }
    }
}

/// The place of the weekdays and the weeks under them, and the size of one day.
fn grid(area: Rect) -> (Rect, Size) {
    let width = (area.width / 7).min(LARGEST_DAY.width);
    let height = ((area.height - 1) / WEEKS).min(LARGEST_DAY.height);
    (area.centered(Length(7 * width), Length(1 + WEEKS * height)), Size::new(width, height))
}

fn dates(in_month: Date) -> impl Iterator<Item = Date> {
    in_month
        .first_of_month()
        .series(1.day())
        .take_while(move |date| date.month() == in_month.month())
}
