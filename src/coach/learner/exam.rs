//! Fresh games after the practice. They show whether the judge beats the plan, and they give par.

use super::{Learner, Player, judge::Aim, survey::Survey};
use crate::{
    Game, ModelError,
    coach::{
        budget::{Budget, Work},
        estimate::Estimate,
        lanes::Lanes,
        par::NoPar,
        plan::Course,
        position::Position,
        standing::Standing,
    },
    game::{Seed, Unit, turn},
};

/// Fewer games than this say too little.
const FEWEST_GAMES: u64 = 4;
/// More games than this hardly make par more exact, however short they are.
const MOST_GAMES: u64 = 2_000;
/// The share of the budget for the plan's games, which are far cheaper than the judge's.
const PLAN_SHARE: f64 = 0.2;
/// The standard errors by which the plan has to be ahead, since the judge mostly is.
const PLAN_MARGIN: f64 = 0.7;

pub struct Exam<'a> {
    pub game: &'a Game,
    pub lanes: &'a Lanes,
    pub course: &'a Course,
    pub survey: &'a Survey,
}

impl Exam<'_> {
    /// The `player`'s plan is for the course, and its judge for the whole game.
    pub(super) fn hold(&self, player: Player, budget: &mut Budget) -> Result<Learner, ModelError> {
        let Self { game, course, survey, .. } = self;
        let whole = course.whole(game, survey.target as f64 / survey.forward_pace());
        // Where whole games are too long, the two are compared on the longest that there is time for.
        let part = whole.shortened(budget.left() / (2 * FEWEST_GAMES * survey.turn_work));
        let fitted = |to: &Course, keeps_to_plan| {
            let mut player = Player { keeps_to_plan, ..player.clone() };
            if game.unit() == Unit::Points {
                player.plan = player.plan.stretched(course.turns, to.turns);
            }
            if matches!(player.judge.aim, Aim::Score) && to.last_turn < whole.last_turn {
                player.judge.length = to.last_turn as f64;
            }
            player
        };
        let (planner, cheap) = (fitted(&part, true), course.turn_work);
        let planned = budget.with_share(PLAN_SHARE, |b| self.play(&planner, &part, cheap, b))?;
        let is_whole = part.last_turn == whole.last_turn;
        let (judge, share) = (fitted(&part, false), if is_whole { 1.0 } else { 0.7 });
        let judged = budget.with_share(share, |b| self.play(&judge, &part, survey.turn_work, b))?;

        let merit = |endings: &[Standing]| Estimate::of(endings.iter().map(|ending| ending.merit));
        let keeps_to_plan = (judged.len() as u64) < FEWEST_GAMES
            || merit(&planned).minus(merit(&judged)).is_above_zero_by(PLAN_MARGIN);
        let player = fitted(&whole, keeps_to_plan);
        let endings = match (is_whole, keeps_to_plan) {
            (true, true) => planned,
            (true, false) => judged,
            (false, true) => self.play(&player, &whole, cheap, budget)?,
            (false, false) => Vec::new(),
        };
        Ok(Learner { player, par: par(game, &endings) })
    }

    /// As many games as there is time for, unless that is too few to be of use.
    fn play(
        &self,
        player: &Player,
        course: &Course,
        turn_work: Work,
        budget: &mut Budget,
    ) -> Result<Vec<Standing>, ModelError> {
        let games = budget.left() / course.turns.saturating_mul(turn_work);
        // A tenth is kept back, so that games that take longer than usual can be finished.
        let games = if games < FEWEST_GAMES { 0 } else { (games - games / 10).min(MOST_GAMES) };
        self.lanes.play(games, budget, |number, pool, budget| {
            let model = pool.start(Seed(6).stream(number))?;
            let choose =
                |model: &_, budget: &mut _| player.choose(&Position::new(model, &[]), budget);
            let is_done = budget.play_until(course.last_turn, model, choose, turn::unwatched)?;
            Ok(is_done.then(|| Standing::of(self.game, &model.board())))
        })
    }
}

/// It comes from whole games or not at all.
fn par(game: &Game, endings: &[Standing]) -> Result<f64, NoPar> {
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
