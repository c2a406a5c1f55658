//! Telling a held key from one that is pressed again.
//!
//! Terminals send the same bytes for both, so only the rhythm tells: a held key comes once, again
//! after a delay, and then quickly. The first repeat can't be told from a press. The second
//! repeat is kept back for a moment, and counts as a press if no third repeat follows.

use std::{
    iter::{RepeatN, repeat_n},
    mem,
    ops::RangeInclusive,
    time::{Duration, Instant},
};

use super::input::{Event, Input, Key};

/// How long keyboards wait before they repeat.
const DELAYS: RangeInclusive<Duration> = Duration::from_millis(140)..=Duration::from_millis(2_100);
/// The time between a keyboard's repeats. A script types faster than this, and a finger slower.
const INTERVALS: RangeInclusive<Duration> = Duration::from_millis(14)..=Duration::from_millis(110);
/// A key that has not come again after this long has been let go.
const RELEASE: Duration = Duration::from_millis(150);

pub struct Repeats {
    key: Key,
    /// When `key` last came.
    latest: Instant,
    /// The last pause that could be the keyboard's delay, and when it ended.
    delay: Option<(Duration, Instant)>,
    state: Rhythm,
    /// How many repeats of `key` are kept back.
    kept: usize,
    /// Whether even the first repeat is kept back. That is so once the key has opened another screen.
    pub doubts_first: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rhythm {
    Pressed,
    /// The key has come again quickly, but only once, so it may or may not be held.
    Unsure {
        interval: Duration,
    },
    Held {
        interval: Duration,
    },
}

impl Repeats {
    /// Starts as if Enter had just been pressed, since the Enter that started the program may
    /// still be down.
    pub fn new(start: Instant) -> Self {
        Self {
            key: Key::Enter,
            latest: start,
            delay: None,
            state: Rhythm::Pressed,
            kept: 0,
            doubts_first: false,
        }
    }

    /// The events to pass on, when `event` has come `count` times in one read.
    pub fn filter(&mut self, event: Event, count: usize, at: Instant) -> Vec<Event> {
        let is_unsure = self.deadline().is_some();
        match event {
            Event::Input(Input::Key(key)) if key == self.key => return self.again(count, at),
            // A move of the mouse is dropped. It must not overtake the key that is kept back, and it
            // does not show that the key has been let go.
            Event::Input(Input::Hover(_)) if is_unsure => return Vec::new(),
            _ => {}
        }
        let kept = self.take_kept();
        if let Event::Input(Input::Key(key)) = event {
            *self = Self { key, ..Self::new(at) };
        }
        kept.chain(repeat_n(event, count)).collect()
    }

    /// When to call `expire`.
    pub fn deadline(&self) -> Option<Instant> {
        (self.kept > 0).then(|| self.latest + RELEASE)
    }

    /// The keys that were kept back, once they are known to have been pressed.
    pub fn expire(&mut self, now: Instant) -> Vec<Event> {
        if self.deadline().is_none_or(|deadline| now < deadline) {
            return Vec::new();
        }
        // The player may have been waiting for this key to act. That wait must not be taken for a
        // keyboard's delay.
        self.latest = now;
        self.take_kept().collect()
    }

    fn again(&mut self, count: usize, at: Instant) -> Vec<Event> {
        let gap = at - mem::replace(&mut self.latest, at);
        // If the program has stalled, all the repeats of that time come in one read.
        let is_in_step = |interval: Duration| {
            gap <= RELEASE || count > 1 && gap.abs_diff(interval * count as u32) <= RELEASE
        };
        let follows_delay =
            self.delay.is_some_and(|(delay, end)| gap * 2 <= delay && at <= end + RELEASE);
        let held = Event::from(Input::Held(self.key));
        match self.state {
            Rhythm::Held { interval } if is_in_step(interval) => vec![held; count],
            Rhythm::Unsure { interval } if is_in_step(interval) && gap >= *INTERVALS.start() => {
                self.state = Rhythm::Held { interval };
                vec![held; count + mem::take(&mut self.kept)]
            }
            Rhythm::Pressed if follows_delay && count == 1 && INTERVALS.contains(&gap) => {
                self.state = Rhythm::Unsure { interval: gap };
                self.kept += 1;
                Vec::new()
            }
            _ => {
                let kept = self.take_kept();
                self.state = Rhythm::Pressed;
                let may_be_delay = DELAYS.contains(&gap);
                self.delay = may_be_delay.then_some((gap, at)).or(self.delay);
                self.kept = usize::from(self.doubts_first && may_be_delay && count == 1);
                kept.chain(repeat_n(self.key.into(), count - self.kept)).collect()
            }
        }
    }

