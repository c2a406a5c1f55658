//! A rule with all the goals of a run on it: those reached, the next, and those to come.

use super::chrome::tagged_rule;
use crate::{game::Run, tui::prelude::*};

pub struct Goals<'a>(pub &'a Run);

impl Widget for Goals<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self(run) = self;
        let cleared = run.result().rounds.unwrap_or_default();
        let goal = |(index, goal): (usize, &u32)| match index {
            _ if index < cleared => Span::styled(format!(" {goal}"), GOOD),
            _ if index > cleared => Span::styled(format!(" {goal}"), FAINT),
            _ => Span::styled(format!(" [{goal}]"), if run.is_over() { BAD } else { ACCENT }),
        };
        let mut goals = Vec::from_iter(run.rules().goals.iter().enumerate().map(goal));
        let (label, tag) = ("─ Goals:", format!("seed {}", run.seed));
        // A long run shows the goals around the next.
        let room = area.width.saturating_sub(width(label) + width(&tag) + 5);
        let mut next = cleared;
        while span_width(&goals) > room {
            if next > goals.len() / 2 {
                goals.remove(0);
                next -= 1;
            } else {
                goals.pop();
            }
        }
        let label = (!goals.is_empty()).then(|| Span::styled(label, FAINT));
        let title = Line::from_iter(label.into_iter().chain(goals).chain([" ".into()]));
        tagged_rule(&tag).title(title).render(area, buffer);
    }
}
