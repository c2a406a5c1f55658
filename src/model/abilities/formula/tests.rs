//! The parser, on formulas and on anything else.

use proptest::{collection::vec, prelude::*, sample::select};

use super::*;
use crate::{
    Kind, Rank,
    abilities::{Ability, Effect, Trigger},
    model::seeded,
};

const PIECES: &str = "0 1 27 9223372036854775807 9223372036854775808 + - * / % < <= == != >= > = ! \
    and or not ( ( ) ) , . min( max( roll( is( standing standing( beside( it. target. next. sum(all, kind kind( score points \
    Turn up pot true sheep 'two words' ' \" é \u{1b} \u{a0}";

fn parsed(text: &str) -> Result<Formula, FormulaError> {
    Formula::with_counters(text, &[Counter::new("pot").unwrap()])
}

fn tree() -> impl Strategy<Value = Expr> {
    let leaves = "0; 3; -4; pot; it.points; target.is('a b'); standing; it.beside(keg); \
        next.points; it.opposite.previous.is(keg); kind(keg); target.highest(others, target.kind)"
        .split("; ");
    let leaves = Vec::from_iter(leaves.map(|text| Expr::clone(&parsed(text).unwrap().0)));
    select(leaves).prop_recursive(3, 8, 2, |part| {
        let operator = select(Operator::words()).prop_map(|(_, operator)| operator);
        let no_number = part.clone().prop_filter("folded", |part| !matches!(part, Expr::Number(_)));
        prop_oneof![
            1 => part.clone().prop_map(|part| Expr::Not(part.into())),
            1 => no_number.prop_map(|part| Expr::Negate(part.into())),
            1 => part.clone().prop_map(|part| Expr::Roll(part.into())),
            6 => (part.clone(), operator, part).prop_map(|(a, op, b)| Expr::Both(a.into(), op, b.into())),
        ]
    })
}

proptest! {
    #![proptest_config(seeded::cases(2_000))]

    #[test]
    fn any_text_is_read_or_refused_with_a_message(
        pieces in vec((select(Vec::from_iter(PIECES.split(' '))), select(vec!["", " "])), 0..9),
    ) {
        let text: String = pieces.into_iter().flat_map(<[_; 2]>::from).collect();
        match parsed(&text) {
            Ok(formula) => assert_eq!(parsed(&formula.to_string()), Ok(formula)),
            Err(error) => assert!(error.to_string().contains(':')),
        }
    }

    #[test]
    fn any_tree_is_read_back_as_it_is_written(tree in tree()) {
        assert_eq!(parsed(&tree.to_string()), Ok(tree.into()));
    }
}

#[test]
fn a_formula_is_written_with_the_fewest_brackets() {
    let formula: Formula = "((1+(2*Turn)))-(3 - IT . points)".parse().unwrap();
    assert_eq!(formula.to_string(), "1 + 2 * turn - (3 - it.points)");
    let kinds = parsed("standing('keg') + beside('powder keg')").unwrap();
    assert_eq!(kinds.to_string(), "standing(keg) + beside('powder keg')");
}

#[test]
fn only_a_mole_stands_before_a_dot_and_only_before_what_a_mole_has() {
    assert_eq!(parsed("left.points"), Err(FormulaError::NotASubject("left".into())));
    assert_eq!(parsed("next.score"), Err(FormulaError::NotOfAMole("score".into())));
    assert_eq!(parsed("sum(random, 1)"), Err(FormulaError::NotAGroup("random".into())));
    assert_eq!(parsed("it.score"), Err(FormulaError::NotOfAMole("score".into())));
}

#[test]
fn a_chain_of_comparisons_is_refused_wherever_it_stands() {
    for start in ["", "up and ", "up or ", "not ", "1 + not ", "(up and ", "min(1, up or -"] {
        let end = if start.contains('(') { ")" } else { "" };
        let refusal = FormulaError::Syntax(format!("< 5{end}"));
        assert_eq!(parsed(&format!("{start}2 < turn < 5{end}")), Err(refusal), "{start}");
    }
    for text in ["(up and 2 < turn) < 5", "2 < turn and turn < 5", "1 == (turn < 5)"] {
        assert_eq!(parsed(text).unwrap().to_string(), text);
    }
}

