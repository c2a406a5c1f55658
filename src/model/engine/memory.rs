//! State that a behaviour has declared safe to copy, in a form that lets a snapshot keep copies of
//! different types in one list.

use std::hash::{Hash, Hasher};

use bevy_ecs::{
    component::{ComponentId, Mutable},
    prelude::*,
};

/// The game's moles as they were spawned, and then its perks.
#[derive(Resource)]
pub struct Cast(pub Vec<Entity>);

/// How to register and to copy one type of resource or component.
#[derive(Clone, Copy)]
pub struct MemoryType {
    pub register: fn(&mut World) -> ComponentId,
    pub copy: fn(&World, cast: &[Entity]) -> Box<dyn Memory>,
}

/// A copy of some state, which can be put back and hashed.
pub trait Memory: Send + Sync {
    fn put_in(&self, world: &mut World, cast: &[Entity]);
    fn digest(&self, hasher: &mut dyn Hasher);
}

/// A copy of a resource.
pub struct OfGame<R>(pub R);

impl<R: Resource + Clone + Hash> Memory for OfGame<R> {
    fn put_in(&self, world: &mut World, _: &[Entity]) {
        world.insert_resource(self.0.clone());
    }

    fn digest(&self, mut hasher: &mut dyn Hasher) {
        self.0.hash(&mut hasher);
    }
}

/// A copy of a component for each of the [`Cast`].
pub struct OfEach<C>(pub Vec<C>);

impl<C: Component<Mutability = Mutable> + Clone + Hash> Memory for OfEach<C> {
    fn put_in(&self, world: &mut World, cast: &[Entity]) {
        for (&owner, copy) in cast.iter().zip(&self.0) {
            world.get_mut::<C>(owner).expect("each of the cast has one").clone_from(copy);
        }
    }

    fn digest(&self, mut hasher: &mut dyn Hasher) {
        self.0.hash(&mut hasher);
    }
}
