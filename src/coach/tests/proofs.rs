//! What is called proven has to come true.

use approx::assert_abs_diff_eq;

use super::*;
use crate::{
    RngExt,
    coach::{budget::Budget, par::NoPar, search::Search},
};

const OX: &str = "start = ['ox', '-']\npop_ups.most = 0\nend.knockouts = 1
                  kinds.ox = { hit_points = 5, active_turns = 100 }";

#[test]
fn a_win_that_depends_on_which_hidden_mole_is_where_is_a_guess() {
    let game = game(
        "start = ['boss', '-', '-', '-', '-', '-']
         moles = { boss = 1, simple = 4, thief = 1 }
         pop_ups.most = 0
         end = { goal = 1, turns = 1 }
         kinds.boss.abilities = [{ when = 'knocked_out', do = 'pop_up', to = 'next', kind = 'thief' }]
         kinds.thief.abilities = [{ when = 'pops_up', do = 'score', amount = -9 }]",
    );
    let coach = Coach::with_effort(&game, 0.1);
    let par = coach.par().unwrap();
    assert!(!par.is_exact && par.solutions.is_none());
    assert_abs_diff_eq!(par.figure.unwrap(), 0.8, epsilon = 0.04);
    assert!((0..12).all(|seed| Table::new(&game, &coach, seed).hint().is_guess));
}

#[test]
fn a_long_race_is_proven_to_its_end_and_has_no_luck() {
    let mut table = Table::of(OX, 0.05);
    let hint = table.wait(61).hint().to_string();
    assert_eq!(
        hint,
        "whack 0: nothing now, and it leads to a win on turn 66, where waiting takes until turn 67"
    );
    let review = table.play_out(|_| Some(0)).review();
    assert_eq!((review.par, review.mistakes, review.result), (Some(5.0), 61.0, 66.0));
    assert!(review.exact && review.luck == Some(0.0));
}

#[test]
fn a_race_that_can_no_longer_be_won_is_said_to_be_so() {
    let mut table = Table::of(OX, 0.05);
    assert_eq!(table.wait(95).hint().swing, Some(0));
    assert_eq!(table.wait(1).hint().to_string(), "this can no longer be won");
    let turns = table.wait(30).review().turns;
    let stranding = Vec::from_iter(turns.iter().filter(|turn| turn.strands).map(|turn| turn.turn));
    assert!(stranding == [96] && turns[95..].iter().all(|turn| turn.cost == 0.0));

    // Chance keeps the whole of this game from being searched, but not what is left of it.
    let mut table = Table::of("start = ['lucky', '-']\npop_ups.most = 0\nend.knockouts = 1", 0.02);
    assert_eq!(table.coach.par().unwrap().figure, Err(NoPar::NotAlwaysReached));
    assert_eq!(table.wait(2).hint().to_string(), "this can no longer be won");
}

#[test]
fn a_search_that_is_cut_off_proves_only_what_it_reached() {
    let search = |source: &str, share| Search::of(&game(source), &mut Budget::new(share, &|| true));
    assert!(search("puzzle-24", 0.001).is_none());
    // The score falls for ever, so the positions never come round again.
    let tax =
        "\n[[perks]]\nname = 'tax'\nabilities = [{ when = 'wait', do = 'score', amount = -1 }]";
    let part = search(&format!("{OX}{tax}"), 0.001).unwrap();
    assert!(!part.is_whole() && part.par() == Some(-5.0));
    assert!(part.rate(&[None; 99]).is_none());
}

#[test]
fn a_game_without_chance_has_no_luck_even_where_it_is_too_large_to_search() {
    let mut table = Table::of("puzzle-24", 0.003);
    assert!(!table.coach.par().unwrap().is_exact);
    assert_eq!(table.play_out(|table| table.position().obvious_move()).review().luck, Some(0.0));

    let moles = "start = ['a', 'b', 'a', 'b', 'a', 'b', 'a', 'b', 'a', 'b', 'a', 'b']
        pop_ups.most = 0\nend.turns = 10\nkinds.a.active_turns = 99\nkinds.b = { points = 2, active_turns = 99 }";
    let review =
        Table::of(moles, 0.01).wait(2).play_out(|table| table.position().obvious_move()).review();
    assert!(!review.exact);
    assert_eq!((review.result, review.par, review.mistakes), (14.0, Some(16.0), 2.0));
}

