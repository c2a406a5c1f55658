//! The coach's rough score for the ring as it is, and as a pending action would leave it.

use crate::{
    coach::RoughScore,
    game::{Run, RunAction},
    tui::prelude::*,
    view::numbers,
};

#[derive(Default)]
pub struct Outlook {
    now: Option<Pending<Option<RoughScore>>>,
    after: Option<(RunAction, Pending<Option<RoughScore>>)>,
}

impl Outlook {
    /// Has the scores that are missing worked out in the background.
    pub fn catch_up(&mut self, run: &Run, pending: Option<RunAction>, context: &mut Context) {
        let mut start = |action: Option<RunAction>| {
            let mut run = run.clone();
            context.start(move |_, is_wanted| {
                action.map_or(Ok(()), |action| run.apply(action)).ok().filter(|()| is_wanted())?;
                RoughScore::of(&run).ok()
            })
        };
        // The score is there to compare seatings, so a shuffled ring gets none.
        if run.definition.has_seats() {
            self.now.get_or_insert_with(|| start(None));
        }
        let changes_the_ring =
            |action: &RunAction| !matches!(action, RunAction::Reroll | RunAction::GoOn);
        let pending = pending.filter(changes_the_ring).filter(|_| self.now.is_some());
        if pending != self.after.as_ref().map(|(action, _)| *action) {
            self.after = pending.map(|action| (action, start(Some(action))));
        }
    }

    /// The next goal over the scores, in short lines for the middle of the ring.
    pub fn lines(&self, run: &Run) -> Vec<Line<'static>> {
        let points = |score: &Pending<Option<RoughScore>>| Some((*score.get()?)?.points as i64);
        let now = self.now.as_ref().and_then(points);
        let after = self.after.as_ref().and_then(|(_, score)| points(score));
        let mut lines = vec![Span::styled(format!("Goal {}", short(run.round().goal)), STRONG)];
        if let Some(now) = now {
            lines.push(Span::styled("Ring makes", FAINT));
            lines.push(Span::styled(format!("about {}", short(now)), STATE));
            lines.extend(after.map(|after| {
                let style = if after < now { BAD } else { GOOD };
                Span::styled(
                    format!("→ {}", short(after)),
                    if after == now { STATE } else { style },
                )
            }));
        }
        lines.into_iter().map(Line::from).collect()
    }
}

fn short(points: i64) -> String {
    numbers::signed_short(points).trim_start_matches('+').into()
}
