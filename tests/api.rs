//! What the manual and the API docs show, used as an outside program would. A release that breaks
//! this file breaks such programs.

use std::{error::Error, fmt::Debug};

use bevy_ecs::prelude::*;
use whacamole::{
    ChaCha8Rng, Colour, Damage, GameOverCondition, GoalPoints, Kind, ModelError, Mole, MoleInfo,
    MolePopupPlan, MoleState, Progress, RngExt, SeedableRng, SimpleGameOverCondition,
    SimpleMolePopupPlan, ThreeNPlusOne, WhacAMoleModel,
    behaviours::{
        Blocked, Dodged, Exploded, Explosive, Grew, Guardian, Lucky, Rich, Scared, Scaredy,
    },
    ecs::{
        ActiveTurns, Aim, Behaviour, Dice, HitPoints, Hooks, Log, Points, Queue, Ring, Score,
        State, Targets, Turn, Verb,
    },
    events::{EventAt, Flash, GameEvent, Hid, KnockedOut, Missed, Moved, PoppedUp, Wounded},
    testing::Scene,
};

struct Everybody;

impl MolePopupPlan for Everybody {
    fn choose_moles_to_popup(
        &mut self,
        moles: &[MoleInfo],
        _: u64,
        _: &mut ChaCha8Rng,
    ) -> Vec<usize> {
        (0..moles.len()).collect()
    }
}

struct OneTurn;

impl GameOverCondition for OneTurn {
    fn is_game_over(&self, _: &[MoleInfo], current_turn: u64, _: i64) -> bool {
        current_turn > 1
    }

    fn progress(&self, _: &[MoleInfo], _: u64, points: i64) -> Option<Progress> {
        Some(Progress::new(Progress::POINTS, points, 9))
    }
}

fn new(
    plan: impl MolePopupPlan,
    end: impl GameOverCondition,
) -> Result<WhacAMoleModel, ModelError> {
    WhacAMoleModel::new(
        [Kind::bomb(), Kind::bomb()],
        ChaCha8Rng::seed_from_u64(1),
        Damage(1),
        plan,
        end,
    )
}

#[test]
fn a_game_is_driven() -> Result<(), Box<dyn Error + Send + Sync>> {
    fn can_be_shared(_: &(impl Send + Sync + Debug)) {}
    let mut model = new(Everybody, OneTurn)?;
    can_be_shared(&model);
    model.start_turn()?;
    assert!(matches!(model.process_hit(2), Err(ModelError::NoSuchHole { hole: 2, last: 1 })));
    model.process_hit(0)?;

    let moles: Vec<MoleInfo> = model.moles_info();
    let mole = moles[0];
    let stats: [u32; 4] =
        [mole.base_hit_points(), mole.base_active_turns(), mole.hit_points(), mole.turns_left()];
    assert_eq!((stats, mole.points(), mole.knockouts()), ([1, 3, 0, 3], -5_i64, 1_u64));
    assert_eq!((mole.to_string().as_str(), mole.kind().name()), ("Bomb", "bomb"));
    assert!(match mole.state() {
        MoleState::Hit => mole.get::<Lucky>().is_none(),
        MoleState::Active | MoleState::Inactive => false,
    });
    let events: Vec<EventAt> = model.events();
    assert_eq!((events[0].hole(), events[0].name()), (0, "knocked_out"));
    assert_eq!(events[0].get(), Some(&KnockedOut { points: -5 }));
    assert!(events[0].kind().is_some() && events[0].to_string().contains("Bomb"));

    model.finish_turn()?;
    assert_eq!(
        (model.current_turn(), model.total_points(), model.is_game_over()),
        (2_u64, -5_i64, true)
    );
    assert!(matches!(
        model.progress(),
        Some(Progress { label: "Points", done: -5, target: 9, .. })
    ));
    assert_ne!(model.rng(), &ChaCha8Rng::seed_from_u64(1), "the shuffle has drawn from it");
    Ok(())
}

