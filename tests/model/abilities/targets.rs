//! Whom abilities act on.

use super::*;

/// The holes that the mole in hole 1, or a lone one, marks on a ring of `holes`.
fn marked(ability: Ability, holes: usize) -> Vec<usize> {
    let mut moles: Vec<_> =
        ["even", "odd"].iter().cycle().take(holes).map(|n| plain().with_name(n)).collect();
    moles[1 % holes] = able(plain(), [ability]);
    let mut scene = all_up(moles);
    scene.finish_turn();
    let marks = each(&scene, |mole| mole.points() as usize).into_iter().enumerate();
    marks.flat_map(|(hole, marks)| vec![hole; marks]).collect()
}

fn mark(to: Target) -> Ability {
    on(TurnEnds, Worth(1)).to(to)
}

#[test]
fn each_target_on_rings_of_each_shape() {
    let table: [(Target, [&[usize]; 4]); 6] = [
        (Target::Itself, [&[0], &[1], &[1], &[1]]),
        (Target::Neighbours, [&[], &[0], &[0, 2], &[0, 2]]),
        (Target::Next, [&[], &[0], &[2], &[2]]),
        (Target::Previous, [&[], &[0], &[0], &[0]]),
        (Target::Opposite, [&[], &[0], &[3], &[4]]),
        (Target::Others, [&[], &[0], &[0, 2, 3, 4], &[0, 2, 3, 4, 5]]),
    ];
    for (to, expected) in table {
        assert_eq!([1, 2, 5, 6].map(|holes| marked(mark(to), holes)), expected, "{to:?}");
    }
}

#[test]
fn a_kind_narrows_them_in_any_letter_case() {
    assert_eq!(marked(mark(Target::Others).of_kind("Odd"), 6), [3, 5]);
    assert_eq!(marked(mark(Target::Next).of_kind("odd"), 6), [0; 0]);
    assert_eq!(marked(mark(Target::Random).of_kind("odd"), 5), [3]);
}

#[test]
fn random_is_any_one_that_the_effect_can_act_on_with_equal_odds() {
    let mut moles = vec![plain(); 7];
    moles[0] = able(plain(), [mark(Target::Random)]);
    let mut model = crate::scripted(moles, &[]);
    model.start_turn().unwrap();
    let own = model.moles_info().iter().position(|mole| mole.kind().name() == "able").unwrap();
    (0..6).for_each(|steps| model.mole((own + steps) % 7).unwrap().pop_up().unwrap());

    let outcomes = model.what_if(None).unwrap();
    assert_eq!(outcomes.len(), 5);
    for outcome in outcomes {
        approx::assert_abs_diff_eq!(outcome.chance, 0.2, epsilon = 1e-12);
        let marked: Vec<_> = outcome.board.up().filter(|(_, mole)| mole.points == 1).collect();
        assert!(matches!(marked[..], [(hole, _)] if hole != own));
    }
}

#[test]
fn a_lasting_effect_reaches_hidden_moles_on_request_and_does_not_say_where_they_are() {
    let bite = on(Wait, Worth(-1)).to(Target::Neighbours).most(formula("target.points"));
    let after_a_wait = |bite: Ability| {
        let moles = [able(plain(), [bite]), plain().with_points(2), plain().with_points(5)];
        let mut scene = Scene::new(moles).up([0, 1]);
        (told(scene.finish_turn()).remove(0), each(&scene, MoleInfo::points))
    };
    assert_eq!(after_a_wait(bite.clone()).1, [0, 1, 5]);
    let event = "Able at 0 takes 1 point from a hidden mole for good.";
    assert_eq!(after_a_wait(bite.clone().hidden_too()), (event.into(), vec![0, 2, 4]));
    assert_eq!(
        bite.hidden_too().to_string(),
        "when you wait, it takes 1 point from the mole beside it with the highest worth \
         (standing or hidden) for good"
    );
    let bonus = on(Wait, Bonus(1)).to(Target::Neighbours).hidden_too();
    assert_eq!(after_a_wait(bonus).1, [0, 3, 5]);
}
