//! The next action in the shop, and the reason for it.
//!
//! The coach first spends, then rerolls, then seats, and then goes on. It judges an action by the
//! ring that [`Run::apply`] leaves, so it knows no rule of the shop. It never applies a reroll to
//! see what that would bring.
//!
//! Advice can't go in circles. Purchases, trainings, sales and rerolls run out. A swap is advised
//! only if it raises the ring's strength in the final games, which are the same every time.

use std::{collections::BTreeMap, num::NonZeroUsize};

use super::{
    candidates::Candidate,
    rehearsal::{Promise, Rehearsal, RoughScore, USUAL_GAME},
    shortlist::Heats,
    sketch::Style,
    thrift::{Thrift, rounds_after_next},
};
use crate::{
    ModelError,
    game::{Deal, Kit, Piece, Run, RunAction},
    threads::IsWanted,
};

/// The least gain in worth for which the coach spends tickets, or has the player swap two seats.
const LEAST_GAIN: f64 = 0.02;
/// About how much luck changes the difference in strength between two seatings, in a single game.
const SWAP_NOISE: f64 = 0.25;
/// A seating is left alone if it has never missed the goal, and scores this many times as much.
const SAFE_LEAD: f64 = 2.0;
/// In the final, the winner of the heats and the present ring each play this share of the games.
const FINAL_SHARE: f64 = 0.16;

/// An action, and why the coach would take it.
#[derive(Clone, Debug)]
pub struct Advice {
    pub deal: Deal,
    pub reason: Reason,
    /// What the ring would score in the next round without the advice, and with it.
    pub before: RoughScore,
    pub after: RoughScore,
    /// The tickets that the action leaves for a later visit. There are none before the last round.
    pub tickets_kept: i64,
    /// By how much a purchase raises the [worth](Thrift::worth) of what the player has.
    pub(super) gain: f64,
}

#[derive(Clone, Debug)]
pub enum Reason {
    /// The ring scores more in the next round.
    Scores,
    /// The ring scores no more in the next round, but does better over the rounds to come.
    PaysLater,
    /// The ring grows over the run, to about so many points in a round.
    Grows(f64),
    /// The ring earns about so many more tickets in a round.
    Earns(f64),
    /// The sale frees a slot or the tickets for this better perk.
    MakesRoom(Piece),
    /// The seating is better against this boss of the next round.
    Counters(Piece),
    /// Nothing that can be had now is worth its price.
    NothingBetter,
}

pub struct Shopper<'a> {
    /// About how many games of a usual round go into one decision.
    games: u64,
    /// The style of the player whom the coach shops for.
    pub(super) style: Style,
    pub(super) threads: NonZeroUsize,
    pub(super) is_wanted: IsWanted<'a>,
    /// The finals that have been played, by the round, the kit, and whether they were for seats.
    finals: BTreeMap<(usize, Kit, bool), Final>,
}

#[derive(Clone, Copy)]
struct Final {
    promise: Promise,
    /// The games that the heats of a decision about this ring can afford.
    games_for_heats: u64,
}

impl<'a> Shopper<'a> {
    /// The advice depends on the number of `games`, and not on the number of `threads`.
    pub fn new(games: u64, style: Style, threads: NonZeroUsize, is_wanted: IsWanted<'a>) -> Self {
        Self { games, style, threads, is_wanted, finals: BTreeMap::new() }
    }

    /// The best action at the choice that `run` awaits, whatever step of the menu it is at.
    pub fn advise(&mut self, run: &Run) -> Result<Advice, ModelError> {
        if let Some(advice) = self.spending(run, |_| true)? {
            return Ok(advice);
        }
        self.swap(run)?.map_or_else(|| self.for_want_of_better(run, RunAction::GoOn), Ok)
    }

    /// The best purchase, training, sale or reroll that `is_allowed`, if any is worth its price.
    pub fn spending(
        &mut self,
        run: &Run,
        is_allowed: impl Fn(RunAction) -> bool,
    ) -> Result<Option<Advice>, ModelError> {
        let mut candidates = Candidate::purchases(run);
        candidates.retain(|candidate| is_allowed(candidate.actions[0]));
        let purchase = self.best_purchase(run, candidates)?;
        if purchase.is_none() && is_allowed(RunAction::Reroll) && is_worth_a_reroll(run) {
            return self.for_want_of_better(run, RunAction::Reroll).map(Some);
        }
        Ok(purchase)
    }

    fn best_purchase(
        &mut self,
        run: &Run,
        candidates: Vec<Candidate>,
    ) -> Result<Option<Advice>, ModelError> {
        if candidates.is_empty() {
            return Ok(None);
        }
        let Final { promise: before, games_for_heats: games } = self.final_of(run, false)?;
        let thrift = Thrift::at(run, &before);
        let worth = &|ring: &Promise, run: &Run| thrift.worth(ring, run.kit().tickets);
        let heats = Heats { shopper: self, games, rehearse: Rehearsal::of_rest_of_run, worth };
        let Some(best) = heats.winner(candidates)? else { return Ok(None) };
        let after = self.final_of(&best.after, false)?.promise;

        // A free offer wins a tie with passing: what adds nothing yet may do so later.
        let least_gain = if run.rules().shop.is_some() { LEAST_GAIN } else { -LEAST_GAIN };
        let gain = worth(&after, &best.after) - worth(&before, run);
        let reason = reason_to_buy(&best, &before, &after);
        let advice = Advice { gain, ..Advice::new(run, best.actions[0], reason, [before, after]) };
        Ok((gain >= least_gain).then_some(advice))
    }

