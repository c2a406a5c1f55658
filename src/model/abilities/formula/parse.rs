//! From text to a tree.

use winnow::{
    Stateful,
    ascii::digit1,
    combinator::{
        Infix, Prefix, alt, cut_err, delimited, expression, fail, opt, preceded, terminated,
    },
    error::{ContextError, ErrMode, FromExternalError},
    prelude::*,
    token::take_while,
};

use super::{COMPARISON_POWER, Expr, FormulaError, NEGATION_POWER, NOT_POWER, Operator, Subject};
use crate::model::abilities::{Counter, Holder, Value};

/// The text that is left, and the counters that it may name.
type Input<'a> = Stateful<&'a str, &'a [Counter]>;
type Failure = ErrMode<ContextError>;

const KEYWORDS: [&str; 13] = [
    "and", "or", "not", "min", "max", "roll", "is", "standing", "beside", "it", "target", "true",
    "false",
];

pub fn built_in_names() -> Vec<&'static str> {
    let values = Value::words().into_iter().map(|(word, _)| word).filter(|word| !word.is_empty());
    values.chain(KEYWORDS).collect()
}

/// Whether `name` has a meaning that no counter can take over.
pub fn is_reserved(name: &str) -> bool {
    KEYWORDS.contains(&name) || Value::named(name, &[]).is_some_and(|one| !one.yields_its_name())
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

pub fn is_a_word(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_ascii_digit()) && text.chars().all(is_in_a_word)
}

pub fn formula(text: &str, counters: &[Counter]) -> Result<Expr, FormulaError> {
    terminated(whole, spaces).parse(Input { input: text, state: counters }).map_err(|error| {
        let cause = error.inner().cause().and_then(|cause| cause.downcast_ref()).cloned();
        cause.unwrap_or_else(|| FormulaError::Syntax(text[error.offset()..].trim().into()))
    })
}

/// What to say of a formula that makes no sense from `rest` on.
pub fn advice(rest: &str) -> String {
    let mend = match rest.chars().next() {
        None => return "the formula stops short: finish it, and close its brackets".into(),
        Some('=') if !rest.starts_with("==") => "compare with `==`, `<=` or `>=`",
        Some('<' | '>' | '=') => "compare two things at a time, and join comparisons with `and`",
        Some('&' | '|' | '!') => "write `and`, `or` and `not`",
        Some('.' | ',') => "numbers are whole, so write half as `x / 2`",
        Some('"' | '\'' | '‘' | '“') => {
            "a kind's name goes in `is(...)`, in single straight quotes"
        }
        Some('0'..='9') => "put an operator before it, or use a smaller number",
        _ => "it has numbers, names, + - * / %, comparisons, and, or, not, min, max and roll",
    };
    let start: String = rest.chars().take(20).collect();
    format!("the formula makes no sense from `{start}` on: {mend}")
}

fn spaces(input: &mut Input) -> ModalResult<()> {
    take_while(0.., char::is_whitespace).void().parse_next(input)
}

fn symbol<'a>(symbol: &'static str) -> impl Parser<Input<'a>, &'a str, Failure> {
    preceded(spaces, symbol)
}

fn word<'a>(input: &mut Input<'a>) -> ModalResult<&'a str> {
    preceded(spaces, take_while(1.., is_in_a_word).verify(is_a_word)).parse_next(input)
}

fn keyword<'a>(keyword: &'static str) -> impl Parser<Input<'a>, &'a str, Failure> {
    word.verify(move |word: &str| word == keyword)
}

fn whole(input: &mut Input) -> ModalResult<Expr> {
    let negate = |_: &mut _, part| match part {
        Expr::Number(number @ 0..) => Ok(Expr::Number(-number)),
        _ => Ok(Expr::Negate(Box::new(part))),
    };
    let prefix = alt((
        symbol("-").value(Prefix(NEGATION_POWER, negate)),
        keyword("not").value(Prefix(NOT_POWER, |_, part| Ok(Expr::Not(Box::new(part))))),
    ));
    expression(operand).prefix(prefix).infix(infix).parse_next(input)
}

