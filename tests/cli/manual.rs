//! The game files that the manual shows. Its Rust runs as doc tests.

use crate::home::*;

#[test]
fn every_game_file_in_the_manual_is_valid() {
    let home = Home::with_program(example("healer"));
    let pages =
        [include_str!("../../README.md"), include_str!("../../docs/mole-kinds.md")].concat();
    let blocks = pages.split("```toml").skip(1).filter_map(|rest| rest.split("```").next());
    let games: Vec<_> = blocks.filter(|block| !block.contains("[dependencies]")).collect();
    assert!(games.len() >= 2);
    for game in games {
        home.write("my.toml", game);
        assert_has(&home.ok("check my.toml --turns 1", ""), &["holes in a ring"]);
    }
}
