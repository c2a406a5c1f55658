//! Finding every way that a move can go, and the chance of each.
//!
//! A trial plays the move once, and leaves a trail of its doubts: the rolls that it made, and the
//! hidden moles that it looked at. The search forks at each doubt, and tries every possibility with
//! all the earlier doubts fixed. So the odds are exact, and a move with no doubts takes one trial.
//! Where the possibilities are too many, or a system draws from the generator directly, the rest of
//! that scenario is sampled instead.

use bevy_ecs::prelude::*;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::what_if::{Effort, Outcome, Sandbox, Trial};
use crate::model::{chance::Doubt, error::ModelError};

/// The most trials of a bot's estimate, which are enough for three rolls.
const QUICK_TRIALS: usize = 8;
/// The most trials of any move, which are enough for ten rolls.
const MOST_TRIALS: usize = 1_024;
/// How many samples a move gets if none of its odds can be worked out exactly. A scenario gets a
/// share of them that matches its chance.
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
    let mut scenario = Scenario {
        chance: 1.0,
        trials: most_trials,
        doubts: 0,
        rolls: Vec::new(),
        holes: vec![None; sandbox.hidden.len()],
        unplaced: sandbox.hidden.clone(),
    };
    let mut finder = OddsFinder {
        sandbox,
        swing,
        effort,
        rng,
        most_work: start.saturating_add(work),
        outcomes: Vec::new(),
        is_exact: true,
        swing_depends_on: Dependence::Nothing,
        end_depends_on: Dependence::Nothing,
    };
    let first = finder.play(&scenario)?;
    let affordable = work / (finder.sandbox.work() - start);
    scenario.trials = affordable.clamp(1, most_trials as u64) as usize;
    finder.follow(scenario, Some(first))?;
    Ok(finder.conclude())
}

/// A set of assumptions about rolls and hidden moles, under which the move is tried.
#[derive(Clone)]
struct Scenario {
    chance: f64,
    /// How many trials the scenario may take.
    trials: usize,
    /// How many of a trial's first doubts the assumptions settle.
    doubts: usize,
    rolls: Vec<bool>,
    /// For each empty hole, the mole that is assumed to be there, if any is.
    holes: Vec<Option<Entity>>,
    /// The other hidden moles, each with the number of its group of moles that play alike.
    unplaced: Vec<(usize, Entity)>,
}

/// One way that a doubt can turn out.
#[derive(Clone, Copy, PartialEq)]
enum Possibility {
    Roll(bool),
    /// This mole is in the empty hole with this index.
    InHole(usize, Entity),
}

/// A trial, and the order of the hidden moles in it.
type DealtTrial = (Trial, Vec<Entity>);

/// What one part of the turn depends on. A later variant outweighs an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Dependence {
    Nothing,
    HiddenMoles,
    Dice,
}

struct OddsFinder<'s, 'a> {
    sandbox: &'s mut Sandbox<'a>,
    swing: Option<usize>,
    effort: Effort,
    rng: ChaCha8Rng,
    most_work: u64,
    outcomes: Vec<Outcome>,
    is_exact: bool,
    swing_depends_on: Dependence,
    end_depends_on: Dependence,
}

impl OddsFinder<'_, '_> {
    /// Tries every possibility within `scenario`. If a trial that fits the scenario has been `made`
    /// already, it serves as the first.
    fn follow(
        &mut self,
        mut scenario: Scenario,
        made: Option<DealtTrial>,
    ) -> Result<(), ModelError> {
        let dealt = made.map_or_else(|| self.play(&scenario), Ok)?;
        let doubts = &dealt.0.doubts;
        while doubts.get(scenario.doubts).is_some_and(|&doubt| !scenario.forks_at(doubt)) {
            scenario.doubts += 1;
        }
        let Some(&doubt) = doubts.get(scenario.doubts) else {
            self.add(dealt.0, scenario.chance);
            return Ok(());
        };
        let fork = scenario.fork(doubt, &dealt.1);
        let fits = |(possibilities, _): &(Vec<_>, _)| {
            possibilities.len() <= scenario.trials && self.has_time()
        };
        let Some((possibilities, taken)) = fork.filter(fits) else {
            return self.sample(&scenario, dealt);
        };
        let (mut dealt, trials) = (Some(dealt), scenario.trials / possibilities.len());
        for (possibility, chance) in possibilities {
            let next = Scenario { trials, ..scenario.after(possibility, chance) };
            self.follow(next, dealt.take_if(|_| possibility == taken))?;
        }
        Ok(())
    }

    fn sample(&mut self, scenario: &Scenario, (first, _): DealtTrial) -> Result<(), ModelError> {
        self.is_exact = false;
        let wanted = scenario.trials.min((SAMPLES * scenario.chance).ceil() as usize);
        let mut trials = vec![first];
        while trials.len() < wanted && self.has_time() {
            trials.push(self.play(scenario)?.0);
        }
        let chance = scenario.chance / trials.len() as f64;
        trials.into_iter().for_each(|trial| self.add(trial, chance));
        Ok(())
    }

    fn has_time(&self) -> bool {
        self.sandbox.work() < self.most_work
    }

