//! Values that a game declares, and how the board shows them.

use super::*;

fn shown(scene: &Scene) -> Vec<String> {
    let board = scene.board();
    let of_holes = (0..board.holes.len()).flat_map(|hole| {
        board.counters_at(hole).map(move |(name, number)| format!("{name} {number} at {hole}"))
    });
    board.counters().map(|(name, number)| format!("{name} {number}")).chain(of_holes).collect()
}

#[test]
fn a_games_counter_is_shared_and_always_shown() {
    let abilities = [
        add(TurnEnds, pot(), 1),
        pay(KnockedOut, "pot"),
        on(KnockedOut, Set(pot().into())).amount(0),
    ];
    let mut scene = all_up(vec![able(plain(), abilities); 2]);
    assert_eq!(shown(&scene), ["pot 0"]);
    gains::<2>(&mut scene);
    assert_eq!(shown(&scene), ["pot 4"]);
    assert_eq!([0, 1].map(|hole| gain(&mut scene, |scene| scene.hit(hole))), [4, 0]);
}

#[test]
fn a_moles_counter_is_answered_before_it_is_reset_and_never_shown_while_hidden() {
    let snake = able(plain(), [add(TurnEnds, poison(), 2).to(Target::Neighbours).times(1)]);
    let mut scene = all_up([snake, able(plain(), [pay(Hides, "poison"), pay(PopsUp, "poison")])]);
    scene.finish_turn();
    assert_eq!(shown(&scene), ["poison 2 at 1"]);
    assert_eq!(
        [Verb::Hide, Verb::PopUp].map(|verb| gain(&mut scene, |s| s.run(verb, [1]))),
        [2, 0]
    );

    let scars = Counter::new("scars").unwrap().on(Holder::Mole).starting_at(5);
    let mut scene = all_up([able(plain(), [add(Hides, scars, 1)])]);
    let seen = [Verb::Hide, Verb::PopUp].map(|verb| (scene.run(verb, [0]), shown(&scene)).1);
    assert_eq!(seen, [vec![], vec!["scars 6 at 0"]]);
}

#[test]
fn a_holes_counter_stays_with_the_hole_whoever_is_in_it() {
    let abilities =
        [add(TurnEnds, mud(), 3).to(Target::Next), on(TurnEnds, Move(1)), pay(Struck, "mud")];
    let mut scene = Scene::new([able(plain(), abilities), Kind::bomb(), plain()]).up([0]);
    assert_eq!(told(scene.finish_turn())[0], "Able at 0 leaves 3 mud under the mole in hole 1.");
    assert_eq!(shown(&scene), ["mud 3 at 1"]);
    assert_eq!(gain(&mut scene, |scene| scene.hit(1)), 3);
}

#[test]
fn resets_and_loans_end_last_of_all_in_a_turn() {
    for holder in [Holder::Game, Holder::Mole, Holder::Hole] {
        let heat = Counter::new("heat").unwrap().on(holder).starting_at(1);
        let abilities = |heat: Counter, warm: Ability| {
            let amount = Formula::with_counters("heat", &[heat]).unwrap();
            [warm, on(TimesOut, Score(1)).amount(amount)]
        };
        let reset = heat.until(Until::TurnEnds);
        let cases = [
            (abilities(heat, add(TurnEnds, heat, 5)), 16),
            (abilities(heat, add(TurnEnds, heat, 5).for_turns(1)), 11),
            (abilities(reset, add(TurnEnds, reset, 5).for_turns(1)), 6),
        ];
        for (abilities, points) in cases {
            let mut scene = all_up([plain(), able(plain().with_active_turns(3), abilities)]);
            assert_eq!(gains(&mut scene), [0, 0, points], "{holder:?}");
        }
    }
}

#[test]
fn a_counters_name_is_a_short_word_with_no_other_meaning() {
    let refusal = |name: &str| Counter::new(name).unwrap_err();
    for name in ["", "my pot", "2x", "seventeen_letters", "𐐨𐐨𐐨𐐨𐐨𐐨𐐨𐐨𐐨𐐨𐐨𐐨𐐨"]
    {
        assert_eq!(refusal(name), FormulaError::NotAName(name.into()));
    }
    assert_eq!(refusal("Roll"), FormulaError::NameTaken("roll".into()));
    assert_eq!(Counter::new("Горшок_2").unwrap().name(), "горшок_2");
    assert!(format!("{:?}", pot()).contains(r#""pot""#));
}
