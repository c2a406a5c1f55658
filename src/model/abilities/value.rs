//! The numbers that formulas read, and that `add` and `set` change.

use bevy_ecs::prelude::*;

use super::{
    counter::{Counter, Holder},
    firing::Firing,
    stage::Stage,
    trigger::Trigger,
};
use crate::{Damage, ecs::Verb};

vocabulary! {
    /// A number of the game's or of a mole's. Those marked ✎ can be changed.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Value {
        /// ✎ The player's points.
        Score => "score",
        /// This turn's number.
        Turn => "turn",
        /// The size of the ring.
        Holes => "holes",
        /// ✎ The turns after this one. A game never grows past ten times its first limit.
        TurnsToGo => "turns_to_go",
        /// The knockouts so far in the game.
        Knockouts => "knockouts",
        /// The knockouts so far in this turn.
        Chain => "chain",
        /// The turns in a row, before this one, that had a knockout.
        Streak => "streak",
        /// ✎ The hammer's damage. Swings and blasts do the new damage from the next turn on.
        Hammer => "hammer",
        /// ✎ What is added to the number of moles drawn at the next turn's start.
        PopUps => "pop_ups",
        /// ✎ The damage of the hit that the trigger is about. Only an attack's can be changed.
        Damage => "damage",
        /// Whether that hit is the swing itself.
        ByHammer => "by_hammer",
        /// By how much that hit passed the mole's hit points.
        Overkill => "overkill",
        /// By how much the value of [`Trigger::Changes`] has changed.
        Change => "change",
        /// ✎ What a mole is worth. After a knockout it reads as what was scored.
        Points => "points",
        /// ✎ The turns that it will stay up, at least 1.
        TurnsLeft => "turns_left",
        /// Its hole.
        Hole => "hole",
        /// ✎ Its hit points. They may pass the full number, and 0 is a knockout.
        HitPoints => "hit_points",
        /// ✎ The hit points that it pops up with, at least 1.
        FullHitPoints => "full_hit_points",
        /// ✎ The turns that it pops up with, at least 1.
        ActiveTurns => "active_turns",
        /// ✎ The turns for which the plan still passes it over.
        Sleep => "sleep",
        /// Whether it is standing.
        Up => "up",
        /// The turns that have ended since it could first be swung at.
        Age => "age",
        /// Its knockouts in this game.
        Falls => "falls",
        /// Whether this is the first turn in which it can be swung at.
        FirstTurn => "first_turn",
        /// Whether it has one turn left, or its timer has just hidden it.
        LastTurn => "last_turn",
        /// Whether it has its full hit points.
        Unhurt => "unhurt",
        /// How far it is from the owner the short way round, which is 1 for a neighbour.
        Distance => "distance",
        /// The number of the round in a run, and 1 outside a run.
        Round => "round",
        /// The points that end the round or the game, or 0 if there is no such goal.
        Goal => "goal",
        /// ✎ What the player has to spend in the shop of a run, at least 0.
        Tickets => "tickets",
        /// How far a mole has been trained, from 1 up.
        Rank => "rank",
        /// A mole's kind, as its [number](crate::Kind::number).
        Kind => "kind",
        /// ✎ The turns after this one for which nobody pops up in a mole's hole.
        Closed => "closed",
        /// ✎ A value that the game has declared.
        Counter(Counter = Counter::nameless()) => "",
    }
}

/// What a value belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Game,
    Hit,
    Change,
    Mole,
    /// It is read through a mole, and tells nothing of who that is.
    Hole,
}

/// How a value is spoken of.
pub(super) enum Words {
    /// Its noun, and what it counts: `worth` and `point`.
    Amount(&'static str, &'static str),
    /// The same, with what follows `for each` where it is a factor.
    Count(&'static str, &'static str),
    /// What follows the mole or the hit where it holds, and where it does not.
    Truth(&'static str, &'static str),
    Counter,
}

impl Value {
    /// What a mole gets anew with its kind, and keeps from stay to stay.
    pub(super) const OF_A_KIND: [Self; 3] = [Self::Points, Self::FullHitPoints, Self::ActiveTurns];

