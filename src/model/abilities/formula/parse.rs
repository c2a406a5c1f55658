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

use super::{
    COMPARISON_POWER, Expr, Fold, FormulaError, NEGATION_POWER, NOT_POWER, Operator, Subject,
};
use crate::model::abilities::{Counter, Holder, Target, Value};

/// The text that is left, and the counters that it may name.
type Unread<'a> = Stateful<&'a str, &'a [Counter]>;
type ParseError = ErrMode<ContextError>;

const KEYWORDS: [&str; 13] = [
    "and", "or", "not", "min", "max", "roll", "is", "standing", "beside", "it", "target", "true",
    "false",
];

pub fn built_in_names() -> Vec<&'static str> {
    let values = Value::words().into_iter().map(|(word, _)| word);
    let folds = Fold::words().into_iter().map(|(word, _)| word);
    let places = Target::PLACES.map(|place| place.word());
    values.chain(KEYWORDS).chain(folds).chain(places).filter(|word| !word.is_empty()).collect()
}

/// Whether `name` has a meaning that no counter can take over.
pub fn is_reserved(name: &str) -> bool {
    KEYWORDS.contains(&name) || Value::named(name, &[]).is_some_and(|one| !one.yields_its_name())
}

fn is_in_a_word(c: char) -> bool {
    c.is_alphanumeric() || unicode_ident::is_xid_continue(c)
}

/// Whether `text` can be a name: Unicode's identifiers can, and so can any run of letters, digits
/// and `_` that does not start with one of the digits 0 to 9.
pub fn is_a_word(text: &str) -> bool {
    let can_start = |c: char| c.is_alphanumeric() || c == '_' || unicode_ident::is_xid_start(c);
    text.starts_with(|c: char| can_start(c) && !c.is_ascii_digit())
        && text.chars().all(is_in_a_word)
}

pub fn formula(text: &str, counters: &[Counter]) -> Result<Expr, FormulaError> {
    terminated(whole, spaces).parse(Unread { input: text, state: counters }).map_err(|error| {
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

fn spaces(input: &mut Unread) -> ModalResult<()> {
    take_while(0.., char::is_whitespace).void().parse_next(input)
}

fn symbol<'a>(symbol: &'static str) -> impl Parser<Unread<'a>, &'a str, ParseError> {
    preceded(spaces, symbol)
}

fn word<'a>(input: &mut Unread<'a>) -> ModalResult<&'a str> {
    preceded(spaces, take_while(1.., is_in_a_word).verify(is_a_word)).parse_next(input)
}

fn keyword<'a>(keyword: &'static str) -> impl Parser<Unread<'a>, &'a str, ParseError> {
    word.verify(move |word: &str| word == keyword)
}

/// A part of a formula as it is being read.
struct ParsedPart<'a> {
    tree: Expr,
    /// The text that follows, if the part ends with a comparison that is in no brackets.
    after_a_comparison: Option<&'a str>,
}

impl ParsedPart<'_> {
    fn map(self, change: impl FnOnce(Expr) -> Expr) -> Self {
        Self { tree: change(self.tree), ..self }
    }
}

