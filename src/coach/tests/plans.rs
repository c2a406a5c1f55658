//! The review of games that a good simple plan has played, held against long rollouts. It takes
//! minutes: `cargo test --release --lib -- --ignored --nocapture sound`

#[path = "../../../tests/support/simple_plan.rs"]
mod simple_plan;

use super::*;
use crate::{
    coach::{Bot, Greedy, estimate::Estimate},
    files::file,
    *,
};
use simple_plan::SimplePlan;

const GENERATED_GAMES: u64 = 6;
const PLAYS: u64 = 4;
const ROLLOUTS: u64 = 1_000;

/// What the second of `swings` gains over the first after `moves`, if `bot` plays on.
fn gain(game: &Game, seed: u64, moves: &[Move], swings: [Move; 2], bot: &Strong) -> Estimate {
    let mut model = game.start(Seed(seed).rng()).unwrap();
    moves.iter().for_each(|&swing| turn::repeat(&mut model, swing).unwrap());
    model.start_turn().unwrap();
    let position = model.save();
    Estimate::of((0..ROLLOUTS).map(|deal| {
        let [played, better] = swings.map(|swing| {
            model.restore(&position);
            model.redeal(Seed(99).stream(deal)).unwrap();
            turn::close(&mut model, swing, turn::unwatched).unwrap();
            while !model.is_game_over() {
                let choose = |model: &_| bot.choose(&Position::new(model, &[]), &mut Seed(0).rng());
                turn::play(&mut model, choose, turn::unwatched).unwrap();
            }
            model.total_points()
        });
        (better - played) as f64
    }))
}

#[test]
#[ignore = "it takes minutes"]
fn few_sound_moves_of_a_good_plan_are_called_mistakes() {
    let is_valid =
        |text: &str| file::parse_text("Test".as_ref(), text, &Catalogue::default()).is_ok();
    let generated = (0..GENERATED_GAMES).map(|seed| generated::game(seed, is_valid));
    let (mut moves, mut faulted, mut wrongly) = (0, 0, 0);
    for source in generated.chain([ORCHARD.into()]) {
        let game = game(&source);
        let (plan, coach) = (SimplePlan::best(&game), Coach::new(&game));
        let bot = Strong::learn(&game).unwrap();
        for seed in 0..PLAYS {
            let mut table = Table::new(&game, &coach, seed);
            let review = table.play_out(|table| plan.swing(&table.model.board())).review();
            moves += review.turns.len();
            for turn in review.costliest() {
                let before = &table.moves[..turn.turn as usize - 1];
                let gain = gain(&game, seed, before, [turn.played, turn.best], &bot);
                faulted += 1;
                wrongly += usize::from(!gain.is_surely_positive());
            }
        }
    }
    println!(
        "Of {moves} moves, {faulted} were faulted, and rollouts find {wrongly} of those sound."
    );
    assert!(faulted > 0 && 10 * wrongly < moves - faulted + wrongly);
}