#[test]
fn the_stock_plans_conditions_and_errors_are_there() -> Result<(), ModelError> {
    assert!(new(SimpleMolePopupPlan, GoalPoints(0))?.is_game_over());
    assert!(new(SimpleMolePopupPlan, SimpleGameOverCondition::new(0))?.is_game_over());
    assert!(!new(SimpleMolePopupPlan, ThreeNPlusOne)?.is_game_over());
    let boxed: (Box<dyn MolePopupPlan>, Box<dyn GameOverCondition>) =
        (Box::new(Everybody), Box::new(OneTurn));
    assert!(!new(boxed.0, boxed.1)?.is_game_over());
    let progress = new(Everybody, SimpleGameOverCondition::default())?.progress();
    assert_eq!(progress, Some(Progress::new(Progress::TURN, 1, 20)));

    use ModelError::*;
    let named = [NoHitPoints, NoActiveTurns, ControlCharacter].map(|error| error("odd".into()));
    let others = [
        NoMoles,
        NoDamage,
        TurnNotStarted,
        TurnNotFinished,
        AlreadySwung,
        GameOver,
        EndlessChain(Verb::Hit),
    ];
    let mut errors = named.into_iter().chain(others).chain([PlanOutsideRing { hole: 2, last: 1 }]);
    assert!(errors.all(|error| !error.to_string().is_empty()));
    Ok(())
}

#[test]
fn a_mole_is_handled() -> Result<(), ModelError> {
    let mut model = new(Everybody, OneTurn)?;
    let mut mole: Mole = model.mole(0)?;
    mole.pop_up()?;
    mole.elapse_turn()?;
    mole.receive_hit(Damage(2))?;
    mole.affect_moles()?;
    mole.hide()?;
    mole.prepare()?;
    assert_eq!([mole.base_hit_points(), mole.base_active_turns(), mole.hit_points()], [1, 3, 1]);
    assert_eq!(
        (mole.points(), mole.state(), mole.info().knockouts()),
        (-5, MoleState::Inactive, 1)
    );
    assert_eq!(mole.to_string(), "Bomb");
    Ok(())
}

#[test]
fn a_kind_is_composed() {
    use Colour::*;
    let colours = [Brown, Red, Orange, Yellow, Green, Cyan, Blue, Purple, Pink, Grey];
    let kind = Kind::new("odd").with_hit_points(2).with_active_turns(3).with_points(4);
    let kind = kind.with_face("o.o").with_hat("^").with_colour(colours[1]);
    let kind =
        kind.with(Lucky::new(0.1)).with(Rich::new(2)).with(Scaredy).with(Explosive).with(Guardian);
    assert_eq!((kind.hit_points(), kind.active_turns(), kind.points()), (2, 3, 4));
    assert_eq!((kind.face(), kind.hat(), kind.colour()), (Some("o.o"), Some("^"), Some(Red)));
    assert_eq!(
        (kind.behaviour().map(Lucky::chance), kind.behaviour().map(Rich::step)),
        (Some(0.1), Some(2))
    );
    assert_eq!(kind.behaviour_names().count(), kind.descriptions().count());
    assert_eq!((Lucky::default().chance(), Rich::default().step()), (0.5, 1));
    let classics = [Kind::simple(), Kind::bomb(), Kind::lucky(), Kind::rich(), Kind::scaredy()];
    assert_eq!(classics.map(|kind| kind.points()), [1, -5, 2, 1, 1]);
}

#[derive(Component, Clone)]
struct Meddler;

#[derive(Resource, Default)]
struct Memory;

#[derive(Clone, Debug, PartialEq)]
struct Meddled(u64);

impl GameEvent for Meddled {
    const NAME: &str = "meddled";

    fn text(&self, mole: &str) -> String {
        format!("{mole} meddles.")
    }

    fn flash(&self) -> Option<Flash> {
        Some(Flash::new("hm", '?', Colour::Blue))
    }
}

impl Behaviour for Meddler {
    const NAME: &str = "meddler";

    fn describe(&self) -> String {
        "meddles".into()
    }

    fn note(&self, aim: &Aim) -> Option<String> {
        Some(format!("{} {:?}", aim.at_neighbour, aim.neighbours))
    }

