//! `simulate`.

use std::{io, num::NonZeroUsize, sync::Arc};

use clap::ValueEnum;

use super::{
    failure::Failure, options::GameOptions, progress::with_progress, random_puzzle::LevelOption,
    run_options::only_for_a_run, source::GameSource, usage::whole,
};
use crate::{
    coach::{
        Bot, DecisionCounter, Greedy, Picks, Random, Reader, RunBot, RunSimulation, Simulation,
        Strong, suggest_medals,
    },
    files::Catalogue,
    game::{Game, GameOrRun, RunDefinition, Seed},
    lines::report::{self, run::simulation as of_run, simulation::Findings},
    recording::Folder,
    threads,
};

/// The greedy games that bronze is set by, when a better bot is simulated.
const GAMES_FOR_BRONZE: u64 = 1_000;
const MOST_GAMES: u64 = 1_000_000_000_000;
const MOST_THREADS: usize = 1_024;

/// Have a bot play a game many times, to judge its balance
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole simulate phase2 --bot strong
  whacamole simulate my.toml --games 100000 --seed 1 --json
  whacamole simulate fair --bot strong --picks random
  whacamole simulate fair --bot reader --with keg,fireworks --round 3")]
pub struct Args {
    /// Who plays
    #[arg(long, default_value = "greedy", ignore_case = true)]
    bot: BotName,
    /// Who makes a run's choices [default: coach for the strong bot, else random]
    #[arg(long, ignore_case = true)]
    picks: Option<Picks>,
    /// Also play the last round of each won run by repeating one or two keys
    #[arg(long)]
    blind: bool,
    /// List each run, with its seed and its last ring
    #[arg(long)]
    each: bool,
    /// How many games [default: 10000; of a run 1000, or 100 if the coach has a part in it]
    #[arg(long, value_name = "N", value_parser = whole(1..=MOST_GAMES))]
    games: Option<u64>,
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
    level: LevelOption,
    #[command(flatten)]
    game: GameOptions,
}

#[derive(Clone, Copy, ValueEnum)]
enum BotName {
    /// Swings at any hole
    Random,
    /// Takes the most points in sight
    Greedy,
    /// Takes the largest total that the board shows, as a newcomer would
    Reader,
    /// Learns any game, and plays it almost perfectly
    Strong,
    /// Plays for the best expected result, in a small game
    Perfect,
}

pub fn run(args: Args, catalogue: &Catalogue, folder: &Folder) -> Result<(), Failure> {
    let source = GameSource::find(args.game.name(), folder)?;
    let seed = args.seed.map_or_else(Seed::draw, Seed);
    match args.game.load(&source, &source.file()?, args.level.level, catalogue)? {
        GameOrRun::Run(run) => simulate_run(&args, run, seed),
        _ if args.blind => Err(only_for_a_run("--blind")),
        _ if args.each => Err(only_for_a_run("--each")),
        _ if args.picks.is_some() => Err(Failure::Usage(
            "--picks is for a run, and this game has no choices: leave it out".into(),
        )),
        GameOrRun::Game(game) => simulate_game(&args, &game, seed),
    }
}

fn simulate_game(args: &Args, game: &Game, seed: Seed) -> Result<(), Failure> {
    let imperfect = |reason| {
        Failure::Other(format!(
            "the solver gives no perfect bot here, since {reason}. Try --bot strong or --bot greedy"
        ))
    };
    let strong = match args.bot {
        BotName::Random | BotName::Greedy | BotName::Reader => None,
        BotName::Strong => Some(Strong::learn(game)?),
        BotName::Perfect => Some(Strong::perfect(game).map_err(imperfect)?),
    };
    let strong = strong.map(DecisionCounter::new);
    let bot: &dyn Bot = match (&strong, args.bot) {
        (Some(strong), _) => strong,
        (None, BotName::Random) => &Random,
        (None, BotName::Reader) => &Reader,
        (None, _) => &Greedy,
    };
    let (games, threads) = (args.games.unwrap_or(10_000), args.threads());
    let simulation = Simulation::new(game).games(games).seed(seed.0);
    let simulation = args.max_turns.into_iter().fold(simulation, Simulation::max_turns);
    let totals =
        with_progress(games, "games", |tick| simulation.run_on(bot, threads, |_| tick(1)))?;

    let (totals, is_strong) = (&totals, strong.is_some());
    let greedy =
        || simulation.clone().games(games.min(GAMES_FOR_BRONZE)).run_on(&Greedy, threads, drop);
    let modest = is_strong.then(greedy).transpose()?;
    let medals = suggest_medals(game, modest.as_ref().unwrap_or(totals), totals);
    let findings = Findings {
        simulation: &simulation,
        bot: &name_of(args.bot),
        decisions: strong.map(|bot| bot.decisions() as f64 / totals.turns.max(1) as f64),
        totals,
        medals: medals.map(|medals| (medals, is_strong)),
    };
    let write = if args.json { report::simulation::json } else { report::simulation::text };
    Ok(write(&mut io::stdout(), findings)?)
}

fn simulate_run(args: &Args, definition: Arc<RunDefinition>, seed: Seed) -> Result<(), Failure> {
    let refusal = |message: &str| Err(Failure::Usage(message.into()));
    let bot = match args.bot {
        _ if args.max_turns.is_some() => {
            return refusal("a run's rounds have their turn limit: leave out --max-turns");
        }
        BotName::Perfect => return refusal("there is no perfect bot for a run: try --bot strong"),
        BotName::Random => RunBot::Random,
        BotName::Greedy => RunBot::Greedy,
        BotName::Reader => RunBot::Reader,
        BotName::Strong => RunBot::Strong,
    };
    let picks =
        args.picks.unwrap_or(if bot == RunBot::Strong { Picks::Coach } else { Picks::Random });
    // A single round has no choices to make.
    let coach_shops = picks != Picks::Random && definition.rules.bench.round.is_none();
    let runs = args.games.unwrap_or(if bot == RunBot::Strong || coach_shops { 100 } else { 1_000 });
    let simulation = &RunSimulation {
        definition,
        seed,
        runs,
        bot,
        picks,
        tries_blind_play: args.blind,
        lists_runs: args.each,
    };
    let plain = simulation.without();
    let rounds = simulation.rounds().saturating_mul(1 + u64::from(plain.is_some()));
    let (tally, without) = with_progress(rounds, "rounds", |tick| {
        let play = |simulation: &RunSimulation| simulation.play(args.threads(), tick);
        Ok::<_, Failure>((play(simulation)?, plain.as_ref().map(play).transpose()?))
    })?;
    let (bot, picks) = (&name_of(args.bot), &name_of(picks));
    let findings =
        of_run::RunFindings { simulation, bot, picks, tally: &tally, without: without.as_ref() };
    let write = if args.json { of_run::json } else { of_run::text };
    Ok(write(&mut io::stdout(), findings)?)
}

/// The word for `value` on the command line.
fn name_of(value: impl ValueEnum) -> String {
    value.to_possible_value().expect("every value has a name").get_name().into()
}

impl Args {
    fn threads(&self) -> NonZeroUsize {
        self.threads.and_then(NonZeroUsize::new).unwrap_or_else(threads::cores)
    }
}
