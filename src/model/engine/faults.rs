//! Turning a mistake in another crate's hooks into an error, where bevy would otherwise panic.

use std::cell::Cell;

use bevy_ecs::{
    entity_disabling::Disabled,
    error::{ErrorContext, FallbackErrorHandler, Severity},
    lifecycle::HookContext,
    prelude::*,
    world::DeferredWorld,
};

use crate::model::{
    components::{ActiveTurns, HitPoints, MoleId, Points, Rank, State},
    error::ModelError,
    kind::Kind,
    ring::Ring,
};

thread_local! {
    /// bevy's error handler is a plain function that gets no world, so it leaves a hook's error
    /// here for [`check`] to find.
    static FAILURE: Cell<Option<String>> = const { Cell::new(None) };
}

/// The first thing that a hook did to a mole that made the mole unfit to play.
#[derive(Resource, Default)]
struct Loss(Option<&'static str>);

/// Makes `world` note each failed hook, and each mole that is despawned, disabled or stripped.
pub fn guard(world: &mut World) {
    fn guard_component<C: Component>(world: &mut World) {
        world.register_component_hooks::<C>().on_remove(|world, context| {
            note_loss(world, context, "removed a mole's core component");
        });
    }
    world.init_resource::<Loss>();
    world.insert_resource(FallbackErrorHandler(note_failure));
    world.register_component_hooks::<Disabled>().on_add(|world, context| {
        note_loss(world, context, "put `Disabled` on a mole");
    });
    world.register_component_hooks::<State>().on_despawn(|world, context| {
        note_loss(world, context, "despawned a mole");
    });
    guard_component::<Kind>(world);
    guard_component::<State>(world);
    guard_component::<HitPoints>(world);
    guard_component::<ActiveTurns>(world);
    guard_component::<Points>(world);
    guard_component::<Rank>(world);
    guard_component::<MoleId>(world);
}

/// The first fault since the last check, in a world that is [guarded](guard).
pub fn check(world: &mut World) -> Result<(), ModelError> {
    let failure = FAILURE.take().map(ModelError::HookFailed);
    world.resource::<Loss>().0.map(ModelError::MoleLost).or(failure).map_or(Ok(()), Err)
}

/// Whether a mole has been lost. Hooks that count on every mole must then not run.
pub fn has_lost_a_mole(world: &World) -> bool {
    world.get_resource::<Loss>().is_some_and(|loss| loss.0.is_some())
}

fn note_loss(mut world: DeferredWorld, context: HookContext, deed: &'static str) {
    if world.resource::<Ring>().has(context.entity) {
        world.resource_mut::<Loss>().0.get_or_insert(deed);
    }
}

fn note_failure(mut error: BevyError, _: ErrorContext) {
    // bevy hands over a hook's panic too, and that stays a panic.
    if let Some(panic) = error.take_payload() {
        std::panic::resume_unwind(panic);
    }
    if error.severity() == Severity::Panic {
        // A backtrace may follow the first line.
        let cause = error.to_string().lines().next().map(String::from);
        FAILURE.set(FAILURE.take().or(cause));
    }
}
