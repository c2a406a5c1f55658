//! A game made in code, with its own pop-up plan and end condition:
//!
//! ```sh
//! cargo run --example clockwise
//! ```

use std::process::ExitCode;

use whacamole::*;

/// Two opposite holes a turn, round and round.
struct Clockwise;

impl MolePopupPlan for Clockwise {
    fn choose_moles_to_popup(
        &mut self,
        moles: &[MoleInfo],
        turn: u64,
        _: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        let hole = turn as usize % moles.len();
        vec![hole, (hole + moles.len() / 2) % moles.len()]
    }
}

/// Over when every mole has been knocked out at least once.
struct FullSet;

impl GameOverCondition for FullSet {
    fn is_game_over(&self, moles: &[MoleInfo], _turn: u64, _points: i64) -> bool {
        moles.iter().all(|mole| mole.knockouts() > 0)
    }

    fn progress(&self, moles: &[MoleInfo], _turn: u64, _points: i64) -> Option<Progress> {
        let beaten = moles.iter().filter(|mole| mole.knockouts() > 0).count();
        Some(Progress::new("Moles", beaten as i64, moles.len() as i64))
    }
}

fn main() -> ExitCode {
    play("Full set", |rng| {
        let ghost = Kind::new("ghost").with_active_turns(1).with_points(3);
        let moles =
            [Kind::simple(), Kind::bomb(), Kind::lucky(), Kind::rich(), Kind::scaredy(), ghost];
        WhacAMoleModel::new(moles, rng, Damage(1), Clockwise, FullSet)
    })
}
