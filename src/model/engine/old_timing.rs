//! The timing of the second release, for the recordings that were made under it.
//!
//! Today three rules hold for whatever happens late in a turn. A mole that is knocked out as the turn
//! finishes is gone before the next turn, one that is wounded then does not stay looking hit, and one
//! that comes up after the swing loses no turn. The second release kept those rules only once an
//! ability had fired in the turn. That makes a difference only to another crate's behaviours, so the
//! hooks here undo the three rules, and are installed only for a recording that drifts without them.

use bevy_ecs::{prelude::*, system::SystemParam};

use crate::{
    MoleState,
    ecs::*,
    model::abilities::{Abilities, Firings},
};

/// No mole has this behaviour. It is only a way to install hooks.
#[derive(Component, Clone)]
pub struct OldTiming;

impl Behaviour for OldTiming {
    /// An empty name sorts first, so these hooks run right after the core systems that they correct.
    const NAME: &str = "";

    fn describe(&self) -> String {
        "plays by the timing of the second release".into()
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::KnockOut, leave_the_fallen_up);
        hooks.after(Verb::Hit, leave_the_wounded_looking_hit);
        hooks.after(Verb::PopUp, start_plain_moles_timers);
        hooks.before(Verb::Elapse, start_all_timers);
    }
}

#[derive(SystemParam)]
struct ThisTurn<'w, 's> {
    turn: Res<'w, Turn>,
    firings: Query<'w, 's, &'static Firings>,
}

impl ThisTurn<'_, '_> {
    fn has_had_no_ability(&self) -> bool {
        self.firings.iter().all(|firings| firings.spent_in(self.turn.get()).is_empty())
    }

    fn finishes_with_no_ability(&self) -> bool {
        self.turn.is_finishing() && self.has_had_no_ability()
    }
}

/// Takes back the `Affect` and the `Hide` that `knock_out` has just deferred for each target.
fn leave_the_fallen_up(now: ThisTurn, targets: Res<Targets>, mut queue: ResMut<Queue>) {
    if now.finishes_with_no_ability() {
        queue.cancel_last_deferred(2 * targets.iter().count());
    }
}

fn leave_the_wounded_looking_hit(
    now: ThisTurn,
    targets: Res<Targets>,
    mut states: Query<&mut State>,
) {
    for mole in targets.iter().filter(|_| now.finishes_with_no_ability()) {
        states.get_mut(mole).into_iter().for_each(|mut state| state.now = MoleState::Hit);
    }
}

/// A mole with abilities of its own may still be spared this turn, if an ability fires later in it.
fn start_plain_moles_timers(
    now: ThisTurn,
    targets: Res<Targets>,
    mut timers: Query<&mut ActiveTurns, Without<Abilities>>,
) {
    for mole in targets.iter().filter(|_| now.has_had_no_ability()) {
        timers.get_mut(mole).into_iter().for_each(|mut timer| timer.first = now.turn.get());
    }
}

fn start_all_timers(now: ThisTurn, mut timers: Query<&mut ActiveTurns>) {
    if now.has_had_no_ability() {
        timers.iter_mut().for_each(|mut timer| timer.first = timer.first.min(now.turn.get()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        Kind,
        abilities::{Ability, Effect, Target, Trigger},
        events::*,
        testing::Scene,
    };

    /// Hits every standing mole as the last thing in a turn.
    #[derive(Component, Clone)]
    struct Tardy;

    impl Behaviour for Tardy {
        const NAME: &str = "tardy";

        fn describe(&self) -> String {
            OldTiming.describe()
        }

        fn install(hooks: &mut Hooks) {
            hooks.after(Verb::End, |standing: StandingMoles, mut queue: ResMut<Queue>| {
                standing.iter().for_each(|mole| queue.push(Verb::Hit, mole));
            });
        }
    }

    #[test]
    fn late_hits_leave_moles_as_the_second_release_did() {
        let tough = Kind::simple().with_hit_points(2).with(Tardy).with(OldTiming);
        assert!(tough.descriptions().all(|words| words.ends_with("second release")));
        let mut scene = Scene::new([Kind::simple(), tough]);
        scene.start_turn([0, 1]);
        let events = scene.finish_turn();
        assert_eq!(events, [Wounded { hit_points: 1 }.at(1), KnockedOut { points: 1 }.at(0)]);
        assert_eq!([0, 1].map(|hole| scene.mole(hole).state()), [MoleState::Hit; 2]);
    }

    #[test]
    fn a_mole_that_an_ability_calls_up_as_the_turn_ends_keeps_its_whole_timer() {
        let call = Ability::new(Trigger::TurnEnds, Effect::PopUp).to(Target::Next);
        let mut scene =
            Scene::new([Kind::simple().with_ability(call).with(OldTiming), Kind::simple()]).up([0]);
        scene.finish_turn();
        assert_eq!([0, 1].map(|hole| scene.mole(hole).turns_left()), [1, 2]);
    }
}
