//! The strong bot against the best simple plan, in 60 generated games.

#[path = "../../support/simple_plan.rs"]
mod simple_plan;

use std::{fs, path::Path};

use tempfile::TempDir;
use whacamole::{bots::*, *};

use crate::generated;
use simple_plan::SimplePlan;

const GAMES: u64 = 60;
/// How often each bot plays each game.
const PLAYS: u64 = 1_000;
/// The standard errors within which two means count as alike.
const NOISE: f64 = 2.0;

pub fn all(home: TempDir) {
    println!(
        "\n| Seed | Greedy | Best plan | Strong | Strong / plan |\n|---:|---:|---:|---:|---:|"
    );
    let (path, mut level, mut shares) = (home.path().join("game.toml"), 0, Vec::new());
    for seed in 0..GAMES {
        let text = generated::game(seed, |text| load(&path, text).is_some());
        let game = load(&path, &text).unwrap();
        let (plan, bot) = (SimplePlan::best(&game), Strong::learn(&game).unwrap());
        let play = |bot| Simulation::new(&game).games(PLAYS).seed(1).run(bot).unwrap();
        let [greedy, plan, strong] = [&Greedy as &dyn Bot, &plan, &bot].map(play);
        let lead = strong.mean_points() - plan.mean_points();
        level += u64::from(lead >= -NOISE * strong.se_points().hypot(plan.se_points()));
        // This is the ratio of the means, in a form that also holds where the plan's is negative.
        let share = 100.0 * (1.0 + lead / plan.mean_points().abs());
        shares.push(share);
        let [greedy, plan, strong] = [greedy, plan, strong].map(|report| report.mean_points());
        println!("| {seed} | {greedy:.1} | {plan:.1} | {strong:.1} | {share:.1}% |");
    }
    shares.sort_by(f64::total_cmp);
    let (lowest, median) = (shares[0], shares[shares.len() / 2]);
    println!("\nLevel or ahead in {level} of {GAMES}: {lowest:.1}% at worst, {median:.1}% median.");
}

fn load(path: &Path, text: &str) -> Option<Game> {
    fs::write(path, text).unwrap();
    Game::load(path.to_str().unwrap(), &Catalogue::default()).ok()
}
