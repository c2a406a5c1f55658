//! What can be done once a game is over.

use super::{Play, idle_keys};
use crate::{
    coach::Review,
    files::built_in,
    game::{Puzzle, daily::DailyKind},
    recording::Origin,
    session::{PlayError, Session, Store},
    threads::IsWanted,
    tui::{
        prelude::*,
        result_keys,
        screens::{calendar::Calendar, next_puzzle::NextPuzzle, replay::Replay},
    },
    view::Ending,
};

impl Play {
    /// The keys that make moves do nothing here, so a player who is still swinging misses nothing.
    pub(super) fn result_keys(&self) -> Vec<Binding> {
        let (setting, is_unsolved) = (&self.session.played.setting, self.session.can_undo());
        let mut rows = self.undo_keys();
        let is_flawless = self.review().flatten().is_some_and(|it| it.costliest().is_empty());
        rows.push(match (setting.is_puzzle() && is_unsolved, is_flawless) {
            (true, _) => letter('m', "solution", "see the line that wins; it counts as a hint"),
            (false, true) => letter('m', "replay", "go over the game, and try any turn again"),
            (false, false) => {
                letter('m', "mistakes", "see your costliest mistake, and try it again")
            }
        });
        rows.extend(result_keys::table(&self.view));
        match (setting.practice, setting.is_puzzle()) {
            (Some(_), _) | (_, true) if is_unsolved => {}
            (Some(_), _) => rows.push(letter('r', "again", "try it again from the same turn")),
            (None, true) => rows.push(letter('n', "next puzzle", "go on to the next puzzle")),
            (None, false) => {
                // A daily game's footer has its own keys to find room for.
                let word = |word| if setting.origin.daily.is_some() { "" } else { word };
                rows.extend(
                    setting.origin.daily.map(|_| letter('d', "calendar", "your daily games")),
                );
                rows.push(letter('n', word("new game"), "play the same game with new luck"));
                let again = letter('r', word("same seed"), "play it again with the same luck");
                rows.extend((!is_unsolved).then_some(again));
            }
        }
        rows.push(idle_keys());
        rows
    }

    pub(super) fn result_command(&mut self, letter: char, context: &mut Context) -> Next {
        match letter {
            'm' => {
                if self.session.played.setting.is_puzzle() && self.session.can_undo() {
                    self.session.mark_as_hinted();
                }
                return Ok(Transition::Open(Replay::at_a_mistake(&self.session.played, context)?));
            }
            'd' => return Ok(Transition::Open(Calendar::new(DailyKind::Game, context))),
            'f' => self.view.shows_figures ^= true,
            'c' => self.view.notice = Some(result_keys::copy(self.ending(), context)),
            'n' | 'r' => match self.next_screen(letter == 'r', context) {
                // The game's file has been edited, and has a fault now.
                Err(PlayError::Refused(fault)) => self.view.notice = Some(fault),
                next => return next.map(Transition::Replace),
            },
            _ => {}
        }
        Ok(Transition::Stay)
    }

    /// After the last of the numbered puzzles come the random ones.
    fn next_screen(
        &self,
        has_same_seed: bool,
        context: &mut Context,
    ) -> Result<Box<dyn Screen>, PlayError> {
        let (last, destination) = (&self.session, context.destination());
        let setting = &last.played.setting;
        let session = match (setting.practice, setting.game.puzzle()) {
            (Some(practice), _) => Session::practice(&last.played, practice.kept_moves)?,
            (None, Some(puzzle)) => match puzzle.number().and_then(built_in::puzzle_after) {
                Some(next) => {
                    let game = next.load(&context.store.catalogue)?.into();
                    Session::new(&game, Origin::new(None), destination)?
                }
                None => return Ok(Box::<NextPuzzle>::default()),
            },
            _ if has_same_seed => last.another(setting.origin.repeated(), destination)?,
            _ => last.another(Origin::new(None), destination)?,
        };
        Ok(Self::new(session, context)?)
    }

    /// Has the next random puzzle made while this one is played. The new puzzle has the level
    /// that solving this one leads to, so it is only handed to the context once this one is solved.
    pub(super) fn prepare_next_puzzle(&mut self, context: &mut Context) {
        let played = &self.session.played;
        let is_random = matches!(played.setting.game.puzzle(), Some(Puzzle::Random(_)));
        if !is_random || played.setting.practice.is_some() {
            return;
        }
        self.next_puzzle.take_if(|(_, had_hints)| *had_hints != played.had_hints);
        let (next, _) = self.next_puzzle.get_or_insert_with(|| {
            let (under_way, had_hints) = (played.clone(), played.had_hints);
            let make = move |store: &Store, is_wanted: IsWanted| {
                store.next_puzzle(Some(&under_way), is_wanted)
            };
            (context.start(make), had_hints)
        });
        if !self.session.can_undo() {
            context.next_puzzle = Some(next.clone());
        }
    }

    /// The game as it stands, with all that the background has found so far.
    pub(super) fn ending(&self) -> Ending<'_> {
        let Self { session: Session { played, .. }, view, history, .. } = self;
        let streak = history.get().and_then(|history| history.streak(played));
        Ending { best: view.best, streak, ..played.ending(&view.board, self.review().flatten()) }
    }

    /// `None` while the coach is thinking, and `Some(None)` for a game that can't be judged.
    pub(super) fn review(&self) -> Option<Option<&Review>> {
        self.review.as_ref()?.get().map(Option::as_ref)
    }
}
