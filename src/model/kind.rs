//! A kind of mole: stats, a look and a list of behaviours.

use std::{any::Any, fmt, sync::Arc};

use bevy_ecs::prelude::*;

use super::{
    behaviour::{Aim, AnyBehaviour, Behaviour},
    components::{ActiveTurns, HitPoints, Knockouts, Points, State},
    error::ModelError,
    look::Colour,
};

/// A recipe for moles. It is cheap to clone, and displays as its name with a capital.
///
/// Views tell kinds apart by name, so give each its own.
///
/// ```
/// use whacamole::{Kind, behaviours::{Lucky, Rich}};
///
/// let tycoon = Kind::new("tycoon")
///     .with_points(4)
///     .with_face("($.$)")
///     .with(Rich::default())
///     .with(Lucky::new(0.25));
///
/// assert_eq!(tycoon.to_string(), "Tycoon");
/// assert_eq!(tycoon.hit_points(), 1);
/// assert_eq!(tycoon.descriptions().next().unwrap(), "dodges 25% of hits");
/// ```
#[derive(Component, Clone)]
#[component(immutable)]
pub struct Kind(Arc<Recipe>);

#[derive(Clone)]
struct Recipe {
    name: String,
    hit_points: u32,
    active_turns: u32,
    points: i64,
    face: Option<String>,
    hat: Option<String>,
    colour: Option<Colour>,
    /// Sorted, so that the order in which they were added changes nothing.
    behaviours: Vec<Arc<dyn AnyBehaviour>>,
}

impl Kind {
    /// A kind with 1 hit point, 2 active turns, 1 point, no behaviour and no look.
    pub fn new(name: &str) -> Self {
        Self(Arc::new(Recipe {
            name: name.to_lowercase(),
            hit_points: 1,
            active_turns: 2,
            points: 1,
            face: None,
            hat: None,
            colour: None,
            behaviours: Vec::new(),
        }))
    }

    /// Adds a behaviour, in place of any other of the same type.
    #[must_use]
    pub fn with(self, behaviour: impl Behaviour) -> Self {
        self.edit(|recipe| {
            let list = &mut recipe.behaviours;
            match list.binary_search_by_key(&behaviour.identity(), |other| other.identity()) {
                Ok(same) => list[same] = Arc::new(behaviour),
                Err(gap) => list.insert(gap, Arc::new(behaviour)),
            }
        })
    }

    /// Sets the damage that knocks it out: at least 1.
    #[must_use]
    pub fn with_hit_points(self, hit_points: u32) -> Self {
        self.edit(|recipe| recipe.hit_points = hit_points)
    }

    /// Sets the turns that it stays up: at least 1.
    #[must_use]
    pub fn with_active_turns(self, active_turns: u32) -> Self {
        self.edit(|recipe| recipe.active_turns = active_turns)
    }

    /// Sets what it is worth at the start of a game.
    #[must_use]
    pub fn with_points(self, points: i64) -> Self {
        self.edit(|recipe| recipe.points = points)
    }

    /// Sets its face, such as `(o.o)`. Up to 7 columns are shown.
    #[must_use]
    pub fn with_face(self, face: &str) -> Self {
        self.edit(|recipe| recipe.face = Some(face.into()))
    }

    /// Sets what it wears on its head, such as `_|=|_`. Up to 7 columns are shown.
    #[must_use]
    pub fn with_hat(self, hat: &str) -> Self {
        self.edit(|recipe| recipe.hat = Some(hat.into()))
    }

    /// Sets its colour.
    #[must_use]
    pub fn with_colour(self, colour: Colour) -> Self {
        self.edit(|recipe| recipe.colour = Some(colour))
    }

    fn edit(mut self, change: impl FnOnce(&mut Recipe)) -> Self {
        change(Arc::make_mut(&mut self.0));
        self
    }

    /// Its name, in lower case.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The hit points that it pops up with.
    pub fn hit_points(&self) -> u32 {
        self.0.hit_points
    }

    /// The turns that it stays up.
    pub fn active_turns(&self) -> u32 {
        self.0.active_turns
    }

    /// What it is worth at the start of a game.
    pub fn points(&self) -> i64 {
        self.0.points
    }

    /// Its face. The views choose one for a kind that has none.
    pub fn face(&self) -> Option<&str> {
        self.0.face.as_deref()
    }

    /// Its hat, if it wears one.
    pub fn hat(&self) -> Option<&str> {
        self.0.hat.as_deref()
    }

    /// Its colour. The views choose one for a kind that has none.
    pub fn colour(&self) -> Option<Colour> {
        self.0.colour
    }

    /// Its behaviour of type `B`, as a new mole gets it.
    pub fn behaviour<B: Behaviour>(&self) -> Option<&B> {
        self.behaviours().find_map(|behaviour| (behaviour as &dyn Any).downcast_ref())
    }

    /// The names of its behaviours, sorted.
    pub fn behaviour_names(&self) -> impl Iterator<Item = &'static str> {
        self.behaviours().map(|behaviour| behaviour.identity().0)
    }

    /// What each of its behaviours does, in the order of their names.
    pub fn descriptions(&self) -> impl Iterator<Item = String> {
        self.behaviours().map(AnyBehaviour::description)
    }

    /// What its behaviours have to say about `aim`.
    pub fn notes(&self, aim: &Aim) -> impl Iterator<Item = String> {
        self.behaviours().filter_map(|behaviour| behaviour.note_on(aim))
    }

    pub(super) fn behaviours(&self) -> impl Iterator<Item = &dyn AnyBehaviour> {
        self.0.behaviours.iter().map(Arc::as_ref)
    }

    pub(super) fn validate(&self) -> Result<(), ModelError> {
        let texts = [Some(self.name()), self.face(), self.hat()];
        let has_control = |text: &str| text.contains(char::is_control);
        if texts.into_iter().flatten().any(has_control) {
            Err(ModelError::ControlCharacter(self.name().into()))
        } else if self.hit_points() == 0 {
            Err(ModelError::NoHitPoints(self.name().into()))
        } else if self.active_turns() == 0 {
            Err(ModelError::NoActiveTurns(self.name().into()))
        } else {
            Ok(())
        }
    }

    /// Makes `mole` a new, hidden mole of this kind.
    pub(super) fn outfit(&self, mole: &mut EntityWorldMut) {
        mole.insert((
            self.clone(),
            State::default(),
            HitPoints::full(self.hit_points()),
            ActiveTurns::full(self.active_turns()),
            Points(self.points()),
            Knockouts::default(),
        ));
        for behaviour in self.behaviours() {
            behaviour.attach_to(mole);
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters = self.name().chars();
        let capital = letters.next().into_iter().flat_map(char::to_uppercase);
        f.pad(&capital.chain(letters).collect::<String>())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Kind").field(&self.name()).finish()
    }
}
