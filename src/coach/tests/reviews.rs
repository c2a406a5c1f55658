//! Luck, mistakes and accuracy.

use super::*;
use crate::{RngExt, coach::estimate::Estimate, view::verdict};

pub(super) const MOLES: &str = "moles = { simple = 2, lucky = 1, rich = 1, bomb = 1 }\n";

pub(super) fn reviews(
    source: &str,
    effort: f64,
    games: u64,
    mut choose: impl FnMut(&Table) -> Move,
) -> Vec<Review> {
    let game = game(source);
    let coach = Coach::with_effort(&game, effort);
    (0..games).map(|seed| Table::new(&game, &coach, seed).play_out(&mut choose).review()).collect()
}

fn mean(reviews: &[Review], figure: fn(&Review) -> f64) -> Estimate {
    Estimate::of(reviews.iter().map(figure))
}

#[test]
fn luck_averages_about_nothing() {
    check_luck("end.turns = 6");
}

/// Luck is what par and the costs leave over, so its mean is off if either of those is.
pub(super) fn check_luck(end: &str) {
    let mut rng = Seed(0).rng();
    let careless = |table: &Table| table.position().obvious_move().filter(|_| rng.random_bool(0.6));
    let reviews = reviews(&format!("{MOLES}{end}"), 0.03, 120, careless);
    let luck = mean(&reviews, |review| review.luck.unwrap());
    let mistakes = mean(&reviews, |review| review.mistakes).mean;
    let noise = 3.0 * luck.error();
    assert!(luck.mean.abs() < noise && mistakes > 1.5 * noise, "{end}: {luck:?}, {mistakes}");
}

#[test]
fn an_investment_is_no_mistake_and_passing_it_up_is_one() {
    let source =
        format!("start = ['seed', 'simple', '-', '-', '-', '-']\nend.turns = 30\n{ORCHARD}");
    let game = game(
        &source.replace("seed', 'simple'", "sapling', 'simple'").replace("seed = 1", "sapling = 1"),
    );
    let coach = Coach::with_effort(&game, 0.1);
    assert!(!Table::new(&game, &coach, 1).play(Some(0)).review().turns[0].is_mistake);
    let turn = Table::new(&game, &coach, 1).play(Some(1)).wait(1).review().turns.remove(1);
    let why = turn.why.expect("a reason");
    assert!(
        turn.best == Some(0) && why.starts_with("whack 0: -1 now") && why.ends_with("from Tree"),
        "{why}"
    );
}

#[test]
fn a_mistake_in_a_puzzle_comes_with_the_line_that_wins() {
    let mut table = Table::of("puzzle-9", 1.0);
    let review = table.play_out(|_| None).review();
    let [mistake] = review.costliest()[..] else { panic!("a puzzle is lost only once") };
    let mut again = Table::new(&game("puzzle-9"), &table.coach, 1);
    again.wait(mistake.turn as usize - 1);
    mistake.line.iter().for_each(|&swing| _ = again.play(swing));
    assert!(again.model.is_game_over() && again.review().result == 1.0);
}

#[test]
fn accuracy_is_full_for_perfect_play_on_any_seed_and_near_nothing_at_random() {
    let source = format!("end.turns = 12\n{MOLES}");
    let perfect = Strong::perfect(&game(&source)).unwrap();
    let mut rng = Seed(0).rng();
    let best = |table: &Table| {
        crate::coach::Bot::choose(&perfect, &table.position(), &mut Seed(0).rng()).unwrap()
    };
    let flawless = reviews(&source, 0.05, 20, best);
    assert!(flawless.iter().all(|review| review.accuracy == 100));
    assert!(mean(&flawless, |review| review.luck.unwrap()).error() > 0.3);

    let greed = reviews(&source, 0.05, 20, |table| table.position().obvious_move());
    let random = reviews(&source, 0.05, 20, |_| Some(rng.random_range(0..5)));
    let [greed, random] =
        [greed, random].map(|all| mean(&all, |review| review.accuracy.into()).mean);
    assert!((70.0..99.0).contains(&greed) && random < 20.0, "{greed}, {random}");
}

#[test]
fn a_win_that_took_longer_than_it_had_to_is_no_mistake_but_is_less_accurate() {
    let source = "start = ['slow', '-']\npop_ups.most = 0\nend = { goal = 1, turns = 5 }
                  kinds.slow.active_turns = 9";
    assert_eq!(Table::of(source, 0.01).play(Some(0)).review().accuracy, 100);
    let slow = Table::of(source, 0.01).wait(1).play(Some(0)).review();
    assert!(slow.accuracy < 100 && slow.mistakes == 0.0 && slow.turns[0].delay == 1.0);
    assert!(verdict::accuracy(&slow).ends_with(" of 100, with 1 turn wasted"));
    assert_eq!(
        verdict::turn(&slow.turns[0], &slow),
        "Turn 1: waited, a slower win (1 turn wasted)"
    );
}

#[test]
fn a_cost_that_is_too_small_to_show_leaves_the_accuracy_full() {
    // Waiting gives up a chance of one in a thousand at one point.
    let source = "end.turns = 1\nmoles.lucky = 2\nkinds.lucky = { points = 1, behaviours = [{ lucky.chance = 0.999 }] }";
    let review = Table::of(source, 0.01).wait(1).review();
    assert!(review.mistakes > 0.0 && verdict::split(&review).ends_with("0.00 mistakes"));
    assert_eq!(review.accuracy, 100);
}
