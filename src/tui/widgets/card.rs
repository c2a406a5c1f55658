//! One hole and its mole, in sizes from a large picture to a line of a list.

use std::borrow::Cow;

use super::{
    mark::{self, worth},
    sprite::{self, Sprite},
};
use crate::{
    Colour, MoleState, MoleView,
    events::Flash,
    game::{Fate, SwingMark},
    text::{self, pad},
    tui::prelude::*,
    view::looks::{Look, USUAL_FACE},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CardSize {
    Huge,
    Large,
    #[default]
    Medium,
    Small,
    Tiny,
    ListEntry,
}

impl CardSize {
    /// Those that a ring can be made of, largest first.
    pub const IN_A_RING: [Self; 5] =
        [Self::Huge, Self::Large, Self::Medium, Self::Small, Self::Tiny];

    pub fn cells(self) -> Size {
        match self {
            Self::Huge => Size::new(27, 9),
            Self::Large => Size::new(19, 7),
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
    /// Whether it may be drawn with block characters.
    pub unicode: bool,
    /// What is written on the rim, such as the hole's number.
    pub label: String,
    /// A word beside the label, such as `new`.
    pub tag: Option<&'a str>,
    pub mole: Option<(&'a MoleView, Cow<'a, Look>)>,
    /// What else decides a move here, such as a block that is used up.
    pub states: Vec<String>,
    pub is_aimed: bool,
    /// What a swing at this mole would come to.
    pub mark: Option<SwingMark>,
    /// What the aimed swing would do to this hole.
    pub fate: Option<&'a Fate>,
    /// What is happening here.
    pub flash: Option<&'a Flash>,
}

impl Widget for &Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows: Vec<_> = area.rows().collect();
        match (self.sprite(), self.size) {
            (Some(sprite), _) => self.render_picture(sprite, &rows, buffer),
            (None, CardSize::Small) => {
                let rim = if self.unicode { "╰───────╯" } else { "\\_______/" };
                centre(self.face().into_iter().chain(self.state_sign(4)), rows[0], buffer);
                centre([Span::styled(rim, FAINT)], rows[1], buffer);
                centre(self.rim(None), rows[1], buffer);
                centre(self.figures(area.width), rows[2], buffer);
            }
            (None, CardSize::Tiny) => {
                let pointer = if self.is_aimed { "►" } else { "" };
                let label = format!("{:>3}", format!("{pointer}{}", self.label));
                let face = self.face().unwrap_or(Span::styled("(___)", FAINT));
                let initial = self.state_sign(1).or(self.tag.map(|tag| tag[..1].into()));
                let line =
                    [Span::styled(label, self.label_style()), face].into_iter().chain(initial);
                Paragraph::new(Line::from_iter(line)).render(rows[0], buffer);
                centre(self.figures(area.width), rows[1], buffer);
            }
            (None, _) => Paragraph::new(self.list_entry(area.width)).render(area, buffer),
        }
    }
}

impl Card<'_> {
    /// Where its label is, when it is drawn in `area`.
    pub fn label_position(&self, area: Rect) -> Position {
        let (rim_row, on_rim) = match (self.sprite(), self.size) {
            (Some(_), _) => (area.height - 2, self.remarks(area.width).on_rim),
            (None, CardSize::Small) => (1, None),
            (None, size) => {
                return Position::new(area.x + 2 + u16::from(size != CardSize::Tiny), area.y);
            }
        };
        let rim = self.rim(on_rim);
        let indent = area.width.saturating_sub(span_width(&rim)) / 2;
        Position::new(area.x + indent + width(&rim[0].content), area.y + rim_row)
    }

    fn sprite(&self) -> Option<&'static Sprite> {
        let forms = match self.size {
            CardSize::Huge => &sprite::HUGE,
            CardSize::Large => &sprite::LARGE,
            CardSize::Medium => &sprite::MEDIUM,
            _ => return None,
        };
        Some(&forms[usize::from(!self.unicode)])
    }

    /// From the top: a hat or a remark, the body down to the far rim, the near rim and a caption.
    fn render_picture(&self, sprite: &Sprite, rows: &[Rect], buffer: &mut Buffer) {
        let &[top, .., above_hole, far_rim, near_rim, caption] = rows else { return };
        let remarks = self.remarks(top.width);
        centre([Span::styled(sprite.rims[0], FAINT)], far_rim, buffer);
        centre([Span::styled(sprite.rims[1], FAINT)], near_rim, buffer);
        centre(self.rim(remarks.on_rim), near_rim, buffer);
        centre(remarks.caption, caption, buffer);

        let margin = (top.width - width(sprite.body[0])) / 2;
        let (left, right) = (top.x + margin, top.right() - margin);
        if let Some((mole, look)) = &self.mole {
            let fur = fur(mole, look);
            // A body of blocks is solid, and its features are cut out of it.
            let features = if self.unicode { fur.reversed() } else { fur };
            for (row, line) in rows[1..].iter().zip(sprite.body) {
                for (x, symbol) in (left..).zip(line.chars()) {
                    let is_feature = !matches!(symbol, ' ' | '▄' | '█');
                    let style = if is_feature { features } else { fur };
                    buffer[(x, row.y)].set_char(symbol).set_style(style);
                }
            }
            let face = self.face().map(|face| face.patch_style(features));
            centre(face, rows[1 + sprite.face_row], buffer);
            if remarks.top.is_empty() {
                centre([Span::styled(fit(&look.hat, top.width), fur.bold())], top, buffer);
            }
            if self.flash.is_none() {
                let beside = Rect { width: margin, ..rows[1] };
                Line::from_iter(hearts(mole)).right_aligned().render(beside, buffer);
                timer(mole).render(Rect { x: right, ..beside }, buffer);
            }
        }
        centre(remarks.top, if self.mole.is_some() { top } else { above_hole }, buffer);
        if let Some(flash) = self.flash.filter(|flash| !text::is_unprintable(flash.spark)) {
            for (out, y) in [(2, above_hole.y), (3, far_rim.y)] {
                for x in [left - out, right + out - 1] {
                    buffer[(x, y)].set_char(flash.spark).set_style(ink(flash.colour).bold());
                }
            }
        }
    }

    /// Shares out what there is to say. The row over the mole's head is filled first.
    fn remarks(&self, columns: u16) -> Remarks {
        let mark = self.mark.filter(|_| !self.is_crowded()).and_then(mark::in_words);
        let states = self.states.iter().map(|it| Span::styled(fit(it, columns), STATE));
        let mut waiting: Vec<_> = states.chain(mark).collect();
        if self.flash.is_some() {
            waiting.clear();
        }
        // These marks say all that there is to the fate of the aimed mole.
        let is_told =
            self.is_aimed && matches!(self.mark, Some(SwingMark::Wounds | SwingMark::Harmless));
        let mut happening = self.happening().filter(|_| !is_told);
        if waiting.is_empty() {
            waiting.extend(happening.take());
        }
        let top = take_row(Vec::new(), &mut waiting, columns);
        let caption = self.caption(&mut waiting, &mut happening, columns);

        waiting.extend(happening);
        let rest = waiting.iter().map(|span| &*span.content).collect::<Vec<_>>().join(" ");
        let room = columns.saturating_sub(width(&self.label) + 3);
        let on_rim = (!rest.is_empty()).then(|| fit(&rest, room));
        Remarks { top, caption, on_rim }
    }

    /// Whether its states leave no room for a mark in words.
    fn is_crowded(&self) -> bool {
        self.states.len() > 1 && self.size == CardSize::Medium
    }

    /// The mole's name and worth. The `waiting` remarks may push out the name, and what is
    /// `happening` stands in for the worth if it fits.
    fn caption(
        &self,
        waiting: &mut Vec<Span<'static>>,
        happening: &mut Option<Span<'static>>,
        columns: u16,
    ) -> Vec<Span<'static>> {
        let Some((mole, look)) = &self.mole else { return take_row(Vec::new(), waiting, columns) };
        let name = mole.kind.to_string();
        let fits = |word: &mut Span| {
            waiting.is_empty()
                && !self.is_crowded()
                && width(&name) + width(&word.content) < columns
        };
        let figure = happening.take_if(fits).unwrap_or_else(|| match self.mark {
            Some(mark) if mark == SwingMark::Gamble || self.is_crowded() => {
                mark::points_between("", mole.points, &mark::in_signs(mark).content)
            }
            _ => worth(mole.points),
        });
        let mut caption = take_row(vec![figure], waiting, columns);
        let room = columns.saturating_sub(span_width(&caption) + 1);
        if caption.len() == 1 || width(&name) <= room {
            caption.insert(0, Span::styled(fit(&name, room) + " ", ink(look.colour)));
        }
        caption
    }

    /// The label between the pointers of the aim, and beside it a remark or else the tag.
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

    fn list_entry(&self, columns: u16) -> Line<'_> {
        let pointer = if self.is_aimed { "►" } else { " " };
        let label = Span::styled(format!("{pointer}{:>3}", self.label), self.label_style());
        let Span { content, style } = self.face().unwrap_or(Span::styled("empty", FAINT));
        let face = Span::styled(format!(" {} ", pad(&content, USUAL_FACE)), style);
        let mut line = Line::from_iter([label, face]);
        line.extend(self.figures(columns).into_iter().chain(self.state_sign(5)));
        line.extend(self.tag.map(|tag| Span::raw(format!(" {tag}"))));
        line
    }

    fn face(&self) -> Option<Span<'static>> {
        let (mole, look) = self.mole.as_ref()?;
        let face = match mole.state {
            MoleState::Hit if mole.is_knocked_out => "(x_x)",
            MoleState::Hit => "(>_<)",
            _ => &look.face,
        };
        Some(Span::styled(fit(face, self.size.cells().width), fur(mole, look).bold()))
    }

    /// Its state within `columns`: `p2` for `poison 2`, or else a `!`. Aiming at it tells it all.
    fn state_sign(&self, columns: u16) -> Option<Span<'static>> {
        let short = match &self.states[..] {
            [] => return None,
            [only]
                if let Some((name, number)) = only.split_once(' ')
                    && number.parse::<i64>().is_ok() =>
            {
                format!(" {}{number}", text::clip(name, 1))
            }
            _ => "!".into(),
        };
        Some(Span::styled(if width(&short) <= columns { short } else { "!".into() }, STATE))
    }

    /// The one line of a card without a picture: what happens here, or else the mole's figures.
    fn figures(&self, columns: u16) -> Vec<Span<'static>> {
        let (None, Some((mole, _))) = (self.happening(), &self.mole) else {
            return Vec::from_iter(self.happening());
        };
        let mut spans = vec![
            worth(mole.points),
            self.mark.map(mark::in_signs).unwrap_or_default(),
            " ".into(),
            timer(mole),
        ];
        spans.extend(hearts(mole).into_iter().flat_map(|hearts| [" ".into(), hearts]));
        if span_width(&spans) > columns {
            spans.retain(|span| span.content != " ");
        }
        spans
    }

    /// What is happening here, or would with the aimed swing.
    fn happening(&self) -> Option<Span<'static>> {
        let columns = self.size.cells().width;
        if let Some(Flash { word, colour, .. }) = self.flash {
            return Some(Span::styled(fit(word, columns), ink(*colour).bold()));
        }
        let Fate { word, is_sure, is_loss, .. } = self.fate?;
        let text = format!("[{word}{}]", if *is_sure { "" } else { "?" });
        Some(Span::styled(fit(&text, columns), if *is_loss { BAD } else { STRONG }))
    }

    fn label_style(&self) -> Style {
        if self.is_aimed { STRONG.reversed() } else { STRONG }
    }
}

