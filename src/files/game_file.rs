//! A parsed game file, from which a game is made, or a run. A run's *ladder* lists its starting
//! rings, levels and twists, and a *rung* is one choice among them.

use std::path::{Path, PathBuf};

use super::{
    built_in::{self, BuiltIn},
    catalogue::Catalogue,
    file::{self, FileError},
    node::{Node, Problem},
    overlay,
    read::{self, ladder::LadderTables},
};
use crate::{
    game::{GameOrRun, Ladder, RunDefinition, RunSource, Rung},
    text,
};

#[derive(Clone, Debug)]
pub struct GameFile {
    path: PathBuf,
    /// The file's keys, laid over those of the game that it extends, and without the ladder's.
    root: Node,
    ladder: LadderTables,
    /// The name on the command line, if the file is built in.
    built_in: Option<String>,
    /// The line of `extends`, if the file is a mod. An error in an inherited key is reported at
    /// this line.
    extends_line: Option<usize>,
    /// The kinds and perks of the inherited game that the mod has replaced with its own.
    replaced: Vec<String>,
}

impl GameFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        Self::parse(path, &file::read_text(path)?)
    }

    pub fn built_in(game: &BuiltIn) -> Result<Self, FileError> {
        let file = Self::parse(game.id.as_ref(), game.source)?;
        Ok(Self { built_in: Some(game.id.clone()), ..file })
    }

    /// `path` is for error messages, and names a game that has no `name`.
    pub fn parse(path: &Path, source: &str) -> Result<Self, FileError> {
        let parse = || {
            let own = file::tree(source)?;
            let extends_line = own.get("extends").and_then(|extends| extends.line);
            let (mut root, replaced) = with_inherited(own)?;
            let ladder = LadderTables::take_from(&mut root)?;
            Ok(Self { path: path.into(), root, ladder, built_in: None, extends_line, replaced })
        };
        parse().map_err(|Problem { line, message }| FileError::new(path, line, message))
    }

    pub fn ladder(&self) -> &Ladder {
        &self.ladder.summary
    }

    /// A mod may replace a kind or a perk on purpose, or because its author did not know of it.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.replaced.iter().map(|name| {
            let name = text::quoted(name);
            format!("Your {name} replaces the one of the game that this file extends. To keep both, rename yours.")
        })
    }

    pub fn is_run(&self) -> bool {
        self.root.get("run").is_some()
    }

    /// The game, or the run with its first ring at level 1.
    pub fn open(&self, catalogue: &Catalogue) -> Result<GameOrRun, FileError> {
        Ok(match self.is_run() {
            true => self.open_run(Rung::default(), catalogue)?.into(),
            false => self.open_game(catalogue)?.into(),
        })
    }

    /// Like [`open`](Self::open), but it also refuses a single game that could set off too many
    /// effects in one turn, or that can't reach its end.
    pub fn open_to_play(&self, catalogue: &Catalogue) -> Result<GameOrRun, FileError> {
        let whole = self.open(catalogue)?;
        whole
            .game()
            .and_then(|game| game.definition())
            .map_or(Ok(()), |game| file::check_playable(game, &self.path))?;
        Ok(whole)
    }

    /// Builds the file's single game, and returns an error if the file is a run.
    pub fn open_game(&self, catalogue: &Catalogue) -> Result<crate::game::Definition, FileError> {
        if self.is_run() {
            let refusal = "this is a run, and no single game: give it to `play` or `simulate`";
            return Err(FileError::new(&self.path, None, refusal));
        }
        read::game(&self.root, &file::title(&self.path), catalogue).map_err(|it| self.error(it))
    }

    /// `rung` has to be on the file's [`ladder`](Self::ladder). A run that is too heavy is refused.
    pub fn open_run(&self, rung: Rung, catalogue: &Catalogue) -> Result<RunDefinition, FileError> {
        let open = || {
            let root = self.ladder.laid_over(self.root.clone(), rung)?;
            let run = read::run(&root, &file::title(&self.path), catalogue)?;
            run.check_load().map_err(|message| Problem { line: run.rules.line, message })?;
            Ok(run)
        };
        let mut run = open().map_err(|problem| self.error(problem))?;
        let ladder = self.ladder();
        run.label.source = match (&self.built_in, self.extends_line) {
            (Some(id), _) => RunSource::BuiltIn(id.clone()),
            (None, Some(_)) => RunSource::Mod,
            (None, None) => run.label.source,
        };
        run.label.ring = ladder.rings.get(rung.ring).map(|ring| ring.name.clone());
        run.label.level = (!ladder.levels.is_empty()).then_some(rung.level);
        run.label.twist = rung.twist.map(|twist| ladder.twists[twist].clone());
        Ok(RunDefinition { ladder: ladder.clone(), ..run })
    }

    /// The run with each ring at each level, and with each twist. A fault in any is an error.
    pub fn open_every_run(&self, catalogue: &Catalogue) -> Result<Vec<RunDefinition>, FileError> {
        let ladder = self.ladder();
        let rungs = (0..ladder.ring_count()).flat_map(|ring| {
            let levels =
                (1..=ladder.top_level()).map(move |level| Rung { ring, level, twist: None });
            let twists = 0..ladder.twists.len();
            levels.chain(twists.map(move |twist| Rung { ring, level: 1, twist: Some(twist) }))
        });
        rungs.map(|rung| self.open_run(rung, catalogue)).collect()
    }

    fn error(&self, Problem { line, message }: Problem) -> FileError {
        FileError::new(&self.path, line.or(self.extends_line), message)
    }
}

/// `own`, laid over the built-in game that it `extends` if it names one, and the names of the kinds and
/// perks that this has replaced.
fn with_inherited(mut own: Node) -> Result<(Node, Vec<String>), Problem> {
    let Some(extends) = own.remove("extends") else { return Ok((own, Vec::new())) };
    let name =
        extends.scalar().ok_or_else(|| extends.must_be(r#"a name in quotes, like "fair""#))?;
    let Some(game) = built_in::find(name.trim()) else {
        let known = Vec::from_iter(built_in::runs().chain(built_in::games()).map(|game| game.id));
        let unknown = text::unknown("built-in game", name, known.iter().map(String::as_str));
        return Err(extends.problem(unknown));
    };
    let mut inherited = file::tree(game.source)?.without_lines();
    // A mod is a game of its own, and the medals were set for other rules.
    for key in ["name", "description", "medals"] {
        inherited.remove(key);
    }
    let replaced = overlay::replaced(&own, &inherited);
    Ok((overlay::lay(&own, inherited)?, replaced))
}
