//! Building the `World` of a game from its setup, ready for the first turn.

use std::sync::{Arc, OnceLock};

use bevy_ecs::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::{
    Engine, Phase, faults, installed::Installed, memory::Cast, old_timing::OldTiming,
    rewind::CallHistory, setup::Setup, snapshot::CoreQueries, work::WorkItem,
};
use crate::model::{
    abilities::{Occasion, Perk, Rulebook, Value, open_accounts},
    behaviour::{AnyBehaviour, BehaviourType},
    behaviours,
    chance::{Dice, Trail},
    components::{ActiveTurns, Damage, HitPoints, MoleId, State},
    error::ModelError,
    kind::{Kind, Kinds},
    observe::{former_kinds::FormerKinds, journal::Journal},
    resources::{ClosedHoles, ExtraPopUps, Hammer, KnockoutCount, Score, Swing, Turn, TurnLimit},
    ring::Ring,
    rules::{condition::Progress, plan::MolePopupPlan},
    systems::ActivePlan,
    verb::{Queue, Targets},
};

/// A setup that has been checked, and what follows from it for every world that is built of it.
pub struct Blueprint {
    pub setup: Setup,
    pub rulebook: Rulebook,
    /// Whether the game has a behaviour from another crate, whose hooks might do anything.
    pub has_foreign_hooks: bool,
    /// Whether snapshots of such a game have been seen to play on as the game itself does.
    pub snapshots_agree: OnceLock<bool>,
    kinds: Kinds,
    behaviours: Vec<BehaviourType>,
}

impl Blueprint {
    fn of(setup: Setup) -> Result<Self, ModelError> {
        if setup.moles.is_empty() {
            return Err(ModelError::NoMoles);
        }
        if setup.hammer == Damage(0) {
            return Err(ModelError::NoDamage);
        }
        let perks = || setup.perks.iter().map(Perk::as_kind);
        let forms = setup.forms.iter().chain(perks().flat_map(Kind::forms));
        let kinds = Kinds::of(setup.moles.iter().chain(forms));
        let all = || setup.moles.iter().chain(kinds.iter());
        all().chain(perks()).try_for_each(Kind::validate)?;

        let behaviours = all().chain(perks()).flat_map(Kind::behaviours);
        let mut behaviours: Vec<_> = behaviours.map(AnyBehaviour::of_type).collect();
        behaviours.extend(setup.has_old_timing.then(BehaviourType::of::<OldTiming>));
        behaviours.sort_by_key(|behaviour| behaviour.identity);
        behaviours.dedup_by_key(|behaviour| behaviour.identity);
        let built_in = behaviours::built_in().map(|behaviour| behaviour.identity);
        Ok(Self {
            rulebook: Rulebook::of(all(), &setup),
            has_foreign_hooks: behaviours.iter().any(|one| !built_in.contains(&one.identity)),
            snapshots_agree: OnceLock::new(),
            setup,
            kinds,
            behaviours,
        })
    }

    pub fn holes(&self) -> usize {
        self.setup.moles.len()
    }

    /// Whether code from outside this crate can change the world.
    fn is_open(&self) -> bool {
        self.has_foreign_hooks || self.setup.is_a_scene
    }

    pub fn may_have_marks(&self) -> bool {
        self.is_open() || !self.rulebook.is_empty()
    }
}

impl Engine {
    pub fn new(
        setup: Setup,
        rng: ChaCha8Rng,
        plan: impl MolePopupPlan,
    ) -> Result<Self, ModelError> {
        Self::build(Blueprint::of(setup)?.into(), rng, ActivePlan(Box::new(plan)))
    }

    /// The same game from its start, with `change` made to its setup.
    pub fn set_up_again(mut self, change: impl FnOnce(&mut Setup)) -> Result<Self, ModelError> {
        let mut setup = self.blueprint.setup.clone();
        change(&mut setup);
        Self::build(Blueprint::of(setup)?.into(), self.history.first_rng(), self.take_plan())
    }

    pub(super) fn take_plan(&mut self) -> ActivePlan {
        self.world.remove_resource().expect("the engine has a plan")
    }

