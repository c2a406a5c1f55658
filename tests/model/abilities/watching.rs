//! Answering other moles' events and the player's moves.

use super::{effects::names, *};

#[test]
fn of_says_whose_event_it_is() {
    let heard = |of| {
        let watcher = able(plain(), [pay(Wounded, "1").of(of)]).with_hit_points(9);
        let moles = [tough(), watcher, tough(), tough(), tough(), tough()];
        Vec::from_iter((0..6).filter(|&hole| gain(&mut all_up(moles.clone()), |s| s.hit(hole)) > 0))
    };
    use Target::*;
    assert_eq!([Itself, Next, Previous, Opposite].map(heard), [[1], [2], [0], [4]]);
    assert_eq!((heard(Neighbours), heard(Others)), (vec![0, 2], vec![0, 2, 3, 4, 5]));
    assert_eq!(heard(All).len(), 6);
}

#[test]
fn its_own_abilities_answer_first_then_watchers_clockwise_then_perks() {
    let mole = |points: &str| able(plain(), [pay(KnockedOut, points).of(Target::All)]);
    let perks = ["50", "60"].map(|points| perk([pay(KnockedOut, points).of(Target::All)]));
    let mut scene = Scene::with_perks(["1", "2", "3", "4"].map(mole), perks).up(0..4);
    assert!(scene.hit(2).iter().map(events::EventAt::scored).eq([0, 3, 4, 1, 2, 50, 60]));
}

#[test]
fn it_watches_while_it_stands_or_falls_in_the_same_wave_unless_it_works_hidden() {
    let joker = |ability: Ability| able(plain(), [ability.of(Target::Others)]);
    let moles = || {
        [
            joker(pay(KnockedOut, "1")),
            plain(),
            plain(),
            joker(pay(KnockedOut, "10").even_if_hidden()),
        ]
    };
    assert_eq!(gain(&mut Scene::new(moles()).up([1]), |scene| scene.hit(1)), 10);
    let mut scene = Scene::new(moles()).up(0..3);
    assert_eq!(gain(&mut scene, |scene| scene.run(Verb::Hit, [0, 1])), 1 + 2 * 10);
    assert_eq!(gain(&mut scene, |scene| scene.hit(2)), 10);
}

#[test]
fn it_fires_once_a_turn_for_each_mole_that_it_watches() {
    let mut scene =
        all_up([able(plain(), [pay(Wounded, "1").of(Target::Others)]), tough(), tough()]);
    assert_eq!([1, 1, 2].map(|hole| gain(&mut scene, |scene| scene.hit(hole))), [1, 0, 1]);
}

#[test]
fn after_a_knockout_points_is_what_was_scored() {
    let fickle = able(plain().with_points(3), [on(KnockedOut, Worth(100))]);
    let joker =
        able(plain(), [KnockedOut, Hides].map(|when| pay(when, "it.points").of(Target::Next)));
    let mut scene = all_up([joker, fickle]);
    assert_eq!((gain(&mut scene, |scene| scene.hit(1)), gains(&mut scene)), (6, [3]));
}

#[test]
fn a_turn_starts_after_its_pop_ups_and_a_hidden_mole_can_keep_time() {
    let early = able(plain(), [pay(TurnStarts, "1 + standing")]);
    let sleeper =
        able(plain(), [TurnStarts, TurnEnds].map(|when| pay(when, "100").even_if_hidden()));
    let mut scene = Scene::new([early, plain(), sleeper]);
    assert_eq!(gain(&mut scene, |scene| scene.start_turn([0, 1])), 102);
    assert_eq!(gains(&mut scene), [100]);
}

#[test]
fn a_hit_that_is_guarded_blocked_absorbed_or_dodged_leaves_it_unharmed() {
    let mole = || able(tough(), [pay(Unharmed, "1")]);
    let paid = |mole, next| gain(&mut all_up([mole, next]), |scene| scene.hit(0));
    assert_eq!([plain(), plain().with(Guardian)].map(|next| paid(mole(), next)), [0, 1]);
    let moles = [
        mole().with_ability(on(Attacked, Block)),
        mole().with_ability(add(Attacked, Value::Damage, -5)),
        mole().with(Armoured::default()),
        mole().with(Lucky::new(1.0)),
    ];
    assert_eq!(moles.map(|mole| paid(mole, plain())), [1; 4]);
}

#[test]
fn a_swing_is_answered_before_it_lands_and_a_miss_is_no_wait() {
    let abilities = [pay(Swing, "1 + 10 * it.up + 100 * it.distance"), pay(Wait, "-1")];
    let mut scene = Scene::new([able(plain(), abilities), plain(), plain(), plain()]).up([0, 1]);
    assert_eq!(scene.board().moves().count(), 5);
    let turns = [Some(1), Some(2), None].map(|swing| {
        gain(&mut scene, |scene| (swing.map(|hole| scene.hit(hole)), scene.finish_turn()))
    });
    assert_eq!(turns, [111, 201, -1]);
    assert!(Scene::new([plain(), plain()]).up([1]).board().moves().eq([None, Some(1)]));
}

#[test]
fn a_mole_can_get_out_of_the_way_of_a_swing_or_into_it() {
    let daredevil = able(Kind::bomb(), [on(Swing, Swap).to(Target::It)]);
    let mut scene = Scene::new([daredevil, plain(), plain()]).up([0]);
    assert_eq!(
        told(scene.hit(2)),
        ["Able at 0 changes places with the mole in hole 2, set off by the miss at 2."]
    );
    assert_eq!((names(&scene), scene.total_points()), (vec!["plain", "plain", "able"], -5));
    assert_eq!(told(all_up([able(tough(), [on(Swing, Swap).to(Target::It)])]).hit(0)), [""; 0]);
}

