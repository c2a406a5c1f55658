//! Telling whether a system keeps state of its own, which no snapshot of a `World` can hold.
//!
//! bevy does not say whether a system has a `Local`, so this reads the names of its parameters. It
//! knows a few that are safe. Any other counts as state, which only makes a what-if slower.

#[cfg(test)]
mod tests;

use std::any::type_name;

/// Parameters that keep nothing between runs.
const PLAIN: [&str; 7] = [
    "bevy_ecs::change_detection::params::Res",
    "bevy_ecs::change_detection::params::ResMut",
    "bevy_ecs::system::commands::Commands",
    "bevy_ecs::system::query::Query",
    "bevy_ecs::system::query::Single",
    "bevy_ecs::world::World",
    "whacamole::model::observe::journal::Log",
];
/// What only holds other parameters, and bevy's markers for functions and tuples of them.
const WRAPPERS: [&str; 5] = [
    "fn",
    "core::option::Option",
    "bevy_ecs::system::system_param::ParamSet",
    "bevy_ecs::system::function_system::IsFunctionSystem",
    "bevy_ecs::schedule::config::ScheduleConfigTupleMarker",
];
/// Parts of a query that compare with the system's last run.
const CHANGE_DETECTION: [&str; 4] = ["::Added<", "::Changed<", "::Ref<", "::Spawn"];

/// Whether `S` is functions that capture nothing, and `Marker` shows only plain parameters.
pub(crate) fn is_stateless<S, Marker>() -> bool {
    let signature = type_name::<Marker>();
    size_of::<S>() == 0
        && !CHANGE_DETECTION.iter().any(|part| signature.contains(part))
        && has_plain_parameters(&signature.replace("->", ""))
}

fn has_plain_parameters(signature: &str) -> bool {
    let is_in_path = |c: char| c.is_alphanumeric() || "_:'".contains(c);
    // How deep this is in the generic arguments of a plain parameter, which may be anything.
    let mut depth = 0_usize;
    signature.split_inclusive(|c| !is_in_path(c)).all(|piece| {
        let path = piece.trim_end_matches(|c| !is_in_path(c));
        let is_plain = depth > 0 || PLAIN.contains(&path);
        depth += usize::from(is_plain && piece.ends_with('<'));
        depth = depth.saturating_sub(piece.ends_with('>').into());
        is_plain || WRAPPERS.contains(&path) || matches!(path, "" | "'_")
    })
}