    /// Its home, whether it can be changed, and its words.
    fn facts(self) -> (Home, bool, Words) {
        use {Home::*, Words::*};
        match self {
            Self::Score => (Game, true, Amount("your score", "point")),
            Self::Turn => (Game, false, Amount("the turn's number", "")),
            Self::Holes => (Game, false, Count("the number of holes", "hole")),
            Self::TurnsToGo => (Game, true, Count("the turns to go", "turn to go")),
            Self::Knockouts => (Game, false, Count("the knockouts so far", "knockout so far")),
            Self::Chain => (Game, false, Count("this turn's knockouts", "knockout this turn")),
            Self::Streak => (Game, false, Count("your streak", "turn of your streak")),
            Self::Hammer => (Game, true, Amount("the hammer's damage", "")),
            Self::PopUps => (Game, true, Amount("the next turn's pop-ups", "")),
            Self::Damage => (Hit, true, Amount("the hit's damage", "")),
            Self::ByHammer => (Hit, false, Truth("is the swing itself", "is not the swing itself")),
            Self::Overkill => {
                (Hit, false, Count("the damage to spare", "point of damage to spare"))
            }
            Self::Change => (Change, false, Amount("the change", "")),
            Self::Points => (Mole, true, Amount("worth", "point")),
            Self::TurnsLeft => (Mole, true, Amount("turns left", "turn")),
            Self::Hole => (Hole, false, Amount("hole's number", "")),
            Self::HitPoints => (Mole, true, Amount("hit points", "hit point")),
            Self::FullHitPoints => (Mole, true, Amount("full hit points", "full hit point")),
            Self::ActiveTurns => (Mole, true, Amount("active turns", "active turn")),
            Self::Sleep => (Mole, true, Amount("turns of sleep", "turn of sleep")),
            Self::Up => (Hole, false, Truth("is standing", "is not standing")),
            Self::Age => (Mole, false, Count("turns up", "turn {} has been up")),
            Self::Falls => (Mole, false, Count("knockouts", "time {} has fallen")),
            Self::FirstTurn => {
                (Mole, false, Truth("is in its first turn", "is not in its first turn"))
            }
            Self::LastTurn => {
                (Mole, false, Truth("is in its last turn", "is not in its last turn"))
            }
            Self::Unhurt => (Mole, false, Truth("is unhurt", "is hurt")),
            Self::Distance => (Hole, false, Amount("distance", "")),
            Self::Round => (Game, false, Amount("the round's number", "")),
            Self::Goal => (Game, false, Amount("the goal", "")),
            Self::Tickets => (Game, true, Count("your tickets", "ticket you have")),
            Self::Rank => (Mole, false, Amount("rank", "")),
            Self::Kind => (Mole, false, Amount("kind", "")),
            Self::Closed => (Hole, true, Amount("hole's closed turns", "closed turn")),
            Self::Counter(counter) => match counter.holder {
                Holder::Game => (Game, true, Counter),
                Holder::Mole => (Mole, true, Counter),
                Holder::Hole => (Hole, true, Counter),
            },
        }
    }

    pub(crate) fn home(self) -> Home {
        self.facts().0
    }

    pub(crate) fn can_be_changed(self) -> bool {
        self.facts().1
    }

    /// False for a counter that is kept off the board and out of the log.
    pub(crate) fn is_shown(self) -> bool {
        self.counter().is_none_or(|counter| counter.is_shown)
    }

    pub(super) fn spoken(self) -> Words {
        self.facts().2
    }

    pub(crate) fn holder(self) -> Holder {
        match self.home() {
            Home::Game | Home::Hit | Home::Change => Holder::Game,
            Home::Mole => Holder::Mole,
            Home::Hole => Holder::Hole,
        }
    }

    pub(crate) fn counter(&self) -> Option<&Counter> {
        if let Self::Counter(counter) = self { Some(counter) } else { None }
    }

    /// Whether a counter may have the name of this value, and then takes the name over. These names
    /// are younger than counters, so game files may have counters that are called so.
    pub(super) fn yields_its_name(self) -> bool {
        use Value::*;
        matches!(self, Round | Goal | Tickets | Rank | Kind | Closed)
    }

