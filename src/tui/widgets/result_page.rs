//! How a game came out.

use super::{chrome::tagged_rule, header::Header, legend};
use crate::{
    game::Unit,
    tui::prelude::*,
    view::{Ending, verdict},
};

/// 0 to 9 and the minus, three columns each.
const FIGURES: [&str; 3] = [
    "█▀█▄█ ▀▀█▀▀██ ██▀▀█▀▀▀▀██▀██▀█   ",
    "█ █ █ █▀▀ ▀█▀▀█▀▀██▀█  ██▀█▀▀█▀▀▀",
    "▀▀▀▀▀▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀  ▀▀▀▀▀▀▀   ",
];
const FIGURES_ASCII: [&str; 3] = [
    " _     _  _     _  _  _  _  _    ",
    "| |  | _| _||_||_ |_   ||_||_| _ ",
    "|_|  ||_  _|  | _||_|  ||_| _|   ",
];
const KNOCKOUT_COLUMNS: u16 = 22;
const COACH_COLUMNS: u16 = 72;
/// From this many rows on, the score is in large figures.
const TALL: u16 = 16;
const MOST_MISTAKES: usize = 5;

pub struct ResultPage<'a> {
    pub view: &'a GameView,
    pub ending: Ending<'a>,
    /// Whether the coach is still at work on the review.
    pub is_thinking: bool,
    pub unicode: bool,
}

impl Widget for ResultPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { view, ending, is_thinking, unicode } = self;
        let notice = wrap(view.notice.as_deref().unwrap_or_default(), area.width - 2, ACCENT);
        let rows = [Length(Header::ROWS), Fill(1), Max(notice.len() as u16), Length(1)];
        let [header, page, notice_area, rule] = area.layout(&Layout::vertical(rows));
        Header { game: &view.setting.game, board: &view.board, best: view.best }
            .render(header, buffer);
        Paragraph::new(notice).centered().render(notice_area, buffer);
        tagged_rule(&view.tag()).render(rule, buffer);

        let page =
            page.inner(Margin::new(1, 0)).centered(Max(KNOCKOUT_COLUMNS + COACH_COLUMNS), Max(19));
        let headline = headline(ending, page, unicode);
        let rows = headline.len() as u16 + u16::from(page.height >= TALL);
        let [top, rest] = page.layout(&Layout::vertical([Length(rows), Fill(1)]));
        Paragraph::new(headline).centered().render(top, buffer);

        let coaching = coaching(ending, is_thinking);
        if rest.width >= KNOCKOUT_COLUMNS + 30 {
            let [left, right] =
                rest.layout(&Layout::horizontal([Length(KNOCKOUT_COLUMNS), Fill(1)]));
            Paragraph::new(knockouts(view)).render(left, buffer);
            Paragraph::new(wrapped(coaching, right)).render(right, buffer);
        } else {
            let mut lines = wrapped(coaching, rest);
            // The heading of the knockouts would say nothing on its own.
            if lines.len() + 1 < rest.height.into() {
                lines.extend(knockouts(view));
            }
            Paragraph::new(lines).render(rest, buffer);
        }
    }
}

fn headline(ending: Ending, page: Rect, unicode: bool) -> Vec<Line<'static>> {
    let (result, mut lines) = (ending.result(), Vec::new());
    // A loss has no figure to be proud of, and in a puzzle only solving counts.
    if page.height >= TALL && result.won != Some(false) && !ending.setting.is_puzzle() {
        let (figure, unit) = match ending.setting.game.unit() {
            Unit::Points if result.points.unsigned_abs() == 1 => (result.points, " point "),
            Unit::Points => (result.points, " points"),
            _ if result.turns == 1 => (1, " turn  "),
            _ => (result.turns.cast_signed(), " turns "),
        };
        let font = if unicode { FIGURES } else { FIGURES_ASCII };
        let units = ["       ", unit, "       "];
        let strip = |(strip, unit)| format!("       {}{unit}", enlarge(figure, strip));
        lines
            .extend(font.into_iter().zip(units).map(|row| Span::styled(strip(row), ACCENT).into()));
    }
    let style = if result.won == Some(true) { GOOD } else { STRONG };
    let mut paragraphs = vec![(verdict::headline(ending), style)];
    let style = if ending.setting.medal(result).is_some() { MEDAL } else { FAINT };
    paragraphs.extend(verdict::medal(ending).map(|text| (text, style)));
    // Its row is kept blank until the earlier games have been read, so that nothing moves.
    let comparison = verdict::comparison(ending).unwrap_or((" ".into(), false));
    paragraphs.push((comparison.0, if comparison.1 { GOOD } else { FAINT }));
    let share = verdict::share(ending, unicode).into_iter().flatten();
    paragraphs.extend(share.map(|line| (line, PLAIN)));
    [lines, wrapped(paragraphs, page)].concat()
}

fn knockouts(view: &GameView) -> Vec<Line<'static>> {
    let mut kinds = view.board.kinds(&[]);
    kinds.sort_by_key(|summary| std::cmp::Reverse(summary.knockouts));
    let rows = kinds.iter().map(|summary| {
        let badge = legend::badge(summary.kind, &view.looks, KNOCKOUT_COLUMNS - 7);
        Line::from(vec![badge, Span::raw(format!(" {:>3}", summary.knockouts))])
    });
    [Span::styled("Knockouts", STRONG).into()].into_iter().chain(rows).collect()
}

fn coaching(ending: Ending, is_thinking: bool) -> Vec<(String, Style)> {
    let is_puzzle = ending.setting.is_puzzle();
    let heading = (if is_puzzle { "Your moves" } else { "Luck and skill" }.into(), STRONG);
    let Some(review) = ending.review else {
        let why = if is_thinking { "Working it out…" } else { "This game can't be judged." };
        return vec![heading, (why.into(), FAINT)];
    };
    let mut paragraphs = vec![heading];
    if !is_puzzle {
        paragraphs.push((verdict::split(review), PLAIN));
        paragraphs.push((verdict::on_par(review).into(), FAINT));
    }
    let mistakes = review.costliest().into_iter().take(if is_puzzle { 1 } else { MOST_MISTAKES });
    if mistakes.len() == 0 {
        paragraphs.push(("No move was a mistake!".into(), GOOD));
    }
    paragraphs.extend(mistakes.map(|turn| match is_puzzle {
        // The better move would give the answer away.
        true => (format!("The win slipped away in turn {}.", turn.turn), PLAIN),
        false => (verdict::turn(turn, review), PLAIN),
    }));
    paragraphs
}

/// As many of `paragraphs` as fit whole.
fn wrapped(paragraphs: Vec<(String, Style)>, area: Rect) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for more in paragraphs.into_iter().map(|(text, style)| wrap(&text, area.width, style)) {
        if lines.len() + more.len() > area.height.into() {
            break;
        }
        lines.extend(more);
    }
    lines
}

/// One row of `number` in a font.
fn enlarge(number: i64, strip: &str) -> String {
    let glyph = |c: char| {
        let index = c.to_digit(10).unwrap_or(10) as usize;
        strip.chars().skip(3 * index).take(3).collect::<String>()
    };
    number.to_string().chars().map(glyph).collect::<Vec<_>>().join(" ")
}
