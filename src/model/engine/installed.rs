//! The systems of a game: each verb's core system, and the hooks of the behaviours in play.

use std::collections::BTreeMap;

use bevy_ecs::{component::ComponentId, prelude::*, schedule::Schedules};

use super::hook_order::{self, HooksOf};
use crate::model::{
    behaviour::{BehaviourType, Hooks, MemoryType, Side},
    behaviours,
    observe::mole_info::BehaviourTypes,
    systems::{self, Core},
    verb::Verb,
};

pub(crate) struct Installed {
    verbs: [VerbSystems; Verb::ALL.len()],
    /// The behaviours whose hooks are in `verbs`.
    pub behaviours: Vec<(BehaviourType, ComponentId)>,
    /// The built-in behaviours that are not among those.
    unused: Vec<(BehaviourType, ComponentId)>,
    /// Those that are installed just in case, and that no mole has had yet.
    dormant: Vec<ComponentId>,
    pub memories: Vec<MemoryType>,
    resources: Vec<fn(&mut World)>,
    /// The components and resources that a snapshot holds, or has no need to.
    known: Vec<ComponentId>,
    archetypes_seen: usize,
    /// Whether another crate's behaviour is among them.
    pub has_foreign_hooks: bool,
    /// Whether one of those keeps state in a system, such as a `Local`.
    pub has_stateful_hooks: bool,
    /// Whether the world has ever held a component or resource that a snapshot can't.
    pub has_unknown_data: bool,
}

struct VerbSystems {
    first: Option<Core>,
    before: Option<Box<Hooked>>,
    core: Core,
    after: Option<Box<Hooked>>,
}

/// The hooks on one side of a verb. A schedule is large, and most sides have none.
struct Hooked {
    schedule: Schedule,
    owners: Vec<ComponentId>,
}

impl Hooked {
    fn new() -> Box<Self> {
        Box::new(Self { schedule: hook_order::schedule(), owners: Vec::new() })
    }

    fn run(&mut self, world: &mut World, dormant: &mut Vec<ComponentId>) {
        let in_world = world.archetypes().component_index();
        dormant.retain(|id| !(self.owners.contains(id) && in_world.contains_key(id)));
        if self.owners.iter().any(|id| !dormant.contains(id)) {
            self.schedule.run(world);
        }
    }
}

impl Installed {
    /// `world` has the core resources and components, and no others.
    pub fn new(world: &mut World, wanted: impl Iterator<Item = BehaviourType>) -> Self {
        world.init_resource::<Schedules>();
        world.insert_resource(BehaviourTypes(behaviours::built_in().into()));
        let verbs = Verb::ALL.map(|verb| VerbSystems {
            first: systems::first(verb, world),
            before: None,
            core: systems::core(verb, world),
            after: None,
        });
        let unused = behaviours::built_in().map(|of_type| (of_type, (of_type.register)(world)));
        let mut installed = Self {
            verbs,
            behaviours: Vec::new(),
            unused: unused.into(),
            dormant: Vec::new(),
            memories: Vec::new(),
            resources: Vec::new(),
            known: world.components().iter_registered().map(|(id, _)| id).collect(),
            archetypes_seen: 0,
            has_foreign_hooks: false,
            has_stateful_hooks: false,
            has_unknown_data: false,
        };
        installed.install(world, wanted);
        // Such a hook may hand one out in the middle of a verb, too late for it to be installed.
        if installed.has_foreign_hooks {
            installed.dormant = installed.unused.iter().map(|&(_, id)| id).collect();
            installed.install(world, behaviours::built_in().into_iter());
        }
        installed
    }

    pub fn run(&mut self, verb: Verb, world: &mut World) {
        let VerbSystems { first, before, core, after } = &mut self.verbs[verb as usize];
        first.iter_mut().for_each(|system| system.run(world));
        before.iter_mut().for_each(|hooks| hooks.run(world, &mut self.dormant));
        core.run(world);
        after.iter_mut().for_each(|hooks| hooks.run(world, &mut self.dormant));
    }

    pub fn init_resources(&self, world: &mut World) {
        self.resources.iter().for_each(|init| init(world));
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
        let now_used: Vec<_> = now_used.map(|&(of_type, _)| of_type).collect();
        let first_new = self.resources.len();
        self.install(world, now_used.into_iter());
        self.resources[first_new..].iter().for_each(|init| init(world));
        true
    }

    /// The components of `entity` that no snapshot holds.
    pub fn unknown_on(&self, entity: EntityRef) -> Vec<ComponentId> {
        entity.archetype().iter_components().filter(|id| !self.known.contains(id)).collect()
    }

    /// Installs each of `wanted` once, with all that they require, in an order that depends on no
    /// roster.
    fn install(&mut self, world: &mut World, wanted: impl Iterator<Item = BehaviourType>) {
        let (mut wanted, mut found) = (Vec::from_iter(wanted), BTreeMap::new());
        while let Some(of_type) = wanted.pop() {
            let is_in = self.behaviours.iter().any(|(other, _)| other.identity == of_type.identity);
            if !is_in && !found.contains_key(&of_type.identity) {
                let hooks = of_type.hooks();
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
            self.has_foreign_hooks = true;
            self.has_stateful_hooks |= !hooks.is_stateless;
            let types = &mut world.resource_mut::<BehaviourTypes>().0;
            types.push(of_type);
            types.sort_by_key(|of_type| of_type.identity);
        }
        self.behaviours.push((of_type, id));
        self.known.push(id);
        self.known.extend(hooks.memories.iter().map(|memory| (memory.register)(world)));
        self.memories.extend(hooks.memories);
        self.resources.extend(hooks.resources);
        for (verb, side, systems) in hooks.systems {
            let hooked = match side {
                Side::Before => &mut self.verbs[verb as usize].before,
                Side::After => &mut self.verbs[verb as usize].after,
            };
            let hooked = hooked.get_or_insert_with(Hooked::new);
            hooked.schedule.add_systems(systems.in_set(HooksOf(of_type.identity)));
            hooked.owners.push(id);
        }
    }
}

#[cfg(test)]
mod tests {
    use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings};

    use super::*;

    #[test]
    fn no_schedule_leaves_the_order_of_two_hooks_open() {
        let mut world = World::new();
        let installed = Installed::new(&mut world, behaviours::built_in().into_iter());
        let schedules = installed.verbs.into_iter().flat_map(|verb| [verb.before, verb.after]);
        let sizes = schedules.flatten().map(|hooked| {
            let mut schedule = hooked.schedule;
            let ambiguity_detection = LogLevel::Error;
            let settings = ScheduleBuildSettings { ambiguity_detection, ..<_>::default() };
            schedule.set_build_settings(settings).initialize(&mut world).unwrap();
            schedule.systems_len()
        });
        assert_eq!(sizes.max(), Some(4), "guardian, abilities, armoured and lucky, before a hit");
    }
}
