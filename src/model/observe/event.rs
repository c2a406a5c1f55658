//! Typed events: how systems say what happened.

use std::{any::Any, fmt};

use bevy_ecs::entity::Entity;

use super::look::{Colour, Flash};
use crate::model::{components::MoleId, kind::Kind};

/// Something that can happen to a mole. A behaviour defines its own, and every view shows it.
///
/// ```
/// use whacamole::events::GameEvent;
///
/// #[derive(Clone, Debug, PartialEq)]
/// struct Sneezed;
///
/// impl GameEvent for Sneezed {
///     const NAME: &str = "sneezed";
///
///     fn text(&self, mole: &str) -> String {
///         format!("{mole} sneezes.")
///     }
/// }
///
/// assert_eq!(Sneezed.at(3).name(), "sneezed");
/// assert_ne!(Sneezed.at(3), Sneezed.at(4));
/// ```
pub trait GameEvent: Clone + fmt::Debug + PartialEq + Send + Sync + 'static {
    /// The `event` field of the JSON view, in `snake_case`.
    const NAME: &'static str;

    /// One sentence for the player. `mole` reads like `Lucky at 4`, or `A hidden Lucky`.
    fn text(&self, mole: &str) -> String;

    /// The effect to play full-screen: by default, the event's name among stars.
    ///
    /// `None` marks an event as routine. The full-screen view leaves those to the board.
    fn flash(&self) -> Option<Flash> {
        Some(Flash::new(Self::NAME.replace('_', " "), '*', Colour::Pink))
    }

    /// The points that it gave the player, or took. Receipts and previews name the event's
    /// [source](EventAt::source) as their cause.
    fn scored(&self) -> i64 {
        0
    }

    /// This event at `hole`, to compare with what a game or a scene reports.
    fn at(self, hole: usize) -> EventAt {
        EventAt {
            hole,
            mole: None,
            kind: None,
            is_secret: false,
            link: 0,
            step: 0,
            firing: None,
            doer: Doer::Nobody,
            gifts: Vec::new(),
            event: Box::new(self),
        }
    }
}

/// Any [`GameEvent`], and where it happened. It displays as its sentence.
///
/// Two are equal when the same event happened at the same hole, whoever was in it.
pub struct EventAt {
    hole: usize,
    pub(crate) mole: Option<Entity>,
    pub(crate) kind: Option<Kind>,
    pub(crate) is_secret: bool,
    /// The link of a chain that the event belongs to. Each set of hits begins a new link.
    pub(crate) link: usize,
    /// The step of the call that the event belongs to. No event causes another of the same step, so
    /// those can be told in any order.
    pub(crate) step: usize,
    /// If an ability fired: the kind or perk that has the ability, and the ability's index there.
    pub(crate) firing: Option<(Kind, usize)>,
    pub(crate) doer: Doer,
    /// The worth that the ability gave to moles, or took from them.
    pub(crate) gifts: Vec<Gift>,
    event: Box<dyn AnyEvent>,
}

/// Whose doing an event is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Doer {
    /// Nobody's, as with a miss.
    Nobody,
    /// The mole that the event is about.
    Mole(MoleId),
    /// A mole that acted on the one that the event is about, as when it shields that one.
    AnotherMole,
    Perk,
}

/// A change that an ability made to a mole's worth.
#[derive(Clone, Debug)]
pub(crate) struct Gift {
    pub to: Entity,
    /// The kind that the mole was at the time.
    pub kind: Kind,
    pub points: i64,
    pub lasts: Lasts,
}

/// How long a [`Gift`] stays with its mole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lasts {
    WholeGame,
    UntilItHides,
    /// The present turn, and this many more.
    MoreTurns(u32),
}

impl EventAt {
    pub(crate) fn of(self, mole: Entity) -> Self {
        Self { mole: Some(mole), ..self }
    }

    /// The hole that the mole was in at the time. See [`is_secret`](Self::is_secret).
    pub fn hole(&self) -> usize {
        self.hole
    }

    /// Whether the mole was hidden where no player saw it go, so that its hole must not be shown.
    /// The same goes for a perk's event that concerns no hole.
    pub fn is_secret(&self) -> bool {
        self.is_secret
    }

    /// The kind of the mole that the event happened to, as the mole was then. A miss has no kind.
    pub fn kind(&self) -> Option<&Kind> {
        self.kind.as_ref()
    }

    /// The name of the kind or perk whose doing the event is: the owner of the ability that fired,
    /// or else the mole that the event happened to. A miss has no source.
    pub fn source(&self) -> Option<&str> {
        self.firing.as_ref().map(|(owner, _)| owner).or(self.kind()).map(Kind::name)
    }

    /// The event itself, if it is an `E`.
    pub fn get<E: GameEvent>(&self) -> Option<&E> {
        (&*self.event as &dyn Any).downcast_ref()
    }

    /// See [`GameEvent::NAME`].
    pub fn name(&self) -> &'static str {
        self.event.name()
    }

    /// See [`GameEvent::scored`].
    pub fn scored(&self) -> i64 {
        self.event.points()
    }

    /// See [`GameEvent::flash`].
    pub fn flash(&self) -> Option<Flash> {
        self.event.effect()
    }
}

impl Clone for EventAt {
    fn clone(&self) -> Self {
        let (kind, firing, gifts) = (self.kind.clone(), self.firing.clone(), self.gifts.clone());
        Self { kind, firing, gifts, event: self.event.boxed(), ..*self }
    }
}

impl PartialEq for EventAt {
    fn eq(&self, other: &Self) -> bool {
        self.hole == other.hole && self.event.equals(other)
    }
}

impl fmt::Debug for EventAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}.at({})", self.event, self.hole)
    }
}

impl fmt::Display for EventAt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let subject = match &self.kind {
            Some(kind) if self.is_secret => format!("A hidden {kind}"),
            Some(kind) => format!("{kind} at {}", self.hole),
            None => format!("Hole {}", self.hole),
        };
        f.pad(&self.event.sentence(&subject))
    }
}

/// [`GameEvent`] in a form that can be boxed.
trait AnyEvent: Any + fmt::Debug + Send + Sync {
    fn name(&self) -> &'static str;
    fn sentence(&self, mole: &str) -> String;
    fn effect(&self) -> Option<Flash>;
    fn points(&self) -> i64;
    fn equals(&self, other: &EventAt) -> bool;
    fn boxed(&self) -> Box<dyn AnyEvent>;
}

impl<E: GameEvent> AnyEvent for E {
    fn name(&self) -> &'static str {
        E::NAME
    }

    fn sentence(&self, mole: &str) -> String {
        self.text(mole)
    }

    fn effect(&self) -> Option<Flash> {
        self.flash()
    }

    fn points(&self) -> i64 {
        self.scored()
    }

    fn equals(&self, other: &EventAt) -> bool {
        other.get() == Some(self)
    }

    fn boxed(&self) -> Box<dyn AnyEvent> {
        Box::new(self.clone())
    }
}
