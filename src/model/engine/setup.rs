//! What a game starts from. It is kept, so that the game can be built again.

use crate::model::{
    components::Damage, error::ModelError, kind::Kind, rules::condition::GameOverCondition,
};

pub struct Setup {
    /// From hole 0 on.
    pub(crate) moles: Vec<Kind>,
    pub(crate) hammer: Damage,
    pub(crate) end: Box<dyn GameOverCondition>,
    /// The moles that are up from the start. If there is such a list, the plan sits out turn 1.
    pub start: Option<Vec<Standing>>,
}

/// A mole that is up without having popped up.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    pub hole: usize,
    pub hit_points: u32,
    pub turns_left: u32,
}

impl Setup {
    pub fn new(
        moles: impl IntoIterator<Item = Kind>,
        hammer: Damage,
        end: impl GameOverCondition,
    ) -> Self {
        Self { moles: moles.into_iter().collect(), hammer, end: Box::new(end), start: None }
    }

    pub(crate) fn validate(&self) -> Result<(), ModelError> {
        if self.moles.is_empty() {
            return Err(ModelError::NoMoles);
        }
        if self.hammer == Damage(0) {
            return Err(ModelError::NoDamage);
        }
        self.moles.iter().try_for_each(Kind::validate)
    }
}