#[test]
fn a_hidden_mole_is_read_as_good_as_new() {
    let figures =
        "1000 * it.hit_points + 100 * it.turns_left + 10 * it.unhurt + it.age + it.last_turn";
    let mut scene = all_up([able(plain(), [pay(Swing, figures).unless(holds("it.up"))]), tough()]);
    scene.hit(1);
    scene.finish_turn();
    scene.run(Verb::Hide, [1]);
    assert_eq!(gain(&mut scene, |scene| scene.hit(1)), 9_510);
}

#[test]
fn a_watcher_can_block_a_hit_or_take_it_instead() {
    let guard = |effect| able(tough(), [on(Attacked, effect).of(Target::Neighbours)]);
    let events = all_up([guard(Block), plain()]).hit(1);
    assert_eq!(sentences(&events), ["Plain at 1 is shielded by Able: the hit is blocked."]);
    assert_eq!(
        (events[0].name(), events[0].flash().unwrap().word.as_str()),
        ("blocked", "blocked")
    );

    let mut scene = all_up([guard(Deflect), guard(Deflect)]).hammer(Damage(2));
    assert_eq!(told(scene.hit(1)), ["Able at 0 takes the hit instead, set off by Able at 1."]);
    scene.hit(1);
    assert_eq!(each(&scene, MoleInfo::hit_points), [5, 9], "a hit is deflected only once");
}

#[test]
fn damage_can_be_changed_any_number_of_times_before_armour() {
    let boost = able(plain(), [add(Attacked, Value::Damage, 2).of(Target::Others)]);
    let doubled = on(Attacked, Set(Value::Damage)).amount(formula("2 * damage"));
    let mut scene = all_up([able(tough().with(Armoured::new(2)), [doubled]), boost]);
    assert_eq!([(); 2].map(|()| (scene.hit(0), scene.mole(0).hit_points()).1), [7, 5]);
}

#[test]
fn changes_are_answered_whoever_made_them() {
    let changes = |value| pay(Changes(value), "change");
    let echo = able(plain(), [changes(Value::Score)]);
    let mut scene = all_up([echo, Kind::bomb()]);
    assert_eq!(gain(&mut scene, |scene| scene.hit(1)), -10, "and its own echo only once a turn");

    let mut scene = Scene::new([able(tough(), [changes(Value::HitPoints)])]).hammer(Damage(2));
    assert_eq!(gain(&mut scene, |scene| scene.run(Verb::PopUp, [0])), 0);
    assert_eq!(gain(&mut scene, |scene| scene.hit(0)), -2);

    let envy = able(plain(), [changes(Value::Points).of(Target::Next)]);
    let mut scene = all_up([envy, Kind::simple().with(Rich::new(4)).with_active_turns(1)]);
    assert_eq!(gains(&mut scene), [4]);

    let clock = able(plain(), [changes(Value::TurnsLeft)]);
    assert_eq!(gains(&mut all_up([clock])), [-1, -1]);

    let abilities =
        [add(Attacked, Value::Damage, 2), pay(Changes(Value::Damage), "10 * damage + change")];
    assert_eq!(gain(&mut all_up([able(tough(), abilities)]), |scene| scene.hit(0)), 32);

    let abilities = [add(TurnEnds, pot(), 3).for_turns(0), changes(pot().into())];
    assert_eq!(
        gains(&mut all_up([able(plain(), abilities)])),
        [3, 3],
        "taking back sets nothing off"
    );
}

#[test]
fn a_mole_can_take_on_the_kind_that_it_watches_for_one_stay() {
    let mimic = on(PopsUp, BecomeIt).of(Target::Next).until_it_hides();
    let abilities =
        [on(Struck, Worth(2)), on(Struck, Bonus(10)), add(Struck, Value::ActiveTurns, 1), mimic];
    let mut scene = Scene::new([able(tough(), abilities), Kind::bomb()]).up([0]);
    scene.hit(0);
    scene.run(Verb::PopUp, [1]);
    assert_eq!((names(&scene), scene.mole(0).points()), (vec!["bomb"; 2], -5));
    scene.run(Verb::Hide, [0]);
    let mole = scene.mole(0);
    assert_eq!((mole.kind().name(), mole.points(), mole.base_active_turns()), ("able", 2, 6));
}

#[test]
fn a_kind_can_be_summoned_for_good_or_for_one_stay() {
    let after_a_stay = |ability: Ability| {
        let mut scene = Scene::new([able(tough(), [ability.to(Target::Next)]), plain()]).up([0]);
        scene.hit(0);
        let summoned = (names(&scene)[1].to_string(), up(&scene));
        scene.run(Verb::Hide, [1]);
        (summoned.0, summoned.1.len(), names(&scene)[1].to_string())
    };
    let bomb = || on(Struck, Summon(Kind::bomb()));
    assert_eq!(after_a_stay(bomb()), ("bomb".into(), 2, "bomb".into()));
    assert_eq!(after_a_stay(bomb().until_it_hides()), ("bomb".into(), 2, "plain".into()));
    assert_eq!(after_a_stay(on(Struck, SummonIt)), ("able".into(), 2, "able".into()));
}

#[test]
fn no_event_tells_who_is_hidden_in_a_hole_or_where_a_hidden_mole_is() {
    let curse = able(plain(), [on(Swing, Worth(-1)).to(Target::It)]);
    let gossip = able(plain(), [pay(Changes(Value::Points), "1").of(Target::Others)]);
    let expected = [
        "Able at 0 takes 1 point from the mole in hole 2 for good, set off by the miss at 2.",
        "Able at 1 gives you 1 point, set off by a hidden mole.",
    ];
    assert_eq!(told(Scene::new([curse, gossip, Kind::bomb()]).up([0, 1]).hit(2)), expected);
}