    /// The value that a formula means by `name`. A counter comes before a built-in value.
    pub(crate) fn named(name: &str, counters: &[Counter]) -> Option<Self> {
        let counters = counters.iter().map(|counter| (counter.name(), Self::Counter(*counter)));
        let mut all = counters.chain(Self::words());
        all.find(|(word, _)| *word == name && !word.is_empty()).map(|(_, value)| value)
    }

    /// Its name in a formula.
    pub(crate) fn name(&self) -> &str {
        self.counter().map_or(self.word(), Counter::name)
    }

    /// `your score`, or for a mole's what follows `its`.
    pub(super) fn noun(self) -> String {
        let name = || self.name().replace('_', " ");
        match self.spoken() {
            Words::Amount(noun, _) | Words::Count(noun, _) => noun.into(),
            Words::Counter if self.home() == Home::Game => format!("the {}", name()),
            Words::Counter if self.home() == Home::Hole => format!("hole's {}", name()),
            Words::Counter | Words::Truth(..) => name(),
        }
    }

    /// The form of a verb that goes with its noun.
    pub(super) fn agree<'a>(self, singular: &'a str, plural: &'a str) -> &'a str {
        use Value::*;
        let of_game = matches!(self, TurnsToGo | Knockouts | Chain | PopUps | Tickets);
        let of_mole = matches!(
            self,
            TurnsLeft | HitPoints | FullHitPoints | ActiveTurns | Sleep | Age | Falls | Closed
        );
        if of_game || of_mole { plural } else { singular }
    }
}

