//! How a trick is added to the game without touching the core.

use std::{
    any::{Any, type_name},
    fmt,
};

use bevy_ecs::{prelude::*, system::ScheduleSystem};

use super::verb::Verb;

/// A component that gives a mole a trick, with the systems that carry it out.
///
/// Using a kind installs its behaviours' systems, once a game however many moles have them.
///
/// ```
/// use bevy_ecs::prelude::*;
/// use whacamole::{Kind, ecs::*, testing::Scene};
///
/// #[derive(Component, Clone)]
/// struct Thief;
///
/// impl Behaviour for Thief {
///     const NAME: &str = "thief";
///
///     fn describe(&self) -> String {
///         "steals a point as it pops up".into()
///     }
///
///     fn install(hooks: &mut Hooks) {
///         hooks.after(Verb::PopUp, steal);
///     }
/// }
///
/// fn steal(targets: Res<Targets>, thieves: Query<&Thief>, mut score: ResMut<Score>) {
///     for _ in targets.iter().filter(|&mole| thieves.contains(mole)) {
///         score.add(-1);
///     }
/// }
///
/// let mut scene = Scene::new([Kind::simple().with(Thief), Kind::simple()]);
/// scene.run(Verb::PopUp, [0, 1]);
/// assert_eq!(scene.total_points(), -1);
/// ```
pub trait Behaviour: Component + Clone {
    /// Its name in game files, in lower case. Hooks on one verb run in the order of these names.
    const NAME: &'static str;

    /// What it does, to follow a kind's name: `dodges 50% of hits`.
    fn describe(&self) -> String;

    /// Says where its systems run.
    fn install(hooks: &mut Hooks);

    /// What to tell a player who aims at this mole, or next to it, while it is standing.
    ///
    /// By default it is the description, for an aim at the mole itself.
    fn note(&self, aim: &Aim) -> Option<String> {
        (!aim.at_neighbour).then(|| self.describe())
    }
}

/// Where a player aims, as one standing mole sees it. See [`Behaviour::note`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Aim {
    /// Whether the aim is at a neighbour, not at this mole.
    pub at_neighbour: bool,
    /// The holes of this mole's standing neighbours.
    pub neighbours: Vec<usize>,
}

impl Aim {
    /// `a knockout scares 0 and 2`, if the aim is at this mole and it has anybody to act on.
    pub(super) fn on_knockout(&self, acts: &str) -> Option<String> {
        let holes: Vec<_> = self.neighbours.iter().map(usize::to_string).collect();
        (!self.at_neighbour && !holes.is_empty())
            .then(|| format!("a knockout {acts} {}", holes.join(" and ")))
    }
}

/// Where a behaviour's systems run. See [`Behaviour::install`].
///
/// A system runs for every set of [`Targets`](crate::ecs::Targets), so it checks which of them
/// have its component.
pub struct Hooks {
    pub(super) before: Vec<(Verb, ScheduleSystem)>,
    pub(super) after: Vec<(Verb, ScheduleSystem)>,
    pub(super) resources: Vec<fn(&mut World)>,
}

impl Hooks {
    /// The hooks of all `behaviours`, each once, in an order that depends on no roster.
    pub(super) fn of<'a>(behaviours: impl Iterator<Item = &'a dyn AnyBehaviour>) -> Self {
        let mut behaviours: Vec<_> = behaviours.collect();
        behaviours.sort_by_key(|behaviour| behaviour.identity());
        behaviours.dedup_by_key(|behaviour| behaviour.identity());
        let mut hooks = Self { before: Vec::new(), after: Vec::new(), resources: Vec::new() };
        for behaviour in behaviours {
            behaviour.install_in(&mut hooks);
        }
        hooks
    }

    /// Runs `system` before the verb takes effect, to cancel or change it.
    pub fn before<M>(&mut self, verb: Verb, system: impl IntoSystem<(), (), M>) {
        let system = IntoSystem::into_system(system);
        self.before.push((verb, Box::new(system)));
    }

    /// Runs `system` after the verb took effect, to react to it.
    pub fn after<M>(&mut self, verb: Verb, system: impl IntoSystem<(), (), M>) {
        let system = IntoSystem::into_system(system);
        self.after.push((verb, Box::new(system)));
    }

    /// Gives each game a new `R`, for what systems share or remember from turn to turn.
    pub fn init_resource<R: Resource + FromWorld>(&mut self) {
        self.resources.push(|world| _ = world.init_resource::<R>());
    }
}

impl fmt::Debug for Hooks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Hooks").finish_non_exhaustive()
    }
}

/// [`Behaviour`] in a form that a kind can keep a list of.
pub(super) trait AnyBehaviour: Any + Send + Sync {
    /// Its name, then its type's, which tells apart two crates that chose the same one.
    fn identity(&self) -> (&'static str, &'static str);
    fn description(&self) -> String;
    fn note_on(&self, aim: &Aim) -> Option<String>;
    fn install_in(&self, hooks: &mut Hooks);
    fn attach_to(&self, mole: &mut EntityWorldMut);
}

impl<B: Behaviour> AnyBehaviour for B {
    fn identity(&self) -> (&'static str, &'static str) {
        (B::NAME, type_name::<B>())
    }

    fn description(&self) -> String {
        self.describe()
    }

    fn note_on(&self, aim: &Aim) -> Option<String> {
        self.note(aim)
    }

    fn install_in(&self, hooks: &mut Hooks) {
        B::install(hooks);
    }

    fn attach_to(&self, mole: &mut EntityWorldMut) {
        mole.insert(self.clone());
    }
}
