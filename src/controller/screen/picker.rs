//! Choosing a game.

use std::sync::Arc;

use super::{
    Next,
    console::{Console, POLL_INTERVAL},
    keys::Action,
    scan_folder,
};
use crate::{
    controller::{PlayError, Session},
    game::{Catalogue, Game, Seed, built_in},
    recording::{Folder, SeedSource},
    threads::Job,
    view::screen::{Pick, PickerScreen},
};

/// Keeps the selection and the goal from one visit to the next.
#[derive(Default)]
pub struct Picker(Option<PickerScreen>);

impl Picker {
    pub fn run(
        &mut self,
        console: &mut Console,
        catalogue: &Arc<Catalogue>,
        folder: &Folder,
    ) -> Result<Next, PlayError> {
        let screen = match self.0.take() {
            Some(PickerScreen { games, selected: Pick::Game(index), .. }) => {
                PickerScreen::new(games, index)
            }
            _ => {
                let games = built_in::GAMES.iter().map(|game| game.load(catalogue));
                let default = built_in::GAMES.iter().position(|game| game.id == built_in::DEFAULT);
                PickerScreen::new(games.collect::<Result<_, _>>()?, default.unwrap_or(0))
            }
        };
        let screen = self.0.insert(screen);
        console.show(screen)?;
        let mut index = Some(scan_folder(catalogue, folder, |index| index));
        let (mut is_typing, mut wants_to_continue) = (false, false);
        loop {
            if let Some(index) = Job::collect(&mut index) {
                screen.index = index;
            }
            // A `c` that came before the recordings were read counts when they have been.
            let action = if wants_to_continue && index.is_none() {
                Some(Action::Continue)
            } else {
                console.interact(screen, index.as_ref().map(|_| POLL_INTERVAL))?
            };
            let Some(action) = action else { continue };
            wants_to_continue = action == Action::Continue && index.is_some();
            let pick = match action {
                Action::Quit => return Ok(Next::Quit),
                Action::Enter => Some(screen.selected),
                Action::Continue => Some(Pick::Continue),
                Action::Click(position) => screen.pick_at(console.area(), position),
                Action::Hover(position) => {
                    let pick = screen.pick_at(console.area(), position);
                    screen.selected = pick.unwrap_or(screen.selected);
                    None
                }
                _ => {
                    adjust(screen, action, is_typing);
                    is_typing = matches!(action, Action::Digit(_));
                    None
                }
            };
            match pick.and_then(|pick| start(screen, pick, catalogue, folder)) {
                Some(Ok(session)) => return Ok(Next::Play(Box::new(session))),
                Some(Err(error)) => screen.notice = Some(error.to_string()),
                None => {}
            }
        }
    }
}

/// The first digit of a run replaces the goal, and the others extend it.
fn adjust(screen: &mut PickerScreen, action: Action, is_typing: bool) {
    screen.notice = None;
    match action {
        Action::Up => screen.step(-1),
        Action::Down => screen.step(1),
        Action::Scroll(rows) => screen.step(rows),
        Action::Left => screen.change_goal(|goal| goal - 1),
        Action::Right => screen.change_goal(|goal| goal + 1),
        Action::Erase => screen.change_goal(|goal| goal / 10),
        Action::Digit(digit) => {
            screen.change_goal(|goal| u32::from(is_typing) * goal * 10 + u32::from(digit))
        }
        _ => {}
    }
}

fn start(
    screen: &mut PickerScreen,
    pick: Pick,
    catalogue: &Catalogue,
    folder: &Folder,
) -> Option<Result<Session, PlayError>> {
    let Pick::Game(index) = pick else {
        return Some(Session::resume(&screen.unfinished()?.path, catalogue));
    };
    screen.selected = pick;
    let session = Session::new(Game::Defined(screen.games[index].clone()), Seed::draw());
    Some(session.map(|session| session.saved(folder, SeedSource::Drawn)).map_err(Into::into))
}