    /// Makes one trial. Whatever `scenario` does not assume is left to chance.
    fn play(&mut self, scenario: &Scenario) -> Result<DealtTrial, ModelError> {
        let mut others: Vec<_> = scenario.unplaced.iter().map(|&(_, mole)| mole).collect();
        others.shuffle(&mut self.rng);
        let hole = |hole: &Option<Entity>| hole.or_else(|| others.pop());
        let deal: Vec<_> = scenario.holes.iter().filter_map(hole).collect();
        let what = (self.swing, self.effort);
        Ok((self.sandbox.play(what, &deal, &scenario.rolls, &mut self.rng)?, deal))
    }

    fn add(&mut self, trial: Trial, chance: f64) {
        let hidden = &self.sandbox.hidden;
        let gravity = |doubt: &Doubt| match doubt {
            Doubt::Roll { .. } | Doubt::Draw => Dependence::Dice,
            Doubt::Who(_) | Doubt::Where(_) if are_alike(hidden) => Dependence::Nothing,
            Doubt::Who(_) | Doubt::Where(_) => Dependence::HiddenMoles,
        };
        let (of_swing, of_end) = trial.doubts.split_at(trial.doubts_of_the_swing);
        self.swing_depends_on = of_swing.iter().map(gravity).fold(self.swing_depends_on, Ord::max);
        self.end_depends_on = of_end.iter().map(gravity).fold(self.end_depends_on, Ord::max);

        // An estimate keeps no events, so its outcomes can't be compared and are never merged.
        let mut known = self.outcomes.iter_mut().filter(|_| self.effort != Effort::Quick);
        match known.find(|known| known.looks_like(&trial.outcome)) {
            Some(same) => same.chance += chance,
            None => self.outcomes.push(Outcome { chance, ..trial.outcome }),
        }
    }

    /// Marks which parts of the turn are certain. A part that looked at hidden moles is still
    /// certain if every possibility has been tried and all went alike. Samples that agree prove
    /// nothing.
    fn conclude(self) -> Vec<Outcome> {
        let Self { mut outcomes, is_exact, swing_depends_on, end_depends_on, .. } = self;
        let can_compare = is_exact && self.effort != Effort::Quick;
        let swing_is_certain = match swing_depends_on {
            Dependence::Nothing => true,
            Dependence::HiddenMoles => {
                can_compare && outcomes.iter().all(|one| one.has_same_swing(&outcomes[0]))
            }
            Dependence::Dice => false,
        };
        let has_one_end = |outcome: &Outcome| match (swing_depends_on, end_depends_on) {
            (Dependence::Nothing, Dependence::Nothing) => true,
            (_, Dependence::Dice) => false,
            _ => can_compare && outcomes.iter().filter(|o| o.has_same_swing(outcome)).count() == 1,
        };
        let ends: Vec<_> = outcomes.iter().map(has_one_end).collect();
        for (outcome, end_is_certain) in outcomes.iter_mut().zip(ends) {
            outcome.is_exact = is_exact;
            (outcome.swing_is_certain, outcome.end_is_certain) = (swing_is_certain, end_is_certain);
        }
        // Chances that were multiplied out and added up again may fall just short of 1.
        if let [only] = &mut outcomes[..] {
            only.chance = 1.0;
        }
        outcomes
    }
}

impl Scenario {
    fn forks_at(&self, doubt: Doubt) -> bool {
        matches!(doubt, Doubt::Roll { .. } | Doubt::Draw) || !are_alike(&self.unplaced)
    }

    /// The ways that `doubt` can go, each with its chance, and the way that it went in the trial
    /// whose hidden moles were in the order of `deal`. A direct draw from the generator can't be
    /// listed.
    fn fork(
        &self,
        doubt: Doubt,
        deal: &[Entity],
    ) -> Option<(Vec<(Possibility, f64)>, Possibility)> {
        let share = 1.0 / self.unplaced.len() as f64;
        let hole_of = |mole| deal.iter().position(|&other| other == mole);
        Some(match doubt {
            Doubt::Draw => return None,
            Doubt::Roll { chance, fell } => {
                let possibilities =
                    [(Possibility::Roll(false), 1.0 - chance), (Possibility::Roll(true), chance)];
                (possibilities.into(), Possibility::Roll(fell))
            }
            Doubt::Who(found) => {
                // One mole stands for its whole group.
                let hole = hole_of(found)?;
                let possibilities = self.unplaced.chunk_by(|a, b| a.0 == b.0).map(|group| {
                    let (_, mole) = group.iter().find(|one| one.1 == found).unwrap_or(&group[0]);
                    (Possibility::InHole(hole, *mole), share * group.len() as f64)
                });
                (possibilities.collect(), Possibility::InHole(hole, found))
            }
            Doubt::Where(mole) => {
                let free = (0..self.holes.len()).filter(|&hole| self.holes[hole].is_none());
                let possibilities = free.map(|hole| (Possibility::InHole(hole, mole), share));
                (possibilities.collect(), Possibility::InHole(hole_of(mole)?, mole))
            }
        })
    }

    fn after(&self, possibility: Possibility, chance: f64) -> Self {
        let mut next =
            Self { chance: self.chance * chance, doubts: self.doubts + 1, ..self.clone() };
        match possibility {
            Possibility::Roll(fell) => next.rolls.push(fell),
            Possibility::InHole(hole, mole) => {
                next.holes[hole] = Some(mole);
                next.unplaced.retain(|&(_, other)| other != mole);
            }
        }
        next
    }
}

/// Whether `moles`, which are sorted by group, all belong to the same group.
fn are_alike(moles: &[(usize, Entity)]) -> bool {
    moles.first().map(|first| first.0) == moles.last().map(|last| last.0)
}
