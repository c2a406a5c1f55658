//! When an ability fires. Their rules are the systems in `hooks.rs`.

/// When an ability fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Trigger {
    /// After it has popped up.
    PopsUp,
    /// Before a hit that no guard has stopped, and before it dodges.
    Attacked,
    /// After the hammer itself has hurt it, a knockout too. A blast doesn't count.
    Struck,
    /// After a hit that left it hit points.
    Wounded,
    /// After it has been knocked out and scored.
    KnockedOut,
    /// When a neighbour is knocked out while it is standing.
    NeighbourKnockedOut,
    /// As a turn finishes, if it is standing, before timers run.
    TurnEnds,
    /// After its timer has hidden it, so a scare prevents it.
    TimesOut,
    /// After it has hidden without being knocked out, by its timer or a scare.
    Escapes,
}

impl Trigger {
    pub(super) fn phrase(self) -> &'static str {
        match self {
            Self::PopsUp => "as it pops up",
            Self::Attacked => "when attacked",
            Self::Struck => "when the hammer hurts it",
            Self::Wounded => "when wounded",
            Self::KnockedOut => "when knocked out",
            Self::NeighbourKnockedOut => "when a neighbour is knocked out",
            Self::TurnEnds => "each turn",
            Self::TimesOut => "if its time runs out",
            Self::Escapes => "if it escapes",
        }
    }
}
