//! The player's record with a run: the rings and levels won, the best figures and the past runs.

use std::sync::Arc;

use super::{bestiary::Bestiary, help::HelpPage, replaying, scores::Scores};
use crate::{
    files::own,
    game::{Run, RunDefinition, RunSource, Rung},
    recording::{Index, Record, Recording},
    session::Store,
    text::{count, pad, printable},
    tui::{
        prelude::*,
        widgets::{Entry, Menu, Title, typeset::cut},
    },
    view::{
        numbers,
        run::{self as words, capitalised},
    },
};

const TITLE: &str = "Record";
const ABOUT: &str = "The grid has a row for each starting ring. A ● is a level that you have won \
    with that ring, an o is open, and a · is still shut. The record follows from your recordings. \
    Practice, dailies and mods don't count toward it.";
const SIDEWAYS: &[(Key, Action)] =
    &[(Key::Left, Action::Adjust(-1)), (Key::Right, Action::Adjust(1))];
const MOST_COLUMNS: u16 = 100;

pub struct RecordScreen {
    /// The runs that have a record: the Fair, and then the player's own once they have been read.
    files: Vec<Arc<RunDefinition>>,
    own: Option<Pending<Vec<Arc<RunDefinition>>>>,
    /// The place among the files of the one whose record is shown.
    shown: usize,
    /// Set once the recordings have been read.
    record: Option<Record>,
    /// The recording of each entry of the menu, the latest first.
    runs: Vec<Recording>,
    menu: Menu,
}

impl Screen for RecordScreen {
    fn keys(&self) -> Vec<Binding> {
        let word = if self.files.len() > 1 { "other runs" } else { "" };
        let rows = vec![
            bind("↑↓", "", "choose a past run", THROUGH_A_LIST),
            keys::enter("open", "see how that run went, with its replays; a click does too"),
            letter('w', "won with", "every mole and perk of the run, and which you have won with"),
            letter('t', "scores", "your top scores, and their replays"),
            bind("←→", word, "the record of another run's file", SIDEWAYS),
        ];
        keys::table(rows, "back", "close the record")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        self.files.extend(take_result(&mut self.own).into_iter().flatten());
        if let Action::Adjust(by) = action {
            let count = self.files.len().cast_signed();
            self.shown = (self.shown.cast_signed() + by).rem_euclid(count).cast_unsigned();
            self.record = None;
        }
        if let (None, Some(index)) = (&self.record, context.index().get()) {
            self.fill(index);
        }
        let (is_chosen, file) = (self.menu.update(action), &self.files[self.shown]);
        Ok(match (action, self.runs.get(self.menu.selected), &self.record) {
            (Action::Back, ..) => Transition::Close,
            (Action::Letter('t'), ..) => Transition::Open(Scores::new(file.rules_key())),
            (Action::Letter('w'), _, Some(record)) => {
                Transition::Open(Bestiary::of_run(file, &record.won_with))
            }
            (_, Some(run), _) if is_chosen => Transition::Open(replaying(run, context)?),
            _ => Transition::Stay,
        })
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: Theme) {
        let [title, page] = area.layout(&Layout::vertical([Length(Title::ROWS), Fill(1)]));
        frame.render_widget(Title { title: TITLE, subject: self.files[self.shown].name() }, title);
        let page = page.inner(Margin::new(1, 0)).centered_horizontally(Max(MOST_COLUMNS));
        let Some(record) = &self.record else {
            return frame.render_widget(Span::styled("Reading your games…", FAINT), page);
        };
        let mut lines = grid(record, page.width);
        lines.push(Line::default());
        lines.extend(self.summary(record, page.width));
        // The past runs keep a third of a small page.
        lines.truncate((page.height - page.height / 3).into());
        let rows = [Length(lines.len() as u16), Fill(1)];
        let [top, list] = page.layout(&Layout::vertical(rows).spacing(u16::from(page.height > 12)));
        frame.render_widget(Paragraph::new(lines), top);
        match self.runs.is_empty() {
            true => frame.render_widget(Span::styled("No finished runs yet.", FAINT), list),
            false => self.menu.draw_alone(frame, list),
        }
    }

    fn help(&self) -> HelpPage {
        HelpPage::about(TITLE, ABOUT)
    }
}

impl RecordScreen {
    pub fn new(fair: Arc<RunDefinition>, context: &mut Context) -> Box<Self> {
        let own = context.start(|Store { folder, catalogue }, _| {
            let games = folder.path().map_or(Vec::new(), |path| own::list(path, catalogue));
            let runs = games.into_iter().filter_map(|own| own.game.ok()?.run().cloned());
            runs.filter(|run| run.label.source != RunSource::Mod).collect()
        });
        let (runs, menu) = Default::default();
        Box::new(Self { files: vec![fair], own: Some(own), shown: 0, record: None, runs, menu })
    }

