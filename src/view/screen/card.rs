//! One hole and its mole, in four sizes.

use ratatui::{
    layout::{Rect, Size},
    style::Style,
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, fit, middle, row, width},
    theme::{FAINT, STRONG, ink},
};
use crate::{
    Colour, MoleState,
    events::Flash,
    game::Seen,
    text::pad,
    view::looks::{Look, USUAL_FACE},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardSize {
    Large,
    Medium,
    Small,
    Tiny,
}

impl CardSize {
    pub const ALL: [Self; 4] = [Self::Large, Self::Medium, Self::Small, Self::Tiny];

    pub fn cells(self) -> Size {
        match self {
            Self::Large => Size::new(19, 7),
            Self::Medium => Size::new(13, 5),
            Self::Small => Size::new(11, 3),
            Self::Tiny => Size::new(9, 2),
        }
    }
}

/// A mole's body, under a row for its hat. The face goes on its second row. Its last row covers
/// the far rim of the hole.
struct Sprite {
    body: &'static [&'static str],
    rims: [&'static str; 2],
}

const LARGE: Sprite = Sprite {
    body: &["  ▄█████▄  ", "▄█████████▄", "███=█▼█=███", "█m███████m█"],
    rims: ["╭───────────────╮", "╰───────────────╯"],
};
const MEDIUM: Sprite = Sprite {
    body: &["▄█████▄", "███████"],
    rims: ["╭─────────╮", "╰─────────╯"],
};
const LARGE_ASCII: Sprite = Sprite {
    body: &["  .-----.  ", " /       \\ ", "|  = Y =  |", "|m_______m|"],
    rims: [" _______________ ", "\\_______________/"],
};
const MEDIUM_ASCII: Sprite =
    Sprite { body: &[" .---. ", "|     |"], rims: [" _________ ", "\\_________/"] };

pub struct Card<'a> {
    /// What is written on the rim: the hole's number.
    pub label: String,
    pub mole: Option<(&'a Seen, &'a Look)>,
    pub is_aimed: bool,
    pub flash: Option<&'a Flash>,
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, size: CardSize) {
        match (size, canvas.unicode) {
            (CardSize::Large, true) => self.draw_sprite(canvas, area, &LARGE),
            (CardSize::Large, false) => self.draw_sprite(canvas, area, &LARGE_ASCII),
            (CardSize::Medium, true) => self.draw_sprite(canvas, area, &MEDIUM),
            (CardSize::Medium, false) => self.draw_sprite(canvas, area, &MEDIUM_ASCII),
            (CardSize::Small, _) => self.draw_small(canvas, area),
            (CardSize::Tiny, _) => self.draw_tiny(canvas, area),
        }
    }

    fn draw_sprite(&self, canvas: &mut Canvas, area: Rect, sprite: &Sprite) {
        let far_rim = sprite.body.len() as u16;
        canvas.centre(row(area, far_rim), sprite.rims[0], FAINT);
        self.draw_rim(canvas, row(area, far_rim + 1), sprite.rims[1]);
        let body = middle(area, width(sprite.body[0]), area.height);
        if let Some((mole, look)) = self.mole {
            let fur = fur(mole, look);
            // A block body is solid, and its features are cut out of it.
            let features = if canvas.unicode { fur.reversed() } else { fur };
            for (y, line) in (area.y + 1..).zip(sprite.body) {
                for (x, symbol) in (body.x..).zip(line.chars()) {
                    let is_feature = !matches!(symbol, ' ' | '▄' | '█');
                    canvas.put(x, y, symbol, if is_feature { features } else { fur });
                }
            }
            canvas.centre(row(area, 2), face(mole, look), features.bold());
            if self.flash.is_none() {
                canvas.centre(area, &look.hat, fur.bold());
                let margin = Rect { width: body.x - area.x, ..row(area, 1) };
                canvas.line(margin, Line::from(hearts(mole)).right_aligned());
                canvas.line(Rect { x: body.right(), ..margin }, timer(mole).into());
            }
            let worth = worth(mole.points);
            let name = fit(&mole.kind.to_string(), area.width - 1 - width(&worth.content));
            let caption = Line::from(vec![Span::styled(name, ink(look.colour)), " ".into(), worth]);
            canvas.line(row(area, far_rim + 2), caption.centered());
        }
        if let Some(flash) = self.flash {
            let style = ink(flash.colour).bold();
            canvas.centre(
                row(area, if self.mole.is_some() { 0 } else { far_rim - 1 }),
                &flash.word,
                style,
            );
            for (out, y) in [(2, far_rim - 1), (3, far_rim)] {
                canvas.put(body.x - out, area.y + y, flash.spark, style);
                canvas.put(body.right() + out - 1, area.y + y, flash.spark, style);
            }
        }
    }

    fn draw_small(&self, canvas: &mut Canvas, area: Rect) {
        if let Some((mole, look)) = self.mole {
            canvas.centre(area, face(mole, look), fur(mole, look).bold());
        }
        let rim = if canvas.unicode { "╰───────╯" } else { "\\_______/" };
        self.draw_rim(canvas, row(area, 1), rim);
        self.draw_figures(canvas, row(area, 2));
    }

    fn draw_tiny(&self, canvas: &mut Canvas, area: Rect) {
        let face = match self.mole {
            Some((mole, look)) => Span::styled(face(mole, look), fur(mole, look).bold()),
            None => Span::styled("(___)", FAINT),
        };
        let label = if self.is_aimed { format!("►{}", self.label) } else { self.label.clone() };
        let label = Span::styled(format!("{label:>3}"), self.label_style());
        canvas.line(area, Line::from(vec![label, face]));
        self.draw_figures(canvas, row(area, 1));
    }

    fn draw_rim(&self, canvas: &mut Canvas, area: Rect, rim: &str) {
        canvas.centre(area, rim, FAINT);
        let [left, right] = if self.is_aimed { ["► ", " ◄"] } else { [" ", " "] };
        let style = Style::reset().patch(self.label_style());
        canvas.centre(area, &format!("{left}{}{right}", self.label), style);
    }

    /// On a card too small for both, a flash takes the place of the figures.
    fn draw_figures(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(flash) = self.flash {
            canvas.centre(area, &flash.word, ink(flash.colour).bold());
        } else if let Some((mole, _)) = self.mole {
            let mut line = figures(mole);
            if line.width() > usize::from(area.width) {
                line.spans.retain(|span| span.content != " ");
            }
            canvas.line(area, line.centered());
        }
    }

    fn label_style(&self) -> Style {
        if self.is_aimed { STRONG.reversed() } else { STRONG }
    }

    /// The same on one line, for a list.
    pub fn as_line(&self) -> Line<'static> {
        let mark = if self.is_aimed { "►" } else { " " };
        let mut line =
            Line::from(Span::styled(format!("{mark}{:>3}", self.label), self.label_style()));
        if let Some((mole, look)) = self.mole {
            let face = pad(face(mole, look), USUAL_FACE);
            line.push_span(Span::styled(format!(" {face}"), fur(mole, look).bold()));
        }
        line.push_span(" ");
        match (self.flash, self.mole) {
            (Some(flash), _) => {
                line.push_span(Span::styled(flash.word.clone(), ink(flash.colour).bold()))
            }
            (None, Some((mole, _))) => line.extend(figures(mole)),
            (None, None) => line.push_span(Span::styled("empty", FAINT)),
        }
        line
    }
}

