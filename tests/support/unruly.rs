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

/// Keeps state wherever bevy allows: in observers, in a parent of moles and in change ticks.
#[derive(Component, Clone)]
struct Habitual;

#[derive(Event)]
struct Rang;

fn ring_bell(targets: Res<Targets>, turn: Res<Turn>, mut commands: Commands) {
    // The score depends on the order in which the observers run.
    let turn = turn.get() as i64;
    commands.add_observer(move |_: On<Rang>, mut score: ResMut<Score>| {
        let change = turn - score.get() / 2;
        score.add(change);
    });
    commands.trigger(Rang);
    targets.iter().for_each(|mole| _ = commands.spawn_empty().add_child(mole));
}

fn pay_for_wounds(wounded: Query<(), Changed<HitPoints>>, mut score: ResMut<Score>) {
    score.add(wounded.iter().count() as i64);
}

impl Behaviour for Habitual {
    const NAME: &str = "habitual";

    fn describe(&self) -> String {
        "has habits".into()
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::Hit, ring_bell);
        hooks.after(Verb::Affect, pay_for_wounds);
    }
}

/// Acts too late for the usual order of a turn. As it hides, it hits its neighbours, and when it is
/// swung at, it brings them up.
#[derive(Component, Clone)]
struct Tardy;

fn hit_neighbours(
    targets: Res<Targets>,
    ring: Res<Ring>,
    all: Query<&Tardy>,
    mut queue: ResMut<Queue>,
) {
    let moles = targets.iter().filter(|&mole| all.contains(mole));
    moles.flat_map(|mole| ring.neighbours(mole)).for_each(|mole| queue.push(Verb::Hit, mole));
}

fn wake_neighbours(
    targets: Res<Targets>,
    ring: Res<Ring>,
    all: Query<&Tardy>,
    mut queue: ResMut<Queue>,
) {
    if let Some(mole) = targets.swung_at().filter(|&mole| all.contains(mole)) {
        ring.neighbours(mole).for_each(|mole| queue.push(Verb::PopUp, mole));
    }
}

impl Behaviour for Tardy {
    const NAME: &str = "tardy";

    fn describe(&self) -> String {
        "is always late".into()
    }

    fn install(hooks: &mut Hooks) {
        hooks.after(Verb::Hide, hit_neighbours);
        hooks.after(Verb::Hit, wake_neighbours);
    }
}

fn main() -> std::process::ExitCode {
    let catalogue = Catalogue::default().with(|_| Panicky).with(|_| Endless).with(|_| Nosy);
    whacamole::run(catalogue.with(|_| Habitual).with(|_| Tardy).with(|params| {
        params.choice("mood", "calm", &["calm", "wild"]);
        Counting
    }))
}
