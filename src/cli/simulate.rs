//! `simulate`.

use std::{
    io,
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};

use super::{failure::Failure, options::GameOptions, usage::whole};
use crate::{
    analysis::{Bot, Simulation, Solution},
    game::{Catalogue, Seed},
    threads,
    view::report,
};

/// A run that is over sooner shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);
const MOST_GAMES: u64 = 1_000_000_000_000;
const MOST_THREADS: usize = 1_024;

/// Have a bot play a game many times, to judge its balance
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole simulate phase2 --bot perfect
  whacamole simulate my.toml --games 100000 --seed 1 --json")]
pub struct Args {
    /// Who plays
    #[arg(long, default_value = "greedy", ignore_case = true)]
    bot: BotName,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 10_000, value_parser = whole(1..=MOST_GAMES))]
    games: u64,
    /// The same seed always gives the same report [default: a new one]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    /// Count a game as unfinished after this many turns
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = whole(1..=u64::MAX))]
    max_turns: u64,
    /// The report is the same for any number [default: one a core]
    #[arg(long, value_name = "N", value_parser = whole(1..=MOST_THREADS))]
    threads: Option<usize>,
    /// One JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum BotName {
    /// Swings at any hole
    Random,
    /// Takes the most points in sight
    Greedy,
    /// Plays for the highest expected score
    Perfect,
}

pub fn run(args: Args, catalogue: &Catalogue) -> Result<(), Failure> {
    let definition = &args.game.load(catalogue)?;
    let bot = match args.bot {
        BotName::Random => Bot::Random,
        BotName::Greedy => Bot::Greedy,
        BotName::Perfect => Bot::Perfect(Solution::of(definition).map_err(|reason| {
            Failure::Other(format!(
                "there is no perfect bot here, since {reason}. Try --bot greedy"
            ))
        })?),
    };
    let (games, max_turns) = (args.games, args.max_turns);
    let seed = args.seed.map_or_else(Seed::draw, Seed);
    let simulation = Simulation { definition, bot, games, seed, max_turns };

    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
    let bar =
        ProgressBar::new(games).with_style(style.expect("a valid template").progress_chars("#-"));
    let start = Instant::now();
    let threads = args.threads.and_then(NonZeroUsize::new).unwrap_or_else(threads::cores);
    let totals = simulation.run(threads, |game| {
        if start.elapsed() > LONG_RUN {
            bar.set_position(game);
        }
    });
    bar.finish_and_clear();

    let write = if args.json { report::simulation::json } else { report::simulation::text };
    Ok(write(&mut io::stdout(), &simulation, &totals?)?)
}