fn face<'a>(mole: &Seen, look: &'a Look) -> &'a str {
    match mole.state {
        MoleState::Hit if mole.is_knocked_out => "(x_x)",
        MoleState::Hit => "(>_<)",
        _ => &look.face,
    }
}

fn fur(mole: &Seen, look: &Look) -> Style {
    if mole.is_knocked_out { FAINT } else { ink(look.colour) }
}

fn figures(mole: &Seen) -> Line<'static> {
    let mut line = Line::from(vec![worth(mole.points), " ".into(), timer(mole)]);
    if mole.kind.hit_points() > 1 {
        line.extend([" ".into(), hearts(mole)]);
    }
    line
}

pub fn worth(points: i64) -> Span<'static> {
    let (sign, style) = if points < 0 { ('-', ink(Colour::Red).bold()) } else { ('+', STRONG) };
    let figure = match points.unsigned_abs() {
        exact @ ..100_000 => exact.to_string(),
        many @ ..10_000_000 => format!("{}k", many / 1_000),
        vast => format!("{:.0e}", vast as f64),
    };
    Span::styled(format!("{sign}{figure}"), style)
}

fn timer(mole: &Seen) -> Span<'static> {
    Span::raw(pips('●', mole.turns_left))
}

fn hearts(mole: &Seen) -> Span<'static> {
    let count = if mole.kind.hit_points() > 1 { mole.hit_points } else { 0 };
    Span::styled(pips('♥', count), ink(Colour::Pink))
}

/// At most three columns: `●●`, `●12`, `●++`.
fn pips(pip: char, count: u32) -> String {
    match count {
        0..=3 => pip.to_string().repeat(count as usize),
        4..100 => format!("{pip}{count}"),
        _ => format!("{pip}++"),
    }
}
