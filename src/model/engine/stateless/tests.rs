//! Which systems count as keeping state. None of them is ever run.

use bevy_ecs::{
    prelude::*,
    system::{ScheduleSystem, SystemParam},
};

use crate::ecs::*;

fn is_stateless<S: IntoScheduleConfigs<ScheduleSystem, M>, M>(_: S) -> bool {
    super::is_stateless::<S, M>()
}

#[test]
fn the_usual_parameters_keep_nothing() {
    type Moles<'w, 's> = Query<'w, 's, (&'static State, &'static mut Points), With<HitPoints>>;
    let usual = |_: Res<Ring>, _: (ResMut<Score>, Log), _: Moles, _: Commands| {};
    let rarer = |_: Option<Res<Turn>>, _: ParamSet<(Single<&State>, &World)>| {};
    assert!(is_stateless(usual) && is_stateless((rarer, || {})));
}

#[test]
fn whatever_might_remember_counts_as_state() {
    #[derive(SystemParam)]
    struct Wrapped<'s>(#[allow(dead_code, reason = "only its type matters")] Local<'s, u8>);

    let mut runs = 0;
    let verdicts = [
        is_stateless(|_: Res<Ring>, _: Local<u8>| {}),
        is_stateless(|_: (Query<&State>, ParamSet<(Local<u8>,)>)| {}),
        is_stateless(|_: Wrapped| {}),
        is_stateless(|_: Query<Entity, Changed<Points>>| {}),
        is_stateless(move || runs = std::hint::black_box(runs) + 1),
        is_stateless((|| {}).run_if(run_once)),
    ];
    assert_eq!(verdicts, [false; 6]);
}
