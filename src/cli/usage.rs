//! Reading the arguments, so that wrong usage gets an error that names the mend.

use std::{env, fmt::Display, ops::RangeInclusive, str::FromStr};

use clap::{
    Command, Error, Parser,
    error::{ContextKind, ContextValue, ErrorKind},
};

const TIP: &str = "put a command first, as in 'play phase1 --seed 7'";

/// The arguments of the process. It exits on wrong usage, and after help.
pub fn parse<P: Parser>() -> P {
    let mut command = with_negatives(P::command()).mut_subcommands(with_negatives);
    let matches = command.try_get_matches_from_mut(env::args_os());
    matches.and_then(|matches| P::from_arg_matches(&matches)).unwrap_or_else(|mut error| {
        if lacks_a_command(&command, &error) {
            error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![TIP.into()]));
        }
        error.exit()
    })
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
