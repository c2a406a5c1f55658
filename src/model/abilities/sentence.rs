//! An ability as one sentence: its trigger, who does what to whom, and its conditions and limits.

use std::fmt;

use super::{
    ability::{Ability, Owner},
    condition::Check,
    effect::{Effect, Form, Reach},
    effect_words::Terms,
    formula::{Expr, Formula, Subject},
    quantity::{Quantity, count, percent, title},
    target::Target,
    trigger::Trigger,
    value::Value,
    voice::{Called, Voice},
};

impl fmt::Display for Ability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.sentence(Owner::Mole))
    }
}

impl Ability {
    pub(super) fn sentence(&self, owner: Owner) -> String {
        let watched = self.of.watched_phrase().filter(|_| !self.when.is_about_the_game());
        let it = match self.when {
            Trigger::Swing => Some(Called::MOLE_THERE),
            _ => watched.map(|_| Called::THAT_MOLE),
        };
        let origin = match (owner, it) {
            (Owner::Perk, Some(it)) => it,
            (Owner::Mole, Some(_)) => Called::THIS_MOLE,
            (_, None) => Called::IT,
        };
        let (target, is_of_a_perk) = (Called::THAT_ONE, owner == Owner::Perk);
        let voice = Voice { origin, watched: it.unwrap_or(origin), target, is_of_a_perk };
        let rule = match self.effect {
            Effect::Block if self.when == Trigger::Rises => {
                format!("{}, {} stays down", self.opening(watched), it.unwrap_or(origin).name)
            }
            // "Blocks hits" speaks of attacks already, so the trigger goes without saying.
            Effect::Block => {
                self.effect.phrase(Terms { whom: watched, amount: &0.into(), form: "" })
            }
            _ => format!("{}, {}", self.opening(watched), self.main_clause(voice)),
        };
        rule + &self.provisos(voice)
    }

    /// When the ability fires.
    fn opening(&self, watched: Option<&str>) -> String {
        match self.checks.iter().any(|check| self.is_told_with_the_trigger(check)) {
            true if self.when == Trigger::Swing => "when you miss".into(),
            true => match watched {
                Some(mole) => format!("when your hammer knocks out {mole}"),
                None => "when your hammer knocks it out".into(),
            },
            false => self.when.phrase(watched, self.scope),
        }
    }

    /// Whether `check` and the trigger together have everyday words, as "when you miss" is a swing
    /// at a hole where nobody is up.
    fn is_told_with_the_trigger(&self, check: &Check) -> bool {
        check.answer
            && matches!(
                (self.when, &check.formula.parts()[..]),
                (Trigger::Swing, [Expr::Not(_), Expr::Read(Subject::It, Value::Up)])
                    | (Trigger::KnockedOut, [Expr::Read(_, Value::ByHammer)])
            )
    }

    /// Whether the amount is, for each mole that the ability acts on, that mole's own worth.
    fn goes_by_own_worth(&self) -> bool {
        matches!(
            (self.amount.worth_of(), self.to),
            (Some(Subject::Target), _)
                | (Some(Subject::Owner), Target::Itself)
                | (Some(Subject::It), Target::It)
        )
    }

