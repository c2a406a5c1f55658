//! The core systems, one a file, and the order they run in. None of them names a behaviour.
//!
//! ```text
//! start_turn    shuffle, choose ─▶ PopUp
//! process_hit   Hit ─▶ KnockOut
//! finish_turn   Affect, then Elapse ─▶ Hide, then the next turn and the end condition
//! ```
//!
//! An arrow is work that a system queues. Behaviours hook in before or after any verb, and may
//! queue more.

mod affect;
pub(super) mod choose;
mod elapse;
mod hide;
mod hit;
mod knock_out;
mod miss;
mod pop_up;
mod prepare;
mod relocate;
mod shuffle;

use bevy_ecs::{
    prelude::*,
    schedule::{ScheduleConfigs, SingleThreadedExecutor},
    system::ScheduleSystem,
};

use super::{behaviour::Hooks, verb::Verb};
pub use {
    hide::Hid, hit::Wounded, knock_out::KnockedOut, miss::Missed, pop_up::PoppedUp, relocate::Moved,
};

/// Why a core system may count on finding its components.
const A_MOLE: &str = "a target is a mole, with all its core components";

/// What runs as a turn starts, before anybody pops up.
pub(super) fn opening() -> Schedule {
    in_order([boxed(shuffle::shuffle), boxed(choose::choose)])
}

/// What runs for `verb`: its core system, between the hooks on it.
pub(super) fn verb(verb: Verb, hooks: &mut Hooks) -> Schedule {
    let (first, core) = match verb {
        Verb::Prepare => (None, boxed(prepare::prepare)),
        Verb::PopUp => (None, boxed(pop_up::pop_up)),
        Verb::Hit => (Some(boxed(miss::miss)), boxed(hit::hit)),
        Verb::KnockOut => (None, boxed(knock_out::knock_out)),
        Verb::Affect => (None, boxed(affect::affect)),
        Verb::Elapse => (None, boxed(elapse::elapse)),
        Verb::Hide => (None, boxed(hide::hide)),
        Verb::Move => (None, boxed(relocate::relocate)),
    };
    let [before, after] = [&mut hooks.before, &mut hooks.after].map(|hooks| {
        let on_verb = hooks.extract_if(.., |(hooked, _)| *hooked == verb);
        on_verb.map(|(_, system)| system)
    });
    in_order(first.into_iter().chain(before).chain([core]).chain(after))
}

fn boxed<M>(system: impl IntoSystem<(), (), M>) -> ScheduleSystem {
    Box::new(IntoSystem::into_system(system))
}

/// A schedule with one total order, so that a seed always gives the same game.
fn in_order(systems: impl IntoIterator<Item = ScheduleSystem>) -> Schedule {
    let mut schedule = Schedule::default();
    // Another crate may switch on bevy's threads, which cost far more than these systems do.
    schedule.set_executor(SingleThreadedExecutor::new());
    let configs = systems.into_iter().map(|system| system.into_configs());
    schedule.add_systems(
        ScheduleConfigs::Configs {
            configs: configs.collect(),
            collective_conditions: Vec::new(),
            metadata: Default::default(),
        }
        .chain(),
    );
    schedule
}

#[cfg(test)]
mod tests {
    use bevy_ecs::schedule::{LogLevel, ScheduleBuildSettings};

    use super::*;
    use crate::{Kind, behaviours::*};

    #[test]
    fn no_schedule_leaves_the_order_of_two_systems_open() {
        let all = Kind::lucky().with(Rich::default()).with(Scaredy).with(Explosive).with(Guardian);
        let mut hooks = Hooks::of(all.behaviours());
        let verbs = Verb::ALL.map(|each| verb(each, &mut hooks));
        let systems = verbs.into_iter().chain([opening()]).map(|mut schedule| {
            let ambiguity_detection = LogLevel::Error;
            schedule.set_build_settings(ScheduleBuildSettings {
                ambiguity_detection,
                ..<_>::default()
            });
            schedule.initialize(&mut World::new()).unwrap();
            schedule.systems_len()
        });
        assert_eq!(systems.collect::<Vec<_>>(), [1, 1, 4, 2, 2, 1, 2, 1, 2]);
    }
}