/// The words on a card with a picture.
struct Remarks {
    top: Vec<Span<'static>>,
    caption: Vec<Span<'static>>,
    on_rim: Option<String>,
}

/// `row`, followed by as many of the first of `waiting` as fit in `columns`.
fn take_row<'a>(
    mut row: Vec<Span<'a>>,
    waiting: &mut Vec<Span<'a>>,
    columns: u16,
) -> Vec<Span<'a>> {
    while let Some(next) = waiting.first() {
        let gap = Span::raw(if row.is_empty() { "" } else { " " });
        if !row.is_empty() && span_width(&row) + 1 + width(&next.content) > columns {
            break;
        }
        row.extend([gap, waiting.remove(0)]);
    }
    row
}

fn centre<'a>(spans: impl IntoIterator<Item = Span<'a>>, row: Rect, buffer: &mut Buffer) {
    Line::from_iter(spans).centered().render(row, buffer);
}

fn fur(mole: &MoleView, look: &Look) -> Style {
    if mole.is_knocked_out { FAINT } else { ink(look.colour) }
}

fn timer(mole: &MoleView) -> Span<'static> {
    Span::raw(pips('●', mole.turns_left))
}

/// Its hit points, unless a single one is all that it ever has.
fn hearts(mole: &MoleView) -> Option<Span<'static>> {
    let is_tough = mole.kind.hit_points().max(mole.hit_points) > 1;
    is_tough.then(|| Span::styled(pips('♥', mole.hit_points), ink(Colour::Pink)))
}

/// At most three columns: `●2`, `●12`, `●++`.
fn pips(pip: char, count: u32) -> String {
    if count < 100 { format!("{pip}{count}") } else { format!("{pip}++") }
}
