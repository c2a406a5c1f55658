//! An ability in plain words.

use std::fmt;

use super::{
    ability::Ability,
    condition::Check,
    effect::{Deed, Form, Reach},
    formula::{Expr, Formula, Subject, Voice},
    target::Target,
    trigger::Trigger,
    value::Value,
};
use crate::Kind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Owner {
    Mole,
    Perk,
}

/// What the words for a deed are filled in with.
pub(super) struct Terms<'a> {
    /// `None` if it is the subject itself.
    pub whom: Option<&'a str>,
    pub amount: &'a Quantity,
    /// The kind that a mole is turned into.
    pub form: &'a str,
}

/// An amount in words.
pub(super) struct Quantity {
    pub is_loss: bool,
    /// A number, or the words for what it is equal to.
    pub size: Result<u64, String>,
    /// What the number is to be taken for each of.
    pub each: Option<String>,
}

impl From<i64> for Quantity {
    fn from(number: i64) -> Self {
        Self { is_loss: number < 0, size: Ok(number.unsigned_abs()), each: None }
    }
}

impl Quantity {
    pub fn named(words: String) -> Self {
        Self { is_loss: false, size: Err(words), each: None }
    }

    /// `2`, or `the pot`.
    pub fn bare(&self) -> String {
        self.size.as_ref().map_or_else(String::clone, u64::to_string)
    }

    pub fn signed(&self) -> String {
        match (self.is_loss, &self.size) {
            (false, _) => self.bare(),
            (true, Ok(number)) => format!("-{number}"),
            (true, Err(words)) => format!("minus {words}"),
        }
    }

    /// `2 points`, or `points equal to the pot`. A worth is in points already.
    pub fn of(&self, unit: &str) -> String {
        match &self.size {
            Ok(number) => count(*number, unit),
            Err(words) if unit == "point" && words.ends_with("worth") => words.clone(),
            Err(words) => format!("{} equal to {words}", plural(unit)),
        }
    }

    /// The same for a noun with no plural: `2 poison`.
    pub fn of_stuff(&self, stuff: &str) -> String {
        match &self.size {
            Ok(number) => format!("{number} {stuff}"),
            Err(words) => format!("{stuff} equal to {words}"),
        }
    }
}

fn plural(noun: &str) -> String {
    noun.split_once(" of ").map_or(format!("{noun}s"), |(head, rest)| format!("{head}s of {rest}"))
}

pub(super) fn count(number: u64, noun: &str) -> String {
    format!("{number} {}", if number == 1 { noun.into() } else { plural(noun) })
}

/// `25%`.
pub fn percent(chance: f64) -> String {
    format!("{}%", (chance * 10_000.0).round() / 100.0)
}

/// `a, b and c`.
pub(super) fn list(items: impl Iterator<Item = String>) -> String {
    let mut items: Vec<_> = items.collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}

/// A kind's name as it is shown.
pub(super) fn title(name: &str) -> String {
    Kind::new(name).to_string()
}

impl fmt::Display for Ability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.sentence(Owner::Mole))
    }
}

impl Ability {
    pub(super) fn sentence(&self, owner: Owner) -> String {
        let watched = self.of.watched_phrase().filter(|_| !self.when.is_about_the_game());
        let has_it = watched.is_some() || self.when == Trigger::Swing;
        // A perk is in no hole, so in its sentence `it` is free to mean the mole that it watches.
        let voice = match owner {
            _ if self.when == Trigger::Swing => Voice::OF_A_SWING,
            Owner::Mole if has_it => Voice::OF_A_WATCHER,
            _ => Voice::OF_ONE_MOLE,
        };
        let voice = if owner == Owner::Perk { voice.of_a_perk() } else { voice };
        let rule = match self.deed {
            // It has only one trigger, which goes without saying.
            Deed::Block => {
                self.deed.phrase(Terms { whom: watched.as_deref(), amount: &0.into(), form: "" })
            }
            _ => {
                let gist = self.gist(voice, owner == Owner::Perk && has_it, has_it);
                if self.checks.iter().any(|check| self.is_told_as_a_miss(check)) {
                    return format!("when you miss, {gist}{}", self.provisos(owner, voice));
                }
                format!("{}, {gist}", self.when.phrase(watched.as_deref(), self.span))
            }
        };
        rule + &self.provisos(owner, voice)
    }

