//! The model through its public API. These tests need no default feature.

mod abilities;
mod conditions;
mod exact_values;
mod facade;
mod hooks;
mod kinds;
mod mole;
mod plan;
mod properties;
#[path = "../support/reference.rs"]
mod reference;
#[path = "../support/rosters.rs"]
mod rosters;
mod seats;
mod secrets;
#[path = "../support/seeded.rs"]
mod seeded;
mod tricks;
mod what_if;
mod world;

use whacamole::*;

/// A plan that names the same holes every turn.
struct Always(Vec<usize>);

impl MolePopupPlan for Always {
    fn choose_moles_to_popup(&mut self, _: &[MoleInfo], _: u64, _: &mut ChaCha8Rng) -> Vec<usize> {
        self.0.clone()
    }
}

/// A game of 3 turns in which `holes` are asked to pop up every turn.
fn scripted(moles: Vec<Kind>, holes: &[usize]) -> WhacAMoleModel {
    let plan: Box<dyn MolePopupPlan> = Box::new(Always(holes.to_vec()));
    let end: Box<dyn GameOverCondition> = Box::new(SimpleGameOverCondition::new(3));
    WhacAMoleModel::new(moles, rosters::rng(1), Damage(1), plan, end).unwrap()
}

/// All that can be observed of a game.
fn snapshot(model: &WhacAMoleModel) -> String {
    let draws = model.rng().get_word_pos();
    format!("{model:?} {:?} {draws}", model.events())
}
