//! Before a run: choosing its starting ring and its level.

mod run_file;

use std::{collections::BTreeSet, iter, mem, sync::Arc};

use super::help::HelpPage;
use crate::{
    abilities::Perk,
    game::{Ladder, Run, RunDefinition, RunLevel, RunSource, Rung, Seed},
    recording::{Index, Record},
    session::PlayError,
    text::{pad, printable},
    tui::{
        prelude::*,
        widgets::{BuiltRing, Title, typeset::cut},
    },
    view::{
        Rule,
        looks::Looks,
        run::{self as words, capitalised},
    },
};
pub use run_file::RunFile;

const ABOUT: &str = "A ring is the moles that you start with. A win opens that ring's next level, \
    and each level adds one change to the changes of the levels before it. The other rings open by \
    the feats that stand beside them, and most feats add up from run to run.";
const SIDEWAYS: &[(Key, Action)] =
    &[(Key::Left, Action::Adjust(-1)), (Key::Right, Action::Adjust(1)), DIGITS];
const MOST_ROOM: Size = Size::new(130, 36);
/// The least width at which the ring's moles are drawn beside the list of rings.
const SIDE_BY_SIDE_COLUMNS: u16 = 66;

pub struct NewRun {
    file: RunFile,
    rung: Rung,
    /// The run as it would start with that ring and level.
    run: Run,
    index: Pending<Index>,
    /// Set once the recordings have been read.
    record: Option<Record>,
    /// Whether the selection may still jump to what the player can try for next.
    is_untouched: bool,
    /// Whether Enter came before it was known that the ring and the level are open.
    wants_to_play: bool,
    refusal: Option<String>,
    /// What a click can hit, as it was last drawn: a ring or a level, or with `None` the button.
    controls: Vec<(Option<Rung>, Rect)>,
}

impl Screen for NewRun {
    fn keys(&self) -> Vec<Binding> {
        let is_shut = self.is_open() == Some(false);
        let mut rows = vec![
            keys::enter(if is_shut { "" } else { "play" }, "start the run, if it is open"),
            bind("↑↓", "ring", "choose a starting ring; a click does too", THROUGH_A_LIST),
            bind("←→", "level", "choose a level; a digit or a click does too", SIDEWAYS),
            letter('e', "rules", "what each mole and perk of the ring does"),
        ];
        let practice = "play a ring or a level that is not open; such a run counts for nothing";
        rows.extend(is_shut.then(|| letter('p', "practice", practice)));
        keys::table(rows, "back", "go back")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        let (ladder, mut rung) = (self.ladder(), self.rung);
        let mut wants_to_play = action == Action::Confirm;
        match action {
            Action::Back => return Ok(Transition::Close),
            Action::Letter('e') => return Ok(Transition::Open(Box::new(self.rules()))),
            Action::Step(by) | Action::Scroll(by) => {
                rung.ring = rung.ring.saturating_add_signed(by).min(ladder.ring_count() - 1);
                rung.level = self.record.as_ref().map_or(1, |it| it.open_level(rung.ring).max(1));
            }
            Action::Adjust(by) => rung.level = rung.level.saturating_add_signed(by),
            Action::Digit(digit) => rung.level = digit.into(),
            Action::Click(position) => {
                match self.controls.iter().find(|(_, place)| place.contains(position)) {
                    Some((Some(clicked), _)) => rung = *clicked,
                    button => wants_to_play = button.is_some(),
                }
            }
            _ => {}
        }
        rung.level = rung.level.clamp(1, ladder.top_level());
        let is_idle = matches!(action, Action::Refresh | Action::Hover(_));
        self.is_untouched &= is_idle;
        wants_to_play |= mem::take(&mut self.wants_to_play) && is_idle;
        if let (None, Some(index)) = (&self.record, self.index.get()) {
            let record = index.record(&self.run.definition.label.source, self.ladder());
            rung = record.to_try().first().copied().filter(|_| self.suggests()).unwrap_or(rung);
            self.record = Some(record);
        }
        let next = self.select(rung, context).and_then(|()| match (self.is_open(), action) {
            (_, Action::Letter('p')) => self.file.play(rung, true, context).map(Some),
            (Some(true), _) if wants_to_play => self.file.play(rung, false, context).map(Some),
            (is_open, _) => {
                self.wants_to_play = wants_to_play && is_open.is_none();
                Ok(None)
            }
        });
        if !is_idle || next.is_err() {
            self.refusal = next.as_ref().err().map(ToString::to_string);
        }
        Ok(next.ok().flatten().map_or(Transition::Stay, Transition::Replace))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        let [title, page] = area.layout(&Layout::vertical([Length(Title::ROWS), Fill(1)]));
        let (name, buffer) = (self.run.definition.name(), frame.buffer_mut());
        Title { title: name, subject: "Choose a ring and a level" }.render(title, buffer);

        let page = page.centered(Max(MOST_ROOM.width), Max(MOST_ROOM.height));
        let level_rows = (self.ladder().levels.len() as u16).min(page.height / 3);
        let [top, levels] = page.layout(&Layout::vertical([Fill(1), Length(level_rows)]));
        let ring_columns = if top.width >= SIDE_BY_SIDE_COLUMNS { top.width / 2 } else { 0 };
        let [left, ring] = top.layout(&Layout::horizontal([Fill(1), Length(ring_columns)]));
        let looks = Looks::of_run(&self.run);
        let moles = BuiltRing::of(&self.run.definition, &self.run.kit().moles, &looks);
        BuiltRing { unicode, ..moles }.render(ring, buffer);

        let ring_rows = (self.ladder().rings.len() as u16).min(left.height / 2);
        let rows = [Length(ring_rows), Length(u16::from(left.height > 12)), Fill(1)];
        let [rings, _, about] = left.inner(Margin::new(1, 0)).layout(&Layout::vertical(rows));
        self.controls.clear();
        self.draw_list(self.ring_rows(), self.rung.ring, rings, buffer);
        self.draw_list(
            self.level_rows(),
            self.rung.level - 1,
            levels.inner(Margin::new(1, 0)),
            buffer,
        );
        self.controls.push((None, Rect { height: 1, ..about }));
        let paragraphs = self.about(ring.is_empty()).into_iter();
        let lines =
            paragraphs.flat_map(|(text, style)| wrap(&printable(&text), about.width, style));
        let lines = cut(lines.collect(), about.width, about.height, "… (e)");
        Paragraph::new(lines).render(about, buffer);
    }

