//! In random games, a position that is gone back to plays on as it did the first time.

use std::fmt::Debug;

use proptest::prelude::*;
use rand::seq::IndexedRandom;

use super::{random_game, seeded};
use crate::{
    WhacAMoleModel, files,
    game::{Seed, turn},
};

/// Plays up to so many `turns` of random moves, and returns everything that could be seen of them.
fn play(model: &mut WhacAMoleModel, turns: usize, seed: u64) -> impl PartialEq + Debug + use<> {
    let (mut rng, mut seen) = (Seed(seed).rng(), Vec::new());
    for _ in 0..turns {
        if !model.is_game_over() {
            let any_move = |model: &WhacAMoleModel| {
                Ok(*Vec::from_iter(model.board().moves()).choose(&mut rng).unwrap())
            };
            turn::play(model, any_move, |_, model| seen.push((model.board(), model.events())))
                .unwrap();
        }
    }
    (seen, model.rng().clone())
}

proptest! {
    #![proptest_config(seeded::cases(300))]

    #[test]
    fn a_restored_or_restarted_game_goes_on_as_before(source in random_game::file(), seed: u64, turns in 0..6_usize) {
        let game = files::for_test(&source);
        let [mut model, mut other] = [seed, !seed].map(|seed| game.start(Seed(seed).rng()).unwrap());
        let past = play(&mut model, turns, 1);
        let position = model.save();
        let future = play(&mut model, 8, 2);
        play(&mut other, 5, 3);
        for model in [&mut model, &mut other] {
            model.restore(&position);
            prop_assert_eq!(&play(model, 8, 2), &future);
            model.restart(Seed(seed).rng());
            prop_assert_eq!(&play(model, turns, 1), &past);
        }
    }
}
