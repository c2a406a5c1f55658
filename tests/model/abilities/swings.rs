//! What abilities can know of the player's swings, and how a miss is told.

use super::*;

#[test]
fn swing_points_count_all_that_this_turns_swing_has_scored_and_nothing_else() {
    let copy = on(TurnEnds, Set(Value::Points)).amount(formula("swing_points"));
    let mimic = able(plain(), [pay(TurnEnds, "100"), copy.only_if(holds("chain"))]);
    let big = able(plain().with_points(7), [pay(KnockedOut, "2 * swing_points")]);
    let mut scene = all_up([mimic, big]);
    assert_eq!(gain(&mut scene, |scene| scene.hit(1)), 21);
    assert_eq!(gains(&mut scene), [100, 100]);
    assert_eq!(scene.mole(0).points(), 21);
}

#[test]
fn swing_points_are_0_before_the_swing_and_for_a_wait() {
    let abilities =
        [pay(TurnStarts, "swing_points"), pay(Wait, "5"), pay(TurnEnds, "swing_points")];
    let mut scene = all_up([able(plain(), abilities), plain().with_points(3)]);
    scene.hit(1);
    assert_eq!(gains(&mut scene), [3]);
    assert_eq!(gain(&mut scene, |scene| scene.start_turn([])), 0);
    assert_eq!(gains(&mut scene), [5]);
}

#[test]
fn the_distance_from_the_last_swing_goes_the_short_way_and_outlasts_a_wait() {
    let long_shot = perk([pay(Struck, "it.from_last_swing").of(Target::All)]);
    let mut scene = Scene::with_perks(vec![tough().with_active_turns(9); 8], [long_shot]).up(0..7);
    let scored = [Some(1), Some(4), None, Some(4), Some(7), Some(0)].map(|hole| {
        gain(&mut scene, |scene| (hole.map(|hole| scene.hit(hole)), scene.finish_turn()))
    });
    assert_eq!(scored, [0, 3, 0, 0, 0, 1], "the miss at 7 is a swing too");
}

#[test]
fn this_turns_swing_is_the_last_as_the_turn_ends() {
    let doze = on(TurnEnds, Set(Value::Sleep)).only_if(holds("from_last_swing == 1"));
    let shy = able(plain(), [doze.even_if_hidden()]);
    let mut scene = Scene::new([shy.clone(), shy.clone(), shy.clone(), shy]);
    scene.hit(0);
    scene.finish_turn();
    assert_eq!(each(&scene, MoleInfo::sleep), [0, 1, 0, 1]);
}

#[test]
fn a_counter_keeps_its_meaning_under_the_name_of_a_swings_value() {
    for name in ["swing_points", "from_last_swing"] {
        let counter = Counter::new(name).unwrap();
        let read = on(Wait, Score(1)).amount(Formula::with_counters(name, &[counter]).unwrap());
        assert_eq!(gains(&mut all_up([able(plain(), [add(Wait, counter, 4), read])])), [4]);
    }
}

#[test]
fn a_miss_is_told_as_a_miss_even_where_the_player_knows_who_is_hidden() {
    let (rng, end) = (ChaCha8Rng::seed_from_u64(1), SimpleGameOverCondition::new(3));
    let model = WhacAMoleModel::new(vec![plain(); 6], rng, Damage(1), SimpleMolePopupPlan, end);
    let mut model =
        model.unwrap().with_seats().unwrap().with_perks([perk([pay(Swing, "1")])]).unwrap();
    model.start_turn().unwrap();
    let hole =
        model.moles_info().iter().position(|mole| mole.state() == MoleState::Inactive).unwrap();
    model.process_hit(hole).unwrap();
    assert_eq!(
        told(model.events()),
        [format!("Perk gives you 1 point, set off by the miss at {hole}.")]
    );
}

#[test]
fn swings_and_misses_have_their_words() {
    let stomp = on(Swing, Hit(Damage(4))).to(Target::All).only_if(holds("not it.up"));
    let long_shot = pay(Struck, "it.from_last_swing").of(Target::All);
    assert_eq!(
        Vec::from_iter(perk([stomp, long_shot, pay(TurnEnds, "2 * swing_points")]).rules()),
        [
            "when you miss, hit every standing mole for 4",
            "when your hammer hurts any mole, you gain that mole's distance from your last swing",
            "each turn, you gain twice what your swing has scored",
        ]
    );
}

#[test]
fn a_pop_up_can_be_blocked_and_no_event_tells_of_that() {
    let hesitate = on(Rises, Block).only_if(holds("from_last_swing == 1"));
    let told = "when it would pop up, it stays down if its distance from your last swing is 1";
    assert_eq!(hesitate.to_string(), told);
    let mut scene = Scene::new(vec![able(plain(), [hesitate]); 4]);
    scene.hit(0);
    scene.finish_turn();
    let events = sentences(&scene.run(Verb::PopUp, 0..4));
    assert_eq!(events, ["Able at 0 pops up.", "Able at 2 pops up."]);
    assert_eq!(up(&scene), [0, 2]);
}

#[test]
fn a_watcher_spends_its_blocks_only_on_moles_that_would_pop_up() {
    let warden = on(Rises, Block).of(Target::Others).times(1);
    assert!(warden.to_string().starts_with("when another mole would pop up, that mole stays down"));
    let wall = on(PopsUp, Set(Value::Closed)).to(Target::Opposite);
    let mut scene = Scene::new([able(plain(), [warden, wall]), plain(), plain(), plain(), plain()]);
    scene.run(Verb::PopUp, [0, 1]);
    scene.run(Verb::PopUp, [1, 2, 3, 4]);
    assert_eq!(up(&scene), [0, 1, 4]);
}
