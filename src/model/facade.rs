//! The model as a controller sees it: a turn in three calls.

use std::fmt;

use bevy_ecs::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::{
    components::Damage,
    condition::{GameOverCondition, Progress},
    engine::Engine,
    error::ModelError,
    event::{EventAt, Journal},
    kind::Kind,
    mole::{Mole, MoleInfo},
    plan::MolePopupPlan,
    resources::{Dice, Score, Turn},
    ring::Ring,
    systems::{self, choose::Plan},
    verb::Verb,
};

/// A game of Whac-A-Mole: a facade over a `World` and its systems.
///
/// A turn is [`start_turn`](Self::start_turn), at most one [`process_hit`](Self::process_hit),
/// and [`finish_turn`](Self::finish_turn). The [front page](crate) plays a whole game.
pub struct WhacAMoleModel {
    engine: Engine,
    opening: Schedule,
    phase: Phase,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    BetweenTurns,
    Aiming,
    Swung,
}

#[derive(Resource)]
struct Ending(Box<dyn GameOverCondition>);

impl WhacAMoleModel {
    /// A game with one hidden mole of each kind in `moles`, from hole 0 on.
    ///
    /// Every random draw comes from `rng`.
    ///
    /// # Errors
    /// If there are no moles, the hammer does no damage, or a kind is unfit to play.
    pub fn new(
        moles: impl IntoIterator<Item = Kind>,
        rng: ChaCha8Rng,
        hammer_damage: Damage,
        mole_popup_plan: impl MolePopupPlan,
        win_condition: impl GameOverCondition,
    ) -> Result<Self, ModelError> {
        let mut engine = Engine::new(moles.into_iter().collect(), rng, hammer_damage)?;
        engine.world.insert_resource(Plan::new(mole_popup_plan));
        engine.world.insert_resource(Ending(Box::new(win_condition)));
        let mut model = Self { engine, opening: systems::opening(), phase: Phase::BetweenTurns };
        model.ask_for_the_end();
        Ok(model)
    }

    /// Shuffles the hidden moles, and pops up those that the plan chooses.
    ///
    /// # Errors
    /// During a turn, after the end, or if the plan names a hole outside the ring.
    pub fn start_turn(&mut self) -> Result<(), ModelError> {
        self.engine.ensure_running()?;
        if self.phase != Phase::BetweenTurns {
            return Err(ModelError::TurnNotFinished);
        }
        self.shuffle_and_choose()?;
        self.phase = Phase::Aiming;
        self.engine.forget_events();
        self.engine.drain()
    }

    /// Swings at hole `idx`. To wait, leave this call out.
    ///
    /// # Errors
    /// Between turns, for a second swing, after the end, or if `idx` is outside the ring.
    pub fn process_hit(&mut self, idx: usize) -> Result<(), ModelError> {
        self.ensure_in_turn()?;
        if self.phase == Phase::Swung {
            return Err(ModelError::AlreadySwung);
        }
        let mole = self.engine.mole_at(idx)?;
        self.phase = Phase::Swung;
        self.engine.perform(|queue| queue.push(Verb::Hit, mole))
    }

    /// Lets the moles affect each other and the turn elapse, then asks the end condition.
    ///
    /// # Errors
    /// Between turns, or after the end.
    pub fn finish_turn(&mut self) -> Result<(), ModelError> {
        self.ensure_in_turn()?;
        self.phase = Phase::BetweenTurns;
        self.engine.finish_turn()?;
        self.ask_for_the_end();
        Ok(())
    }

    /// Every mole, from hole 0 on. Hidden moles are there too: a view must not give them away.
    pub fn moles_info(&self) -> Vec<MoleInfo<'_>> {
        self.engine.moles_info()
    }

    /// The turn under way, or the next one. Turns count from 1.
    pub fn current_turn(&self) -> u64 {
        self.engine.world.resource::<Turn>().get()
    }

    /// The player's points.
    pub fn total_points(&self) -> i64 {
        self.engine.world.resource::<Score>().get()
    }

    /// The game's generator, as it stands.
    pub fn rng(&self) -> &ChaCha8Rng {
        &self.engine.world.resource::<Dice>().rng
    }

    /// Whether the game has ended.
    pub fn is_game_over(&self) -> bool {
        self.engine.stopped
    }

    /// How near the end is, if the end condition tells.
    pub fn progress(&self) -> Option<Progress> {
        let condition = &self.engine.world.resource::<Ending>().0;
        condition.progress(&self.moles_info(), self.current_turn(), self.total_points())
    }

    /// What happened, in order, in the latest call that changed the game.
    pub fn events(&self) -> Vec<EventAt> {
        Journal::read(&self.engine.world)
    }

    /// A handle on the mole in hole `idx`.
    ///
    /// # Errors
    /// After the end, or if `idx` is outside the ring.
    pub fn mole(&mut self, idx: usize) -> Result<Mole<'_>, ModelError> {
        self.engine.ensure_running()?;
        Ok(Mole { entity: self.engine.mole_at(idx)?, engine: &mut self.engine })
    }

    /// Starts over on the same `World`, which is much quicker than making one.
    ///
    /// What a plan, a `Local` or a behaviour's own resource remembers is not reset.
    #[cfg(feature = "cli")]
    pub(crate) fn restart(&mut self, rng: ChaCha8Rng) {
        self.engine.reset(rng);
        self.phase = Phase::BetweenTurns;
        self.ask_for_the_end();
    }

    /// Runs the opening of a turn, and takes it back if the plan is at fault.
    fn shuffle_and_choose(&mut self) -> Result<(), ModelError> {
        let rng = self.rng().clone();
        let world = &mut self.engine.world;
        let moles = world.resource::<Ring>().moles().to_vec();
        self.opening.run(world);
        let Some(fault) = world.resource_mut::<Plan>().fault.take() else {
            return Ok(());
        };
        world.insert_resource(Ring::new(moles));
        world.insert_resource(Dice::new(rng));
        Err(fault)
    }

    fn ask_for_the_end(&mut self) {
        let condition = &self.engine.world.resource::<Ending>().0;
        self.engine.stopped =
            condition.is_game_over(&self.moles_info(), self.current_turn(), self.total_points());
    }

    fn ensure_in_turn(&self) -> Result<(), ModelError> {
        self.engine.ensure_running()?;
        if self.phase == Phase::BetweenTurns {
            return Err(ModelError::TurnNotStarted);
        }
        Ok(())
    }
}

impl fmt::Debug for WhacAMoleModel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WhacAMoleModel")
            .field("turn", &self.current_turn())
            .field("phase", &self.phase)
            .field("points", &self.total_points())
            .field("is_game_over", &self.is_game_over())
            .field("moles", &self.moles_info())
            .finish_non_exhaustive()
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use crate::*;

    #[test]
    fn a_restarted_game_is_as_good_as_new() {
        let rng = ChaCha8Rng::seed_from_u64;
        let new = |seed| {
            let moles = [Kind::rich(), Kind::rich(), Kind::lucky(), Kind::bomb()];
            WhacAMoleModel::new(moles, rng(seed), Damage(1), SimpleMolePopupPlan, ThreeNPlusOne)
        };
        let state =
            |model: &WhacAMoleModel| format!("{model:?} {:?} {:?}", model.events(), model.rng());
        let mut model = new(1).unwrap();
        while !model.is_game_over() {
            model.start_turn().unwrap();
            model.process_hit(0).unwrap();
            model.finish_turn().unwrap();
        }
        model.restart(rng(2));
        assert_eq!(state(&model), state(&new(2).unwrap()));
        assert_eq!(model.rng(), &rng(2));
    }
}
