//! What a ticket is worth, so that the coach can weigh a price against a stronger ring.

use super::rehearsal::Promise;
use crate::game::Run;

/// The rounds that the coach plans for in an encore, which has no last round.
const ENCORE_ROUNDS: usize = 2;
/// The spare turns of a usual round.
const USUAL_SPARE_TURNS: f64 = 2.0;
/// The share of a saved ticket's worth that the coach counts on, since the next stock may be poor.
const PATIENCE: f64 = 0.4;

/// How many rounds follow the next one. A visit to the shop comes before each of them.
pub fn rounds_after_next(run: &Run) -> usize {
    match run.is_in_encore() {
        true => ENCORE_ROUNDS,
        false => run.rules().rounds().end().saturating_sub(run.round_number()),
    }
}

/// The worth of tickets at one visit, on the scale of a [`Promise`]'s strength.
#[derive(Clone, Copy, Default)]
pub struct Thrift {
    /// The worth of a ticket that is kept for a later visit.
    ticket: f64,
    /// The worth of earning one more ticket in every round.
    income: f64,
}

impl Thrift {
    /// The goals are taken to climb as fast as a round's pay can make a ring grow. So a ticket is
    /// worth one round's climb, divided by one round's pay.
    pub fn at(run: &Run, ring: &Promise) -> Self {
        let (rules, visits) = (run.rules(), rounds_after_next(run));
        let Some(shop) = rules.shop.as_ref().filter(|_| visits > 0) else { return Self::default() };
        let goal = |round| rules.goal(round).unwrap_or(i64::MAX).max(1) as f64;
        let next = run.round_number();
        let climb = ((goal(next + visits) / goal(next)).ln() / visits as f64).clamp(0.1, 0.7);
        let pay = f64::from(shop.reward) + USUAL_SPARE_TURNS * f64::from(shop.spare_turn);
        // Tickets are no use after a lost round, and a hoard can't all be spent well.
        let safety = ring.score.chance.powi(2);
        let scarcity = (1.5 * pay / run.kit().tickets.max(1) as f64).min(1.0);
        let ticket = PATIENCE * safety * climb / pay.max(1.0);
        Self { ticket: ticket * scarcity, income: ticket * visits as f64 }
    }

    /// How good it is to have `ring` and so many `tickets`.
    pub fn worth(&self, ring: &Promise, tickets: i64) -> f64 {
        ring.strength + self.income * ring.tickets + self.ticket * tickets as f64
    }
}
