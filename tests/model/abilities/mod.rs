//! Abilities: each word of the vocabulary, and the rules that hold for all of them.

mod conditions;
mod copying;
mod counters;
mod effects;
mod formulas;
mod groups;
mod limits;
mod perks;
mod random;
mod rounds;
mod swings;
mod targets;
mod triggers;
mod values;
mod watching;
mod words;

use whacamole::{
    abilities::{Effect::*, Trigger::*, *},
    behaviours::*,
    ecs::{Dice, Verb},
    events::{GameEvent, Hid, Wounded as Hurt},
    testing::Scene,
    *,
};

use crate::tricks::sentences;

/// A mole that is worth nothing, so that the score shows what abilities did.
fn plain() -> Kind {
    Kind::new("plain").with_points(0).with_active_turns(5)
}

fn tough() -> Kind {
    plain().with_hit_points(9)
}

fn able(kind: Kind, abilities: impl IntoIterator<Item = Ability>) -> Kind {
    abilities.into_iter().fold(kind.with_name("able"), Kind::with_ability)
}

fn on(when: Trigger, effect: Effect) -> Ability {
    Ability::new(when, effect)
}

fn formula(text: &str) -> Formula {
    Formula::with_counters(text, &[pot(), poison(), mud()]).unwrap()
}

fn holds(text: &str) -> Condition {
    formula(text).into()
}

/// An ability that scores what `amount` comes to.
fn pay(when: Trigger, amount: &str) -> Ability {
    on(when, Score(1)).amount(formula(amount))
}

fn add(when: Trigger, what: impl Into<Value>, amount: i64) -> Ability {
    on(when, Add(what.into())).amount(amount)
}

fn pot() -> Counter {
    Counter::new("pot").unwrap()
}

fn poison() -> Counter {
    Counter::new("Poison").unwrap().on(Holder::Mole).until(Until::Hides)
}

fn mud() -> Counter {
    Counter::new("mud").unwrap().on(Holder::Hole)
}

fn perk(abilities: impl IntoIterator<Item = Ability>) -> Perk {
    abilities.into_iter().fold(Perk::new("perk"), Perk::with_ability)
}

/// The sentences of the abilities that fired.
fn told(events: Vec<events::EventAt>) -> Vec<String> {
    sentences(&Vec::from_iter(events.into_iter().filter(|event| event.name() == "ability")))
}

fn all_up(moles: impl IntoIterator<Item = Kind>) -> Scene {
    let moles = Vec::from_iter(moles);
    let holes = 0..moles.len();
    Scene::new(moles).up(holes)
}

fn each<'s, T>(scene: &'s Scene, read: impl Fn(&MoleInfo<'s>) -> T) -> Vec<T> {
    scene.moles_info().iter().map(read).collect()
}

fn up(scene: &Scene) -> Vec<usize> {
    let holes = 0..scene.moles_info().len();
    holes.filter(|&hole| scene.mole(hole).state() != MoleState::Inactive).collect()
}

/// What `act` adds to the score.
fn gain<T>(scene: &mut Scene, act: impl FnOnce(&mut Scene) -> T) -> i64 {
    let before = scene.total_points();
    act(scene);
    scene.total_points() - before
}

/// What each of the next turns adds to the score, with no swing.
fn gains<const TURNS: usize>(scene: &mut Scene) -> [i64; TURNS] {
    std::array::from_fn(|_| gain(scene, Scene::finish_turn))
}
