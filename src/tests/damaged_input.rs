//! Seeded property tests: every reader is given damaged bytes, and has to answer without a panic
//! and without an escape code.

use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
};

use super::seeded;
use crate::{
    files::{self, Catalogue, file},
    game::{GameOrRun, Seed, turn},
    lines::{LinePlayer, Plain},
    recording::{Origin, Recording},
    session::{Destination, Session, Store},
    text,
};

const GAME: &[u8] = include_bytes!("../../tests/fixtures/format-1/every-key.toml");
const RECORDING: &[u8] = include_bytes!("../../tests/fixtures/format-1/phase2.jsonl");

/// `original`, with a few stretches replaced by noise or by what tends to upset a parser.
fn damaged(original: &'static [u8]) -> impl Strategy<Value = Vec<u8>> {
    let tokens = [
        "",
        "0",
        "-1",
        "1e999",
        "99999999999999999999",
        "\"",
        "[",
        "{",
        "}",
        "=",
        "\n",
        "\r",
        "\0",
        "\x1b[2J",
        "\\u001b",
        "\u{9b}",
        "\u{feff}",
        "\u{202e}",
        "é",
        "null",
    ];
    let token = select(tokens.to_vec()).prop_map(|token| token.as_bytes().to_vec());
    let patch = prop_oneof![3 => token, 1 => vec(any::<u8>(), 1..4)];
    vec((any::<Index>(), prop_oneof![9 => 0..3_usize, 1 => 0..2_000_usize], patch), 1..4).prop_map(
        |edits| {
            let mut bytes = original.to_vec();
            for (place, length, patch) in edits {
                let start = place.index(bytes.len() + 1);
                bytes.splice(start..bytes.len().min(start + length), patch);
            }
            bytes
        },
    )
}

#[track_caller]
fn assert_printable(output: &str) {
    assert!(!output.contains(|c| c != '\n' && text::is_unprintable(c)), "{output:?}");
}

proptest! {
    #![proptest_config(seeded::cases(1_500))]

    #[test]
    fn a_game_file_is_refused_by_name_or_can_be_played_and_stored(bytes in damaged(GAME)) {
        let catalogue = Catalogue::default();
        match file::parse("my.toml".as_ref(), &bytes, &catalogue) {
            Ok(definition) => {
                turn::repeat(&mut definition.start(Seed(1).rng()).unwrap(), Some(0)).unwrap();
                let stored = GameOrRun::from_json(&definition.to_json(), &catalogue).unwrap();
                assert_eq!(stored.to_json(), Some(definition.to_json()));
            }
            Err(error) => {
                assert!(error.to_string().starts_with("my.toml:"));
                assert_printable(&error.to_string());
            }
        }
    }

    #[test]
    fn a_recording_is_refused_by_name_or_has_a_legal_game(bytes in damaged(RECORDING)) {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        match Recording::open(file.path(), &Catalogue::default()) {
            Ok(recording) => {
                let mut model = recording.game.game().unwrap().start(recording.origin.seed.rng()).unwrap();
                recording.moves.iter().for_each(|&swing| turn::repeat(&mut model, swing).unwrap());
                assert_eq!(model.total_points(), recording.result.points);
            }
            Err(error) => {
                assert!(error.to_string().starts_with(&text::path(file.path())));
                assert_printable(&error.to_string());
            }
        }
    }

    #[test]
    fn any_input_is_answered_and_the_game_ends_in_order(bytes in damaged(b"0\nw\n?\n3\nh\n12\nwait\np 2\nu\n1\n")) {
        let definition = files::for_test("moles = { lucky = 3, bomb = 1 }\nend.turns = 9");
        let session = Session::new(&definition.into(), Origin::new(Some(Seed(1))), Destination::Nowhere);
        let mut lines = LinePlayer { view: Box::<Plain>::default(), out: Vec::new() };
        lines.play(&mut session.unwrap(), &bytes[..], &Store::default()).unwrap();

        let output = String::from_utf8(lines.out).unwrap();
        assert!(output.ends_with("Seed 1.\n"));
        assert_printable(&output);
    }
}
