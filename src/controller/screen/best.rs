//! Finding the personal best, in the background.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use super::scan_folder;
use crate::{
    game::{Catalogue, Game},
    recording::{Folder, Index},
    threads::Job,
    view::screen::Best,
};

pub struct BestSearch {
    /// The rules to search under, until the search starts.
    rules: Option<String>,
    catalogue: Arc<Catalogue>,
    folder: Folder,
    /// Yields the best two games. If the player is quicker, one may be the game on screen.
    job: Option<Job<Vec<(PathBuf, Best)>>>,
}

impl BestSearch {
    pub fn new(game: &Game, catalogue: &Arc<Catalogue>, folder: &Folder) -> Self {
        let rules = game.definition().map(|definition| definition.rules_key());
        Self { rules, catalogue: catalogue.clone(), folder: folder.clone(), job: None }
    }

    pub fn is_due(&self) -> bool {
        self.rules.is_some()
    }

    pub fn start(&mut self) {
        let Some(rules) = self.rules.take() else { return };
        self.job = Some(scan_folder(&self.catalogue, &self.folder, move |index: Index| {
            let games = index.table(&rules).into_iter().take(2);
            games.map(|game| (game.path.clone(), Best::of(game))).collect()
        }));
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// The best game that is not in `own_file`, once, when the search has found one.
    pub fn collect(&mut self, own_file: Option<&Path>) -> Option<Best> {
        let mut games = Job::collect(&mut self.job)?.into_iter();
        games.find(|(file, _)| Some(&**file) != own_file).map(|(_, best)| best)
    }
}
