//! A description, and the placeholders in it that are filled from the rule.

use crate::{
    Kind, Rank,
    files::node::{Node, Problem},
    game::{definition::BehaviourSettings, limits::DESCRIPTION_COLUMNS},
    model::abilities::*,
    text::{normal, quoted},
};

/// The most columns that a description may take up before it is filled in.
const TEMPLATE_COLUMNS: usize = 3 * DESCRIPTION_COLUMNS;

/// The description in `node` of `kind`, whose behaviours have `settings`.
pub fn of_kind(
    node: &Node,
    kind: &Kind,
    settings: &BehaviourSettings,
) -> Result<Description, Problem> {
    read(node, &Described { stats: Some(kind), settings, abilities: Abilities::of(kind) })
}

/// The description in `node` of a perk with `abilities`.
///
/// Perks had descriptions before there were placeholders. So braces are plain text if none of them
/// names anything, and a recording's description is never refused for its braces.
pub fn of_perk(node: &Node, abilities: &[Ability]) -> Result<Description, Problem> {
    let rule = Described { stats: None, settings: &BehaviourSettings::new(), abilities };
    read(node, &rule).or_else(|problem| {
        let (pieces, _) = split(node.scalar().unwrap_or_default());
        let is_a_template = pieces.iter().any(|(_, placeholder)| rule.fill(placeholder).is_ok());
        if is_a_template && node.line.is_some() {
            return Err(problem);
        }
        node.text(0..=DESCRIPTION_COLUMNS).map(Description::plain)
    })
}

fn read(node: &Node, rule: &Described) -> Result<Description, Problem> {
    let template = node.text(0..=TEMPLATE_COLUMNS)?;
    let (pieces, rest) = split(template);
    let mut passages = Vec::new();
    for (text, placeholder) in pieces {
        let filled = rule.fill(placeholder).map_err(|why| {
            let placeholder = quoted(&format!("{{{placeholder}}}"));
            node.problem(format!("in `description`, {placeholder} names no number: {why}"))
        })?;
        passages.extend([Passage::Text(text.into()), filled]);
    }
    passages.push(Passage::Text(rest.into()));
    let description = Description::new(template, passages);
    node.check_text("a filled-in `description`", description.text(), 0..=DESCRIPTION_COLUMNS)?;
    Ok(description)
}

/// Each placeholder of `template` with the text before it, and then the text after the last one.
fn split(mut template: &str) -> (Vec<(&str, &str)>, &str) {
    let mut pieces = Vec::new();
    while let Some((text, rest)) = template.split_once('{')
        && let Some((placeholder, rest)) = rest.split_once('}')
    {
        pieces.push((text, placeholder));
        template = rest;
    }
    (pieces, template)
}

/// All that a placeholder can name.
struct Described<'a> {
    /// A perk has no stats.
    stats: Option<&'a Kind>,
    settings: &'a BehaviourSettings,
    abilities: &'a [Ability],
}

impl Described<'_> {
    /// What `placeholder` stands for, or else how to mend it. It may end with a noun, as
    /// `amount:ticket` does.
    fn fill(&self, placeholder: &str) -> Result<Passage, String> {
        let (path, noun) = match placeholder.split_once(':') {
            Some((path, noun)) => (path, Some(noun.trim().to_owned())),
            None => (placeholder, None),
        };
        let path = Vec::from_iter(path.split('.').map(normal));
        let path = Vec::from_iter(path.iter().map(String::as_str));
        let (ability, path) = match path[0].parse::<usize>() {
            Ok(number) => (number, &path[1..]),
            Err(_) => (1, &path[..]),
        };
        let rank = || Expr::Read(Subject::Owner, Value::Rank);
        let figure = match (path, self.stats) {
            (["rank"], Some(_)) => rank().into(),
            (["points"], Some(kind)) => {
                Expr::Both(Expr::Number(kind.points()).into(), Operator::Times, rank().into())
                    .into()
            }
            (["hit_points"], Some(kind)) => i64::from(kind.hit_points()).into(),
            (["active_turns"], Some(kind)) => i64::from(kind.active_turns()).into(),
            (&[behaviour, parameter], _) if let Some(settings) = self.settings.get(behaviour) => {
                let missing = || format!("{} has no such parameter", quoted(behaviour));
                let setting = settings.get(parameter).ok_or_else(missing)?;
                match (setting.as_i64(), setting.as_f64()) {
                    (Some(number), _) => Formula::from(number).size(),
                    (_, Some(chance)) if parameter == "chance" => {
                        return Ok(Passage::Text(percent(chance)));
                    }
                    _ => return Ok(Passage::Text(setting.to_string().replace('"', ""))),
                }
            }
            (["chance"], _) => match self.ability(ability)?.chance {
                1.0 => return Err(lacks(ability, "chance")),
                chance => return Ok(Passage::Text(percent(chance))),
            },
            (&[key], _) => whole(key, &formula_under(key, self.ability(ability)?, ability)?)?,
            (&[key, part], _) => {
                let parts = formula_under(key, self.ability(ability)?, ability)?.fixed_parts();
                let found = part.parse::<usize>().ok().and_then(|n| parts.get(n.checked_sub(1)?));
                found.ok_or_else(|| choose_a_part(key, &parts))?.size()
            }
            _ => return Err(FORMS.into()),
        };
        Ok(Passage::Figure(figure, noun))
    }

    /// The ability with this `number`, counting from 1.
    fn ability(&self, number: usize) -> Result<&Ability, String> {
        let found = number.checked_sub(1).and_then(|index| self.abilities.get(index));
        found.ok_or_else(|| format!("there is no ability {number}, so {FORMS}"))
    }
}

