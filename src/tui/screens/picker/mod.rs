//! The list of games, where a game is chosen, and its goal, seed or number of moles.

mod row;
mod settings;

use std::{mem, path::PathBuf, sync::Arc};

use super::{
    bestiary::Bestiary, calendar::Calendar, help::HelpPage, next_puzzle::NextPuzzle, playing,
    puzzles::Puzzles, scores::Scores, unfinished::Unfinished,
};
use crate::{
    files::{
        GameFile,
        built_in::{self, BuiltIn},
        own::{self, OwnGame},
    },
    game::{Definition, daily::DailyKind},
    recording::{Index, Origin},
    session::{PlayError, Session, Store},
    text::printable,
    tui::{
        prelude::*,
        widgets::{Footnote, Menu, MenuPage},
    },
};
use {
    row::{Row, load},
    settings::{Field, Settings},
};

const ABOUT: &str = "Choose a game, and press Enter. At the Fair you build your own ring, round by round. \
    The daily game is the same for everybody, and \
    your first try counts toward a streak. Puzzles teach the moles one by one. Your own games are \
    listed too: `whacamole games` says where to put them. A changed game has no medals.";
const ADJUSTING: &[(Key, Action)] = &[
    (Key::Left, Action::Adjust(-1)),
    (Key::Char('-'), Action::Adjust(-1)),
    (Key::Right, Action::Adjust(1)),
    (Key::Char('+'), Action::Adjust(1)),
    (Key::Backspace, Action::Erase),
    DIGITS,
];
/// The first games are the exercise's phases, and a digit starts each.
const PHASES: usize = 4;

pub struct Picker {
    rows: Vec<Row>,
    /// Its place among the rows.
    first_phase: usize,
    index: Pending<Index>,
    /// The player's own games, until they have been read and are among the rows.
    own: Option<Pending<Vec<OwnGame>>>,
    /// Whether `c` was pressed before the recordings had been read.
    wants_to_continue: bool,
    menu: Menu,
    footnote: Footnote,
}

impl Screen for Picker {
    fn keys(&self) -> Vec<Binding> {
        let (field, seed, moles) = match self.selected() {
            Row::Game(settings, _) => (settings.field.map_or("", Field::word), "seed", "moles"),
            _ => ("", "", ""),
        };
        let go_on = if Row::Continue.game(self.index.get()).is_some() { "continue" } else { "" };
        let phases = if field.is_empty() { "phases" } else { "" };
        let bestiary = if field.is_empty() { "bestiary" } else { "" };
        let calendar = if matches!(self.selected(), Row::Daily(..)) { "calendar" } else { "" };
        let rows = vec![
            keys::enter("play", "play the game; a click does too"),
            bind("↑↓", "", "choose a game", THROUGH_A_LIST),
            letter('c', go_on, "go on with the game that you left last"),
            bind("←→ 0-9", field, "change the goal, the seed or the number of moles", ADJUSTING),
            bind(
                "1-4",
                phases,
                "play that phase of the exercise, unless a number is being set",
                &[],
            ),
            letter('d', calendar, "a calendar of your daily games"),
            letter('t', "scores", "your top scores, and their replays"),
            letter('b', bestiary, "every built-in mole, and what it does"),
            letter('s', seed, "type a seed: the same seed has the same luck"),
            letter('m', moles, "change the number of moles"),
        ];
        keys::table(rows, "", "take your changes back")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        self.catch_up(context)?;
        let before = self.menu.selected;
        let phase = self.phase_of(action);
        self.menu.selected = phase.unwrap_or(before);
        let is_chosen = self.menu.update(action) || phase.is_some();
        if let Row::Game(settings, _) = &mut self.rows[before] {
            settings.update(action, before == self.menu.selected);
        }
        if matches!(self.selected(), Row::RandomPuzzle) {
            context.prepare_puzzle();
        }
        let is_idle = matches!(action, Action::Refresh | Action::Hover(_));
        let still_wants_to_continue = mem::take(&mut self.wants_to_continue) && is_idle;
        let next = if is_chosen {
            self.open_selected(context)
        } else if action == Action::Letter('c') || still_wants_to_continue {
            self.continue_latest(context)
        } else if action == Action::Letter('b') {
            Ok(Transition::Open(Bestiary::new(context)?))
        } else if action == Action::Letter('d') {
            Ok(Transition::Open(Calendar::new(context)))
        } else if action == Action::Letter('t') {
            let rules = match self.selected() {
                Row::Run(run, _) => Some(run.rules_key()),
                row => row.game(self.index.get()).map(Definition::rules_key),
            };
            Ok(Transition::Open(Scores::new(rules.unwrap_or_default())))
        } else {
            Ok(Transition::Stay)
        };

        let (index, selected) = (self.index.get(), self.menu.selected);
        let rows = self.rows.iter().enumerate();
        self.menu.entries = rows.map(|(at, row)| row.entry(index, at == selected)).collect();
        // The game that was to be continued has been finished.
        if self.menu.entries[selected].name.is_empty() && index.is_some() {
            self.menu.selected += 1;
        }
        self.footnote = match &next {
            Ok(_) => self.selected().footnote(index),
            Err(error) => Footnote::Urgent(error.to_string()),
        };
        Ok(next.unwrap_or(Transition::Stay))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        // A row that is no one game has the classic moles over it.
        let rows = [self.menu.selected, self.first_phase + 1].map(|row| &self.rows[row]);
        let (game, footnote) =
            (rows.iter().find_map(|row| row.game(self.index.get())), &self.footnote);
        self.menu.draw(
            frame,
            area,
            MenuPage { title: None, has_parade: true, game, footnote, unicode },
        );
    }

