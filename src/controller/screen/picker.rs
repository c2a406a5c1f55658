//! Choosing a game, and its goal, seed or number of moles.

use jiff::civil::Date;
use ratatui::layout::Rect;

use super::{
    background::Pending,
    base::{Context, Route, Screen, Transition},
    keys::{self, Action, Binding, DIGITS, THROUGH_A_LIST, bind, leaving},
    settings::{Field, Settings},
};
use crate::{
    controller::session::{PlayError, Session},
    game::{
        Definition, Medals, built_in, daily,
        own::{self, OwnGame},
    },
    recording::{Index, Origin},
    terminal::Key,
    text::{self, count},
    view::{
        Best,
        screen::{Canvas, Entry, HelpPage, KeyHint, Menu},
        verdict, words,
    },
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

enum Row {
    /// It is blank until an unfinished game turns up, so that nothing moves when one does.
    Continue,
    Daily,
    Puzzles,
    Game(Box<Settings>),
    /// A file of the player's, and its fault.
    Broken(String, String),
}

pub struct Picker {
    rows: Vec<Row>,
    index: Pending<Index>,
    /// Until they are among the rows.
    own: Option<Pending<(Date, Vec<OwnGame>)>>,
    /// Today's date and game. Finding the time zone can wait until after the first frame.
    daily: Option<(Date, Definition)>,
    /// A row that was chosen before the recordings had been read.
    awaited: Option<usize>,
    /// Set while another screen is open, after which the recordings are read again.
    is_stale: bool,
    menu: Menu,
}

impl Picker {
    pub fn new(context: &mut Context) -> Result<Self, PlayError> {
        let (mut rows, mut selected) = (vec![Row::Continue], 0);
        for game in built_in::games() {
            selected = if game.id == built_in::DEFAULT { rows.len() } else { selected };
            rows.push(Row::Game(
                Settings::new(game.load(&context.catalogue)?, game.fewest_moles()).into(),
            ));
        }
        rows.extend([Row::Daily, Row::Puzzles]);
        let (folder, catalogue) = (context.folder.clone(), context.catalogue.clone());
        let own = move || folder.path().map(|path| own::list(path, &catalogue)).unwrap_or_default();
        let (own, index) = (
            Some(context.tasks.add(move |_| (daily::today(), own()))),
            context.scan(|index| index),
        );
        Ok(Self {
            rows,
            index,
            own,
            daily: None,
            awaited: None,
            is_stale: false,
            menu: Menu::new(None, selected),
        })
    }

    /// Takes in what the background has found.
    fn refresh(&mut self, context: &mut Context) -> Result<(), PlayError> {
        let mut today = None;
        if std::mem::take(&mut self.is_stale) {
            (self.index, today) = (context.scan(|index| index), Some(daily::today()));
        }
        if let Some((date, own)) =
            self.own.take_if(|own| own.get().is_some()).as_ref().and_then(Pending::get)
        {
            today = Some(*date);
            self.rows.extend(own.iter().map(|OwnGame { name, game }| {
                match game.as_ref().map(|game| game.definition()) {
                    Ok(Some(game)) => Row::Game(Settings::new(game.clone(), None).into()),
                    other => Row::Broken(
                        text::printable(name),
                        other.err().map(ToString::to_string).unwrap_or_default(),
                    ),
                }
            }));
        }
        if let Some(date) = today {
            self.daily = Some((date, daily::game(date).load(&context.catalogue)?));
        }
        Ok(())
    }

    fn game<'a>(&'a self, row: &'a Row) -> Option<&'a Definition> {
        match row {
            Row::Continue => Some(self.index.get()?.latest_unfinished()?.definition()),
            Row::Daily => Some(&self.daily.as_ref()?.1),
            Row::Game(settings) => Some(&settings.game),
            Row::Puzzles | Row::Broken(..) => None,
        }
    }

    fn entry(&self, row: &Row, is_selected: bool) -> Entry {
        let (index, game) = (self.index.get(), self.game(row));
        let mut entry = Entry {
            detail: game.map(|game| game.end.to_string()).unwrap_or_default(),
            ..Entry::default()
        };
        (entry.name, entry.about) = match row {
            Row::Continue => match index.and_then(Index::latest_unfinished) {
                Some(left) => {
                    let points = count(left.result.points, "point");
                    (
                        "Continue".into(),
                        format!("{}: turn {}, {points}", left.game.name(), left.result.turns + 1),
                    )
                }
                None => Default::default(),
            },
            Row::Daily => {
                let about = self.daily.as_ref().map(|(today, game)| {
                    let played =
                        index.and_then(|index| index.daily(*today)).filter(|game| game.is_over);
                    entry.badge = played
                        .map(|game| game.medal().map_or("done".into(), |m| m.to_string()))
                        .unwrap_or_default();
                    let streak =
                        index.map_or(0, |index| daily::streak(&index.daily_dates(), *today));
                    format!("{today}: {}, streak {streak}", game.name)
                });
                ("Daily game".into(), about.unwrap_or_default())
            }
            Row::Puzzles => {
                let solved = index.map_or(0, |index| index.solved_puzzles().len());
                entry.detail = format!("{solved}/{} solved", built_in::puzzles().len());
                ("Puzzles".into(), "Learn the moles, then outwit them".into())
            }
            Row::Game(settings) => {
                let medal = self
                    .best(settings)
                    .zip(settings.game.medals)
                    .and_then(|(best, medals)| Medals::earned(medals, best.result));
                entry.badge = medal.map(|medal| medal.to_string()).unwrap_or_default();
                if is_selected && settings.field == Some(Field::Goal) {
                    entry.detail = format!("◄ {} ►", entry.detail);
                }
                (settings.game.name.clone(), settings.game.description.clone())
            }
            Row::Broken(name, _) => (name.clone(), "This file has a fault".into()),
        };
        entry
    }

    fn best(&self, settings: &Settings) -> Option<Best> {
        Some(Best::of(self.index.get()?.best(settings.rules())?))
    }

    fn footnote(&self) -> (String, bool) {
        match &self.rows[self.menu.selected] {
            Row::Broken(_, fault) => (fault.clone(), true),
            Row::Game(settings) => {
                settings.prompt().map(|prompt| (prompt, true)).unwrap_or_else(|| {
                    let best = self
                        .best(settings)
                        .map(|best| format!("Your best: {}.", verdict::figure(best)));
                    let parts = [settings.summary(), best, words::medals(&settings.game)];
                    (parts.into_iter().flatten().collect::<Vec<_>>().join(" "), false)
                })
            }
            _ => Default::default(),
        }
    }

    /// `None` for a row that has to wait for the recordings, or leads nowhere.
    fn route(&mut self, row: usize, context: &Context) -> Result<Option<Route>, PlayError> {
        let session = match (&self.rows[row], self.index.get()) {
            (Row::Game(settings), _) => {
                settings.game.check_end().map_err(PlayError::Refused)?;
                return context
                    .start(&settings.game.clone().into(), Origin::new(settings.seed))
                    .map(Some);
            }
            (Row::Puzzles, _) => return Ok(Some(Route::Puzzles(self.index.clone()))),
            (Row::Broken(..), _) => None,
            (Row::Continue | Row::Daily, None) => {
                self.awaited = Some(row);
                None
            }
            (Row::Continue, Some(index)) => index
                .latest_unfinished()
                .map(|left| Session::resume(&left.path, &context.catalogue)),
            (Row::Daily, Some(index)) => Some(Session::daily(
                daily::today(),
                Some((index, &context.folder)),
                &context.catalogue,
            )),
        };
        Ok(session.transpose()?.map(|session| Route::Play(session.into())))
    }
}

impl Screen for Picker {
    fn keys(&self) -> Vec<Binding> {
        let settings = if let Row::Game(settings) = &self.rows[self.menu.selected] {
            Some(settings)
        } else {
            None
        };
        let only_if = |is_on: bool, word| if is_on { word } else { "" };
        let can_continue = self.game(&Row::Continue).is_some();
        let field = settings.and_then(|settings| settings.field).map_or("", Field::word);
        let mut table = vec![
            bind(
                "Enter",
                "play",
                "play the game; a click does too",
                &[(Key::Enter, Action::Confirm)],
            ),
            bind(
                "↑↓",
                only_if(field.is_empty() && !can_continue, "choose"),
                "choose a game",
                THROUGH_A_LIST,
            ),
            bind(
                "c",
                only_if(can_continue, "continue"),
                "go on with the game that you left",
                &[(Key::Char('c'), Action::Continue)],
            ),
            bind("←→ 0-9", field, "change the goal, the seed or the number of moles", ADJUSTING),
            bind(
                "t",
                "scores",
                "your top scores, and their replays",
                &[(Key::Char('t'), Action::Scores)],
            ),
            bind(
                "s",
                only_if(settings.is_some(), "seed"),
                "type a seed: the same seed has the same luck",
                &[(Key::Char('s'), Action::Seed)],
            ),
            bind(
                "m",
                only_if(settings.is_some(), "moles"),
                "change the number of moles",
                &[(Key::Char('m'), Action::Moles)],
            ),
        ];
        table.extend(leaving("", "take your changes back"));
        table
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Result<Transition, PlayError> {
        self.refresh(context)?;
        let awaited =
            self.awaited.take().filter(|_| matches!(action, Action::Refresh | Action::Hover(_)));
        let before = self.menu.selected;
        let chosen = keys::choose(&mut self.menu, action).then_some(self.menu.selected);
        if let Row::Game(settings) = &mut self.rows[before] {
            settings.handle(action, before == self.menu.selected);
        }
        let route = match chosen.or((action == Action::Continue).then_some(0)).or(awaited) {
            Some(row) => self.route(row, context),
            None => Ok((action == Action::Scores).then(|| {
                let rules = self.game(&self.rows[self.menu.selected]).map(Definition::rules_key);
                Route::Scores(self.index.clone(), rules.unwrap_or_default())
            })),
        };
        let entries = self
            .rows
            .iter()
            .enumerate()
            .map(|(index, row)| self.entry(row, index == self.menu.selected));
        self.menu.entries = entries.collect();
        if self.menu.entries[self.menu.selected].name.is_empty() && self.index.get().is_some() {
            self.menu.selected += 1;
        }
        self.menu.footnote =
            route.as_ref().err().map_or_else(|| self.footnote(), |error| (error.to_string(), true));
        let route = route.ok().flatten();
        self.is_stale = matches!(route, Some(Route::Play(_) | Route::Puzzles(_)));
        Ok(route.map_or(Transition::Stay, Transition::Open))
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect) {
        let mut menu = std::mem::take(&mut self.menu);
        menu.draw(canvas, area, self.game(&self.rows[menu.selected]), true);
        self.menu = menu;
    }

    fn help(&self, keys: Vec<KeyHint>) -> Option<HelpPage> {
        Some(HelpPage::about("Choosing a game", ABOUT, keys))
    }
}
