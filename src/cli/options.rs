//! The options that several commands share: which game, under which rules, in which view.

use std::{
    env, io,
    path::{Path, PathBuf},
};

use clap::ValueHint;

use super::{failure::Failure, usage::whole};
use crate::{
    Damage,
    analysis::Review,
    controller::Session,
    game::{
        Catalogue, Definition, End, LIMIT, built_in,
        file::{self, FileError},
    },
    text,
    view::{Json, LineView, Plain, screen::Theme},
};

#[derive(clap::Args, Default)]
pub struct GameOptions {
    /// A game file, or one of: phase1, phase2, phase3-goal, phase3-3n1, powder-keg, royal-guard,
    /// harvest [default: phase2]
    #[arg(value_hint = ValueHint::FilePath)]
    game: Option<PathBuf>,
    /// End after N turns
    #[arg(long, value_name = "N", group = "end", value_parser = whole(1..=LIMIT), help_heading = "Rules")]
    turns: Option<u32>,
    /// End at P points or more
    #[arg(long, value_name = "P", group = "end", value_parser = whole(1..=LIMIT), help_heading = "Rules")]
    goal: Option<u32>,
    /// With n moles, end at n/2 knockouts if n is even, or 3n+1 if it is odd
    #[arg(long, group = "end", help_heading = "Rules")]
    three_n_plus_one: bool,
    /// Play with these moles instead, such as simple=4,lucky=2
    #[arg(long, value_name = "KIND=N,...", help_heading = "Rules")]
    moles: Option<String>,
    /// The damage that the hammer does
    #[arg(long, value_name = "N", value_parser = whole(1..=LIMIT), help_heading = "Rules")]
    damage: Option<u32>,
}

impl GameOptions {
    pub fn load(&self, catalogue: &Catalogue) -> Result<Definition, Failure> {
        let path = self.game.as_deref().unwrap_or(Path::new(built_in::DEFAULT));
        let name = path.to_string_lossy();
        let built_in = built_in::find(&name);
        let mut game = match built_in {
            Some(game) => game.load(catalogue)?,
            None if path.exists() || name.contains(['.', '/', '\\']) => {
                file::load(path, catalogue)?
            }
            None => {
                let unknown =
                    text::unknown("game", &name, built_in::GAMES.iter().map(|game| game.id));
                return Err(Failure::Usage(format!("{unknown}; or give the path of a game file")));
            }
        };

        let three = self.three_n_plus_one.then_some(End::ThreeNPlusOne);
        let end = self.turns.map(End::Turns).or(self.goal.map(End::Goal)).or(three);
        game.end = end.unwrap_or(game.end);
        game.hammer_damage = self.damage.map_or(game.hammer_damage, Damage);
        if let Some(moles) = &self.moles {
            let changed = counts(moles).and_then(|counts| game.set_moles(&counts));
            changed.map_err(|cause| Failure::Usage(format!("--moles: {cause}")))?;
        }
        if let Some(fewest) = built_in.and_then(|game| game.fewest_moles())
            && game.holes() < fewest
        {
            let cause = format!("--moles: a Phase 3 game has at least {fewest} moles: add some");
            return Err(Failure::Usage(cause));
        }
        let is_changed = end.is_some() || self.moles.is_some() || self.damage.is_some();
        game.check_end().map_err(|cause| {
            if is_changed {
                Failure::Usage(cause)
            } else {
                FileError::new(path, game.end_line, cause).into()
            }
        })?;
        Ok(game)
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
#[group(multiple = false)]
pub struct ViewOptions {
    /// Sentences, and a move a line; the default where there is no terminal
    #[arg(long, help_heading = "View")]
    plain: bool,
    /// One JSON object a line, and a move a line
    #[arg(long, help_heading = "View")]
    json: bool,
    /// Full-screen with ASCII characters only
    #[arg(long, help_heading = "View")]
    ascii: bool,
}

impl ViewOptions {
    /// How to draw full-screen, if that is the view.
    pub fn theme(&self) -> Option<Theme> {
        let has_screen = crate::terminal::is_available();
        let theme = Theme::detect(|name| env::var(name).ok());
        let unicode = theme.unicode && !self.ascii;
        (has_screen && !self.plain && !self.json).then_some(Theme { unicode, ..theme })
    }

    /// The view otherwise. Only the plain one asks for the `review`.
    pub fn lines(
        &self,
        session: &Session,
        review: impl FnOnce() -> Option<Review>,
    ) -> Box<dyn LineView> {
        let (out, name) = (io::stdout(), session.game.name());
        if self.json {
            Box::new(Json::new(out, name, session.seed))
        } else {
            Box::new(Plain::new(out, name, session.seed, review()))
        }
    }
}
