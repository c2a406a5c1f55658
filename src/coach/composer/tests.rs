//! Every claim about a random puzzle, checked by playing each line from the start on a new model.

use std::collections::BTreeSet;

use super::*;
use crate::{
    Game, Kind,
    coach::{Greedy, Simulation, search::Search},
    files::{bestiary, for_test},
    game::{Move, turn},
};

fn compose(level: u8, seed: u64) -> RandomPuzzle {
    let level = level.try_into().unwrap();
    RandomPuzzle::compose(level, Seed(seed), &Catalogue::default(), &|| true).unwrap()
}

/// Every line that wins with the luck of `seed`.
fn solutions(definition: &Definition, seed: u64) -> BTreeSet<Vec<Move>> {
    let mut model = definition.start(Seed(seed).rng()).unwrap();
    let (game, mut won) = (Game::from(definition.clone()), BTreeSet::new());
    let mut open: Vec<Vec<Move>> = vec![Vec::new()];
    while let Some(line) = open.pop() {
        model.restart(Seed(seed).rng());
        line.iter().for_each(|&swing| turn::repeat(&mut model, swing).unwrap());
        if !model.is_game_over() {
            model.start_turn().unwrap();
            open.extend(model.board().moves().map(|swing| [&line[..], &[swing]].concat()));
        } else if game.result(&model.board()).won == Some(true) {
            won.insert(line);
        }
    }
    won
}

/// Whether a player who always takes a mole of the highest worth wins by some choice among equals.
fn greed_can_win(definition: &Definition) -> bool {
    solutions(definition, 1).iter().any(|line| {
        let mut model = definition.start(Seed(1).rng()).unwrap();
        line.iter().all(|&swing| {
            model.start_turn().unwrap();
            let board = model.board();
            turn::close(&mut model, swing, turn::unwatched).unwrap();
            let highest = board.up().map(|(_, mole)| mole.points).filter(|&worth| worth > 0).max();
            swing.map(|hole| board.holes[hole].as_ref().map_or(0, |mole| mole.points)) == highest
        })
    })
}

fn check_claims(level: u8, seed: u64, least_tricks: usize) {
    let RandomPuzzle { source, definition, .. } = compose(level, seed);
    let solution = solutions(&definition, 1);
    let lengths = Vec::from_iter(solution.iter().map(Vec::len));
    assert!(matches!(lengths[..], [turns] if turns > level.into()), "{solution:?}\n{source}");
    assert_eq!(solutions(&for_test(&source), 2), solution, "luck matters in\n{source}");

    let game = Game::from(definition.clone());
    assert_eq!(Simulation::new(&game).games(1).run(&Greedy).unwrap().wins, 0, "{source}");
    assert!(level == 1 || !greed_can_win(&definition), "{source}");
    assert!(game.has_undo(), "{source}");

    let entries = source.lines().enumerate().filter(|(_, line)| line.starts_with("    "));
    assert_eq!(entries.clone().count(), definition.holes());
    for (row, entry) in entries {
        let mut lines = Vec::from_iter(source.lines());
        lines[row] = "'-',";
        assert_ne!(solutions(&for_test(&lines.join("\n")), 1), solution, "{entry} in\n{source}");
    }

    let matters = |kind: &&Kind| {
        let (name, points) = (kind.name(), kind.points());
        let (hit_points, turns) = (kind.hit_points(), kind.active_turns());
        let plain = format!(
            "{source}[kinds.{name}]\npoints = {points}\nhit_points = {hit_points}\n\
             active_turns = {turns}\nbehaviours = []"
        );
        solutions(&for_test(&plain), 1) != solution
    };
    let tricks = definition.roster().map(|(kind, _)| kind).filter(matters).take(least_tricks);
    assert_eq!(tricks.count(), least_tricks, "{source}");
}

#[test]
fn one_line_wins_greed_loses_and_every_mole_matters() {
    for (level, seeds) in [(1, 6), (2, 3)] {
        (0..seeds).for_each(|seed| check_claims(level, seed, 1));
    }
}

#[test]
#[ignore = "it is a long measurement"]
fn the_same_holds_at_the_higher_levels() {
    for (level, seeds) in [(3, 6), (4, 3), (5, 2)] {
        (0..seeds).for_each(|seed| check_claims(level, seed, 2));
    }
}

#[test]
fn from_level_two_on_no_way_of_breaking_a_greedy_tie_wins() {
    let by_a_tie = "start = ['ox', 'ox']\npop_ups.most = 0\nend = { turns = 1, goal = 2 }
        kinds.ox.abilities = [{ when = 'knocked_out', do = 'score', amount = 'hole' }]";
    assert!(greed_can_win(&for_test(by_a_tie)));
    check_claims(3, 900, 2);
}

#[test]
fn the_seed_and_the_level_alone_decide_the_puzzle() {
    let rules = |level, seed| compose(level, seed).definition.rules_key();
    let elsewhere = std::thread::spawn(move || rules(2, 7)).join().unwrap();
    assert_eq!(rules(2, 7), elsewhere);
    assert_ne!(rules(2, 8), elsewhere);
}

#[test]
fn every_kind_is_a_candidate_and_one_that_has_chance_fails_its_trial() {
    let kinds = bestiary::all_kinds(&Catalogue::default()).unwrap();
    assert_eq!(kinds.len(), bestiary::names().count() + 5);
    let is_usable = |kind: &str| {
        let source = format!("start = ['simple', '{kind}']\npop_ups.most = 0\nend.turns = 2");
        let game = for_test(&source).into();
        Search::of(&game, &mut Budget::unlimited()).is_some()
    };
    assert_eq!(["scaredy", "lucky"].map(is_usable), [true, false]);
}

#[test]
fn a_puzzle_that_nobody_wants_is_given_up() {
    let level = 5.try_into().unwrap();
    let given_up = RandomPuzzle::compose(level, Seed(1), &Catalogue::default(), &|| false);
    assert!(matches!(given_up, Err(NoPuzzle::NotFound(..))));
}
