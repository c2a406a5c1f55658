//! The model as a controller sees it: a turn in three calls.

pub mod mole;
pub mod scene;

use std::{
    fmt,
    sync::{Mutex, PoisonError},
};

use rand_chacha::ChaCha8Rng;

use super::{
    abilities::{Perk, Reading},
    chance::Dice,
    components::{Damage, Rank},
    engine::{
        Call, Engine, Phase, Saved,
        setup::Setup,
        what_if::{Effort, Outcome, Sandbox},
    },
    error::ModelError,
    facade::mole::Mole,
    kind::{Kind, Kinds},
    observe::{board::Board, event::EventAt, journal::Journal, mole_info::MoleInfo},
    resources::{Score, Turn},
    rules::{
        condition::{GameOverCondition, Progress},
        plan::MolePopupPlan,
    },
};
/// A game of Whac-A-Mole: a facade over a `World` and its systems.
///
/// A turn is [`start_turn`](Self::start_turn), at most one [`process_hit`](Self::process_hit),
/// and [`finish_turn`](Self::finish_turn). The [front page](crate) plays a whole game.
pub struct WhacAMoleModel {
    engine: Engine,
    /// A second world for what-ifs. It is built for the first what-if, and kept for the later ones.
    twin: Mutex<Option<Box<Engine>>>,
}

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
        Self::set_up(Setup::new(moles, hammer_damage, win_condition), rng, mole_popup_plan)
    }

    pub(crate) fn set_up(
        setup: Setup,
        rng: ChaCha8Rng,
        plan: impl MolePopupPlan,
    ) -> Result<Self, ModelError> {
        Ok(Self { engine: Engine::new(setup, rng, plan)?, twin: Mutex::default() })
    }

    /// The same game from its start, in which the player has `perks` too.
    ///
    /// # Errors
    /// If a perk's name, or a kind that it brings in, is unfit to play.
    pub fn with_perks(self, perks: impl IntoIterator<Item = Perk>) -> Result<Self, ModelError> {
        self.set_up_again(|setup| setup.perks.extend(perks))
    }

    /// The same game from its start, with seats: each mole lives in its hole and is never shuffled,
    /// and the [`Board`] tells who is underground. Behaviours can still move moles.
    ///
    /// # Errors
    /// If a behaviour fails as the game is built again.
    pub fn with_seats(self) -> Result<Self, ModelError> {
        self.set_up_again(|setup| setup.has_seats = true)
    }

    /// The same game from its start, in which the moles have `ranks`, from hole 0 on. A mole past
    /// the end of the list has rank 1.
    ///
    /// # Errors
    /// If a behaviour fails as the game is built again.
    pub fn with_ranks(self, ranks: impl IntoIterator<Item = Rank>) -> Result<Self, ModelError> {
        self.set_up_again(|setup| setup.ranks = ranks.into_iter().collect())
    }

    fn set_up_again(self, change: impl FnOnce(&mut Setup)) -> Result<Self, ModelError> {
        Ok(Self { engine: self.engine.set_up_again(change)?, twin: Mutex::default() })
    }

    /// Shuffles the hidden moles unless they have seats, and pops up those that the plan chooses.
    ///
    /// # Errors
    /// During a turn, after the end, or if the plan names a hole outside the ring.
    pub fn start_turn(&mut self) -> Result<(), ModelError> {
        self.engine.ensure_running()?;
        if self.engine.phase != Phase::BetweenTurns {
            return Err(ModelError::TurnNotFinished);
        }
        self.engine.start_turn()
    }

    /// Swings at hole `idx`. To wait, leave this call out.
    ///
    /// # Errors
    /// Between turns, for a second swing, after the end, or if `idx` is outside the ring.
    pub fn process_hit(&mut self, idx: usize) -> Result<(), ModelError> {
        self.ensure_can_swing()?;
        self.engine.mole_at(idx)?;
        self.engine.call(Call::Swing(idx))
    }

    /// Lets the moles affect each other and the turn elapse, then asks the end condition.
    ///
    /// # Errors
    /// Between turns, or after the end.
    pub fn finish_turn(&mut self) -> Result<(), ModelError> {
        self.ensure_in_turn()?;
        self.engine.call(Call::Finish)
    }

    /// Each way that the turn could end after a swing at a hole, or after waiting (`None`).
    ///
    /// The move is tried by the real systems, on a `World` of its own, so it is right for any
    /// behaviour and changes nothing here. It knows what the player knows: neither the next draws,
    /// nor which hidden mole is where.
    ///
    /// ```
    /// # use whacamole::*;
    /// # let (rng, end) = (ChaCha8Rng::seed_from_u64(1), GoalPoints(9));
    /// # let mut model = WhacAMoleModel::new([Kind::lucky()], rng, Damage(1), SimpleMolePopupPlan, end)?;
    /// model.start_turn()?;
    /// // Lucky is in hole 0: worth 2 points, if it does not dodge.
    /// let outcomes = model.what_if(Some(0))?;
    /// let odds: Vec<_> = outcomes.iter().map(|o| (o.chance, o.swing_points)).collect();
    /// assert_eq!(odds, [(0.5, 2), (0.5, 0)]);
    /// assert_eq!(model.total_points(), 0);
    /// # Ok::<(), ModelError>(())
    /// ```
    ///
    /// # Errors
    /// As [`process_hit`](Self::process_hit), or if the move might set off an endless chain.
    pub fn what_if(&self, swing: Option<usize>) -> Result<Vec<Outcome>, ModelError> {
        self.in_sandbox(|sandbox| sandbox.try_move(swing, Effort::Full))
    }

    /// Brings a second world to this position, for any number of moves to be tried on it.
    pub(crate) fn in_sandbox<T>(
        &self,
        trials: impl FnOnce(&mut Sandbox) -> Result<T, ModelError>,
    ) -> Result<T, ModelError> {
        self.ensure_can_swing()?;
        // The second world is taken out of its slot, so that a trial that panics halfway leaves no
        // broken world behind.
        let mut kept = self.twin.lock().unwrap_or_else(PoisonError::into_inner);
        let mut twin = kept.take().unwrap_or_else(|| self.engine.twin().into());
        let result = trials(&mut Sandbox::new(&self.engine, &mut twin));
        *kept = Some(twin);
        result
    }

    /// All that a player can know of the game.
    pub fn board(&self) -> Board {
        self.engine.board()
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
        self.engine.progress()
    }

    /// What happened, in order, in the latest call that changed the game.
    pub fn events(&self) -> Vec<EventAt> {
        Journal::read(&self.engine.world)
    }

    /// The score before the call whose [`events`](Self::events) the model has.
    pub(crate) fn points_before_the_events(&self) -> i64 {
        self.engine.world.resource::<Journal>().score_before.unwrap_or(self.total_points())
    }

    /// A handle on the mole in hole `idx`.
    ///
    /// # Errors
    /// After the end, or if `idx` is outside the ring.
    pub fn mole(&mut self, idx: usize) -> Result<Mole<'_>, ModelError> {
        self.engine.ensure_running()?;
        Ok(Mole { entity: self.engine.mole_at(idx)?, engine: &mut self.engine })
    }

    pub(crate) fn kinds(&self) -> &Kinds {
        self.engine.world.resource()
    }

    /// The counters of the game and of every mole as they stand, for a run to keep. Some of them
    /// are secrets, so this is not for views.
    pub(crate) fn counters(&self) -> Vec<Reading> {
        self.engine.counters()
    }

    /// Saves the game's position. Whatever the pop-up plan remembers is not saved.
    pub(crate) fn save(&self) -> Saved {
        self.engine.save()
    }

    /// Goes to a position that was saved from this model, or from another of the same game.
    pub(crate) fn restore(&mut self, saved: &Saved) {
        self.forget_trials();
        self.engine.restore(saved);
    }

    /// Starts over, as a new model would. The pop-up plan is kept as it is.
    pub(crate) fn restart(&mut self, rng: ChaCha8Rng) {
        self.forget_trials();
        self.engine.restart(rng);
    }

    /// Replaces the dice by `rng` and deals the hidden moles afresh, so that a bot can play on from
    /// here knowing only what a player knows.
    pub(crate) fn redeal(&mut self, rng: ChaCha8Rng) -> Result<(), ModelError> {
        self.engine.redeal(rng)
    }

    /// A count of the work that this model and its what-ifs have done. It is the same on every
    /// machine.
    pub(crate) fn work(&self) -> u64 {
        let twin = self.twin.lock().unwrap_or_else(PoisonError::into_inner);
        self.engine.work() + twin.as_ref().map_or(0, |twin| twin.work())
    }

    /// Whether the latest call, made at the board `before`, might have gone another way. The
    /// shuffle and the plan are left out: see [`Board::pop_ups_are_certain`].
    pub(crate) fn chance_has_shown(&self, before: &Board) -> bool {
        self.engine.chance_has_shown(before)
    }

    /// Drops the world for what-ifs if another crate's systems may have kept state in it. A bot's
    /// estimates must not depend on which games its thread has played before.
    fn forget_trials(&mut self) {
        let twin = self.twin.get_mut().unwrap_or_else(PoisonError::into_inner);
        if let Some(used) = twin.take_if(|twin| twin.has_foreign_hooks()) {
            self.engine.inherit_work(&used);
        }
    }

    fn ensure_can_swing(&self) -> Result<(), ModelError> {
        self.ensure_in_turn()?;
        if self.engine.phase == Phase::Swung {
            return Err(ModelError::AlreadySwung);
        }
        Ok(())
    }

    fn ensure_in_turn(&self) -> Result<(), ModelError> {
        self.engine.ensure_running()?;
        if self.engine.phase == Phase::BetweenTurns {
            return Err(ModelError::TurnNotStarted);
        }
        Ok(())
    }
}

impl fmt::Debug for WhacAMoleModel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WhacAMoleModel")
            .field("turn", &self.current_turn())
            .field("phase", &self.engine.phase)
            .field("points", &self.total_points())
            .field("is_game_over", &self.is_game_over())
            .field("moles", &self.moles_info())
            .finish_non_exhaustive()
    }
}
