//! The files of the built-in puzzles. The coach's own tests solve them.

use crate::home::{Home, assert_has};

#[test]
fn every_behaviour_that_needs_no_chance_is_used() {
    let (home, mut used) = (Home::new(), String::new());
    for number in 1..=27 {
        let source = home.ok(&format!("export puzzle-{number}"), "");
        used.extend(source.lines().filter(|line| line.starts_with("behaviours = ")));
    }
    assert_has(&used, &["rich", "scaredy", "explosive", "guardian", "armoured"]);
}
