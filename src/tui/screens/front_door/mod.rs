//! The first screen: a few rows that lead to the Fair, the dailies, the puzzles and all the rest.

mod row;

use std::{mem, sync::Arc};

use jiff::civil::Date;

use super::{
    bestiary::Bestiary,
    calendar::Calendar,
    help::HelpPage,
    new_run::RunFile,
    next_puzzle::NextPuzzle,
    picker::{self, Picker},
    playing,
    puzzles::Puzzles,
    record::RecordScreen,
    scores::Scores,
    unfinished::Unfinished,
};
use crate::{
    files::built_in,
    game::{
        Definition, RunDefinition, Rung,
        daily::{self, DailyKind},
    },
    recording::{Index, Origin, Record, Recording},
    session::{PlayError, Session, Store},
    threads::IsWanted,
    tui::{
        prelude::*,
        widgets::{Footnote, Menu, MenuPage},
    },
};
use row::Row;

const ABOUT: &str = "At the Fair you build your own ring, round by round, and each win opens a ring \
    or a level. The two dailies are the same for everybody, and your first try at either counts \
    toward a streak. Puzzles teach the moles one by one. Your own games, runs and mods are among \
    the other games: `whacamole games` says where to put them.";

pub struct FrontDoor {
    rows: Vec<Row>,
    menu: Menu,
    /// Why the selected row could not be opened.
    refusal: Option<String>,
    file: RunFile,
    /// The Fair with its first ring.
    fair: Arc<RunDefinition>,
    today: Date,
    /// The daily game, with the date that it is for.
    daily_game: (Date, Definition),
    index: Pending<Index>,
    /// The player's record with the Fair, once the index has been read.
    record: Option<Record>,
    /// The game that was left last. It is found long before the index has been read.
    left: Pending<Option<Recording>>,
    /// Whether the player has asked to go on before that game had been found.
    wants_to_go_on: bool,
    is_untouched: bool,
}

impl Screen for FrontDoor {
    fn keys(&self) -> Vec<Binding> {
        let has_more = self.index.get().is_some_and(|index| index.unfinished().len() > 1);
        let (unfinished, calendar, bestiary) = match self.selected() {
            Row::Continue if has_more => ("unfinished", "", ""),
            Row::Daily(_) => ("", "calendar", ""),
            _ => ("", "", "bestiary"),
        };
        let go_on = if self.left().is_some() { "continue" } else { "" };
        let rows = vec![
            keys::enter("play", "open that row; a click does too"),
            bind("↑↓", "", "choose a row", THROUGH_A_LIST),
            letter('c', go_on, "go on with the game that you left last"),
            letter('u', unfinished, "choose among all your unfinished games"),
            bind("1-4", "phases", "play that phase of the exercise", &[DIGITS]),
            letter('d', calendar, "a calendar of your dailies"),
            letter('t', "scores", "your top scores, and their replays"),
            letter('b', bestiary, "the moles that any game file can use, and what they do"),
        ];
        keys::table(rows, "", "nothing, since this is the first screen")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        self.catch_up(context);
        let is_idle = matches!(action, Action::Refresh | Action::Hover(_) | Action::Tick);
        let before = self.menu.selected;
        let is_chosen = self.menu.update(action);
        self.is_untouched &= is_idle && before == self.menu.selected;
        let still_wants_to_go_on = mem::take(&mut self.wants_to_go_on) && is_idle;
        let next = match action {
            _ if is_chosen => self.open_selected(context),
            _ if still_wants_to_go_on => self.go_on(context),
            Action::Digit(digit) => picker::play_phase(digit, context),
            Action::Letter(letter) => self.command(letter, context),
            _ => Ok(Transition::Stay),
        };
        if !is_idle || before != self.menu.selected || next.is_err() {
            self.refusal = next.as_ref().err().map(ToString::to_string);
        }
        if self.selected() == Row::RandomPuzzle {
            context.prepare_puzzle();
        }
        if self.daily_game.0 != self.today {
            self.daily_game = daily_game(context)?;
        }
        self.menu.entries = self.rows.iter().map(|&row| self.entry(row)).collect();
        Ok(next.unwrap_or(Transition::Stay))
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, Theme { unicode, .. }: Theme) {
        let footnote = &match &self.refusal {
            Some(refusal) => Footnote::Urgent(refusal.clone()),
            None => self.footnote(),
        };
        let is_daily_game = self.selected() == Row::Daily(DailyKind::Game);
        let game = Some(if is_daily_game { &self.daily_game.1 } else { &self.fair.base });
        let page = MenuPage { title: None, has_parade: true, game, footnote, unicode };
        self.menu.draw(frame, area, page);
    }

