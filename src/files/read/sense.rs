//! Refusing an ability whose words have no meaning together, or that could never do anything.

use crate::{
    files::node::{Node, Problem},
    model::abilities::*,
};

/// Refuses `ability` if it makes no sense. `table` is what it was read from, and has the lines.
pub fn check(ability: &Ability, owner: Owner, table: &Node) -> Result<(), Problem> {
    let has = |key| table.get(key).is_some();
    let has_it =
        owner == Owner::Mole || ability.of != Target::Itself || ability.when == Trigger::Swing;
    let problem = |key: &str, message: String| table.get(key).unwrap_or(table).problem(message);
    if let Some((key, why)) = misplaced_key(ability, owner, has_it, has) {
        return Err(problem(key, why.into()));
    }
    let checks =
        ability.checks.iter().map(|one| (if one.answer { "if" } else { "unless" }, &one.formula));
    let ranking =
        ability.ranking.iter().map(|(figure, most)| (if *most { "most" } else { "least" }, figure));
    let filters = ability.filters.iter().map(|filter| ("where", filter));
    let form = ability.formula_of_the_form().map(|formula| ("into", formula));
    let amount = [("amount", &ability.amount)];
    for (key, formula) in checks.chain(filters).chain(ranking).chain(amount).chain(form) {
        let mut parts = formula.free_parts().into_iter();
        let why = parts
            .find_map(|part| Some((part, why_meaningless(part, key, ability, owner, has_it)?)));
        if let Some((part, why)) = why {
            return Err(problem(key, format!("in `{key}`, `{part}` has no meaning here: {why}")));
        }
        let is_of_targets = matches!(key, "where" | "most" | "least");
        let rolls = formula.parts().iter().any(|part| matches!(part, Expr::Roll(_)));
        // A `where` that names no mole is a way to have an effect on the game act for each target.
        let is_meant = key == "where" && !formula.names(Subject::Owner);
        if is_of_targets && !is_meant && !formula.names(Subject::Target) && !rolls {
            let mend = "ask about each, as in `target.points`, or use `if`";
            return Err(problem(
                key,
                format!("`{key}` comes to the same for every target: {mend}"),
            ));
        }
    }
    match why_useless(ability, owner) {
        Some(why) => Err(table.problem(format!("this ability can never do anything: {why}"))),
        None => Ok(()),
    }
}

