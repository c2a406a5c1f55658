//! A rule with the goals of a run on it: those reached, the next, and those to come.

use ratatui::widgets::Clear;

use super::chrome::rule;
use crate::{game::Run, tui::prelude::*, view::numbers};

const LABEL: &str = "─ Goals:";
/// An encore has no last goal, so this many are shown beyond the next one.
const ENCORE_GOALS_AHEAD: usize = 2;

pub struct Goals<'a> {
    pub run: &'a Run,
    /// What stands at the right end of the rule.
    pub tag: Span<'static>,
}

impl Goals<'_> {
    /// Where the tag is, when the rule is drawn in `area`.
    pub fn tag_place(&self, area: Rect) -> Rect {
        let columns = width(&self.tag.content).min(area.width / 2);
        Rect { x: area.right().saturating_sub(columns + 1), width: columns, ..area }
    }
}

impl Widget for &Goals<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (run, rules, tag_place) = (self.run, self.run.rules(), self.tag_place(area));
        let (first, mut next) = (*rules.rounds().start(), run.rounds_cleared());
        let ahead = if run.is_over() { 0 } else { ENCORE_GOALS_AHEAD };
        let last = if run.is_in_encore() { first + next + ahead } else { *rules.rounds().end() };
        let span = |(index, goal): (usize, i64)| {
            let (figures, unit) = numbers::short(goal);
            let style = if run.is_over() { BAD } else { ACCENT };
            match index {
                _ if index < next => Span::styled(format!(" {figures}{unit}"), GOOD),
                _ if index > next => Span::styled(format!(" {figures}{unit}"), FAINT),
                _ => Span::styled(format!(" [{figures}{unit}]"), style),
            }
        };
        let goals = (first..=last).map_while(|round| rules.goal(round));
        let mut goals = Vec::from_iter(goals.enumerate().map(span));
        // A long run shows the goals around the next one.
        let room = (tag_place.x - area.x).saturating_sub(1);
        while goals.len() > 1 && width(LABEL) + span_width(&goals) > room {
            if next >= goals.len() / 2 {
                goals.remove(0);
                next -= 1;
            } else {
                goals.pop();
            }
        }
        let has_room = width(LABEL) + span_width(&goals) <= room;
        let label = Span::styled(if has_room { LABEL } else { "─" }, FAINT);
        let title = Line::from_iter([label].into_iter().chain(goals).chain([" ".into()]));
        rule().title(title).render(area, buffer);
        let tag = Span::styled(fit(&self.tag.content, tag_place.width), self.tag.style);
        Clear.render(tag_place, buffer);
        tag.render(tag_place, buffer);
    }
}
