//! The command line, with behaviours that another crate should not write, but might.

use bevy_ecs::prelude::*;
use whacamole::{Catalogue, Kind, ecs::*, events::GameEvent};

/// Panics when anybody is hit after turn 1, in a preview too.
#[derive(Component, Clone)]
struct Panicky;

impl Behaviour for Panicky {
    const NAME: &str = "panicky";

    fn describe(&self) -> String {
        "panics".into()
    }

    fn install(hooks: &mut Hooks) {
        hooks.before(Verb::Hit, |turn: Res<Turn>| assert!(turn.get() == 1, "a mole has panicked"));
    }
}

/// Affects others without end.
#[derive(Component, Clone)]
struct Endless;

fn again(targets: Res<Targets>, mut queue: ResMut<Queue>) {
    targets.iter().for_each(|mole| queue.push(Verb::Affect, mole));
}

impl Behaviour for Endless {
    const NAME: &str = "endless";

    fn describe(&self) -> String {
        "never stops".into()
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::Affect, again);
    }
}

/// Scores 1, 2, 3 and so on by turn, from a `Local` that no reset would clear.
#[derive(Component, Clone)]
struct Counting;

impl Behaviour for Counting {
    const NAME: &str = "counting";

    fn describe(&self) -> String {
        "counts the turns".into()
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::Elapse, |mut turns: Local<i64>, mut score: ResMut<Score>| {
            *turns += 1;
            score.add(*turns);
        });
    }
}

/// Reports on every mole, hidden or not, and then turns hole 0 into a kind that the game lacks.
#[derive(Component, Clone)]
struct Nosy;

#[derive(Clone, Debug, PartialEq)]
struct Snored;

impl GameEvent for Snored {
    const NAME: &str = "snored";

    fn text(&self, mole: &str) -> String {
        format!("{mole} snores.")
    }
}

impl Behaviour for Nosy {
    const NAME: &str = "nosy";

    fn describe(&self) -> String {
        "tells on everybody".into()
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::Affect, |ring: Res<Ring>, mut log: Log, mut commands: Commands| {
            ring.moles().iter().for_each(|&mole| log.push(mole, Snored));
            commands.entity(ring.moles()[0]).insert(Kind::new("stranger"));
        });
    }
}

fn main() -> std::process::ExitCode {
    whacamole::run(Catalogue::default().with(|_| Panicky).with(|_| Endless).with(|_| Nosy).with(
        |params| {
            params.choice("mood", "calm", &["calm", "wild"]);
            Counting
        },
    ))
}
