//! Reading the arguments, so that wrong usage gets an error that names the mend.

use std::{env, fmt::Display, ops::RangeInclusive, path::PathBuf, str::FromStr};

use clap::{
    Command, Error, FromArgMatches,
    error::{ContextKind, ContextValue, ErrorKind},
};

use super::failure::Failure;
use crate::text;

const TIP: &str = "put a command first, as in 'play phase1 --seed 7'";
/// The program's name in the examples of the help.
const OWN_NAME: &str = "whacamole";

/// The arguments of the process, as `command` reads them.
pub fn parse<A: FromArgMatches>(command: Command) -> Result<A, Failure> {
    let name = program_name();
    let adapt = |command| with_examples_for(&name, with_negatives(command));
    let mut command = adapt(command).mut_subcommands(adapt).bin_name(&name);
    let matches = command.try_get_matches_from_mut(env::args_os());
    matches.and_then(|matches| A::from_arg_matches(&matches)).map_err(|error| {
        let mut error = printable_error(&mut command).unwrap_or(error);
        if lacks_a_command(&command, &error) {
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![TIP.into()]));
        }
        Failure::Clap(error)
    })
}

/// The name that the program was started by. Another crate's program has its own.
pub fn program_name() -> String {
    let program = PathBuf::from(env::args_os().next().unwrap_or_default());
    let file = program.file_name().map_or(OWN_NAME.into(), |file| text::path(file.as_ref()));
    file.strip_suffix(env::consts::EXE_SUFFIX).unwrap_or(&file).into()
}

/// clap repeats a wrong argument as it is, so it is shown the arguments again, spelt out.
fn printable_error(command: &mut Command) -> Option<Error> {
    let args = env::args_os().map(|arg| text::printable(&arg.to_string_lossy()));
    command.try_get_matches_from_mut(args).err().filter(Error::use_stderr)
}

fn with_examples_for(name: &str, command: Command) -> Command {
    match command.get_after_help() {
        Some(examples) if name != OWN_NAME => {
            let examples = examples.to_string().replace(OWN_NAME, name);
            command.after_help(examples)
        }
        _ => command,
    }
}

/// A parser for an option's number, whose every error gives the range.
pub fn whole<N>(range: RangeInclusive<N>) -> impl Fn(&str) -> Result<N, String> + Clone
where
    N: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number
            .ok_or_else(|| format!("give a whole number from {} to {}", range.start(), range.end()))
    }
}

/// Has `--goal -5` refused as a number, not as an unknown flag.
fn with_negatives(command: Command) -> Command {
    command.mut_args(|arg| {
        let has_value = arg.get_action().takes_values();
        arg.allow_negative_numbers(has_value)
    })
}

/// Whether the arguments start with no command, and clap has no near miss to offer.
fn lacks_a_command(command: &Command, error: &Error) -> bool {
    let is_command = |word| command.find_subcommand(word).is_some();
    let is_misplaced = error.kind() == ErrorKind::UnknownArgument
        || error.get(ContextKind::InvalidSubcommand).is_some();
    let near_misses = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg];
    command.has_subcommands()
        && is_misplaced
        && !env::args_os().nth(1).is_some_and(is_command)
        && near_misses.into_iter().all(|kind| error.get(kind).is_none())
}
