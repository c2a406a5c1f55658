//! Generated games that are small enough for the coach to prove things about.

use super::generated;
use crate::{Catalogue, ChaCha8Rng, RngExt, files::file};

/// The ways in which a game's moles are laid out. Most leave the pop-ups no room for chance.
const RINGS: [&str; 4] = [
    "seats = ['ant', '<simple|rich|ant>', 'bee', '<bomb|bee>']\npop_ups = { least = 4, most = 4 }",
    "seats = ['ant', 'bee', '<simple|keg>']\npop_ups = { least = <1|3|3>, most = 3 }",
    "start = ['ant', '<simple|bee>', '-', 'bee', '<-|ant>']
     moles = { ant = 2, bee = 2, simple = 1 }\npop_ups.most = 0",
    "start = ['ant', '<simple|rich|ant>', 'bee', '<bomb|bee>']\npop_ups = { <most = 0|most = 0|least = 4, most = 4> }",
];

/// A game of three turns or a short race, from the whole vocabulary. Many such games have no chance.
pub fn with_little_chance(seed: u64) -> String {
    first_valid(seed, |rng| {
        let ring = generated::pick(&RINGS, rng);
        let end = "<turns = 3|turns = 3|turns = 3, goal = 3|turns = 3, knockouts = 2|goal = 3>";
        let kinds = generated::kinds(&["ant", "bee"], rng);
        let perk = if rng.random_bool(0.5) { generated::perk(rng) } else { String::new() };
        format!("{ring}\nend = {{ {end} }}\n{kinds}{perk}")
    })
}

/// A game that the solver can handle, which mostly has one more thing that the solver has to
/// notice: a perk, a kind from the whole vocabulary, or a key that changes the ring.
pub fn nearly_classic(seed: u64) -> String {
    first_valid(seed, |rng| {
        let classic = |name| {
            format!(
                "[kinds.{name}]\npoints = <-2..5>\nhit_points = <1..3>\nactive_turns = <1..3>
                 behaviours = [<|'scaredy', ><|{{ lucky.chance = 0.4 }}, ><|{{ rich.step = 2 }}|{{ rich.step = -1 }}>]\n"
            )
        };
        let mut ring = "moles = { ant = <1..2>, bee = 1, simple = <1..2> }";
        let (mut bee, mut perk) = (classic("bee"), String::new());
        match seed % 5 {
            0 => perk = generated::perk(rng),
            1 => bee = generated::kinds(&["bee"], rng),
            2 => ring = generated::pick(&RINGS, rng),
            _ => {}
        }
        let keys = "end.turns = <2..5>\nhammer_damage = <1..2>\n<|counters.unused = {}>";
        format!("{ring}\n{keys}\n{}{bee}{perk}", classic("ant"))
    })
}

/// The first text of `draft` that is a playable game, with the counters that it names.
fn first_valid(seed: u64, draft: impl Fn(&mut ChaCha8Rng) -> String) -> String {
    let is_playable = |text: &str| {
        let game = file::parse_text("Test".as_ref(), text, &Catalogue::default());
        game.and_then(|game| file::check_playable(&game, "Test".as_ref())).is_ok()
    };
    let with_counters = |rng: &mut ChaCha8Rng| {
        let text = draft(rng);
        generated::counters_in(&text) + &text
    };
    generated::first_valid(seed, with_counters, is_playable)
}
