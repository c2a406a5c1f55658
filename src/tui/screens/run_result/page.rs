//! Drawing the result of a run: the story or the rounds beside the ring, over what comes next.

use super::{RunResult, story};
use crate::{
    game::{PlayedRound, RunSource, Source},
    text::printable,
    tui::{
        prelude::*,
        widgets::{BuiltRing, Entry, Goals, Title, typeset::cut},
    },
    view::{numbers, run as words, verdict},
};

const MOST_ROOM: Size = Size::new(190, 48);
/// The least width for the ring beside one list, and for the ring between the story and the rounds.
const TWO_COLUMNS: u16 = 66;
const THREE_COLUMNS: u16 = 126;

pub(super) type Paragraphs = Vec<(String, Style)>;

impl RunResult {
    pub(super) fn draw_page(&mut self, frame: &mut Frame, area: Rect, unicode: bool) {
        let run = &self.run;
        let [title, page] = area.layout(&Layout::vertical([Length(Title::ROWS), Fill(1)]));
        let headline = if run.is_over() { words::headline(run) } else { "Not finished".into() };
        frame.render_widget(Title { title: run.definition.name(), subject: &headline }, title);
        if let Some(label) = words::label(&run.definition.label) {
            let style = if run.definition.label.practice { ACCENT } else { FAINT };
            let label = Span::styled(fit(&format!(" {label} "), area.width), style);
            frame.render_widget(label, Rect { y: title.y + 1, height: 1, ..title });
        }

        let page = page.centered(Max(MOST_ROOM.width), Max(MOST_ROOM.height));
        self.shows_both = page.width >= THREE_COLUMNS;
        let columns = page.width - 2;
        let wrapped = |paragraphs: Paragraphs| {
            let lines = |(text, style): (String, _)| wrap(&printable(&text), columns, style);
            Vec::from_iter(paragraphs.into_iter().flat_map(lines))
        };
        let remarks = wrapped(match self.shows_rounds {
            true => self.on_the_selected_round(),
            false => self.what_comes_next(unicode),
        });
        let perks = Vec::from_iter(self.run.perks().iter().map(ToString::to_string));
        let perks = (!perks.is_empty()).then(|| (format!("Perks: {}", perks.join(", ")), STATE));
        let perks = cut(wrapped(Vec::from_iter(perks)), columns, page.height / 10, "… (?)");
        // The rows under the goals stay the same as the figures come in, so that nothing moves.
        let remark_rows = page.height / if self.share(unicode).is_some() { 3 } else { 5 };

        let rows = [Fill(1), Length(perks.len() as u16), Length(1), Length(remark_rows)];
        let [middle, perk_rows, goals, below] = page.layout(&Layout::vertical(rows));
        let margin = Margin::new(1, 0);
        frame.render_widget(Paragraph::new(perks), perk_rows.inner(margin));
        let tag = Span::styled(format!(" seed {} ", self.run.seed), FAINT);
        frame.render_widget(&Goals { run: &self.run, tag }, goals);
        let remarks = cut(remarks, columns, remark_rows, "… a shows the rest");
        frame.render_widget(Paragraph::new(remarks), below.inner(margin));

        let (left, ring, right) = match middle.width {
            THREE_COLUMNS.. => (Fill(3), Fill(4), Fill(3)),
            TWO_COLUMNS.. => (Fill(1), Length(middle.width / 2 - 1), Length(0)),
            _ => (Fill(1), Length(0), Length(0)),
        };
        let [left, ring, right] = middle.layout(&Layout::horizontal([left, ring, right]));
        let moles = BuiltRing::of(&self.run.definition, &self.run.kit().moles, &self.looks);
        frame.render_widget(&BuiltRing { unicode, middle: self.verdict(), ..moles }, ring);
        if self.shows_both || !self.shows_rounds {
            let style_of = |source: &Source| match source {
                Source::Mole(name)
                    if let Some(entry) = self.run.definition.base.kinds.get(name) =>
                {
                    ink(self.looks.get(&entry.kind).colour)
                }
                _ => STATE.not_bold(),
            };
            let place = left.inner(margin);
            let lines = self.story.get().map(|it| story::lines(it, &style_of, place.as_size()));
            let lines = lines.unwrap_or_default();
            let place = place.centered_vertically(Max(lines.len() as u16));
            frame.render_widget(Paragraph::new(lines), place);
        }
        if self.shows_both || self.shows_rounds {
            self.draw_rounds(frame, if self.shows_both { right } else { left });
        }
    }

    fn draw_rounds(&mut self, frame: &mut Frame, area: Rect) {
        let area = area.centered_vertically(Max(self.rounds.len() as u16 + 1));
        let [heading, list] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        frame.render_widget(Span::styled("  Round and score", FAINT), heading);
        frame.render_widget(Span::styled("accuracy   ", FAINT).into_right_aligned_line(), heading);
        self.menu.draw_alone(frame, list);
    }

