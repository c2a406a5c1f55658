//! Every kind of the built-in games, for any file to use by its name.

use std::{collections::BTreeMap, path::Path, sync::LazyLock};

use super::{built_in, file, node::Node};
use crate::{Catalogue, FileError, Kind};

/// A kind as its own game's file has it.
pub(super) struct Page {
    pub table: Node,
    /// That file's `[counters]`, which the kind's abilities may name.
    pub counters: Option<Node>,
}

/// It is read only when a file names a kind that it does not define.
static PAGES: LazyLock<BTreeMap<String, Page>> = LazyLock::new(|| {
    let mut pages = BTreeMap::new();
    for game in built_in::all() {
        let root = file::tree(game.source).expect("a built-in game is valid TOML").without_lines();
        for table in root.get("kinds").map_or(&[][..], Node::children) {
            let page = || Page { table: table.clone(), counters: root.get("counters").cloned() };
            pages.entry(table.key.to_string()).or_insert_with(page);
        }
    }
    pages
});

/// All but the five classic kinds, which every game has.
pub fn names() -> impl Iterator<Item = &'static String> {
    PAGES.keys()
}

/// The classic kinds and the others, in the order of their names.
pub fn all_kinds(catalogue: &Catalogue) -> Result<Vec<Kind>, FileError> {
    let no_moles = names().map(|name| format!("{name:?} = 0\n"));
    let source = format!("[moles]\nsimple = 2\n{}", String::from_iter(no_moles));
    let game = file::parse_text(Path::new("bestiary"), &source, catalogue)?;
    Ok(game.kinds.into_values().map(|entry| entry.kind).collect())
}

/// Whether the counter of that name, which one of its kinds may bring, has `keep = true`.
pub(super) fn keeps(counter: &str) -> bool {
    let mut keeps =
        PAGES.values().filter_map(|page| page.counters.as_ref()?.get(counter)?.get("keep"));
    keeps.any(|keep| keep.truth().is_ok_and(|is_kept| is_kept))
}

pub(super) fn page(name: &str) -> Option<&'static Page> {
    PAGES.get(name)
}
