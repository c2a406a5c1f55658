//! `SimpleMolePopupPlan`.

use std::collections::BTreeMap;

use approx::assert_abs_diff_eq;
use whacamole::{testing::Scene, *};

use crate::rosters::rng;

const DRAWS: usize = 12_000;

/// Checks that exactly the `expected` choices are made, each about as often as its chance says.
#[track_caller]
fn assert_chances(scene: &Scene, turn: u64, expected: &[(&[usize], f64)]) {
    let (moles, mut rng) = (scene.moles_info(), rng(3));
    let mut shares = BTreeMap::<Vec<usize>, f64>::new();
    for _ in 0..DRAWS {
        let holes = SimpleMolePopupPlan.choose_moles_to_popup(&moles, turn, &mut rng);
        *shares.entry(holes).or_default() += 1.0;
    }
    assert_eq!(shares.len(), expected.len(), "{shares:?}");
    for &(holes, chance) in expected {
        let error = (chance * (1.0 - chance) / DRAWS as f64).sqrt();
        assert_abs_diff_eq!(shares[holes] / DRAWS as f64, chance, epsilon = 4.0 * error);
    }
}

fn ring(holes: usize) -> Scene {
    Scene::new(vec![Kind::simple(); holes])
}

#[test]
fn the_number_is_uniform_up_to_half_and_so_is_the_choice() {
    let (one, two) = (1.0 / 12.0, 1.0 / 18.0);
    let mut expected: Vec<(&[usize], f64)> = vec![(&[], 1.0 / 3.0)];
    expected.extend([&[0], &[1], &[3], &[4]].map(|holes| (&holes[..], one)));
    expected.extend([&[0, 1], &[0, 3], &[0, 4], &[1, 3], &[1, 4], &[3, 4]].map(|h| (&h[..], two)));
    assert_chances(&ring(5).up([2]), 2, &expected);
}

#[test]
fn somebody_pops_up_on_turn_one() {
    let third = 1.0 / 3.0;
    assert_chances(&ring(3), 1, &[(&[0], third), (&[1], third), (&[2], third)]);
    assert_chances(&ring(1), 1, &[(&[0], 1.0)]);
}

#[test]
fn a_lone_hidden_mole_stays_down_after_turn_one() {
    assert_chances(&ring(1), 2, &[(&[], 1.0)]);
}

#[test]
fn with_nobody_hidden_nobody_is_chosen() {
    assert_chances(&ring(2).up([0, 1]), 1, &[(&[], 1.0)]);
}

#[test]
fn a_plan_in_a_box_chooses_as_it_does_outside() {
    let (scene, mut plan) = (ring(9), SimpleMolePopupPlan);
    let mut boxed: Box<dyn MolePopupPlan> = Box::new(SimpleMolePopupPlan);
    assert_eq!(
        boxed.choose_moles_to_popup(&scene.moles_info(), 1, &mut rng(1)),
        plan.choose_moles_to_popup(&scene.moles_info(), 1, &mut rng(1))
    );
}
