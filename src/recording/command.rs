//! The command that goes on with a recording.

use std::{
    env,
    path::{self, Path},
};

use os_display::Quotable;

/// The whole command, quoted for the shell, with the program as it was started.
///
/// The command always names the file, since another game may be the latest by the time it is pasted.
pub fn resume_command(file: &Path) -> String {
    let program = env::args_os().next().unwrap_or_default();
    // An absolute path works from any folder, and can't be taken for an option.
    let file = path::absolute(file).unwrap_or_else(|_| file.into());
    format!("{} resume {}", program.maybe_quote(), file.maybe_quote())
}