    /// Who does what to whom.
    fn main_clause(&self, voice: Voice) -> String {
        let on_the_game = self.effect.reach() == Reach::Game;
        let player_gains = matches!(self.effect.added_value(), Some(Value::Score | Value::Tickets));
        let is_on_the_origin =
            self.to == Target::Itself || self.to == Target::It && voice.watched == voice.origin;
        // The hole that is swung at may be empty, so no mole there can be said to act on others.
        let is_from_a_hole = self.when == Trigger::Swing
            && !is_on_the_origin
            && !matches!(self.effect, Effect::Swap);
        // What a perk does by itself is told as an order, since a perk's "it" would name a mole.
        let is_an_order =
            voice.is_of_a_perk && (on_the_game || is_from_a_hole || voice.origin == Called::IT);
        let inner = if player_gains || is_an_order { voice } else { voice.after_the_origin() };

        let whom = (!is_on_the_origin).then(|| self.targets_in_words(inner));
        let amount = self.amount.quantity(inner);
        let each = amount.each.iter().chain(whom.iter().filter(|_| on_the_game));
        let mut each = String::from_iter(each.map(|each| for_each(each)));
        let form = match self.effect.form() {
            Some(Form::Kind(kind)) => kind.to_string(),
            Some(Form::Numbered(formula)) => formula.kind_in_words(inner),
            _ => format!("{} kind", inner.watched.possessive),
        };
        let terms = Terms { whom: whom.as_deref(), amount: &amount, form: &form };

        let action = match self.effect.added_value() {
            Some(Value::Score) if !each.is_empty() && self.goes_by_own_worth() => {
                each = each.replacen(" for ", " of ", 1);
                "you gain the worth".into()
            }
            Some(Value::Score)
                if whom.is_some()
                    && let Some(multiple) = multiple_of_a_targets_worth(&amount) =>
            {
                each = each.replacen(" for ", " of ", 1);
                format!("you {} {multiple}the worth", if amount.is_loss { "lose" } else { "gain" })
            }
            Some(Value::Score) if !each.is_empty() && amount.size.is_ok() => {
                format!("{}{}", if amount.is_loss { '-' } else { '+' }, amount.bare())
            }
            Some(value) if player_gains => {
                let size = if value == Value::Score { amount.bare() } else { amount.of("ticket") };
                format!("you {} {size}", if amount.is_loss { "lose" } else { "gain" })
            }
            _ if is_an_order => as_an_order(&self.predicate(terms, voice)),
            _ => format!("{} {}", voice.origin.name, self.predicate(terms, voice)),
        };
        let own_filters = self.filters.iter().filter(|_| is_on_the_origin);
        let filters = own_filters
            .map(|filter| format!(" if {}", filter.truth(inner.with_target(inner.origin))));
        let duration = self.duration(!is_on_the_origin);
        let comma = if each.is_empty() || duration.is_empty() { "" } else { "," };
        format!("{action}{each}{comma}{duration}{}", filters.collect::<String>())
    }

    /// What follows the subject: the effect's own phrase, unless there is a plainer one.
    fn predicate(&self, terms: Terms, voice: Voice) -> String {
        let adds_worth = matches!(self.effect, Effect::Bonus(_))
            || self.effect.added_value() == Some(Value::Points);
        let is_doubled = |&value: &Value| {
            self.effect.reach() == Reach::Game
                && terms.whom.is_none()
                && self.amount.parts() == [&Expr::Read(Subject::Owner, value)]
        };
        match (&self.effect, terms.whom) {
            (_, Some(whom)) if adds_worth && self.goes_by_own_worth() => {
                format!("doubles the worth of {whom}")
            }
            (_, None) if adds_worth && self.goes_by_own_worth() => "doubles its worth".into(),
            (effect, _) if let Some(value) = effect.added_value().filter(is_doubled) => {
                format!("doubles {}", value.noun())
            }
            (Effect::Swap, _) if Target::PLACES.contains(&self.to) => {
                format!("{} if that one stands", self.effect.phrase(terms))
            }
            (Effect::Hit(_), None) if voice.is_of_a_perk => {
                format!("is hit for {}", terms.amount.bare())
            }
            (effect, _) => effect.phrase(terms),
        }
    }

    /// How long the effect lasts, where that needs saying. `is_on_others` says whether the effect
    /// is on other moles than the subject of the sentence.
    pub(super) fn duration(&self, is_on_others: bool) -> String {
        let ends_by_hiding = matches!(self.effect, Effect::Bonus(_))
            || self.lasts_until_it_hides && self.effect.form().is_some();
        let is_on_one = self.to.most_moles(usize::MAX) == 1 || self.picks() && self.count == 1;
        match (self.effect.added_value(), self.lasts) {
            (Some(_), Some(0)) => " for this turn".into(),
            (Some(_), Some(turns)) => format!(" for {}", count(turns.into(), "more turn")),
            (Some(Value::Points), None) => self.scope.for_the_rest().into(),
            _ if !ends_by_hiding => String::new(),
            _ if !is_on_others => " until it hides".into(),
            _ if is_on_one => " until that one hides".into(),
            _ => " until they hide".into(),
        }
    }