    fn install(hooks: &mut Hooks) {
        hooks.before(Verb::Hit, soften);
        hooks.after(Verb::Hit, meddle);
        hooks.init_resource::<Memory>();
    }
}

fn soften(mut targets: ResMut<Targets>, mut dice: ResMut<Dice>) {
    let _: u8 = dice.rng().random();
    targets.retain(|_: Entity| dice.roll(0.5));
    targets.hits().for_each(|(_, damage): (Entity, &mut Damage)| damage.0 -= 1);
}

fn meddle(
    (targets, ring, turn): (Res<Targets>, Res<Ring>, Res<Turn>),
    mut moles: Query<(&State, &mut HitPoints, &mut ActiveTurns, &mut Points), With<Meddler>>,
    (mut score, mut queue, mut log): (ResMut<Score>, ResMut<Queue>, Log),
) {
    for mole in targets.iter() {
        let Ok((state, mut hit_points, mut turns, mut points)) = moles.get_mut(mole) else {
            continue;
        };
        assert!(state.is_up() && state.is_standing() && state.was_hit() && !state.is_knocked_out());
        assert_eq!((state.get(), ring.hole_of(mole)), (MoleState::Hit, 0));
        assert_eq!((hit_points.heal(1), hit_points.left(), hit_points.base()), (1, 4, 5));
        turns.set_left(7);
        assert_eq!((turns.left(), turns.base()), (7, 2));
        points.add(10);
        let interest = score.get();
        score.add(points.get() + interest);
        log.push(mole, Meddled(turn.get()));
        queue.move_to(mole, ring.moles().len() - 1);
        ring.neighbours(mole).for_each(|next| queue.hit(next, Damage(1)));
        queue.push(Verb::Hide, mole);
    }
}

#[test]
fn a_behaviour_is_written_and_tested() {
    let meddler = Kind::simple().with_hit_points(5).with(Meddler);
    assert!(meddler.notes(&Aim::default()).eq(["false []"]));
    let mut scene =
        Scene::new([meddler, Kind::simple()]).up([0]).hammer(Damage(3)).rolls([true, false]);
    let events = scene.hit(0);
    assert_eq!(
        events,
        [
            Wounded { hit_points: 3 }.at(0),
            Meddled(1).at(0),
            Moved { from: 0 }.at(1),
            Missed.at(0),
            Hid.at(1)
        ]
    );
    assert!(
        matches!(events[1].flash(), Some(Flash { word, spark: '?', colour: Colour::Blue, .. }) if word == "hm")
    );
    assert_eq!(
        (scene.total_points(), scene.mole(1).points(), scene.moles_info().len()),
        (11, 11, 2)
    );

    assert_eq!(scene.run_system(soften, [0]), []);
    assert_eq!((scene.targets(), scene.queued()), (vec![], vec![]));
    assert_eq!(scene.run(Verb::PopUp, [0]), [PoppedUp.at(0)]);
    assert_eq!(scene.finish_turn(), []);
    scene.world_mut().resource_mut::<Score>().add(1);
    assert_eq!(scene.world().resource::<Score>().get(), 12);

    for verb in [Verb::Prepare, Verb::KnockOut, Verb::Affect, Verb::Elapse] {
        assert_eq!(scene.run(verb, [1]), []);
    }
    assert!(scene.world().contains_resource::<Memory>());
    assert_eq!(scene.run(Verb::Move, [0]), [Moved { from: 0 }.at(1)]);
    let events =
        [Dodged.at(0), Grew { points: 1 }.at(0), Scared.at(0), Exploded.at(0), Blocked.at(0)];
    assert_eq!(
        events.map(|event| event.name()),
        ["dodged", "grew", "scared", "exploded", "blocked"]
    );
}