const FORMS: &str = "write one like {amount}, {2.times}, {if.1}, {chance} or {points}";

fn lacks(ability: usize, key: &str) -> String {
    format!("ability {ability} has no `{key}`. Name another ability, as in {{2.{key}}}")
}

/// What `ability`, which has this `number` in its list, has under `key`.
fn formula_under(key: &str, ability: &Ability, number: usize) -> Result<Formula, String> {
    let check = |answer| ability.checks.iter().find(|check| check.answer == answer);
    let ranking = |is_highest| ability.ranking.as_ref().filter(|ranking| ranking.1 == is_highest);
    let formula = match key {
        "amount" => ability.effect.least_amount().map(|_| ability.amount.clone()),
        "times" => ability.times.map(|times| i64::from(times).into()),
        "for" => ability.lasts.map(|turns| i64::from(turns).into()),
        "count" => ability.picks().then(|| (ability.count as i64).into()),
        "if" | "unless" => check(key == "if").map(|check| check.formula.clone()),
        "most" | "least" => ranking(key == "most").map(|(figure, _)| figure.clone()),
        "where" => ability.filters.last().cloned(),
        _ => return Err(FORMS.into()),
    };
    formula.ok_or_else(|| lacks(number, key))
}

/// The size of the whole of `formula`, which stands under `key`.
fn whole(key: &str, formula: &Formula) -> Result<Formula, String> {
    match formula.fixed_at(Rank::default()) {
        Some(_) => Ok(formula.size()),
        None => Err(choose_a_part(key, &formula.fixed_parts())),
    }
}

fn choose_a_part(key: &str, parts: &[Formula]) -> String {
    let named = |(part, number)| format!("`{key}.{number}` is `{part}`");
    match Vec::from_iter(parts.iter().zip(1..).map(named)).join(", ") {
        parts if parts.is_empty() => format!("`{key}` has no fixed number, so say it in words"),
        parts => format!("name a fixed part of the formula. Here {parts}"),
    }
}

#[cfg(test)]
mod tests {
    use crate::{Rank, files::for_test, game::Definition};

    fn game(keys: &str) -> Definition {
        for_test(&format!("moles.a = 2\n{keys}"))
    }

    #[test]
    fn each_placeholder_is_filled_from_the_rule_for_a_rank() {
        let text = "{points} {hit_points} {active_turns} {rank} {lucky.chance} {rich.step} | \
            {amount:ticket} {times} {chance} {for} | {2.amount.1} {2.if.2} {2.where.1} {2.count}";
        let game = game(&format!(
            "[kinds.a]\ndescription = '{text}'\npoints = -2\nhit_points = 4
            behaviours = {{ lucky.chance = 0.25, rich.step = 7 }}
            abilities = [
                {{ when = 'wait', do = 'add', what = 'tickets', amount = '-rank', times = 3, chance = 0.5, for = 9 }},
                {{ when = 'wait', do = 'hit', amount = '3 * rank * beside', if = 'turn > 5 and chain < 6', \
                   to = 'random', count = 2, where = 'target.points > 10 - rank' }}]"
        ));
        let kind = &game.kinds["a"].kind;
        assert_eq!(kind.description(), Some("-2 4 2 1 25% 7 | 1 ticket 3 50% 9 | 3 6 9 2"));
        let trained = kind.description_at(Rank(3)).unwrap();
        assert_eq!(trained, "-6 4 2 3 25% 7 | 3 tickets 3 50% 9 | 9 6 7 2");
    }

    #[test]
    fn a_kind_takes_the_description_of_one_that_it_is_like_only_with_the_same_rules() {
        let game = game(
            "kinds.a = { description = 'Worth {points}.' }
            kinds.b = { like = 'a', points = 5 }
            kinds.c = { like = 'a', behaviours = ['lucky'] }",
        );
        let descriptions = ["b", "c"].map(|name| game.kinds[name].kind.description());
        assert_eq!(descriptions, [Some("Worth 5."), None]);
    }

    #[test]
    fn a_perks_braces_are_plain_text_if_none_of_them_names_anything() {
        for (text, filled) in [("{^_^} pays 2 {", "{^_^} pays 2 {"), ("Pays {amount}.", "Pays 2.")]
        {
            let abilities = "abilities = [{ when = 'wait', do = 'score', amount = 2 }]";
            let game = game(&format!(
                "kinds.a = {{}}\n[[perks]]\nname = 'p'\ndescription = '{text}'\n{abilities}"
            ));
            assert_eq!(game.perks[0].perk.description(), Some(filled));
        }
    }
}
