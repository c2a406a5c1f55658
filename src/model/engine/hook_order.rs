//! One total order for the hooks on one side of a verb, so that a seed always gives the same game.

use std::any::Any;

use bevy_ecs::{
    prelude::*,
    schedule::{
        FlattenedDependencies, NodeId, ScheduleBuildError, ScheduleBuildPass, ScheduleGraph,
        SingleThreadedExecutor, SystemKey, SystemSetKey,
        graph::{DiGraph, Direction},
        passes::AutoInsertApplyDeferredPass,
    },
};
use bevy_platform::hash::FixedHasher;
use indexmap::IndexSet;

/// A behaviour's name, followed by the name of its type, which tells behaviours apart if two crates
/// chose the same name.
pub(crate) type Identity = (&'static str, &'static str);

/// The hooks of one behaviour.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HooksOf(pub Identity);

/// An empty schedule whose hooks run as they are configured to, and otherwise by name.
pub(crate) fn schedule() -> Schedule {
    let mut schedule = Schedule::default();
    // Another crate may switch on bevy's threads, which cost far more than these systems do.
    schedule.set_executor(SingleThreadedExecutor::new());
    // Commands are applied between ordered systems, so that pass has to come after this one.
    schedule.remove_build_pass::<AutoInsertApplyDeferredPass>();
    schedule.add_build_pass(ByName).add_build_pass(AutoInsertApplyDeferredPass::default());
    schedule
}

#[derive(Debug)]
struct ByName;

impl ScheduleBuildPass for ByName {
    type EdgeOptions = ();

    fn add_dependency(&mut self, _: NodeId, _: NodeId, _: Option<&()>) {}

    fn collapse_set(
        &mut self,
        _: SystemSetKey,
        _: &IndexSet<SystemKey, FixedHasher>,
        _: &DiGraph<NodeId>,
    ) -> impl Iterator<Item = (NodeId, NodeId)> {
        std::iter::empty()
    }

    fn build(
        &mut self,
        _: &mut World,
        graph: &mut ScheduleGraph,
        mut order: FlattenedDependencies<'_>,
    ) -> Result<(), ScheduleBuildError> {
        let named = order.nodes().filter_map(|hook| Some((owner(graph, hook)?, hook)));
        let mut hooks: Vec<_> = named.collect();
        hooks.sort_unstable();

        let after = |index: usize| hooks[index + 1..].iter().map(|&(_, later)| later);
        let pairs = hooks.iter().enumerate().flat_map(|(i, hook)| after(i).map(|b| [hook.1, b]));
        let mut pairs: Vec<_> = pairs.collect();
        // Hooks with no `before` or `after` of their own are put in order first, so that another
        // hook's constraints can't change the order among them.
        pairs
            .sort_by_key(|pair| pair.iter().filter(|&&hook| asks_for_a_place(graph, hook)).count());
        for [earlier, later] in pairs {
            if !leads_to(order.graph(), later, earlier) {
                order.add_edge(earlier, later);
            }
        }
        Ok(())
    }
}

fn owner(graph: &ScheduleGraph, hook: SystemKey) -> Option<Identity> {
    let sets = graph.hierarchy().neighbors_directed(hook.into(), Direction::Incoming);
    let mut sets = sets.filter_map(|set| graph.system_sets.get(set.as_set()?));
    sets.find_map(|set| Some((set as &dyn Any).downcast_ref::<HooksOf>()?.0))
}

/// `before` and `after` tie a system to a set, even where they name another system.
fn asks_for_a_place(graph: &ScheduleGraph, hook: SystemKey) -> bool {
    let ties = [Direction::Incoming, Direction::Outgoing]
        .map(|direction| graph.dependency().neighbors_directed(hook.into(), direction));
    ties.into_iter().flatten().any(|other| other.is_set())
}

fn leads_to(order: &DiGraph<SystemKey>, from: SystemKey, to: SystemKey) -> bool {
    let mut reached = vec![from];
    let mut next = 0;
    while let Some(&hook) = reached.get(next) {
        let new: Vec<_> = order.neighbors(hook).filter(|later| !reached.contains(later)).collect();
        reached.extend(new);
        next += 1;
    }
    reached.contains(&to)
}
