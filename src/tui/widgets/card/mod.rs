//! One hole and its mole, in sizes from a large picture to a line of a list.
//!
//! This file has what all sizes share. [`picture`] draws the sizes that have a mole's body, and
//! [`compact`] the sizes that only have room for its face.

mod compact;
mod picture;
mod sprite;

use std::borrow::Cow;

use super::mark;
use crate::{
    Colour, MoleState, MoleView,
    events::Flash,
    game::{Fate, SwingMark},
    tui::prelude::*,
    view::looks::Look,
};

/// The sizes compare by the room that they take, so `Small < Large`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum CardSize {
    ListEntry,
    Tiny,
    Small,
    #[default]
    Medium,
    Large,
    Huge,
}

impl CardSize {
    /// The sizes that a ring can be made of, largest first.
    pub const IN_A_RING: [Self; 5] =
        [Self::Huge, Self::Large, Self::Medium, Self::Small, Self::Tiny];

    pub fn cells(self) -> Size {
        match self {
            Self::Huge => Size::new(27, 10),
            Self::Large => Size::new(19, 8),
            Self::Medium => Size::new(13, 5),
            Self::Small => Size::new(11, 3),
            Self::Tiny => Size::new(9, 2),
            Self::ListEntry => Size::new(26, 1),
        }
    }
}

#[derive(Default)]
pub struct Card<'a> {
    pub size: CardSize,
    /// Whether the card may be drawn with block characters.
    pub unicode: bool,
    /// What is written on the rim, such as the hole's number.
    pub label: String,
    /// A word beside the label, such as `new`.
    pub tag: Option<&'a str>,
    /// The mole that is up.
    pub mole: Option<(&'a MoleView, Cow<'a, Look>)>,
    /// In a game with seats, the mole that is hidden in this hole.
    pub underground: Option<(&'a MoleView, Cow<'a, Look>)>,
    /// Whether nobody can pop up here for now.
    pub is_closed: bool,
    /// What else decides a move here, such as a block that is used up.
    pub states: Vec<String>,
    pub is_aimed: bool,
    /// What a swing at this hole would score.
    pub mark: Option<SwingMark>,
    /// What the aimed swing would do to this hole.
    pub fate: Option<&'a Fate>,
    /// What is happening here at this moment of the show.
    pub flash: Option<&'a Flash>,
    /// Whether the mole is lit up, because it is paying at this moment of the show.
    pub is_lit: bool,
}

impl Widget for &Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.sprite() {
            Some(sprite) => self.render_picture(sprite, area, buffer),
            None => self.render_compact(area, buffer),
        }
    }
}

