//! The options that say how a run starts: its ring, its level, and a designer's trial.

use super::{failure::Failure, usage::whole};
use crate::{
    files::{Catalogue, GameFile},
    game::{Ladder, RunDefinition, Rung, definition::find_kind, limits::ROUNDS},
    text,
};

#[derive(clap::Args, Clone, Default)]
pub struct RunOptions {
    /// The ring to start with; one that is not yet open is practice [default: the first]
    #[arg(long, value_name = "NAME", help_heading = "Runs")]
    ring: Option<String>,
    /// Start with these offers, or meet this boss at once; this is practice
    #[arg(long, value_name = "NAME,...", value_delimiter = ',', help_heading = "Runs")]
    with: Vec<String>,
    /// Play this round alone; this is practice
    #[arg(long, value_name = "N", value_parser = whole(1..=ROUNDS), help_heading = "Runs")]
    round: Option<usize>,
}

impl RunOptions {
    /// The run of `file` at `level`, as these options have it.
    pub fn open(
        &self,
        file: &GameFile,
        level: Option<u8>,
        catalogue: &Catalogue,
    ) -> Result<RunDefinition, Failure> {
        let rung = self.rung(file.ladder(), level).map_err(Failure::Usage)?;
        let mut run = file.open_run(rung, catalogue)?;
        if !self.with.is_empty() {
            run.start_with(&self.with).map_err(|why| Failure::Usage(format!("--with: {why}")))?;
        }
        let rounds = run.rules.goals.len();
        if self.round.is_some_and(|round| round > rounds) {
            let rounds = text::count(rounds, "round");
            return Err(Failure::Usage(format!(
                "--round: this run has {rounds}: choose one of them"
            )));
        }
        run.rules.bench.round = self.round.or(run.rules.bench.round);
        run.label.practice = run.rules.bench != Default::default();
        Ok(run)
    }

    pub fn rung(&self, ladder: &Ladder, level: Option<u8>) -> Result<Rung, String> {
        let names = || ladder.rings.iter().map(|ring| &ring.name);
        let place = |given: &String| {
            let place = names().position(|name| Some(name) == find_kind(names(), given));
            place.ok_or_else(|| {
                format!("--ring: {}", text::unknown("ring", given, names().map(String::as_str)))
            })
        };
        let (ring, level) =
            (self.ring.as_ref().map_or(Ok(0), place)?, level.map_or(1, usize::from));
        if level > ladder.top_level() {
            let levels = text::count(ladder.top_level(), "level");
            return Err(format!("--level: this run has {levels}: choose one of them"));
        }
        Ok(Rung { ring, level, twist: None })
    }

    /// Refuses these options for a single game.
    pub fn refuse(&self) -> Result<(), Failure> {
        let given = [
            ("--ring", self.ring.is_some()),
            ("--with", !self.with.is_empty()),
            ("--round", self.round.is_some()),
        ];
        match given.into_iter().find(|&(_, is_given)| is_given) {
            Some((option, _)) => Err(only_for_a_run(option)),
            None => Ok(()),
        }
    }
}

pub fn only_for_a_run(option: &str) -> Failure {
    Failure::Usage(format!("{option} is for a run, such as `fair`: name one, or leave it out"))
}
