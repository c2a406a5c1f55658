//! How a run went: the ring that was built, and each round, which opens its replay.

use super::{help::HelpPage, playing, replay::Replay};
use crate::{
    coach::RunReview,
    game::{PlayedRound, Run},
    recording::{Origin, Recording},
    session::{History, PlayError, Played, Session},
    text::printable,
    tui::{
        prelude::*,
        widgets::{BuiltRing, Entry, Goals, Menu, Title, large_number, typeset::wrap_whole},
    },
    view::{looks::Looks, run as words, verdict},
};

const MOST_ROOM: Size = Size::new(170, 48);
/// The least that the list of rounds takes, and that the ring beside it does.
const LIST_COLUMNS: u16 = 46;
const RING_COLUMNS: u16 = 33;

pub struct RunResult {
    run: Run,
    looks: Looks,
    /// One for each entry of the menu.
    rounds: Vec<Played>,
    menu: Menu,
    review: Pending<Option<RunReview>>,
    /// Set if the run has just been played here.
    live: Option<(Session, Pending<History>)>,
    notice: Option<String>,
}

impl Screen for RunResult {
    fn keys(&self) -> Vec<Binding> {
        let open = [(Key::Char('m'), Action::Confirm), (Key::Enter, Action::Confirm)];
        // After a live run, Enter may be meant as one more swing.
        let open = if self.live.is_some() { &open[..1] } else { &open };
        let mut rows = vec![
            bind("↑↓", "round", "choose a round", THROUGH_A_LIST),
            bind("m", "replay", "go over that round, and try any turn again", open),
        ];
        if self.live.is_none() {
            return keys::table(rows, "back", "close the replay");
        }
        rows.push(letter('n', "new run", "play the same run with new luck"));
        rows.push(letter('r', "same seed", "play it again with the same luck"));
        keys::table(rows, "games", "back to the list of games")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        self.menu.entries = (0..self.rounds.len()).map(|index| self.entry(index)).collect();
        if self.menu.update(action) {
            let round = &self.rounds[self.menu.selected];
            return Ok(Transition::Open(Replay::at_a_mistake(round, context)?));
        }
        let Some((last, _)) = self.live.as_mut().filter(|_| action != Action::Back) else {
            return Ok(if action == Action::Back { Transition::Close } else { Transition::Stay });
        };
        self.notice = last.recorder.take_warning().or(self.notice.take());
        let origin = match action {
            Action::Letter('n') => Origin::new(None),
            Action::Letter('r') => last.played.setting.origin.repeated(),
            _ => return Ok(Transition::Stay),
        };
        match last.another(origin, context.destination()) {
            // The run's file has been edited, and has a fault now.
            Err(PlayError::Refused(fault)) => self.notice = Some(fault),
            session => return Ok(Transition::Replace(playing(session?, context)?)),
        }
        Ok(Transition::Stay)
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        let run = &self.run;
        let [title, page] = area.layout(&Layout::vertical([Length(Title::ROWS), Fill(1)]));
        let headline = if run.is_over() { words::headline(run) } else { "Not finished".into() };
        frame.render_widget(Title { title: run.definition.name(), subject: &headline }, title);

        let page = page.centered(Max(MOST_ROOM.width), Max(MOST_ROOM.height));
        let rows = [Fill(1), Length(1), Length((page.height / 4).min(5))];
        let [middle, goals, below] = page.layout(&Layout::vertical(rows));
        frame.render_widget(Goals(run), goals);
        let below = below.inner(Margin::new(1, 0));
        frame.render_widget(Paragraph::new(wrap_whole(self.remarks(), below)), below);

        let ring_columns = match middle.width.saturating_sub(LIST_COLUMNS) {
            ..RING_COLUMNS => 0,
            spare => (spare * 7 / 8).max(RING_COLUMNS),
        };
        let [left, ring] = middle.layout(&Layout::horizontal([Fill(1), Length(ring_columns)]));
        frame.render_widget(&BuiltRing { run, looks: &self.looks, leaving: None, unicode }, ring);

        let figures = self.figures(unicode);
        let has_figures = left.height >= 12 && usize::from(left.width) >= figures.width();
        let rows = [if has_figures { 5 } else { 0 }, self.rounds.len() as u16];
        let layout = Layout::vertical([Length(rows[0]), Max(rows[1])]).flex(layout::Flex::Center);
        let [top, list] = left.layout(&layout);
        frame.render_widget(figures.centered(), top);
        self.menu.draw_alone(frame, Rect { x: list.x + 1, width: list.width - 1, ..list });
    }

    fn help(&self) -> HelpPage {
        HelpPage::of_run(&self.run, &self.looks)
    }