    fn help(&self) -> HelpPage {
        HelpPage::about("Choosing a ring and a level", ABOUT)
    }
}

impl NewRun {
    /// With no `rung`, the selection starts on what the player can try for next.
    fn new(
        file: RunFile,
        rung: Option<Rung>,
        context: &mut Context,
    ) -> Result<Box<Self>, PlayError> {
        let run = before_its_start(file.open(rung.unwrap_or_default(), &context.store)?);
        Ok(Box::new(Self {
            file,
            rung: rung.unwrap_or_default(),
            run,
            index: context.index(),
            record: None,
            is_untouched: rung.is_none(),
            wants_to_play: false,
            refusal: None,
            controls: Vec::new(),
        }))
    }

    fn ladder(&self) -> &Ladder {
        self.file.file.ladder()
    }

    /// How the run goes, and the rule of each mole and perk that it starts with.
    fn rules(&self) -> HelpPage {
        let definition = &self.run.definition;
        let kinds = self.run.kit().moles.iter().map(|mole| mole.kind.as_str());
        let names = BTreeSet::from_iter(kinds.chain(self.run.perks().into_iter().map(Perk::name)));
        let pieces = names.into_iter().map(|name| definition.piece(name));
        let rules =
            pieces.map(|piece| printable(&format!("{piece}: {}.", words::rule_in_full(&piece))));
        let (briefing, rules) =
            (words::briefing(definition).replace('\n', " "), Vec::from_iter(rules));
        HelpPage::about("How to play", &format!("{briefing}\n\n{}", rules.join("\n")))
    }

    /// A mod has no record, so there is nothing to suggest for it.
    fn suggests(&self) -> bool {
        self.is_untouched && self.run.definition.label.source != RunSource::Mod
    }

    fn select(&mut self, rung: Rung, context: &Context) -> Result<(), PlayError> {
        if mem::replace(&mut self.rung, rung) != rung {
            self.run = before_its_start(self.file.open(rung, &context.store)?);
        }
        Ok(())
    }

    /// `None` while that depends on recordings that have yet to be read.
    fn is_open(&self) -> Option<bool> {
        let is_first = (self.rung == Rung::default()).then_some(true);
        is_first.or(self.record.as_ref().map(|record| record.allows(self.rung)))
    }

    /// Each ring with the highest level that it has won, or with what opens it.
    fn ring_rows(&self) -> Vec<(Rung, Line<'static>)> {
        let names = Vec::from_iter(self.ladder().rings.iter().map(|it| capitalised(&it.name)));
        let columns = names.iter().map(|name| width(name)).max().unwrap_or(0);
        let row = |(ring, name): (usize, &String)| {
            let record = self.record.as_ref();
            let (state, style) = match record.map(|it| (progress(it, ring), it.rings[ring])) {
                Some((Some(feat), _)) => (feat, FAINT),
                Some((_, past)) if past.level_won > 0 => {
                    (format!("level {} won", past.level_won), GOOD)
                }
                Some(_) => ("open".into(), PLAIN),
                None => (String::new(), PLAIN),
            };
            let name_style = if style == FAINT { FAINT } else { STRONG };
            let name = Span::styled(printable(&pad(name, columns.into())), name_style);
            let level = record.map_or(1, |record| record.open_level(ring).max(1));
            (
                Rung { ring, level, twist: None },
                Line::from_iter([name, Span::styled(format!(" {state}"), style)]),
            )
        };
        names.iter().enumerate().map(row).collect()
    }

