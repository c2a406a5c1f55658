//! Going through all the ways that a move can go.
//!
//! A trial leaves a trail of its doubts: rolls, and looks at hidden moles. Each doubt is a fork, and
//! every branch of it is tried in turn, with all that came before it fixed. So the odds are exact,
//! and a trial with no doubts is the only one there is. Where the branches are too many, or the
//! generator is drawn from in another way, the rest of that branch is sampled.

use bevy_ecs::prelude::*;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::what_if::{Effort, Outcome, Sandbox, Trial};
use crate::model::{chance::Doubt, error::ModelError};

/// The trials of an estimate: enough for three rolls.
const QUICK_TRIALS: usize = 8;
/// The most trials of any move: enough for ten rolls.
const MOST_TRIALS: usize = 1_024;
/// The samples of a move none of whose chances can be gone through.
const SAMPLES: f64 = 256.0;
/// The work that a move may take unless its caller says otherwise.
const USUAL_WORK: u64 = 2_500_000;

pub fn explore(
    sandbox: &mut Sandbox,
    swing: Option<usize>,
    effort: Effort,
) -> Result<Vec<Outcome>, ModelError> {
    let (most_trials, work) = match effort {
        Effort::Quick => (QUICK_TRIALS, USUAL_WORK / 6),
        Effort::Full => (MOST_TRIALS, USUAL_WORK),
        Effort::Within(work) => (MOST_TRIALS, work),
    };
    let (start, rng) = (sandbox.work(), sandbox.rng.clone());
    let mut branch = Branch {
        chance: 1.0,
        trials: most_trials,
        doubts: 0,
        rolls: Vec::new(),
        seats: vec![None; sandbox.hidden.len()],
        unseated: sandbox.hidden.clone(),
    };
    let mut explorer = Explorer {
        sandbox,
        swing,
        effort,
        rng,
        most_work: start.saturating_add(work),
        outcomes: Vec::new(),
        is_exact: true,
        swing_doubts: Doubts::None,
        end_doubts: Doubts::None,
    };
    let first = explorer.play(&branch)?;
    let affordable = work / (explorer.sandbox.work() - start);
    branch.trials = affordable.clamp(1, most_trials as u64) as usize;
    explorer.follow(branch, Some(first))?;
    Ok(explorer.conclude())
}

/// What has been fixed on the way to some of a move's outcomes.
#[derive(Clone)]
struct Branch {
    chance: f64,
    /// How many trials it may take.
    trials: usize,
    /// How many of a trial's doubts it has settled.
    doubts: usize,
    rolls: Vec<bool>,
    /// The mole in each empty hole, where that is fixed.
    seats: Vec<Option<Entity>>,
    /// The other hidden moles, each with its group.
    unseated: Vec<(usize, Entity)>,
}

/// One branch of a fork.
#[derive(Clone, Copy, PartialEq)]
enum Choice {
    Roll(bool),
    /// This mole is in the empty hole with this index.
    Seat(usize, Entity),
}

/// A trial, and the order of the hidden moles in it.
type Dealt = (Trial, Vec<Entity>);

/// The gravest doubts that any trial had in one part of the turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doubts {
    None,
    HiddenMoles,
    Dice,
}

struct Explorer<'s, 'a> {
    sandbox: &'s mut Sandbox<'a>,
    swing: Option<usize>,
    effort: Effort,
    rng: ChaCha8Rng,
    most_work: u64,
    outcomes: Vec<Outcome>,
    is_exact: bool,
    swing_doubts: Doubts,
    end_doubts: Doubts,
}

impl Explorer<'_, '_> {
    /// Tries all of `branch`. A trial of it that has been `made` already is used.
    fn follow(&mut self, mut branch: Branch, made: Option<Dealt>) -> Result<(), ModelError> {
        let dealt = made.map_or_else(|| self.play(&branch), Ok)?;
        let doubts = &dealt.0.doubts;
        while doubts.get(branch.doubts).is_some_and(|&doubt| !branch.forks_at(doubt)) {
            branch.doubts += 1;
        }
        let Some(&doubt) = doubts.get(branch.doubts) else {
            self.add(dealt.0, branch.chance);
            return Ok(());
        };
        let fork = branch.fork(doubt, &dealt.1);
        let fits = |(choices, _): &(Vec<_>, _)| choices.len() <= branch.trials && self.has_time();
        let Some((choices, taken)) = fork.filter(fits) else { return self.sample(&branch, dealt) };
        let (mut dealt, trials) = (Some(dealt), branch.trials / choices.len());
        for (choice, chance) in choices {
            let next = Branch { trials, ..branch.after(choice, chance) };
            self.follow(next, dealt.take_if(|_| choice == taken))?;
        }
        Ok(())
    }

    fn sample(&mut self, branch: &Branch, (first, _): Dealt) -> Result<(), ModelError> {
        self.is_exact = false;
        let wanted = branch.trials.min((SAMPLES * branch.chance).ceil() as usize);
        let mut trials = vec![first];
        while trials.len() < wanted && self.has_time() {
            trials.push(self.play(branch)?.0);
        }
        let chance = branch.chance / trials.len() as f64;
        trials.into_iter().for_each(|trial| self.add(trial, chance));
        Ok(())
    }

    fn has_time(&self) -> bool {
        self.sandbox.work() < self.most_work
    }

