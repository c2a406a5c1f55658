//! The second side of the result page: the knockouts, the shares of luck and skill, and the
//! costliest mistakes.

use super::{legend, typeset::wrap_whole};
use crate::{coach::Review, tui::prelude::*, view::verdict};

const KNOCKOUT_COLUMNS: u16 = 22;
/// With fewer columns than this beside the knockouts, the knockouts go under the coach's figures.
const LEAST_COACH_COLUMNS: u16 = 30;

pub struct Figures<'a> {
    pub view: &'a GameView,
    /// The review, or why there is none.
    pub review: Result<&'a Review, &'static str>,
}

impl Widget for Figures<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.width >= KNOCKOUT_COLUMNS + LEAST_COACH_COLUMNS {
            let [left, right] =
                area.layout(&Layout::horizontal([Length(KNOCKOUT_COLUMNS), Fill(1)]));
            Paragraph::new(self.knockouts()).render(left, buffer);
            Paragraph::new(wrap_whole(self.coaching(), right)).render(right, buffer);
        } else {
            let mut lines = wrap_whole(self.coaching(), area);
            // The heading of the knockouts is left out unless a row fits under it.
            if lines.len() + 1 < area.height.into() {
                lines.extend(self.knockouts());
            }
            Paragraph::new(lines).render(area, buffer);
        }
    }
}

impl Figures<'_> {
    fn knockouts(&self) -> Vec<Line<'static>> {
        let mut kinds = self.view.board.kinds(&[]);
        kinds.sort_by_key(|summary| std::cmp::Reverse(summary.knockouts));
        let rows = kinds.iter().map(|summary| {
            let badge = legend::kind_label(summary.kind, &self.view.looks);
            let badge = legend::badge(&badge, KNOCKOUT_COLUMNS - 7);
            Line::from(vec![badge, Span::raw(format!(" {:>3}", summary.knockouts))])
        });
        [Span::styled("Knockouts", STRONG).into()].into_iter().chain(rows).collect()
    }

    fn coaching(&self) -> Vec<(String, Style)> {
        let heading = ("Luck and skill".into(), STRONG);
        let review = match self.review {
            Ok(review) => review,
            Err(why) => return vec![heading, (why.into(), FAINT)],
        };
        let split = [(verdict::split(review), PLAIN), (verdict::on_par(review).into(), FAINT)];
        let mistakes =
            review.costliest().into_iter().map(|turn| (verdict::turn(turn, review), PLAIN));
        [heading].into_iter().chain(split).chain(mistakes).collect()
    }
}
