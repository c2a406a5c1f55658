//! The `whacamole` command.

fn main() -> std::process::ExitCode {
    whacamole::run(whacamole::Catalogue::default())
}