#[test]
fn par_is_of_whole_games_or_is_not_given() {
    let par = |source: &str| Coach::with_effort(&game(source), 0.2).par().unwrap().figure;
    assert_eq!(par("moles = { simple = 4, rich = 2 }\nend.turns = 1000000"), Err(NoPar::TooLong));
    let shy = |chance| {
        let duck = format!("{{ when = 'attacked', do = 'hide', chance = {chance} }}");
        par(&format!("moles.shy = 3\nend.goal = 5\nkinds.shy.abilities = [{duck}]"))
    };
    assert!(shy(1.0) == Err(NoPar::NeverReached) && shy(0.5).is_ok());
    assert_eq!(par(&OX.replace("knockouts = 1", "knockouts = 2")), Err(NoPar::Unwinnable));
}

/// The number that comes just before `words`.
fn figure_before(text: &str, words: &str) -> Option<f64> {
    text.split_once(words)?.0.rsplit(' ').next()?.parse().ok()
}

#[test]
fn in_random_games_proofs_and_the_claims_of_hints_come_true() {
    let (mut proofs, mut leads, mut points_now) = (0, 0, 0);
    for number in 0..120 {
        let (game, mut rng) = (game(&small_games::with_little_chance(number)), Seed(number).rng());
        // A race that can't be won never ends, and a game with chance needs the slow learner.
        if game.turn_limit().is_none()
            || Search::of(&game, &mut Budget::new(0.005, &|| true)).is_none()
        {
            continue;
        }
        let coach = Coach::with_effort(&game, 0.01);
        // Any seed has to bear a proof out, so the moves are made under several.
        let after = |moves: &[Move], seed| {
            let mut table = Table::new(&game, &coach, seed);
            moves.iter().for_each(|&swing| _ = table.play(swing));
            table
        };
        let by_hints = |mut table: Table| {
            game.result(&table.play_out(|table| table.hint().swing).model.board())
        };
        let (par, mut table) = (coach.par().unwrap(), after(&[], number));
        if par.is_exact {
            for end in [1, 2].map(|seed| by_hints(after(&[], seed))) {
                assert_eq!(
                    Ok(end.won.map_or(end.points as f64, f64::from)),
                    par.figure,
                    "{number}"
                );
            }
        }
        while !table.model.is_game_over() {
            let (hint, before) = (table.hint(), table.model.total_points());
            let (text, moves) = (hint.to_string(), table.moves.clone());
            let then = |swing| after(&[&moves[..], &[swing]].concat(), number);
            if let Some(points) = figure_before(&text, " now,").zip(hint.swing) {
                let mut model = after(&moves, number).model;
                model.process_hit(points.1).unwrap();
                assert_eq!((model.total_points() - before) as f64, points.0, "{number}: {text}");
                points_now += 1;
            }
            if !hint.is_guess {
                let end = by_hints(then(hint.swing));
                let claim = format!("a win on turn {}", end.turns);
                assert!(end.won.is_none_or(|won| won == text.contains(&claim)), "{number}: {text}");
                proofs += 1;
                if let Some(lead) = figure_before(&text, " more by the end") {
                    let rival = text.split_once(" at ").map(|(_, rest)| rest[..1].parse().unwrap());
                    assert_eq!(
                        (end.points - by_hints(then(rival)).points) as f64,
                        lead,
                        "{number}: {text}"
                    );
                    leads += 1;
                }
            }
            let moves = table.position().moves();
            table.play(moves[rng.random_range(0..moves.len())]);
        }
        let review = table.review();
        if review.exact {
            assert_eq!(review.par.unwrap() - review.mistakes, review.result, "{number}");
        }
    }
    assert!(proofs > 80 && leads > 20 && points_now > 30, "{proofs} {leads} {points_now}");
}