fn infix<'a>(input: &mut Input<'a>) -> ModalResult<Infix<Input<'a>, Expr, Failure>> {
    // winnow folds with plain functions, which can't capture the operator.
    macro_rules! operators {
        ($($operator:ident)*) => {
            [$((Operator::$operator, (|_, left, right| {
                Ok(Expr::Both(Box::new(left), Operator::$operator, Box::new(right)))
            }) as fn(&mut Input<'a>, Expr, Expr) -> ModalResult<Expr>)),*]
        };
    }
    let all = operators!(Or And AtMost AtLeast Below Above Equals Differs Plus Minus Times Over Remainder);
    for (operator, fold) in all {
        let found = match is_a_word(operator.word()) {
            true => opt(keyword(operator.word())).parse_next(input)?,
            false => opt(symbol(operator.word())).parse_next(input)?,
        };
        match (found, operator.power()) {
            (None, _) => {}
            (_, COMPARISON_POWER) => return Ok(Infix::Neither(COMPARISON_POWER, fold)),
            (_, power) => return Ok(Infix::Left(power, fold)),
        }
    }
    fail.parse_next(input)
}

fn operand(input: &mut Input) -> ModalResult<Expr> {
    let number = preceded(spaces, digit1.parse_to()).map(Expr::Number);
    alt((number, in_brackets(whole), name)).parse_next(input)
}

fn in_brackets<'a, T>(
    inner: impl Parser<Input<'a>, T, Failure>,
) -> impl Parser<Input<'a>, T, Failure> {
    preceded(symbol("("), cut_err(terminated(inner, symbol(")"))))
}

fn kind(input: &mut Input) -> ModalResult<Box<str>> {
    let quoted = delimited(symbol("'"), take_while(1.., |c| c != '\''), "'");
    in_brackets(alt((word, quoted))).map(|kind: &str| kind.trim().into()).parse_next(input)
}

fn name(input: &mut Input) -> ModalResult<Expr> {
    let subject = alt((keyword("it").value(Subject::It), keyword("target").value(Subject::Target)));
    let given = opt(terminated(subject, symbol("."))).parse_next(input)?;
    let subject = given.unwrap_or(Subject::Owner);
    let word = word.verify(|word: &str| !matches!(word, "and" | "or" | "not")).parse_next(input)?;
    let pair = |operator| {
        in_brackets((whole, symbol(","), whole))
            .map(move |(left, _, right)| Expr::Both(left.into(), operator, right.into()))
    };
    let part = match word {
        "true" | "false" => Expr::Number((word == "true").into()),
        "min" => cut_err(pair(Operator::Min)).parse_next(input)?,
        "max" => cut_err(pair(Operator::Max)).parse_next(input)?,
        "roll" => Expr::Roll(cut_err(in_brackets(whole)).parse_next(input)?.into()),
        "is" => Expr::Is(subject, cut_err(kind).parse_next(input)?),
        "standing" => Expr::Standing(subject, opt(kind).parse_next(input)?),
        "beside" => Expr::Beside(subject, opt(kind).parse_next(input)?),
        _ => match Value::named(word, input.state) {
            Some(value) if value.holder() == Holder::Game => Expr::Read(Subject::Owner, value),
            Some(value) => Expr::Read(subject, value),
            None if input.starts_with('.') => {
                return Err(refusal(input, FormulaError::NotASubject(word.into())));
            }
            None => return Err(refusal(input, FormulaError::UnknownName(word.into()))),
        },
    };
    if given.is_some() && part.subject().is_none() {
        return Err(refusal(input, FormulaError::NotOfAMole(word.into())));
    }
    Ok(part)
}

fn refusal(input: &Input, error: FormulaError) -> Failure {
    ErrMode::Cut(ContextError::from_external_error(input, error))
}
