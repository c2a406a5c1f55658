//! One hole and its mole, in five sizes.

use std::borrow::Cow;

use ratatui::{
    layout::{Position, Rect, Size},
    style::Style,
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, fit, middle, row, span_width, styled, width},
    sprite::{self, Sprite},
    theme::{BAD, FAINT, STRONG, ink},
};
use crate::{
    Colour, MoleState, MoleView,
    events::Flash,
    game::{Fate, Mark, Preview},
    text::pad,
    view::looks::{Look, USUAL_FACE},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CardSize {
    Huge,
    Large,
    Medium,
    Small,
    Tiny,
}

impl CardSize {
    pub const ALL: [Self; 5] = [Self::Huge, Self::Large, Self::Medium, Self::Small, Self::Tiny];

    pub fn cells(self) -> Size {
        match self {
            Self::Huge => Size::new(27, 9),
            Self::Large => Size::new(19, 7),
            Self::Medium => Size::new(13, 5),
            Self::Small => Size::new(11, 3),
            Self::Tiny => Size::new(9, 2),
        }
    }
}

#[derive(Default)]
pub struct Card<'a> {
    /// What is written on the rim: the hole's number.
    pub label: String,
    /// A word beside it, such as `new`.
    pub tag: Option<&'a str>,
    pub mole: Option<(&'a MoleView, Cow<'a, Look>)>,
    pub is_aimed: bool,
    /// What a swing at this mole would do.
    pub preview: Option<&'a Preview>,
    /// What the aimed swing would do to this hole.
    pub fate: Option<&'a Fate>,
    pub flash: Option<&'a Flash>,
}

