//! The rows of the front door: what each shows, and what stands under the list.

use super::FrontDoor;
use crate::{
    files::built_in,
    game::daily::{self, DailyKind},
    recording::Index,
    text::{count, printable},
    tui::{
        screens::unfinished,
        widgets::{Entry, Footnote},
    },
    view::{Best, run as words, verdict},
};

/// More aims than this would bury the nearest one.
const MOST_AIMS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Row {
    /// This row is blank until an unfinished game turns up, so that nothing moves when one does.
    Continue,
    Fair,
    /// For a player who has no recordings yet.
    Tutorial,
    Daily(DailyKind),
    Puzzles,
    RandomPuzzle,
    OtherGames,
    Record,
}

impl FrontDoor {
    pub(super) fn entry(&self, row: Row) -> Entry {
        let index = self.index.get();
        let solved = || index.map(Index::solved_puzzles).unwrap_or_default();
        let (name, about, detail) = match row {
            Row::Continue => {
                let Some(left) = self.left() else { return Entry::default() };
                let others = index.map_or(0, |index| index.unfinished().len().saturating_sub(1));
                let about = format!("{}: {}", left.game.name(), unfinished::progress(left));
                ("Continue", about, (others > 0).then(|| format!("and {others} more")))
            }
            Row::Fair => (self.fair.name(), "Start a run, and build your own ring".into(), None),
            Row::Tutorial => {
                let solved = solved();
                let done = built_in::lessons().filter(|lesson| lesson.is_among(&solved)).count();
                let detail = format!("{done}/{} done", built_in::lessons().count());
                ("Tutorial", "New here? A minute for each mole".into(), Some(detail))
            }
            Row::Daily(kind) => return self.daily_entry(kind),
            Row::Puzzles => {
                let detail = format!("{}/{} solved", solved().len(), built_in::puzzles().len());
                ("Puzzles", "Learn the moles, then outwit them".into(), Some(detail))
            }
            Row::RandomPuzzle => {
                let level = index.map(|index| index.puzzle_level().to_string());
                ("Random puzzle", "A new one each time, at your level".into(), level)
            }
            Row::OtherGames => ("Other games", "The exercise, short games, your own".into(), None),
            Row::Record => {
                let wins = self.record.iter().flat_map(|it| &it.rings).map(|ring| ring.wins);
                let wins = Some(wins.sum::<usize>()).filter(|&wins| wins > 0);
                ("Record", "Your wins and your past runs".into(), wins.map(|it| count(it, "win")))
            }
        };
        Entry { name: name.into(), about, detail: detail.unwrap_or_default(), ..Entry::default() }
    }

    fn daily_entry(&self, kind: DailyKind) -> Entry {
        let (today, index) = (self.today, self.index.get());
        let (name, subject) = match kind {
            DailyKind::Game => ("Daily game", self.daily_game.1.name.clone()),
            DailyKind::Run => {
                let (ladder, rung) = (&self.fair.ladder, daily::rung(today, &self.fair.ladder));
                let ring = ladder.rings.get(rung.ring).map(|ring| ring.name.as_str());
                let twist = rung.twist.map(|twist| ladder.twists[twist].as_str());
                let names = Vec::from_iter(ring.into_iter().chain(twist).map(words::capitalised));
                (
                    "Daily Fair",
                    if names.is_empty() { "one try".into() } else { names.join(" with ") },
                )
            }
        };
        let tried = index.and_then(|index| index.daily(today, kind));
        let detail = tried.map(|game| match game.is_over {
            true => verdict::figure(Best::of(game)),
            false => "unfinished".into(),
        });
        let medal = tried.filter(|game| game.is_over).and_then(|game| game.medal());
        Entry {
            name: name.into(),
            about: printable(&format!("{today}: {subject}")),
            detail: detail.unwrap_or_default(),
            badge: medal.map(|medal| medal.to_string()).unwrap_or_default(),
            colour: None,
        }
    }

    /// The streak under a daily, and under any other row what the player can try for next.
    pub(super) fn footnote(&self) -> Footnote {
        match (self.selected(), self.index.get(), &self.record) {
            (Row::Daily(_), Some(index), _) => {
                Footnote::Quiet(verdict::streak(index.streak(self.today)))
            }
            (_, _, Some(record)) => {
                let aims = Vec::from_iter(words::aims(record).into_iter().take(MOST_AIMS));
                let label = if aims.is_empty() { "" } else { "Next: " };
                Footnote::Aim(printable(&format!("{label}{}", aims.join(" "))))
            }
            _ => Footnote::Quiet(String::new()),
        }
    }
}
