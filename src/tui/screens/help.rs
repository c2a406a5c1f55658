//! A page to read over any other screen: its help, or the rules or the log of a game.

use crate::{
    game::{LOOK_COLUMNS, Piece, Run, limits::KIND_COLUMNS},
    text::pad,
    tui::{
        game_view::game_states,
        log::LogEntry,
        prelude::*,
        widgets::{Entry, Title, legend},
    },
    view::{Rule, looks::Looks, receipt, run, words},
};

const RULES: &str = "Swing once a turn, or wait. A knockout scores the mole's points. A mole hides \
    when its turns (●) run out, and a tough one has hit points (♥) to wear down.";
const SHUFFLE: &str = " Hidden moles change holes every turn.";
const SEATS: &str =
    " Each mole lives in its hole: a dim face is underground, and ★ is a mole's rank.";
const MARKS: &str = "Words over a hole say what a swing there would score, if that is not just the \
    mole's points, and ? is chance. [Brackets] show what each mole and perk would pay for the aimed \
    swing, and the receipt under the ring adds them up. On small moles, → is what a swing scores, × is \
    a swing that fails, n is new, p2 is a counter such as poison 2, and ! says to aim at it for more.";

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

    pub fn of_game(view @ GameView { setting, board, .. }: &GameView) -> Self {
        let game = &setting.game;
        // Where all moles are alike, or nobody ever pops up, the shuffle can't be seen.
        let is_shuffle_seen = board.kinds(&setting.kinds).len() > 1 && !setting.is_puzzle();
        let holes = match (board.has_seats, is_shuffle_seen) {
            (true, _) => SEATS,
            (false, true) => SHUFFLE,
            (false, false) => "",
        };
        let mut aim = words::setting(game, board);
        aim.extend(game.definition().and_then(words::medals).map(|medals| format!(" {medals}")));
        aim.extend(words::task(game).map(|task| format!(" {task}.")));
        let mut paragraphs = vec![format!("{aim} {RULES}{holes}"), MARKS.into()];
        let states = game_states(board);
        paragraphs.extend((!states.is_empty()).then(|| format!("Now: {}.", states.join(", "))));
        Self { title: "How to play", paragraphs, ..Self::of_rules(view) }
    }

    /// Each perk and kind of a game, with its description and its exact rule.
    fn of_rules(GameView { setting, board, looks, .. }: &GameView) -> Self {
        let perks = board.perks().iter();
        let perks = perks.map(|perk| (legend::perk_label(perk), Rule::of_perk(perk).in_full()));
        let kinds = board.kinds(&setting.kinds).into_iter().map(|summary| {
            (legend::kind_label(summary.kind, looks), words::traits_in_full(&summary, setting))
        });
        let mut terms = Vec::from_iter(perks.chain(kinds));
        let columns = terms.iter().map(|(label, _)| width(&label.content) + 2).fold(0, u16::max);
        for (label, _) in &mut terms {
            *label = legend::badge(label, columns);
        }
        let subject = setting.game.name().into();
        Self { title: "Every rule", subject, lists: vec![terms], ..Self::default() }
    }

    /// The rules of a run, and of all that is in its ring, on offer or to come.
    pub fn of_run(run: &Run, looks: &Looks) -> Self {
        let term = |piece: Piece| {
            let Entry { name, colour, .. } = legend::entry(&piece, looks);
            let style = colour.map_or(STRONG, |colour| ink(colour).bold());
            (Span::styled(pad(&name, RUN_BADGE_COLUMNS), style), run::rule_in_full(&piece))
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
    fn of_log(view: &GameView) -> Self {
        let turn = |entry: &LogEntry| {
            let receipts = entry.parts().into_iter().filter(|(_, part)| !part.receipt.is_empty());
            let receipts =
                receipts.map(|(label, part)| format!("\n{label} {}", receipt::sum(&part.receipt)));
            let text = entry.story(|part| &part.in_full) + &String::from_iter(receipts);
            (Span::styled(entry.margin(), FAINT), text)
        };
        let turns = Vec::from_iter(view.log.entries().map(turn));
        let paragraphs =
            Vec::from_iter(turns.is_empty().then(|| "Nothing has happened yet.".into()));
        let (subject, lists) = (view.setting.game.name().into(), vec![turns]);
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

/// The keys that open the other pages about a game. [`reading`] has those pages.
pub fn reading_keys(view: &GameView) -> [Binding; 2] {
    let rules = letter('e', "rules", "every mole's and perk's rule, in the game's exact words");
    // Most games have all their rules in the legend, and need the footer's room for other keys.
    let rules = if view.setting.round.is_some() { rules } else { rules.unlisted() };
    [rules, letter('l', "", "the latest turns in full")]
}

/// The page that `letter` opens, if it is one of the [`reading_keys`].
pub fn reading(letter: char, view: &GameView) -> Option<Box<dyn Screen>> {
    match letter {
        'e' => Some(Box::new(HelpPage::of_rules(view))),
        'l' => Some(Box::new(HelpPage::of_log(view))),
        _ => None,
    }
}

/// The term, and its text beside it or, in a narrow window, under it.
fn define((term, text): &Term, columns: u16) -> Vec<Line<'static>> {
    if columns >= width(&term.content) + 24 {
        return wrap_beside(term.clone(), text, columns, PLAIN);
    }
    [vec![term.clone().into()], wrap_beside("  ".into(), text, columns, PLAIN)].concat()
}