#[test]
fn a_counter_takes_over_the_name_of_a_word_that_is_younger_than_counters() {
    let names = "round goal tickets rank kind closed next previous sum highest different";
    for name in names.split(' ') {
        let counter = Counter::new(name).unwrap();
        let text = format!("{name} + sum(all, next.points) + kind(keg)");
        let formula = Formula::with_counters(&text, &[counter]).unwrap();
        assert!(formula.values().any(|value| value == counter.into()), "{name}");
        assert_eq!(formula.to_string(), text);
    }
}

#[test]
fn a_function_has_a_target_of_its_own_and_costs_a_step_for_each_mole() {
    let formula = parsed("sum(all, target.points + highest(neighbours, it.age))").unwrap();
    assert_eq!([Subject::Target, Subject::It].map(|one| formula.names(one)), [false, true]);
    assert_eq!((formula.parts().len(), formula.free_parts().len()), (5, 4));
    assert_eq!(formula.most_steps(10), 1 + 10 * (1 + 1 + 1 + 2));
    assert!(parsed("target.next.points").unwrap().names(Subject::Target));
}

#[test]
fn a_kind_can_come_from_a_mole_a_counter_or_its_name() {
    let may_be =
        ["next.kind", "pot", "kind(keg)", "turn"].map(|t| parsed(t).unwrap().may_be_a_kind());
    assert_eq!(may_be, [true, true, true, false]);
    let hatch = Effect::Become(Kind::bomb());
    let hatch = Ability::new(Trigger::Wait, hatch);
    let hatch = hatch.only_if(parsed("is(ox) or pot == kind(keg)").unwrap().into());
    assert_eq!(hatch.kinds_it_brings(), ["bomb", "keg"]);
}

#[test]
fn the_fixed_parts_are_worked_out_for_a_rank() {
    let formula = parsed("3 * rank * beside + (turn > -rank) + it.rank * (not rank)").unwrap();
    let parts = formula.fixed_parts();
    assert!(parts.iter().map(Formula::to_string).eq(["3 * rank", "-rank", "not rank"]));
    assert_eq!(parts[1].size().fixed_at(Rank(3)), Some(3));
    let trained = formula.at_rank(Rank(2));
    assert_eq!(trained.to_string(), "6 * beside + (turn > -2) + 0 * it.rank");
    let products = parsed("2 * turn * rank + chain * (rank - 1)").unwrap();
    assert_eq!(products.at_rank(Rank(2)).to_string(), "4 * turn + chain");
}

#[test]
fn length_and_depth_have_limits_and_spaces_do_not_count() {
    let sum = |terms: usize| parsed(&format!("10{}", "   +   1".repeat(terms - 1)));
    assert_eq!((sum(100).is_ok(), sum(101)), (true, Err(FormulaError::TooLong)));
    let nested = |depth| parsed(&format!("{}1{}", "(".repeat(depth), ")".repeat(depth)));
    assert_eq!((nested(12).is_ok(), nested(13)), (true, Err(FormulaError::TooDeep)));
    assert!(parsed(&format!("{}turn", "-".repeat(196))).is_ok());
}

#[test]
fn kinds_are_found_and_respelt_wherever_they_are() {
    let formula = parsed("not is(a) + -roll(standing(b)) * beside(c) + standing + turn").unwrap();
    let shout = |name: &str| if name == "x" { Err(()) } else { Ok(name.to_uppercase()) };
    let formula = formula.with_kinds(&shout).unwrap();
    let mut kinds = Vec::from_iter(formula.kinds());
    kinds.sort_unstable();
    assert_eq!(kinds, ["A", "B", "C"]);
    assert_eq!(parsed("1 + is(x)").unwrap().with_kinds(&shout), Err(()));
    assert!(Formula::built_in_names().contains(&"roll"));
}