    fn take_kept(&mut self) -> RepeatN<Event> {
        if self.kept > 0 {
            self.state = Rhythm::Pressed;
        }
        repeat_n(self.key.into(), mem::take(&mut self.kept))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many count as presses, of reads that each have a pause in milliseconds and some keys.
    fn presses(key: Key, reads: impl IntoIterator<Item = (u64, usize)>) -> usize {
        presses_on(false, key, reads)
    }

    fn presses_on(is_new: bool, key: Key, reads: impl IntoIterator<Item = (u64, usize)>) -> usize {
        let mut now = Instant::now();
        let (mut repeats, mut events, mut sent) = (Repeats::new(now), Vec::new(), 0);
        for (pause, count) in reads.into_iter().chain([(9_000, 0)]) {
            now += Duration::from_millis(pause);
            let deadline = repeats.deadline().filter(|&deadline| deadline < now);
            repeats.doubts_first = is_new;
            events.extend(deadline.into_iter().flat_map(|deadline| repeats.expire(deadline)));
            events.extend(repeats.filter(key.into(), count, now));
            sent += count;
        }
        assert_eq!(events.len(), sent, "each key is passed on, as a press or as held");
        events.into_iter().filter(|&event| event == key.into()).count()
    }

    fn threes(pauses: &[&[u64]]) -> usize {
        presses(Key::Char('3'), pauses.concat().into_iter().map(|pause| (pause, 1)))
    }

    #[test]
    fn a_held_key_is_two_presses_at_any_usual_setting() {
        for delay in [225, 250, 500, 660, 1_000, 2_000] {
            for interval in [15, 20, 33, 40, 50, 83, 100] {
                assert_eq!(threes(&[&[0, delay], &[interval; 30]]), 2, "{delay}, {interval}");
            }
        }
    }

    #[test]
    fn a_key_stays_held_through_lag_and_counts_again_once_let_go() {
        let hold = [(0, 1), (500, 1), (33, 1), (60, 1), (6, 1), (330, 10), (33, 1)];
        assert_eq!(presses(Key::Char(' '), hold), 2);
        assert_eq!(presses(Key::Char(' '), hold.into_iter().chain([(300, 1)])), 3);
        assert_eq!(presses(Key::Char(' '), hold.into_iter().chain([(400, 3)])), 5);
    }

    #[test]
    fn the_enter_that_started_the_program_may_be_held() {
        assert_eq!(presses(Key::Enter, [(500, 1)].into_iter().chain([(33, 1); 30])), 1);
    }

    #[test]
    fn a_key_that_led_to_a_new_screen_counts_there_only_if_it_is_pressed_again() {
        let enters =
            |pauses: &[u64]| presses_on(true, Key::Enter, pauses.iter().map(|&ms| (ms, 1)));
        assert_eq!(enters(&[500, 33, 33, 33]), 0);
        assert_eq!([enters(&[500]), enters(&[500, 90]), enters(&[500, 300, 300])], [1, 2, 3]);
    }

    #[test]
    fn keys_typed_fast_or_ahead_all_count() {
        assert_eq!(presses(Key::Enter, [(0, 1), (500, 20), (30, 20)]), 41);
        for pace in [1, 5, 33, 80, 130, 200, 500] {
            assert_eq!(threes(&[&[pace; 20]]), 20, "{pace}");
        }
        assert_eq!(threes(&[&[0, 500], &[3; 18]]), 20);
        assert_eq!(threes(&[&[0, 500], &[130; 18]]), 20);
    }

    #[test]
    fn a_quick_double_press_after_a_pause_counts() {
        assert_eq!(threes(&[&[0, 700, 90, 700, 90]]), 5);
    }

    #[test]
    fn a_key_that_is_kept_back_keeps_its_place() {
        let (start, [a, b]) = (Instant::now(), ['a', 'b'].map(Event::typed));
        let mut repeats = Repeats::new(start);
        let events = [(a, 0), (a, 500), (a, 590), (b, 600)]
            .map(|(event, ms)| repeats.filter(event, 1, start + Duration::from_millis(ms)));
        assert_eq!(events, [vec![a], vec![a], vec![], vec![a, b]]);
    }
}
