//! The daily game. The date alone decides it, so none of this may ever change.

use std::collections::BTreeSet;

use jiff::{Timestamp, civil::Date, tz::TimeZone};

use super::{Ladder, Rung, seed::Seed};

/// The games of the week, from Monday on. They are listed by name, so that adding a built-in game
/// does not change the game of any date.
const WEEK: [&str; 7] =
    ["phase2", "powder-keg", "phase3-goal", "royal-guard", "heist", "harvest", "phase3-3n1"];

/// The name of the built-in run that has a daily try too.
pub const RUN: &str = "fair";

/// Each date has a daily game and a daily run. Finishing either one keeps the streak.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyKind {
    Game,
    Run,
}

/// One try at the game of a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub date: Date,
    /// A try counts if it is the first, is begun on its day, is finished in time and is saved.
    /// Any other is practice.
    pub is_practice: bool,
}

/// Days in a row whose games were finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    /// The days of the streak that is alive.
    pub days: usize,
    pub longest: usize,
}

/// Today's date, by the local clock.
pub fn today() -> Date {
    TimeZone::system().to_datetime(Timestamp::now()).date()
}

/// The name of the built-in game that is the daily game of `date`.
pub fn game(date: Date) -> &'static str {
    WEEK[date.weekday().to_monday_zero_offset() as usize]
}

/// The seed of the daily game, which is the date's digits, as in 20261225.
pub fn seed(date: Date) -> Seed {
    let [year, month, day] = [date.year(), date.month().into(), date.day().into()];
    let parts = [year, month, day].map(|part| u64::from(part.unsigned_abs()));
    Seed(parts[0] * 10_000 + parts[1] * 100 + parts[2])
}

/// The seed of the daily run. It is no daily game's seed, so that playing both repeats none.
pub fn run_seed(date: Date) -> Seed {
    Seed(100_000_000 + seed(date).0)
}

/// The ring and the twist of the daily run, which is played at level 1.
pub fn rung(date: Date, ladder: &Ladder) -> Rung {
    let draw = |stream, among: usize| run_seed(date).offshoot(stream).0.checked_rem(among as u64);
    // A run uses the streams of its seed from 0 up, and the last two.
    let [ring, twist] = [(u64::MAX - 2, ladder.rings.len()), (u64::MAX - 3, ladder.twists.len())]
        .map(|(stream, among)| draw(stream, among).map(|drawn| drawn as usize));
    Rung { ring: ring.unwrap_or(0), level: 1, twist }
}

/// Whether it is too late on `today` for the game of `date` to count: it has until the end of the
/// next day.
pub fn is_overdue(date: Date, today: Date) -> bool {
    date.tomorrow().is_ok_and(|last_day| today > last_day)
}

impl Streak {
    /// A streak lives until a whole day has been missed. It may reach past `today`, after a journey
    /// west or with a clock that has been set back.
    pub fn of(played: &BTreeSet<Date>, today: Date) -> Self {
        let dates = Vec::from_iter(played.iter().copied());
        let streaks = || dates.chunk_by(|date, next| date.tomorrow().ok() == Some(*next));
        let mut near = [Ok(today), today.yesterday(), today.tomorrow()].into_iter().flatten();
        let alive = near.find_map(|date| streaks().find(|streak| streak.contains(&date)));
        Self {
            days: alive.map_or(0, <[_]>::len),
            longest: streaks().map(<[_]>::len).max().unwrap_or(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn each_date_has_its_game_and_seed_for_good() {
        let pinned = [
            (date(2026, 12, 21), "phase2", 20261221),
            (date(2026, 12, 22), "powder-keg", 20261222),
            (date(2026, 12, 23), "phase3-goal", 20261223),
            (date(2026, 12, 24), "royal-guard", 20261224),
            (date(2026, 12, 25), "heist", 20261225),
            (date(2027, 1, 2), "harvest", 20270102),
            (date(2032, 2, 29), "phase3-3n1", 20320229),
        ];
        for (date, id, number) in pinned {
            assert_eq!((game(date), seed(date)), (id, Seed(number)));
        }
    }

    #[test]
    fn a_streak_lives_until_a_day_is_missed_and_survives_going_back() {
        let played = [(2026, 12, 27), (2026, 12, 30), (2026, 12, 31), (2027, 1, 1)];
        let played = played.map(|(year, month, day)| date(year, month, day)).into();
        let december =
            [25, 27, 28, 29, 31].map(|day| Streak::of(&played, date(2026, 12, day)).days);
        let january = [1, 2, 3].map(|day| Streak::of(&played, date(2027, 1, day)).days);
        assert_eq!((december, january), ([0, 1, 1, 3, 3], [3, 3, 0]));
        assert_eq!(Streak::of(&played, date(2026, 12, 27)), Streak { days: 1, longest: 3 });
        assert_eq!(Streak::of(&BTreeSet::new(), date(2026, 12, 27)), Streak::default());
    }
}