    /// Builds a world. Every world of one blueprint numbers its entities alike, so a position that
    /// was saved in one fits any other.
    pub(super) fn build(
        blueprint: Arc<Blueprint>,
        rng: ChaCha8Rng,
        plan: ActivePlan,
    ) -> Result<Self, ModelError> {
        let (mut world, trail, setup) = (World::new(), Trail::default(), &blueprint.setup);
        world
            .register_component_hooks::<Kind>()
            .on_discard(|mut world, context| {
                Journal::keep_old_kind(world.reborrow(), context.entity);
                FormerKinds::note(world, context.entity, 1);
            })
            .on_insert(|world, context| FormerKinds::note(world, context.entity, -1));
        if blueprint.is_open() {
            faults::guard(&mut world);
        }
        let moles: Vec<_> = setup.moles.iter().map(|_| world.spawn_empty().id()).collect();
        let perks: Vec<_> = setup.perks.iter().map(|perk| world.spawn(perk.clone()).id()).collect();
        let cast = [&moles[..], &perks].concat();

        let mut ring = Ring::new(moles.clone());
        (ring.trail, ring.notes_every_look) = (trail.clone(), blueprint.has_foreign_hooks);
        ring.has_seats = setup.has_seats;
        world.insert_resource(ring);
        world.insert_resource(Dice::new(rng.clone(), trail.clone()));
        world.insert_resource(Cast(cast.clone()));
        world.insert_resource(plan);
        insert_resources(&mut world, &blueprint);
        give_stats(&mut world, &moles, setup);

        // Behaviours come last, since their components' own hooks may use any of the rest.
        let queries = CoreQueries::new(&mut world);
        let rulebook = (!blueprint.is_open()).then(|| blueprint.rulebook.clone());
        let systems = Installed::new(&mut world, &blueprint.behaviours, rulebook);
        let kinds = setup.moles.iter().chain(setup.perks.iter().map(Perk::as_kind));
        for (&owner, kind) in cast.iter().zip(kinds) {
            kind.give_behaviours(&mut world.entity_mut(owner));
            systems.check_for_faults(&mut world)?;
        }
        open_accounts(&mut world, setup);
        world.resource_mut::<Journal>().clear();

        let mut engine = Self {
            world,
            systems,
            phase: Phase::BetweenTurns,
            stopped: false,
            work: 0,
            trail,
            blueprint,
            cast,
            queries,
            history: CallHistory::starting_with(rng),
            batch: Vec::new(),
        };
        engine.count(WorkItem::BuildWorld);
        engine.catch_up();
        engine.note_the_goal();
        engine.stopped = engine.is_over_after(0);
        engine.keep_the_start();
        Ok(engine)
    }

    /// Makes `goal` in formulas the points that the end condition asks for, if it asks for any.
    fn note_the_goal(&mut self) {
        let progress = self.blueprint.rulebook.reads(Value::Goal).then(|| self.progress());
        let goal = progress.flatten().filter(|progress| progress.label == Progress::POINTS);
        self.world.resource_mut::<Occasion>().goal = goal.map_or(0, |goal| goal.target);
    }
}

fn insert_resources(world: &mut World, blueprint: &Blueprint) {
    let limit = blueprint.setup.end.turn_limit();
    let limit = limit.map(|turns| TurnLimit { at_first: turns, now: turns });
    world.insert_resource(Turn { limit, ..Turn::default() });
    world.insert_resource(Hammer::new(blueprint.setup.hammer));
    world.insert_resource(blueprint.kinds.clone());
    world.insert_resource(blueprint.rulebook.clone());
    world.insert_resource(Occasion { round: blueprint.setup.round, goal: 0 });
    world.init_resource::<Score>();
    world.init_resource::<Swing>();
    world.init_resource::<KnockoutCount>();
    world.init_resource::<ExtraPopUps>();
    world.init_resource::<ClosedHoles>();
    world.init_resource::<Queue>();
    world.init_resource::<Targets>();
    world.init_resource::<Journal>();
    world.init_resource::<FormerKinds>();
}

fn give_stats(world: &mut World, moles: &[Entity], setup: &Setup) {
    for (index, (&mole, kind)) in moles.iter().zip(&setup.moles).enumerate() {
        let rank = setup.ranks.get(index).copied().unwrap_or_default();
        kind.give_stats(world.entity_mut(mole).insert((MoleId(index), rank)));
    }
    for standing in setup.start.iter().flatten() {
        let mut mole = world.entity_mut(moles[standing.hole]);
        mole.insert(State::ACTIVE);
        mole.modify_component(|own: &mut HitPoints| own.left = standing.hit_points);
        mole.modify_component(|own: &mut ActiveTurns| own.left = standing.turns_left);
    }
}
