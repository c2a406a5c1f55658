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

use bevy_ecs::{prelude::*, system::ScheduleSystem};

use super::verb::Verb;
pub use {
    hide::Hid, hit::Wounded, knock_out::KnockedOut, miss::Missed, pop_up::PoppedUp, relocate::Moved,
};

/// What runs as a turn starts, before anybody pops up.
pub(super) fn opening(world: &mut World) -> [Core; 2] {
    [Core::new(world, shuffle::shuffle), Core::new(world, choose::choose)]
}

/// What runs for `verb` before any hook does.
pub(super) fn first(verb: Verb, world: &mut World) -> Option<Core> {
    (verb == Verb::Hit).then(|| Core::new(world, miss::miss))
}

/// What runs for `verb` between its hooks.
pub(super) fn core(verb: Verb, world: &mut World) -> Core {
    match verb {
        Verb::Prepare => Core::new(world, prepare::prepare),
        Verb::PopUp => Core::new(world, pop_up::pop_up),
        Verb::Hit => Core::new(world, hit::hit),
        Verb::KnockOut => Core::new(world, knock_out::knock_out),
        Verb::Affect => Core::new(world, affect::affect),
        Verb::Elapse => Core::new(world, elapse::elapse),
        Verb::Hide => Core::new(world, hide::hide),
        Verb::Move => Core::new(world, relocate::relocate),
    }
}

/// A core system. Having a fixed place, it needs no schedule.
pub(super) struct Core(ScheduleSystem);

impl Core {
    fn new<M>(world: &mut World, system: impl IntoSystem<(), (), M>) -> Self {
        let mut system = Box::new(IntoSystem::into_system(system));
        system.initialize(world);
        Self(system)
    }

    pub fn run(&mut self, world: &mut World) {
        let ran = self.0.run_without_applying_deferred((), world);
        ran.expect("no behaviour removes a core resource");
    }
}
