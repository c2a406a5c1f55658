//! Whether a rule speaks of a game or of a round.

/// What the player calls one game of the model. The scope changes the words of a rule, and nothing else.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scope {
    #[default]
    Game,
    /// One round of a run, after which the moles start afresh.
    Round,
}

impl Scope {
    pub(super) fn noun(self) -> &'static str {
        self.choose("game", "round")
    }

    /// The words for a change that lasts, to follow a verb and its object.
    pub(crate) fn for_the_rest(self) -> &'static str {
        self.choose(" for good", " for this round")
    }

    /// The words that follow a limit such as `once`.
    pub(super) fn in_the_whole(self) -> &'static str {
        self.choose("a game", "a round")
    }

    fn choose(self, of_a_game: &'static str, of_a_round: &'static str) -> &'static str {
        if self == Self::Game { of_a_game } else { of_a_round }
    }
}