fn whole<'a>(input: &mut Unread<'a>) -> ModalResult<Expr> {
    let prefix = alt((
        symbol("-").value(Prefix(NEGATION_POWER, |_, term: ParsedPart<'a>| Ok(term.map(negate)))),
        keyword("not").value(Prefix(NOT_POWER, |_, term: ParsedPart<'a>| Ok(term.map(not)))),
    ));
    let term = operand.map(|tree| ParsedPart { tree, after_a_comparison: None });
    expression(term).prefix(prefix).infix(infix).map(|term| term.tree).parse_next(input)
}

fn negate(part: Expr) -> Expr {
    match part {
        Expr::Number(number @ 0..) => Expr::Number(-number),
        _ => Expr::Negate(Box::new(part)),
    }
}

fn not(part: Expr) -> Expr {
    Expr::Not(Box::new(part))
}

fn infix<'a>(input: &mut Unread<'a>) -> ModalResult<Infix<Unread<'a>, ParsedPart<'a>, ParseError>> {
    // winnow folds with plain functions, which can't capture the operator.
    macro_rules! operators {
        ($($operator:ident)*) => {
            [$((Operator::$operator, (|input, left, right| join(input, left, Operator::$operator, right))
                as fn(&mut Unread<'a>, ParsedPart<'a>, ParsedPart<'a>) -> ModalResult<ParsedPart<'a>>)),*]
        };
    }
    let all = operators!(Or And AtMost AtLeast Below Above Equals Differs Plus Minus Times Over Remainder);
    for (operator, fold) in all {
        let found = match is_a_word(operator.word()) {
            true => opt(keyword(operator.word())).parse_next(input)?,
            false => opt(symbol(operator.word())).parse_next(input)?,
        };
        if found.is_some() {
            return Ok(Infix::Left(operator.power(), fold));
        }
    }
    fail.parse_next(input)
}

/// A chain such as `2 < turn < 5` is refused wherever it stands, since it would compare the truth of
/// its first half with 5.
fn join<'a>(
    input: &Unread<'a>,
    left: ParsedPart<'a>,
    operator: Operator,
    right: ParsedPart<'a>,
) -> ModalResult<ParsedPart<'a>> {
    let after_a_comparison = match (operator.power(), left.after_a_comparison) {
        (COMPARISON_POWER, Some(rest)) => {
            return Err(refusal(input, FormulaError::Syntax(rest.trim().into())));
        }
        (COMPARISON_POWER, None) => Some(input.input),
        _ => right.after_a_comparison,
    };
    Ok(ParsedPart {
        tree: Expr::Both(left.tree.into(), operator, right.tree.into()),
        after_a_comparison,
    })
}

fn operand(input: &mut Unread) -> ModalResult<Expr> {
    let number = preceded(spaces, digit1.parse_to()).map(Expr::Number);
    alt((number, in_brackets(whole), name)).parse_next(input)
}

fn in_brackets<'a, T>(
    inner: impl Parser<Unread<'a>, T, ParseError>,
) -> impl Parser<Unread<'a>, T, ParseError> {
    preceded(symbol("("), cut_err(terminated(inner, symbol(")"))))
}

fn kind(input: &mut Unread) -> ModalResult<Box<str>> {
    let quoted = delimited(symbol("'"), take_while(1.., |c| c != '\''), "'");
    in_brackets(alt((word, quoted))).map(|kind: &str| kind.trim().into()).parse_next(input)
}

fn group(input: &mut Unread) -> ModalResult<Target> {
    let given = word.parse_next(input)?.replace("neighbors", "neighbours");
    let mut groups = Target::words().into_iter().filter(|&(_, group)| group != Target::Random);
    let group = groups.find(|&(word, _)| word == given).map(|(_, group)| group);
    group.ok_or_else(|| refusal(input, FormulaError::NotAGroup(given)))
}

fn name(input: &mut Unread) -> ModalResult<Expr> {
    let subject = alt((keyword("it").value(Subject::It), keyword("target").value(Subject::Target)));
    let given = opt(terminated(subject, symbol("."))).parse_next(input)?;
    name_after(given, input)
}

/// The name that follows the prefix `given`, such as `it.`, or that has no prefix.
fn name_after(given: Option<Subject>, input: &mut Unread) -> ModalResult<Expr> {
    let subject = given.unwrap_or(Subject::Owner);
    let word = word.verify(|word: &str| !matches!(word, "and" | "or" | "not")).parse_next(input)?;
    let pair = |operator| {
        in_brackets((whole, symbol(","), whole))
            .map(move |(left, _, right)| Expr::Both(left.into(), operator, right.into()))
    };
    // A counter may be called `next` or `sum`, so such a word is told by the sign that follows it.
    let follows = |sign| input.trim_start().starts_with(sign);
    let place = Target::PLACES.into_iter().find(|place| place.word() == word && follows('.'));
    let fold = Fold::words().into_iter().find(|&(name, _)| name == word && follows('('));
    let part = match word {
        _ if let Some(place) = place => {
            let figure = |input: &mut Unread| name_after(Some(Subject::Target), input);
            let figure = cut_err(preceded(symbol("."), figure)).parse_next(input)?;
            Expr::Over(subject, Fold::Single, place, figure.into())
        }
        _ if let Some((_, fold)) = fold => {
            let (group, _, figure) = in_brackets((group, symbol(","), whole)).parse_next(input)?;
            Expr::Over(subject, fold, group, figure.into())
        }
        "kind" if follows('(') => Expr::KindNamed(kind.parse_next(input)?),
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

fn refusal(input: &Unread, error: FormulaError) -> ParseError {
    ErrMode::Cut(ContextError::from_external_error(input, error))
}