    /// The best swap of two seats for the next round, if any is a gain.
    pub fn swap(&mut self, run: &Run) -> Result<Option<Advice>, ModelError> {
        let candidates = Candidate::swaps(run);
        if candidates.is_empty() {
            return Ok(None);
        }
        let Final { promise: before, games_for_heats: games } = self.final_of(run, true)?;
        if before.score.chance == 1.0 && before.score.points >= SAFE_LEAD * run.round().goal as f64
        {
            return Ok(None);
        }
        let worth = &|ring: &Promise, _: &Run| ring.strength;
        let heats = Heats { shopper: self, games, rehearse: Rehearsal::of_next_round, worth };
        let Some(best) = heats.winner(candidates)? else { return Ok(None) };
        let after = self.final_of(&best.after, true)?.promise;

        // With few games, a small gain is likely to be luck.
        let least_gain = LEAST_GAIN.max(SWAP_NOISE / (self.final_games() as f64).sqrt());
        let is_gain = after.strength - before.strength >= least_gain
            && after.score.points > before.score.points;
        let reason = run.round().boss.map_or(Reason::Scores, |boss| Reason::Counters(boss.piece));
        Ok(is_gain.then(|| Advice::new(run, best.actions[0], reason, [before, after])))
    }

    fn for_want_of_better(&mut self, run: &Run, action: RunAction) -> Result<Advice, ModelError> {
        let ring = self.promise(run)?;
        Ok(Advice::new(run, action, Reason::NothingBetter, [ring; 2]))
    }

    /// What the ring of `run` promises for the rest of the run.
    pub(super) fn promise(&mut self, run: &Run) -> Result<Promise, ModelError> {
        Ok(self.final_of(run, false)?.promise)
    }

    fn final_games(&self) -> u64 {
        (self.games as f64 * FINAL_SHARE) as u64
    }

    fn final_of(&mut self, run: &Run, is_for_seats: bool) -> Result<Final, ModelError> {
        let key = (run.round_number(), run.kit().clone(), is_for_seats);
        if let Some(&known) = self.finals.get(&key) {
            return Ok(known);
        }
        let mut rehearsal = match is_for_seats {
            true => Rehearsal::of_next_round(run, self.style)?,
            false => Rehearsal::of_rest_of_run(run, self.style)?,
        };
        let games = self.final_games();
        let promise = rehearsal.play(0..games)?;
        let affordable = (self.games - 2 * games) * USUAL_GAME / rehearsal.game_work();
        let played = Final { promise, games_for_heats: affordable.min(self.games) };
        self.finals.insert(key, played);
        Ok(played)
    }
}

impl Advice {
    fn new(run: &Run, action: RunAction, reason: Reason, [before, after]: [Promise; 2]) -> Self {
        let deal = run.deal(action).expect("the coach advises only actions that are open");
        let has_later_visit = rounds_after_next(run) > 0;
        let tickets_kept = if has_later_visit { run.kit().tickets - deal.price } else { 0 };
        Self { deal, reason, before: before.score, after: after.score, tickets_kept, gain: 0.0 }
    }
}

/// Whether enough tickets would be left after a reroll for most of the offers that it may bring.
/// Before the last round, enough for any one offer will do, since tickets have no later use.
fn is_worth_a_reroll(run: &Run) -> bool {
    let Some(reroll) = run.deal(RunAction::Reroll) else { return false };
    let (pool, left) = (run.pool(), run.kit().tickets - reroll.price);
    let affordable = pool.iter().filter(|offer| i64::from(offer.price) <= left).count();
    affordable > if rounds_after_next(run) == 0 { 0 } else { pool.len() / 2 }
}

fn reason_to_buy(best: &Candidate, before: &Promise, after: &Promise) -> Reason {
    let later = |ring: &Promise| ring.grown_points.unwrap_or(ring.score.points);
    let gain_now = after.score.points - before.score.points;
    let is_small_gain = gain_now < 0.1 * before.score.points.abs();
    if let [RunAction::Sell(_), _] = best.actions[..]
        && let Some(perk) = best.after.kit().perks.last()
    {
        Reason::MakesRoom(best.after.definition.piece(perk))
    } else if is_small_gain && after.tickets - before.tickets >= 0.5 {
        Reason::Earns(after.tickets - before.tickets)
    } else if after.grown_points.is_some() && later(after) - later(before) > 1.5 * gain_now.max(0.0)
    {
        Reason::Grows(later(after))
    } else if after.score.points.round() < before.score.points.round() {
        Reason::PaysLater
    } else {
        Reason::Scores
    }
}
