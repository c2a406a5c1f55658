//! The list of games, where a game is chosen, and its goal, seed or number of moles.

use std::{
    mem,
    path::{Path, PathBuf},
    sync::Arc,
};

use jiff::civil::Date;

use super::{
    calendar::Calendar,
    help::HelpPage,
    next_puzzle::NextPuzzle,
    play::Play,
    puzzles::Puzzles,
    scores::Scores,
    unfinished::{self, Unfinished},
};
use crate::{
    Catalogue, FileError, Game,
    files::{
        built_in,
        own::{self, OwnGame},
    },
    game::{Definition, daily},
    recording::{Index, Origin},
    session::{PlayError, Session, Store},
    text::printable,
    tui::{
        prelude::*,
        settings::{Field, Settings},
        widgets::{Entry, Footnote, Menu, MenuPage},
    },
    view::{Best, verdict, words},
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
    /// The player's own games, until they have been read and are among the rows.
    own: Option<Pending<Vec<OwnGame>>>,
    /// Whether `c` was pressed before the recordings had been read.
    wants_to_continue: bool,
    menu: Menu,
    footnote: Footnote,
}

enum Row {
    /// It is blank until an unfinished game turns up, so that nothing moves when one does.
    Continue,
    /// A game, and its file if it is the player's own.
    Game(Box<Settings>, Option<PathBuf>),
    /// A file of the player's that is no game.
    Broken {
        name: String,
        path: PathBuf,
        fault: String,
    },
    Daily(Date, Box<Definition>),
    Puzzles,
    RandomPuzzle,
}

