//! The game files that the manual shows. Its Rust runs as doc tests.

use crate::home::*;

#[test]
fn every_game_file_in_the_manual_is_valid() {
    let home = Home::new();
    let pages = [
        include_str!("../../README.md"),
        include_str!("../../docs/mole-kinds.md"),
        include_str!("../../docs/game-files.md"),
        include_str!("../../docs/runs.md"),
    ]
    .concat();
    let blocks = pages.split("```toml").skip(1).filter_map(|rest| rest.split("```").next());
    let games: Vec<_> = blocks.filter(|block| !block.contains("[dependencies]")).collect();
    assert!(games.len() >= 3);
    for game in games {
        home.write("my.toml", game);
        assert_eq!(home.json("play my.toml", "")[0]["type"], "start");
    }
}
