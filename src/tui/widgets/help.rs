//! The help of any screen: a few paragraphs, the kinds in play and the keys.

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, below, middle, width, wrap, wrap_beside},
    chrome::{self, KeyHint},
    game_view::GameView,
    legend,
    theme::{PLAIN, STRONG},
};
use crate::{
    text::pad,
    view::{looks::USUAL_FACE, words},
};

const RULES: &str = "Swing once a turn, or wait. A knockout scores the mole's points. A mole hides \
    when its turns (●) run out, and a tough one has hit points (♥) to wear down.";
const SHUFFLE: &str = " Hidden moles change holes every turn.";
const MARKS: &str = "After a mole's points: → is what a swing scores instead, ? is chance, and × \
    means it would not hurt. [Brackets] show what the aim would do. n is for new.";

/// A badge or a key, and what it stands for.
type Term = (Span<'static>, String);

#[derive(Clone, Default)]
pub struct HelpPage {
    title: &'static str,
    subject: String,
    paragraphs: Vec<String>,
    kinds: Vec<Term>,
    keys: Vec<Term>,
    /// The lines that are scrolled out of sight above.
    pub top: usize,
    /// Whether it was too long for the window when it was last drawn.
    pub is_too_long: bool,
}

impl HelpPage {
    pub fn about(title: &'static str, text: &str) -> Self {
        Self { title, paragraphs: vec![text.into()], ..Self::default() }
    }

    pub fn of_game(GameView { setting, board, looks, .. }: &GameView) -> Self {
        let (game, kinds) = (&setting.game, board.kinds(&setting.kinds));
        // Where all are alike, or nobody ever pops up, the shuffle can't be seen.
        let shuffle = if kinds.len() > 1 && !setting.is_puzzle() { SHUFFLE } else { "" };
        let mut aim = words::setting(game, board);
        aim.extend(game.definition().and_then(words::medals).map(|medals| format!(" {medals}")));
        let paragraphs = vec![format!("{aim} {RULES}{shuffle}"), MARKS.into()];

        let face = |kind| width(&looks.get(kind).face).max(USUAL_FACE as u16);
        let columns = kinds.iter().map(|each| face(each.kind) + width(each.kind.name()) + 2).max();
        let badge = |kind| legend::badge(kind, looks, columns.unwrap_or(0));
        let kinds = kinds.iter().map(|each| (badge(each.kind), words::traits(each))).collect();
        let subject = game.name().into();
        Self { title: "How to play", subject, paragraphs, kinds, ..Self::default() }
    }

    pub fn with_keys(self, hints: Vec<KeyHint>) -> Self {
        let columns = hints.iter().map(|hint| width(&hint.keys) + 2).fold(0, u16::max).into();
        let key =
            |hint: KeyHint| (Span::styled(pad(&hint.keys, columns), STRONG), hint.help.into());
        Self { keys: hints.into_iter().map(key).collect(), ..self }
    }

    /// Also keeps the scrolling within the text.
    pub fn draw_page(&mut self, canvas: &mut Canvas) {
        chrome::title(canvas, self.title, &self.subject);
        let page = Rect { height: canvas.area().height - 3, ..below(canvas.area(), 2) };
        let page = middle(page.inner(Margin::new(1, 0)), 100, page.height);
        let prose = self.paragraphs.iter().flat_map(|text| wrap(text, page.width, PLAIN));
        let mut lines: Vec<_> = prose.collect();
        for terms in [&self.kinds, &self.keys].into_iter().filter(|terms| !terms.is_empty()) {
            lines.push(Line::default());
            lines.extend(terms.iter().flat_map(|term| define(term, page.width)));
        }

        let overflow = lines.len().saturating_sub(page.height.into());
        (self.top, self.is_too_long) = (self.top.min(overflow), overflow > 0);
        canvas.lines(page, lines.into_iter().skip(self.top));
    }
}

/// The term, and its text beside it or, in a narrow window, under it.
fn define((term, text): &Term, columns: u16) -> Vec<Line<'static>> {
    match columns < width(&term.content) + 24 {
        true => {
            [vec![term.clone().into()], wrap_beside("  ".into(), text, columns, PLAIN)].concat()
        }
        false => wrap_beside(term.clone(), text, columns, PLAIN),
    }
}
