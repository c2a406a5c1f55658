//! The cards that are too small for a picture. They have a face, and signs in place of words.

use super::{Card, CardSize, centre, hearts, timer};
use crate::{
    text::{self, pad},
    tui::{
        prelude::*,
        widgets::mark::{self, worth},
    },
    view::looks::USUAL_FACE,
};

impl Card<'_> {
    pub(super) fn render_compact(&self, area: Rect, buffer: &mut Buffer) {
        let rows: Vec<_> = area.rows().collect();
        match self.size {
            CardSize::Small => {
                let rim = if self.unicode { "╰───────╯" } else { "\\_______/" };
                // A mole that is underground lies within the far rim, as it does on larger cards.
                let far_rim = self.underground.as_ref().map(|_| Span::styled("╭───────╮", FAINT));
                centre(far_rim, rows[0], buffer);
                let face = self.face().or_else(|| self.contents(7));
                centre(face.into_iter().chain(self.state_sign(4)), rows[0], buffer);
                centre([Span::styled(rim, FAINT)], rows[1], buffer);
                self.rank().render(rows[1], buffer);
                centre(self.rim(None), rows[1], buffer);
                centre(self.figures(area.width), rows[2], buffer);
            }
            CardSize::Tiny => {
                let pointer = if self.is_aimed { "►" } else { "" };
                let label = format!("{:>3}", format!("{pointer}{}", self.label));
                let face = self.face().or_else(|| self.contents(USUAL_FACE as u16));
                let face = face.unwrap_or(Span::styled("(___)", FAINT));
                let initial = self.state_sign(1).or(self.tag.map(|tag| tag[..1].into()));
                let line =
                    [Span::styled(label, self.label_style()), face].into_iter().chain(initial);
                Paragraph::new(Line::from_iter(line)).render(rows[0], buffer);
                centre(self.figures(area.width), rows[1], buffer);
            }
            _ => Paragraph::new(self.list_entry(area.width)).render(area, buffer),
        }
    }

    fn list_entry(&self, columns: u16) -> Line<'_> {
        let pointer = if self.is_aimed { "►" } else { " " };
        let label = Span::styled(format!("{pointer}{:>3}", self.label), self.label_style());
        let face = self.face().or_else(|| self.contents(USUAL_FACE as u16));
        let Span { content, style } = face.unwrap_or(Span::styled("empty", FAINT));
        let face = Span::styled(format!(" {} ", pad(&content, USUAL_FACE)), style);
        let mut line = Line::from_iter([label, face]);
        line.extend(self.figures(columns).into_iter().chain(self.state_sign(5)));
        line.extend(self.rank().into_iter().flat_map(|rank| [" ".into(), rank]));
        line.extend(self.tag.map(|tag| Span::raw(format!(" {tag}"))));
        line
    }

    /// The hole's states within `columns`: `p2` for `poison 2`, or else a `!`. The player can aim
    /// at the hole to read them in full.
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

    /// The card's one line of text: what happens here, or else the mole's figures.
    fn figures(&self, columns: u16) -> Vec<Span<'static>> {
        let mark = self.mark.map(mark::in_signs);
        let (None, Some((mole, _))) = (self.happening(), &self.mole) else {
            return Vec::from_iter(self.happening().or(mark).or(self.name_underground(columns)));
        };
        let mut spans = vec![worth(mole.points), mark.unwrap_or_default(), " ".into(), timer(mole)];
        spans.extend(hearts(mole).into_iter().flat_map(|hearts| [" ".into(), hearts]));
        if span_width(&spans) > columns {
            spans.retain(|span| span.content != " ");
        }
        // A number that lost a digit at the edge would be a lie, so whole figures are left out.
        while spans.len() > 1 && span_width(&spans) > columns {
            spans.remove(if spans.len() > 2 { spans.len() - 1 } else { 0 });
        }
        spans
    }
}
