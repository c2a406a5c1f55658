//! What abilities do.

use super::*;

/// A mole that does `effect` to the next one as its first turn ends.
fn doer(effect: Effect) -> Kind {
    able(plain(), [on(TurnEnds, effect).to(Target::Next).times(1)])
}

pub fn names(scene: &Scene) -> Vec<&str> {
    each(scene, |mole| mole.kind().name())
}

#[test]
fn score_gives_and_takes() {
    let mut scene = all_up([able(plain(), [on(TurnEnds, Score(5)), on(Attacked, Score(-7))])]);
    assert_eq!(gains(&mut scene), [5]);
    assert_eq!(gain(&mut scene, |scene| scene.hit(0)), -7);
}

#[test]
fn a_block_stops_its_own_hits_as_a_guard_does() {
    let wall = able(Kind::rich().with(Lucky::new(1.0)), [on(Attacked, Block)]);
    let mut scene = all_up([tough(), wall, tough()]);
    let hurt = |hole| Hurt { hit_points: 8 }.at(hole);
    assert_eq!(
        scene.run(Verb::Hit, [0, 1, 2, 1]),
        [Repelled.at(1), Repelled.at(1), hurt(0), hurt(2)]
    );
    scene.run(Verb::Hide, [1]);
    assert_eq!(scene.mole(1).points(), 2, "it does not count as hit");
}

#[test]
fn a_block_with_no_attack_does_nothing() {
    assert_eq!(all_up([able(plain(), [on(TurnEnds, Block)])]).finish_turn(), []);
}

#[test]
fn a_score_with_targets_counts_once_for_each_that_stands() {
    let moles =
        [able(plain(), [on(TurnEnds, Score(2)).to(Target::Others)]), plain(), plain(), plain()];
    assert_eq!(gains(&mut Scene::new(moles).up(0..3)), [4]);
}

#[test]
fn worth_lasts_and_a_bonus_ends_when_the_mole_hides() {
    for (effect, later) in [(Worth(-3), -3), (Bonus(-3), 0)] {
        for verb in [Verb::Hide, Verb::Prepare] {
            let mut scene = all_up([doer(effect.clone()), plain()]);
            scene.finish_turn();
            assert_eq!(scene.mole(1).points(), -3);
            scene.run(verb, [1]);
            assert_eq!(scene.mole(1).points(), later);
        }
    }
}

#[test]
fn bonuses_add_up_are_scored_and_leave_other_gains_alone() {
    let mole = able(Kind::rich(), [on(TurnEnds, Bonus(10)), on(TurnEnds, Worth(100))]);
    let mut scene = all_up(vec![mole; 2]);
    scene.finish_turn();
    assert_eq!(gain(&mut scene, |scene| scene.hit(0)), 111);
    scene.finish_turn();
    assert_eq!(each(&scene, MoleInfo::points), [101, 202]);
}

#[test]
fn a_hit_is_under_the_full_rules() {
    let after_hit = |victim: Kind, beyond: Kind| {
        let mut scene = all_up([doer(Hit(Damage(3))), victim, beyond]);
        scene.finish_turn();
        (scene.mole(1).hit_points(), scene.total_points())
    };
    assert_eq!(after_hit(tough(), plain()), (6, 0));
    assert_eq!(after_hit(tough(), plain().with(Guardian)), (9, 0));
    assert_eq!(after_hit(tough().with(Armoured::new(2)), plain()), (8, 0));
    assert_eq!(after_hit(tough().with(Lucky::new(1.0)), plain()), (9, 0));
    assert_eq!(after_hit(Kind::bomb(), plain()), (0, -5));
}

#[test]
fn healing_stops_at_full_and_is_no_news_after_that() {
    let mut scene = all_up([able(tough(), [on(TurnEnds, Heal(2))])]).hammer(Damage(3));
    scene.hit(0);
    let turns = [(); 3].map(|()| (scene.finish_turn().len(), scene.mole(0).hit_points()));
    assert_eq!(turns, [(1, 8), (1, 9), (0, 9)]);
}

#[test]
fn a_stay_changes_the_turns_left_but_leaves_one() {
    for (turns, left) in [(3, 8), (-2, 3), (-9, 1)] {
        let mut scene = all_up([able(tough(), [on(Struck, Stay(turns))])]);
        scene.hit(0);
        assert_eq!(scene.mole(0).turns_left(), left);
    }
}

#[test]
fn hiding_is_a_scare() {
    let thief = able(Kind::rich(), [on(Escapes, Score(-3)), on(TimesOut, Score(-100))]);
    let mut scene = all_up([doer(Hide), thief]);
    assert_eq!(gains(&mut scene), [-3]);
    assert_eq!((up(&scene), scene.mole(1).points()), (vec![0], 2));
}

#[test]
fn a_mole_that_is_called_up_can_be_swung_at_for_all_its_turns() {
    let turns_in_sight = |when| {
        let caller = able(tough().with_active_turns(1), [on(when, PopUp).to(Target::Next)]);
        let mut scene = Scene::new([caller, Kind::simple()]);
        scene.run(Verb::PopUp, [0]);
        [(); 4].map(|()| {
            let is_up = up(&scene).contains(&1);
            scene.hit(0);
            scene.finish_turn();
            is_up
        })
    };
    assert_eq!(turns_in_sight(PopsUp), [true, true, false, false]);
    for when in [Struck, TurnEnds, TimesOut] {
        assert_eq!(turns_in_sight(when), [false, true, true, false], "{when:?}");
    }
}

