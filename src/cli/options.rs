//! The options that several commands share: which game, under which rules, in which view.

use std::{
    env, io,
    path::{Path, PathBuf},
};

use clap::ValueHint;

use super::{failure::Failure, run_options::RunOptions, source::GameSource, usage::whole};
use crate::{
    Damage,
    files::{Catalogue, GameFile, built_in, file},
    game::{Definition, End, EndTarget, GameOrRun, LIMIT},
    lines::{Json, LinePlayer, Plain},
    session::{Session, Store},
    text,
    tui::{self, Start, Theme},
};

#[derive(clap::Args, Clone, Default)]
pub struct GameOptions {
    /// A game file, or a name that `games` lists: fair, phase1, phase2, phase3-goal, phase3-3n1,
    /// powder-keg, royal-guard, harvest, heist, puzzle-1 and up, random-puzzle [default: phase2]
    #[arg(value_hint = ValueHint::FilePath)]
    game: Option<PathBuf>,
    /// End after N turns; with a target too, reach it by then to win
    #[arg(long, value_name = "N", value_parser = whole(1..=LIMIT), help_heading = "Rules")]
    turns: Option<u32>,
    /// End at P points or more
    #[arg(long, value_name = "P", group = "target", value_parser = whole(1..=LIMIT), help_heading = "Rules")]
    goal: Option<u32>,
    /// End at N knockouts
    #[arg(long, value_name = "N", group = "target", value_parser = whole(1..=LIMIT), help_heading = "Rules")]
    knockouts: Option<u32>,
    /// With n moles, end at n/2 knockouts if n is even, or 3n+1 if it is odd
    #[arg(long, group = "target", help_heading = "Rules")]
    three_n_plus_one: bool,
    /// Play with these moles instead, such as simple=4,lucky=2
    #[arg(long, value_name = "KIND=N,...", help_heading = "Rules")]
    moles: Option<String>,
    /// The damage that the hammer does
    #[arg(long, value_name = "N", value_parser = whole(1..=LIMIT), help_heading = "Rules")]
    damage: Option<u32>,
    #[command(flatten)]
    pub run: RunOptions,
}

impl GameOptions {
    /// The game or the run in the `file` of `source`, under these rules.
    pub fn load(
        &self,
        source: &GameSource,
        file: &GameFile,
        level: Option<u8>,
        catalogue: &Catalogue,
    ) -> Result<GameOrRun, Failure> {
        if file.is_run() {
            let mut run = self.run.open(file, level, catalogue)?;
            if self.changes_the_rules() {
                let changed = self.change(&run.base, source, catalogue)?;
                run.label.practice |= changed.rules_key() != run.base.rules_key();
                run.base = changed;
            }
            run.check_rounds().and_then(|()| run.check_load()).map_err(Failure::Usage)?;
            return Ok(run.into());
        }
        self.run.refuse()?;
        if level.is_some() && !matches!(source, GameSource::Random(_)) {
            let refusal =
                "--level chooses a random-puzzle or a run's level: name one, or leave it out";
            return Err(Failure::Usage(refusal.into()));
        }
        let game = source.game(file, catalogue)?;
        if !self.changes_the_rules() {
            file::check_playable(&game, source.path())?;
            return Ok(game.into());
        }
        let game = self.change(&game, source, catalogue)?;
        game.check_end().map_err(Failure::Usage)?;
        Ok(game.into())
    }

    fn end(&self) -> Option<End> {
        let three = self.three_n_plus_one.then_some(EndTarget::ThreeNPlusOne);
        let goal = self.goal.map(|points| EndTarget::Goal(points.into()));
        End::new(self.turns, goal.or(self.knockouts.map(EndTarget::Knockouts)).or(three))
    }

    fn changes_the_rules(&self) -> bool {
        self.end().is_some() || self.moles.is_some() || self.damage.is_some()
    }

    fn change(
        &self,
        game: &Definition,
        source: &GameSource,
        catalogue: &Catalogue,
    ) -> Result<Definition, Failure> {
        let changed = game.changed(|game| {
            game.end = self.end().unwrap_or(game.end);
            game.hammer_damage = self.damage.map_or(game.hammer_damage, Damage);
            if let Some(moles) = &self.moles {
                let changed = counts(moles).and_then(|counts| {
                    let names = counts.iter().map(|(name, _)| name.as_str());
                    game.adopt(names, catalogue).map_err(|problem| problem.message)?;
                    game.set_moles(&counts)
                });
                changed.map_err(|cause| format!("--moles: {cause}"))?;
            }
            match source.fewest_moles() {
                Some(fewest) if game.holes() < fewest => {
                    Err(format!("--moles: a Phase 3 game has at least {fewest} moles: add some"))
                }
                _ => Ok(()),
            }
        });
        changed.map_err(Failure::Usage)
    }

    pub fn name(&self) -> &Path {
        self.game.as_deref().unwrap_or(Path::new(built_in::DEFAULT))
    }
}

fn counts(list: &str) -> Result<Vec<(String, usize)>, String> {
    let count = |item: &str| {
        let pair =
            item.rsplit_once('=').and_then(|(kind, n)| Some((kind.into(), n.trim().parse().ok()?)));
        pair.ok_or_else(|| {
            format!("{} is no kind and count: write it like simple=4", text::quoted(item))
        })
    };
    list.split(',').filter(|item| !item.trim().is_empty()).map(count).collect()
}

#[derive(clap::Args)]
pub struct ViewOptions {
    /// Sentences, and a move a line; the default where there is no terminal
    #[arg(long, group = "form", help_heading = "View")]
    plain: bool,
    /// One JSON object a line, and a move a line
    #[arg(long, group = "form", help_heading = "View")]
    json: bool,
    /// Full-screen with ASCII characters only
    #[arg(long, group = "form", help_heading = "View")]
    ascii: bool,
    /// No flashes or sparks on the full screen; WHACAMOLE_NO_EFFECTS=1 does the same
    #[arg(long, help_heading = "View")]
    no_effects: bool,
}

impl ViewOptions {
    /// How to draw full-screen, if that is the view.
    pub fn theme(&self) -> Option<Theme> {
        let has_screen = tui::is_available();
        let theme = Theme::detect(|name| env::var(name).ok());
        let unicode = theme.unicode && !self.ascii;
        let has_effects = theme.has_effects && !self.no_effects;
        (has_screen && !self.plain && !self.json).then_some(Theme { unicode, has_effects, ..theme })
    }

    /// The plain or the JSON view, for when there is no full screen.
    pub fn lines(&self) -> LinePlayer<io::Stdout> {
        let out = io::stdout();
        match self.json {
            true => LinePlayer { view: Box::<Json>::default(), out },
            false => LinePlayer { view: Box::<Plain>::default(), out },
        }
    }

    pub fn play(&self, mut session: Session, store: &Store) -> Result<(), Failure> {
        Ok(match self.theme() {
            Some(theme) => tui::run(Start::Play(session.into()), store, theme),
            None => self.lines().play(&mut session, io::stdin().lock(), store),
        }?)
    }
}
