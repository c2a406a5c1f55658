//! The built-in behaviours, and the events that they report.

mod armoured;
mod classic_kinds;
mod explosive;
mod guardian;
mod lucky;
mod rich;
mod scaredy;

pub use armoured::{Armoured, Repelled};
pub use explosive::{Exploded, Explosive};
pub use guardian::{Blocked, Guardian};
pub use lucky::{Dodged, Lucky};
pub use rich::{Grew, Rich};
pub use scaredy::{Scared, Scaredy};

use super::{abilities, behaviour::BehaviourType};

/// The built-in behaviours, in the order of their names. Their systems keep no state, and do
/// nothing until a mole has their component. So each can be installed at the moment when a mole
/// first gets it.
pub(super) fn built_in() -> [BehaviourType; 7] {
    [
        BehaviourType::of::<abilities::Abilities>(),
        BehaviourType::of::<Armoured>(),
        BehaviourType::of::<Explosive>(),
        BehaviourType::of::<Guardian>(),
        BehaviourType::of::<Lucky>(),
        BehaviourType::of::<Rich>(),
        BehaviourType::of::<Scaredy>(),
    ]
}
