//! The built-in behaviours, and the events that they report.

mod explosive;
mod guardian;
mod lucky;
mod rich;
mod scaredy;

pub use explosive::{Exploded, Explosive};
pub use guardian::{Blocked, Guardian};
pub use lucky::{Dodged, Lucky};
pub use rich::{Grew, Rich};
pub use scaredy::{Scared, Scaredy};
