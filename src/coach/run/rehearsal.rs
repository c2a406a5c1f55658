//! What a ring promises, found by playing the next round many times.
//!
//! The rounds are played with the coach's own dice, so advice knows no luck to come. They go on
//! past the goal, since otherwise all rings that clear the round would look alike.

use std::{collections::BTreeMap, ops::Range};

use super::sketch::{self, Style};
use crate::{
    GameOverCondition, ModelError, MoleInfo, Progress, WhacAMoleModel,
    coach::budget::Work,
    game::{End, KeptValue, Kit, Round, Run, Seed},
};

/// About the work of one game on a ring of eight busy moles.
pub const USUAL_GAME: Work = 8_000;
/// A batch of games is cut short once it has taken this many times its usual work.
const MOST_OVERRUN: Work = 4;
/// The games behind a [`RoughScore`].
const ROUGH_GAMES: u64 = 100;
/// The share of its growth in the rounds to come that a ring is credited with. On average it has
/// half of that growth behind it, and real rounds are cut short by their goals.
const GROWTH_SHARE: f64 = 0.4;

/// What the ring would score in the next round as it is seated, if no goal cut the round short.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RoughScore {
    /// The mean points of a player who looks one turn ahead.
    pub points: f64,
    /// The share of that player's games that reach the goal.
    pub chance: f64,
}

impl RoughScore {
    /// It takes a few hundredths of a second, and the same ring always gets the same score.
    pub fn of(run: &Run) -> Result<Self, ModelError> {
        let mut rehearsal = Rehearsal::of_next_round(run, Style::Patient)?;
        Ok(rehearsal.play(0..ROUGH_GAMES)?.score)
    }
}

/// What the games of a ring have shown so far.
#[derive(Clone, Copy, Debug, Default)]
pub struct Promise {
    pub score: RoughScore,
    /// The mean of about the logarithm of the points, so 0.1 more means some 10% more points. On
    /// this scale one runaway game does not outweigh several lost ones.
    pub strength: f64,
    /// The mean tickets that moles and perks earn in a round.
    pub tickets: f64,
    /// The mean points of a round later in the run, when kept counters have grown.
    pub grown_points: Option<f64>,
}

/// A ring that is being tried out.
pub struct Rehearsal {
    round: Round,
    model: WhacAMoleModel,
    style: Style,
    /// How many rounds after the next one the ring is judged for.
    rounds_after: usize,
    /// The model of a later round, and the kit that it was made with.
    later: Option<(Kit, WhacAMoleModel)>,
    next_games: Sums,
    later_games: Sums,
    has_grown: bool,
    /// What each kept counter has gained in all the games of the next round.
    growth: BTreeMap<(Option<usize>, String), f64>,
}

#[derive(Default)]
struct Sums {
    games: f64,
    points: f64,
    strength: f64,
    cleared: f64,
    tickets: f64,
    work: Work,
}

impl Rehearsal {
    /// For a seating, which can be changed again after the next round.
    pub fn of_next_round(run: &Run, style: Style) -> Result<Self, ModelError> {
        Self::new(run.round(), style, 0)
    }

    /// For a purchase, which has to serve for the rest of the run.
    pub fn of_rest_of_run(run: &Run, style: Style) -> Result<Self, ModelError> {
        Self::new(run.round(), style, super::thrift::rounds_after_next(run))
    }

    fn new(round: Round, style: Style, rounds_after: usize) -> Result<Self, ModelError> {
        Ok(Self {
            model: start_past_the_goal(&round)?,
            round,
            style,
            rounds_after,
            later: None,
            next_games: Sums::default(),
            later_games: Sums::default(),
            has_grown: false,
            growth: BTreeMap::new(),
        })
    }

    /// Plays the games with these numbers, and returns what all games so far promise. A number
    /// stands for the same dice on every ring. Every second game is one of a later round, if the
    /// ring is judged for those too.
    pub fn play(&mut self, games: Range<u64>) -> Result<Promise, ModelError> {
        let count = games.end - games.start;
        let middle = if self.rounds_after == 0 { games.end } else { games.end - count / 2 };
        let (round, growth) = (&self.round, &mut self.growth);
        let keeps_counters = self.rounds_after > 0 && !round.run.rules.kept.is_empty();
        self.next_games.play(&mut self.model, round, self.style, games.start..middle, |model| {
            if keeps_counters {
                note_growth(round, model, growth);
            }
        })?;
        if middle < games.end {
            self.play_later(middle..games.end)?;
        }
        Ok(self.promise())
    }

