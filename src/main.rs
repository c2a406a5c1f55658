//! The `whacamole` command.

fn main() -> std::process::ExitCode {
    let catalogue = whacamole::Catalogue::default();
    whacamole::run_as(env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION"), catalogue)
}
