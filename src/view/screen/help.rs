//! The help of any screen: a few paragraphs, the kinds in play and the keys.

use ratatui::{
    layout::{Margin, Rect},
    text::{Line, Span},
};

use super::{
    canvas::{Canvas, below, middle, width, wrap},
    chrome::{self, KeyHint},
    game_view::GameView,
    legend,
    theme::STRONG,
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

pub struct HelpPage {
    title: &'static str,
    subject: String,
    paragraphs: Vec<String>,
    /// Each with its badge.
    kinds: Vec<(Span<'static>, String)>,
    keys: Vec<KeyHint>,
    /// The lines that are scrolled out of sight above.
    pub top: usize,
}

impl HelpPage {
    pub fn about(title: &'static str, text: &str, keys: Vec<KeyHint>) -> Self {
        Self {
            title,
            subject: String::new(),
            paragraphs: vec![text.into()],
            kinds: Vec::new(),
            keys,
            top: 0,
        }
    }

    pub fn of_game(GameView { setting, board, looks, .. }: &GameView, keys: Vec<KeyHint>) -> Self {
        let (game, kinds) = (&setting.game, board.kinds(&setting.kinds));
        // Where all are alike, or nobody ever pops up, the shuffle can't be seen.
        let shuffle = if kinds.len() > 1 && game.puzzle().is_none() { SHUFFLE } else { "" };
        let aim = [Some(words::setting(game, board)), game.definition().and_then(words::medals)]
            .into_iter()
            .flatten();
        let aim: Vec<_> = aim.chain([format!("{RULES}{shuffle}")]).collect();
        let badge =
            |kind| width(&looks.get(kind).face).max(USUAL_FACE as u16) + width(kind.name()) + 2;
        let columns = kinds.iter().map(|summary| badge(summary.kind)).fold(0, u16::max);
        let kinds = kinds
            .iter()
            .map(|each| (legend::badge(each.kind, looks, columns), words::traits(each)));
        Self {
            subject: game.name().into(),
            kinds: kinds.collect(),
            paragraphs: vec![aim.join(" "), MARKS.into()],
            ..Self::about("How to play", "", keys)
        }
    }

    /// Also keeps the scrolling within the text, and says whether there is more than fits.
    pub fn draw(&mut self, canvas: &mut Canvas, area: Rect) -> bool {
        chrome::title(canvas, area, self.title, &self.subject);
        let page = Rect { height: area.height - 3, ..below(area, 2) };
        let page = middle(page.inner(Margin::new(1, 0)), 100, page.height);
        let lines = self.lines(page.width);
        let overflow = lines.len().saturating_sub(page.height.into());
        self.top = self.top.min(overflow);
        canvas.lines(page, lines.into_iter().skip(self.top));
        overflow > 0
    }

    fn lines(&self, columns: u16) -> Vec<Line<'static>> {
        let key_columns = self.keys.iter().map(|hint| width(&hint.keys) + 2).fold(0, u16::max);
        let key = |hint: &KeyHint| {
            definition(
                Span::styled(pad(&hint.keys, key_columns.into()), STRONG),
                hint.help,
                columns,
            )
        };
        let kind =
            |(badge, traits): &(Span<'static>, String)| definition(badge.clone(), traits, columns);
        let mut parts: Vec<Vec<Line>> = vec![
            self.paragraphs.iter().flat_map(|text| wrap(text, columns)).map(Line::from).collect(),
            self.kinds.iter().flat_map(kind).collect(),
            self.keys.iter().flat_map(key).collect(),
        ];
        parts.retain(|part| !part.is_empty());
        parts.join(&Line::default())
    }
}

/// `term`, and `text` beside it or, in a narrow window, under it.
fn definition(term: Span<'static>, text: &str, columns: u16) -> Vec<Line<'static>> {
    let is_narrow = columns < width(&term.content) + 24;
    let indent = if is_narrow { 2 } else { width(&term.content) };
    let indented = |line| Line::from(vec![" ".repeat(indent.into()).into(), Span::raw(line)]);
    let mut lines: Vec<_> = wrap(text, columns - indent).into_iter().map(indented).collect();
    if is_narrow {
        lines.insert(0, term.into());
    } else {
        lines[0].spans[0] = term;
    }
    lines
}