    /// Each level with its change. The changes that the selected level has stand out.
    fn level_rows(&self) -> Vec<(Rung, Line<'static>)> {
        let levels = &self.ladder().levels;
        let columns = levels.iter().map(|level| width(&level.name) + 1).max().unwrap_or(0);
        let row = |(level, about): (usize, &RunLevel)| {
            let rung = Rung { level, ..self.rung };
            let state = match &self.record {
                Some(it) if level <= it.rings[rung.ring].level_won => Span::styled(" won  ", GOOD),
                Some(it) if !it.allows(rung) => Span::styled(" shut ", FAINT),
                _ => "      ".into(),
            };
            let style = if level <= self.rung.level { PLAIN } else { FAINT };
            let name = printable(&format!("Level {level} {}", pad(&about.name, columns.into())));
            let change = Span::styled(printable(&about.description), style);
            (rung, Line::from_iter([Span::styled(name, style.bold()), state, change]))
        };
        (1..).zip(levels).map(row).collect()
    }

    /// Draws as many of `rows` as fit, with the `selected` one among them.
    fn draw_list(
        &mut self,
        rows: Vec<(Rung, Line<'static>)>,
        selected: usize,
        area: Rect,
        buffer: &mut Buffer,
    ) {
        let first = (selected + 1).saturating_sub(area.height.into());
        for ((index, (rung, line)), place) in
            iter::zip(rows.into_iter().enumerate().skip(first), area.rows())
        {
            let pointer = if index == selected { "► " } else { "  " };
            let mut spans = Vec::from_iter(iter::once(pointer.into()).chain(line));
            if index == selected {
                spans[..2].iter_mut().for_each(|span| span.style = ACCENT.reversed());
            }
            let last = spans.pop().unwrap_or_default();
            let room = place.width.saturating_sub(span_width(&spans));
            spans.push(Span::styled(fit(&last.content, room), last.style));
            Paragraph::new(Line::from(spans)).render(place, buffer);
            self.controls.push((Some(rung), place));
        }
    }

    /// Whether the run can be started, and then all about the selected ring and level.
    fn about(&self, names_the_moles: bool) -> Vec<(String, Style)> {
        let (ladder, rung) = (self.ladder(), self.rung);
        let feat = self.record.as_ref().and_then(|record| words::to_open(record, rung.ring));
        let practice = "p plays it as practice, which counts for nothing.";
        let status = match (&self.refusal, self.is_open(), feat) {
            (Some(refusal), ..) => (refusal.clone(), BAD),
            (_, None, _) => ("Reading your games…".into(), FAINT),
            (_, Some(true), _) => {
                (format!("[Enter Play {}]", words::rung(ladder, rung)), GOOD.reversed())
            }
            (.., Some(feat)) => (format!("To open this ring, {feat}. {practice}"), ACCENT),
            _ => (format!("To open this level, win level {}. {practice}", rung.level - 1), ACCENT),
        };
        let ring = ladder.rings.get(rung.ring).map(|ring| (ring.description.clone(), PLAIN));
        let level = ladder.levels.get(rung.level - 1).filter(|_| rung.level > 1);
        let level = level.map(|it| {
            (
                format!(
                    "Level {}: {} It keeps the lower levels' changes.",
                    rung.level, it.description
                ),
                PLAIN,
            )
        });
        let moles = names_the_moles.then(|| (words::possessions(&self.run), PLAIN));
        let perk =
            |perk: &_| (format!("{perk}: {}.", Rule::of_perk(perk).plain()), STATE.not_bold());
        let perks = self.run.perks().into_iter().map(perk);
        iter::once(status).chain(ring).chain(moles).chain(level).chain(perks).collect()
    }
}

/// Any seed will do, since the seed decides nothing that this screen shows.
fn before_its_start(run: RunDefinition) -> Run {
    Run::new(Arc::new(run), Seed(0))
}

/// `beat 12 bosses: 3/12`, unless the ring is open.
fn progress(record: &Record, ring: usize) -> Option<String> {
    let feat = record.ladder.rings[ring].feat.filter(|_| !record.is_open(ring))?;
    Some(format!("{}: {}/{}", words::feat(feat), record.progress(feat), feat.needed))
}
