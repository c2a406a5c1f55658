//! The systems of a game: the core systems, and the hooks of the behaviours in play.

use std::collections::BTreeMap;

use bevy_ecs::{component::ComponentId, prelude::*, schedule::Schedules, system::BoxedSystem};

use super::{
    faults,
    hook_order::{self, HooksOf},
    memory::MemoryType,
};
use crate::model::{
    abilities::Rulebook,
    behaviour::{BehaviourType, Hooks, Side},
    behaviours,
    error::ModelError,
    observe::{journal::Journal, mole_info::BehaviourTypes},
    systems, turn,
    verb::Verb,
};

pub(in crate::model) struct Installed {
    pub shuffle: Core,
    pub choose: Core<Result<Vec<Entity>, ModelError>>,
    pub count_down: Core,
    pub next_turn: Core,
    verbs: [VerbSystems; Verb::ALL.len()],
    /// The behaviours whose hooks are in `verbs`.
    pub behaviours: Vec<(BehaviourType, ComponentId)>,
    /// The built-in behaviours whose hooks are not installed yet.
    unused: Vec<(BehaviourType, ComponentId)>,
    /// The behaviours that are installed just in case. Their hooks are skipped until a mole first
    /// has one of them.
    dormant: Vec<ComponentId>,
    pub memories: Vec<MemoryType>,
    /// The components and resources that a snapshot either copies or has no need to copy.
    known: Vec<ComponentId>,
    archetypes_seen: usize,
    /// Whether the world has ever held a component or resource that is not `known`.
    pub has_unknown_data: bool,
    pub has_foreign_swing_hooks: bool,
    /// The abilities of the game, which tell what hooks it needs. This is `None` if another crate's
    /// code can change the world, since that code might add any ability.
    rulebook: Option<Rulebook>,
}

/// A core system. It has a fixed place in the turn, so it needs no schedule.
pub(in crate::model) struct Core<Out = ()>(BoxedSystem<(), Out>);

impl<Out: 'static> Core<Out> {
    pub fn new<M>(world: &mut World, system: impl IntoSystem<(), Out, M>) -> Self {
        let mut system = Box::new(IntoSystem::into_system(system));
        system.initialize(world);
        Self(system)
    }

    pub fn run(&mut self, world: &mut World) -> Out {
        let ran = self.0.run_without_applying_deferred((), world);
        ran.expect("no behaviour removes a core resource")
    }
}

struct VerbSystems {
    first: Option<Core>,
    before: Option<Box<HookSchedule>>,
    core: Option<Core>,
    after: Option<Box<HookSchedule>>,
}

/// The hooks on one side of a verb. It is boxed, since a schedule is large and most sides have none.
struct HookSchedule {
    schedule: Schedule,
    /// The behaviours that the hooks belong to.
    owners: Vec<ComponentId>,
}

impl HookSchedule {
    fn run(&mut self, world: &mut World, dormant: &mut Vec<ComponentId>) {
        let in_world = world.archetypes().component_index();
        dormant.retain(|id| !(self.owners.contains(id) && in_world.contains_key(id)));
        if self.owners.iter().any(|id| !dormant.contains(id)) {
            world.resource_mut::<Journal>().note_step();
            self.schedule.run(world);
            world.resource_mut::<Journal>().note_step();
        }
    }
}

impl Installed {
    /// `world` has the core resources and components, and no others.
    pub fn new(world: &mut World, wanted: &[BehaviourType], rulebook: Option<Rulebook>) -> Self {
        world.init_resource::<Schedules>();
        world.insert_resource(BehaviourTypes(behaviours::built_in().into()));
        let mut installed = Self {
            shuffle: Core::new(world, systems::shuffle),
            choose: Core::new(world, systems::choose),
            count_down: Core::new(world, systems::count_down),
            next_turn: Core::new(world, systems::next_turn),
            verbs: Verb::ALL.map(|verb| VerbSystems {
                first: turn::first_system(verb, world),
                before: None,
                core: turn::core_system(verb, world),
                after: None,
            }),
            behaviours: Vec::new(),
            unused: behaviours::built_in().map(|one| (one, (one.register)(world))).into(),
            dormant: Vec::new(),
            memories: Vec::new(),
            known: world.components().iter_registered().map(|(id, _)| id).collect(),
            archetypes_seen: 0,
            has_unknown_data: false,
            has_foreign_swing_hooks: false,
            rulebook,
        };
        let built_in = installed.unused.len();
        installed.install(world, wanted.to_vec());
        // Another crate's hook may hand out a built-in behaviour in the middle of a verb, which is
        // too late for that behaviour's hooks to be installed.
        if installed.behaviours.len() + installed.unused.len() > built_in {
            installed.dormant = installed.unused.iter().map(|&(_, id)| id).collect();
            installed.install(world, behaviours::built_in().into());
        }
        installed
    }

