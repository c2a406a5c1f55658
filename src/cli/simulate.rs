//! `simulate`.

use std::{
    io,
    num::NonZeroUsize,
    time::{Duration, Instant},
};

use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressStyle};

use super::{failure::Failure, options::GameOptions, usage::whole};
use crate::{
    coach::{Bot, DecisionCounter, Greedy, Random, Simulation, Strong, suggest_medals},
    files::Catalogue,
    game::{Game, Seed},
    lines::report::{self, simulation::Findings},
    recording::Folder,
    threads,
};

/// A run that is over sooner shows no progress bar.
const LONG_RUN: Duration = Duration::from_millis(500);
/// The greedy games that bronze is set by, when a better bot is simulated.
const GAMES_FOR_BRONZE: u64 = 1_000;
const MOST_GAMES: u64 = 1_000_000_000_000;
const MOST_THREADS: usize = 1_024;

/// Have a bot play a game many times, to judge its balance
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole simulate phase2 --bot strong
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
    /// Count a game as unfinished after this many turns [default: 1000, if it has no turn limit]
    #[arg(long, value_name = "N", value_parser = whole(1..=u64::MAX))]
    max_turns: Option<u64>,
    /// The report is the same for any number [default: one a core]
    #[arg(long, value_name = "N", value_parser = whole(1..=MOST_THREADS))]
    threads: Option<usize>,
    /// One JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum BotName {
    /// Swings at any hole
    Random,
    /// Takes the most points in sight
    Greedy,
    /// Learns any game, and plays it almost perfectly
    Strong,
    /// Plays for the best expected result, in a small game
    Perfect,
}

pub fn run(args: Args, catalogue: &Catalogue, folder: &Folder) -> Result<(), Failure> {
    let game = Game::from(args.game.load(catalogue, folder)?);
    let imperfect = |reason| {
        Failure::Other(format!(
            "the solver gives no perfect bot here, since {reason}. Try --bot strong or --bot greedy"
        ))
    };
    let strong = match args.bot {
        BotName::Random | BotName::Greedy => None,
        BotName::Strong => Some(Strong::learn(&game)?),
        BotName::Perfect => Some(Strong::perfect(&game).map_err(imperfect)?),
    };
    let strong = strong.map(DecisionCounter::new);
    let bot: &dyn Bot = match (&strong, args.bot) {
        (Some(strong), _) => strong,
        (None, BotName::Random) => &Random,
        (None, _) => &Greedy,
    };
    let (games, seed) = (args.games, args.seed.unwrap_or_else(|| Seed::draw().0));
    let simulation = Simulation::new(&game).games(games).seed(seed);
    let simulation = args.max_turns.into_iter().fold(simulation, Simulation::max_turns);

    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} games, {eta} left");
    let bar =
        ProgressBar::new(games).with_style(style.expect("a valid template").progress_chars("#-"));
    let start = Instant::now();
    let threads = args.threads.and_then(NonZeroUsize::new).unwrap_or_else(threads::cores);
    let totals = simulation.run_on(bot, threads, |game| {
        if start.elapsed() > LONG_RUN {
            bar.set_position(game);
        }
    });
    bar.finish_and_clear();

    let (totals, is_strong) = (&totals?, strong.is_some());
    let greedy =
        || simulation.clone().games(games.min(GAMES_FOR_BRONZE)).run_on(&Greedy, threads, drop);
    let modest = is_strong.then(greedy).transpose()?;
    let medals = suggest_medals(&game, modest.as_ref().unwrap_or(totals), totals);
    let name = args.bot.to_possible_value().expect("every bot has a name");
    let findings = Findings {
        simulation: &simulation,
        bot: name.get_name(),
        decisions: strong.map(|bot| bot.decisions() as f64 / totals.turns.max(1) as f64),
        totals,
        medals: medals.map(|medals| (medals, is_strong)),
    };
    let write = if args.json { report::simulation::json } else { report::simulation::text };
    Ok(write(&mut io::stdout(), findings)?)
}