    /// One trial, in which all that `branch` has not fixed is left to chance.
    fn play(&mut self, branch: &Branch) -> Result<Dealt, ModelError> {
        let mut others: Vec<_> = branch.unseated.iter().map(|&(_, mole)| mole).collect();
        others.shuffle(&mut self.rng);
        let seat = |seat: &Option<Entity>| seat.or_else(|| others.pop());
        let deal: Vec<_> = branch.seats.iter().filter_map(seat).collect();
        let what = (self.swing, self.effort);
        Ok((self.sandbox.play(what, &deal, &branch.rolls, &mut self.rng)?, deal))
    }

    fn add(&mut self, trial: Trial, chance: f64) {
        let hidden = &self.sandbox.hidden;
        let gravity = |doubt: &Doubt| match doubt {
            Doubt::Roll { .. } | Doubt::Draw => Doubts::Dice,
            Doubt::Who(_) | Doubt::Where(_) if are_alike(hidden) => Doubts::None,
            Doubt::Who(_) | Doubt::Where(_) => Doubts::HiddenMoles,
        };
        let (of_swing, of_end) = trial.doubts.split_at(trial.doubts_of_the_swing);
        self.swing_doubts = of_swing.iter().map(gravity).fold(self.swing_doubts, Ord::max);
        self.end_doubts = of_end.iter().map(gravity).fold(self.end_doubts, Ord::max);

        // An estimate has no events to tell its outcomes apart by.
        let mut known = self.outcomes.iter_mut().filter(|_| self.effort != Effort::Quick);
        match known.find(|known| known.looks_like(&trial.outcome)) {
            Some(same) => same.chance += chance,
            None => self.outcomes.push(Outcome { chance, ..trial.outcome }),
        }
    }

    /// A look at hidden moles leaves a part of the turn certain if every possibility has been tried,
    /// and all went alike. Samples that agree prove nothing.
    fn conclude(self) -> Vec<Outcome> {
        let Self { mut outcomes, is_exact, swing_doubts, end_doubts, .. } = self;
        let can_compare = is_exact && self.effort != Effort::Quick;
        let swing_is_certain = match swing_doubts {
            Doubts::None => true,
            Doubts::HiddenMoles => {
                can_compare && outcomes.iter().all(|one| one.has_same_swing(&outcomes[0]))
            }
            Doubts::Dice => false,
        };
        let has_one_end = |outcome: &Outcome| match (swing_doubts, end_doubts) {
            (Doubts::None, Doubts::None) => true,
            (_, Doubts::Dice) => false,
            _ => can_compare && outcomes.iter().filter(|o| o.has_same_swing(outcome)).count() == 1,
        };
        let ends: Vec<_> = outcomes.iter().map(has_one_end).collect();
        for (outcome, end_is_certain) in outcomes.iter_mut().zip(ends) {
            outcome.is_exact = is_exact;
            (outcome.swing_is_certain, outcome.end_is_certain) = (swing_is_certain, end_is_certain);
        }
        // Chances that were multiplied out and added up again may be a rounding short.
        if let [only] = &mut outcomes[..] {
            only.chance = 1.0;
        }
        outcomes
    }
}

impl Branch {
    fn forks_at(&self, doubt: Doubt) -> bool {
        matches!(doubt, Doubt::Roll { .. } | Doubt::Draw) || !are_alike(&self.unseated)
    }

    /// The ways that `doubt` can go, each with its chance, and the one that it took in `deal`.
    fn fork(&self, doubt: Doubt, deal: &[Entity]) -> Option<(Vec<(Choice, f64)>, Choice)> {
        let share = 1.0 / self.unseated.len() as f64;
        let seat_of = |mole| deal.iter().position(|&other| other == mole);
        Some(match doubt {
            Doubt::Draw => return None,
            Doubt::Roll { chance, fell } => {
                let choices = [(Choice::Roll(false), 1.0 - chance), (Choice::Roll(true), chance)];
                (choices.into(), Choice::Roll(fell))
            }
            Doubt::Who(found) => {
                // One mole stands for its whole group.
                let seat = seat_of(found)?;
                let choices = self.unseated.chunk_by(|a, b| a.0 == b.0).map(|group| {
                    let (_, mole) = group.iter().find(|one| one.1 == found).unwrap_or(&group[0]);
                    (Choice::Seat(seat, *mole), share * group.len() as f64)
                });
                (choices.collect(), Choice::Seat(seat, found))
            }
            Doubt::Where(mole) => {
                let free = (0..self.seats.len()).filter(|&seat| self.seats[seat].is_none());
                let choices = free.map(|seat| (Choice::Seat(seat, mole), share));
                (choices.collect(), Choice::Seat(seat_of(mole)?, mole))
            }
        })
    }

    fn after(&self, choice: Choice, chance: f64) -> Self {
        let mut next =
            Self { chance: self.chance * chance, doubts: self.doubts + 1, ..self.clone() };
        match choice {
            Choice::Roll(fell) => next.rolls.push(fell),
            Choice::Seat(seat, mole) => {
                next.seats[seat] = Some(mole);
                next.unseated.retain(|&(_, other)| other != mole);
            }
        }
        next
    }
}

/// Whether `moles`, which are sorted by group, are all of one.
fn are_alike(moles: &[(usize, Entity)]) -> bool {
    moles.first().map(|first| first.0) == moles.last().map(|last| last.0)
}
