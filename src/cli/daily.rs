//! The `daily` command.

use std::io::{self, IsTerminal};

use jiff::civil::Date;

use super::{failure::Failure, options::ViewOptions};
use crate::{
    game::daily::{self, DailyKind},
    session::{Session, Store},
};

/// Play today's game or today's Fair, which is the same for everybody
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole daily
  whacamole daily fair
  whacamole daily --date 2026-12-24 --plain")]
pub struct Args {
    /// The daily run, with a ring and a twist of the day, in place of the daily game
    #[arg(value_parser = [daily::RUN], ignore_case = true)]
    run: Option<String>,
    /// Play the game of this date, for practice [default: today, by the local clock]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    date: Option<Date>,
    #[command(flatten)]
    view: ViewOptions,
}

pub fn run(args: Args, store: &Store) -> Result<(), Failure> {
    // As with any game, a daily game whose input is piped is not recorded.
    let folder = io::stdin().is_terminal().then_some(&store.folder);
    let kind = if args.run.is_some() { DailyKind::Run } else { DailyKind::Game };
    let session =
        Session::daily(args.date.unwrap_or_else(daily::today), kind, folder, &store.catalogue)?;
    args.view.play(session, store)
}

fn date(text: &str) -> Result<Date, &'static str> {
    let date = text.parse::<Date>().ok().filter(|date| date.year() > 0 && date.to_string() == text);
    date.ok_or("give a real date as YYYY-MM-DD, like 2026-12-24")
}
