//! The cards that have room for a picture of the mole, and for words around it.

use super::{
    Card, CardSize, centre, hearts,
    sprite::{self, Sprite},
    timer,
};
use crate::{
    events::Flash,
    game::SwingMark,
    text,
    tui::{
        prelude::*,
        widgets::mark::{self, worth},
    },
};

/// The words on a card, by where they stand.
pub(super) struct Remarks {
    top: Vec<Span<'static>>,
    caption: Vec<Span<'static>>,
    pub on_rim: Option<String>,
}

impl Card<'_> {
    /// The picture for the card's size, if that size has one.
    pub(super) fn sprite(&self) -> Option<&'static Sprite> {
        let forms = match self.size {
            CardSize::Huge => &sprite::HUGE,
            CardSize::Large => &sprite::LARGE,
            CardSize::Medium => &sprite::MEDIUM,
            _ => return None,
        };
        Some(&forms[usize::from(!self.unicode)])
    }

    /// From the top: a remark, the hat, the body down to the far rim, the near rim and a caption.
    pub(super) fn render_picture(&self, sprite: &Sprite, area: Rect, buffer: &mut Buffer) {
        let rows: Vec<_> = area.rows().collect();
        let &[top, .., above_hole, far_rim, near_rim, caption] = &rows[..] else { return };
        let remarks = self.remarks(area.width);
        centre([Span::styled(sprite.rims[0], FAINT)], far_rim, buffer);
        centre([Span::styled(sprite.rims[1], FAINT)], near_rim, buffer);
        centre(self.rim(remarks.on_rim), near_rim, buffer);
        centre(remarks.caption, caption, buffer);

        let margin = (area.width - width(sprite.body[0])) / 2;
        if self.mole.is_some() {
            self.render_mole(sprite, &rows[..rows.len() - 2], !remarks.top.is_empty(), buffer);
            centre(remarks.top, top, buffer);
        } else {
            centre(self.contents(width(sprite.rims[0]) - 2), far_rim, buffer);
            centre(remarks.top, above_hole, buffer);
        }
        Line::from_iter(self.rank()).right_aligned().render(Rect { width: 3, ..far_rim }, buffer);
        let has_sparks = |flash: &&Flash| flash.spark != ' ' && !text::is_unprintable(flash.spark);
        if let Some(flash) = self.flash.filter(has_sparks) {
            for (out, y) in [(2, above_hole.y), (3, far_rim.y)] {
                for x in [area.x + margin - out, area.right() - margin + out - 1] {
                    buffer[(x, y)].set_char(flash.spark).set_style(ink(flash.colour).bold());
                }
            }
        }
    }

    /// Draws the mole that is up, with its hat and its figures. `rows` end at the far rim.
    fn render_mole(&self, sprite: &Sprite, rows: &[Rect], is_top_taken: bool, buffer: &mut Buffer) {
        let Some((mole, look)) = &self.mole else { return };
        let Some(crown) = rows.len().checked_sub(sprite.body.len()).filter(|&row| row > 0) else {
            return;
        };
        // The smallest picture has one row for a remark or the hat. Where a remark takes that row,
        // the hat is pulled down over the top of the head.
        let is_hat_low = crown == 1 && is_top_taken && !look.hat.is_empty();
        let margin = (rows[0].width - width(sprite.body[0])) / 2;
        let fur = self.fur(mole, look);
        // A body of blocks is solid, and its features are cut out of it.
        let features = if self.unicode { fur.reversed() } else { fur };
        for (row, line) in rows[crown..].iter().zip(sprite.body).skip(is_hat_low.into()) {
            for (x, symbol) in (row.x + margin..).zip(line.chars()) {
                let is_feature = !matches!(symbol, ' ' | '▄' | '█');
                let style = if is_feature { features } else { fur };
                buffer[(x, row.y)].set_char(symbol).set_style(style);
            }
        }
        let face = self.face().map(|face| face.patch_style(features));
        centre(face, rows[crown + sprite.face_row], buffer);
        let hat = Span::styled(fit(&look.hat, rows[0].width), fur.bold());
        centre([hat], rows[if is_hat_low { crown } else { crown - 1 }], buffer);
        if self.flash.is_none() && !mole.is_knocked_out {
            let beside = Rect { width: margin, ..rows[crown] };
            Line::from_iter(hearts(mole)).right_aligned().render(beside, buffer);
            timer(mole).render(Rect { x: rows[crown].right() - margin, ..beside }, buffer);
        }
    }

    /// Shares out what there is to say: first to the row over the mole, then to the caption, and
    /// whatever is left to the rim.
    pub(super) fn remarks(&self, columns: u16) -> Remarks {
        let mark = self.mark.filter(|_| !self.is_crowded());
        let mark = mark.and_then(|mark| mark::in_words(mark, columns));
        // The marks of other swings stand back behind the figures of the aimed swing.
        let mark = mark.map(|mark| if self.is_aimed { mark } else { mark.not_bold() });
        let states = self.states.iter().map(|it| Span::styled(fit(it, columns), STATE));
        // The mark goes first, since what comes last may be cut, and a cut number would be untrue.
        let mut unplaced: Vec<_> = mark.into_iter().chain(states).collect();
        if self.flash.is_some() {
            unplaced.clear();
        }
        // These two marks already say all that the swing would do to the aimed mole.
        let is_told =
            self.is_aimed && matches!(self.mark, Some(SwingMark::Wounds | SwingMark::Harmless));
        let mut happening = self.happening().filter(|_| !is_told);
        if unplaced.is_empty() {
            unplaced.extend(happening.take());
        }
        let top = take_row(Vec::new(), &mut unplaced, columns);
        let caption = self.caption(&mut unplaced, &mut happening, columns);

        unplaced.extend(happening);
        let rest = unplaced.iter().map(|span| &*span.content).collect::<Vec<_>>().join(" ");
        let room = columns.saturating_sub(width(&self.label) + 3);
        let on_rim = (!rest.is_empty()).then(|| fit(&rest, room));
        Remarks { top, caption, on_rim }
    }

    /// Whether the states of a mole that is up leave no room for a mark in words.
    fn is_crowded(&self) -> bool {
        self.states.len() > 1 && self.size == CardSize::Medium && self.mole.is_some()
    }

    /// The mole's name and worth. What is `happening` takes the place of the worth, and a remark
    /// that is still `unplaced` takes the place of the name.
    fn caption(
        &self,
        unplaced: &mut Vec<Span<'static>>,
        happening: &mut Option<Span<'static>>,
        columns: u16,
    ) -> Vec<Span<'static>> {
        let Some((mole, look)) = &self.mole else {
            unplaced.extend(happening.take());
            if unplaced.is_empty() {
                return Vec::from_iter(self.name_underground(columns));
            }
            return take_row(Vec::new(), unplaced, columns);
        };
        let name = mole.kind.to_string();
        let has_room = |_: &mut Span| unplaced.is_empty() && !self.is_crowded();
        let figure = happening.take_if(has_room).unwrap_or_else(|| match self.mark {
            Some(mark) if mark == SwingMark::Gamble || self.is_crowded() => {
                mark::points_between("", mole.points, &mark::in_signs(mark).content)
            }
            _ => worth(mole.points),
        });
        let is_bracketed = figure.content.starts_with('[');
        // The receipt goes by names, so the name of a mole that would fall matters more than `out`.
        let figure = match self.fate.filter(|fate| is_bracketed && fate.is_knockout()) {
            Some(_) if width(&name) + width(&figure.content) >= columns => {
                self.fate_within(0).unwrap_or(figure)
            }
            _ => figure,
        };
        let mut caption = take_row(vec![figure], unplaced, columns);
        let room = columns.saturating_sub(span_width(&caption) + 1);
        if width(&name) <= room || caption.len() == 1 && !is_bracketed {
            caption.insert(0, Span::styled(fit(&name, room) + " ", ink(look.colour)));
        }
        caption
    }
}

/// `row`, followed by as many remarks from the front of `unplaced` as fit in `columns`.
fn take_row<'a>(
    mut row: Vec<Span<'a>>,
    unplaced: &mut Vec<Span<'a>>,
    columns: u16,
) -> Vec<Span<'a>> {
    while let Some(next) = unplaced.first() {
        let gap = Span::raw(if row.is_empty() { "" } else { " " });
        if !row.is_empty() && span_width(&row) + 1 + width(&next.content) > columns {
            break;
        }
        row.extend([gap, unplaced.remove(0)]);
    }
    row
}