    fn is_told_as_a_miss(&self, check: &Check) -> bool {
        self.when == Trigger::Swing && check.answer && check.formula.means_a_miss()
    }

    /// Whether the amount is, for each mole that it acts on, that mole's own worth.
    fn goes_by_own_worth(&self) -> bool {
        matches!(
            (self.amount.worth_of(), self.to),
            (Some(Subject::Target), _)
                | (Some(Subject::Owner), Target::Itself)
                | (Some(Subject::It), Target::It)
        )
    }

    fn doubles_a_value_of_the_game(&self) -> bool {
        let is_itself = |value| self.amount.parts() == [&Expr::Read(Subject::Owner, value)];
        let value = self.deed.value().filter(|&value| value != Value::Score);
        self.deed.reach() == Reach::Game && value.is_some_and(is_itself)
    }

    /// Who does what to whom.
    fn gist(&self, voice: Voice, is_perk_of_it: bool, has_it: bool) -> String {
        let amount = self.amount.quantity(voice);
        let is_named = matches!(self.to, Target::Itself | Target::It);
        let is_subject = self.to == Target::Itself || is_named && (is_perk_of_it || !has_it);
        let whom = (!is_subject).then(|| self.targets_in_words(voice));
        let on_the_game = self.deed.reach() == Reach::Game;
        let each = amount.each.iter().chain(whom.iter().filter(|_| on_the_game));
        let each = each.map(|each| match each.starts_with("the ") || each.starts_with("its ") {
            true => format!(" for {each}"),
            false => format!(" for each {}", each.trim_start_matches("every ")),
        });
        let mut each: String = each.collect();

        let subject = if is_perk_of_it && !on_the_game { voice.it } else { "it" };
        let form = match self.deed.form() {
            Some(Form::Kind(kind)) => kind.to_string(),
            Some(Form::Numbered(formula)) => formula.kind_in_words(voice),
            _ => format!("{} kind", voice.its),
        };
        let terms = Terms { whom: whom.as_deref(), amount: &amount, form: &form };
        let deed = match self.deed {
            Deed::Add(Value::Score) if !each.is_empty() && self.goes_by_own_worth() => {
                each = each.replacen(" for ", " of ", 1);
                "you gain the worth".into()
            }
            Deed::Add(Value::Points) | Deed::Bonus if self.goes_by_own_worth() => match &whom {
                Some(whom) => format!("{subject} doubles the worth of {whom}"),
                None => format!("{subject} doubles its worth"),
            },
            Deed::Add(value) if each.is_empty() && self.doubles_a_value_of_the_game() => {
                format!("{subject} doubles {}", value.noun())
            }
            Deed::Swap if matches!(self.to, Target::Next | Target::Previous | Target::Opposite) => {
                format!("{subject} {} if that stands", self.deed.phrase(terms))
            }
            Deed::Add(Value::Score) if !each.is_empty() && amount.size.is_ok() => {
                format!("{}{}", if amount.is_loss { '-' } else { '+' }, amount.bare())
            }
            Deed::Add(Value::Score) if amount.is_loss => format!("you lose {}", amount.bare()),
            Deed::Add(Value::Score) => format!("you gain {}", amount.bare()),
            Deed::Add(Value::Tickets) => {
                format!(
                    "you {} {}",
                    if amount.is_loss { "lose" } else { "gain" },
                    amount.of("ticket")
                )
            }
            Deed::Hit if is_perk_of_it && is_named => {
                format!("{subject} is hit for {}", amount.bare())
            }
            _ => format!("{subject} {}", self.deed.phrase(terms)),
        };
        let own_filters = self.filters.iter().filter(|_| is_subject);
        let filters =
            own_filters.map(|filter| format!(" if {}", filter.truth(voice.on_its_target())));
        let duration = self.duration();
        let comma = if each.is_empty() || duration.is_empty() { "" } else { "," };
        format!("{deed}{each}{comma}{duration}{}", filters.collect::<String>())
    }

