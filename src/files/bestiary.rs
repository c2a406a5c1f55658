//! The kinds that any game file can use by naming them. Their tables are in `bestiary.toml`.

use std::{collections::BTreeMap, path::Path, sync::LazyLock};

use super::{file, node::Node};
use crate::{Catalogue, FileError, Kind};

const SOURCE: &str = include_str!("bestiary.toml");

/// Each kind's table by the kind's name. The tables have no line numbers, so that an error always
/// points into the user's own file.
static TABLES: LazyLock<BTreeMap<String, Node>> = LazyLock::new(|| {
    let root = file::tree(SOURCE).expect("the bestiary is valid TOML").without_lines();
    let tables = root.get("kinds").map_or(&[][..], Node::children);
    tables.iter().map(|table| (table.key.to_string(), table.clone())).collect()
});

/// The names of the bestiary's kinds. The five classic kinds are not among them, since every game
/// has those already.
pub fn names() -> impl Iterator<Item = &'static String> {
    TABLES.keys()
}

/// The classic kinds and the bestiary's, in the order of their names.
pub fn all_kinds(catalogue: &Catalogue) -> Result<Vec<Kind>, FileError> {
    let no_moles = names().map(|name| format!("{name:?} = 0\n"));
    let source = format!("[moles]\nsimple = 2\n{}", String::from_iter(no_moles));
    let game = file::parse_text(Path::new("bestiary"), &source, catalogue)?;
    Ok(game.kinds.into_values().map(|entry| entry.kind).collect())
}

/// The parsed table of the kind called `name`.
pub(super) fn table(name: &str) -> Option<&'static Node> {
    TABLES.get(name)
}

/// The table of the kind called `name`, as it is written in the bestiary's file.
pub(super) fn table_text(name: &str) -> Option<&'static str> {
    let heading = format!("[kinds.{name}]");
    SOURCE.split("\n\n").find(|paragraph| paragraph.starts_with(&heading)).map(str::trim_end)
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;
    use crate::files::{built_in, for_test, whole_for_test};

    #[test]
    fn every_released_kind_keeps_its_rules_and_its_looks() {
        let recording = include_str!("../../tests/fixtures/format-1/bestiary.jsonl");
        let header: Value = serde_json::from_str(recording.lines().next().unwrap()).unwrap();
        let released = header["game"]["kinds"].as_object().unwrap();
        let moles = String::from_iter(released.keys().map(|name| format!("moles.{name} = 1\n")));
        let mut today = for_test(&moles).to_json();
        assert_eq!(released.keys().filter(|name| table(name).is_some()).count(), 50);
        for (name, released) in released {
            // The wording of a description is free to change.
            today["kinds"][name].as_object_mut().unwrap().remove("description");
            assert_eq!(&today["kinds"][name], released, "{name}");
        }
    }

    #[test]
    fn no_built_in_game_or_puzzle_has_a_table_for_a_kind_of_the_bestiary() {
        for game in built_in::games().chain(built_in::puzzles()) {
            let kinds = for_test(&game.id).kinds;
            let copy = kinds.iter().find(|(name, entry)| entry.is_own && table(name).is_some());
            assert_eq!(copy.map(|(name, _)| name), None, "{}", game.id);
        }
    }

    #[test]
    fn an_exported_game_is_the_same_game_with_a_table_for_every_kind() {
        for game in built_in::all() {
            let exported = whole_for_test(&game.with_kinds_spelt_out().unwrap());
            assert_eq!(exported.to_json(), whole_for_test(&game.id).to_json(), "{}", game.id);
            for (name, entry) in &exported.definition().unwrap().kinds {
                assert!(entry.is_own || table(name).is_none(), "{name} in {}", game.id);
            }
        }
    }
}
