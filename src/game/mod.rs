//! A game as data, and what a player sees and does in one.

mod board;
mod ceiling;
pub mod daily;
pub mod definition;
mod driver;
pub mod end;
mod game_or_run;
pub mod limits;
mod load;
mod playable;
mod powers;
mod preview;
mod puzzle;
mod reach;
mod receipt;
pub mod result;
mod run;
mod seed;
mod shown;
mod stored;
mod story;
pub mod turn;

pub use {
    board::{KindSummary, plainest_first},
    definition::Definition,
    driver::Driver,
    end::{End, EndTarget, Unit},
    game_or_run::GameOrRun,
    limits::{LIMIT, LOOK_COLUMNS, MOLES},
    playable::{Game, Pool},
    preview::{Fate, Odds, Preview, PreviewJob, Previewer, Previews, SwingMark, TurnEnd},
    puzzle::{Level, Puzzle},
    reach::Immunity,
    receipt::{Payments, Receipt, Source},
    result::{GameResult, Medal, Medals},
    run::*,
    seed::Seed,
    shown::ShownEvent,
    stored::COLOURS,
    story::{BestSwing, Earnings, Story},
    turn::{Moment, Move},
};
