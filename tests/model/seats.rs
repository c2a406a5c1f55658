//! Games in which each mole lives in its hole, and moles that have a rank.

use whacamole::{abilities::*, ecs::Verb, testing::Scene, *};

/// Hitting it brings up the mole in the next hole.
fn knocker() -> Kind {
    let knock = Ability::new(Trigger::Struck, Effect::PopUp).to(Target::Next);
    Kind::new("knocker").with_ability(knock)
}

fn game(moles: impl IntoIterator<Item = Kind>) -> WhacAMoleModel {
    let (rng, end) = (ChaCha8Rng::seed_from_u64(1), SimpleGameOverCondition::new(30));
    WhacAMoleModel::new(moles, rng, Damage(1), SimpleMolePopupPlan, end).unwrap()
}

fn known_moles(board: &Board) -> String {
    let name = |hole| board.mole_in(hole).map_or("?", |mole| mole.kind.name());
    (0..board.holes.len()).map(name).collect()
}

#[test]
fn seated_moles_keep_their_holes_all_game_and_the_board_tells_who_is_underground() {
    let mut model = game(["d", "a", "c", "b"].map(Kind::new)).with_seats().unwrap();
    while !model.is_game_over() {
        model.start_turn().unwrap();
        let board = model.board();
        assert_eq!(known_moles(&board), "dacb");
        assert!(
            (0..4).all(|hole| board.underground(hole).is_some() == board.holes[hole].is_none())
        );
        model.finish_turn().unwrap();
    }
}

#[test]
fn without_seats_the_board_tells_nobodys_hole() {
    assert_eq!(known_moles(&Scene::new(["a", "b", "c"].map(Kind::new)).up([1]).board()), "?b?");
}

#[test]
fn a_move_still_changes_seats_and_boards_tell_seatings_apart() {
    let mut scene = Scene::new(["a", "b", "c"].map(Kind::new)).with_seats();
    let before = scene.board();
    scene.run(Verb::Move, [0]);
    assert_eq!(known_moles(&scene.board()), "bac");
    assert_ne!(scene.board(), before);
}

#[test]
fn with_seats_a_swing_that_brings_up_a_hidden_mole_is_certain() {
    let certainty = |mut model: WhacAMoleModel| {
        model.mole(0).unwrap().pop_up().unwrap();
        model.start_turn().unwrap();
        (1..3).for_each(|hole| model.mole(hole).unwrap().hide().unwrap());
        Vec::from_iter(model.what_if(Some(0)).unwrap().iter().map(|one| one.swing_is_certain))
    };
    let moles = || [knocker(), Kind::bomb(), Kind::simple()];
    assert_eq!(certainty(game(moles())), [false, false]);
    assert_eq!(certainty(game(moles()).with_seats().unwrap()), [true]);
}

#[test]
fn with_seats_the_event_of_a_hidden_mole_has_its_hole() {
    let dreamer = Ability::new(Trigger::TurnEnds, Effect::Score(1)).even_if_hidden();
    let moles = [Kind::simple(), Kind::new("dreamer").with_ability(dreamer)];
    let events = Scene::new(moles).with_seats().finish_turn();
    assert_eq!((events[0].hole(), events[0].is_secret()), (1, false));
}

#[test]
fn rank_multiplies_the_starting_worth() {
    let model = game([Kind::bomb(), Kind::lucky(), Kind::lucky()]);
    let model = model.with_ranks([Rank(3), Rank(2)]).unwrap();
    let moles = Vec::from_iter(model.moles_info().iter().map(|mole| (mole.rank(), mole.points())));
    assert_eq!(moles, [(Rank(3), -15), (Rank(2), 4), (Rank(1), 2)]);
    assert_eq!(Kind::simple().with_points(i64::MAX).points_at(Rank(2)), i64::MAX);
}

#[test]
fn a_mole_keeps_its_rank_when_it_becomes_another_kind() {
    let hatch = Ability::new(Trigger::TurnEnds, Effect::Become(Kind::lucky()));
    let mut scene = Scene::new([Kind::new("egg").with_ability(hatch)]).rank(0, Rank(3)).up([0]);
    assert_eq!(scene.mole(0).points(), 3);
    scene.finish_turn();
    assert_eq!((scene.mole(0).kind().name(), scene.mole(0).points()), ("lucky", 6));
}
