//! When an ability fires. The systems in `hooks.rs` notice each of these.

use super::{
    scope::Scope,
    value::{Home, Value},
};
use crate::ecs::Verb;

vocabulary! {
    /// When an ability fires. "It" is the owner, or the mole that the ability watches.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Trigger {
        /// After it has popped up.
        PopsUp => "pops_up",
        /// Before a hit that no guard has stopped, and before it dodges.
        Attacked => "attacked",
        /// After the hammer itself has hurt it, a knockout too. A blast doesn't count.
        Struck => "struck",
        /// After a hit that left it hit points.
        Wounded => "wounded",
        /// After it has been knocked out and scored.
        KnockedOut => "knocked_out",
        /// When a neighbour is knocked out while it is standing.
        NeighbourKnockedOut => "neighbour_knocked_out",
        /// As a turn finishes, if it is standing, before timers run.
        TurnEnds => "turn_ends",
        /// After its timer has hidden it, so a scare prevents it.
        TimesOut => "times_out",
        /// After it has hidden without being knocked out, by its timer or a scare.
        Escapes => "escapes",
        /// After the turn's pop-ups, if it is standing.
        TurnStarts => "turn_starts",
        /// After it has gone down for any reason, a knockout too.
        Hides => "hides",
        /// After a hit on it was guarded, blocked or dodged.
        Unharmed => "unharmed",
        /// Before any swing lands. `it` is the mole in that hole, up or not.
        Swing => "swing",
        /// When the player lets the turn pass.
        Wait => "wait",
        /// After the last turn of a round or a game, if it is standing.
        RoundEnds => "round_ends",
        /// Just before it would pop up. This goes with [`Block`](super::Effect::Block), which keeps
        /// it down.
        Rises => "rises",
        /// After this value has changed.
        Changes(Value = Value::Score) => "changes",
    }
}

impl Trigger {
    /// The verbs whose hooks notice this trigger.
    pub(super) fn verbs(self) -> &'static [Verb] {
        match self {
            Self::PopsUp | Self::Rises => &[Verb::PopUp],
            Self::Attacked | Self::Wounded | Self::Unharmed => &[Verb::Hit],
            Self::Struck => &[Verb::Hit, Verb::KnockOut],
            Self::KnockedOut | Self::NeighbourKnockedOut => &[Verb::KnockOut],
            Self::TurnEnds => &[Verb::Affect],
            Self::TimesOut | Self::Escapes | Self::Hides => &[Verb::Hide],
            Self::TurnStarts => &[Verb::Start],
            Self::Swing | Self::Wait => &[Verb::Swing],
            Self::RoundEnds => &[Verb::GameOver],
            Self::Changes(_) => &Verb::ALL,
        }
    }

    /// Whether this happens to the whole game and not to one mole, so that `of` has no meaning.
    pub(crate) fn is_about_the_game(self) -> bool {
        match self {
            Self::Changes(value) => !matches!(value.home(), Home::Mole | Home::Hole),
            _ => matches!(self, Self::Swing | Self::Wait),
        }
    }

    pub(crate) fn is_about_a_hit(self) -> bool {
        use Trigger::*;
        matches!(self, Attacked | Struck | Wounded | KnockedOut | Unharmed | Changes(Value::Damage))
    }

    pub(crate) fn is_about_hiding(self) -> bool {
        matches!(self, Self::TimesOut | Self::Escapes | Self::Hides)
    }

    /// Whether this is a moment of the turn, which a perk can answer without watching any mole.
    pub(crate) fn is_a_moment(self) -> bool {
        matches!(self, Self::TurnStarts | Self::TurnEnds | Self::RoundEnds)
    }

    /// Whether this often happens to one mole more than once in a turn.
    pub(super) fn repeats(self) -> bool {
        use Trigger::*;
        matches!(self, Attacked | Wounded | NeighbourKnockedOut | Unharmed | Changes(_))
    }

    /// The trigger in words, about the owner itself or about the mole that is `watched`.
    pub(super) fn phrase(self, watched: Option<&str>, scope: Scope) -> String {
        let either = |own: &str, others: &str| match watched {
            None => own.to_string(),
            Some(mole) => others.replace("{}", mole),
        };
        match self {
            Self::PopsUp => either("as it pops up", "as {} pops up"),
            Self::Rises => either("when it would pop up", "when {} would pop up"),
            Self::Attacked => either("when attacked", "when {} is attacked"),
            Self::Struck => either("when your hammer hurts it", "when your hammer hurts {}"),
            Self::Wounded => either("when wounded", "when {} is wounded"),
            Self::KnockedOut => either("when knocked out", "when {} is knocked out"),
            Self::NeighbourKnockedOut => {
                either("when a neighbour is knocked out", "when {} sees a neighbour knocked out")
            }
            Self::TurnEnds => either("each turn", "each turn that {} stands"),
            Self::TimesOut => either("if its time runs out", "if {} runs out of time"),
            Self::Escapes => either("if it escapes", "if {} escapes"),
            Self::TurnStarts => either("as a turn starts", "as a turn starts with {} standing"),
            Self::Hides => either("when it hides", "when {} hides"),
            Self::Unharmed => either("when a hit on it fails", "when a hit on {} fails"),
            Self::RoundEnds => {
                let ends = format!("as the {} ends", scope.noun());
                either(&ends, &format!("{ends} with {{}} standing"))
            }
            Self::Swing => "when you swing".into(),
            Self::Wait => "when you wait".into(),
            Self::Changes(value) => {
                let (noun, change) = (value.noun(), value.agree("changes", "change"));
                match watched {
                    _ if self.is_about_the_game() => format!("when {noun} {change}"),
                    None => format!("when its {noun} {change}"),
                    Some(mole) => format!("when the {noun} of {mole} {change}"),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{Trigger::*, *};

    #[test]
    fn only_a_trigger_that_has_a_hit_is_about_one() {
        let with = [Attacked, Struck, Wounded, KnockedOut, Unharmed, Changes(Value::Damage)];
        let without = [Swing, Escapes, NeighbourKnockedOut, Changes(Value::HitPoints)];
        assert_eq!(with.map(Trigger::is_about_a_hit), [true; 6]);
        assert_eq!(without.map(Trigger::is_about_a_hit), [false; 4]);
    }
}
