//! What a game takes over from the run that it is a round of, and what it hands back.

use bevy_ecs::prelude::*;

use super::{
    counter::{Counter, Holder},
    memory::{Account, GameAccount},
    rulebook::Rulebook,
};
use crate::model::engine::{memory::Cast, setup::Setup};

/// The facts that formulas can read and that never change during a game.
#[derive(Resource)]
pub struct Occasion {
    pub round: u32,
    pub goal: i64,
}

/// A counter's number, with the index in the setup of the mole that has it. A counter of the game's
/// has no index.
pub type Reading = (Option<usize>, Counter, i64);

/// Gives the tickets and the counters their opening numbers, before the first turn.
pub fn open_accounts(world: &mut World, setup: &Setup) {
    let Some(mut account) = world.get_resource_mut::<GameAccount>() else { return };
    account.tickets = setup.tickets;
    setup.counters.iter().for_each(|&(counter, number)| account.ledger.set(counter, 0, number));
    for &(index, counter, number) in &setup.mole_counters {
        let mole = world.resource::<Cast>().0[index];
        let mut account = world.get_mut::<Account>(mole).expect("every mole has an account");
        account.ledger.set(counter, 0, number);
    }
}

/// The player's tickets as they stand.
pub fn tickets(world: &World, setup: &Setup) -> i64 {
    world.get_resource().map_or(setup.tickets, |account: &GameAccount| account.tickets)
}

/// The counters of the game and of each mole as they stand, whether or not a player may see them.
pub fn counters(world: &World, setup: &Setup) -> Vec<Reading> {
    let counters = &world.resource::<Rulebook>().counters;
    let held_by = |holder| counters.iter().copied().filter(move |one| one.holder == holder);
    let Some(account) = world.get_resource::<GameAccount>() else {
        // A game with no abilities keeps no accounts, and nothing in it changes a counter.
        let of_game = setup.counters.iter().filter(|(counter, _)| counter.holder == Holder::Game);
        let of_moles = setup.mole_counters.iter().map(|&(mole, one, n)| (Some(mole), one, n));
        return of_game.map(|&(counter, number)| (None, counter, number)).chain(of_moles).collect();
    };
    let of_game = held_by(Holder::Game).map(|one| (None, one, account.ledger.get(one, 0)));
    let moles = &world.resource::<Cast>().0[..setup.moles.len()];
    let accounts = moles.iter().filter_map(|&mole| world.get::<Account>(mole));
    let of_moles = accounts.enumerate().flat_map(|(index, account)| {
        held_by(Holder::Mole).map(move |one| (Some(index), one, account.ledger.get(one, 0)))
    });
    of_game.chain(of_moles).collect()
}
