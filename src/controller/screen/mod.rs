//! Playing full-screen: from one screen to the next, until the player quits.

mod best;
mod console;
mod game;
mod keys;
mod picker;
mod replay;
mod swing;

use std::{
    num::NonZeroUsize,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{PlayError, Session};
use crate::{
    game::Catalogue,
    recording::{Folder, Index},
    threads::Job,
    view::screen::Theme,
};
use console::Console;
pub use replay::replay;

enum Next {
    Picker,
    Play(Box<Session>),
    Quit,
}

/// Starts with `first`, or at the picker. `farewell` is kept up to date, even if this fails.
pub fn run(
    first: Option<Session>,
    catalogue: &Arc<Catalogue>,
    folder: &Folder,
    theme: Theme,
    farewell: &mut Option<String>,
) -> Result<(), PlayError> {
    let mut console = Console::open(theme)?;
    let mut picker = picker::Picker::default();
    let mut next = first.map_or(Next::Picker, |session| Next::Play(Box::new(session)));
    loop {
        next = match next {
            Next::Picker => picker.run(&mut console, catalogue, folder)?,
            Next::Play(session) => game::run(&mut console, *session, catalogue, folder, farewell)?,
            Next::Quit => return Ok(()),
        };
    }
}

/// Reads the recordings on one thread, which leaves a core to the player. Files that can't be
/// read are for `scores` to report.
fn scan_folder<T: Send + 'static>(
    catalogue: &Arc<Catalogue>,
    folder: &Folder,
    then: impl FnOnce(Index) -> T + Send + 'static,
) -> Job<T> {
    // Only the screen on show wants a result, so each scan stops those before it.
    static LATEST: AtomicU64 = AtomicU64::new(0);
    let (catalogue, this) = (catalogue.clone(), LATEST.fetch_add(1, Ordering::Relaxed) + 1);
    let folder = folder.clone();
    Job::start(move || {
        let is_wanted = || LATEST.load(Ordering::Relaxed) == this;
        then(Index::scan(&folder, &catalogue, NonZeroUsize::MIN, is_wanted).unwrap_or_default())
    })
}