/// A key that does not go with the others, and why. `has_it` says whether the ability has any mole
/// for `it` to mean, and `has` whether the file gives a key.
fn misplaced_key(
    ability: &Ability,
    owner: Owner,
    has_it: bool,
    has: impl Fn(&'static str) -> bool,
) -> Option<(&'static str, &'static str)> {
    let Ability { when, of, to, effect, ranking, .. } = ability;
    let is_perk = owner == Owner::Perk;
    let has_targets = effect.reach() != Reach::Game || *to != Target::Itself;
    Some(match effect.value() {
        _ if *when == Trigger::Rises && !matches!(effect, Effect::Block) => (
            "do",
            r#"`rises` goes with `block` alone, since the mole is still hidden: use when = "pops_up""#,
        ),
        _ if has("of") && when.is_about_the_game() => {
            ("of", "this trigger is the whole game's, and no one mole's: remove `of`")
        }
        _ if is_perk && !matches!(of, Target::Itself | Target::All)
            || is_perk && has("of") && *of == Target::Itself =>
        {
            ("of", r#"a perk is in no hole: use of = "any", and narrow it with `if`"#)
        }
        _ if is_perk && !has_it && !when.is_about_the_game() && !when.is_a_moment() => {
            ("when", r#"that happens only to moles: have the perk watch them, with of = "any""#)
        }
        _ if is_perk && has("hidden") => ("hidden", "a perk is always on: remove `hidden`"),
        _ if is_perk && has("to") && *to == Target::Itself => {
            ("to", r#"a perk is no mole: use to = "it" for the one that it watches"#)
        }
        _ if !has_it && has_targets && to.needs_an_origin() => (
            "to",
            r#"there is no mole here to reckon from: use to = "all" or "random", or of = "any""#,
        ),
        _ if !has_it
            && (matches!(effect, Effect::Swap) || matches!(effect.form(), Some(Form::OfIt))) =>
        {
            ("do", r#"this needs a mole that is watched: add of = "any""#)
        }
        _ if ability.reaches_hidden && !effect.can_reach_hidden() => (
            "hidden_too",
            "`hidden_too` goes with a value that a hidden mole keeps, as in `worth`: remove it",
        ),
        _ if ability.reaches_hidden && matches!(to, Target::Itself | Target::It) => (
            "hidden_too",
            "`self` and `it` are reached in any state: remove `hidden_too`, or add a `to`",
        ),
        _ if ranking.is_some() && *to == Target::Random => {
            ("to", r#"`most` and `least` leave nothing to draw: use to = "others" or "all""#)
        }
        _ if ranking.is_some() && to.most_moles(usize::MAX) == 1 => {
            ("to", r#"`most` and `least` choose among several: add to = "others" or the like"#)
        }
        _ if has("count") && ranking.is_none() && *to != Target::Random => (
            "count",
            r#"`count` goes with `most`, `least` or to = "random". A limit on firings is `times`"#,
        ),
        Some(Value::Damage) if *when != Trigger::Attacked => {
            ("what", r#"only an attack's damage can be changed: use when = "attacked""#)
        }
        Some(Value::TurnsToGo) if *when == Trigger::RoundEnds => (
            "when",
            r#"it is too late for more turns then: use "turn_ends", if = "turns_to_go == 0""#,
        ),
        Some(Value::Damage | Value::PopUps) if has("for") => {
            ("for", "this value lasts for one use anyway: remove `for`")
        }
        _ => return None,
    })
}

/// Why `part` of the formula under `key` has no meaning in this ability, if it has none.
fn why_meaningless(
    part: &Expr,
    key: &str,
    ability: &Ability,
    owner: Owner,
    has_it: bool,
) -> Option<&'static str> {
    let home = if let Expr::Read(_, value) = part { Some(value.home()) } else { None };
    let has_targets = ability.effect.reach() != Reach::Game || ability.to != Target::Itself;
    Some(match (part.subject(), home) {
        (_, Some(Home::Hit)) if !ability.when.is_about_a_hit() => {
            "the trigger is about no hit. Use attacked, struck, wounded, knocked_out or unharmed"
        }
        (_, Some(Home::Change)) if ability.watched_value().is_none() => {
            r#"this value goes with a trigger like when = { changes = "score" }"#
        }
        (Some(Subject::Target), _) if matches!(key, "if" | "unless") => {
            "the targets are not chosen yet. Narrow them with `where`"
        }
        (Some(Subject::Target), _) if !has_targets => "there are no targets. Add a `to`",
        (Some(Subject::It), _) if !has_it => r#"no mole is watched. Add of = "any""#,
        (Some(Subject::Owner), _) if let Expr::Over(_, _, group, _) = part => match group {
            _ if group.needs_an_origin() && !has_it => {
                r#"there is no mole here to reckon from. Use the group `all`, or add of = "any""#
            }
            _ => return None,
        },
        (Some(Subject::Owner), _) if matches!(part, Expr::Read(_, Value::Distance)) => {
            "say whose distance it is, with `it.` or `target.` before it"
        }
        (Some(Subject::Owner), _)
            if owner == Owner::Perk && !matches!(part, Expr::Standing(..)) =>
        {
            "a perk is no mole. Put `it.` or `target.` before it"
        }
        _ => return None,
    })
}

/// Why `ability` can never do anything, if that is plain from its keys.
fn why_useless(ability: &Ability, owner: Owner) -> Option<&'static str> {
    use Trigger::*;
    let Ability { when, effect, checks, to, .. } = ability;
    let is_about_itself = owner == Owner::Mole && !ability.watches();
    // Whether the ability acts on just the mole that the trigger is about, whose state is then known.
    let is_itself =
        is_about_itself && *to == Target::Itself || *to == Target::It && !when.is_about_the_game();
    let is_down = when.is_about_hiding();
    let may_be_down = is_down || ability.works_hidden || matches!(when, Changes(_));
    let asks =
        |condition: Condition, answer| is_about_itself && checks.contains(&condition.check(answer));
    let is_owner = owner == Owner::Mole && (*to == Target::Itself || is_itself && is_about_itself);
    let asks_both = |one: &Check, other: &Check| {
        let kinds = (&one.formula.parts()[..], &other.formula.parts()[..]);
        let is_a_clash = matches!(kinds, ([Expr::Beside(a, one)], [Expr::Standing(b, other)]) if (a, one) == (b, other));
        is_a_clash && one.answer && !other.answer
    };
    Some(match effect {
        _ if ability.chance == 0.0 => "its `chance` is 0. Raise it, or remove the ability",
        _ if (effect.added_value().is_some() || matches!(effect, Effect::Bonus(_)))
            && ability.amount.constant() == Some(0) =>
        {
            "its `amount` is 0. Give it another"
        }
        Effect::Block if !matches!(when, Attacked | Rises) => {
            r#"only a hit can be blocked. Use when = "attacked", or "rises" to stop a pop-up"#
        }
        Effect::Deflect if *when != Attacked => {
            r#"only a hit can be deflected. Use when = "attacked""#
        }
        Effect::Deflect if is_itself => "the hit has to go to another mole. Add a `to`, or an `of`",
        Effect::Swap if is_owner || owner == Owner::Perk && *to == Target::It => {
            "a mole can't change places with itself. Add a `to`"
        }
        _ if *to == Target::Itself
            && ability.filters.iter().any(|one| one.kind_of_target().is_some()) =>
        {
            "`kind` narrows the others that it acts on. Add a `to`, or remove `kind`"
        }
        _ if effect.reach() == Reach::Hidden && is_itself && !may_be_down => {
            "the mole itself is up then, and only a hidden one can pop up. Add a `to`"
        }
        _ if effect.reach() == Reach::Standing && is_itself && (is_down || *when == KnockedOut) => {
            "the mole itself is no longer standing then. Add a `to`, or change `when`"
        }
        Effect::Heal(_) if is_itself && *when == PopsUp => {
            "a mole pops up with full hit points. Add a `to`, or change `when`"
        }
        Effect::Heal(_) if is_itself && asks(Condition::Unhurt, true) => {
            "an unhurt mole has nothing to heal. Add a `to`, or remove the condition"
        }
        _ if matches!(when, Struck | Wounded | KnockedOut) && asks(Condition::Unhurt, true) => {
            "the mole has just been hurt then. Remove the condition, or change `when`"
        }
        _ if *when == PopsUp && asks(Condition::Unhurt, false) => {
            "a mole pops up unhurt. Remove the condition, or change `when`"
        }
        _ if *when == TimesOut && asks(Condition::LastTurn, false) => {
            "a mole times out on its last turn. Remove the condition, or change `when`"
        }
        _ if matches!(&checks[..], [one, other] if one.formula == other.formula) => {
            "`if` and `unless` are the same. Remove one"
        }
        _ if matches!(&checks[..], [one, other] if asks_both(one, other)) => {
            "a mole that stands beside it is standing. Remove `if` or `unless`"
        }
        _ => return None,
    })
}