fn signed(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

fn at_least(least: u32, number: i64) -> u32 {
    number.clamp(least.into(), u32::MAX.into()) as u32
}

impl Stage<'_, '_> {
    /// What `value` really is. Those that depend on the event at hand are for [`Firing::read`].
    pub fn get(&self, value: Value, mole: Option<Entity>) -> i64 {
        let turn = self.turn.get();
        let of_mole = |read: fn(super::stage::MoleReadOnlyItem, u64) -> i64| {
            mole.map_or(0, |mole| read(self.mole(mole), turn))
        };
        let hole = || mole.map_or(0, |mole| self.ring.seat_of(mole));
        match value {
            Value::Score => self.score.get(),
            Value::Turn => signed(turn),
            Value::Holes => signed(self.ring.seats().len()),
            Value::TurnsToGo => signed(self.turn.still_to_go()),
            Value::Knockouts => signed(self.knockouts.in_game),
            Value::Chain => signed(self.knockouts.in_turn),
            Value::Streak => signed(self.knockouts.streak),
            Value::Hammer => self.hammer.next.0.into(),
            Value::PopUps => self.extra_pop_ups.0,
            Value::Round => self.occasion.round.into(),
            Value::Goal => self.occasion.goal,
            Value::Tickets => self.account.tickets,
            Value::Closed => self.closed_holes.turns(hole()).into(),
            Value::Rank => of_mole(|mole, _| mole.rank.0.into()),
            Value::Kind => of_mole(|mole, _| mole.kind.number()),
            Value::Damage | Value::ByHammer | Value::Overkill | Value::Change | Value::Distance => {
                0
            }
            Value::Points => of_mole(|mole, _| mole.points.get()),
            Value::TurnsLeft => of_mole(|mole, _| mole.turns.left.into()),
            Value::Hole => signed(hole()),
            Value::HitPoints => of_mole(|mole, _| mole.hit_points.left.into()),
            Value::FullHitPoints => of_mole(|mole, _| mole.hit_points.base.into()),
            Value::ActiveTurns => of_mole(|mole, _| mole.turns.base.into()),
            Value::Sleep => of_mole(|mole, _| mole.sleep.0.into()),
            Value::Up => of_mole(|mole, _| mole.state.is_standing().into()),
            Value::Age => of_mole(|mole, turn| signed(turn.saturating_sub(mole.turns.first))),
            Value::Falls => of_mole(|mole, _| signed(mole.tally.knockouts)),
            Value::FirstTurn => of_mole(|mole, turn| (mole.turns.first == turn).into()),
            Value::LastTurn => of_mole(|mole, _| (mole.turns.left <= 1).into()),
            Value::Unhurt => {
                of_mole(|mole, _| (mole.hit_points.left >= mole.hit_points.base).into())
            }
            Value::Counter(counter) => match (counter.holder, mole) {
                (Holder::Mole, Some(mole)) => self.mole(mole).account.ledger.get(counter, 0),
                (Holder::Hole, _) => self.account.ledger.get(counter, hole()),
                _ => self.account.ledger.get(counter, 0),
            },
        }
    }

    /// Sets `value` as near to `number` as it can be. One that can't be changed stays as it is.
    pub fn set(&mut self, value: Value, mole: Option<Entity>, number: i64) {
        match (value, mole) {
            (Value::Score, _) => self.score.0 = number,
            (Value::TurnsToGo, _) => self.turn.set_to_go(number.max(0).unsigned_abs()),
            (Value::Hammer, _) => self.hammer.next = Damage(at_least(0, number)),
            (Value::PopUps, _) => self.extra_pop_ups.0 = number,
            (Value::Tickets, _) => self.account.tickets = number.max(0),
            (Value::Closed, Some(mole)) => {
                self.closed_holes.close(self.ring.seat_of(mole), at_least(0, number));
            }
            (Value::Points, Some(mole)) => self.mole_mut(mole).points.0 = number,
            (Value::TurnsLeft, Some(mole)) => self.mole_mut(mole).turns.left = at_least(1, number),
            // A mole that has run out of hit points is about to fall, and nothing saves it.
            (Value::HitPoints, Some(mole)) if self.mole(mole).hit_points.left > 0 => {
                self.mole_mut(mole).hit_points.left = at_least(0, number);
                if number <= 0 {
                    self.queue.push(Verb::KnockOut, mole);
                }
            }
            (Value::FullHitPoints, Some(mole)) => {
                self.mole_mut(mole).hit_points.base = at_least(1, number);
            }
            (Value::ActiveTurns, Some(mole)) => {
                self.mole_mut(mole).turns.base = at_least(1, number)
            }
            (Value::Sleep, Some(mole)) => self.mole_mut(mole).sleep.0 = at_least(0, number),
            (Value::Counter(counter), _) => {
                let (ledger, hole) = self.ledger(value, mole);
                ledger.set(counter, hole, number);
            }
            _ => {}
        }
    }
}

impl Firing<'_, '_, '_> {
    /// `value` as a formula sees it.
    pub fn read(&self, value: Value, mole: Option<Entity>) -> i64 {
        let (stage, happening) = (&self.stage, self.happening());
        let hit = happening.hit.as_ref();
        let Some(mole) = mole.filter(|_| value.holder() != Holder::Game) else {
            return match value {
                Value::Damage => hit.map_or(0, |hit| hit.damage),
                Value::ByHammer => hit.is_some_and(|hit| hit.target.is_swing).into(),
                Value::Overkill if happening.trigger == Trigger::Attacked => {
                    let hit_points = stage.get(Value::HitPoints, happening.it);
                    hit.map_or(0, |hit| hit.damage.saturating_sub(hit_points).max(0))
                }
                Value::Overkill => hit.map_or(0, |hit| hit.target.overkill.into()),
                Value::Change => happening.change,
                _ => stage.get(value, None),
            };
        };
        if value.home() == Home::Mole {
            stage.ring.note_who(mole);
        }
        // A mole that has just gone down is read as it went. Any other hidden one is as good as new.
        let state = stage.state(mole);
        let is_in_sight = state.is_up()
            || happening.it == Some(mole)
                && (happening.trigger.is_about_hiding() || happening.trigger == Trigger::Struck);
        match value {
            Value::Distance => {
                let steps = self.origin().map_or(0, |origin| stage.ring.steps(origin, mole));
                signed(steps.min(stage.ring.seats().len() - steps))
            }
            Value::Points if is_in_sight && state.was_knocked_out() => {
                stage.mole(mole).tally.scored
            }
            Value::HitPoints if !is_in_sight => stage.get(Value::FullHitPoints, Some(mole)),
            Value::TurnsLeft if !is_in_sight => stage.get(Value::ActiveTurns, Some(mole)),
            Value::Age | Value::FirstTurn | Value::LastTurn if !is_in_sight => 0,
            Value::Unhurt if !is_in_sight => 1,
            _ => stage.get(value, Some(mole)),
        }
    }
}
