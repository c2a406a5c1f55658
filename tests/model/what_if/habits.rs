//! bevy's everyday habits work in a behaviour, and what can't work gets an error.

use bevy_ecs::{
    entity_disabling::Disabled, lifecycle::HookContext, query::QueryFilter, system::SystemParam,
    world::DeferredWorld,
};

use super::{state::assert_rising_pay_is_foreseen, *};

#[derive(Resource, Default)]
struct Pot(i64);

#[derive(SystemParam)]
struct Till<'w> {
    pot: ResMut<'w, Pot>,
    score: ResMut<'w, Score>,
}

impl Till<'_> {
    fn pay(&mut self) {
        self.pot.0 += 100;
        self.score.add(self.pot.0);
    }
}

#[test]
fn chains_conditions_results_and_parameters_of_ones_own() {
    behaviour!(Tidy, |hooks| {
        hooks.init_resource::<Pot>();
        let pay = |mut till: Till| -> Result {
            till.pay();
            Ok(())
        };
        hooks.after(Verb::Hit, (|| {}, pay).chain().run_if(|turn: Res<Turn>| turn.get() > 1));
    });
    assert_rising_pay_is_foreseen(Tidy);
}

#[test]
fn change_detection() {
    #[derive(QueryFilter)]
    struct Touched(Changed<HitPoints>, With<Kind>);

    behaviour!(Watchful, |hooks| {
        hooks.after(Verb::Affect, |touched: Query<(), Touched>, mut score: ResMut<Score>| {
            score.add(100 * touched.iter().count() as i64);
        });
    });
    behaviour!(Wary, "wary", after, Affect, |mut score: ResMut<Score>| {
        let pay = if score.is_changed() { 100 } else { 30 };
        score.add(pay);
    });
    assert_rising_pay_is_foreseen(Watchful);
    assert_rising_pay_is_foreseen(Wary);
}

#[test]
fn a_components_own_hooks() {
    #[derive(Component, Clone)]
    #[component(on_insert = arrive)]
    struct Grand;

    fn arrive(mut world: DeferredWorld, context: HookContext) {
        world.resource_mut::<Pot>().0 += 100;
        let pot = world.resource::<Pot>().0;
        world.resource_mut::<Score>().add(pot);
        world.resource_mut::<Queue>().push(Verb::Hide, context.entity);
    }

    impl Behaviour for Grand {
        const NAME: &str = "grand";

        fn describe(&self) -> String {
            "makes an entrance".into()
        }

        fn install(hooks: &mut Hooks) {
            hooks.init_resource::<Pot>();
            hooks.after(Verb::Hit, |targets: Res<Targets>, mut commands: Commands| {
                targets.iter().for_each(|mole| _ = commands.entity(mole).insert(Grand));
            });
        }
    }
    assert_rising_pay_is_foreseen(Grand);
}

#[test]
fn observers_and_messages() {
    #[derive(Event, Message)]
    struct Rang;

    behaviour!(Bell, |hooks| {
        hooks.init_resource::<Pot>();
        hooks.add_observer(|_: On<Rang>, mut till: Till| till.pay());
        hooks.after(Verb::Hit, |turn: Res<Turn>, mut commands: Commands| {
            // The score depends on the order in which these run.
            let turn = turn.get() as i64;
            commands
                .add_observer(move |_: On<Rang>, mut pot: ResMut<Pot>| pot.0 = pot.0 / 2 + turn);
            commands.trigger(Rang);
        });
    });
    behaviour!(Post, |hooks| {
        hooks.init_resource::<Pot>();
        hooks.add_message::<Rang>();
        hooks.after(Verb::Affect, |mut post: MessageWriter<Rang>| _ = post.write(Rang));
        hooks.after(Verb::Hit, |mut post: MessageReader<Rang>, mut till: Till| {
            post.read().for_each(|_| till.pay());
        });
    });
    assert_rising_pay_is_foreseen(Bell);
    assert_rising_pay_is_foreseen(Post);
}

#[test]
fn an_entity_that_has_moles_as_children() {
    behaviour!(Clan, |hooks| {
        let adopt = |targets: Res<Targets>,
                     clans: Query<&Children>,
                     mut score: ResMut<Score>,
                     mut commands: Commands| {
            score.add(100 * clans.iter().map(|clan| clan.len() as i64).sum::<i64>());
            targets.iter().for_each(|mole| _ = commands.spawn_empty().add_child(mole));
        };
        hooks.after(Verb::Hit, adopt);
    });
    assert_rising_pay_is_foreseen(Clan);
}

#[test]
fn what_cannot_work_is_an_error_that_names_the_cause_and_leaves_a_game_to_look_at() {
    fn to_targets(deed: fn(EntityCommands)) -> impl FnMut(Res<Targets>, Commands) {
        move |targets, mut commands| targets.iter().for_each(|mole| deed(commands.entity(mole)))
    }
    behaviour!(Off, "a", before, Hit, to_targets(|mut mole| _ = mole.insert(Disabled)));
    behaviour!(Gone, "a", after, Hit, to_targets(|mut mole| mole.despawn()));
    behaviour!(Bare, "a", after, KnockOut, to_targets(|mut mole| _ = mole.remove::<Points>()));
    behaviour!(Sour, "a", after, Hit, || -> Result { Err("out of luck".into()) });
    behaviour!(Lost, "a", after, Hit, |_: Res<Pot>| {});
    let able = || Kind::simple().with_ability(Ability::new(Trigger::Struck, Effect::Bonus(1)));
    let cases = [
        (able().with(Off), "a behaviour put `Disabled` on a mole"),
        (able().with(Gone), "a behaviour despawned a mole"),
        (able().with(Bare), "a behaviour removed a mole's core component"),
        (able().with(Sour), "a behaviour's hook failed: out of luck"),
        (able().with(Lost), "Resource does not exist"),
    ];
    for (mole, cause) in cases {
        let mut model = position(vec![mole], &[0], 1);
        let (mut board, error) = (model.board(), model.what_if(Some(0)).unwrap_err());
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(model.process_hit(0), Err(error));
        board.is_over = true;
        assert_eq!(model.board(), board);
    }
}

#[test]
fn an_error_that_a_hook_calls_harmless_is_passed_over() {
    behaviour!(Mild, "mild", after, Hit, || -> Result {
        Err(BevyError::from("never mind").with_severity(bevy_ecs::error::Severity::Warning))
    });
    assert_eq!(position(vec![Kind::simple().with(Mild)], &[0], 1).process_hit(0), Ok(()));
}
