//! Order, once a turn, `times` and `chance`.

use super::*;

fn swings<const N: usize>(scene: &mut Scene) -> [i64; N] {
    std::array::from_fn(|_| gain(scene, |scene| scene.hit(0)))
}

fn draws(scene: &mut Scene) -> u128 {
    scene.world_mut().resource_mut::<Dice>().rng().get_word_pos()
}

#[test]
fn abilities_run_in_the_order_written_whatever_their_triggers() {
    let mole = able(tough(), [on(Wounded, Stay(-9)), on(Struck, Stay(2)), on(Wounded, Stay(-1))]);
    let mut scene = all_up([mole]);
    scene.hit(0);
    assert_eq!(scene.mole(0).turns_left(), 2);
}

#[test]
fn an_ability_fires_once_a_turn_for_each_mole() {
    let mole = able(plain(), [on(NeighbourKnockedOut, Score(1))]);
    let mut scene = all_up([mole.clone(), plain(), mole, plain()]);
    assert_eq!([1, 3].map(|hole| gain(&mut scene, |scene| scene.hit(hole))), [2, 0]);
    scene.finish_turn();
    scene.run(Verb::PopUp, [1, 3]);
    assert_eq!(gain(&mut scene, |scene| scene.run(Verb::Hit, [1, 3])), 2);
}

#[test]
fn what_fired_before_the_turn_finished_does_not_fire_again_as_it_does() {
    let poke = on(TurnEnds, Hit(Damage(1)));
    let mut scene = all_up([able(tough(), [on(Wounded, Score(1)), poke])]);
    assert_eq!(swings(&mut scene), [1]);
    assert_eq!(gains(&mut scene), [0, 1]);
}

#[test]
fn neither_popping_up_nor_becoming_the_same_kind_renews_it() {
    let mut scene = Scene::new([able(plain(), [on(PopsUp, Hide), on(Escapes, PopUp)])]);
    let events = scene.run(Verb::PopUp, [0]);
    assert_eq!((events.len(), up(&scene)), (5, vec![0]));

    let again = on(Wounded, Become(Kind::new("able")));
    assert_eq!(swings(&mut all_up([able(tough(), [on(Wounded, Score(1)), again])])), [1, 0]);
}

#[test]
fn another_kinds_abilities_are_new() {
    let next = able(tough(), [on(Wounded, Score(10))]).with_name("next");
    let mole = able(tough(), [on(Wounded, Score(1)), on(Wounded, Become(next))]);
    assert_eq!(swings(&mut all_up([mole])), [1, 10, 0]);
}

#[test]
fn times_hold_until_that_mole_next_pops_up() {
    let pay = |points| able(plain().with_active_turns(9), [on(TurnEnds, Score(points)).times(2)]);
    let mut scene = all_up([pay(1), pay(10), pay(100)]);
    assert_eq!(gains(&mut scene), [111, 111, 0]);
    scene.run(Verb::Hide, [1]);
    scene.run(Verb::PopUp, [1]);
    assert_eq!(gains(&mut scene), [10, 10, 0]);
}

#[test]
fn blocks_are_limited_by_their_times_alone_and_one_stops_a_hit() {
    let blocks = [on(Attacked, Block).times(2), on(Attacked, Block).times(1)];
    assert_eq!(swings(&mut all_up([able(Kind::simple(), blocks)])), [0, 0, 0, 1]);
}

#[test]
fn a_limited_firing_that_finds_nobody_is_not_announced_and_counts() {
    let mole = able(plain(), [on(TurnEnds, Worth(1)).to(Target::Next).times(1)]);
    let mut scene = Scene::new([mole, plain()]).up([0]);
    assert_eq!(scene.finish_turn(), []);
    scene.run(Verb::PopUp, [1]);
    assert_eq!(scene.finish_turn(), []);
}

#[test]
fn a_failed_chance_uses_up_the_turn_but_none_of_the_times() {
    let mole = able(tough(), [on(Attacked, Score(1)).chance(0.5).times(1)]);
    let mut scene = all_up([mole]).rolls([false, true, true]);
    for expected in [[0, 0], [1, 0], [0, 0]] {
        assert_eq!(swings(&mut scene), expected);
        scene.finish_turn();
    }
}

#[test]
fn a_block_takes_its_chance_on_every_hit() {
    let mole = able(tough(), [on(Attacked, Block).chance(0.5)]);
    let mut scene = all_up([mole]).rolls([false, true]);
    assert_eq!([scene.hit(0), scene.hit(0)], [[Hurt { hit_points: 8 }.at(0)], [Repelled.at(0)]]);
}

#[test]
fn nothing_is_drawn_for_what_is_sure_or_acts_on_nobody() {
    let worth = || on(TurnEnds, Worth(1));
    let drew = |ability| {
        let mut scene = Scene::new([able(plain(), [ability]), plain(), plain()]).up([0, 2]);
        scene.finish_turn();
        draws(&mut scene) > 0
    };
    let abilities = [
        worth(),
        worth().to(Target::Random),
        worth().to(Target::Next).chance(0.5),
        worth().chance(0.5),
    ];
    assert_eq!(abilities.map(drew), [false, false, false, true]);
}

#[test]
fn a_thousand_moles_that_all_hit_the_others_are_no_endless_chain() {
    let hits =
        [TurnEnds, Wounded, KnockedOut].map(|when| on(when, Hit(Damage(1))).to(Target::Others));
    let mole = able(Kind::simple().with_hit_points(1_500), hits);
    let mut model = crate::scripted(vec![mole; 1_000], &Vec::from_iter(0..1_000));
    model.start_turn().unwrap();
    model.finish_turn().unwrap();
    assert_eq!((model.total_points(), model.board().up().count()), (1_000, 0));
}

#[test]
fn the_knockouts_that_follow_from_many_hits_are_no_endless_chain_either() {
    let hits = vec![on(TurnEnds, Hit(Damage(1))).to(Target::Others); 20];
    let mut scene = all_up(vec![able(Kind::simple(), hits); 100]);
    assert_eq!(gains(&mut scene), [100]);
}
