//! A row of the list of games, and what it says. `index` is `None` until the recordings are read.

use jiff::civil::Date;

use super::settings::{Field, Settings};
use crate::{
    files::{built_in, own::OwnGame},
    game::{Definition, Game, daily},
    recording::Index,
    text::{count, printable},
    tui::widgets::Entry,
    view::{Best, verdict, words},
};

pub enum Row {
    /// It is blank until an unfinished game turns up, so that nothing moves when one does.
    Continue,
    /// Today's date and game, once they are known.
    Daily(Option<(Date, Box<Definition>)>),
    Puzzles,
    Game(Box<Settings>),
    /// A file of the player's, and its fault.
    Broken(String, String),
}

impl Row {
    pub fn own(OwnGame { name, game, .. }: &OwnGame) -> Self {
        match game.as_ref().map(Game::definition).map_err(ToString::to_string) {
            Ok(Some(game)) => Self::Game(Settings::new(game.clone(), None).into()),
            other => Self::Broken(printable(name), other.err().unwrap_or_default()),
        }
    }

    pub fn game<'a>(&'a self, index: Option<&'a Index>) -> Option<&'a Definition> {
        match self {
            Self::Continue => Some(index?.latest_unfinished()?.definition()),
            Self::Daily(Some((_, game))) => Some(game),
            Self::Game(settings) => Some(&settings.game),
            _ => None,
        }
    }

    pub fn entry(&self, index: Option<&Index>, is_selected: bool) -> Entry {
        let mut detail = self.game(index).map(|game| game.end.to_string()).unwrap_or_default();
        let mut badge = None;
        let (name, about) = match self {
            Self::Continue => {
                let Some(left) = index.and_then(Index::latest_unfinished) else {
                    return Entry::default();
                };
                let (turn, points) = (left.result.turns + 1, count(left.result.points, "point"));
                ("Continue", format!("{}: turn {turn}, {points}", left.game.name()))
            }
            Self::Daily(None) => ("Daily game", String::new()),
            Self::Daily(Some((today, game))) => {
                let played = index.and_then(|index| index.daily(*today)).filter(|it| it.is_over);
                badge =
                    played.map(|it| it.medal().map_or("done".into(), |medal| medal.to_string()));
                let streak = index.map_or(0, |index| daily::streak(&index.daily_dates(), *today));
                ("Daily game", format!("{today}: {}, streak {streak}", game.name))
            }
            Self::Puzzles => {
                let solved = index.map_or(0, |index| index.solved_puzzles().len());
                detail = format!("{solved}/{} solved", built_in::puzzles().len());
                ("Puzzles", "Learn the moles, then outwit them".into())
            }
            Self::Game(settings) => {
                let medal = || settings.game.medals?.earned(best(settings, index)?.result);
                badge = medal().map(|medal| medal.to_string());
                if is_selected && settings.field == Some(Field::Goal) {
                    detail = format!("◄ {detail} ►");
                }
                (&*settings.game.name, settings.game.description.clone())
            }
            Self::Broken(name, _) => (&**name, "This file has a fault".into()),
        };
        Entry { name: name.into(), about, detail, badge: badge.unwrap_or_default() }
    }

    /// What stands under the list while it is selected, and whether that is urgent.
    pub fn footnote(&self, index: Option<&Index>) -> (String, bool) {
        match self {
            Self::Broken(_, fault) => (fault.clone(), true),
            Self::Game(settings) if let Some(prompt) = settings.prompt() => (prompt, true),
            Self::Game(settings) => {
                let best = best(settings, index).map(verdict::figure);
                let best = best.map(|best| format!("Your best: {best}."));
                let parts = [settings.summary(), best, words::medals(&settings.game)];
                (parts.into_iter().flatten().collect::<Vec<_>>().join(" "), false)
            }
            _ => Default::default(),
        }
    }
}

fn best(settings: &Settings, index: Option<&Index>) -> Option<Best> {
    Some(Best::of(index?.best(settings.rules())?))
}
