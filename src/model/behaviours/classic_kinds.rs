//! The five classic kinds. Each is only a composition.

use super::{Lucky, Rich, Scaredy};
use crate::model::{kind::Kind, observe::look::Colour};

impl Kind {
    /// `SimpleMole`: 1 hit point, 2 active turns, 1 point.
    #[doc(alias = "SimpleMole")]
    pub fn simple() -> Self {
        Self::new("simple").with_face("(o.o)").with_colour(Colour::Brown)
    }

    /// `BombMole`: stays up for 3 turns and costs 5 points.
    #[doc(alias = "BombMole")]
    pub fn bomb() -> Self {
        Self::new("bomb")
            .with_active_turns(3)
            .with_points(-5)
            .with_hat("  ,-*")
            .with_face("(>#<)")
            .with_colour(Colour::Red)
    }

    /// `LuckyMole`: worth 2 points, and dodges half of all hits.
    #[doc(alias = "LuckyMole")]
    pub fn lucky() -> Self {
        Self::new("lucky")
            .with_points(2)
            .with(Lucky::default())
            .with_hat("o8o")
            .with_face("(^_~)")
            .with_colour(Colour::Green)
    }

    /// `RichMole`: worth 1 point more each time it hides without having been hit.
    #[doc(alias = "RichMole")]
    pub fn rich() -> Self {
        Self::new("rich")
            .with(Rich::default())
            .with_hat("_|=|_")
            .with_face("($_$)")
            .with_colour(Colour::Yellow)
    }

    /// `ScaredyMole`: when it is knocked out, both its neighbours hide.
    #[doc(alias = "ScaredyMole")]
    pub fn scaredy() -> Self {
        Self::new("scaredy")
            .with(Scaredy)
            .with_hat("\\ ! /")
            .with_face("(O~O)")
            .with_colour(Colour::Cyan)
    }
}