    /// How long the effect lasts, where that needs saying.
    pub(super) fn duration(&self) -> String {
        match (&self.deed, self.lasts) {
            (Deed::Add(_), Some(0)) => " for this turn".into(),
            (Deed::Add(_), Some(turns)) => format!(" for {}", count(turns.into(), "more turn")),
            (Deed::Add(Value::Points), None) => self.span.for_the_rest().into(),
            (Deed::Bonus, _) => " until it hides".into(),
            _ if self.lasts_until_it_hides && self.deed.form().is_some() => {
                " until it hides".into()
            }
            _ => String::new(),
        }
    }

    fn targets_in_words(&self, voice: Voice) -> String {
        let kind = self.filters.iter().find_map(Formula::kind_of_target);
        let mole = kind.map_or("mole".into(), title);
        let state = match self.deed.reach() {
            Reach::Hidden => "hidden ",
            Reach::Holes => "",
            Reach::Game | Reach::Standing | Reach::StandingOrNamed => "standing ",
        };
        let which = if self.to == Target::Others { "other " } else { "" };
        // A kind's name has no plural that can be relied on: think of Sheep and Fox.
        let moles = kind.map_or("moles".into(), |kind| format!("{} moles", title(kind)));
        let several = format!("{} {which}{state}{moles}", self.count);
        let whom = match (&self.ranking, self.to) {
            (_, Target::It) if kind.is_none() => voice.it.into(),
            (None, Target::Random) if self.count > 1 => format!("{several} at random"),
            (None, Target::Neighbours) if self.deed.reach() == Reach::Game => {
                format!("{mole} standing beside it")
            }
            (Some((figure, is_highest)), Target::Neighbours | Target::Others | Target::All) => {
                let among = match self.to {
                    Target::Neighbours if self.count == 1 => format!("{mole} beside it"),
                    Target::Neighbours => format!("{moles} beside it"),
                    _ if self.count == 1 => format!("{which}{state}{mole}"),
                    _ => several,
                };
                format!("the {among} with the {}", figure.extreme(*is_highest))
            }
            _ => self.to.phrase(&mole, state),
        };
        let others =
            self.filters.iter().filter(|filter| filter.kind_of_target() != kind || kind.is_none());
        others.fold(whom, |whom, filter| format!("{whom} {}", filter.clause(voice)))
    }

    /// Its conditions and limits.
    fn provisos(&self, owner: Owner, voice: Voice) -> String {
        let checks =
            self.checks.iter().filter(|check| !self.is_told_as_a_miss(check)).map(|check| {
                format!(
                    " {} {}",
                    if check.answer { "if" } else { "unless" },
                    check.formula.truth(voice)
                )
            });
        let chance = (self.chance < 1.0).then(|| format!(" ({} chance)", percent(self.chance)));
        let is_limited_by_turn = self.when.repeats() && !self.deed.acts_on_the_hit();
        let once = (is_limited_by_turn && self.times != Some(1)).then(|| match self.of {
            Target::Itself => ", once a turn".into(),
            _ => ", once a turn for each".into(),
        });
        let span =
            if owner == Owner::Perk { self.span.in_the_whole() } else { "each time it is up" };
        let times = self.times.map(|times| match times {
            1 => format!(", once {span}"),
            _ => format!(", {times} times {span}"),
        });
        let needs_to_stand = self.when == Trigger::RoundEnds && owner == Owner::Mole;
        let hidden = match self.works_hidden {
            true => Some(", even while hidden".into()),
            false => needs_to_stand.then(|| ", but only while standing".into()),
        };
        checks.chain(chance).chain(once).chain(times).chain(hidden).collect()
    }
}
