//! A test kit: set a scene, make a move, compare the events.

use std::fmt;

use bevy_ecs::{prelude::*, system::RunSystemOnce};

use crate::model::{
    abilities::Perk,
    chance::Dice,
    components::{Damage, Rank, State},
    engine::{Call, Engine, setup::Setup},
    kind::Kind,
    observe::board::Board,
    observe::{event::EventAt, journal::Journal, mole_info::MoleInfo},
    resources::{Hammer, Score},
    ring::Ring,
    rules::{condition::SimpleGameOverCondition, plan::SimpleMolePopupPlan},
    verb::{Queue, Targets, Verb},
};

/// The turn limit of a scene. It is more than any test plays, and leaves room for abilities to add
/// turns.
const SCENE_TURNS: u64 = 1 << 40;

/// Moles on a bare `World`, where nothing is shuffled or pops up unless the test says so.
///
/// A scene has the systems of its moles' behaviours, and of any built-in one that the test inserts.
///
/// ```
/// use whacamole::{Kind, behaviours::Dodged, events::*, testing::Scene};
///
/// let mut scene = Scene::new([Kind::simple(), Kind::lucky()])
///     .up([1])
///     .rolls([true, false]);
///
/// assert_eq!(scene.hit(0), [Missed.at(0)]);
/// assert_eq!(scene.hit(1), [Dodged.at(1)]);
/// assert_eq!(scene.hit(1), [KnockedOut { points: 2 }.at(1)]);
/// ```
///
/// # Panics
/// Being for tests, it panics where the model would return an error.
pub struct Scene {
    engine: Engine,
}

impl Scene {
    /// One hidden mole of each kind, from hole 0 on, with a fixed seed and a hammer of 1.
    #[track_caller]
    pub fn new(moles: impl IntoIterator<Item = Kind>) -> Self {
        Self::with_perks(moles, [])
    }

    /// Like [`new`](Self::new), where the player has `perks`.
    #[track_caller]
    pub fn with_perks(
        moles: impl IntoIterator<Item = Kind>,
        perks: impl IntoIterator<Item = Perk>,
    ) -> Self {
        let mut setup = Setup::new(moles, Damage(1), SimpleGameOverCondition::new(SCENE_TURNS));
        (setup.perks, setup.is_a_scene) = (perks.into_iter().collect(), true);
        Self { engine: or_fail(Engine::new(setup, Dice::default().rng, SimpleMolePopupPlan)) }
    }

    /// Puts the moles in `holes` up, without running any system.
    #[must_use]
    #[track_caller]
    pub fn up(mut self, holes: impl IntoIterator<Item = usize>) -> Self {
        for mole in self.entities(holes) {
            self.engine.world.entity_mut(mole).insert(State::ACTIVE);
        }
        self
    }

    /// Gives the moles seats, so that the board and the events tell who is hidden where.
    #[must_use]
    pub fn with_seats(mut self) -> Self {
        self.engine.world.resource_mut::<Ring>().has_seats = true;
        self
    }

    /// Makes the mole in `hole` a new one of its kind that has `rank`.
    #[must_use]
    #[track_caller]
    pub fn rank(mut self, hole: usize, rank: Rank) -> Self {
        let (mole, kind) = (or_fail(self.engine.mole_at(hole)), self.mole(hole).kind().clone());
        kind.assign_to(self.engine.world.entity_mut(mole).insert(rank));
        self
    }

    /// Fixes how the next [`Dice::roll`]s fall. For a Lucky mole, `true` is a dodge.
    #[must_use]
    pub fn rolls(mut self, outcomes: impl IntoIterator<Item = bool>) -> Self {
        self.engine.world.resource_mut::<Dice>().rig(outcomes);
        self
    }

    /// Sets the hammer's damage.
    #[must_use]
    pub fn hammer(mut self, damage: Damage) -> Self {
        self.engine.world.resource_mut::<Hammer>().set(damage);
        self
    }

    /// Swings at `hole`, and returns all that came of it.
    #[track_caller]
    pub fn hit(&mut self, hole: usize) -> Vec<EventAt> {
        or_fail(self.engine.mole_at(hole));
        self.call(Call::Swing(hole))
    }

