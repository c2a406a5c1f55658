//! How a command fails, and what the process makes of it.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use crate::{ModelError, files::file::FileError, session::PlayError};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The arguments are at fault.
    #[error("{0}")]
    Usage(String),
    #[error("{0}")]
    Other(String),
    /// clap has the answer: help, the version, or what is wrong with the arguments.
    #[error("{0}")]
    Clap(clap::Error),
    /// Whoever was reading the output has had enough.
    #[error("the output was closed")]
    ClosedPipe,
}

pub fn report(result: Result<(), Failure>) -> ExitCode {
    let (message, status) = match result.and_then(|()| Ok(io::stdout().flush()?)) {
        Ok(()) | Err(Failure::ClosedPipe) => return ExitCode::SUCCESS,
        Err(Failure::Clap(error)) if error.use_stderr() => {
            let _ = error.print();
            return ExitCode::from(2);
        }
        Err(Failure::Clap(help)) => return report(help.print().map_err(Failure::from)),
        Err(Failure::Usage(message)) => (message, 2),
        Err(Failure::Other(message)) => (message, 1),
    };
    note(format!("error: {message}"));
    ExitCode::from(status)
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that has closed.
pub fn note(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Other(format!("input or output failed: {error}. Check where they lead")),
        }
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Other(error.to_string())
    }
}

impl From<ModelError> for Failure {
    fn from(error: ModelError) -> Self {
        Self::Other(error.to_string())
    }
}

impl From<PlayError> for Failure {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Io(error) => error.into(),
            other => Self::Other(other.to_string()),
        }
    }
}
