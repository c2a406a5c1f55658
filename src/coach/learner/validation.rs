//! Fresh games after the training. They show whether the evaluator beats the plan, and they give
//! par.

use super::{Learner, Policy, evaluator::Objective, survey::Survey};
use crate::{
    Game, ModelError,
    coach::{
        budget::{Budget, Work},
        estimate::Estimate,
        lanes::Lanes,
        par::NoPar,
        performance::Performance,
        plan::Horizon,
        position::Position,
    },
    game::{Seed, Unit, turn},
};

/// With fewer games than this, the mean is not used.
const FEWEST_GAMES: u64 = 4;
/// More games than this hardly make par more exact, however short they are.
const MOST_GAMES: u64 = 2_000;
/// The share of the budget for the plan's games, which are far cheaper than the evaluator's.
const PLAN_SHARE: f64 = 0.2;
/// The plan is preferred only if it is ahead by this many standard errors, since the evaluator is
/// usually the better.
const PLAN_MARGIN: f64 = 0.7;

pub struct Validation<'a> {
    pub game: &'a Game,
    pub lanes: &'a Lanes,
    pub horizon: &'a Horizon,
    pub survey: &'a Survey,
}

impl Validation<'_> {
    /// Plays by the plan and by the evaluator, and returns a learner that follows the better of the
    /// two. The `policy` has a plan that was made for the horizon, and an evaluator for the whole
    /// game.
    pub(super) fn run(&self, policy: Policy, budget: &mut Budget) -> Result<Learner, ModelError> {
        let Self { game, horizon, survey, .. } = self;
        let whole = horizon.whole(game, survey.target as f64 / survey.forward_pace());
        // Where whole games are too long, the two are compared on the longest that there is time for.
        let part = whole.shortened(budget.left() / (2 * FEWEST_GAMES * survey.turn_work));
        let fitted = |to: &Horizon, keeps_to_plan| {
            let mut policy = Policy { keeps_to_plan, ..policy.clone() };
            if game.unit() == Unit::Points {
                policy.plan = policy.plan.stretched(horizon.turns, to.turns);
            }
            if matches!(policy.evaluator.objective, Objective::Score)
                && to.last_turn < whole.last_turn
            {
                policy.evaluator.length = to.last_turn as f64;
            }
            policy
        };
        let (planner, cheap) = (fitted(&part, true), horizon.turn_work);
        let planned = budget.with_share(PLAN_SHARE, |b| self.play(&planner, &part, cheap, b))?;
        let is_whole = part.last_turn == whole.last_turn;
        let (evaluator, share) = (fitted(&part, false), if is_whole { 1.0 } else { 0.7 });
        let evaluated =
            budget.with_share(share, |b| self.play(&evaluator, &part, survey.turn_work, b))?;

        let merit =
            |endings: &[Performance]| Estimate::of(endings.iter().map(|ending| ending.merit));
        let keeps_to_plan = (evaluated.len() as u64) < FEWEST_GAMES
            || merit(&planned).minus(merit(&evaluated)).is_above_zero_by(PLAN_MARGIN);
        let policy = fitted(&whole, keeps_to_plan);
        let endings = match (is_whole, keeps_to_plan) {
            (true, true) => planned,
            (true, false) => evaluated,
            (false, true) => self.play(&policy, &whole, cheap, budget)?,
            (false, false) => Vec::new(),
        };
        Ok(Learner { policy, par: par(game, &endings) })
    }

    /// Plays as many games as the budget allows, or none if those would be too few to be of use.
    fn play(
        &self,
        policy: &Policy,
        horizon: &Horizon,
        turn_work: Work,
        budget: &mut Budget,
    ) -> Result<Vec<Performance>, ModelError> {
        let games = budget.left() / horizon.turns.saturating_mul(turn_work);
        // A tenth of the games is left out, so that games that take longer than usual can be
        // finished.
        let games = if games < FEWEST_GAMES { 0 } else { (games - games / 10).min(MOST_GAMES) };
        self.lanes.play(games, budget, |number, pool, budget| {
            let model = pool.start(Seed(6).stream(number))?;
            let choose =
                |model: &_, budget: &mut _| policy.choose(&Position::new(model, &[]), budget);
            let is_done = budget.play_until(horizon.last_turn, model, choose, turn::unwatched)?;
            Ok(is_done.then(|| Performance::of(self.game, &model.board())))
        })
    }
}

/// The mean result of the games. Par comes from whole games or is not given at all.
fn par(game: &Game, endings: &[Performance]) -> Result<f64, NoPar> {
    let finished = endings.iter().filter(|ending| ending.is_over).count();
    match game.unit() {
        _ if finished == endings.len() && finished as u64 >= FEWEST_GAMES => {
            Ok(Estimate::of(endings.iter().map(|ending| ending.result)).mean)
        }
        Unit::Turns if finished == 0 && !endings.is_empty() => Err(NoPar::NeverReached),
        Unit::Turns if finished < endings.len() => Err(NoPar::NotAlwaysReached),
        _ => Err(NoPar::TooLong),
    }
}
