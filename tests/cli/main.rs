//! The real binary, run as a user would run it, each time in a home folder of its own.

mod abilities;
mod bench;
mod coach;
mod designing;
mod fair;
mod faults;
mod faulty_abilities;
mod game_files;
mod home;
mod ladder;
mod lines;
mod manual;
mod messages;
mod mods;
mod other_crates;
mod player;
mod previews;
mod puzzles;
mod random_puzzles;
mod receipts;
mod recipes;
mod recordings;
mod released;
mod runs;
mod scores;
mod shop;
mod simulate;
mod usage;
mod words;

#[cfg(unix)]
mod terminal;
