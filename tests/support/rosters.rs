//! The classic roster and the usual way to start a game on it.

use whacamole::*;

pub fn phase2() -> Vec<Kind> {
    let tricky = [Kind::bomb(), Kind::lucky(), Kind::rich(), Kind::scaredy()];
    [&vec![Kind::simple(); 3], &tricky[..]].concat()
}

pub fn rng(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

pub fn game(moles: Vec<Kind>, seed: u64, end: impl GameOverCondition) -> WhacAMoleModel {
    WhacAMoleModel::new(moles, rng(seed), Damage(1), SimpleMolePopupPlan, end).unwrap()
}