impl Card<'_> {
    /// Where the label is, when the card is drawn in `area`.
    pub fn label_position(&self, area: Rect) -> Position {
        let (rim_row, on_rim) = match self.size {
            CardSize::ListEntry => return Position::new(area.x + 3, area.y),
            CardSize::Tiny => return Position::new(area.x + 2, area.y),
            CardSize::Small => (1, None),
            _ => (area.height - 2, self.remarks(area.width).on_rim),
        };
        let rim = self.rim(on_rim);
        let indent = area.width.saturating_sub(span_width(&rim)) / 2;
        Position::new(area.x + indent + width(&rim[0].content), area.y + rim_row)
    }

    /// The words on the near rim: the label, and beside it `remark` or else the tag. If the hole
    /// is aimed at, they stand between two pointers.
    fn rim(&self, remark: Option<String>) -> Vec<Span<'_>> {
        let style = Style::reset().patch(self.label_style());
        let beside = remark.or(self.tag.map(String::from));
        let [left, right] = match (self.is_aimed, &beside) {
            (false, None) if self.label.is_empty() => ["", ""],
            (true, None) => ["► ", " ◄"],
            (true, Some(_)) => ["►", "◄"],
            (false, _) => [" ", " "],
        };
        let beside = beside.map(|beside| format!(" {beside}")).unwrap_or_default();
        let [left, label, right] = [left, &self.label, right].map(|it| Span::styled(it, style));
        vec![left, label, Span::styled(beside, style.not_bold()), right]
    }

    /// The face of the mole that is up.
    fn face(&self) -> Option<Span<'static>> {
        let (mole, look) = self.mole.as_ref()?;
        let face = match mole.state {
            MoleState::Hit if mole.is_knocked_out => "(x_x)",
            MoleState::Hit => "(>_<)",
            _ => &look.face,
        };
        Some(Span::styled(fit(face, self.size.cells().width), self.fur(mole, look).bold()))
    }

    /// What fills a hole in which no mole is up: the dim face of the mole that is underground. A
    /// closed hole has a lid of `lid_columns`, with that face on it if the lid still shows.
    fn contents(&self, lid_columns: u16) -> Option<Span<'static>> {
        let face =
            self.underground.as_ref().map(|(_, look)| fit(&look.face, self.size.cells().width));
        if !self.is_closed {
            return Some(Span::styled(face?, if self.is_lit { LIT } else { FAINT }));
        }
        let face = face.filter(|face| width(face) + 2 <= lid_columns).unwrap_or_default();
        let spare = usize::from(lid_columns - width(&face));
        let [left, right] = [spare / 2, spare.div_ceil(2)].map(|columns| "▒".repeat(columns));
        Some(Span::styled(format!("{left}{face}{right}"), FAINT))
    }

    fn name_underground(&self, columns: u16) -> Option<Span<'static>> {
        let (mole, _) = self.underground.as_ref()?;
        Some(Span::styled(fit(&mole.kind.to_string(), columns), FAINT))
    }

    /// `★2` or `★3`, if the mole of this hole has been trained.
    fn rank(&self) -> Option<Span<'static>> {
        let (mole, _) = self.mole.as_ref().or(self.underground.as_ref())?;
        let style = if self.mole.is_some() { MEDAL } else { FAINT };
        (mole.rank.0 > 1).then(|| Span::styled(pips('★', mole.rank.0), style))
    }

    /// What is happening here, or in brackets what would happen with the aimed swing.
    fn happening(&self) -> Option<Span<'static>> {
        let columns = self.size.cells().width;
        if let Some(Flash { word, colour, .. }) = self.flash {
            return Some(Span::styled(fit(word, columns), ink(*colour).bold()));
        }
        self.fate_within(columns)
    }

    /// What the aimed swing would do here. Points that leave no room for their word stand alone.
    fn fate_within(&self, columns: u16) -> Option<Span<'static>> {
        let Fate { word, points, is_sure, .. } = self.fate?;
        let (figure, doubt) = (points.map(mark::worth), if *is_sure { "" } else { "?" });
        let Some(Span { content, style }) = figure else {
            return Some(Span::styled(fit(&format!("[{word}{doubt}]"), columns), STRONG));
        };
        let in_full = Some(format!("[{word} {content}{doubt}]")).filter(|it| width(it) <= columns);
        Some(Span::styled(in_full.unwrap_or(format!("[{content}{doubt}]")), style))
    }

    fn fur(&self, mole: &MoleView, look: &Look) -> Style {
        match (self.is_lit, mole.is_knocked_out) {
            (true, _) => LIT,
            (false, true) => FAINT,
            (false, false) => ink(look.colour),
        }
    }

    fn label_style(&self) -> Style {
        if self.is_aimed { STRONG.reversed() } else { STRONG }
    }
}

/// The terminal's own text colour is the one that stands out most, on black and on white.
const LIT: Style = STRONG;

fn centre<'a>(spans: impl IntoIterator<Item = Span<'a>>, row: Rect, buffer: &mut Buffer) {
    Line::from_iter(spans).centered().render(row, buffer);
}

fn timer(mole: &MoleView) -> Span<'static> {
    Span::raw(pips('●', mole.turns_left))
}

/// The hit points of `mole`, unless it never has more than one.
fn hearts(mole: &MoleView) -> Option<Span<'static>> {
    let is_tough = mole.kind.hit_points().max(mole.hit_points) > 1;
    is_tough.then(|| Span::styled(pips('♥', mole.hit_points), ink(Colour::Pink)))
}

/// A sign and a count in at most three columns: `●2`, `●12`, `●++`.
fn pips(pip: char, count: u32) -> String {
    if count < 100 { format!("{pip}{count}") } else { format!("{pip}++") }
}
