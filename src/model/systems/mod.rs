//! The core systems, one a file. None of them names a behaviour. `turn.rs` has their order.

mod affect;
mod choose;
mod count_down;
mod elapse;
mod hide;
mod hit;
mod knock_out;
mod miss;
mod next_turn;
mod pop_up;
mod prepare;
mod relocate;
mod shuffle;

pub(super) use {
    affect::affect,
    choose::{ActivePlan, choose},
    count_down::count_down,
    elapse::elapse,
    hide::hide,
    hit::hit,
    knock_out::knock_out,
    miss::miss,
    next_turn::next_turn,
    pop_up::pop_up,
    prepare::prepare,
    relocate::relocate,
    shuffle::shuffle,
};
pub use {
    hide::Hid, hit::Wounded, knock_out::KnockedOut, miss::Missed, pop_up::PoppedUp, relocate::Moved,
};