#[cfg(feature = "cli")]
#[test]
fn the_command_line_is_extended() {
    use std::process::ExitCode;
    use whacamole::{Catalogue, Params};

    let catalogue = Catalogue::default().with(|params: &mut Params| {
        let _: (u32, i64) = (params.whole("a", 1, 0..=9), params.whole("b", -1, -9..=9));
        let _: f64 = params.number("c", 0.5, 0.0..=1.0);
        let _: &str = params.choice("d", "left", &["left", "right"]);
        Meddler
    });
    assert!(format!("{catalogue:?}").contains("meddler"));

    // These two read the arguments of the process, so only their types are pinned here.
    let _: fn(Catalogue) -> ExitCode = whacamole::run;
    let _: fn(&str, &'static str, Catalogue) -> ExitCode = whacamole::run_as;
    let _: fn() -> ExitCode = || whacamole::play("Name", |_: ChaCha8Rng| new(Everybody, OneTurn));
}

#[test]
fn abilities_and_armour_are_composed() {
    use whacamole::{
        abilities::{Abilities, Ability, Condition, Effect, Fired, Target, Trigger},
        behaviours::{Armoured, Repelled},
    };

    let _ = [Trigger::PopsUp, Trigger::Struck, Trigger::Wounded, Trigger::KnockedOut];
    let _ = [Trigger::NeighbourKnockedOut, Trigger::TurnEnds, Trigger::TimesOut, Trigger::Escapes];
    let _ = [Effect::Score(-1_i64), Effect::Block, Effect::Bonus(-1_i64), Effect::Hit(Damage(1))];
    let _ = [Effect::Heal(1_u32), Effect::Stay(-1_i32), Effect::Hide, Effect::PopUp];
    let _ = [Effect::Move(1_usize), Effect::Hop, Effect::Become(Kind::bomb())];
    let _ = [Target::Itself, Target::Neighbours, Target::Next, Target::Previous, Target::Opposite];
    let _ = [Condition::FirstTurn, Condition::LastTurn, Condition::Standing("bomb".into())];

    let ability = Ability::new(Trigger::Attacked, Effect::Worth(2_i64)).to(Target::Others);
    let ability = ability.to(Target::Random).of_kind("bomb").chance(1.0).times(1_u32);
    let ability = ability.only_if(Condition::Unhurt).unless(Condition::Beside("rich".into()));
    let vault = Kind::simple().with_name("vault").with(Armoured::new(2_u32));
    let vault = vault.with(Abilities::from_iter([])).with_ability(ability.clone());
    let events = Scene::new([vault, Kind::bomb()]).up([0, 1]).hit(0);
    assert_eq!(events[0].get::<Fired>().unwrap().ability().to_string(), ability.to_string());
    assert_eq!((events[0].name(), events[0].is_secret()), ("ability", false));
    assert_eq!((&events[1], Armoured::default().amount()), (&Repelled.at(0), 1_u32));
}

#[test]
fn a_move_is_tried() -> Result<(), ModelError> {
    use whacamole::{Board, MoleView, Outcome};

    let mut model = new(Everybody, OneTurn)?;
    model.start_turn()?;
    let outcomes: Vec<Outcome> = model.what_if(Some(0))?;
    let Outcome { chance, swing_points, swing_events, later_events, board, .. } =
        outcomes[0].clone();
    assert_eq!((chance, swing_points), (1.0_f64, -5_i64));
    assert_eq!((swing_events.len(), later_events), (1, vec![Hid.at(0)]));
    assert_ne!(board, model.board());
    assert_eq!(
        (board.up().next().map(|(hole, _)| hole), board.moles().count()),
        (Some(1_usize), 2)
    );

    let Board { turn, points, progress, is_over, holes, hidden, .. } = board;
    assert_eq!((turn, points, progress.is_some(), is_over), (2_u64, -5_i64, true, true));
    assert_ne!(holes[1].as_ref(), hidden.first());
    let MoleView { kind, state, is_knocked_out, hit_points, turns_left, points, knockouts, .. } =
        hidden[0].clone();
    assert_eq!((kind.name(), state, is_knocked_out), ("bomb", MoleState::Inactive, false));
    assert_eq!((hit_points, turns_left, points, knockouts), (0_u32, 3_u32, -5_i64, 1_u64));
    Ok(())
}

#[test]
fn hooks_are_configured() {
    use whacamole::ecs::Kinds;

    #[derive(Resource, Clone, Default, Hash)]
    struct Notes;

    #[derive(Component, Clone)]
    struct Fussy;

    impl Behaviour for Fussy {
        const NAME: &str = "fussy";

        fn describe(&self) -> String {
            "fusses".into()
        }

        fn install(hooks: &mut Hooks) {
            let check = |targets: Res<Targets>, turn: Res<Turn>, _: Res<Notes>| {
                assert_eq!(targets.swung_at(), targets.iter().next());
                assert_eq!((turn.of_next_swing(), turn.is_finishing()), (2_u64, false));
            };
            hooks.require::<Meddler>();
            hooks.init_memory::<Notes>();
            hooks.before(Verb::Hit, (check, || {}).chain().before(Hooks::of::<Meddler>()));
        }
    }

    let mut scene = Scene::new([Kind::simple().with(Fussy).with_form(Kind::bomb())]).up([0]);
    scene.hit(0);
    assert!(scene.world().resource::<Kinds>().get("bomb").is_some());
    assert!(scene.mole(0).current_kind().behaviour_names().eq(["fussy"]));
}

#[test]
fn a_world_is_built_by_hand() {
    use whacamole::ecs::Journal;

    let mut world = World::new();
    let mole: Entity = Kind::simple().spawn(&mut world);
    Kind::bomb().assign_to(&mut world.entity_mut(mole));
    let mut state = State::ACTIVE;
    state.recover();
    assert!(state != State::default() && !state.was_knocked_out());

    let (mut queue, mut dice) = (Queue::default(), Dice::default());
    queue.defer(Verb::Hide, mole);
    queue.allow(1_usize);
    dice.rig([true]);
    assert!(queue.iter().eq([(Verb::Hide, mole)]) && dice.roll(0.0));
    assert_eq!((Turn::default().get(), Score::default().get()), (1, 0));

    world.insert_resource(Targets::new([mole], Damage(1)));
    world.insert_resource(Ring::new([mole]));
    world.init_resource::<Journal>();
    Journal::push(&mut world, mole, Meddled(1));
    assert_eq!(Journal::read(&world), [Meddled(1).at(0)]);
}

#[cfg(feature = "cli")]
#[test]
fn a_game_is_loaded_and_simulated() -> Result<(), Box<dyn Error + Send + Sync>> {
    use whacamole::{
        Catalogue, FileError, Game,
        bots::{Bot, Greedy, Position, Random, Report, Simulation, Strong},
    };

    struct Idle;

    impl Bot for Idle {
        fn choose(
            &self,
            position: &Position,
            _: &mut ChaCha8Rng,
        ) -> Result<Option<usize>, ModelError> {
            assert_eq!(position.what_if(None)?[0].board.turn, position.board().turn + 1);
            Ok(None)
        }
    }

    let error: FileError = Game::load("no-such.toml", &Catalogue::default()).unwrap_err();
    assert!((&error.clone() as &dyn Error).to_string().starts_with("no-such.toml: "));
    let game: Game = Game::load(std::path::Path::new("phase1"), &Catalogue::default())?.clone();
    assert!(format!("{game:?}").contains(game.name()));
    assert_eq!(game.start(ChaCha8Rng::seed_from_u64(1))?.moles_info().len(), 6);

    let simulation = Simulation::new(&game).games(2_u64).seed(1_u64).max_turns(3_u64);
    let report: Report = simulation.run(&Idle)?;
    assert_eq!([report.mean_points(), report.sd_points(), report.se_points()], [0.0_f64; 3]);
    assert_eq!([report.mean_turns(), report.win_rate()], [3.0_f64, 0.0]);
    assert!(simulation.run(&Greedy)?.mean_points() >= simulation.run(&Random)?.mean_points());
    // Learning takes a while, so only its type is pinned here.
    let _: fn(&Game) -> Result<Box<dyn Bot>, ModelError> =
        |game| Ok(Box::new(Strong::learn(game)?));
    Ok(())
}
