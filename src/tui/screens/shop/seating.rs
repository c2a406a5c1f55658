//! What the ring shows: the moles as the pending action would leave them, and what one reaches.

use super::{
    ShopScreen,
    cursor::{Spot, Step},
};
use crate::{
    game::{Round, Run, RunAction},
    model::abilities::Places,
    tui::widgets::Lineup,
};

pub struct Seating {
    pub lineup: Lineup,
    /// The hole of the mole that is pointed at.
    pub pointed: Option<usize>,
    /// A word for the rim of that hole.
    pub tag: Option<&'static str>,
    /// What that mole's rule reaches. In a shuffled ring, nobody can know.
    pub reached: Places,
}

impl ShopScreen {
    /// The run as it would be after the action that Enter would take, if that changes the seats.
    pub(super) fn reseated(&self) -> Option<Run> {
        let action =
            self.cursor.action(self.run()).filter(|_| self.run().definition.has_seats())?;
        let mut run = self.run().clone();
        let changes_seats = matches!(
            action,
            RunAction::Buy { seat: Some(_), .. } | RunAction::Swap(..) | RunAction::Train(_)
        );
        (changes_seats && run.apply(action).is_ok()).then_some(run)
    }

    pub(super) fn seating(&self) -> Seating {
        let (reseated, cursor) = (self.reseated(), self.cursor);
        let run = reseated.as_ref().unwrap_or(self.run());
        // A later round's boss would come between two moles that are neighbours in the next round.
        // So that boss is only in the ring while it is pointed at.
        let boss = run.boss_to_come().filter(|boss| {
            let is_next = boss.round == run.round_number();
            boss.hole.is_some() && (is_next || cursor.pointer == Some(Spot::Boss))
        });
        let lineup = Round { boss, ..run.round() }.lineup();

        let hole_of = |wanted| lineup.iter().position(|(seat, _)| *seat == wanted);
        let pointed = match (cursor.pointer, cursor.step) {
            (Some(Spot::Seat(seat)), _) | (None, Step::SwapWith(seat)) => hole_of(Some(seat)),
            (Some(Spot::Boss), _) => hole_of(None),
            _ => None,
        };
        let tag = match cursor.step {
            Step::Buy(_) => Some(if reseated.is_some() { "new" } else { "out" }),
            Step::SwapWith(_) => Some("swap"),
            _ => None,
        };
        let reached = pointed.filter(|_| run.definition.has_seats()).map(|hole| {
            run.definition.kind(&lineup[hole].1.kind).places_reached(hole, lineup.len())
        });
        Seating { lineup, pointed, tag, reached: reached.unwrap_or_default() }
    }
}
