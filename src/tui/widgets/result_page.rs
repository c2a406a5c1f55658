//! How a game came out: the result, the accuracy and the one mistake that mattered.

use super::{
    chrome::tagged_rule, figures::Figures, header::GameHeader, large_number, typeset::wrap_whole,
};
use crate::{
    coach::Review,
    game::Unit,
    tui::prelude::*,
    view::{Ending, verdict},
};

const MOST_COLUMNS: u16 = 94;
const MOST_ROWS: u16 = 19;
/// A page of this size has the result and the accuracy in large figures, and gaps between its parts.
const ROOMY: Size = Size::new(50, 16);

type Paragraphs = Vec<(String, Style)>;

pub struct ResultPage<'a> {
    pub view: &'a GameView,
    pub ending: Ending<'a>,
    /// Whether the coach is still at work on the review.
    pub is_thinking: bool,
    pub unicode: bool,
}

impl Widget for ResultPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let view = self.view;
        let notice = wrap(view.notice.as_deref().unwrap_or_default(), area.width - 2, ACCENT);
        let rows = [Length(GameHeader::ROWS), Fill(1), Max(notice.len() as u16), Length(1)];
        let [header, page, notice_area, rule] = area.layout(&Layout::vertical(rows));
        GameHeader { view, board: &view.board }.render(header, buffer);
        Paragraph::new(notice).centered().render(notice_area, buffer);
        tagged_rule(&view.tag()).render(rule, buffer);

        let page = page.inner(Margin::new(1, 0)).centered(Max(MOST_COLUMNS), Max(MOST_ROWS));
        if view.shows_figures {
            Figures { view, review: self.review() }.render(page, buffer);
        } else {
            self.render_summary(page, buffer);
        }
    }
}

impl<'a> ResultPage<'a> {
    /// The review, or why there is none.
    fn review(&self) -> Result<&'a Review, &'static str> {
        let why = if self.is_thinking { "Working it out…" } else { "This game can't be judged." };
        self.ending.review.ok_or(why)
    }

    fn render_summary(&self, page: Rect, buffer: &mut Buffer) {
        let is_roomy = page.width >= ROOMY.width && page.height >= ROOMY.height;
        // A daily game needs every row for its lines to paste.
        let margin = u16::from(is_roomy && self.ending.setting.origin.daily.is_none()) * 2;
        let rows = [Length(margin), Length(if is_roomy { 3 } else { 0 }), Fill(1)];
        let [_, numbers, text] = page.layout(&Layout::vertical(rows));
        self.render_numbers(numbers, buffer);

        let gap = Vec::from_iter(is_roomy.then(|| (" ".into(), PLAIN)));
        let paragraphs = [self.outcome(), self.skill(), self.lines_to_paste()].join(&gap[..]);
        Paragraph::new(wrap_whole(paragraphs, text)).centered().render(text, buffer);
    }

    /// The result and the accuracy, side by side. In a puzzle only solving counts.
    fn render_numbers(&self, area: Rect, buffer: &mut Buffer) {
        let (setting, result) = (self.ending.setting, self.ending.result());
        if setting.is_puzzle() {
            return;
        }
        let (figure, unit) = match setting.game.unit() {
            Unit::Points if result.points.unsigned_abs() == 1 => (result.points, "point"),
            Unit::Points => (result.points, "points"),
            _ if result.turns == 1 => (1, "turn"),
            _ => (result.turns.cast_signed(), "turns"),
        };
        let large = |number, unit, style| {
            Text::from_iter(large_number::rows(number, unit, self.unicode)).style(style)
        };
        // A loss has no figure to be proud of. The accuracy's place is kept while it is worked out.
        let result = (result.won != Some(false)).then(|| large(figure, unit, ACCENT));
        let accuracy = self.ending.review.map(|it| large(it.accuracy.into(), "accuracy", STATE));
        let numbers = Vec::from_iter(result.into_iter().chain([accuracy.unwrap_or_default()]));
        let columns = |number: &Text| Length((number.width() as u16).max(ROOMY.width / 2));
        let places = Layout::horizontal(numbers.iter().map(columns)).flex(layout::Flex::Center);
        for (number, place) in numbers.into_iter().zip(&*places.split(area)) {
            number.centered().render(*place, buffer);
        }
    }

    fn outcome(&self) -> Paragraphs {
        let (ending, result) = (self.ending, self.ending.result());
        let style = if result.won == Some(true) { GOOD } else { STRONG };
        let mut paragraphs = vec![(verdict::headline(ending), style)];
        let style = if ending.setting.medal(result).is_some() { MEDAL } else { FAINT };
        paragraphs.extend(verdict::medal(ending).map(|text| (text, style)));
        // The comparison's row is kept blank until the earlier games have been read, so that nothing moves.
        let comparison = verdict::comparison(ending).unwrap_or((" ".into(), false));
        paragraphs.push((comparison.0, if comparison.1 { GOOD } else { FAINT }));
        paragraphs.extend(ending.streak.map(|streak| (verdict::streak(streak), PLAIN)));
        paragraphs
    }

    fn skill(&self) -> Paragraphs {
        if self.ending.setting.is_puzzle() {
            return Vec::from_iter(verdict::slip(self.ending).map(|slip| (slip, PLAIN)));
        }
        let review = match self.review() {
            Ok(review) => review,
            Err(why) => return vec![(why.into(), FAINT)],
        };
        let accuracy = verdict::accuracy(review);
        let Some(&turn) = review.costliest().first() else {
            return vec![(accuracy, STRONG), (verdict::without_mistakes(review).into(), GOOD)];
        };
        let mut paragraphs = vec![
            (format!("{accuracy}. The mistake that mattered:"), STRONG),
            (verdict::turn(turn, review), PLAIN),
        ];
        paragraphs.extend(verdict::why(turn).map(|why| (why, FAINT)));
        paragraphs
    }

    fn lines_to_paste(&self) -> Paragraphs {
        let lines = verdict::share(self.ending, self.unicode).into_iter().flatten();
        lines.map(|line| (line, PLAIN)).collect()
    }
}
