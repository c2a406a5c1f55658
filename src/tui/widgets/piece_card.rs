//! A kind or a perk on a card of its own, with its face and its rules.

use ratatui::widgets::{Block, BorderType, Padding};

use super::{
    card::{Card, CardSize},
    legend,
    mark::worth,
    typeset::cut,
};
use crate::{
    Colour, MoleView,
    game::{LOOK_COLUMNS, Piece},
    text::printable,
    tui::prelude::*,
    view::looks::Looks,
};

/// The room of a face between its hat and the rim of its hole.
const SMALL_PICTURE: Size = Size::new(LOOK_COLUMNS as u16 + 2, 3);
/// A larger picture has to leave this many columns to the rules.
const LEAST_TEXT_COLUMNS: u16 = 30;

pub struct PieceCard<'a> {
    pub piece: &'a Piece,
    pub text: String,
    pub looks: &'a Looks,
    /// The key that chooses the card.
    pub key: Option<char>,
    /// What the card costs, or why it can't be had.
    pub price: Option<Span<'static>>,
    pub is_selected: bool,
    pub unicode: bool,
}

impl PieceCard<'_> {
    /// The card with no frame and no picture: a heading, and as much of the text as `rows` hold.
    pub fn lines(&self, columns: u16, rows: u16) -> Vec<Line<'static>> {
        let (pointer, key_style) =
            if self.is_selected { ('►', ACCENT.reversed()) } else { (' ', STRONG) };
        let key = Span::styled(format!("{pointer}{}", self.key.unwrap_or(' ')), key_style);
        let price = self.price.clone().unwrap_or_default();
        let room = columns.saturating_sub(width(&price.content) + 4);
        let label = legend::label(self.piece, self.looks);
        let name = Span::styled(format!(" {}", fit(&label.content, room)), label.style);
        let mut heading = vec![key, name];
        // The label of a perk with no face says already that it is a perk.
        let is_told = matches!(self.piece, Piece::Perk(perk) if perk.face().is_none());
        if !is_told && width(&label.content) + span_width(&self.figures()) <= room {
            heading.extend(self.figures());
        }
        let gap = columns.saturating_sub(span_width(&heading) + width(&price.content));
        heading.extend([" ".repeat(gap.into()).into(), price]);

        let mut lines = vec![Line::from(heading)];
        if !self.text.is_empty() {
            let text = wrap_beside("   ".into(), &self.text, columns, PLAIN);
            lines.extend(cut(text, columns, rows.saturating_sub(1), "… (e)"));
        }
        lines
    }

    /// The fewest rows that hold all of its text, in a card of so many `columns`.
    pub fn least_rows(&self, columns: u16) -> u16 {
        let text_columns = columns.saturating_sub(SMALL_PICTURE.width + 4);
        wrap(&self.text, text_columns, PLAIN).len().max(1) as u16 + 2
    }

    /// A kind's worth, turns and hit points, or the word `perk`.
    fn figures(&self) -> Vec<Span<'static>> {
        let Piece::Kind(kind) = self.piece else { return vec![Span::styled(" perk ", FAINT)] };
        let turns = format!(" ●{} ", kind.active_turns());
        let hearts = Span::styled(format!("♥{} ", kind.hit_points()), ink(Colour::Pink));
        let mut figures = vec![" ".into(), worth(kind.points()), turns.into()];
        figures.extend((kind.hit_points() > 1).then_some(hearts));
        figures
    }

    fn frame(&self, columns: u16) -> Block<'static> {
        let pointer = if self.is_selected { '►' } else { ' ' };
        let key = self.key.map(|key| Span::styled(format!("{pointer}{key} "), STRONG.reversed()));
        let price = self.price.iter().flat_map(|price| [" ".into(), price.clone(), " ".into()]);
        let (price, figures) = (Vec::from_iter(price), self.figures());
        let room = columns.saturating_sub(span_width(&figures) + span_width(&price) + 7);
        let name = format!(" {} ", fit(&printable(&self.piece.to_string()), room));
        let name = Span::styled(name, legend::label(self.piece, self.looks).style);
        let (border, style) = if self.is_selected {
            (BorderType::Thick, ACCENT)
        } else {
            (BorderType::Rounded, FAINT)
        };
        Block::bordered()
            .border_type(border)
            .border_style(style)
            .title_style(Style::reset())
            .title(Line::from_iter(key.into_iter().chain([name]).chain(figures)))
            .title(Line::from(price).right_aligned())
    }

    /// The largest picture that leaves room for all of the text in `area`.
    fn picture_size(&self, area: Rect) -> Option<CardSize> {
        [CardSize::Huge, CardSize::Large, CardSize::Medium].into_iter().find(|size| {
            let columns = area.width.saturating_sub(size.cells().width + 1);
            let rows = size.cells().height.max(wrap(&self.text, columns, PLAIN).len() as u16);
            columns >= LEAST_TEXT_COLUMNS && rows <= area.height
        })
    }

    fn render_picture(&self, size: Option<CardSize>, area: Rect, buffer: &mut Buffer) {
        let part = |text: &str, style| Span::styled(fit(&printable(text), area.width), style);
        let mut lines = match (self.piece, size) {
            (Piece::Perk(perk), _) => vec![part(perk.face().unwrap_or("perk"), STATE)],
            (Piece::Kind(kind), Some(size)) => {
                let (mole, look) = (MoleView::fresh(kind), self.looks.get(kind));
                let card = Card {
                    size,
                    unicode: self.unicode,
                    mole: Some((&mole, look)),
                    ..Card::default()
                };
                return card.render(area.centered_vertically(Length(size.cells().height)), buffer);
            }
            (Piece::Kind(kind), None) => {
                let look = self.looks.get(kind);
                let fur = ink(look.colour).bold();
                let rim = if self.unicode { "╰─────╯" } else { "\\_____/" };
                vec![part(&look.hat, fur), part(&look.face, fur), part(rim, FAINT)]
            }
        };
        if area.height == 1 && lines.len() > 1 {
            lines.remove(0);
        }
        let place = area.centered_vertically(Max(lines.len() as u16));
        Text::from_iter(lines).centered().render(place, buffer);
    }
}

impl Widget for &PieceCard<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let frame = self.frame(area.width).padding(Padding::right(1));
        let inner = frame.inner(area);
        frame.render(area, buffer);
        let size = self.picture_size(inner);
        let columns = size.map_or(SMALL_PICTURE, CardSize::cells).width;
        let [picture, text] =
            inner.layout(&Layout::horizontal([Length(columns), Fill(1)]).spacing(1));
        self.render_picture(size, picture, buffer);
        let lines = cut(wrap(&self.text, text.width, PLAIN), text.width, text.height, "… (e)");
        let place = text.centered_vertically(Max(lines.len() as u16));
        Paragraph::new(lines).render(place, buffer);
    }
}
