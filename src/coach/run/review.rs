//! A run gone over: each round as a game of its own, and each choice.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
};

use super::choices::ReviewedChoice;
use crate::{
    ModelError,
    coach::{Coach, Review, ReviewedTurn},
    game::Run,
    threads::{self, IsWanted},
};

/// The review of a run, or as much of it as has been worked out.
#[derive(Clone, Debug, Default)]
pub struct RunReview {
    /// By the place of the round in [`Run::played`].
    pub rounds: BTreeMap<usize, Review>,
    /// In the order in which they were made.
    pub choices: Vec<ReviewedChoice>,
    /// How many parts have been added.
    pub parts_done: usize,
}

/// A part of a review that can be worked out by itself.
#[derive(Clone, Debug)]
pub enum ReviewPart {
    /// The round at this place in [`Run::played`].
    Round(usize, Review),
    /// The choices after one round.
    Choices(Vec<ReviewedChoice>),
}

impl RunReview {
    /// The whole review. `tick` is called as each of its parts is done.
    pub fn of(run: &Run, is_wanted: IsWanted, tick: impl Fn() + Sync) -> Result<Self, ModelError> {
        let review = Mutex::new(Self::default());
        Self::work_out(run, is_wanted, |part| {
            review.lock().unwrap_or_else(PoisonError::into_inner).add(part);
            tick();
        })?;
        Ok(review.into_inner().unwrap_or_else(PoisonError::into_inner))
    }

    /// How many parts the review of `run` has.
    pub fn parts(run: &Run) -> usize {
        2 * run.played.len()
    }

    /// Works out the parts on all cores, and hands each to `deliver` as soon as it is done. The
    /// rounds come first, from the last one back, since the last one has decided the run.
    pub fn work_out(
        run: &Run,
        is_wanted: IsWanted,
        deliver: impl Fn(ReviewPart) + Sync,
    ) -> Result<(), ModelError> {
        let rounds = run.played.len();
        let part = |number: usize| match rounds.checked_sub(number + 1) {
            Some(place) => {
                let (round, moves) = (&run.played[place].round, &run.played[place].moves);
                let review = Coach::of_round(&round.game()).review(round.seed, moves, is_wanted);
                review.map(|review| ReviewPart::Round(place, review))
            }
            None => {
                ReviewedChoice::after(number + 1 - rounds, run, is_wanted).map(ReviewPart::Choices)
            }
        };
        let shares = threads::share(Self::parts(run) as u64, threads::cores(), |numbers| {
            for number in numbers.take_while(|_| is_wanted()) {
                // A part that was given up halfway would have wrong figures.
                Some(part(number as usize)?).filter(|_| is_wanted()).into_iter().for_each(&deliver);
            }
            Ok(())
        });
        shares.into_iter().collect()
    }

    /// The parts can be added in any order.
    pub fn add(&mut self, part: ReviewPart) {
        match part {
            ReviewPart::Round(place, review) => _ = self.rounds.insert(place, review),
            ReviewPart::Choices(choices) => self.choices.extend(choices),
        }
        self.choices.sort_by_key(|choice| (choice.round, choice.matter));
        self.parts_done += 1;
    }

    /// The mean accuracy of the rounds so far, in which each turn counts alike.
    pub fn accuracy(&self) -> u8 {
        let rounds = || self.rounds.values();
        let turns: usize = rounds().map(|round| round.turns.len()).sum();
        let sum: usize = rounds().map(|one| usize::from(one.accuracy) * one.turns.len()).sum();
        sum.checked_div(turns).unwrap_or(100) as u8
    }

    /// The move that gave up the largest chance to clear its round, with the place of that round.
    pub fn costliest_move(&self) -> Option<(usize, &ReviewedTurn)> {
        let rounds = self.rounds.iter();
        let of_each =
            rounds.filter_map(|(&place, round)| Some((place, *round.costliest().first()?)));
        of_each.max_by(|a, b| a.1.cost.total_cmp(&b.1.cost))
    }

    /// The mistake between rounds that gave up the largest share of the next goal.
    pub fn costliest_choice(&self) -> Option<&ReviewedChoice> {
        let mistakes = self.choices.iter().filter(|choice| choice.is_mistake());
        mistakes.max_by(|a, b| a.share_of_goal().total_cmp(&b.share_of_goal()))
    }
}
