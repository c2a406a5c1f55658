//! Each effect in words: as a phrase in a rule or an event, and as a flash over a hole.

use super::{
    counter::Holder,
    effect::Effect,
    quantity::Quantity,
    value::{Value, Wording},
};
use crate::{Colour, Kind, events::Flash};

/// What the phrase of an effect is filled in with.
#[derive(Clone, Copy)]
pub(super) struct Terms<'a> {
    /// The targets, or `None` if the subject of the sentence acts on itself.
    pub whom: Option<&'a str>,
    pub amount: &'a Quantity,
    /// The kind that a mole is turned into.
    pub form: &'a str,
}

impl Terms<'_> {
    fn targets(&self) -> &str {
        self.whom.unwrap_or("itself")
    }

    /// `own` if the subject acts on itself, and otherwise `others` with the targets for its `{}`.
    fn either(&self, own: &str, others: &str) -> String {
        self.whom.map_or(own.into(), |whom| others.replace("{}", whom))
    }

    /// A phrase such as `gains 2 poison` or `takes 2 poison from Keg at 1`.
    fn gain_or_loss(&self, what: &str) -> String {
        match (self.whom, self.amount.is_loss) {
            (None, false) => format!("gains {what}"),
            (None, true) => format!("loses {what}"),
            (Some(whom), false) => format!("adds {what} to {whom}"),
            (Some(whom), true) => format!("takes {what} from {whom}"),
        }
    }

    fn closing(&self, unit: &str) -> String {
        format!("closes {} for {}", self.either("its hole", "the hole of {}"), self.amount.of(unit))
    }

    fn adding(&self, value: Value) -> String {
        let (amount, whom) = (self.amount, self.targets());
        let stuff = amount.of_stuff(&value.label());
        match (value, value.holder(), amount.is_loss) {
            (Value::Score, _, false) => format!("gives you {}", amount.of("point")),
            (Value::Score, _, true) => format!("takes {} of your points", amount.bare()),
            (Value::Tickets, _, false) => format!("gives you {}", amount.of("ticket")),
            (Value::Tickets, _, true) => format!("costs you {}", amount.of("ticket")),
            (Value::Closed, _, false) => self.closing("more turn"),
            (_, Holder::Game, false) => format!("adds {} to {}", amount.bare(), value.noun()),
            (_, Holder::Game, true) => format!("takes {} from {}", amount.bare(), value.noun()),
            _ if let Wording::Amount(_, unit) = value.wording() => {
                self.gain_or_loss(&amount.of(unit))
            }
            (_, Holder::Mole, _) => self.gain_or_loss(&stuff),
            (_, Holder::Hole, false) => format!("leaves {stuff} under {whom}"),
            (_, Holder::Hole, true) => format!("clears {stuff} from under {whom}"),
        }
    }

    fn setting(&self, value: Value) -> String {
        let (noun, to) = (value.noun(), self.amount.signed());
        match (value, self.whom) {
            (Value::Closed, _) if to == "0" => {
                format!("opens {}", self.either("its hole", "the hole of {}"))
            }
            (Value::Closed, _) if !self.amount.is_loss => self.closing("turn"),
            _ if value.holder() == Holder::Game => format!("sets {noun} to {to}"),
            (_, None) => format!("sets its {noun} to {to}"),
            (_, Some(whom)) => format!("sets the {noun} of {whom} to {to}"),
        }
    }
}

impl Effect {
    /// The words that follow a subject, such as `hits its neighbours for 2`.
    pub(super) fn phrase(&self, terms: Terms) -> String {
        use Effect::*;
        let (Terms { amount, form, .. }, whom) = (terms, terms.targets());
        match self {
            Score(_) => terms.adding(Value::Score),
            Worth(_) | Bonus(_) => terms.adding(Value::Points),
            Stay(_) => terms.adding(Value::TurnsLeft),
            Add(value) => terms.adding(*value),
            Set(value) => terms.setting(*value),
            Heal(_) => format!("heals {whom} by {}", amount.bare()),
            Hit(_) => format!("hits {whom} for {}", amount.bare()),
            Block => terms.either("blocks hits", "blocks hits on {}"),
            Deflect => terms.either("takes the hit instead", "passes the hit to {}"),
            Hide => terms.either("ducks", "scares {} away"),
            Banish => terms.either("vanishes", "banishes {}"),
            PopUp if terms.whom == Some("itself") => "calls itself up".into(),
            PopUp => terms.either("pops up", "calls up {}"),
            Summon(_) | SummonIt | SummonKindOf(_) => format!("{} as {form}", PopUp.phrase(terms)),
            Become(_) | BecomeIt | BecomeKindOf(_) => {
                format!("{} into {form}", terms.either("turns", "turns {}"))
            }
            Move(_) => {
                format!("{} clockwise by {}", terms.either("moves", "moves {}"), amount.of("hole"))
            }
            Hop => terms.either("hops", "sends {}") + " to the next empty hole",
            Swap => format!("changes places with {whom}"),
        }
    }

    /// `kind` is the kind whose number `amount` is, if a counter has been set to one.
    pub(super) fn flash(&self, amount: i64, kind: Option<&Kind>) -> Flash {
        use Effect::*;
        let signed = |word: &str| {
            let colour = if amount < 0 { Colour::Red } else { Colour::Yellow };
            Flash::new(format!("{word} {amount:+}"), '$', colour)
        };
        match self {
            Score(_) | Add(Value::Score) => signed("you"),
            Worth(_) | Add(Value::Points) | Bonus(_) => signed("worth"),
            Stay(_) | Add(Value::TurnsLeft) => {
                Flash::new(format!("time {amount:+}"), ':', Colour::Blue)
            }
            Add(value) => signed(&value.label()),
            Set(value) => {
                let number = kind.map_or(amount.to_string(), Kind::to_string);
                Flash::new(format!("{} {number}", value.label()), '=', Colour::Yellow)
            }
            Hit(_) => Flash::new("POW!", '%', Colour::Orange),
            Block | Deflect => Flash::new("clang!", '|', Colour::Purple),
            Heal(_) => Flash::new("heals", '+', Colour::Green),
            Hide => Flash::new("duck!", '!', Colour::Cyan),
            Banish => Flash::new("begone!", '~', Colour::Grey),
            PopUp | Summon(_) | SummonIt | SummonKindOf(_) => {
                Flash::new("come up!", '^', Colour::Purple)
            }
            Move(_) | Hop | Swap => Flash::new("whoosh!", '=', Colour::Blue),
            Become(_) | BecomeIt | BecomeKindOf(_) => Flash::new("poof!", '*', Colour::Pink),
        }
    }
}
