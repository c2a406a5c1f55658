//! The long statistical measurements of the coach that need its private parts, and so can't be in
//! the benchmark's own program. They take minutes, so `cargo test` leaves them out:
//!
//! `cargo test --release --lib -- --ignored --nocapture`

#[path = "../../../tests/support/simple_plan.rs"]
mod simple_plan;

use super::{
    reviews::{MOLES, reviews},
    strength::strong,
    *,
};
use crate::{
    coach::{Bot, Greedy, estimate::Estimate},
    files::{built_in, file},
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
#[ignore = "it is a long measurement"]
fn few_sound_moves_of_a_good_plan_are_called_mistakes() {
    let generated = (0..GENERATED_GAMES).map(generated_game);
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

#[test]
#[ignore = "it is a long measurement"]
fn in_each_built_in_game_the_strong_bot_is_near_the_optimum_and_the_medals_fit() {
    built_in::games().for_each(|game| strength::check_built_in(&game.id));
}

#[test]
#[ignore = "it is a long measurement"]
fn the_strong_bot_is_near_the_solver_with_huge_scores_long_fights_and_long_growth() {
    let huge = "moles = { simple = 2, whale = 1, bomb = 1, lucky = 1, rich = 1 }
        kinds.whale = { points = 1000000, hit_points = 3, active_turns = 4 }
        kinds.rich.behaviours = [{ rich = { step = 100000 } }]
        kinds.bomb.points = -1000000";
    let long_fight = "moles = { boss = 1, simple = 4 }\nend.turns = 30
        kinds.boss = { points = 100, hit_points = 12, active_turns = 12 }";
    let long_growth = "moles = { rich = 1, simple = 3 }\nend.turns = 300";
    [huge, long_fight, long_growth].into_iter().for_each(strength::check_near_the_solver);
}

#[test]
#[ignore = "it is a long measurement"]
fn in_hard_games_the_strong_bot_keeps_to_its_budget_and_is_no_worse_than_greed() {
    let gold = "kinds.gold = { points = 10, hit_points = 2, active_turns = 3 }";
    let hard_to_learn = [
        format!("end.turns = 30\nmoles = {{ simple = 54, gold = 6 }}\n{gold}"),
        format!("end.goal = 250\nmoles = {{ simple = 4, gold = 1 }}\n{gold}"),
        "moles = { simple = 400, bomb = 150, lucky = 150, rich = 150, scaredy = 150 }".into(),
    ];
    for source in (0..8).map(generated_game).chain(hard_to_learn) {
        strength::check_against_greed(&source);
    }
}

#[test]
#[ignore = "it is a long measurement"]
fn another_crates_hook_that_does_nothing_costs_the_strong_bot_nothing() {
    use bevy_ecs::prelude::*;

    use crate::ecs::{Behaviour, Hooks, Turn, Verb};

    #[derive(Component, Clone)]
    struct Idle;

    impl Behaviour for Idle {
        const NAME: &str = "idle";

        fn describe(&self) -> String {
            "does nothing".into()
        }

        fn install(hooks: &mut Hooks) {
            let chain = (|| {}, || -> Result { Ok(()) }).chain();
            hooks.after(Verb::Hit, chain.run_if(|turn: Res<Turn>| turn.get() > 1));
        }
    }

    let plain = built_in::find("powder-keg").unwrap().with_kinds_spelt_out().unwrap();
    let idle = plain.replace(r#"["explosive"]"#, r#"["explosive", "idle"]"#);
    assert_ne!(plain, idle);
    let catalogue = Catalogue::default().with(|_| Idle);
    let [plain, idle] = [&plain, &idle].map(|text| {
        let game = file::parse_text("Test".as_ref(), text, &catalogue).unwrap().into();
        strong(&game, 0.3, 800).mean_points()
    });
    assert!(idle > 0.98 * plain, "{idle}, {plain}");
}

#[test]
#[ignore = "it is a long measurement"]
fn estimated_luck_averages_about_nothing_in_every_unit() {
    let ends = ["end.turns = 6\npop_ups.most = 2", "end.goal = 4", "end = { goal = 4, turns = 6 }"];
    ends.into_iter().for_each(reviews::check_luck);
}

#[test]
#[ignore = "it is a long measurement"]
fn the_review_hardly_ever_faults_a_move_that_the_solver_finds_sound() {
    // An ability that does nothing keeps the solver out of a game that plays the same.
    let solved = format!("end.turns = 10\n{MOLES}");
    let learnt = format!(
        "{solved}kinds.bomb.abilities = [{{ when = 'escapes', do = 'score', if = 'turn / 99' }}]"
    );
    let greed = |table: &Table| table.position().obvious_move();
    let [solved, learnt] = [solved, learnt].map(|source| reviews(&source, 0.3, 30, greed));
    assert!(solved[0].exact && !learnt[0].exact);
    let turns = |reviews: Vec<Review>| reviews.into_iter().flat_map(|review| review.turns);
    let verdicts = Vec::from_iter(turns(solved).zip(turns(learnt)));
    let share_faulted = |is_counted: fn(f64) -> bool| {
        let counted = verdicts.iter().filter(|(exact, _)| is_counted(exact.cost));
        Estimate::of(counted.map(|(_, estimated)| f64::from(estimated.is_mistake))).mean
    };
    let (of_sound, of_bad) = (share_faulted(|cost| cost == 0.0), share_faulted(|cost| cost > 0.5));
    assert!(of_sound < 0.03 && of_bad > 0.5, "{of_sound}, {of_bad}");
}
