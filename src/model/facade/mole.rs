//! One mole, to do things to.

use std::fmt;

use bevy_ecs::prelude::*;

use crate::model::{
    components::{Damage, MoleState},
    engine::{Call, Engine},
    error::ModelError,
    observe::mole_info::MoleInfo,
    verb::Verb,
};

/// A handle that does verbs to one mole, by the same systems and hooks as a turn.
///
/// The verbs stand outside the order of a turn: they work at any time before the end, and a hit
/// is not the turn's swing. One that does not apply, such as hiding a hidden mole, does nothing.
///
/// ```
/// # use whacamole::*;
/// # let (rng, end) = (ChaCha8Rng::seed_from_u64(1), GoalPoints(9));
/// # let moles = [Kind::rich(), Kind::simple()];
/// # let mut model = WhacAMoleModel::new(moles, rng, Damage(1), SimpleMolePopupPlan, end)?;
/// let mut rich = model.mole(0)?;
/// rich.pop_up()?;
/// rich.hide()?;
/// assert_eq!((rich.state(), rich.points()), (MoleState::Inactive, 2));
/// # Ok::<(), ModelError>(())
/// ```
///
/// # Errors
/// Each verb fails with [`ModelError::EndlessChain`] if it sets one off, and with
/// [`ModelError::GameOver`] after that.
pub struct Mole<'m> {
    pub(super) engine: &'m mut Engine,
    pub(super) entity: Entity,
}

impl Mole<'_> {
    /// Makes the mole hidden, with full hit points and turns. Its worth stays.
    pub fn prepare(&mut self) -> Result<(), ModelError> {
        self.run(Verb::Prepare)
    }

    /// Brings the mole up, with full hit points and turns.
    pub fn pop_up(&mut self) -> Result<(), ModelError> {
        self.run(Verb::PopUp)
    }

    /// Sends the mole down.
    pub fn hide(&mut self) -> Result<(), ModelError> {
        self.run(Verb::Hide)
    }

    /// Hits the mole, and scores it if that knocks it out. `Damage(0)` is an error.
    pub fn receive_hit(&mut self, damage: Damage) -> Result<(), ModelError> {
        if damage == Damage(0) {
            return Err(ModelError::NoDamage);
        }
        self.engine.call(Call::Hit(self.entity, damage))
    }

    /// Lets a turn pass for the mole.
    pub fn elapse_turn(&mut self) -> Result<(), ModelError> {
        self.run(Verb::Elapse)
    }

    /// Lets the mole act on the others, as it would at the end of a turn.
    pub fn affect_moles(&mut self) -> Result<(), ModelError> {
        self.run(Verb::Affect)
    }

    fn run(&mut self, verb: Verb) -> Result<(), ModelError> {
        self.engine.call(Call::Verb(verb, vec![self.entity]))
    }

    /// Everything that can be read of the mole.
    pub fn info(&self) -> MoleInfo<'_> {
        self.engine.info(self.entity)
    }

    /// See [`MoleInfo::base_hit_points`].
    pub fn base_hit_points(&self) -> u32 {
        self.info().base_hit_points()
    }

    /// See [`MoleInfo::base_active_turns`].
    pub fn base_active_turns(&self) -> u32 {
        self.info().base_active_turns()
    }

    /// See [`MoleInfo::hit_points`].
    pub fn hit_points(&self) -> u32 {
        self.info().hit_points()
    }

    /// See [`MoleInfo::points`].
    pub fn points(&self) -> i64 {
        self.info().points()
    }

    /// See [`MoleInfo::state`].
    pub fn state(&self) -> MoleState {
        self.info().state()
    }
}

impl fmt::Display for Mole<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.info(), f)
    }
}

impl fmt::Debug for Mole<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Mole").field(&self.info()).finish()
    }
}
