//! The built-in puzzles. Each is searched once, and all is asked of that one search.

use std::{collections::HashSet, fs};

use super::*;
use crate::{
    coach::{Greedy, IdleAbilities},
    files::built_in,
};

fn stated_solutions(id: &str) -> u64 {
    let number = id.strip_prefix("puzzle-").unwrap();
    let path = format!("{}/src/files/puzzles/{number}.toml", env!("CARGO_MANIFEST_DIR"));
    let source = fs::read_to_string(path).unwrap();
    source.lines().next().unwrap().strip_prefix("# Solutions: ").unwrap().parse().unwrap()
}

#[test]
fn each_has_its_stated_solutions_and_the_hints_win_it() {
    let (mut hard, mut rules) = (0, HashSet::new());
    // The lesson on Lucky has chance in it, so its lines can't be counted.
    for built_in::BuiltIn { id, .. } in built_in::puzzles().filter(|it| it.id != "puzzle-25") {
        let game = game(&id);
        let coach = Coach::new(&game);
        let solutions = coach.par().unwrap().solutions.expect(&id);
        assert!(solutions.count.won > 0 && solutions.count.won == stated_solutions(&id), "{id}");
        let is_won = |table: &Table| game.result(&table.model.board()).won == Some(true);

        assert_eq!(
            HashSet::<_>::from_iter(&solutions.listed).len() as u64,
            solutions.count.won.min(10)
        );
        for line in &solutions.listed {
            let mut table = Table::new(&game, &coach, 5);
            assert!(is_won(table.play_out(|table| line[table.moves.len()])), "{id}: {line:?}");
            assert_eq!(table.moves, *line);
        }
        let proven_move =
            |table: &Table| Some(table.hint()).filter(|hint| !hint.is_guess).unwrap().swing;
        assert!(is_won(Table::new(&game, &coach, 6).play_out(proven_move)), "{id}");

        // At most one line of play in 50 wins, and greed loses.
        let is_rare = solutions.count.won * 50 <= solutions.count.all;
        hard += usize::from(is_rare && simulate(&game, &Greedy, 1).wins == 0);
        let definition = game.definition().unwrap();
        assert!(rules.insert(definition.rules_key()), "{id} repeats an earlier puzzle");
        assert_eq!(definition.idle_kinds().count() + definition.immune_kinds().count(), 0, "{id}");
        let idle = IdleAbilities::of(&game).unwrap().abilities;
        assert!(idle.is_empty(), "{id}: {idle:?}");
    }
    assert!(hard >= 12, "only {hard} are hard");
}
