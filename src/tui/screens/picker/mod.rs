//! The other games: the exercise, the short games, and the player's own games, runs and mods.
//!
//! A single game's goal, seed or number of moles can be changed here.

mod row;
mod settings;

use std::{path::PathBuf, sync::Arc};

use super::{bestiary::Bestiary, help::HelpPage, new_run::RunFile, playing, scores::Scores};
use crate::{
    files::{
        built_in::{self, BuiltIn},
        own::{self, OwnGame},
    },
    game::Definition,
    recording::{Index, Origin},
    session::{PlayError, Session, Store},
    text::printable,
    tui::{
        prelude::*,
        widgets::{Footnote, Menu, MenuPage},
    },
};
use {
    row::{GameRow, load},
    settings::{SettingField, Settings},
};

const TITLE: &str = "Other games";
const ABOUT: &str = "Choose a game, and press Enter. Your own games, runs and mods are listed too: \
    `whacamole games` says where to put them. A changed game has no medals.";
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
    rows: Vec<GameRow>,

    index: Pending<Index>,
    /// The player's own games, until they have been read and are among the rows.
    own: Option<Pending<Vec<OwnGame>>>,
    menu: Menu,
    footnote: Footnote,
}

impl Screen for Picker {
    fn keys(&self) -> Vec<Binding> {
        let (field, seed, moles) = match self.selected() {
            GameRow::Game(settings, _) => {
                (settings.field.map_or("", SettingField::word), "seed", "moles")
            }
            _ => ("", "", ""),
        };
        let phases = if field.is_empty() { "phases" } else { "" };
        let bestiary = if field.is_empty() { "bestiary" } else { "" };
        let rows = vec![
            keys::enter("play", "play the game; a click does too"),
            bind("↑↓", "", "choose a game", THROUGH_A_LIST),
            bind("←→ 0-9", field, "change the goal, the seed or the number of moles", ADJUSTING),
            bind(
                "1-4",
                phases,
                "play that phase of the exercise, unless a number is being set",
                &[],
            ),
            letter('t', "scores", "your top scores, and their replays"),
            letter('b', bestiary, "the moles that any game file can use, and what they do"),
            letter('s', seed, "type a seed: the same seed has the same luck"),
            letter('m', moles, "change the number of moles"),
        ];
        keys::table(rows, "back", "take your changes to the game back, or else close this list")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        self.catch_up(context);
        let before = self.menu.selected;
        let is_changed =
            matches!(self.selected(), GameRow::Game(settings, _) if settings.is_changed());
        // The front door has the row for going on with a run.
        if action == Action::Back && !is_changed || context.has_left_a_run {
            return Ok(Transition::Close);
        }
        let phase = self.phase_of(action);
        self.menu.selected = phase.unwrap_or(before);
        let is_chosen = self.menu.update(action) || phase.is_some();
        if let GameRow::Game(settings, _) = &mut self.rows[before] {
            settings.update(action, before == self.menu.selected);
        }
        let next = if is_chosen {
            self.open_selected(context)
        } else if action == Action::Letter('b') {
            Ok(Transition::Open(Bestiary::new(context)?))
        } else if action == Action::Letter('t') {
            let rules = match self.selected() {
                GameRow::Run(run, _) => Some(run.rules_key()),
                row => row.game().map(Definition::rules_key),
            };
            Ok(Transition::Open(Scores::new(rules.unwrap_or_default())))
        } else {
            Ok(Transition::Stay)
        };

        let (index, selected) = (self.index.get(), self.menu.selected);
        let rows = self.rows.iter().enumerate();
        self.menu.entries = rows.map(|(at, row)| row.entry(index, at == selected)).collect();
        self.footnote = match &next {
            Ok(_) => self.selected().footnote(index),
            Err(error) => Footnote::Urgent(error.to_string()),
        };
        Ok(next.unwrap_or(Transition::Stay))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        let (game, footnote) = (self.rows[self.menu.selected].game(), &self.footnote);
        self.menu.draw(
            frame,
            area,
            MenuPage { title: Some(TITLE), has_parade: true, game, footnote, unicode },
        );
    }

    fn help(&self) -> HelpPage {
        HelpPage::about(TITLE, ABOUT)
    }
}

impl Picker {
    pub fn new(context: &mut Context) -> Result<Box<Self>, PlayError> {
        let row = |game| Ok(GameRow::Game(settings_of(game, context)?.into(), None));
        let rows = built_in::games().map(row).collect::<Result<_, PlayError>>()?;
        let own = Some(context.start(|Store { folder, catalogue }, _| {
            folder.path().map_or(Vec::new(), |path| own::list(path, catalogue))
        }));
        let (index, footnote) = (context.index(), Footnote::Quiet(String::new()));
        Ok(Box::new(Self { rows, index, own, menu: Menu::default(), footnote }))
    }

    /// Takes in what the background has found.
    fn catch_up(&mut self, context: &mut Context) {
        self.index = context.index();
        if let Some(own) = self.own.take_if(|own| own.get().is_some()) {
            for OwnGame { name, path, game } in own.get().into_iter().flatten() {
                let game = game.clone().map_err(|fault| fault.to_string());
                self.rows.push(GameRow::own(printable(name), path.clone(), game));
            }
        }
    }

    fn selected(&self) -> &GameRow {
        &self.rows[self.menu.selected]
    }

    /// The row of the phase that `action` starts.
    fn phase_of(&self, action: Action) -> Option<usize> {
        let Action::Digit(digit) = action else { return None };
        let is_typing =
            matches!(self.selected(), GameRow::Game(settings, _) if settings.field.is_some());
        phase(digit).filter(|_| !is_typing)
    }

    fn open_selected(&mut self, context: &mut Context) -> Next {
        self.rows[self.menu.selected].read_again(&context.store.catalogue);
        Ok(Transition::Open(match self.selected() {
            GameRow::Game(settings, path) => {
                playing(start(settings, path.clone(), context)?, context)?
            }
            GameRow::Run(_, path) => RunFile::read(path)?.begin(None, context)?,
            GameRow::Broken { .. } => return Ok(Transition::Stay),
        }))
    }
}

/// The place among the built-in games of the phase that `digit` starts.
fn phase(digit: u8) -> Option<usize> {
    usize::from(digit).checked_sub(1).filter(|&phase| phase < PHASES)
}

/// Starts the phase of the exercise that `digit` stands for, if it stands for one.
pub fn play_phase(digit: u8, context: &mut Context) -> Next {
    let Some(game) = phase(digit).and_then(|phase| built_in::games().nth(phase)) else {
        return Ok(Transition::Stay);
    };
    let session = start(&settings_of(game, context)?, None, context)?;
    Ok(Transition::Open(playing(session, context)?))
}

fn settings_of(game: BuiltIn, context: &Context) -> Result<Settings, PlayError> {
    Ok(Settings::new(game.load(&context.store.catalogue)?, game.fewest_moles()))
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
