//! What to do once a game is over. The keys of the game do nothing then, so a player who is still
//! swinging misses nothing.

use crate::{
    coach::Review,
    files::built_in::{self, BuiltIn},
    recording::Origin,
    session::{PlayError, Session},
    tui::screens::{
        base::Context,
        keys::{self, Action, Binding, DIGITS, WAITING, bind, letter},
    },
};

pub fn keys(session: &Session, review: Option<&Review>) -> Vec<Binding> {
    let is_flawless = review.is_some_and(|review| review.costliest().is_empty());
    let word = if is_flawless { "replay" } else { "mistakes" };
    let mut rows = match session.played.setting.game.puzzle() {
        _ if session.can_undo() => keys::undoing().into(),
        None => vec![
            letter('m', Action::Mistake, word, "see your costliest mistake on the board"),
            letter('n', Action::New, "new game", "play the same game with new luck"),
            letter('r', Action::Again, "same seed", "play it again with the same luck"),
        ],
        Some(_) if next_puzzle(session).is_none() => Vec::new(),
        Some(_) => vec![letter('n', Action::New, "next puzzle", "go on to the next puzzle")],
    };
    rows.push(bind(
        "0-9",
        "",
        "the keys of the game do nothing here",
        &[&[DIGITS], WAITING].concat(),
    ));
    match session.played.setting.game.puzzle() {
        Some(_) => keys::table(rows, "back", "leave the puzzle"),
        None => keys::table(rows, "games", "back to the list of games"),
    }
}

pub fn next_game(last: &Session, action: Action, context: &Context) -> Result<Session, PlayError> {
    let destination = context.destination();
    match next_puzzle(last) {
        Some(next) => Session::new(
            &next.load(&context.store.catalogue)?.into(),
            Origin::new(None),
            destination,
        ),
        None if action == Action::New => last.another(Origin::new(None), destination),
        None => last.another(last.played.setting.origin.repeated(), destination),
    }
}

fn next_puzzle(session: &Session) -> Option<BuiltIn> {
    built_in::puzzles().nth(session.played.setting.game.puzzle()?)
}
