//! Finds a good plan by evolution: first ideas compete, and then variations of the winners compete.

use super::{Horizon, Plan};
use crate::{
    Game, ModelError,
    coach::{budget::Budget, estimate::Estimate, lanes::Lanes, performance::Performance},
    game::Seed,
};

/// More games than this for each kind find nothing new, however short they are.
const MOST_GAMES_A_KIND: u64 = 2_000;
/// The share of the games that goes to the first ideas, of which there are more than any later
/// generation has plans.
const FIRST_SHARE: f64 = 0.3;
const MOST_GENERATIONS: u64 = 6;
/// The plans of one generation that go on to the next.
const SURVIVORS: usize = 2;

pub struct BestPlan {
    /// The plan, which is made for games that end with the horizon's last turn.
    pub plan: Plan,
    pub horizon: Horizon,
    /// How the plan's games in the last contest ended.
    pub endings: Vec<Performance>,
}

struct Entrant {
    plan: Plan,
    endings: Vec<Performance>,
}

impl BestPlan {
    pub fn of(game: &Game, lanes: &Lanes, budget: &mut Budget) -> Result<Self, ModelError> {
        let horizon = Horizon::of(game, budget)?;
        let mut rng = Seed(7).rng();
        let most_games = MOST_GAMES_A_KIND * horizon.kinds.len() as u64;
        let games = (budget.left() / (horizon.turns * horizon.turn_work)).min(most_games);
        let generations = (games / 40).clamp(1, MOST_GENERATIONS);
        let mut contest = Contest { game, horizon: &horizon, lanes, games_dealt: 0 };

        let first_games = (games as f64 * FIRST_SHARE) as u64;
        let ideas = (first_games / 3).clamp(4, 16 + 6 * horizon.kinds.len() as u64);
        let ideas = horizon.first_ideas(ideas.min(128) as usize, &mut rng);
        let mut best =
            budget.with_share(FIRST_SHARE, |budget| contest.hold(ideas, first_games, budget))?;
        for to_go in (1..=generations).rev() {
            let games = (games - first_games) / generations;
            let mut plans = Vec::from_iter(best.iter().map(|entrant| entrant.plan.clone()));
            for child in 0..(games / 4).clamp(2, 22) as usize {
                // The winner has two children for each of the runner-up's.
                let parent = &best[(child % 3 / 2).min(best.len() - 1)];
                plans.push(horizon.varied(&parent.plan, &mut rng));
            }
            let next = budget.with_share(1.0 / to_go as f64, |b| contest.hold(plans, games, b))?;
            if !next[0].endings.is_empty() {
                best = next;
            }
        }
        let Entrant { plan, endings } = best.swap_remove(0);
        Ok(Self { plan, horizon, endings })
    }
}

struct Contest<'a> {
    game: &'a Game,
    horizon: &'a Horizon,
    lanes: &'a Lanes,
    games_dealt: u64,
}

impl Contest<'_> {
    /// The best of `plans`, after about so many `games` in total. Each heat halves the field, so
    /// most games go to the plans that are hard to tell apart. All the plans in a heat play the
    /// same seeds.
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
            // The plans take turns, so that all have had about as many games if the budget runs
            // out.
            let endings = self.lanes.play(size * each, budget, |number, pool, budget| {
                let (entrant, deal) = ((number % size) as usize, self.games_dealt + number / size);
                let model = pool.start(Seed(9).stream(deal))?;
                let is_whole =
                    field[entrant].plan.play_until(self.horizon.last_turn, model, budget)?;
                Ok(is_whole.then(|| (entrant, Performance::of(self.game, &model.board()))))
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