impl Screen for Picker {
    fn keys(&self) -> Vec<Binding> {
        let (field, seed, moles) = match self.selected() {
            Row::Game(settings, _) => (settings.field.map_or("", Field::word), "seed", "moles"),
            _ => ("", "", ""),
        };
        let go_on = if Row::Continue.game(self.index.get()).is_some() { "continue" } else { "" };
        let choose = if field.is_empty() && go_on.is_empty() { "choose" } else { "" };
        let calendar = if matches!(self.selected(), Row::Daily(..)) { "calendar" } else { "" };
        let rows = vec![
            keys::enter("play", "play the game; a click does too"),
            bind("↑↓", choose, "choose a game", THROUGH_A_LIST),
            letter('c', go_on, "go on with the game that you left last"),
            bind("←→ 0-9", field, "change the goal, the seed or the number of moles", ADJUSTING),
            letter('d', calendar, "a calendar of your daily games"),
            letter('t', "scores", "your top scores, and their replays"),
            letter('s', seed, "type a seed: the same seed has the same luck"),
            letter('m', moles, "change the number of moles"),
        ];
        keys::table(rows, "", "take your changes back")
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Next {
        self.catch_up(context)?;
        let before = self.menu.selected;
        let is_chosen = self.menu.update(action);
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
        } else if action == Action::Letter('d') {
            Ok(Transition::Open(Calendar::new(context)))
        } else if action == Action::Letter('t') {
            let rules = self.selected().game(self.index.get()).map(Definition::rules_key);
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
        let (game, footnote) =
            (self.rows[self.menu.selected].game(self.index.get()), &self.footnote);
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
        let (mut rows, mut menu) = (vec![Row::Continue], Menu::default());
        for game in built_in::games() {
            menu.selected = if game.id == built_in::DEFAULT { rows.len() } else { menu.selected };
            let settings = Settings::new(game.load(&context.store.catalogue)?, game.fewest_moles());
            rows.push(Row::Game(settings.into(), None));
        }
        rows.extend([Row::RandomPuzzle, Row::daily(context)?, Row::Puzzles]);
        let own = Some(context.start(|Store { folder, catalogue }, _| {
            folder.path().map_or(Vec::new(), |path| own::list(path, catalogue))
        }));
        let (index, footnote) = (context.index(), Footnote::Quiet(String::new()));
        Ok(Box::new(Self { rows, index, own, wants_to_continue: false, menu, footnote }))
    }

    /// Takes in what the background has found, and that midnight has passed.
    fn catch_up(&mut self, context: &mut Context) -> Result<(), PlayError> {
        self.index = context.index();
        if let Some(own) = self.own.take_if(|own| own.get().is_some()) {
            for OwnGame { name, path, game } in own.get().into_iter().flatten() {
                let game = game.as_ref().map(definition).map_err(ToString::to_string);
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

    fn open_selected(&mut self, context: &mut Context) -> Next {
        let Store { catalogue, folder } = &context.store;
        self.rows[self.menu.selected].read_again(catalogue);
        let session = match (self.selected(), self.index.get()) {
            (Row::Game(settings, path), _) => start(settings, path.clone(), context)?,
            (Row::Daily(date, _), _) => Session::daily(*date, Some(folder), catalogue)?,
            (Row::Puzzles, _) => return Ok(Transition::Open(Puzzles::new(context)?)),
            (Row::RandomPuzzle, _) => return Ok(Transition::Open(Box::<NextPuzzle>::default())),
            (Row::Continue, Some(index)) if index.unfinished().len() > 1 => {
                return Ok(Transition::Open(Unfinished::new(index)));
            }
            (Row::Continue, _) => return self.continue_latest(context),
            (Row::Broken { .. }, _) => return Ok(Transition::Stay),
        };
        Ok(Transition::Open(Play::new(session, context)?))
    }

    fn continue_latest(&mut self, context: &mut Context) -> Next {
        self.wants_to_continue = self.index.get().is_none();
        let Some(left) = self.index.get().and_then(Index::latest_unfinished) else {
            return Ok(Transition::Stay);
        };
        let session = Session::resume(&left.path, &context.store.catalogue)?;
        Ok(Transition::Open(Play::new(session, context)?))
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
        let game = changes.apply(&load(&path, &catalogue)?);
        game.check_end().map(|()| game.into())
    }))
}

fn load(path: &Path, catalogue: &Catalogue) -> Result<Definition, String> {
    Game::load(path, catalogue).map(|game| definition(&game)).map_err(|fault| fault.to_string())
}

fn definition(game: &Game) -> Definition {
    game.definition().expect("a game from a file has a definition").clone()
}

/// In each of these, `index` is `None` until the recordings have been read.
impl Row {
    fn daily(context: &Context) -> Result<Self, FileError> {
        let game = daily::game(context.today).load(&context.store.catalogue)?;
        Ok(Self::Daily(context.today, game.into()))
    }

    fn own(name: String, path: PathBuf, game: Result<Definition, String>) -> Self {
        match game {
            Ok(game) => Self::Game(Settings::new(game, None).into(), Some(path)),
            Err(fault) => Self::Broken { name, path, fault },
        }
    }

    /// Takes in any edits to its file.
    fn read_again(&mut self, catalogue: &Catalogue) {
        *self = match self {
            Self::Game(settings, Some(path)) => match load(path, catalogue) {
                Ok(game) => return settings.set_original(game),
                fault => Self::own(settings.game.name.clone(), path.clone(), fault),
            },
            Self::Broken { name, path, .. } => {
                Self::own(name.clone(), path.clone(), load(path, catalogue))
            }
            _ => return,
        };
    }

    fn game<'a>(&'a self, index: Option<&'a Index>) -> Option<&'a Definition> {
        match self {
            Self::Continue => Some(index?.latest_unfinished()?.definition()),
            Self::Daily(_, game) => Some(game),
            Self::Game(settings, _) => Some(&settings.game),
            Self::Broken { .. } | Self::Puzzles | Self::RandomPuzzle => None,
        }
    }

    fn entry(&self, index: Option<&Index>, is_selected: bool) -> Entry {
        let mut detail = self.game(index).map(|game| game.end.to_string()).unwrap_or_default();
        let mut badge = None;
        let (name, about) = match self {
            Self::Continue => {
                let left = index.map(Index::unfinished).unwrap_or_default();
                let [latest, others @ ..] = &left[..] else { return Entry::default() };
                if !others.is_empty() {
                    detail = format!("and {} more", others.len());
                }
                ("Continue", format!("{}: {}", latest.game.name(), unfinished::progress(latest)))
            }
            Self::Daily(today, game) => {
                let played = index.and_then(|index| index.daily(*today)).filter(|it| it.is_over);
                badge =
                    played.map(|it| it.medal().map_or("done".into(), |medal| medal.to_string()));
                let streak = index.map(|index| index.streak(*today).days);
                let streak = streak.map(|days| format!(", streak {days}")).unwrap_or_default();
                ("Daily game", format!("{today}: {}{streak}", game.name))
            }
            Self::Puzzles => {
                let solved = index.map_or(0, |index| index.solved_puzzles().len());
                detail = format!("{solved}/{} solved", built_in::puzzles().len());
                ("Puzzles", "Learn the moles, then outwit them".into())
            }
            Self::RandomPuzzle => {
                detail = index.map(|index| index.puzzle_level().to_string()).unwrap_or_default();
                ("Random puzzle", "A new one each time, at your level".into())
            }
            Self::Game(settings, _) => {
                let medal = || settings.game.medals?.earned(best(settings, index)?.result);
                badge = medal().map(|medal| medal.to_string());
                if is_selected && settings.field == Some(Field::Goal) {
                    detail = format!("◄ {detail} ►");
                }
                (&*settings.game.name, settings.game.description.clone())
            }
            Self::Broken { name, .. } => (&**name, "This file has a fault".into()),
        };
        Entry { name: name.into(), about, detail, badge: badge.unwrap_or_default() }
    }

    /// What stands under the list while it is selected.
    fn footnote(&self, index: Option<&Index>) -> Footnote {
        match self {
            Self::Broken { fault, .. } => Footnote::Urgent(fault.clone()),
            Self::Game(settings, _) if let Some(prompt) = settings.prompt() => {
                Footnote::Urgent(prompt)
            }
            Self::Game(settings, _) => {
                let best = best(settings, index).map(verdict::figure);
                let best = best.map(|best| format!("Your best: {best}."));
                let parts = [settings.summary(), best, words::medals(&settings.game)];
                Footnote::Quiet(parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
            }
            Self::Daily(today, _) if let Some(index) = index => {
                Footnote::Quiet(verdict::streak(index.streak(*today)))
            }
            _ => Footnote::Quiet(String::new()),
        }
    }
}

fn best(settings: &Settings, index: Option<&Index>) -> Option<Best> {
    Some(Best::of(index?.best(&settings.rules_key)?))
}