    fn fill(&mut self, index: &Index) {
        let RunDefinition { label, ladder, .. } = &*self.files[self.shown];
        let mut runs = Vec::from_iter(index.runs_of(&label.source));
        runs.reverse();
        self.menu = Menu::default();
        self.menu.entries = runs.iter().map(|(recording, run)| entry(recording, run)).collect();
        self.runs = runs.into_iter().map(|(recording, _)| recording.clone()).collect();
        self.record = Some(index.record(&label.source, ladder));
    }

    /// The best figures of all, the moles and perks that have won, and the nearest aim.
    fn summary(&self, record: &Record, columns: u16) -> Vec<Line<'static>> {
        let runs = self.runs.iter().filter_map(|recording| recording.run.as_ref());
        let encores = runs.filter(|run| run.is_in_encore());
        let encore = encores.map(|run| run.rounds_cleared() - run.rules().goals.len()).max();
        let encore = encore.map_or("none yet".into(), |rounds| count(rounds, "round"));
        let swing = record.rings.iter().map(|ring| ring.best_swing).max().unwrap_or(0);
        let best = format!("Longest encore: {encore}. Best swing: {}.", numbers::exact(swing));

        let offers = Vec::from_iter(self.files[self.shown].rules.offer_names());
        let won = offers.iter().filter(|&&name| record.won_with.contains(name));
        let won = Vec::from_iter(won.map(|name| capitalised(name)));
        let names = if won.is_empty() { String::new() } else { format!(": {}", won.join(", ")) };
        let won = format!("Won with {} of {} offers{names}.", won.len(), offers.len());
        let aim = words::aims(record).into_iter().next().map(|aim| format!("Next: {aim}"));
        [
            wrap(&best, columns, STRONG),
            cut(wrap(&printable(&won), columns, PLAIN), columns, 2, "… w shows them all"),
            wrap(&printable(&aim.unwrap_or_default()), columns, STATE),
        ]
        .concat()
    }
}

/// A row for each ring, with a mark for each level and as many of the ring's figures as fit.
fn grid(record: &Record, columns: u16) -> Vec<Line<'static>> {
    let ladder = &record.ladder;
    let name =
        |ring: usize| ladder.rings.get(ring).map_or("Ring".into(), |it| capitalised(&it.name));
    let rings = 0..ladder.ring_count();
    let name_columns = rings.clone().map(|ring| width(&name(ring))).fold(5, u16::max) + 1;
    let label = |text: &str, style| {
        Span::styled(fit(&printable(&pad(text, name_columns.into())), name_columns), style)
    };
    let levels = 1..=ladder.top_level();
    let room = columns.saturating_sub(name_columns + 2 * ladder.top_level() as u16);
    let figures = |cells: [String; 4]| {
        let mut text = String::new();
        for (cell, columns) in cells.iter().zip([7, 6, 13, 12]) {
            if text.len() + columns > room.into() {
                break;
            }
            text += &format!("{cell:>columns$}");
        }
        text
    };

    let numbers = String::from_iter(levels.clone().map(|level| format!(" {}", level % 10)));
    let titles = figures(["runs", "wins", "most rounds", "best swing"].map(String::from));
    let heading = Line::from_iter([label("Level", FAINT), Span::styled(numbers + &titles, FAINT)]);
    let row = |ring: usize| {
        let past = record.rings[ring];
        let mark = |level| match level {
            _ if level <= past.level_won => Span::styled(" ●", GOOD),
            _ if record.allows(Rung { ring, level, twist: None }) => Span::styled(" o", ACCENT),
            _ => Span::styled(" ·", FAINT),
        };
        let (swing, unit) = numbers::short(past.best_swing);
        let [runs, wins, rounds] =
            [past.runs, past.wins, past.most_rounds].map(|it| it.to_string());
        let (style, rest) = match words::to_open(record, ring) {
            Some(feat) => {
                (FAINT, Span::styled(fit(&format!("   To open it, {feat}."), room), FAINT))
            }
            None => (STRONG, figures([runs, wins, rounds, swing + unit]).into()),
        };
        let marks = levels.clone().map(mark);
        Line::from_iter([label(&name(ring), style)].into_iter().chain(marks).chain([rest]))
    };
    [heading].into_iter().chain(rings.map(row)).collect()
}

/// A past run: its ring and level, how far it got, and the kinds that it ended with.
fn entry(recording: &Recording, run: &Run) -> Entry {
    let label = words::label(&run.definition.label).map(|label| label.replacen(" ring", "", 1));
    let mut kinds = Vec::from_iter(run.moles().map(|(kind, _)| kind.to_string()));
    kinds.sort();
    kinds.dedup();
    let rounds = format!("{}/{}", run.rounds_cleared(), run.rules().goals.len());
    Entry {
        name: label.unwrap_or(run.definition.name().into()),
        about: printable(&format!("{rounds} {}", kinds.join(", "))),
        detail: recording.local_date().map(|date| date.to_string()).unwrap_or_default(),
        badge: if run.is_won() { "won".into() } else { String::new() },
        colour: None,
    }
}
