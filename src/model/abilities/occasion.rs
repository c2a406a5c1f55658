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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        ChaCha8Rng, Damage, Kind, SeedableRng, SimpleGameOverCondition, SimpleMolePopupPlan,
        WhacAMoleModel,
        abilities::{Ability, Effect, Formula, Perk, Target, Trigger},
    };

    /// The counters and the tickets after one turn of round 7, with two moles of `kind`.
    fn after_a_round(kind: Kind, [pot, size]: [Counter; 2]) -> (Vec<Reading>, i64) {
        let mut setup =
            Setup::new([kind.clone(), kind], Damage(1), SimpleGameOverCondition::new(1));
        (setup.round, setup.tickets) = (7, 5);
        (setup.counters, setup.mole_counters) = (vec![(pot, 3), (size, 0)], vec![(1, size, 20)]);
        let rng = ChaCha8Rng::seed_from_u64(1);
        let mut model = WhacAMoleModel::set_up(setup, rng, SimpleMolePopupPlan).unwrap();
        model.start_turn().and_then(|()| model.finish_turn()).unwrap();
        (model.counters(), model.board().tickets)
    }

    #[test]
    fn a_round_opens_with_what_the_run_has_kept_and_hands_it_back_for_hidden_moles_too() {
        let (pot, size) =
            (Counter::new("pot").unwrap(), Counter::new("size").unwrap().on(Holder::Mole));
        let grow = Ability::new(Trigger::RoundEnds, Effect::Add(size.into())).even_if_hidden();
        let grower = Kind::simple().with_ability(grow.amount(Formula::new("round").unwrap()));
        let grown = vec![(None, pot, 3), (Some(0), size, 7), (Some(1), size, 27)];
        assert_eq!(after_a_round(grower, [pot, size]), (grown, 5));
        let untouched = vec![(None, pot, 3), (Some(1), size, 20)];
        assert_eq!(after_a_round(Kind::simple(), [pot, size]), (untouched, 5));
    }

    #[test]
    fn in_a_run_rules_speak_of_the_round() {
        let ability = Ability::new(Trigger::RoundEnds, Effect::Worth(1)).of(Target::All);
        let perk = Perk::new("charm").with_ability(ability.times(1)).in_a_run();
        let rule = "as the round ends with any mole standing, that mole gains 1 point for this round, \
            once a round";
        assert!(perk.rules().eq([rule]));
        assert!(Kind::rich().in_a_run().descriptions().all(|rule| rule.contains("for this round")));
    }
}
