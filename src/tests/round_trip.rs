//! A recorded game reads back however awkward its names and numbers are, and whatever its file is
//! called.

use proptest::{collection::vec, option, prelude::*, sample::select};
use serde_json::json;

use super::seeded;
use crate::{
    files::{Catalogue, file},
    game::{Seed, turn},
    recording::{Origin, Recorder, Recording},
};

/// Text whose width, case or quoting is easy to get wrong.
fn awkward_text(most_parts: usize) -> impl Strategy<Value = String> {
    let parts = ["a", "B", "7", " ", ".", "\"", "\\", "#", "İ", "Σ", "モ", "❤\u{fe0f}", "لا"];
    let without_width = ["\u{301}", "\u{345}", "\u{3164}", "\u{200d}"];
    let part = prop_oneof![select(parts.to_vec()), select(without_width.to_vec())];
    vec(part, 1..=most_parts).prop_map(|parts| parts.concat())
}

fn file_stem() -> impl Strategy<Value = String> {
    prop_oneof![
        awkward_text(2),
        awkward_text(70),
        vec(any::<char>(), 0..50).prop_map(String::from_iter)
    ]
}

prop_compose! {
    fn game_file()(
        [name, face] in [option::weighted(0.2, awkward_text(3)), option::of(awkward_text(2))],
        kind in awkward_text(3),
        end in select(vec!["turns = 5", "goal = 3", "three_n_plus_one = true"]),
        chance in prop_oneof![0.0..=1.0, Just(5e-324), Just(-0.0)],
        [points, step] in [-1_000_000..=1_000_000, -9..=9],
        bombs in 0..3,
    ) -> String {
        // A JSON string is a TOML string too.
        let line = |key, text: Option<String>| {
            text.map(|text| format!("{key} = {}", json!(format!("x{text}")))).unwrap_or_default()
        };
        let (name, face, kind) = (line("name", name), line("face", face), json!(format!("{kind}k")));
        format!(
            "{name}\nend.{end}\nmoles = {{ {kind} = 3, bomb = {bombs} }}\n[kinds.{kind}]\n{face}\n\
             points = {points}\nbehaviours = {{ lucky.chance = {chance:?}, rich.step = {step} }}"
        )
    }
}

proptest! {
    #![proptest_config(seeded::cases(400))]

    #[test]
    fn a_recorded_game_reads_back(
        stem in file_stem(),
        source in game_file(),
        seed in any::<u64>().prop_map(Seed),
        mut moves in vec(option::of(0..3_usize), 0..8),
    ) {
        let (catalogue, folder) = (Catalogue::default(), tempfile::tempdir().unwrap());
        let game = file::parse(format!("{stem}.toml").as_ref(), source.as_bytes(), &catalogue);
        let (game, path) = (game.unwrap(), folder.path().join("game.jsonl"));
        let mut recorder = Recorder::at(&path, &game.clone().into(), Origin::new(Some(seed))).unwrap();
        let mut model = game.start(seed.rng()).unwrap();
        moves.retain(|&swing| {
            turn::repeat(&mut model, swing).map(|()| recorder.note_turn(swing, &model)).is_ok()
        });
        recorder.save();

        let read = Recording::open(&path, &catalogue).unwrap();
        prop_assert_eq!(read.definition().to_json(), game.to_json());
        prop_assert_eq!((read.origin.seed, read.moves, read.result.points), (seed, moves, model.total_points()));
    }
}
