//! Finding a good plan: first ideas compete, and then changes to the winners do.

use super::{Course, Plan};
use crate::{
    Game, ModelError,
    coach::{budget::Budget, estimate::Estimate, lanes::Lanes, standing::Standing},
    game::Seed,
};

/// More games than this for each kind find nothing new, however short they are.
const MOST_GAMES_A_KIND: u64 = 2_000;
/// The share of the games that goes to the first ideas, which are more than any later entrants.
const FIRST_SHARE: f64 = 0.3;
const MOST_GENERATIONS: u64 = 6;
/// The plans of one generation that go on to the next.
const SURVIVORS: usize = 2;

pub struct BestPlan {
    /// For games that end with the course's last turn.
    pub plan: Plan,
    pub course: Course,
    /// How its games in the final ended.
    pub endings: Vec<Standing>,
}

struct Entrant {
    plan: Plan,
    endings: Vec<Standing>,
}

/// The mean points of the best simple plan that a quick search finds, in a game with only a turn
/// limit. It is for telling which of several like games is the better, so all meet the same dice,
/// and each is played to its end however much work its turns take.
pub fn appraise(game: &Game, effort: f64) -> Result<f64, ModelError> {
    let (budget, lanes) = (&mut Budget::new(effort, &|| true), Lanes::new(game));
    let course = Course::of(game, budget)?.whole(game, 0.0);
    let best = budget.with_share(0.6, |budget| BestPlan::on(course, game, &lanes, budget))?;
    // The winner of a contest has been lucky in it, so fresh games give the figure.
    let games = (budget.left() / (best.course.turns * best.course.turn_work)).clamp(4, 2_000);
    let merits = lanes.play(games, &mut Budget::unlimited(), |number, pool, budget| {
        let model = pool.start(Seed(11).stream(number))?;
        best.plan.play_until(best.course.last_turn, model, budget)?;
        Ok(Some(Standing::of(game, &model.board()).merit))
    })?;
    Ok(Estimate::of(merits).mean)
}

impl BestPlan {
    pub fn of(game: &Game, lanes: &Lanes, budget: &mut Budget) -> Result<Self, ModelError> {
        Self::on(Course::of(game, budget)?, game, lanes, budget)
    }

    fn on(
        course: Course,
        game: &Game,
        lanes: &Lanes,
        budget: &mut Budget,
    ) -> Result<Self, ModelError> {
        let mut rng = Seed(7).rng();
        let most_games = MOST_GAMES_A_KIND * course.kinds.len() as u64;
        let games = (budget.left() / (course.turns * course.turn_work)).min(most_games);
        let generations = (games / 40).clamp(1, MOST_GENERATIONS);
        let mut contest = Contest { game, course: &course, lanes, games_dealt: 0 };

        let first_games = (games as f64 * FIRST_SHARE) as u64;
        let ideas = (first_games / 3).clamp(4, 16 + 6 * course.kinds.len() as u64);
        let ideas = course.first_ideas(ideas.min(128) as usize, &mut rng);
        let mut best =
            budget.with_share(FIRST_SHARE, |budget| contest.hold(ideas, first_games, budget))?;
        for to_go in (1..=generations).rev() {
            let games = (games - first_games) / generations;
            let mut plans = Vec::from_iter(best.iter().map(|entrant| entrant.plan.clone()));
            for child in 0..(games / 4).clamp(2, 22) as usize {
                // The winner has two children for each of the runner-up's.
                let parent = &best[(child % 3 / 2).min(best.len() - 1)];
                plans.push(course.varied(&parent.plan, &mut rng));
            }
            let next = budget.with_share(1.0 / to_go as f64, |b| contest.hold(plans, games, b))?;
            if !next[0].endings.is_empty() {
                best = next;
            }
        }
        let Entrant { plan, endings } = best.swap_remove(0);
        Ok(Self { plan, course, endings })
    }
}

struct Contest<'a> {
    game: &'a Game,
    course: &'a Course,
    lanes: &'a Lanes,
    games_dealt: u64,
}

impl Contest<'_> {
    /// The best of `plans`, after about so many `games` in all. Each heat halves the field, so most
    /// games go to the plans that are hard to tell apart. All in a heat meet the same seeds.
    fn hold(
        &mut self,
        plans: Vec<Plan>,
        games: u64,
        budget: &mut Budget,
    ) -> Result<Vec<Entrant>, ModelError> {
        let entrant = |plan| Entrant { plan, endings: Vec::new() };
        let mut field = Vec::from_iter(plans.into_iter().map(entrant));
        let heats = field.len().next_power_of_two().ilog2().max(1);
        for _ in 0..heats {
            let size = field.len() as u64;
            let each = (games / u64::from(heats) / size).max(1);
            // The games are numbered so that, if the work runs out, all have had about as many.
            let endings = self.lanes.play(size * each, budget, |number, pool, budget| {
                let (entrant, deal) = ((number % size) as usize, self.games_dealt + number / size);
                let model = pool.start(Seed(9).stream(deal))?;
                let is_whole =
                    field[entrant].plan.play_until(self.course.last_turn, model, budget)?;
                Ok(is_whole.then(|| (entrant, Standing::of(self.game, &model.board()))))
            })?;
            self.games_dealt += each;
            endings.into_iter().for_each(|(entrant, ending)| field[entrant].endings.push(ending));
            field.sort_by(|a, b| b.merit().total_cmp(&a.merit()));
            field.truncate(field.len().div_ceil(2).max(SURVIVORS));
        }
        Ok(field)
    }
}

impl Entrant {
    fn merit(&self) -> f64 {
        let merits = self.endings.iter().map(|ending| ending.merit);
        if self.endings.is_empty() { f64::MIN } else { Estimate::of(merits).mean }
    }
}
