//! Which offer to take, and which mole to give up for it.
//!
//! Each way through a choice leaves a ring, which is judged by what it scores in the next round if
//! no goal cuts that short. The trials have dice of their own, so a pick knows no luck to come.

use crate::{
    Game, Kind, ModelError,
    coach::{Hint, appraise},
    game::{Definition, End, Pick, Piece, Run},
    text::count,
    threads::IsWanted,
};

/// The work of advising a person on one choice, as a share of that of learning a game.
pub const ADVICE_EFFORT: f64 = 0.25;
/// The trades that are looked at again, after a first look at all.
const FINALISTS: usize = 4;
/// A longer round is judged by its first turns.
const MOST_TURNS: u32 = 40;

/// One way through a choice, to the next round.
#[derive(Clone, Debug)]
pub struct Trade {
    /// From the offers on.
    pub picks: Vec<Pick>,
    pub taken: Option<Piece>,
    pub given_up: Option<Kind>,
    /// What the ring that it leaves would score.
    pub points: f64,
    trial: Game,
}

impl Trade {
    /// The finalists at the choice that `run` awaits, best first. Passing is always among them, and
    /// so is the trade that `required` picks lead to.
    pub fn ranked(
        run: &Run,
        required: &[Pick],
        effort: f64,
        is_wanted: IsWanted,
    ) -> Result<Vec<Self>, ModelError> {
        let is_required = |trade: &Self| trade.picks == required || trade.is_a_pass(run);
        let mut trades = Self::all(run);
        trades.retain(|trade| is_required(trade) || trade.changes_something());
        let rank = |trades: &mut Vec<Self>, effort: f64| {
            let each = effort / trades.len() as f64;
            for trade in trades.iter_mut().take_while(|_| is_wanted()) {
                trade.points = appraise(&trade.trial, each)?;
            }
            trades.sort_by(|a, b| b.points.total_cmp(&a.points));
            Ok::<_, ModelError>(())
        };
        if trades.len() > FINALISTS + 1 {
            rank(&mut trades, effort / 2.0)?;
            let others = trades.split_off(FINALISTS);
            trades.extend(others.into_iter().filter(is_required));
        }
        rank(&mut trades, effort / 2.0)?;
        Ok(trades)
    }

    /// Passing comes last, so that it loses a tie: what adds nothing yet may do so later.
    fn all(run: &Run) -> Vec<Self> {
        let Some(choice) = run.choice() else { return Vec::from_iter(Self::made_in(run)) };
        let after = |pick| {
            let mut run = run.clone();
            run.choose(pick).map_or(Vec::new(), |()| Self::all(&run))
        };
        (0..choice.options.len()).map(Some).chain([None]).flat_map(after).collect()
    }

    /// The one that `run` has just made.
    fn made_in(run: &Run) -> Option<Self> {
        let (last, round) = (run.played.last()?.clone(), run.round());
        let end = End { turns: Some(round.turns.min(MOST_TURNS)), target: None };
        let trial = Definition { end, ..round.definition().clone() }.into();
        Some(Self {
            picks: last.picks,
            taken: last.taken,
            given_up: last.given_up,
            points: 0.0,
            trial,
        })
    }

    fn changes_something(&self) -> bool {
        self.taken.as_ref().map(Piece::name) != self.given_up.as_ref().map(Kind::name)
    }

    fn is_a_pass(&self, run: &Run) -> bool {
        self.picks[picks_made(run).len()].is_none()
    }
}

/// Those of the choice that `run` is in.
fn picks_made(run: &Run) -> &[Pick] {
    run.played.last().map_or(&[], |last| &last.picks)
}

impl Hint {
    /// The best answer to the choice that `run` awaits.
    pub fn at_choice(run: &Run, is_wanted: IsWanted) -> Result<Self, ModelError> {
        let rank = |run| Trade::ranked(run, &[], ADVICE_EFFORT, is_wanted);
        let (made, offers) = (picks_made(run), run.at_offers_after(run.played.len()));
        // A player who has followed the hint at the offers gets the rest of the same advice.
        let mut trades = rank(offers.as_ref().unwrap_or(run))?;
        if !trades[0].picks.starts_with(made) {
            trades = rank(run)?;
        }
        let about = |trade: &Trade| format!("about {}", count(trade.points.round() + 0.0, "point"));
        let (best, pass) = (&trades[0], trades.iter().find(|trade| trade.taken.is_none()));
        let turns = count(best.trial.turn_limit().unwrap_or_default(), "turn");
        let text = match (&best.taken, pass) {
            (Some(taken), Some(pass)) => {
                let place = best.given_up.as_ref().map(|kind| format!(" in place of {kind}"));
                let (place, gain, usual) = (place.unwrap_or_default(), about(best), about(pass));
                format!("take {taken}{place}: {gain} in {turns} next round, and {usual} without")
            }
            _ => format!("pass: nothing beats {} in {turns} next round", about(best)),
        };
        Ok(Self { swing: best.picks[made.len()], text, is_guess: true })
    }
}
