//! Finding the most promising of many purchases or swaps, with few games.
//!
//! All candidates play a few games, and the better half goes on to the next heat. So most games go
//! to the candidates that are hard to tell apart.

use std::{
    collections::BTreeSet,
    sync::{Mutex, PoisonError},
};

use super::{
    candidates::Candidate,
    rehearsal::{Promise, Rehearsal},
    shopper::Shopper,
    sketch::Style,
};
use crate::{ModelError, game::Run, threads};

/// The games of the heats are numbered from here, so that their dice are not those of the final.
const FIRST_GAME: u64 = 1 << 32;
/// A candidate plays at least so many games in a heat: one of the next round, and one of a later.
const FEWEST_GAMES: u64 = 2;
/// The field has a place for every so many games of the heats.
const GAMES_FOR_A_PLACE: u64 = 4;
/// So many candidates take part however few games there are.
const SMALLEST_FIELD: usize = 14;
/// A field of this size gets all the games.
const FULL_FIELD: u64 = 16;
/// While the field is larger than this, the best candidate of every family goes on.
const OPEN_FIELD: usize = 6;

struct Contender {
    candidate: Candidate,
    /// The candidate's rehearsal and its worth so far. Any thread may play the next heat.
    trial: Mutex<(Option<Rehearsal>, f64)>,
}

/// How the candidates of one decision are tried and compared.
pub struct Heats<'a> {
    pub shopper: &'a Shopper<'a>,
    /// The games of all heats together.
    pub games: u64,
    pub rehearse: fn(&Run, Style) -> Result<Rehearsal, ModelError>,
    pub worth: &'a (dyn Fn(&Promise, &Run) -> f64 + Sync),
}

impl Heats<'_> {
    /// The best of `candidates`, unless there are none. If there are too many for the games at hand,
    /// those at the end of the list are left out.
    pub fn winner(&self, mut candidates: Vec<Candidate>) -> Result<Option<Candidate>, ModelError> {
        candidates.truncate(((self.games / GAMES_FOR_A_PLACE) as usize).max(SMALLEST_FIELD));
        // A small field needs fewer games to find its best.
        let games = self.games * (candidates.len() as u64).min(FULL_FIELD) / FULL_FIELD;

        let entrant = |candidate| Contender { candidate, trial: Mutex::new((None, 0.0)) };
        let mut field = Vec::from_iter(candidates.into_iter().map(entrant));
        let heats = u64::from(field.len().next_power_of_two().ilog2());
        let mut first_game = FIRST_GAME;
        while field.len() > 1 && (self.shopper.is_wanted)() {
            let each = (games / heats / field.len() as u64).max(FEWEST_GAMES);
            self.hold(&field, first_game, each)?;
            first_game += each;
            field = better_half(field);
        }
        Ok(field.into_iter().next().map(|entrant| entrant.candidate))
    }

    fn hold(&self, field: &[Contender], first_game: u64, games: u64) -> Result<(), ModelError> {
        let play = |place: u64| {
            let Contender { candidate, trial } = &field[place as usize];
            let (known, worth) = &mut *trial.lock().unwrap_or_else(PoisonError::into_inner);
            let rehearsal = known
                .take()
                .map_or_else(|| (self.rehearse)(&candidate.after, self.shopper.style), Ok)?;
            let promise = known.insert(rehearsal).play(first_game..first_game + games)?;
            *worth = (self.worth)(&promise, &candidate.after);
            Ok(())
        };
        let shares = threads::share(field.len() as u64, self.shopper.threads, |places| {
            places.map(play).collect::<Vec<Result<(), ModelError>>>()
        });
        shares.into_iter().flatten().collect()
    }
}

fn better_half(mut field: Vec<Contender>) -> Vec<Contender> {
    let worth = |entrant: &Contender| entrant.trial.lock().map_or(f64::MIN, |trial| trial.1);
    field.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    let (size, mut families) = (field.len(), BTreeSet::new());
    let (leaders, others): (Vec<_>, Vec<_>) = field
        .into_iter()
        .partition(|entrant| size <= OPEN_FIELD || families.insert(entrant.candidate.family()));
    leaders.into_iter().chain(others).take(size.div_ceil(2)).collect()
}