    /// A later round has the kept counters as they will have grown by then, and no boss.
    fn play_later(&mut self, games: Range<u64>) -> Result<(), ModelError> {
        let mut kit = self.round.kit.clone();
        let rounds = GROWTH_SHARE * (self.rounds_after + 1) as f64;
        for ((seat, name), gained) in &self.growth {
            let start =
                KeptValue { number: start_of(&self.round, name), kind: None, is_shown: true };
            let counters = seat.map_or(&mut kit.counters, |seat| &mut kit.moles[seat].counters);
            let number = &mut counters.entry(name.clone()).or_insert(start).number;
            *number =
                number.saturating_add((gained / self.next_games.games * rounds).round() as i64);
        }
        self.has_grown = kit != self.round.kit;
        if !self.has_grown && self.round.boss.is_none() {
            return self.later_games.play(&mut self.model, &self.round, self.style, games, |_| ());
        }
        let round = Round { kit, boss: None, ..self.round.clone() };
        let known = self.later.take().filter(|(kit, _)| *kit == round.kit);
        let mut model =
            known.map_or_else(|| start_past_the_goal(&round), |(_, model)| Ok(model))?;
        self.later_games.play(&mut model, &round, self.style, games, |_| ())?;
        self.later = Some((round.kit, model));
        Ok(())
    }

    fn promise(&self) -> Promise {
        let (next, later) = (&self.next_games, &self.later_games);
        let is_alike = !self.has_grown && self.round.boss.is_none();
        let of_both = |sum: fn(&Sums) -> f64| (sum(next) + sum(later)) / (next.games + later.games);
        let of_next = |sum: fn(&Sums) -> f64| {
            if is_alike { of_both(sum) } else { sum(next) / next.games }
        };
        Promise {
            score: RoughScore { points: of_next(|it| it.points), chance: of_next(|it| it.cleared) },
            strength: of_both(|it| it.strength),
            tickets: of_both(|it| it.tickets),
            grown_points: self.has_grown.then(|| later.points / later.games),
        }
    }

    /// The mean work of the games so far.
    pub fn game_work(&self) -> Work {
        (self.next_games.work / (self.next_games.games as Work).max(1)).max(1)
    }
}

impl Sums {
    fn play(
        &mut self,
        model: &mut WhacAMoleModel,
        round: &Round,
        style: Style,
        games: Range<u64>,
        mut after_each: impl FnMut(&WhacAMoleModel),
    ) -> Result<(), ModelError> {
        let most_work = self.work + (games.end - games.start) * USUAL_GAME * MOST_OVERRUN;
        for number in games {
            let work_before = model.work();
            sketch::play(model, style, Seed(number))?;
            let (points, goal) = (model.total_points() as f64, round.goal.max(1) as f64);
            self.games += 1.0;
            self.points += points;
            self.strength += (4.0 * points / goal).asinh();
            self.cleared += f64::from(points >= goal);
            if round.run.rules.shop.is_some() {
                self.tickets += model.board().tickets.max(0) as f64 - round.kit.tickets as f64;
            }
            self.work += model.work() - work_before;
            after_each(model);
            if self.work > most_work {
                break;
            }
        }
        Ok(())
    }
}

/// Adds what the kept counters have gained in a game of `round`, which has ended on `model`.
fn note_growth(
    round: &Round,
    model: &WhacAMoleModel,
    growth: &mut BTreeMap<(Option<usize>, String), f64>,
) {
    let mut after = round.kit.clone();
    after.keep_counters(round, model);
    let of_moles = round.kit.moles.iter().zip(&after.moles).enumerate();
    let of_moles = of_moles.map(|(seat, (old, new))| (Some(seat), &old.counters, &new.counters));

    for (seat, old, new) in of_moles.chain([(None, &round.kit.counters, &after.counters)]) {
        for (name, &KeptValue { number, ref kind, .. }) in new {
            let before = old.get(name).map_or_else(|| start_of(round, name), |kept| kept.number);
            // A counter that remembers a kind does not grow.
            let holds_a_kind =
                kind.is_some() || old.get(name).is_some_and(|kept| kept.kind.is_some());
            if number != before && !holds_a_kind {
                *growth.entry((seat, name.clone())).or_default() += number as f64 - before as f64;
            }
        }
    }
}

/// The number that the counter of this `name` starts a run at.
fn start_of(round: &Round, name: &str) -> i64 {
    let declared = round.run.base.counters.iter().find(|counter| counter.name() == name);
    declared.map_or(0, |counter| counter.start)
}

fn start_past_the_goal(round: &Round) -> Result<WhacAMoleModel, ModelError> {
    let game = round.definition();
    game.start_with_end(PastTheGoal(game.end), Seed(0).rng())
}

/// The end of a round that takes all its turns. Formulas can still read its goal.
struct PastTheGoal(End);

impl GameOverCondition for PastTheGoal {
    fn is_game_over(&self, moles: &[MoleInfo], turn: u64, points: i64) -> bool {
        End { target: None, ..self.0 }.is_game_over(moles, turn, points)
    }

    fn progress(&self, moles: &[MoleInfo], turn: u64, points: i64) -> Option<Progress> {
        self.0.progress(moles, turn, points)
    }

    fn turn_limit(&self) -> Option<u64> {
        self.0.turn_limit()
    }
}
