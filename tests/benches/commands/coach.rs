//! The strong bot beside the exact optimum, and the time that it takes.

use serde_json::Value;
use tempfile::TempDir;

use crate::measure::{row, run, time};

/// The mean points of perfect play or, in a race, its turns.
const OPTIMA: [(&str, Option<f64>); 7] = [
    ("phase2", Some(21.9157)),
    ("harvest", Some(34.3266)),
    ("powder-keg", Some(35.5678)),
    ("royal-guard", Some(29.9514)),
    ("phase3-goal", Some(14.8237)),
    ("phase3-3n1", Some(24.2953)),
    ("heist", None),
];

/// From the solver, with its limits lifted.
const LONG_OPTIMA: [(&str, f64); 4] = [
    ("phase2 --turns 300", 1276.27),
    ("phase2 --turns 500", 3284.56),
    ("harvest --turns 300", 2681.42),
    ("harvest --turns 500", 7250.87),
];

pub fn all(home: TempDir) {
    let home = home.path();
    let json = |args: String| serde_json::from_str::<Value>(&run(home, &args, "").1).unwrap();
    println!("\n| Game | Greedy | Strong | Optimum | Strong / optimum | Par | First hint |");
    println!("|---|---:|---:|---:|---:|---:|---:|");
    for (game, optimum) in OPTIMA {
        let field = if game.starts_with("phase3") { "mean_turns" } else { "mean_points" };
        let mean = |bot| {
            json(format!("simulate {game} --bot {bot} --games 20000 --seed 1 --json"))[field]
                .as_f64()
                .unwrap()
        };
        let (greedy, strong) = (mean("greedy"), mean("strong"));
        let share =
            optimum.map_or("|".into(), |best| format!("{best:.2} | {:.1}%", 100.0 * strong / best));
        let par = json(format!("check {game} --json"))["par"].as_f64().unwrap();
        let hint = time(home, 3, &format!("play {game} --json"), "h\n") / 1_000.0;
        println!("| `{game}` | {greedy:.2} | {strong:.2} | {share} | {par:.2} | {hint:.2} s |");
    }

    println!("\n| Long game | Strong | Optimum | Strong / optimum |\n|---|---:|---:|---:|");
    for (game, optimum) in LONG_OPTIMA {
        let report = json(format!("simulate {game} --bot strong --games 1000 --seed 1 --json"));
        let strong = report["mean_points"].as_f64().unwrap();
        println!("| `{game}` | {strong:.0} | {optimum:.0} | {:.1}% |", 100.0 * strong / optimum);
    }

    println!("\n| Measure | Time |\n|---|---:|");
    for bot in ["greedy", "strong"] {
        let args = format!("simulate royal-guard --bot {bot} --games 20000");
        row(&format!("`{args}`"), &[time(home, 3, &args, "")], "ms");
    }
}