    /// The lines in the middle of the ring.
    fn verdict(&self) -> Vec<Line<'static>> {
        let review = &self.review.so_far;
        let outcome = match self.run.is_won() {
            _ if !self.run.is_over() => Span::default(),
            true => Span::styled("You won!", GOOD),
            false => Span::styled("You lost", BAD),
        };
        let is_whole = review.rounds.len() == self.run.played.len() && !review.rounds.is_empty();
        let accuracy = is_whole.then(|| ["accuracy".into(), review.accuracy().to_string()]);
        let accuracy = accuracy.into_iter().flatten().map(|text| Span::styled(text, STATE));
        [outcome].into_iter().chain(accuracy).map(Line::from).collect()
    }

    /// A round's score, what was bought after it, and its accuracy.
    pub(super) fn entry(&self, index: usize) -> Entry {
        let Some(played @ PlayedRound { round, result, .. }) = self.run.played.get(index) else {
            let name = format!("{}  under way", self.run.round_number());
            return Entry { name, ..Entry::default() };
        };
        let [points, goal] = [result.points, round.goal].map(|points| {
            let (figures, unit) = numbers::short(points);
            format!("{}{figures}{unit}", if points < 0 { "-" } else { "" })
        });
        let bought = Vec::from_iter(played.bought().map(|piece| format!("+{piece}")));
        let review = self.review.so_far.rounds.get(&index);
        Entry {
            name: format!("{}  {points} of {goal}", round.number),
            about: printable(&bought.join(" ")),
            badge: review.map(|review| format!("{:>3}", review.accuracy)).unwrap_or_default(),
            ..Entry::default()
        }
    }

    /// What the run has opened and what the player can do now, the most urgent first.
    pub(super) fn what_comes_next(&self, unicode: bool) -> Paragraphs {
        let (aftermath, review) = (self.aftermath(), &self.review.so_far);
        let label = &self.run.definition.label;
        let news =
            aftermath.and_then(|it| it.news()).map(|news| format!("{news} Press n to play."));
        let can_encore = self.session().is_some_and(|session| session.can_encore());
        let encore = can_encore.then(|| "Press g for an encore. Your win is safe.".into());
        let best = aftermath.and_then(|it| it.best);
        let best = best.map(|best| verdict::against_best(self.run.result(), best));
        let aim = aftermath
            .filter(|_| news.is_none() && label.twist.is_none() && label.source != RunSource::Mod);
        let aim = aim.and_then(|it| words::aims(&it.record).into_iter().next());
        let lost = self.run.played.last().filter(|last| !last.is_cleared());
        let first = [(self.notice.clone(), ACCENT), (news, GOOD), (encore, ACCENT)];
        let share = self.share(unicode).into_iter().flatten().map(|line| (Some(line), PLAIN));
        let rest = [
            (aftermath.and_then(|it| it.streak).map(verdict::streak), STRONG),
            (lost.map(|lost| words::outcome(lost) + "."), STRONG),
            (aim.map(|aim| format!("Next: {aim}")), STATE),
            (
                best.clone().map(|it| it.0 + "."),
                if best.is_some_and(|it| it.1) { GOOD } else { FAINT },
            ),
        ];
        let all = first.into_iter().chain(share).chain(rest);
        let costliest = words::costliest(&self.run, review).into_iter().map(|line| (line, PLAIN));
        let costliest = costliest.filter(|_| self.review.is_done());
        all.filter_map(|(text, style)| Some((text?, style))).chain(costliest).collect()
    }

    /// How the selected round went, and the choices after it.
    pub(super) fn on_the_selected_round(&self) -> Paragraphs {
        let Some(played) = self.run.played.get(self.menu.selected) else { return Vec::new() };
        let boss = played.round.boss.as_ref().map(|boss| format!(", against {}", boss.piece));
        let mut remarks = vec![(words::outcome(played) + &boss.unwrap_or_default(), STRONG)];
        let review = &self.review.so_far;
        if let Some(round) = review.rounds.get(&self.menu.selected) {
            let mistake = round.costliest().first().map(|turn| verdict::turn(turn, round));
            let mistake = mistake.unwrap_or(verdict::without_mistakes(round).into());
            remarks.push((format!("{}. {mistake}", verdict::accuracy(round)), PLAIN));
        }
        let choices = review.choices.iter().filter(|choice| choice.round == played.round.number);
        remarks.extend(choices.map(|it| (words::reviewed(&self.run.definition, it), PLAIN)));
        let thinking = ("The coach is going over the run…".into(), FAINT);
        remarks.extend((!self.review.is_done()).then_some(thinking));
        remarks
    }
}
