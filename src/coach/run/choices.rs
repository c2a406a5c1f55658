//! The player's choices between two rounds, held against the coach's.
//!
//! The coach shops from the same start, and the two rings are compared. So the order of purchases
//! makes no difference, and neither does a seat that the player puts right afterwards.

use std::num::NonZeroUsize;

use super::{
    picks::{seat, spend},
    rehearsal::{Promise, Rehearsal},
    shopper::Shopper,
    sketch::Style,
    thrift::Thrift,
};
use crate::{
    ModelError,
    game::{Deal, Piece, Run, RunAction},
    threads::IsWanted,
};

/// The games that go into each of the coach's decisions.
const DECISION_GAMES: u64 = 400;
/// The numbers of the games that compare two rings. The coach has chosen its ring by other games,
/// in which that ring may have been lucky.
const COMPARISON: std::ops::Range<u64> = 1 << 48..(1 << 48) + 200;
/// A choice is a mistake if the coach's is better by this share. The estimates are too rough to
/// tell a smaller loss from none.
const MISTAKE_SHARE: f64 = 0.1;

/// The two things that a player decides between rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Matter {
    /// What to take, buy, train and sell.
    Buying,
    Seating,
}

#[derive(Clone, Debug)]
pub struct ReviewedChoice {
    /// The number of the round that the choice followed.
    pub round: usize,
    pub matter: Matter,
    /// What the player did. It is empty if the player did nothing but go on.
    pub played: Vec<Deal>,
    /// What the coach would have done. It is the same as `played`, unless that was a mistake.
    pub best: Vec<Deal>,
    /// The points of the next round that a mistake gave up, or else 0.
    pub cost: f64,
    /// The goal of that next round.
    pub goal: i64,
}

impl ReviewedChoice {
    /// What the player bought after `round`, and how the ring was seated if the run has swaps. There
    /// is nothing to review until the player has gone on.
    pub fn after(round: usize, run: &Run, is_wanted: IsWanted) -> Result<Vec<Self>, ModelError> {
        let Some(start) = run.at_choice_after(round) else { return Ok(Vec::new()) };
        if round == run.played.len() && run.choice().is_some() {
            return Ok(Vec::new());
        }
        let (shopper, mut own) = (
            &mut Shopper::new(DECISION_GAMES, Style::Patient, NonZeroUsize::MIN, is_wanted),
            start.clone(),
        );
        for deal in run.played[round - 1].deals.iter().filter(|it| it.action != RunAction::GoOn) {
            own.apply(deal.action).expect("the player has taken this action");
        }
        let mut reseated = own.clone();
        seat(&mut reseated, shopper)?;

        // The coach sees only the stocks that the player saw.
        let (mut coachs, mut rerolls) = (start.clone(), deals(&own));
        rerolls.retain(|deal| deal.action == RunAction::Reroll);
        for rerolls_left in (0..=rerolls.len()).rev() {
            spend(&mut coachs, shopper, |action| action != RunAction::Reroll)?;
            let is_advised = rerolls_left > 0 && shopper.spending(&coachs, |_| true)?.is_some();
            if !is_advised || coachs.apply(RunAction::Reroll).is_err() {
                break;
            }
        }
        seat(&mut coachs, shopper)?;

        let thrift = Thrift::at(&start, &shopper.promise(&start)?);
        let purchases = |run| deals(run).into_iter().filter(|deal| !is_swap(deal)).collect();
        let buying = cost(&reseated, &coachs, Rehearsal::of_rest_of_run, thrift)?;
        let mut choices =
            vec![Self::new(&own, Matter::Buying, [purchases(&own), purchases(&coachs)], buying)];
        if start.actions().iter().any(|open| matches!(open.action, RunAction::Swap(..))) {
            let swaps = |run| deals(run).into_iter().filter(is_swap).collect();
            let seating = cost(&own, &reseated, Rehearsal::of_next_round, Thrift::default())?;
            let both = [swaps(&own), swaps(&reseated)];
            choices.push(Self::new(&own, Matter::Seating, both, seating));
        }
        Ok(choices)
    }

    fn new(own: &Run, matter: Matter, [played, best]: [Vec<Deal>; 2], cost: f64) -> Self {
        // The same purchases can score differently, since the coach's seating is not perfect.
        let is_same = matter == Matter::Buying && summary(&played) == summary(&best);
        let cost = if is_same { 0.0 } else { cost };
        let best = if cost > 0.0 { best } else { played.clone() };
        Self { round: own.played.len(), matter, played, best, cost, goal: own.round().goal }
    }

    pub fn is_mistake(&self) -> bool {
        self.cost > 0.0
    }

    /// The cost as a share of the next goal, by which early and late choices can be compared.
    pub fn share_of_goal(&self) -> f64 {
        self.cost / self.goal.max(1) as f64
    }
}

/// The deals of the latest choice in `run`.
fn deals(run: &Run) -> Vec<Deal> {
    run.played.last().map_or(Vec::new(), |played| played.deals.clone())
}

fn is_swap(deal: &Deal) -> bool {
    matches!(deal.action, RunAction::Swap(..))
}

/// What `deals` have brought and given up, in no order and at no seat.
fn summary(deals: &[Deal]) -> Vec<(Option<&str>, Option<&str>)> {
    let mut names = Vec::from_iter(deals.iter().map(|Deal { piece, displaced, .. }| {
        (piece.as_ref().map(Piece::name), displaced.as_ref().map(|mole| mole.kind.as_str()))
    }));
    names.sort_unstable();
    names
}

/// The points by which the ring of `better` beats the ring of `played` in the next round. That is
/// 0 unless `better` is clearly ahead, both in that round and with growth and tickets counted.
fn cost(
    played: &Run,
    better: &Run,
    rehearse: fn(&Run, Style) -> Result<Rehearsal, ModelError>,
    thrift: Thrift,
) -> Result<f64, ModelError> {
    if played.kit() == better.kit() {
        return Ok(0.0);
    }
    let promise = |run| rehearse(run, Style::Patient)?.play(COMPARISON);
    let (own, other) = (promise(played)?, promise(better)?);
    let worth = |ring: &Promise, run: &Run| thrift.worth(ring, run.kit().tickets);
    let points = other.score.points - own.score.points;
    let is_clear = worth(&other, better) - worth(&own, played) >= MISTAKE_SHARE
        && points >= (MISTAKE_SHARE * other.score.points.abs()).max(1.0);
    Ok(if is_clear { points } else { 0.0 })
}