impl Card<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, size: CardSize) {
        let form = usize::from(!canvas.unicode);
        match size {
            CardSize::Huge => self.draw_sprite(canvas, area, &sprite::HUGE[form]),
            CardSize::Large => self.draw_sprite(canvas, area, &sprite::LARGE[form]),
            CardSize::Medium => self.draw_sprite(canvas, area, &sprite::MEDIUM[form]),
            CardSize::Small => self.draw_small(canvas, area),
            CardSize::Tiny => self.draw_tiny(canvas, area),
        }
    }

    fn draw_sprite(&self, canvas: &mut Canvas, area: Rect, sprite: &Sprite) {
        let far_rim = sprite.body.len() as u16;
        canvas.centre(row(area, far_rim), sprite.rims[0], FAINT);
        self.draw_rim(canvas, row(area, far_rim + 1), sprite.rims[1]);
        let body = middle(area, width(sprite.body[0]), area.height);
        if let Some((mole, look)) = &self.mole {
            let fur = fur(mole, look);
            // A block body is solid, and its features are cut out of it.
            let features = if canvas.unicode { fur.reversed() } else { fur };
            for (y, line) in (area.y + 1..).zip(sprite.body) {
                for (x, symbol) in (body.x..).zip(line.chars()) {
                    let is_feature = !matches!(symbol, ' ' | '▄' | '█');
                    canvas.put(x, y, symbol, if is_feature { features } else { fur });
                }
            }
            canvas.centre(row(area, 1 + sprite.face_row), face(mole, look), features.bold());
            if self.word().is_none() {
                canvas.centre(area, &look.hat, fur.bold());
            }
            if self.flash.is_none() {
                let margin = Rect { width: body.x - area.x, ..row(area, 1) };
                canvas.line(margin, Line::from_iter(hearts(mole)).right_aligned());
                canvas.line(Rect { x: body.right(), ..margin }, timer(mole).into());
            }
            let figures = [" ".into(), worth(mole.points), self.mark(mole)];
            let name = fit(&mole.kind.to_string(), area.width.saturating_sub(span_width(&figures)));
            let mut caption = styled(name, ink(look.colour)).centered();
            caption.extend(figures);
            canvas.line(row(area, far_rim + 2), caption);
        }
        if let Some(Span { content, style }) = self.word() {
            let y = if self.mole.is_some() { 0 } else { far_rim - 1 };
            canvas.centre(row(area, y), &content, style);
        }
        let Some(flash) = self.flash else { return };
        for (out, y) in [(2, far_rim - 1), (3, far_rim)] {
            for x in [body.x - out, body.right() + out - 1] {
                canvas.put(x, area.y + y, flash.spark, ink(flash.colour).bold());
            }
        }
    }

    fn draw_small(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(Span { content, style }) = self.face() {
            canvas.centre(area, &content, style);
        }
        let rim = if canvas.unicode { "╰───────╯" } else { "\\_______/" };
        self.draw_rim(canvas, row(area, 1), rim);
        self.draw_figures(canvas, row(area, 2));
    }

    fn draw_tiny(&self, canvas: &mut Canvas, area: Rect) {
        let face = self.face().unwrap_or(Span::styled("(___)", FAINT));
        let label = if self.is_aimed { format!("►{}", self.label) } else { self.label.clone() };
        let label = Span::styled(format!("{label:>3}"), self.label_style());
        let initial = self.tag.map_or("", |tag| &tag[..1]);
        canvas.line(area, Line::from(vec![label, face, initial.into()]));
        self.draw_figures(canvas, row(area, 1));
        self.hold_cursor(canvas, area.x + 2, area.y);
    }

    fn draw_rim(&self, canvas: &mut Canvas, area: Rect, rim: &str) {
        canvas.centre(area, rim, FAINT);
        let [left, right] = match (self.is_aimed, self.tag) {
            (true, None) => ["► ", " ◄"],
            (true, Some(_)) => ["►", "◄"],
            (false, _) => [" ", " "],
        };
        let style = Style::reset().patch(self.label_style());
        let tag = self.tag.map(|tag| format!(" {tag}")).unwrap_or_default();
        let mut line = styled(format!("{left}{}", self.label), style);
        line.extend([Span::styled(tag, style.not_bold()), Span::styled(right, style)]);
        let x = area.x + area.width.saturating_sub(line.width() as u16) / 2;
        canvas.line(Rect { x, width: area.right() - x, ..area }, line);
        self.hold_cursor(canvas, x + width(left), area.y);
    }

    /// On a card too small for both, a word takes the place of the figures.
    fn draw_figures(&self, canvas: &mut Canvas, area: Rect) {
        let mut line = self.figures();
        if line.width() > usize::from(area.width) {
            line.spans.retain(|span| span.content != " ");
        }
        canvas.line(area, line.centered());
    }

    /// The same on one line, for a list.
    pub fn draw_line(&self, canvas: &mut Canvas, area: Rect) {
        let pointer = if self.is_aimed { "►" } else { " " };
        let mut line = styled(format!("{pointer}{:>3}", self.label), self.label_style());
        let Span { content, style } = self.face().unwrap_or(Span::styled("empty", FAINT));
        line.push_span(Span::styled(format!(" {} ", pad(&content, USUAL_FACE)), style));
        line.extend(self.figures());
        line.extend(self.tag.map(|tag| Span::raw(format!(" {tag}"))));
        canvas.line(area, line);
        self.hold_cursor(canvas, area.x + 3, area.y);
    }

    fn face(&self) -> Option<Span<'_>> {
        let (mole, look) = self.mole.as_ref()?;
        Some(Span::styled(face(mole, look), fur(mole, look).bold()))
    }

    fn figures(&self) -> Line<'_> {
        if let Some(word) = self.word() {
            return word.into();
        }
        let Some((mole, _)) = &self.mole else { return Line::default() };
        let mut spans = vec![worth(mole.points), self.mark(mole), " ".into(), timer(mole)];
        spans.extend(hearts(mole).into_iter().flat_map(|hearts| [" ".into(), hearts]));
        spans.into()
    }

    /// What is happening here, or would.
    fn word(&self) -> Option<Span<'_>> {
        if let Some(Flash { word, colour, .. }) = self.flash {
            return Some(Span::styled(word, ink(*colour).bold()));
        }
        let Fate { word, is_sure, is_loss, .. } = self.fate?;
        let doubt = if *is_sure { "" } else { "?" };
        Some(Span::styled(format!("[{word}{doubt}]"), if *is_loss { BAD } else { STRONG }))
    }

    /// To follow its worth: what a swing scores instead, or that it would do no harm.
    fn mark(&self, mole: &MoleView) -> Span<'static> {
        let Some(preview) = self.preview.filter(|_| !mole.is_knocked_out) else {
            return Span::default();
        };
        let mean = worth(preview.odds.mean().round() as i64);
        match Mark::of(mole, Some(preview)) {
            Mark::Harmless => Span::styled(" ×", BAD),
            Mark::HarmlessBut(_) => Span::styled(format!("×{}", mean.content), mean.style),
            Mark::Usual | Mark::Untried => Span::default(),
            Mark::Wounds | Mark::Total(_) => Span::styled(format!("→{}", mean.content), mean.style),
            Mark::Gamble => Span::styled("?", STRONG),
            Mark::Average(_) => Span::styled(format!("→{}?", mean.content), mean.style),
        }
    }

    fn label_style(&self) -> Style {
        if self.is_aimed { STRONG.reversed() } else { STRONG }
    }

    fn hold_cursor(&self, canvas: &mut Canvas, x: u16, y: u16) {
        if self.is_aimed {
            canvas.cursor = Some(Position::new(x, y));
        }
    }
}

fn face<'a>(mole: &MoleView, look: &'a Look) -> &'a str {
    match mole.state {
        MoleState::Hit if mole.is_knocked_out => "(x_x)",
        MoleState::Hit => "(>_<)",
        _ => &look.face,
    }
}

fn fur(mole: &MoleView, look: &Look) -> Style {
    if mole.is_knocked_out { FAINT } else { ink(look.colour) }
}

pub fn worth(points: i64) -> Span<'static> {
    let (sign, style) = match points {
        ..0 => ("-", BAD),
        0 => ("", STRONG),
        _ => ("+", STRONG),
    };
    let figure = match points.unsigned_abs() {
        exact @ ..100_000 => exact.to_string(),
        many @ ..10_000_000 => format!("{}k", many / 1_000),
        vast => format!("{:.0e}", vast as f64),
    };
    Span::styled(format!("{sign}{figure}"), style)
}

fn timer(mole: &MoleView) -> Span<'static> {
    Span::raw(pips('●', mole.turns_left))
}

/// Only a tough mole has them.
fn hearts(mole: &MoleView) -> Option<Span<'static>> {
    let is_tough = mole.kind.hit_points() > 1;
    is_tough.then(|| Span::styled(pips('♥', mole.hit_points), ink(Colour::Pink)))
}

/// At most three columns: `●2`, `●12`, `●++`.
fn pips(pip: char, count: u32) -> String {
    if count < 100 { format!("{pip}{count}") } else { format!("{pip}++") }
}
