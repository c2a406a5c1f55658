//! A kind of mole: stats, a look and a list of behaviours.

use std::{any::Any, collections::BTreeMap, fmt, sync::Arc};

use bevy_ecs::prelude::*;

use super::{
    abilities::Description,
    behaviour::{Aim, AnyBehaviour, Behaviour},
    components::{ActiveTurns, HitPoints, Points, Rank, Sleep, State, Tally},
    error::ModelError,
    observe::look::{Colour, is_unprintable},
    resources::Turn,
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
pub struct Kind(Arc<KindParts>);

#[derive(Clone)]
struct KindParts {
    name: String,
    hit_points: u32,
    active_turns: u32,
    points: i64,
    face: Option<String>,
    hat: Option<String>,
    colour: Option<Colour>,
    description: Option<Description>,
    /// Sorted, so that the order in which they were added changes nothing.
    behaviours: Vec<Arc<dyn AnyBehaviour>>,
    forms: Vec<Kind>,
}

impl Kind {
    /// A kind with 1 hit point, 2 active turns, 1 point, no behaviour and no look.
    pub fn new(name: &str) -> Self {
        Self(Arc::new(KindParts {
            name: name.to_lowercase(),
            hit_points: 1,
            active_turns: 2,
            points: 1,
            face: None,
            hat: None,
            colour: None,
            description: None,
            behaviours: Vec::new(),
            forms: Vec::new(),
        }))
    }

    /// Adds a behaviour, in place of any other of the same type.
    #[must_use]
    pub fn with(self, behaviour: impl Behaviour) -> Self {
        self.edit(|parts| {
            let list = &mut parts.behaviours;
            let identity = behaviour.of_type().identity;
            match list.binary_search_by_key(&identity, |other| other.of_type().identity) {
                Ok(same) => list[same] = Arc::new(behaviour),
                Err(gap) => list.insert(gap, Arc::new(behaviour)),
            }
        })
    }

    /// The same kind under another name.
    #[must_use]
    pub fn with_name(self, name: &str) -> Self {
        self.edit(|parts| parts.name = name.to_lowercase())
    }

    /// Adds a kind that a mole may [turn into](Self::assign_to), which the game then knows as
    /// well as those that it starts with. See [`Kinds`].
    #[must_use]
    pub fn with_form(self, form: Kind) -> Self {
        self.edit(|parts| parts.forms.push(form))
    }

    /// Whether the kind has no rules besides its three stats and `count` behaviours. The coach's
    /// solver asks this. The pattern names every field, so that a new one has to be considered here.
    #[cfg(feature = "cli")]
    pub(crate) fn is_only_stats_and_behaviours(&self, count: usize) -> bool {
        let KindParts {
            hit_points: _,
            active_turns: _,
            points: _,
            behaviours,
            forms,
            // The name and the looks are no rules.
            name: _,
            face: _,
            hat: _,
            colour: _,
            description: _,
        } = &*self.0;
        behaviours.len() == count && forms.is_empty()
    }

    pub(super) fn forms(&self) -> &[Kind] {
        &self.0.forms
    }

    pub(super) fn with_only(self, behaviours: Vec<Arc<dyn AnyBehaviour>>) -> Self {
        self.edit(|parts| parts.behaviours = behaviours)
    }

    /// Sets the damage that knocks it out: at least 1.
    #[must_use]
    pub fn with_hit_points(self, hit_points: u32) -> Self {
        self.edit(|parts| parts.hit_points = hit_points)
    }

    /// Sets the turns that it stays up: at least 1.
    #[must_use]
    pub fn with_active_turns(self, active_turns: u32) -> Self {
        self.edit(|parts| parts.active_turns = active_turns)
    }

    /// Sets what it is worth at the start of a game.
    #[must_use]
    pub fn with_points(self, points: i64) -> Self {
        self.edit(|parts| parts.points = points)
    }

    /// Sets its face, such as `(o.o)`. Up to 7 columns are shown.
    #[must_use]
    pub fn with_face(self, face: &str) -> Self {
        self.edit(|parts| parts.face = Some(face.into()))
    }

    /// Sets what it wears on its head, such as `_|=|_`. Up to 7 columns are shown.
    #[must_use]
    pub fn with_hat(self, hat: &str) -> Self {
        self.edit(|parts| parts.hat = Some(hat.into()))
    }

    /// Sets its colour.
    #[must_use]
    pub fn with_colour(self, colour: Colour) -> Self {
        self.edit(|parts| parts.colour = Some(colour))
    }

    /// Sets a few words of your own, which the views show in place of the kind's
    /// [rules](Self::descriptions).
    #[must_use]
    pub fn with_description(self, description: &str) -> Self {
        self.described(Description::plain(description))
    }

    pub(crate) fn described(self, description: Description) -> Self {
        self.edit(|parts| parts.description = Some(description))
    }

    fn edit(mut self, change: impl FnOnce(&mut KindParts)) -> Self {
        change(Arc::make_mut(&mut self.0));
        self
    }

    /// The kind's name, in lower case.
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

    /// What a mole of this kind and of rank 1 is worth at the start of a game.
    pub fn points(&self) -> i64 {
        self.0.points
    }

    /// What a mole of this kind and of `rank` is worth at the start of a game.
    pub fn points_at(&self, rank: Rank) -> i64 {
        self.points().saturating_mul(rank.0.into())
    }

    /// The kind's face. The views choose one for a kind that has none.
    pub fn face(&self) -> Option<&str> {
        self.0.face.as_deref()
    }

    /// The kind's hat, if it wears one.
    pub fn hat(&self) -> Option<&str> {
        self.0.hat.as_deref()
    }

    /// The kind's colour. The views choose one for a kind that has none.
    pub fn colour(&self) -> Option<Colour> {
        self.0.colour
    }

    /// The designer's own words for the kind's rules, as they read at rank 1.
    pub fn description(&self) -> Option<&str> {
        self.0.description.as_ref().map(Description::text)
    }

    /// The [description](Self::description), with the numbers that a mole of `rank` has.
    pub fn description_at(&self, rank: Rank) -> Option<String> {
        self.0.description.as_ref().map(|description| description.text_at(rank))
    }

    /// The description as it was written, with its placeholders.
    pub(crate) fn description_template(&self) -> Option<&str> {
        self.0.description.as_ref().map(|description| &*description.template)
    }

    /// The kind's behaviour of type `B`, as a new mole gets it.
    pub fn behaviour<B: Behaviour>(&self) -> Option<&B> {
        self.behaviours().find_map(|behaviour| (behaviour as &dyn Any).downcast_ref())
    }

    /// The names of its behaviours, sorted.
    pub fn behaviour_names(&self) -> impl Iterator<Item = &'static str> {
        self.behaviours().map(|behaviour| behaviour.of_type().identity.0)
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
        let has_control = |text: &str| text.contains(is_unprintable);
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

    /// Makes `mole` one of this kind, with full hit points, turns and points, and with these
    /// behaviours in place of its old kind's. It keeps its state and its [`Rank`]. A new entity
    /// starts hidden.
    ///
    /// The mole's timer starts with the first turn in which it can be swung at.
    pub fn assign_to(&self, mole: &mut EntityWorldMut) {
        self.give_stats(mole);
        self.give_behaviours(mole);
    }

    /// The first half of [`assign_to`](Self::assign_to), which leaves the mole with no behaviours.
    pub(super) fn give_stats(&self, mole: &mut EntityWorldMut) {
        let old = mole.get::<Self>().cloned();
        old.iter().flat_map(Self::behaviours).for_each(|behaviour| behaviour.detach_from(mole));
        let first_turn = mole.get_resource().map_or(1, Turn::of_next_swing);
        let rank: Rank = mole.get().copied().unwrap_or_default();
        mole.insert_if_new((State::default(), Tally::default(), Sleep::default(), rank)).insert((
            self.clone(),
            HitPoints::full(self.hit_points()),
            ActiveTurns::full(self.active_turns(), first_turn),
            Points(self.points_at(rank)),
        ));
    }

    pub(super) fn give_behaviours(&self, mole: &mut EntityWorldMut) {
        self.behaviours().for_each(|behaviour| behaviour.attach_to(mole));
    }

    /// Spawns a hidden mole of this kind. A game spawns its own; this is for tests.
    pub fn spawn(&self, world: &mut World) -> Entity {
        let mut mole = world.spawn_empty();
        self.assign_to(&mut mole);
        mole.id()
    }

    /// Whether `self` and `other` are clones of the same kind.
    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

/// The kinds of a game by name: those of its moles, and their [forms](Kind::with_form).
///
/// If two kinds have the same name, the first one counts. That lets kinds turn into each other in a
/// circle.
#[derive(Resource, Clone, Debug, Default)]
pub struct Kinds(BTreeMap<String, Kind>);

impl Kinds {
    pub(super) fn of<'a>(moles: impl IntoIterator<Item = &'a Kind>) -> Self {
        let (mut kinds, mut next) = (BTreeMap::new(), Vec::from_iter(moles));
        while !next.is_empty() {
            let is_new = |kind: &&Kind| {
                !kinds.contains_key(kind.name())
                    && kinds.insert(kind.name().into(), Kind::clone(kind)).is_none()
            };
            next = next.into_iter().filter(is_new).flat_map(Kind::forms).collect();
        }
        Self(kinds)
    }

    /// The kind that is called `name`.
    pub fn get(&self, name: &str) -> Option<&Kind> {
        self.0.get(name)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &Kind> {
        self.0.values()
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

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::Kind;

    #[test]
    fn a_form_or_an_uncounted_behaviour_is_more_than_stats_and_behaviours() {
        assert!(Kind::lucky().with_face(":)").is_only_stats_and_behaviours(1));
        assert!(!Kind::lucky().is_only_stats_and_behaviours(0));
        assert!(!Kind::simple().with_form(Kind::bomb()).is_only_stats_and_behaviours(0));
    }
}