    fn help(&self) -> HelpPage {
        HelpPage::about("Where to go", ABOUT)
    }
}

impl FrontDoor {
    pub fn new(context: &mut Context) -> Result<Box<Self>, PlayError> {
        let file = RunFile::built_in(daily::RUN)?;
        let fair = file.open(Rung::default(), &context.store)?.into();
        let mut rows = vec![Row::Continue, Row::Fair];
        rows.extend(context.store.folder.is_unused().then_some(Row::Tutorial));
        rows.extend([Row::Daily(DailyKind::Run), Row::Daily(DailyKind::Game)]);
        rows.extend([Row::Puzzles, Row::RandomPuzzle, Row::OtherGames, Row::Record]);
        let mut menu = Menu::default();
        menu.selected = 1;
        Ok(Box::new(Self {
            rows,
            menu,
            refusal: None,
            file,
            fair,
            today: context.today,
            daily_game: daily_game(context)?,
            left: context.start(find_left),
            index: context.index(),
            record: None,
            wants_to_go_on: false,
            is_untouched: true,
        }))
    }

    fn selected(&self) -> Row {
        self.rows[self.menu.selected]
    }

    fn left(&self) -> Option<&Recording> {
        self.left.get()?.as_ref()
    }

    /// Takes in the games that have been played meanwhile, and what the background has found.
    fn catch_up(&mut self, context: &mut Context) {
        self.today = context.today;
        let index = context.index();
        if !Arc::ptr_eq(&index, &self.index) {
            (self.index, self.record, self.left) = (index, None, context.start(find_left));
        }
        if mem::take(&mut context.has_left_a_run) {
            // The very next key may be Enter, and that must not start another run.
            self.left = Arc::new(find_left(&context.store, &|| true).into());
            self.is_untouched = true;
        }
        if self.is_untouched && self.left().is_some_and(|left| left.run.is_some()) {
            self.menu.selected = 0;
        } else if self.selected() == Row::Continue && self.left.get().is_some_and(Option::is_none) {
            self.menu.selected = 1;
        }
        if let (None, Some(index)) = (&self.record, self.index.get()) {
            self.record = Some(index.record(&self.fair.label.source, &self.fair.ladder));
        }
    }

    fn command(&mut self, letter: char, context: &mut Context) -> Next {
        let daily = if let Row::Daily(kind) = self.selected() { kind } else { DailyKind::Game };
        Ok(Transition::Open(match letter {
            'c' => return self.go_on(context),
            'u' => Unfinished::new(),
            'd' => Calendar::new(daily, context),
            't' => Scores::new(self.fair.rules_key()),
            _ => Bestiary::new(context)?,
        }))
    }

    fn open_selected(&mut self, context: &mut Context) -> Next {
        let Store { catalogue, folder } = &context.store;
        Ok(Transition::Open(match self.selected() {
            Row::Continue => return self.go_on(context),
            Row::Fair => self.file.clone().begin(None, context)?,
            Row::Daily(kind) => {
                playing(Session::daily(self.today, kind, Some(folder), catalogue)?, context)?
            }
            Row::Tutorial => {
                let solved = self.index.get().map(Index::solved_puzzles).unwrap_or_default();
                let Some(lesson) = built_in::lessons().find(|it| !it.is_among(&solved)) else {
                    return Ok(Transition::Open(Puzzles::new(context)?));
                };
                let game = lesson.load(catalogue)?.into();
                playing(Session::new(&game, Origin::new(None), context.destination())?, context)?
            }
            Row::Puzzles => Puzzles::new(context)?,
            Row::RandomPuzzle => Box::<NextPuzzle>::default(),
            Row::OtherGames => Picker::new(context)?,
            Row::Record => RecordScreen::new(self.fair.clone(), context),
        }))
    }

    fn go_on(&mut self, context: &mut Context) -> Next {
        self.wants_to_go_on = self.left.get().is_none();
        let Some(left) = self.left() else { return Ok(Transition::Stay) };
        let session = Session::resume(&left.path, &context.store.catalogue)?;
        Ok(Transition::Open(playing(session, context)?))
    }
}

/// The game that was left last. Files with faults are for `scores` to report.
fn find_left(store: &Store, _: IsWanted) -> Option<Recording> {
    store.folder.latest_unfinished(&store.catalogue, drop).ok().flatten()
}

fn daily_game(context: &Context) -> Result<(Date, Definition), PlayError> {
    Ok((context.today, built_in::of_the_day(context.today).load(&context.store.catalogue)?))
}
