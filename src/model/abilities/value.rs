//! The numbers that formulas read, and that `add` and `set` change.

use super::counter::{Counter, Holder};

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
        /// Whether the hit that the trigger is about is the player's swing.
        ByHammer => "by_hammer",
        /// By how much that hit passed the mole's hit points.
        Overkill => "overkill",
        /// By how much the value of [`Trigger::Changes`](super::Trigger::Changes) has changed.
        Change => "change",
        /// ✎ What a mole is worth. After a knockout it reads as what was scored.
        Points => "points",
        /// ✎ The turns that a mole will stay up, at least 1.
        TurnsLeft => "turns_left",
        /// The number of a mole's hole.
        Hole => "hole",
        /// ✎ A mole's hit points. They may pass the full number, and 0 is a knockout.
        HitPoints => "hit_points",
        /// ✎ The hit points that a mole pops up with, at least 1.
        FullHitPoints => "full_hit_points",
        /// ✎ The turns that a mole pops up with, at least 1.
        ActiveTurns => "active_turns",
        /// ✎ The turns for which the plan still passes a mole over.
        Sleep => "sleep",
        /// Whether a mole is standing.
        Up => "up",
        /// The turns that have ended since a mole could first be swung at.
        Age => "age",
        /// How often a mole has been knocked out in this game.
        Falls => "falls",
        /// Whether this is the first turn in which a mole can be swung at.
        FirstTurn => "first_turn",
        /// Whether a mole has one turn left, or its timer has just hidden it.
        LastTurn => "last_turn",
        /// Whether a mole has its full hit points.
        Unhurt => "unhurt",
        /// How far a mole is from the owner the short way round, which is 1 for a neighbour.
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
        /// What this turn's swing has scored so far, with all that the swing has set off.
        SwingPoints => "swing_points",
        /// How far a mole is from the hole of the last finished swing, or 0 if there has been none.
        FromLastSwing => "from_last_swing",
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
    /// The value is read through a mole, but tells nothing of who that mole is.
    Hole,
}

/// How a value is spoken of.
pub(super) enum Wording {
    /// The value's noun and its unit, such as `worth` and `point`.
    Amount(&'static str, &'static str),
    /// The value's noun, and the words that follow `for each` where the value is a factor.
    Count(&'static str, &'static str),
    /// What is said of the mole or the hit where the value is true, and where it is false.
    Truth(&'static str, &'static str),
    /// A counter is called by its name.
    Counter,
}

impl Value {
    /// The values that a mole gets anew with a new kind, and keeps when it hides.
    pub(super) const OF_A_KIND: [Self; 3] = [Self::Points, Self::FullHitPoints, Self::ActiveTurns];

    /// What the value belongs to, whether `add` and `set` can change it, and how it is spoken of.
    fn facts(self) -> (Home, bool, Wording) {
        use {Home::*, Wording::*};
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
            Self::ByHammer => (Hit, false, Truth("is from your hammer", "is not from your hammer")),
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
            Self::SwingPoints => (Game, false, Amount("what your swing has scored", "")),
            Self::FromLastSwing => (Hole, false, Amount("distance from your last swing", "")),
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

    pub(super) fn wording(self) -> Wording {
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
        matches!(self, Round | Goal | Tickets | Rank | Kind | Closed | SwingPoints | FromLastSwing)
    }

    /// The value that a formula means by `name`. A counter comes before a built-in value.
    pub(crate) fn named(name: &str, counters: &[Counter]) -> Option<Self> {
        let counters = counters.iter().map(|counter| (counter.name(), Self::Counter(*counter)));
        let mut all = counters.chain(Self::words());
        all.find(|(word, _)| *word == name && !word.is_empty()).map(|(_, value)| value)
    }

    /// The value's name in a formula.
    pub(crate) fn name(&self) -> &str {
        self.counter().map_or(self.word(), Counter::name)
    }

    /// The value's name as a board shows it, with spaces between its words.
    pub(super) fn label(self) -> String {
        self.name().replace('_', " ")
    }

    /// The value's noun, such as `your score`. For a value of a mole it is what follows `its`.
    pub(super) fn noun(self) -> String {
        match self.wording() {
            Wording::Amount(noun, _) | Wording::Count(noun, _) => noun.into(),
            Wording::Counter if self.home() == Home::Game => format!("the {}", self.label()),
            Wording::Counter if self.home() == Home::Hole => format!("hole's {}", self.label()),
            Wording::Counter | Wording::Truth(..) => self.label(),
        }
    }

    /// The form of a verb that agrees with the value's noun.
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
