//! When abilities fire.

use super::*;

pub const ALL: [Trigger; 9] = [
    PopsUp,
    Attacked,
    Struck,
    Wounded,
    KnockedOut,
    NeighbourKnockedOut,
    TurnEnds,
    TimesOut,
    Escapes,
];

/// Tells which of its triggers fire by what each scores.
fn witness(kind: Kind) -> Kind {
    able(kind, (1..).zip(ALL).map(|(points, when)| on(when, Score(points))))
}

fn fired(events: Vec<events::EventAt>) -> Vec<Trigger> {
    let flashes = events.iter().filter(|event| event.name() == "ability").flat_map(|e| e.flash());
    let points = flashes.filter_map(|flash| flash.word.strip_prefix("you +")?.parse().ok());
    points.map(|points: usize| ALL[points - 1]).collect()
}

fn keg() -> Kind {
    plain().with(Explosive)
}

#[test]
fn a_stay_that_nobody_disturbs() {
    let mut scene = Scene::new([witness(plain().with_active_turns(2))]);
    assert_eq!(fired(scene.run(Verb::PopUp, [0])), [PopsUp]);
    assert_eq!(fired(scene.finish_turn()), [TurnEnds]);
    assert_eq!(fired(scene.finish_turn()), [TurnEnds, TimesOut, Escapes]);
    assert_eq!(fired(scene.finish_turn()), []);
    assert_eq!(fired(scene.hit(0)), []);
}

#[test]
fn the_hammer_wounds_and_then_knocks_out() {
    let mut scene = all_up([witness(plain().with_hit_points(2).with_active_turns(2))]);
    assert_eq!(fired(scene.hit(0)), [Attacked, Struck, Wounded]);
    scene.finish_turn();
    assert_eq!(fired(scene.hit(0)), [Attacked, Struck, KnockedOut]);
    assert_eq!(fired(scene.finish_turn()), []);
}

#[test]
fn a_blast_does_not_strike() {
    let blast = |mole| fired(all_up([keg(), witness(mole)]).hit(0));
    assert_eq!(blast(tough()), [NeighbourKnockedOut, Attacked, Wounded]);
    assert_eq!(blast(plain()), [NeighbourKnockedOut, Attacked, KnockedOut]);
}

#[test]
fn a_strike_counts_whatever_comes_between_it_and_the_knockout() {
    let swing = |first| fired(all_up([witness(plain()).with_ability(first), tough()]).hit(0));
    let lash_out = on(Attacked, Hit(Damage(1))).to(Target::Next);
    assert_eq!(swing(lash_out), [Attacked, Struck, KnockedOut]);
    assert_eq!(swing(on(Attacked, Hide)), [Attacked, Escapes, Struck]);
}

#[test]
fn a_strike_on_a_mole_that_ducks_counts_though_another_falls_in_its_place() {
    let lash_out = on(Attacked, Hit(Damage(1))).to(Target::Next);
    let mole = witness(plain()).with_ability(lash_out).with_ability(on(Attacked, Hide));
    let mut scene = all_up([mole, Kind::simple()]);
    assert_eq!(fired(scene.hit(0)), [Attacked, Escapes, Struck]);
    assert_eq!([0, 1].map(|hole| scene.mole(hole).knockouts()), [0, 1]);
}

#[test]
fn an_attack_comes_after_a_guard_and_before_armour_and_a_dodge() {
    let guarded = [witness(plain()), plain().with(Guardian)];
    assert_eq!(fired(all_up(guarded).hit(0)), []);
    for mole in [plain().with(Armoured::default()), plain().with(Lucky::new(1.0))] {
        assert_eq!(fired(all_up([witness(mole)]).hit(0)), [Attacked]);
    }
}

#[test]
fn a_scare_is_an_escape_and_prevents_a_timeout() {
    let mut scene = all_up([witness(plain().with_active_turns(1)), Kind::scaredy()]);
    scene.hit(1);
    assert_eq!(fired(scene.finish_turn()), [TurnEnds, Escapes]);
}

#[test]
fn only_a_standing_neighbour_sees_a_knockout() {
    let moles = [witness(plain()), plain(), witness(plain()), witness(plain())];
    assert_eq!(fired(Scene::new(moles.clone()).up([1, 3]).hit(1)), []);
    assert_eq!(fired(all_up(moles).run(Verb::KnockOut, [0, 1, 2])).len(), 3);
}

#[test]
fn a_knockout_is_scored_before_its_abilities_fire() {
    let mut scene = all_up([able(Kind::simple(), [on(KnockedOut, Worth(10))])]);
    scene.hit(0);
    assert_eq!((scene.total_points(), scene.mole(0).points()), (1, 11));
}

#[test]
fn the_turn_ends_before_timers_run() {
    let mut scene = all_up([able(plain().with_active_turns(1), [on(TurnEnds, Stay(1))])]);
    scene.finish_turn();
    assert_eq!((up(&scene), scene.mole(0).turns_left()), (vec![0], 1));
}

#[test]
fn moles_whose_timers_end_together_are_not_there_for_each_other() {
    let hit = on(TimesOut, Hit(Damage(1))).to(Target::Others);
    let mut scene = all_up(vec![able(Kind::simple().with_active_turns(1), [hit]); 2]);
    assert_eq!(scene.finish_turn(), [Hid.at(0), Hid.at(1)]);
}

#[test]
fn a_mole_that_falls_as_the_turn_finishes_is_scored_scares_and_is_gone() {
    for when in [TurnEnds, TimesOut] {
        let fuse = able(plain().with_active_turns(1), [on(when, Hit(Damage(1))).to(Target::Next)]);
        let mut scene = all_up([fuse, Kind::scaredy().with(Explosive), tough(), plain()]);
        scene.finish_turn();
        assert_eq!((scene.total_points(), up(&scene)), (1, vec![3]), "{when:?}");
    }
}

#[test]
fn a_mole_that_is_wounded_after_the_timers_does_not_look_hit_in_the_next_turn() {
    let fuse = able(plain().with_active_turns(1), [on(Escapes, Hit(Damage(2))).to(Target::Next)]);
    let mut scene = all_up([fuse, tough()]);
    scene.finish_turn();
    let mole = scene.mole(1);
    assert_eq!((mole.state(), mole.hit_points(), mole.turns_left()), (MoleState::Active, 7, 4));
}

#[test]
fn a_swing_leaves_its_marks_until_the_turn_finishes() {
    let keg = able(plain(), [on(KnockedOut, Hit(Damage(1))).to(Target::Others)]);
    let mut scene = all_up([keg, tough(), plain()]);
    scene.hit(0);
    assert_eq!(each(&scene, MoleInfo::state), [MoleState::Hit; 3]);
}