#[test]
fn a_mole_can_come_straight_back_up() {
    let mut scene = all_up([able(plain().with_active_turns(2), [on(Escapes, PopUp)])]);
    gains::<2>(&mut scene);
    assert_eq!((up(&scene), scene.mole(0).turns_left()), (vec![0], 2));
}

#[test]
fn a_move_changes_places_round_the_ring() {
    let after = |steps| {
        let runner = able(plain(), [on(TurnEnds, Move(steps))]);
        let mut scene = Scene::new([Kind::bomb(), runner, Kind::rich()]).up([1, 2]);
        scene.finish_turn();
        names(&scene).join(" ")
    };
    assert_eq!([1, 2].map(after), ["bomb rich able", "able bomb rich"]);
    assert_eq!([3, 3_000_000].map(after), ["bomb able rich"; 2]);
}

#[test]
fn hoppers_take_the_next_empty_hole_each_if_there_is_one() {
    let hopper = able(plain(), [on(TurnEnds, Hop)]);
    let moles = [Kind::bomb(), plain(), hopper.clone(), hopper.clone(), Kind::rich()];
    let mut scene = Scene::new(moles).up([2, 3, 4]);
    scene.finish_turn();
    assert_eq!(up(&scene), [0, 1, 4]);
    assert_eq!(names(&scene), ["able", "able", "bomb", "plain", "rich"]);
    assert_eq!(all_up([hopper, plain()]).finish_turn(), []);
}

#[test]
fn a_second_hop_starts_where_the_first_ends() {
    let hopper = |hops| able(plain(), vec![on(TurnEnds, Hop); hops]);
    let after_a_turn = |moles: &[Kind], holes: &[usize]| {
        let mut scene = Scene::new(moles.to_vec()).up(holes.to_vec());
        scene.finish_turn();
        up(&scene)
    };
    assert_eq!(after_a_turn(&[hopper(2), plain(), hopper(1), plain()], &[0, 2]), [0, 3]);
    assert_eq!(after_a_turn(&[hopper(2), plain()], &[0]), [0]);
}

#[test]
fn a_mole_becomes_all_of_its_new_kind_and_nothing_of_the_old() {
    let moth = Kind::new("moth").with_hit_points(4).with_active_turns(3).with_points(7);
    let moth = moth.with(Guardian).with_ability(on(TurnEnds, Score(1)));
    let abilities = [on(Struck, Bonus(5)), on(Struck, Become(moth)), on(TurnEnds, Score(-100))];
    let mut scene = all_up([able(tough().with(Scaredy), abilities), plain()]);
    assert_eq!(sentences(&scene.hit(0))[2], "Able at 0 turns into Moth.");

    let moth = scene.mole(0);
    assert_eq!((moth.hit_points(), moth.turns_left(), moth.points()), (4, 3, 7));
    assert_eq!((moth.state(), moth.get::<Scaredy>()), (MoleState::Hit, None));
    assert_eq!(scene.hit(1), [Blocked.at(1)]);
    assert_eq!(gains(&mut scene), [1, 1, 1, 1, 0], "its timer starts with the next turn");
    assert_eq!(scene.mole(0).points(), 7);
}

#[test]
fn a_mole_that_is_knocked_out_or_hidden_can_become_and_stays_so() {
    for (when, swings, points) in [(KnockedOut, true, 1), (TimesOut, false, 0)] {
        let mole = able(Kind::simple().with_active_turns(1), [on(when, Become(Kind::bomb()))]);
        let mut scene = all_up([mole]);
        swings.then(|| scene.hit(0));
        scene.finish_turn();
        assert_eq!((names(&scene), up(&scene)), (vec!["bomb"], vec![]));
        assert_eq!(scene.total_points(), points);
    }
}

#[test]
fn kinds_can_turn_into_each_other_by_name() {
    let night = Kind::new("night").with_ability(on(TurnEnds, Become(Kind::new("day"))));
    let day = Kind::new("day").with_points(8).with_ability(on(TurnEnds, Become(night)));
    let mut scene = all_up([day]);
    let turns = [(); 4].map(|()| (scene.finish_turn().len(), scene.mole(0).points()));
    assert_eq!(turns, [(1, 1), (1, 8), (1, 1), (1, 8)]);
}

#[test]
fn a_kind_to_turn_into_has_to_be_fit_to_play() {
    let moles = [able(plain(), [on(Struck, Become(Kind::new("odd").with_hit_points(0)))])];
    let rng = crate::rosters::rng(1);
    let model = WhacAMoleModel::new(moles, rng, Damage(1), SimpleMolePopupPlan, ThreeNPlusOne);
    assert_eq!(model.unwrap_err(), ModelError::NoHitPoints("odd".into()));
}

#[test]
fn others_are_left_alone_unless_they_stand() {
    let effects = [Worth(1), Bonus(1), Hit(Damage(1)), Heal(1), Stay(1), Hide, Move(1), Hop];
    for effect in effects.into_iter().chain([Become(Kind::bomb())]) {
        let mole = able(plain(), [on(NeighbourKnockedOut, effect).to(Target::Others)]);
        let events = Scene::new([mole, plain(), plain()]).up([0, 1]).hit(1);
        assert_eq!(sentences(&events), ["Plain at 1 is knocked out: +0."]);
    }
    let caller = able(plain(), [on(NeighbourKnockedOut, PopUp).to(Target::Others)]);
    assert_eq!(all_up([caller, plain(), plain()]).hit(1).len(), 1);
}
