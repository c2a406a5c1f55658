//! `daily`.

use std::io::{self, IsTerminal};

use jiff::civil::Date;

use super::{failure::Failure, options::ViewOptions};
use crate::{
    game::daily,
    recording::Index,
    session::{Session, Store},
    threads,
};

/// Play today's game, which is the same for everybody
#[derive(clap::Args)]
#[command(after_help = "Examples:
  whacamole daily
  whacamole daily --date 2026-12-24 --plain")]
pub struct Args {
    /// Play the game of this date, for practice [default: today, by the local clock]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    date: Option<Date>,
    #[command(flatten)]
    view: ViewOptions,
}

pub fn run(args: Args, store: &Store) -> Result<(), Failure> {
    let Store { folder, catalogue } = store;
    // Like any game, one whose input is piped is not recorded.
    let scan = || Index::scan(folder, catalogue, threads::cores(), || true).unwrap_or_default();
    let index = io::stdin().is_terminal().then(scan);
    let date = args.date.unwrap_or_else(daily::today);
    let session = Session::daily(date, index.as_ref().map(|index| (index, folder)), catalogue)?;
    drop(index);
    args.view.play(session, store)
}

fn date(text: &str) -> Result<Date, &'static str> {
    let date = text.parse::<Date>().ok().filter(|date| date.year() > 0 && date.to_string() == text);
    date.ok_or("give a real date as YYYY-MM-DD, like 2026-12-24")
}
