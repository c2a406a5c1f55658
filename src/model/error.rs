//! What the model refuses, and why.

use super::verb::Verb;

/// A misuse of the model. It changes nothing, unless it says that the game ends.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ModelError {
    /// The list of moles is empty.
    #[error("a game needs moles: give at least one")]
    NoMoles,
    /// The hammer or a hit does no damage.
    #[error("a hit needs to do damage: give at least 1")]
    NoDamage,
    /// The named kind has no hit points.
    #[error("the kind {0:?} has no hit points: give it at least 1")]
    NoHitPoints(String),
    /// The named kind has no active turns.
    #[error("the kind {0:?} has no active turns: give it at least 1")]
    NoActiveTurns(String),
    /// The named kind has a control character in its name, face or hat.
    #[error("the kind {0:?} has a control character in its name or look: use printable text")]
    ControlCharacter(String),
    /// An index is outside the ring.
    #[error("there is no hole {hole}: choose one from 0 to {last}")]
    NoSuchHole {
        /// The index that was given.
        hole: usize,
        /// The highest index there is.
        last: usize,
    },
    /// The pop-up plan named a hole outside the ring.
    #[error("the pop-up plan named hole {hole}: it must choose from 0 to {last}")]
    PlanOutsideRing {
        /// The index that was named.
        hole: usize,
        /// The highest index there is.
        last: usize,
    },
    /// `process_hit` or `finish_turn` was called between turns.
    #[error("no turn is under way: call start_turn first")]
    TurnNotStarted,
    /// `start_turn` was called during a turn.
    #[error("a turn is under way: call finish_turn first")]
    TurnNotFinished,
    /// `process_hit` was called twice in a turn.
    #[error("there is one swing a turn: call finish_turn next")]
    AlreadySwung,
    /// The game has ended.
    #[error("the game is over: start a new one")]
    GameOver,
    /// Behaviours kept queueing work for each other, this verb among it. The game ends where they were stopped.
    #[error("behaviours set each other off without end: have one stop queueing {0:?}")]
    EndlessChain(Verb),
    /// A behaviour did this to a mole, which then can't be played. The game ends as it was before.
    #[error("a behaviour {0}, and the game can't go on without it: have the mole hide instead")]
    MoleLost(&'static str),
    /// A hook returned this error, or bevy could not run it. The game ends as it was before.
    #[error("a behaviour's hook failed: {0}")]
    HookFailed(String),
}