    fn session(&self) -> Option<&Session> {
        self.live.as_ref().map(|(session, _)| session)
    }
}

impl RunResult {
    /// The run of `session` is over.
    pub fn after(session: Session, context: &mut Context) -> Result<Box<Self>, PlayError> {
        let (run, setting) = (session.run().expect("it is a run"), session.played.setting.clone());
        let mut screen = Self::new(run, Played::rounds_of(run, setting.origin)?, context);
        let history = context.start(move |store, is_wanted| store.history(&setting, is_wanted));
        screen.live = Some((session, history));
        Ok(screen)
    }

    pub fn of(
        recording: &Recording,
        run: &Run,
        context: &mut Context,
    ) -> Result<Box<Self>, PlayError> {
        let mut rounds = Played::rounds_of(run, recording.origin)?;
        if run.latest_round().0.number > rounds.len() {
            rounds.push(Played::of_recording(recording)?);
        }
        Ok(Self::new(run, rounds, context))
    }

    fn new(run: &Run, rounds: Vec<Played>, context: &mut Context) -> Box<Self> {
        let (to_review, mut menu) = (run.clone(), Menu::default());
        menu.selected = rounds.len() - 1;
        Box::new(Self {
            run: run.clone(),
            looks: Looks::of(run.definition.base.kinds_in_play()),
            rounds,
            menu,
            review: context
                .start(move |_, is_wanted| RunReview::of(&to_review, is_wanted, || ()).ok()),
            live: None,
            notice: None,
        })
    }

    fn review(&self) -> Option<&RunReview> {
        self.review.get()?.as_ref()
    }

    /// The round's score, what was taken after it, and its accuracy.
    fn entry(&self, index: usize) -> Entry {
        let number = index + 1;
        let Some(played @ PlayedRound { round, result, .. }) = self.run.played.get(index) else {
            return Entry { name: format!("{number}  under way"), ..Entry::default() };
        };
        let accuracy = self.review().map(|review| review.rounds[&index].accuracy);
        Entry {
            name: format!("{number}  {} of {}", result.points, round.goal),
            about: played
                .bought()
                .next()
                .map(|it| printable(&format!("+ {it}")))
                .unwrap_or_default(),
            badge: accuracy.map(|accuracy| format!("{accuracy:>3}")).unwrap_or_default(),
            ..Entry::default()
        }
    }

    /// The rounds cleared and the accuracy in large figures, over how that compares with other runs.
    fn figures(&self, unicode: bool) -> Text<'static> {
        let result = self.run.result();
        let of_all = format!("of {} rounds  ", self.run.rules().goals.len());
        let cleared =
            large_number::rows(result.rounds.unwrap_or_default() as i64, &of_all, unicode);
        let accuracy =
            self.review().map(|it| large_number::rows(it.accuracy().into(), "accuracy", unicode));
        let style = if result.won == Some(true) { GOOD } else { ACCENT };
        let row = |(rounds, accuracy)| {
            Line::from_iter([Span::styled(rounds, style), Span::styled(accuracy, STATE)])
        };
        let mut text =
            Text::from_iter(cleared.into_iter().zip(accuracy.unwrap_or_default()).map(row));

        let best = self.live.as_ref().and_then(|(session, history)| history.get()?.best(session));
        let (comparison, is_better) =
            best.map(|best| verdict::against_best(result, best)).unwrap_or_default();
        text.push_line(Span::styled(comparison, if is_better { GOOD } else { FAINT }));
        text
    }

    /// On the selected round, and the choice after it.
    fn remarks(&self) -> Vec<(String, Style)> {
        let mut remarks = Vec::from_iter(self.notice.clone().map(|notice| (notice, ACCENT)));
        let Some(played) = self.run.played.get(self.menu.selected) else { return remarks };
        let boss = played.round.boss.as_ref().map(|boss| format!(", against {}", boss.piece));
        remarks.push((words::outcome(played) + &boss.unwrap_or_default(), STRONG));
        let Some(review) = self.review() else {
            let is_thinking = self.review.get().is_none();
            remarks.extend(is_thinking.then(|| ("The coach is going over the run…".into(), FAINT)));
            return remarks;
        };
        let round = &review.rounds[&self.menu.selected];
        let mistake = round.costliest().first().map(|turn| verdict::turn(turn, round));
        remarks.push((mistake.unwrap_or(verdict::without_mistakes(round).into()), PLAIN));
        let choices = review.choices.iter().filter(|choice| choice.round == played.round.number);
        remarks
            .extend(choices.map(|choice| (words::reviewed(&self.run.definition, choice), PLAIN)));
        remarks
    }
}
