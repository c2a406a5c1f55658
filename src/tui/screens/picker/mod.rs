//! Choosing a game, and its goal, seed or number of moles.

mod row;
mod settings;

use jiff::civil::Date;

use super::{
    base::{Context, Next, Pending, Screen, Transition},
    keys::{self, Action, Binding, DIGITS, THROUGH_A_LIST, bind, letter},
    play::Play,
    puzzles::Puzzles,
    scores::Scores,
};
use crate::{
    files::{
        built_in,
        own::{self, OwnGame},
    },
    game::{Definition, daily},
    recording::{Index, Origin},
    session::{PlayError, Session, Store},
    tui::{
        terminal::Key,
        widgets::{Canvas, HelpPage, Menu},
    },
};
use {
    row::Row,
    settings::{Field, Settings},
};

const ABOUT: &str = "Choose a game, and press Enter. The daily game is the same for everybody, and \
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

pub struct Picker {
    rows: Vec<Row>,
    index: Pending<Index>,
    /// Until they are among the rows. With them comes the date, as finding the time zone is slow.
    own: Option<Pending<(Date, Vec<OwnGame>)>>,
    /// Whether to continue was chosen before the recordings had been read.
    is_awaited: bool,
    menu: Menu,
}

impl Picker {
    pub fn new(context: &mut Context) -> Result<Box<Self>, PlayError> {
        let (mut rows, mut menu) = (vec![Row::Continue], Menu::new(None).with_parade());
        for game in built_in::games() {
            menu.selected = if game.id == built_in::DEFAULT { rows.len() } else { menu.selected };
            let settings = Settings::new(game.load(&context.store.catalogue)?, game.fewest_moles());
            rows.push(Row::Game(settings.into()));
        }
        rows.extend([Row::Daily(None), Row::Puzzles]);
        let own = Some(context.start(|Store { folder, catalogue }, _| {
            (daily::today(), folder.path().map_or(Vec::new(), |path| own::list(path, catalogue)))
        }));
        Ok(Box::new(Self { rows, index: context.index(), own, is_awaited: false, menu }))
    }

    /// Takes in what the background has found.
    fn refresh(&mut self, context: &mut Context) -> Result<(), PlayError> {
        self.index = context.index();
        let mut today = self.own.is_none().then(daily::today);
        let found = self.own.take_if(|own| own.get().is_some());
        if let Some((date, own)) = found.as_ref().and_then(|found| found.get()) {
            today = Some(*date);
            self.rows.extend(own.iter().map(Row::own));
        }
        for row in &mut self.rows {
            if let (Row::Daily(game), Some(date)) = (row, today) {
                *game = Some((date, daily::game(date).load(&context.store.catalogue)?.into()));
            }
        }
        Ok(())
    }

    fn selected(&self) -> &Row {
        &self.rows[self.menu.selected]
    }

    /// It stays for a row that has to wait for the recordings, or leads nowhere.
    fn open(&mut self, row: usize, context: &mut Context) -> Next {
        let Store { catalogue, folder } = &context.store;
        let session = match (&self.rows[row], self.index.get()) {
            (Row::Game(settings), _) => {
                settings.game.check_end().map_err(PlayError::Refused)?;
                let (game, origin) = (settings.game.clone().into(), Origin::new(settings.seed));
                Session::new(&game, origin, context.destination())
            }
            (Row::Continue, Some(index)) if let Some(left) = index.latest_unfinished() => {
                Session::resume(&left.path, catalogue)
            }
            (Row::Daily(_), _) => Session::daily(daily::today(), Some(folder), catalogue),
            (Row::Puzzles, _) => return Ok(Transition::Open(Box::new(Puzzles::new(context)?))),
            (row, index) => {
                self.is_awaited = matches!(row, Row::Continue) && index.is_none();
                return Ok(Transition::Stay);
            }
        };
        Ok(Transition::Open(Play::new(session?, context)?))
    }
}

impl Screen for Picker {
    fn keys(&self) -> Vec<Binding> {
        let (field, seed, moles) = match self.selected() {
            Row::Game(settings) => (settings.field.map_or("", Field::word), "seed", "moles"),
            _ => ("", "", ""),
        };
        let go_on = if Row::Continue.game(self.index.get()).is_some() { "continue" } else { "" };
        let choose = if field.is_empty() && go_on.is_empty() { "choose" } else { "" };
        let rows = vec![
            keys::enter("play", "play the game; a click does too"),
            bind("↑↓", choose, "choose a game", THROUGH_A_LIST),
            letter('c', Action::Continue, go_on, "go on with the game that you left"),
            bind("←→ 0-9", field, "change the goal, the seed or the number of moles", ADJUSTING),
            letter('t', Action::Scores, "scores", "your top scores, and their replays"),
            letter('s', Action::Seed, seed, "type a seed: the same seed has the same luck"),
            letter('m', Action::Moles, moles, "change the number of moles"),
        ];
        keys::table(rows, "", "take your changes back")
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Next {
        if action == Action::Refresh {
            self.refresh(context)?;
        }
        let is_idle = matches!(action, Action::Refresh | Action::Hover(_));
        let goes_on = std::mem::take(&mut self.is_awaited) && is_idle || action == Action::Continue;
        let before = self.menu.selected;
        let chosen = keys::choose(&mut self.menu, action).then_some(self.menu.selected);
        // Midnight may have passed.
        if before != self.menu.selected && matches!(self.selected(), Row::Daily(_)) {
            self.refresh(context)?;
        }
        if let Row::Game(settings) = &mut self.rows[before] {
            settings.handle(action, before == self.menu.selected);
        }
        let next = match chosen.or(goes_on.then_some(0)) {
            Some(row) => self.open(row, context),
            None if action == Action::Scores => {
                let rules = self.selected().game(self.index.get()).map(Definition::rules_key);
                Ok(Transition::Open(Box::new(Scores::new(rules.unwrap_or_default()))))
            }
            None => Ok(Transition::Stay),
        };
        let (index, selected) = (self.index.get(), self.menu.selected);
        let rows = self.rows.iter().enumerate();
        self.menu.entries = rows.map(|(at, row)| row.entry(index, at == selected)).collect();
        if self.menu.entries[selected].name.is_empty() && index.is_some() {
            self.menu.selected += 1;
        }
        self.menu.footnote = match &next {
            Ok(_) => self.selected().footnote(index),
            Err(error) => (error.to_string(), true),
        };
        Ok(next.unwrap_or(Transition::Stay))
    }

    fn draw(&mut self, canvas: &mut Canvas) {
        self.menu.draw(canvas, self.rows[self.menu.selected].game(self.index.get()));
    }

    fn help(&self) -> HelpPage {
        HelpPage::about("Choosing a game", ABOUT)
    }
}