    /// Does what the start of a turn does, with no shuffle and with the moles in `holes` as the
    /// plan's choice, and returns all that came of it.
    #[track_caller]
    pub fn start_turn(&mut self, holes: impl IntoIterator<Item = usize>) -> Vec<EventAt> {
        self.call(Call::Start(self.entities(holes), 0))
    }

    /// Does what the end of a turn does to the moles, and returns all that came of it.
    #[track_caller]
    pub fn finish_turn(&mut self) -> Vec<EventAt> {
        self.call(Call::Finish)
    }

    /// Does `verb` to the moles in `holes`, hooks and all, and returns all that came of it.
    #[track_caller]
    pub fn run(&mut self, verb: Verb, holes: impl IntoIterator<Item = usize>) -> Vec<EventAt> {
        self.call(Call::Verb(verb, self.entities(holes)))
    }

    /// Runs `system` alone, with the moles in `holes` as its targets, and returns its events.
    ///
    /// What it queues is not done: see [`queued`](Self::queued) and [`targets`](Self::targets).
    /// Its `Local`s are new in every call.
    #[track_caller]
    pub fn run_system<M>(
        &mut self,
        system: impl IntoSystem<(), (), M>,
        holes: impl IntoIterator<Item = usize>,
    ) -> Vec<EventAt> {
        let damage = self.world().resource::<Hammer>().damage();
        let targets = Targets::new(self.entities(holes), damage);
        self.clear();
        self.engine.world.insert_resource(targets);
        or_fail(self.engine.world.run_system_once(system));
        or_fail(self.engine.systems.check_for_faults(&mut self.engine.world));
        Journal::read(self.world())
    }

    /// The holes that were still targets when [`run_system`](Self::run_system) returned.
    pub fn targets(&self) -> Vec<usize> {
        let ring = self.world().resource::<Ring>();
        let targets = self.world().resource::<Targets>().iter();
        targets.map(|mole| ring.hole_of(mole)).collect()
    }

    /// The verbs that [`run_system`](Self::run_system) left in the queue, with their holes.
    pub fn queued(&self) -> Vec<(Verb, usize)> {
        let ring = self.world().resource::<Ring>();
        let orders = self.world().resource::<Queue>().iter();
        orders.map(|(verb, mole)| (verb, ring.hole_of(mole))).collect()
    }

    /// The mole in `hole`.
    #[track_caller]
    pub fn mole(&self, hole: usize) -> MoleInfo<'_> {
        self.engine.info(or_fail(self.engine.mole_at(hole)))
    }

    /// Every mole, as a plan or an end condition gets them.
    pub fn moles_info(&self) -> Vec<MoleInfo<'_>> {
        self.engine.moles_info()
    }

    /// All that a player could know, such as the counters.
    pub fn board(&self) -> Board {
        self.engine.board()
    }

    /// The player's points.
    pub fn total_points(&self) -> i64 {
        self.world().resource::<Score>().get()
    }

    /// The `World` itself.
    pub fn world(&self) -> &World {
        &self.engine.world
    }

    /// The `World` itself, to set up what the other methods can't.
    pub fn world_mut(&mut self) -> &mut World {
        &mut self.engine.world
    }

    #[track_caller]
    fn entities(&self, holes: impl IntoIterator<Item = usize>) -> Vec<Entity> {
        let moles = holes.into_iter().map(|hole| self.engine.mole_at(hole));
        or_fail(moles.collect())
    }

    #[track_caller]
    fn call(&mut self, call: Call) -> Vec<EventAt> {
        self.clear();
        or_fail(self.engine.call(call));
        Journal::read(self.world())
    }

    /// Drops the queued work and the events that the previous move left behind.
    fn clear(&mut self) {
        self.engine.world.resource_mut::<Queue>().clear();
        self.engine.world.resource_mut::<Journal>().clear();
    }
}

#[track_caller]
fn or_fail<T>(result: Result<T, impl fmt::Display>) -> T {
    let result = result.map_err(|error| error.to_string());
    result.expect("the scene can't be played")
}

impl fmt::Debug for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Scene").field(&self.moles_info()).finish()
    }
}
