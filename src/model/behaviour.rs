//! How a trick is added to the game without touching the core.

use std::{
    any::{Any, type_name},
    fmt,
    hash::Hash,
    sync::Arc,
};

use bevy_ecs::{
    component::{ComponentId, Mutable},
    observer::IntoObserver,
    prelude::*,
    schedule::ScheduleConfigs,
    system::ScheduleSystem,
};

use super::{
    abilities::Rulebook,
    engine::{
        hook_order::{HooksOf, Identity},
        memory::{Cast, MemoryType, OfEach, OfGame},
    },
    verb::Verb,
};

/// A component that gives a mole a trick, with the systems that carry it out.
///
/// Using a kind installs its behaviours' systems, once a game however many moles have them. The
/// component can be inserted and removed during a game: see [`Hooks::require`].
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
    /// The behaviour's name in game files, in lower case. By default, hooks run in the order of
    /// these names.
    const NAME: &'static str;

    /// What the behaviour does, in words that can follow a kind's name: `dodges 50% of hits`.
    fn describe(&self) -> String;

    /// Says where the behaviour's systems run.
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
    /// A note such as `a knockout scares 0 and 2`, if the aim is at this mole and the mole has
    /// standing neighbours.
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
///
/// Hooks on one side of a verb run in the order of their behaviours' names. bevy's `before`,
/// `after`, `chain` and `run_if` work among them:
///
/// ```
/// # use bevy_ecs::prelude::*;
/// # use whacamole::{behaviours::Guardian, ecs::*};
/// # fn pierce() {}
/// # fn install(hooks: &mut Hooks) {
/// hooks.before(Verb::Hit, pierce.before(Hooks::of::<Guardian>()));
/// # }
/// ```
pub struct Hooks {
    pub(super) systems: Vec<(Verb, Side, ScheduleConfigs<ScheduleSystem>)>,
    /// What to do to a new world, before any mole gets its behaviours.
    pub(super) set_ups: Vec<Box<SetUp>>,
    pub(super) memories: Vec<MemoryType>,
    pub(super) required: Vec<BehaviourType>,
    /// All the abilities that the game will ever have. This is `None` if another crate's code might
    /// add more.
    pub(super) rulebook: Option<Rulebook>,
}

type SetUp = dyn FnOnce(&mut World) + Send + Sync;

#[derive(Clone, Copy)]
pub(super) enum Side {
    Before,
    After,
}

impl Hooks {
    /// Runs `systems` before the verb takes effect, to cancel or change it.
    pub fn before<M>(&mut self, verb: Verb, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        self.systems.push((verb, Side::Before, systems.into_configs()));
    }

    /// Runs `systems` after the verb took effect, to react to it.
    pub fn after<M>(&mut self, verb: Verb, systems: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        self.systems.push((verb, Side::After, systems.into_configs()));
    }

    /// The set of `B`'s hooks, for use with bevy's `before` and `after`.
    pub fn of<B: Behaviour>() -> impl SystemSet + Copy {
        HooksOf(BehaviourType::of::<B>().identity)
    }

    /// Installs the systems of `B` too, for a behaviour that gives `B` to moles.
    ///
    /// The built-in behaviours don't need this, since their systems are always available.
    pub fn require<B: Behaviour>(&mut self) {
        self.required.push(BehaviourType::of::<B>());
    }

    /// Gives each game a new `R`, for what systems share or remember from turn to turn.
    pub fn init_resource<R: Resource + FromWorld>(&mut self) {
        self.set_ups.push(Box::new(|world| _ = world.init_resource::<R>()));
    }

    /// Like [`init_resource`](Self::init_resource), for a resource that can be copied. Copying lets
    /// the coach practise far more games.
    pub fn init_memory<R: Resource + FromWorld + Clone + Hash>(&mut self) {
        self.init_resource::<R>();
        self.memories.push(MemoryType {
            register: World::register_component::<R>,
            copy: |world, _| Box::new(OfGame(world.resource::<R>().clone())),
        });
    }

    /// Lets systems write and read messages of type `M`. Each reader gets each message once.
    pub fn add_message<M: Message>(&mut self) {
        self.init_resource::<Messages<M>>();
    }

    /// Gives each game `observer`.
    pub fn add_observer<M>(&mut self, observer: impl IntoObserver<M>) {
        let observer = observer.into_observer();
        self.set_ups.push(Box::new(|world| _ = world.spawn(observer)));
    }

    /// Gives every mole and perk a `C`, which outlasts a change of kind and can be copied.
    pub(super) fn init_component<C>(&mut self)
    where
        C: Component<Mutability = Mutable> + Default + Clone + Hash,
    {
        self.set_ups.push(Box::new(|world| {
            for owner in world.resource::<Cast>().0.clone() {
                world.entity_mut(owner).insert(C::default());
            }
        }));
        self.memories.push(MemoryType {
            register: World::register_component::<C>,
            copy: |world, cast| {
                let copies = cast.iter().filter_map(|&owner| world.get::<C>(owner));
                Box::new(OfEach(copies.cloned().collect()))
            },
        });
    }
}

impl fmt::Debug for Hooks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.systems.iter().map(|(verb, ..)| verb)).finish()
    }
}

/// What the engine can do with a type of behaviour without naming it.
#[derive(Clone, Copy)]
pub(super) struct BehaviourType {
    pub identity: Identity,
    pub register: fn(&mut World) -> ComponentId,
    /// Copies a mole's behaviour of this type, if the mole has one.
    pub copy: fn(EntityRef) -> Option<Arc<dyn AnyBehaviour>>,
    install: fn(&mut Hooks),
}

impl BehaviourType {
    pub fn of<B: Behaviour>() -> Self {
        Self {
            identity: (B::NAME, type_name::<B>()),
            register: World::register_component::<B>,
            copy: |mole| Some(Arc::new(mole.get::<B>()?.clone())),
            install: B::install,
        }
    }

    pub fn hooks(&self, rulebook: Option<Rulebook>) -> Hooks {
        let (systems, set_ups, memories, required) = Default::default();
        let mut hooks = Hooks { systems, set_ups, memories, required, rulebook };
        (self.install)(&mut hooks);
        hooks
    }
}

/// [`Behaviour`] in a form that a kind can keep a list of.
pub(super) trait AnyBehaviour: Any + Send + Sync {
    fn of_type(&self) -> BehaviourType;
    fn description(&self) -> String;
    fn note_on(&self, aim: &Aim) -> Option<String>;
    fn attach_to(&self, mole: &mut EntityWorldMut);
    fn detach_from(&self, mole: &mut EntityWorldMut);
}

impl<B: Behaviour> AnyBehaviour for B {
    fn of_type(&self) -> BehaviourType {
        BehaviourType::of::<B>()
    }

    fn description(&self) -> String {
        self.describe()
    }

    fn note_on(&self, aim: &Aim) -> Option<String> {
        self.note(aim)
    }

    fn attach_to(&self, mole: &mut EntityWorldMut) {
        mole.insert(self.clone());
    }

    fn detach_from(&self, mole: &mut EntityWorldMut) {
        mole.remove::<B>();
    }
}
