//! The story of a game or a run: its best swing, and what each kind of mole and each perk earned.

use std::{cmp::Reverse, collections::BTreeMap};

use bevy_ecs::entity::Entity;

use super::{
    receipt::{Receipt, Source},
    run::{PlayedRound, Run},
    turn::{self, Moment},
};
use crate::{
    ModelError, WhacAMoleModel,
    events::{EventAt, Hid, KnockedOut},
    model::observe::event::{Gift, Lasts},
};

/// Watches the moments of a game, or of the rounds of a run one after another.
#[derive(Clone, Debug, Default)]
pub struct Story {
    /// The first of the swings that scored most, if any swing scored more than nothing.
    pub best_swing: Option<BestSwing>,
    earnings: BTreeMap<Source, Earnings>,
    /// The number of the round that is being watched, in a run.
    round: Option<usize>,
    /// For each mole of the game that is being watched, the parts of its worth that it was given.
    gifts: BTreeMap<Entity, Vec<(Source, Gift)>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestSwing {
    /// The number of its round, counting from 1, in a run.
    pub round: Option<usize>,
    pub turn: u64,
    pub hole: usize,
    pub receipt: Receipt,
}

/// What one kind of mole or one perk earned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    /// The points of its knockouts and abilities, without the worth that others had given it.
    pub own: i128,
    /// The worth that it gave to others, counted each time that a knockout cashed it in.
    pub through_others: i128,
}

impl Earnings {
    pub fn total(&self) -> i128 {
        self.own + self.through_others
    }
}

impl Story {
    /// The story of the rounds of `run` that have ended. It plays them again to find out.
    pub fn of_run(run: &Run) -> Result<Self, ModelError> {
        let mut story = Self::default();
        for PlayedRound { round, moves, .. } in &run.played {
            (story.round, story.gifts) = (Some(round.number), BTreeMap::new());
            let mut model = round.game().start(round.seed.rng())?;
            for &swing in moves {
                turn::play(&mut model, |_| Ok(swing), |moment, model| story.watch(moment, model))?;
            }
        }
        Ok(story)
    }

    /// Takes in what has happened on `model`. Every moment of a game has to be watched, in order.
    pub fn watch(&mut self, moment: Moment, model: &WhacAMoleModel) {
        if moment == Moment::Swing(None) {
            return;
        }
        let events = model.events();
        let receipt = Receipt::of_latest_call(&events, model);
        for (source, row) in receipt.rows() {
            self.earnings.entry(source.clone()).or_default().own += row.total().points;
        }
        events.iter().for_each(|event| self.follow_the_gifts(event));
        self.forget_gifts_that_are_gone(moment, model);

        let best = self.best_swing.as_ref().map_or(0, |best| best.receipt.total());
        if let Moment::Swing(Some(hole)) = moment
            && receipt.total() > best
        {
            let (round, turn) = (self.round, model.current_turn());
            self.best_swing = Some(BestSwing { round, turn, hole, receipt });
        }
    }

    /// Each source that scored, from the most points to the least. Together they earned the score,
    /// or in a run the sum of the rounds' scores.
    pub fn earnings(&self) -> Vec<(&Source, Earnings)> {
        let mut all =
            Vec::from_iter(self.earnings.iter().map(|(source, &earned)| (source, earned)));
        all.retain(|&(_, earned)| earned != Earnings::default());
        all.sort_by_key(|(_, earned)| Reverse(earned.total()));
        all
    }

    fn follow_the_gifts(&mut self, event: &EventAt) {
        for gift in &event.gifts {
            add_gift(self.gifts.entry(gift.to).or_default(), Source::of(event), gift.clone());
        }
        let Some(gifts) = event.mole.and_then(|mole| self.gifts.get_mut(&mole)) else { return };
        if event.get::<Hid>().is_some() {
            gifts.retain(|(_, gift)| gift.lasts != Lasts::UntilItHides);
        } else if event.get::<KnockedOut>().is_some() {
            let fallen = Source::of(event);
            // A mole in disguise does not have the worth that it was given as another kind.
            let cashed = gifts.iter().filter(|(_, gift)| gift.kind.name() == fallen.name());
            for (giver, gift) in cashed.filter(|(giver, _)| *giver != fallen) {
                let points = i128::from(gift.points);
                self.earnings.entry(fallen.clone()).or_default().own -= points;
                self.earnings.entry(giver.clone()).or_default().through_others += points;
            }
        }
    }

    fn forget_gifts_that_are_gone(&mut self, moment: Moment, model: &WhacAMoleModel) {
        for mole in model.moles_info() {
            let Some(gifts) = self.gifts.get_mut(&mole.entity.id()) else { continue };
            // A mole that has become its kind afresh has nothing left of the gifts to that kind.
            if mole.points() == mole.kind().points_at(mole.rank()) {
                gifts.retain(|(_, gift)| gift.kind.name() != mole.kind().name());
            }
            if moment == Moment::Settled {
                gifts.retain(|(_, gift)| gift.lasts != Lasts::MoreTurns(0));
                for (_, gift) in gifts {
                    if let Lasts::MoreTurns(turns) = &mut gift.lasts {
                        *turns -= 1;
                    }
                }
            }
        }
    }
}

/// Adds `gift` to those that a mole has. Worth that is taken away for good comes out of the earlier
/// gifts first, since no knockout will cash those in any more.
fn add_gift(gifts: &mut Vec<(Source, Gift)>, giver: Source, mut gift: Gift) {
    let is_alike =
        |one: &Gift, other: &Gift| (one.lasts, one.kind.name()) == (other.lasts, other.kind.name());
    for (_, earlier) in gifts.iter_mut().rev() {
        if gift.points < 0 && gift.lasts == Lasts::WholeGame && is_alike(earlier, &gift) {
            let taken = earlier.points.clamp(0, gift.points.saturating_neg());
            earlier.points -= taken;
            gift.points += taken;
        }
    }
    match gifts.iter_mut().find(|(source, earlier)| *source == giver && is_alike(earlier, &gift)) {
        Some((_, earlier)) => earlier.points = earlier.points.saturating_add(gift.points),
        None => gifts.push((giver, gift)),
    }
}
