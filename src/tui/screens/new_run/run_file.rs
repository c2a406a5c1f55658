//! The file of a run, from which a run is started with any ring and level.

use std::path::{Path, PathBuf};

use super::NewRun;
use crate::{
    FileError,
    files::{GameFile, built_in, own},
    game::{RunDefinition, RunLabel, RunSource, Rung},
    recording::Origin,
    session::{PlayError, Session, Store},
    tui::{prelude::*, screens::playing},
};

#[derive(Clone)]
pub struct RunFile {
    pub(super) file: GameFile,
    /// Set if the file is the player's own. It is then read again for each run that follows.
    path: Option<PathBuf>,
}

impl RunFile {
    pub fn built_in(id: &str) -> Result<Self, PlayError> {
        let unknown = || PlayError::Refused(format!("no run called {id} is built in"));
        Ok(Self { file: GameFile::built_in(&built_in::find(id).ok_or_else(unknown)?)?, path: None })
    }

    pub fn read(path: &Path) -> Result<Self, FileError> {
        Ok(Self { file: GameFile::read(path)?, path: Some(path.into()) })
    }

    /// The file that `run` comes from, if that is built in or in the player's `games` folder.
    pub fn of(run: &RunDefinition, store: &Store) -> Option<Self> {
        if let RunSource::BuiltIn(id) = &run.label.source {
            return Self::built_in(id).ok();
        }
        let is_its_file = |other: &RunDefinition| {
            other.label.source == run.label.source && other.name() == run.name()
        };
        let mut games = own::list(store.folder.path().ok()?, &store.catalogue).into_iter();
        let own =
            games.find(|own| own.game.iter().flat_map(|it| it.run()).any(|it| is_its_file(it)));
        Self::read(&own?.path).ok()
    }

    pub fn open(&self, rung: Rung, store: &Store) -> Result<RunDefinition, FileError> {
        self.file.open_run(rung, &store.catalogue)
    }

    /// The ring and the level that `label` names, if the file has them.
    pub fn rung_of(&self, label: &RunLabel) -> Option<Rung> {
        let ladder = self.file.ladder();
        let place = |name: &String| ladder.rings.iter().position(|ring| ring.name == *name);
        let (ring, level) = (label.ring.as_ref().map_or(Some(0), place)?, label.level.unwrap_or(1));
        (level <= ladder.top_level()).then_some(Rung { ring, level, twist: None })
    }

    pub fn has_a_choice(&self) -> bool {
        self.file.ladder().ring_count() * self.file.ladder().top_level() > 1
    }

    /// The choice of ring and level, with `rung` selected. If there is nothing to choose from, the
    /// run starts at once.
    pub fn begin(
        self,
        rung: Option<Rung>,
        context: &mut Context,
    ) -> Result<Box<dyn Screen>, PlayError> {
        match self.has_a_choice() {
            true => Ok(NewRun::new(self, rung, context)?),
            false => self.play(Rung::default(), false, context),
        }
    }

    pub(super) fn play(
        &self,
        rung: Rung,
        is_practice: bool,
        context: &mut Context,
    ) -> Result<Box<dyn Screen>, PlayError> {
        let store = context.store.clone();
        let open = move |file: &Self| {
            let ladder = file.file.ladder();
            if rung.ring >= ladder.ring_count() || rung.level > ladder.top_level() {
                return Err("the run's file no longer has this ring or this level".to_owned());
            }
            let mut run = file.open(rung, &store).map_err(|fault| fault.to_string())?;
            run.label.practice |= is_practice;
            Ok(run.into())
        };
        let run = open(self).map_err(PlayError::Refused)?;
        let mut session = Session::new(&run, Origin::new(None), context.destination())?;
        if let Some(path) = self.path.clone() {
            let read = move || Self::read(&path).map_err(|fault| fault.to_string());
            session = session.rereading(move || open(&read()?));
        }
        playing(session, context)
    }
}
