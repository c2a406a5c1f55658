//! How a game came out.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
    text::{Line, Span},
};

use super::{
    Screen,
    canvas::{Canvas, below, middle, row, wrap},
    chrome, legend,
    stage::Stage,
    theme::{ACCENT, FAINT, STRONG, ink},
};
use crate::{
    Colour,
    analysis::{Review, Unsolved},
    recording::Rank,
    text::count,
    view::words,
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
const KNOCKOUT_COLUMNS: u16 = 24;
const COACH_COLUMNS: u16 = 50;
/// From this many rows on, the score is in large figures.
const TALL: u16 = 14;
const MOST_MISTAKES: usize = 5;

pub struct ResultScreen<'a> {
    pub stage: &'a Stage,
    /// `None` while the coach is thinking.
    pub review: Option<&'a Result<Review, Unsolved>>,
}

impl ResultScreen<'_> {
    fn headline(&self, page: Rect, unicode: bool) -> Vec<Line<'static>> {
        let board = &self.stage.board;
        let (points, turns) = (count(board.points, "point"), count(board.turns_played(), "turn"));
        let mut lines = Vec::new();
        if page.height >= TALL {
            let font = if unicode { FIGURES } else { FIGURES_ASCII };
            lines.extend(font.map(|strip| Line::styled(enlarge(board.points, strip), ACCENT)));
        }
        let outcome = wrap(&format!("Game over: {points} in {turns}"), page.width);
        lines.extend(outcome.into_iter().map(|line| Line::styled(line, STRONG)));
        let rank = Rank::of(board.turns_played(), board.points);
        lines.push(match &self.stage.best {
            Some(best) if rank < best.rank => {
                let news = format!("A new best! Before: {}", best.figure);
                Line::styled(news, ink(Colour::Green).bold())
            }
            Some(best) => Line::styled(format!("Your best: {}", best.figure), FAINT),
            None => Line::default(),
        });
        lines
    }

    fn knockouts(&self) -> Vec<Line<'static>> {
        let mut kinds = self.stage.board.kinds();
        kinds.sort_by_key(|summary| std::cmp::Reverse(summary.knockouts));
        let rows = kinds.iter().map(|summary| {
            let badge = legend::badge(summary.kind, &self.stage.looks, KNOCKOUT_COLUMNS - 8);
            Line::from(vec![badge, Span::raw(format!(" {:>3}", summary.knockouts))])
        });
        [Line::styled("Knockouts", STRONG)].into_iter().chain(rows).collect()
    }

    fn coaching(&self, columns: u16) -> Vec<Line<'static>> {
        let mut paragraphs = vec![("Luck and skill".to_owned(), STRONG)];
        match self.review {
            None => paragraphs.push(("Working it out…".into(), FAINT)),
            Some(Err(reason)) => paragraphs.push((format!("No par: {reason}."), FAINT)),
            Some(Ok(review)) => {
                paragraphs.push((words::split(review), Style::new()));
                paragraphs.push(("Par is what perfect play scores on average.".into(), FAINT));
                let mistakes = review.costliest();
                if mistakes.is_empty() {
                    paragraphs
                        .push(("Every move was a best move!".into(), ink(Colour::Green).bold()));
                }
                let line = |turn| (words::verdict(turn), Style::new());
                paragraphs.extend(mistakes.into_iter().take(MOST_MISTAKES).map(line));
            }
        }
        let lines = paragraphs.into_iter().flat_map(|(text, style)| {
            wrap(&text, columns).into_iter().map(move |line| Line::styled(line, style))
        });
        lines.collect()
    }
}

/// One row of `number` in a font.
fn enlarge(number: i64, strip: &str) -> String {
    let glyph = |c: char| {
        let index = c.to_digit(10).unwrap_or(10) as usize;
        strip.chars().skip(3 * index).take(3).collect::<String>()
    };
    number.to_string().chars().map(glyph).collect::<Vec<_>>().join(" ")
}

impl Screen for ResultScreen<'_> {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let Stage { name, board, best, is_replay, .. } = self.stage;
        chrome::header(canvas, area, name, board, board.turns_played(), best.as_ref());
        chrome::rule(canvas, row(area, 1), "");
        chrome::rule(canvas, row(area, area.height - 2), &self.stage.tag());
        let hints: &[_] = if *is_replay {
            &[("←", "back"), ("q", "quit")]
        } else {
            &[("n", "new game"), ("r", "same seed again"), ("Esc", "games"), ("q", "quit")]
        };
        chrome::keys(canvas, area, hints);

        let page = Rect { height: area.height - 4, ..below(area, 2) }.inner(Margin::new(1, 0));
        let page = middle(page, KNOCKOUT_COLUMNS + COACH_COLUMNS, 16);
        let headline = self.headline(page, canvas.unicode);
        let rest = below(page, headline.len() as u16 + u16::from(page.height >= TALL));
        canvas.lines(page, headline.into_iter().map(Line::centered));
        if rest.width >= KNOCKOUT_COLUMNS + 30 {
            let right =
                Rect { x: rest.x + KNOCKOUT_COLUMNS, width: rest.width - KNOCKOUT_COLUMNS, ..rest };
            canvas.lines(rest, self.knockouts());
            canvas.lines(right, self.coaching(right.width));
        } else {
            canvas.lines(rest, [self.knockouts(), self.coaching(rest.width)].concat());
        }
    }
}
