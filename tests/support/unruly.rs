//! The command line, with behaviours that another crate should not write, but might.

use bevy_ecs::prelude::*;
use whacamole::{Catalogue, ecs::*};

/// Panics when anybody is hit.
#[derive(Component, Clone)]
struct Panicky;

impl Behaviour for Panicky {
    const NAME: &str = "panicky";

    fn describe(&self) -> String {
        "panics".into()
    }

    fn install(hooks: &mut Hooks) {
        hooks.before(Verb::Hit, || -> () { panic!("a mole has panicked") });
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

fn main() -> std::process::ExitCode {
    whacamole::run(Catalogue::default().with(|_| Panicky).with(|_| Endless).with(|params| {
        params.choice("mood", "calm", &["calm", "wild"]);
        Counting
    }))
}