    fn help(&self) -> HelpPage {
        HelpPage::about("Choosing a game", ABOUT)
    }
}

impl Picker {
    pub fn new(context: &mut Context) -> Result<Box<Self>, PlayError> {
        let row = |game: BuiltIn| {
            let settings = Settings::new(game.load(&context.store.catalogue)?, game.fewest_moles());
            Ok::<_, PlayError>(Row::Game(settings.into(), None))
        };
        let (mut rows, mut menu) = (vec![Row::Continue], Menu::default());
        menu.selected = rows.len();
        rows.extend(context.store.folder.is_unused().then_some(Row::Tutorial));
        for run in built_in::runs() {
            rows.push(Row::Run(GameFile::built_in(&run)?.open(&context.store.catalogue)?, None));
        }
        rows.extend([Row::daily(context)?, Row::Puzzles, Row::RandomPuzzle]);
        let first_phase = rows.len();
        rows.extend(built_in::games().map(row).collect::<Result<Vec<_>, _>>()?);
        let own = Some(context.start(|Store { folder, catalogue }, _| {
            folder.path().map_or(Vec::new(), |path| own::list(path, catalogue))
        }));
        let (index, footnote) = (context.index(), Footnote::Quiet(String::new()));
        Ok(Box::new(Self {
            rows,
            first_phase,
            index,
            own,
            wants_to_continue: false,
            menu,
            footnote,
        }))
    }

    /// Takes in what the background has found, and that midnight has passed.
    fn catch_up(&mut self, context: &mut Context) -> Result<(), PlayError> {
        self.index = context.index();
        if let Some(own) = self.own.take_if(|own| own.get().is_some()) {
            for OwnGame { name, path, game } in own.get().into_iter().flatten() {
                let game = game.clone().map_err(|fault| fault.to_string());
                self.rows.push(Row::own(printable(name), path.clone(), game));
            }
        }
        for row in &mut self.rows {
            if matches!(row, Row::Daily(date, _) if *date != context.today) {
                *row = Row::daily(context)?;
            }
        }
        Ok(())
    }

    fn selected(&self) -> &Row {
        &self.rows[self.menu.selected]
    }

    /// The row of the phase that `action` starts.
    fn phase_of(&self, action: Action) -> Option<usize> {
        let Action::Digit(digit) = action else { return None };
        let is_typing =
            matches!(self.selected(), Row::Game(settings, _) if settings.field.is_some());
        let phase = usize::from(digit).checked_sub(1).filter(|&phase| phase < PHASES && !is_typing);
        Some(self.first_phase + phase?)
    }

    fn open_selected(&mut self, context: &mut Context) -> Next {
        let Store { catalogue, folder } = &context.store;
        self.rows[self.menu.selected].read_again(catalogue);
        let session = match (self.selected(), self.index.get()) {
            (Row::Game(settings, path), _) => start(settings, path.clone(), context)?,
            (Row::Daily(date, _), _) => {
                Session::daily(*date, DailyKind::Game, Some(folder), catalogue)?
            }
            (Row::Run(run, _), _) => Session::new(run, Origin::new(None), context.destination())?,
            (Row::Tutorial, index) => {
                let solved = index.map(Index::solved_puzzles).unwrap_or_default();
                let Some(lesson) = built_in::lessons().find(|it| !it.is_among(&solved)) else {
                    return Ok(Transition::Open(Puzzles::new(context)?));
                };
                let game = lesson.load(catalogue)?.into();
                Session::new(&game, Origin::new(None), context.destination())?
            }
            (Row::Puzzles, _) => return Ok(Transition::Open(Puzzles::new(context)?)),
            (Row::RandomPuzzle, _) => return Ok(Transition::Open(Box::<NextPuzzle>::default())),
            (Row::Continue, Some(index)) if index.unfinished().len() > 1 => {
                return Ok(Transition::Open(Unfinished::new(index)));
            }
            (Row::Continue, _) => return self.continue_latest(context),
            (Row::Broken { .. }, _) => return Ok(Transition::Stay),
        };
        Ok(Transition::Open(playing(session, context)?))
    }

    fn continue_latest(&mut self, context: &mut Context) -> Next {
        self.wants_to_continue = self.index.get().is_none();
        let Some(left) = self.index.get().and_then(Index::latest_unfinished) else {
            return Ok(Transition::Stay);
        };
        let session = Session::resume(&left.path, &context.store.catalogue)?;
        Ok(Transition::Open(playing(session, context)?))
    }
}

/// Starts the game of `settings`. Its file, if it has one, is read again for each game that follows.
fn start(
    settings: &Settings,
    path: Option<PathBuf>,
    context: &Context,
) -> Result<Session, PlayError> {
    settings.game.check_end().map_err(PlayError::Refused)?;
    let (game, origin) = (settings.game.clone().into(), Origin::new(settings.seed));
    let session = Session::new(&game, origin, context.destination())?;
    let Some(path) = path else { return Ok(session) };
    let (changes, catalogue) = (settings.changes, Arc::clone(&context.store.catalogue));
    Ok(session.rereading(move || {
        let game = load(&path, &catalogue)?;
        let Some(game) = game.game().and_then(crate::Game::definition) else { return Ok(game) };
        let game = changes.apply(game);
        game.check_end().map(|()| game.into())
    }))
}
