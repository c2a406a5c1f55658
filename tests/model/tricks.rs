//! What the tests make behaviours of their own from.

use bevy_ecs::prelude::*;
use whacamole::{ecs::*, events::*};

/// Declares a behaviour that is nothing but one hook, or but what a closure installs.
macro_rules! behaviour {
    ($type:ident, $name:literal, $when:ident, $verb:ident, $system:expr) => {
        behaviour!($type, $name, |hooks| hooks.$when(Verb::$verb, $system));
    };
    ($type:ident, $install:expr) => {
        behaviour!($type, "trick", $install);
    };
    ($type:ident, $name:literal, $install:expr) => {
        #[derive(Component, Clone)]
        struct $type;

        impl Behaviour for $type {
            const NAME: &str = $name;

            fn describe(&self) -> String {
                $name.into()
            }

            fn install(hooks: &mut Hooks) {
                let install: fn(&mut Hooks) = $install;
                install(hooks);
            }
        }
    };
}
pub(crate) use behaviour;

#[derive(Clone, Debug, PartialEq)]
pub struct Said(pub &'static str);

impl GameEvent for Said {
    const NAME: &str = "said_so";

    fn text(&self, mole: &str) -> String {
        format!("{mole} says {}.", self.0)
    }
}

pub fn say(word: &'static str) -> impl FnMut(Res<Targets>, Log) {
    move |targets, mut log| targets.iter().for_each(|mole| log.push(mole, Said(word)))
}

pub fn bounce(verb: Verb) -> impl FnMut(Res<Targets>, ResMut<Queue>) {
    move |targets, mut queue| targets.iter().for_each(|mole| queue.push(verb, mole))
}

pub fn sentences(events: &[EventAt]) -> Vec<String> {
    events.iter().map(EventAt::to_string).collect()
}
