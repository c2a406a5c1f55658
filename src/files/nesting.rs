//! Finding TOML that nests so deeply that its tree would overflow a small stack.
//!
//! The `toml` crate limits the depth of brackets and the dots in a key separately. But each bracket
//! can hold a dotted key, so the whole depth can be their product. Even dropping such a tree
//! recurses, so it must never be built.

use toml_parser::{
    Source,
    parser::{Event, EventKind, RecursionGuard, parse_document},
};

/// More than a game can have, even with a list in as many brackets as toml allows.
const MOST_LEVELS: usize = 128;

/// The offset at which `source` first nests too deeply.
pub fn too_deep(source: &str) -> Option<usize> {
    // Each level takes a dot or a bracket, so a file with few of them need not be parsed twice.
    source.matches(['.', '[', '{']).nth(MOST_LEVELS)?;

    let (mut depth, mut outer_depths, mut offset) = (0, Vec::new(), None);
    let mut follow = |event: Event| {
        match event.kind() {
            EventKind::KeySep => depth += 1,
            EventKind::ArrayOpen | EventKind::InlineTableOpen => {
                outer_depths.push(depth);
                depth += 1;
            }
            EventKind::ArrayClose | EventKind::InlineTableClose => {
                depth = outer_depths.pop().unwrap_or(depth);
            }
            EventKind::ValueSep => depth = outer_depths.last().map_or(depth, |outer| outer + 1),
            EventKind::Newline if outer_depths.is_empty() => depth = 0,
            _ => {}
        }
        if depth > MOST_LEVELS {
            offset.get_or_insert(event.span().start());
        }
    };
    let tokens = Source::new(source).lex().into_vec();
    parse_document(&tokens, &mut RecursionGuard::new(&mut follow, MOST_LEVELS as u32), &mut ());
    offset
}
