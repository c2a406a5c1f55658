//! Abilities that belong to the player.

use super::*;

fn with(abilities: impl IntoIterator<Item = Ability>, holes: usize) -> Scene {
    Scene::with_perks(vec![tough(); holes], [perk(abilities)])
}

#[test]
fn a_moment_comes_once_to_a_perk_that_watches_nobody_and_else_for_each_mole() {
    for (of, points) in [(Target::Itself, [1, 10]), (Target::All, [2, 20])] {
        let mut scene = with([pay(TurnStarts, "1").of(of), pay(TurnEnds, "10").of(of)], 3);
        assert_eq!([gain(&mut scene, |s| s.start_turn([0, 1])), gains::<1>(&mut scene)[0]], points);
    }
}

#[test]
fn it_acts_on_the_mole_that_it_watches_and_reckons_places_from_there() {
    let abilities = [
        add(Struck, Value::HitPoints, -2).of(Target::All),
        on(Struck, Hit(Damage(1)))
            .amount(formula("target.distance"))
            .of(Target::All)
            .to(Target::Others),
        pay(Struck, "10 * standing + it.standing").of(Target::All),
    ];
    let mut scene = with(abilities, 4).up(0..4);
    scene.hit(1);
    assert_eq!((each(&scene, MoleInfo::hit_points), scene.total_points()), (vec![8, 6, 8, 7], 43));
}

#[test]
fn with_no_mole_to_watch_it_reaches_all_or_any_and_no_place() {
    let called = |to| {
        let mut scene = with([on(Wait, PopUp).to(to)], 3);
        scene.finish_turn();
        up(&scene).len()
    };
    assert_eq!([Target::All, Target::Random, Target::Next, Target::It].map(called), [3, 1, 0, 0]);
}

#[test]
fn its_times_are_for_the_whole_game() {
    let mut scene = with([pay(PopsUp, "1").of(Target::All).times(2)], 3);
    assert_eq!(gain(&mut scene, |scene| scene.run(Verb::PopUp, 0..3)), 2);
}

#[test]
fn its_event_is_at_the_hole_that_set_it_off_if_there_is_one() {
    let mut scene = with([pay(Swing, "1"), pay(TurnEnds, "2")], 2);
    let [swing, end] = [scene.hit(1).remove(0), scene.finish_turn().remove(0)];
    assert_eq!(
        sentences(&[swing.clone(), end.clone()]),
        ["Perk gives you 1 point, set off by the miss at 1.", "Perk gives you 2 points."]
    );
    assert_eq!((swing.hole(), swing.is_secret(), end.is_secret()), (1, false, true));
    assert!(swing.kind().is_none() && end.kind().is_none());
}

#[test]
fn a_model_takes_perks_with_the_kinds_that_they_bring_and_previews_them() {
    let gift = perk([on(Wait, Summon(Kind::bomb())).to(Target::All)]).with_description("a gift");
    let model = crate::scripted(vec![plain()], &[]);
    let mut model = model.with_perks([gift.clone()]).unwrap();
    model.start_turn().unwrap();
    let board = model.what_if(None).unwrap().remove(0).board;
    assert_eq!(board.holes[0].as_ref().unwrap().points, -5);
    assert_eq!((board.perks(), gift.description()), (std::slice::from_ref(&gift), Some("a gift")));
    assert_eq!(gift.to_string(), "Perk");

    let error = model.with_perks([Perk::new("a\tb")]).unwrap_err();
    assert_eq!(error, ModelError::ControlCharacter("a\tb".into()));
}

#[test]
fn it_has_a_face_only_if_it_is_given_one() {
    let perks = [perk([]), perk([]).with_face("$$$")];
    assert_eq!(perks.each_ref().map(Perk::face), [None, Some("$$$")]);
}