    fn targets_in_words(&self, voice: Voice) -> String {
        let kind = self.filters.iter().find_map(Formula::kind_of_target);
        let (mole, origin) = (kind.map_or("mole".into(), title), voice.origin.name);
        let state = match self.effect.reach() {
            _ if self.reaches_hidden => "",
            Reach::Hidden => "hidden ",
            Reach::Holes => "",
            Reach::Game | Reach::Standing | Reach::StandingOrNamed => "standing ",
        };
        let which = if self.to == Target::Others { "other " } else { "" };
        // A kind's name has no plural that can be relied on: think of Sheep and Fox.
        let moles = kind.map_or("moles".into(), |kind| format!("{} moles", title(kind)));
        let several = format!("{} {which}{state}{moles}", self.count);
        let whom = match (&self.ranking, self.to) {
            (_, Target::It) if kind.is_none() => voice.watched.name.into(),
            (None, Target::Random) if self.count > 1 => format!("{several} at random"),
            (None, Target::Neighbours) if self.effect.reach() == Reach::Game => {
                format!("{mole} standing beside {origin}")
            }
            (Some((figure, is_highest)), Target::Neighbours | Target::Others | Target::All) => {
                let among = match self.to {
                    Target::Neighbours if self.count == 1 => format!("{mole} beside {origin}"),
                    Target::Neighbours => format!("{moles} beside {origin}"),
                    _ if self.count == 1 => format!("{which}{state}{mole}"),
                    _ => several,
                };
                format!("the {among} with the {}", figure.extreme(*is_highest))
            }
            _ => self.to.phrase(&mole, state, voice.origin),
        };
        let whom = if self.reaches_hidden { whom + " (standing or hidden)" } else { whom };
        let others =
            self.filters.iter().filter(|filter| filter.kind_of_target() != kind || kind.is_none());
        others.fold(whom, |whom, filter| format!("{whom} {}", filter.clause(voice)))
    }

    /// The ability's conditions and limits.
    fn provisos(&self, voice: Voice) -> String {
        let checks = self.checks.iter().filter(|check| !self.is_told_with_the_trigger(check));
        let checks = checks.map(|check| {
            format!(
                " {} {}",
                if check.answer { "if" } else { "unless" },
                check.formula.truth(voice)
            )
        });
        let chance = (self.chance < 1.0).then(|| format!(" ({} chance)", percent(self.chance)));
        let is_limited_by_turn = self.when.repeats() && !self.effect.acts_on_the_hit();
        let once = (is_limited_by_turn && self.times != Some(1)).then(|| match self.of {
            Target::Itself => ", once a turn".into(),
            _ => ", once a turn for each mole".into(),
        });
        let period = match voice.is_of_a_perk {
            true => self.scope.in_the_whole().into(),
            false => format!("each time {} is up", voice.origin.name),
        };
        let times = self.times.map(|times| match times {
            1 => format!(", once {period}"),
            _ => format!(", {times} times {period}"),
        });
        let needs_to_stand = self.when == Trigger::RoundEnds && !voice.is_of_a_perk;
        let state = match self.works_hidden {
            true => Some(format!(", even if {} is hidden", voice.origin.name)),
            false => {
                needs_to_stand.then(|| format!(", but only if {} is standing", voice.origin.name))
            }
        };
        checks.chain(chance).chain(once).chain(times).chain(state).collect()
    }
}

/// ` for each standing mole` or ` for the next mole`, where `things` are what is counted.
fn for_each(things: &str) -> String {
    let is_particular = ["the ", "that "].iter().any(|start| things.starts_with(start));
    match is_particular {
        true => format!(" for {things}"),
        false => format!(" for each {}", things.trim_start_matches("every ")),
    }
}

/// The words before the worth, if `amount` is like `twice that one's worth`.
fn multiple_of_a_targets_worth(amount: &Quantity) -> Option<&str> {
    let words = amount.size.as_ref().err().filter(|_| amount.each.is_none())?;
    let multiple = words.strip_suffix("that one's worth")?;
    let is_a_factor = ["times ", "twice "].iter().any(|end| multiple.ends_with(end));
    (is_a_factor && !multiple.contains(Called::THAT_ONE.name)).then_some(multiple)
}

/// Turns `adds 1 to the pot` into `add 1 to the pot`.
fn as_an_order(predicate: &str) -> String {
    let (verb, rest) = predicate.split_once(' ').unwrap_or((predicate, ""));
    let ending = if verb.ends_with("shes") || verb.ends_with("sses") { "es" } else { "s" };
    format!("{} {rest}", verb.strip_suffix(ending).unwrap_or(verb))
}
