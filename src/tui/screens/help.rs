//! A page to read over any other screen: its help, or the log of a game.

use crate::{
    game::{LOOK_COLUMNS, Piece, Run, limits::KIND_COLUMNS},
    text::{pad, printable},
    tui::{
        game_view::game_states,
        prelude::*,
        widgets::{Entry, Title, legend},
    },
    view::{
        looks::{Looks, USUAL_FACE},
        run, words,
    },
};

const RULES: &str = "Swing once a turn, or wait. A knockout scores the mole's points. A mole hides \
    when its turns (●) run out, and a tough one has hit points (♥) to wear down.";
const SHUFFLE: &str = " Hidden moles change holes every turn.";
const MARKS: &str = "Words over a mole say what a swing at it comes to, if that is not just its \
    points, and ? is chance. [Brackets] show what the aim would do. On small moles, → is what a swing \
    scores, × is no harm, n is new, p2 is a counter such as poison 2, and ! says to aim at it for more.";

/// A face and the longest name, with a gap after each.
const RUN_BADGE_COLUMNS: usize = LOOK_COLUMNS + KIND_COLUMNS + 2;

/// A badge or a key, and what it stands for.
type Term = (Span<'static>, String);

#[derive(Clone, Default)]
pub struct HelpPage {
    title: &'static str,
    subject: String,
    paragraphs: Vec<String>,
    /// Lists of terms, with a blank line between two.
    lists: Vec<Vec<Term>>,
    /// The lines that are scrolled out of sight above.
    top: usize,
    /// Whether it was too long for the window when it was last drawn.
    is_too_long: bool,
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
        aim.extend(words::task(game).map(|task| format!(" {task}.")));
        let mut paragraphs = vec![format!("{aim} {RULES}{shuffle}"), MARKS.into()];
        let states = game_states(board);
        paragraphs.extend((!states.is_empty()).then(|| format!("Now: {}.", states.join(", "))));

        let face = |kind| width(&looks.get(kind).face).max(USUAL_FACE as u16);
        let kind_columns = kinds.iter().map(|each| face(each.kind) + width(each.kind.name()));
        let perk_columns = board.perks().iter().map(|perk| USUAL_FACE as u16 + width(perk.name()));
        let columns = kind_columns.chain(perk_columns).max().unwrap_or(0) + 2;
        let perks = board.perks().iter().map(|perk| {
            let parts = perk.description().map(String::from).into_iter().chain(perk.rules());
            (legend::perk_badge(perk, columns), printable(&parts.collect::<Vec<_>>().join("; ")))
        });
        let kinds = kinds
            .iter()
            .map(|each| (legend::badge(each.kind, looks, columns), words::traits(each)));
        let (subject, lists) = (game.name().into(), vec![perks.chain(kinds).collect()]);
        Self { title: "How to play", subject, paragraphs, lists, ..Self::default() }
    }

    /// The rules of a run, and of all that is in its ring, on offer or to come.
    pub fn of_run(run: &Run, looks: &Looks) -> Self {
        let term = |piece: Piece| {
            let Entry { name, colour, .. } = legend::entry(&piece, looks);
            let style = colour.map_or(STRONG, |colour| ink(colour).bold());
            (Span::styled(pad(&name, RUN_BADGE_COLUMNS), style), run::rule(&piece))
        };
        let kinds =
            std::collections::BTreeSet::from_iter(run.kit().moles.iter().map(|mole| &mole.kind));
        let ring = kinds.into_iter().map(|kind| run.definition.piece(kind));
        let own = ring.chain(run.perks().into_iter().cloned().map(Piece::Perk));
        let offers = run.stock().iter().map(|offer| run.definition.piece(&offer.name));
        let others = offers.chain(run.boss_to_come().map(|boss| boss.piece));
        Self {
            title: "How to play",
            subject: run.definition.name().into(),
            paragraphs: vec![run::briefing(&run.definition).replace('\n', " ")],
            lists: vec![others.map(term).collect(), own.map(term).collect()],
            ..Self::default()
        }
    }

    /// The latest turns in full, scrolled to the end.
    pub fn of_log(view: &GameView) -> Self {
        let turn = |(turn, text): &(u64, String)| {
            (Span::styled(format!("{turn:>2}  "), FAINT), text.clone())
        };
        let (subject, lists) =
            (view.setting.game.name().into(), vec![view.log.iter().map(turn).collect()]);
        let paragraphs =
            Vec::from_iter(view.log.is_empty().then(|| "Nothing has happened yet.".into()));
        Self {
            title: "The latest turns",
            subject,
            paragraphs,
            lists,
            top: usize::MAX,
            is_too_long: false,
        }
    }

    pub fn with_keys(mut self, keys: &[Binding]) -> Self {
        let columns = keys.iter().map(|row| width(&row.label) + 2).fold(0, u16::max).into();
        let term =
            |row: &Binding| (Span::styled(pad(&row.label, columns), STRONG), row.help.into());
        self.lists.push(keys.iter().map(term).collect());
        self
    }

    fn lines(&self, columns: u16) -> Vec<Line<'static>> {
        let prose = self.paragraphs.iter().flat_map(|text| wrap(text, columns, PLAIN)).collect();
        let list =
            |terms: &Vec<Term>| terms.iter().flat_map(|term| define(term, columns)).collect();
        let parts = [prose].into_iter().chain(self.lists.iter().map(list));
        parts.filter(|lines: &Vec<_>| !lines.is_empty()).collect::<Vec<_>>().join(&Line::default())
    }
}

impl Screen for HelpPage {
    fn keys(&self) -> Vec<Binding> {
        let sideways = [(Key::Left, Action::Step(-1)), (Key::Right, Action::Step(1))];
        let word = if self.is_too_long { "more" } else { "" };
        let scrolling = bind("↑↓", word, "", &[THROUGH_A_LIST, &sideways].concat());
        let mut table = keys::table(vec![scrolling], "back", "");
        table.retain(|row| row.label != "?");
        table
    }

    /// Any key that does not scroll closes it.
    fn update(&mut self, action: Action, _: &mut Context) -> Next {
        match action {
            Action::Step(by) | Action::Scroll(by) => self.top = self.top.saturating_add_signed(by),
            Action::Hover(_) | Action::Tick | Action::Refresh => {}
            _ => return Ok(Transition::Close),
        }
        Ok(Transition::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: Theme) {
        let [title, page] = area.layout(&Layout::vertical([Length(Title::ROWS), Fill(1)]));
        frame.render_widget(Title { title: self.title, subject: &self.subject }, title);
        let page = page.inner(Margin::new(1, 0)).centered_horizontally(Max(100));
        let mut lines = self.lines(page.width);
        let overflow = lines.len().saturating_sub(page.height.into());
        (self.top, self.is_too_long) = (self.top.min(overflow), overflow > 0);
        frame.render_widget(Paragraph::new(lines.split_off(self.top)), page);
    }

    fn help(&self) -> HelpPage {
        self.clone()
    }
}

/// The term, and its text beside it or, in a narrow window, under it.
fn define((term, text): &Term, columns: u16) -> Vec<Line<'static>> {
    if columns >= width(&term.content) + 24 {
        return wrap_beside(term.clone(), text, columns, PLAIN);
    }
    [vec![term.clone().into()], wrap_beside("  ".into(), text, columns, PLAIN)].concat()
}