    pub fn run(&mut self, verb: Verb, world: &mut World) -> Result<(), ModelError> {
        let VerbSystems { first, before, .. } = &mut self.verbs[verb as usize];
        first.iter_mut().for_each(|system| system.run(world));
        before.iter_mut().for_each(|hooks| hooks.run(world, &mut self.dormant));
        self.check_for_faults(world)?;
        let VerbSystems { core, after, .. } = &mut self.verbs[verb as usize];
        core.iter_mut().for_each(|system| system.run(world));
        after.iter_mut().for_each(|hooks| hooks.run(world, &mut self.dormant));
        self.check_for_faults(world)
    }

    pub fn check_for_faults(&self, world: &mut World) -> Result<(), ModelError> {
        if self.rulebook.is_none() { faults::check(world) } else { Ok(()) }
    }

    pub fn has_nothing_for(&self, verb: Verb) -> bool {
        let VerbSystems { before, core, after, .. } = &self.verbs[verb as usize];
        before.is_none() && core.is_none() && after.is_none()
    }

    pub fn has_hooks_before(&self, verb: Verb) -> bool {
        self.verbs[verb as usize].before.is_some()
    }

    /// Takes note of components that are new to the world, and says whether there are any.
    pub fn catch_up(&mut self, world: &mut World) -> bool {
        if self.archetypes_seen == world.archetypes().len() {
            return false;
        }
        let archetypes = world.archetypes().iter().skip(self.archetypes_seen);
        let new: Vec<_> = archetypes.flat_map(|archetype| archetype.iter_components()).collect();
        self.archetypes_seen = world.archetypes().len();
        self.has_unknown_data |= new.iter().any(|id| !self.known.contains(id));

        let now_used = self.unused.iter().filter(|(_, id)| new.contains(id));
        self.install(world, now_used.map(|&(of_type, _)| of_type).collect());
        true
    }

    /// Installs each of the `wanted` behaviours once, with all that they require. They go in by
    /// name, so the order does not depend on the order of the game's moles.
    fn install(&mut self, world: &mut World, mut wanted: Vec<BehaviourType>) {
        let mut found = BTreeMap::new();
        while let Some(of_type) = wanted.pop() {
            let is_in = self.behaviours.iter().any(|(other, _)| other.identity == of_type.identity);
            if !is_in && !found.contains_key(&of_type.identity) {
                let hooks = of_type.hooks(self.rulebook.clone());
                wanted.extend(&hooks.required);
                found.insert(of_type.identity, (of_type, hooks));
            }
        }
        for (of_type, hooks) in found.into_values() {
            self.add(world, of_type, hooks);
        }
    }

    fn add(&mut self, world: &mut World, of_type: BehaviourType, hooks: Hooks) {
        let id = (of_type.register)(world);
        let is_built_in = self.unused.extract_if(.., |&mut (_, other)| other == id).count() > 0;
        if !is_built_in {
            let types = &mut world.resource_mut::<BehaviourTypes>().0;
            types.push(of_type);
            types.sort_by_key(|of_type| of_type.identity);
        }
        self.behaviours.push((of_type, id));
        self.known.push(id);
        self.known.extend(hooks.memories.iter().map(|memory| (memory.register)(world)));
        self.memories.extend(hooks.memories);
        hooks.set_ups.into_iter().for_each(|set_up| set_up(world));
        for (verb, side, systems) in hooks.systems {
            self.has_foreign_swing_hooks |= !is_built_in && verb == Verb::Swing;
            let hooks = match side {
                Side::Before => &mut self.verbs[verb as usize].before,
                Side::After => &mut self.verbs[verb as usize].after,
            };
            let empty = || HookSchedule { schedule: hook_order::schedule(), owners: Vec::new() };
            let hooks = hooks.get_or_insert_with(|| empty().into());
            hooks.schedule.add_systems(systems.in_set(HooksOf(of_type.identity)));
            hooks.owners.push(id);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings};

    use super::*;
    use crate::{Kind, testing::Scene};

    #[test]
    fn no_schedule_leaves_the_order_of_two_hooks_open() {
        let mut scene = Scene::new([Kind::simple()]);
        let world = scene.world_mut();
        let installed = Installed::new(world, &behaviours::built_in(), None);
        let schedules = installed.verbs.into_iter().flat_map(|verb| [verb.before, verb.after]);
        let sizes = schedules.flatten().map(|hooks| {
            let mut schedule = hooks.schedule;
            let ambiguity_detection = LogLevel::Error;
            let settings = ScheduleBuildSettings { ambiguity_detection, ..<_>::default() };
            schedule.set_build_settings(settings).initialize(world).unwrap();
            schedule.systems_len()
        });
        assert!(sizes.max() >= Some(4), "guardian, abilities, armoured and lucky, before a hit");
    }
}
